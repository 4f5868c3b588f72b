//! The picture of a won game: each cell is shaded by the move that took it, from deep water to sand.

use floodit_game::{
    Rgb,
    view::{BoardView, FloodPicture},
};

use super::Face;
use crate::terminal::tui::look::{Depth, Look, blend};

const SHADES: [Rgb; 6] = [
    Rgb(30, 34, 104),
    Rgb(43, 88, 180),
    Rgb(40, 152, 190),
    Rgb(92, 205, 164),
    Rgb(206, 226, 110),
    Rgb(255, 232, 150),
];

/// Each move has its number on one of its cells. With too few colours for shades, every cell has
/// the colour that it was dealt and its move's number.
pub(super) fn faces(board: &BoardView, picture: &FloodPicture, look: &Look) -> Vec<Face> {
    let taken: Vec<_> = picture.taken.iter().map(|made| made.unwrap_or(0)).collect();
    let last = taken.iter().copied().max().unwrap_or(0);
    let mut faces = vec![Face::default(); taken.len()];
    for made in 0..=last {
        let cells: Vec<_> = (0..taken.len()).filter(|&cell| taken[cell] == made).collect();
        let has_shades = look.depth >= Depth::Indexed;
        let shade = has_shades.then(|| look.fill(shade(made as f32 / last.max(1) as f32)));
        for (place, &cell) in cells.iter().enumerate() {
            let dealt = || look.swatch(&board.swatches[picture.cells[cell].index()]);
            let number = (made > 0 && (!has_shades || place == cells.len() / 2)).then_some(made);
            faces[cell] = Face { style: shade.unwrap_or_else(dealt), number, ..Face::default() };
        }
    }
    faces
}

fn shade(share: f32) -> Rgb {
    let place = share * (SHADES.len() - 1) as f32;
    blend(SHADES[place as usize], SHADES[place.ceil() as usize], place.fract())
}
