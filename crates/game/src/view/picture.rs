use floodit_core::{Colour, Position};
use serde::Serialize;

use crate::attempt::Attempt;

/// How a board was flooded, to draw in place of the blank square that a win leaves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FloodPicture {
    /// Each cell's colour before any move, row by row.
    pub cells: Vec<Colour>,
    /// How many moves had been made when each cell joined the flood, if it ever did.
    pub taken: Vec<Option<usize>>,
}

impl FloodPicture {
    pub(super) fn new(attempt: &Attempt) -> FloodPicture {
        let board = attempt.code().board();
        let (cells, mut position) = (board.cells().to_vec(), Position::new(board));
        let mut taken: Vec<_> =
            (0..cells.len()).map(|cell| position.floods(cell).then_some(0)).collect();
        for (made, &colour) in (1..).zip(attempt.moves()) {
            position.play(colour);
            for (cell, taken) in taken.iter_mut().enumerate() {
                *taken = taken.or(position.floods(cell).then_some(made));
            }
        }
        FloodPicture { cells, taken }
    }
}
