//! The picture of a finished game: each cell is shaded by the move that took it, from deep water to sand.

use std::collections::BTreeMap;

use floodit_core::Colour;
use floodit_game::{
    Rgb,
    view::{BoardView, FloodPicture},
};
use ratatui::style::{Color, Style};

use super::Face;
use crate::terminal::tui::appearance::{Appearance, Depth, blend};

const SHADES: [Rgb; 6] = [
    Rgb(30, 34, 104),
    Rgb(43, 88, 180),
    Rgb(40, 152, 190),
    Rgb(92, 205, 164),
    Rgb(206, 226, 110),
    Rgb(255, 232, 150),
];
/// The same in sixteen colours, each with its ink.
const BASIC: [(Color, Color); SHADES.len()] = [
    (Color::Blue, Color::White),
    (Color::LightBlue, Color::White),
    (Color::Cyan, Color::Black),
    (Color::Green, Color::Black),
    (Color::LightGreen, Color::Black),
    (Color::LightYellow, Color::Black),
];

/// Each move has its number on one of its cells, and a costly one has it in red and underlined.
/// A cell that was never taken has a dot, since its key would pass for a move's number, unless
/// colours are told by their symbols.
pub(super) fn faces(
    picture: &FloodPicture,
    board: &BoardView,
    appearance: &Appearance,
) -> Vec<Face> {
    let last = picture.taken.iter().flatten().copied().max().unwrap_or(0);
    let left = |colour: &Colour| {
        let swatch = &board.swatches[colour.index()];
        let symbol =
            if board.symbols || appearance.depth == Depth::None { swatch.symbol } else { '·' };
        Face { style: appearance.swatch(swatch), symbol: Some(symbol), ..Face::default() }
    };
    let mut faces: Vec<_> = picture.cells.iter().map(left).collect();
    let mut patches: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (cell, &made) in picture.taken.iter().enumerate() {
        made.into_iter().for_each(|made| patches.entry(made).or_default().push(cell));
    }
    for (made, cells) in patches {
        let style = shade(appearance, made, last);
        cells.iter().for_each(|&cell| faces[cell] = Face { style, ..Face::default() });
        // Numbers side by side would read as one.
        let is_clear = |cell: &&usize| {
            faces.iter().skip(cell.saturating_sub(1)).take(3).all(|face| face.number.is_none())
        };
        let mut from_middle = cells.iter().cycle().skip(cells.len() / 2).take(cells.len());
        if let Some(&cell) = from_middle.find(is_clear).filter(|_| made > 0) {
            faces[cell].number = Some(made);
            if picture.costly.binary_search(&made).is_ok() {
                faces[cell].style = appearance.costly();
            }
        }
    }
    faces
}

fn shade(appearance: &Appearance, made: usize, last: usize) -> Style {
    let place = (made * (SHADES.len() - 1)) as f32 / last.max(1) as f32;
    let (fill, ink) = BASIC[place.round() as usize];
    match appearance.depth {
        Depth::None if made.is_multiple_of(2) => Style::new().reversed(),
        Depth::None => Style::new(),
        Depth::Sixteen => Style::new().bg(fill).fg(ink),
        _ => appearance.fill(blend(
            SHADES[place as usize],
            SHADES[place.ceil() as usize],
            place.fract(),
        )),
    }
}
