//! The rules and formats of the page's board editor: reading a picture, and spelling a board as a
//! link. It is apart from the engine so that it loads only when wanted.

use floodit_core::{Board, Code, Colour, Link, Shape, Size};
use floodit_picture::{Bounds, Reader};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// What a picture and a game may have, as JSON.
#[wasm_bindgen]
pub fn limits() -> String {
    let limits = json!({
        "pixels": floodit_picture::Picture::MOST_PIXELS,
        "sides": [Shape::SIDES.start(), Shape::SIDES.end()],
        "colours": [Shape::COLOURS.start(), Shape::COLOURS.end()],
        "moves": [1, Code::HIGHEST_LIMIT],
        "symbols": Colour::first(Colour::PLAYABLE).filter_map(Colour::symbol).collect::<String>(),
    });
    limits.to_string()
}

/// The name of a file's format, if its first bytes show one that some browsers cannot decode.
#[wasm_bindgen(js_name = unusualFormat)]
pub fn unusual_format(start: &[u8]) -> Option<String> {
    floodit_picture::unusual_format(start).map(String::from)
}

#[derive(Deserialize)]
struct Draft {
    width: usize,
    height: usize,
    cells: Vec<usize>,
    /// Each is `#rrggbb`.
    fills: Vec<String>,
    origin: usize,
}

/// A link to a draft's board that carries its colours, less any that no cell has. Nothing, if that
/// leaves too few.
#[wasm_bindgen]
pub fn spell(draft: &str, limit: Option<usize>) -> Result<Option<String>, JsError> {
    let Draft { width, height, cells, fills, origin } = serde_json::from_str(draft)?;
    let used: Vec<_> = (0..fills.len()).filter(|colour| cells.contains(colour)).collect();
    if !Shape::COLOURS.contains(&used.len()) {
        return Ok(None);
    }
    let cells = cells.iter().filter_map(|cell| Colour::new(used.binary_search(cell).ok()?));
    let board = Board::new(Size::new(width, height)?, cells.collect())?;
    let code = Code::pasted(board.with_origin(origin / width, origin % width)?, limit)?;
    let fill = |&colour: &usize| {
        let value = u32::from_str_radix(fills[colour].trim_start_matches('#'), 16);
        value.map(u32::to_be_bytes).map(|[_, fill @ ..]| fill)
    };
    let fills = used.iter().map(fill).collect::<Result<Vec<_>, _>>()?;
    Ok(Some(Link::from(code).with_fills(&fills).to_string()))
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

    /// The board as a draft in JSON, if there is such a one. What is given as 0 is worked out.
    pub fn read(&self, width: usize, height: usize, colours: usize) -> Option<String> {
        let reader = Reader::new().size(Size::new(width, height).ok());
        let mut reading = reader.colours((colours > 0).then_some(colours)).read(&self.0).ok()?;
        if reading.fills.len() > Colour::PLAYABLE {
            reading = reader.colours(Some(Colour::PLAYABLE)).read(&self.0).ok()?;
            reading.is_colour_count_doubtful = true;
        }
        let Bounds { left, top, width, height, .. } = reading.bounds;
        let hex = |&[red, green, blue]: &[u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        let draft = json!({
            "width": reading.board.size().width(),
            "height": reading.board.size().height(),
            "cells": reading.board.cells().iter().map(|colour| colour.index()).collect::<Vec<_>>(),
            "fills": reading.fills.iter().map(hex).collect::<Vec<_>>(),
            "origin": reading.board.origin(),
            "doubts": reading.doubtful_cells,
            "isDoubtful": reading.is_size_doubtful || reading.is_colour_count_doubtful,
            "bounds": [left, top, width, height],
        });
        Some(draft.to_string())
    }
}
