//! A lattice's cells as they look.

use crate::{
    Picture,
    axis::Axis,
    face::{Face, Tile},
    lattice::{Block, Lattice, Place},
    picture::Way,
};

/// The share of a cell that the picture's edge may cut off.
const MOST_CUT: f32 = 0.3;

pub(crate) struct Tiles<'a> {
    pub(crate) picture: &'a Picture,
    pub(crate) lattice: &'a Lattice,
    pub(crate) face: Face,
}

/// A tile, and how it meets those around it.
pub(crate) struct Cell {
    pub(crate) tile: Tile,
    pub(crate) open: Openings,
    /// Whether it meets another colour both across and down.
    pub(crate) has_corner: bool,
    /// Whether anything is drawn in its middle.
    pub(crate) has_symbol: bool,
}

/// The sides of a cell past which its colour runs on.
pub(crate) struct Openings {
    pub(crate) left: bool,
    pub(crate) right: bool,
    pub(crate) top: bool,
    pub(crate) bottom: bool,
}

impl Openings {
    pub(crate) fn count(&self) -> usize {
        [self.left, self.right, self.top, self.bottom]
            .into_iter()
            .filter(|&is_open| is_open)
            .count()
    }
}

impl Tiles<'_> {
    /// The cells that are in the picture.
    pub(crate) fn all(&self) -> Block {
        let within = |axis: &Axis, way| {
            let end = (self.picture.length(way) as f32 - axis.start) / axis.pitch;
            (-axis.start / axis.pitch - MOST_CUT).ceil() as i32..(end + MOST_CUT).floor() as i32
        };
        let Lattice { columns, rows, .. } = self.lattice;
        Block { columns: within(columns, Way::Across), rows: within(rows, Way::Down) }
    }

    pub(crate) fn get(&self, place @ (column, row): Place) -> Cell {
        let tile = self.face.tile(self.picture, self.lattice, place);
        // Whether the colour runs on past a side. Where the picture ends, there is no telling.
        let runs_on = |way: Way, sign: f32| {
            let pitch = way.place(self.lattice.columns.pitch, self.lattice.rows.pitch).0;
            let (reach, steps) = (0.07 * pitch + 1.2, (0.14 * pitch + 2.4).min(24.0) as usize + 1);
            for step in (0..=steps).rev() {
                let out = 0.5 + reach / pitch * (2.0 * step as f32 / steps as f32 - 1.0);
                let (across, down) = way.place(sign * out, 0.0);
                let point = (column as f32 + 0.5 + across, row as f32 + 0.5 + down);
                if !self.face.matches(self.picture.at(self.lattice.at(point))?, tile.fill) {
                    return Some(false);
                }
            }
            Some(true)
        };
        let sides = [Way::Across, Way::Down].map(|way| [-1.0, 1.0].map(|sign| runs_on(way, sign)));
        let [[left, right], [top, bottom]] = sides.map(|two| two.map(|side| side == Some(true)));
        let has_corner = sides.iter().all(|two| two.contains(&Some(false)));
        let mut middle =
            [0.5, 0.6, 0.7].into_iter().map(|at| (column as f32 + at, row as f32 + 0.5));
        let has_symbol = middle
            .any(|at| !self.face.matches(self.picture.nearest(self.lattice.at(at)), tile.fill));
        Cell { tile, open: Openings { left, right, top, bottom }, has_corner, has_symbol }
    }
}
