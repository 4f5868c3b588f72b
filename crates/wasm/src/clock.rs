//! The page's clock and calendar.

use floodit_game::Moment;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NOW: &str = "
/** The milliseconds since 1970, the local date as `2026-12-25`, and the milliseconds left of it. */
export interface Now {
    millis: number;
    day: string;
    toMidnight: number;
}";

#[wasm_bindgen]
extern "C" {
    /// What the player's clock and calendar say.
    #[wasm_bindgen(typescript_type = "Now")]
    pub type Now;

    #[wasm_bindgen(method, getter)]
    fn millis(this: &Now) -> f64;

    #[wasm_bindgen(method, getter)]
    fn day(this: &Now) -> String;

    #[wasm_bindgen(method, getter, js_name = toMidnight)]
    fn to_midnight(this: &Now) -> f64;
}

impl Now {
    pub(crate) fn moment(&self) -> Result<Moment, JsError> {
        let moment = Moment::new(self.millis() as u64, self.day().parse()?);
        Ok(moment.before_midnight(self.to_midnight() as u64))
    }
}
