//! A lattice's cells as they look, and rectangles of them.

use std::{cell::RefCell, collections::BTreeMap, ops::Range};

use crate::{
    Picture,
    face::{Face, MOST_TOLERANCE, Place, Tile},
    lattice::Lattice,
    picture::Way,
    pixel::{alike, contrast},
};

/// The share of a cell that the picture's edge may cut off.
const MOST_CUT: f32 = 0.35;

pub(crate) struct Tiles<'a> {
    pub(crate) picture: &'a Picture,
    pub(crate) lattice: Lattice,
    pub(crate) face: Face,
    seen: RefCell<BTreeMap<Place, Tile>>,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(picture: &'a Picture, lattice: Lattice, face: Face) -> Tiles<'a> {
        Tiles { picture, lattice, face, seen: RefCell::default() }
    }

    /// The cell at `place`, if it is in the picture.
    pub(crate) fn get(&self, place @ (column, row): Place) -> Option<Tile> {
        for within in [MOST_CUT, 1.0 - MOST_CUT] {
            self.picture.at(self.lattice.at((column as f32 + within, row as f32 + within)))?;
        }
        let look = || self.face.tile(self.picture, &self.lattice, place);
        Some(*self.seen.borrow_mut().entry(place).or_insert_with(look))
    }

    /// The cells of `block` row by row, if all are in the picture.
    pub(crate) fn within(&self, block: &Block) -> Option<Vec<Tile>> {
        block.places().map(|place| self.get(place)).collect()
    }

    /// Points on the way from a cell's centre towards `side`, a pixel or so apart: how many cells
    /// out each is, and its contrast with the cell's colour.
    fn ray(&self, place: Place, side: Side, out: Range<f32>) -> impl Iterator<Item = (f32, u32)> {
        let fill = self.get(place).map(|tile| tile.fill);
        let (across, down) = side.0.place(side.1 as f32, 0.0);
        let steps = ((out.end - out.start) * self.pitch(side.0)).clamp(4.0, 60.0) as usize + 1;
        (0..=steps).map(move |step| {
            let out = out.start + (out.end - out.start) * step as f32 / steps as f32;
            let point = (place.0 as f32 + 0.5 + across * out, place.1 as f32 + 0.5 + down * out);
            let pixel = self.picture.at(self.lattice.at(point));
            (out, pixel.zip(fill).map_or(u32::MAX, |(pixel, fill)| contrast(pixel, fill)))
        })
    }

    fn pitch(&self, way: Way) -> f32 {
        way.place(self.lattice.columns.pitch, self.lattice.rows.pitch).0
    }

    /// Whether another colour is met this far `out` from a cell's centre towards `side`.
    pub(crate) fn stops(&self, place: Place, side: Side, out: Range<f32>) -> bool {
        self.ray(place, side, out).any(|(_, contrast)| contrast > self.face.tolerance())
    }

    /// Whether the last line on `side` has a symbol or a gap to each cell, as no backdrop has.
    pub(crate) fn is_drawn(&self, block: &Block, side: Side) -> bool {
        let (line, along) = (block.line(side, 0), side.0.other());
        let is_marked = |&place: &Place| {
            [-1, 1].iter().all(|&step| self.stops(place, Side(along, step), 0.0..0.7))
        };
        2 * line.places().filter(is_marked).count() > line.places().count()
    }

    /// Whether the last line on `side` stands further off than the lines before it, as buttons do.
    pub(crate) fn has_gutter(&self, block: &Block, side: Side) -> bool {
        let reach = |line: Block, rank: f32| {
            let reach = |place, step| {
                let ray = self.ray(place, Side(side.0, step), 0.1..0.5);
                ray.filter(|&(_, contrast)| contrast <= MOST_TOLERANCE)
                    .last()
                    .map_or(0.0, |(out, _)| out)
            };
            let least = |place| reach(place, -1).min(reach(place, 1));
            let mut reaches: Vec<f32> = line.places().map(least).collect();
            reaches.sort_by(f32::total_cmp);
            reaches[(reaches.len() as f32 * rank) as usize]
        };
        let least = 0.06 + 2.0 / self.pitch(side.0);
        reach(block.line(side, -1), 0.3) - reach(block.line(side, 0), 0.7) > least
    }
}

/// How often a cell of `line` differs from the one before it.
pub(crate) fn changes(line: &[Tile]) -> usize {
    line.windows(2).filter(|pair| !alike(pair[0].fill, pair[1].fill)).count()
}

/// A rectangle of a lattice's cells.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) columns: Range<i32>,
    pub(crate) rows: Range<i32>,
}

/// A side of a block, as the step that leaves by it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Side(pub(crate) Way, pub(crate) i32);

impl Side {
    /// Top and left come first, since that is where most floods start.
    pub(crate) const ALL: [Side; 4] =
        [Side(Way::Down, -1), Side(Way::Across, -1), Side(Way::Down, 1), Side(Way::Across, 1)];
}

impl Block {
    pub(crate) fn new((column, row): Place, width: usize, height: usize) -> Block {
        Block { columns: column..column + width as i32, rows: row..row + height as i32 }
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }

    pub(crate) fn is_square(&self) -> bool {
        self.columns.len() == self.rows.len()
    }

    /// The line of cells that is `distance` beyond `side`. At 0 it is the block's own last line.
    pub(crate) fn line(&self, side: Side, distance: i32) -> Block {
        self.changed(side.0, |lines| {
            let at = if side.1 < 0 { lines.start - distance } else { lines.end - 1 + distance };
            at..at + 1
        })
    }

    /// The block with `side` moved out by this many lines.
    pub(crate) fn grown(&self, side: Side, by: i32) -> Block {
        self.changed(side.0, |Range { start, end }| match side.1 {
            ..0 => start - by..end,
            _ => start..end + by,
        })
    }

    fn changed(&self, way: Way, change: impl Fn(Range<i32>) -> Range<i32>) -> Block {
        let (along, aside) = way.place(self.columns.clone(), self.rows.clone());
        let (columns, rows) = way.place(change(along), aside);
        Block { columns, rows }
    }
}
