//! The picture of a won game: each cell is shaded by the move that took it, from deep water to sand.

use floodit_game::{Rgb, view::FloodPicture};
use ratatui::style::{Color, Style};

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
/// The same in sixteen colours, each with its ink.
const BASIC: [(Color, Color); SHADES.len()] = [
    (Color::Blue, Color::White),
    (Color::LightBlue, Color::White),
    (Color::Cyan, Color::Black),
    (Color::Green, Color::Black),
    (Color::LightGreen, Color::Black),
    (Color::LightYellow, Color::Black),
];

/// Each move has its number on one of its cells.
pub(super) fn faces(picture: &FloodPicture, look: &Look) -> Vec<Face> {
    let last = picture.taken.iter().flatten().copied().max().unwrap_or(0);
    let mut faces = vec![Face::default(); picture.taken.len()];
    for made in 0..=last {
        let cells: Vec<_> =
            (0..faces.len()).filter(|&it| picture.taken[it] == Some(made)).collect();
        let style = shade(look, made, last);
        cells.iter().for_each(|&cell| faces[cell].style = style);
        // Numbers side by side would read as one.
        let is_clear = |cell: &&usize| {
            faces.iter().skip(cell.saturating_sub(1)).take(3).all(|face| face.number.is_none())
        };
        let mut from_middle = cells.iter().cycle().skip(cells.len() / 2).take(cells.len());
        if let Some(&cell) = from_middle.find(is_clear).filter(|_| made > 0) {
            faces[cell].number = Some(made);
        }
    }
    faces
}

fn shade(look: &Look, made: usize, last: usize) -> Style {
    let place = (made * (SHADES.len() - 1)) as f32 / last.max(1) as f32;
    let (fill, ink) = BASIC[place.round() as usize];
    match look.depth {
        Depth::None if made.is_multiple_of(2) => Style::new().reversed(),
        Depth::None => Style::new(),
        Depth::Sixteen => Style::new().bg(fill).fg(ink),
        _ => look.fill(blend(SHADES[place as usize], SHADES[place.ceil() as usize], place.fract())),
    }
}
