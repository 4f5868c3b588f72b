//! `floodit-picture` for JavaScript. It is apart from the engine so that it loads only when wanted.

use floodit_core::Size;
use floodit_picture::{Bounds, Reader};
use wasm_bindgen::prelude::*;

/// The most pixels that a picture can have. Ask before decoding it.
#[wasm_bindgen(js_name = mostPixels)]
pub fn most_pixels() -> usize {
    floodit_picture::Picture::MOST_PIXELS
}

/// Pixels that can be read more than once, as the player corrects the size or the colours.
#[wasm_bindgen]
pub struct Picture(floodit_picture::Picture);

#[wasm_bindgen]
impl Picture {
    /// Takes the fields of an `ImageData`.
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Result<Picture, JsError> {
        Ok(Picture(floodit_picture::Picture::from_rgba(width, height, rgba)?))
    }

    /// The reading as JSON, if there is such a board. What is given as 0 is worked out.
    pub fn read(&self, width: usize, height: usize, colours: usize) -> Option<String> {
        let reader = Reader::new().size(Size::new(width, height).ok());
        let reading = reader.colours((colours > 0).then_some(colours)).read(&self.0).ok()?;
        let size = reading.board.size();
        let cells: Vec<_> = reading.board.cells().iter().map(|colour| colour.index()).collect();
        let Bounds { left, top, width, height, .. } = reading.bounds;
        let hex = |&[red, green, blue]: &[u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        let fills: Vec<_> = reading.fills.iter().map(hex).collect();
        // Only numbers, truth values and ASCII, which `Debug` writes as JSON does.
        Some(format!(
            r#"{{"width":{},"height":{},"cells":{cells:?},"fills":{fills:?},"bounds":{:?},"doubts":{:?},"isDoubtful":{}}}"#,
            size.width(),
            size.height(),
            [left, top, width, height].map(|pixels| pixels.round() as i32),
            reading.doubtful_cells,
            reading.is_size_doubtful || reading.is_colour_count_doubtful,
        ))
    }
}
