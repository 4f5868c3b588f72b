//! The page's storage, lent to the game.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STORAGE: &str = "
/** Where the document is kept. A method that fails throws an error whose message is the cause. */
export interface Storage {
    read(): string | null;
    write(document: string): void;
    setAside(): string;
}";

#[wasm_bindgen]
extern "C" {
    /// Where the page keeps the document.
    #[wasm_bindgen(typescript_type = "Storage")]
    pub type Storage;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn read_text(this: &Storage) -> Result<Option<String>, Thrown>;

    #[wasm_bindgen(method, catch, js_name = write)]
    fn write_text(this: &Storage, document: &str) -> Result<(), Thrown>;

    #[wasm_bindgen(method, catch, js_name = setAside)]
    fn move_aside(this: &Storage) -> Result<String, Thrown>;

    type Thrown;

    #[wasm_bindgen(method, getter)]
    fn message(this: &Thrown) -> String;
}

impl From<Thrown> for io::Error {
    fn from(thrown: Thrown) -> io::Error {
        io::Error::other(thrown.message())
    }
}

impl floodit_game::Storage for Storage {
    fn read(&mut self) -> io::Result<Option<String>> {
        Ok(self.read_text()?)
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        Ok(self.write_text(document)?)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        Ok(self.move_aside()?)
    }
}
