//! A lattice's cells as they look, and rectangles of them.

use std::{cell::RefCell, collections::BTreeMap, ops::Range};

use crate::{
    Picture,
    face::{Face, Place, Tile},
    lattice::Lattice,
    picture::Way,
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
