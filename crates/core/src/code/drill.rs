//! A drill's code names a position in another game, so no solver is needed to set it up.

use std::ops::RangeInclusive;

use super::Source;
use crate::{Board, Code, CodeError, Colour, Link, Mode, Shape};

impl Code {
    /// The levels that a drill can have.
    pub const DRILL_LEVELS: RangeInclusive<usize> = 1..=10;

    /// A drill of this `level`: the Custom board of `shape` and `seed`, after `opening`.
    ///
    /// ```
    /// use floodit_core::{Code, Shape};
    ///
    /// let shape = Shape::new("7".parse()?, 4)?;
    /// let code = Code::drill(3, shape, 6, 12345, &shape.read_colours("3142")?)?;
    /// assert_eq!(code.to_string(), "drill-3-7x7-c4-l6-12345-3142");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn drill(
        level: usize,
        shape: Shape,
        limit: usize,
        seed: u64,
        opening: &[Colour],
    ) -> Result<Code, CodeError> {
        if !Code::DRILL_LEVELS.contains(&level) {
            return Err(CodeError::misspelt(format!("a drill's level is 1 to 10, not {level}")));
        }
        let opening = Link::new(Code::custom(shape, None, seed)?, opening)?.moves().into();
        Code::limited(Source::Drill { level, seed, opening }, shape, Some(limit))
    }

    /// A drill on the position that `game` has reached, mirrored from left to right.
    ///
    /// ```
    /// use floodit_core::Code;
    ///
    /// let code = Code::mirrored_drill("classic-7:6252".parse()?, 18)?;
    /// assert_eq!(code.to_string(), "drill-l18-classic-7-6252");
    /// assert_eq!(code.board().origin(), 13);
    /// # Ok::<(), floodit_core::CodeError>(())
    /// ```
    pub fn mirrored_drill(game: Link, limit: usize) -> Result<Code, CodeError> {
        if game.code().mode() == Mode::Drill {
            return Err(CodeError::misspelt(NESTED));
        }
        let shape = game.code().shape();
        // A code has no room for tags.
        let game = Link::new(game.code().clone(), game.moves())?;
        Code::limited(Source::Mirrored(game.into()), shape, Some(limit))
    }

    /// The level of a drill, unless it is a mirrored one.
    pub fn level(&self) -> Option<usize> {
        match self.source {
            Source::Drill { level, .. } => Some(level),
            _ => None,
        }
    }

    /// The game and moves that a mirrored drill was taken from.
    pub fn mirrored_from(&self) -> Option<&Link> {
        match &self.source {
            Source::Mirrored(game) => Some(game),
            _ => None,
        }
    }
}

pub(super) const NESTED: &str = "a drill cannot be taken from another drill";

pub(super) fn mirror(mut board: Board) -> Board {
    let size = board.size();
    board.cells.chunks_mut(size.width()).for_each(<[Colour]>::reverse);
    let (row, column) = size.row_and_column(board.origin());
    board.with_origin(row, size.width() - 1 - column).expect("a mirrored cell is on the board")
}
