use std::fmt;

use floodit_core::{Colour, Position};
use floodit_solver::Solution;
use serde::Serialize;

use crate::steps::Steps;

/// The length of a shortest finish, as far as it is known. It is shown as `20` or `61–68`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Estimate {
    /// No finish is shorter.
    pub least: usize,
    /// A finish this long is known.
    pub most: usize,
}

impl Estimate {
    /// The length, if it is proved.
    pub fn proved(self) -> Option<usize> {
        (self.least == self.most).then_some(self.most)
    }

    /// This length and `moves` more.
    pub fn plus(self, moves: usize) -> Estimate {
        Estimate { least: self.least + moves, most: self.most + moves }
    }

    /// Whether a finish fits in `limit`, if that is certain either way.
    pub fn fits(self, limit: Option<usize>) -> Option<bool> {
        let limit = limit.unwrap_or(usize::MAX);
        (self.most <= limit || self.least > limit).then_some(self.most <= limit)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.proved() {
            Some(length) => write!(f, "{length}"),
            None => write!(f, "{}–{}", self.least, self.most),
        }
    }
}

/// The shortest finish known from a position, and a length that none can be under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    /// Moves that finish the board.
    pub line: Vec<Colour>,
    /// No finish is shorter.
    pub least: usize,
}

impl Finish {
    /// The length of a shortest finish.
    pub fn estimate(&self) -> Estimate {
        Estimate { least: self.least, most: self.line.len() }
    }

    /// Whether the line is known to be shortest.
    pub fn is_proved(&self) -> bool {
        self.least == self.line.len()
    }

    /// What this says of the position after `moves`. A larger flood never spoils a line, so
    /// whatever was not played of it still finishes.
    pub(crate) fn after(&self, moves: &[Colour]) -> Finish {
        let followed = self.line.iter().zip(moves).take_while(|(a, b)| a == b).count();
        Finish { line: self.line[followed..].into(), least: self.least.saturating_sub(moves.len()) }
    }

    /// What this says of the position that `moves` lead here from. No move lengthens a finish.
    pub fn before(&self, moves: &[Colour]) -> Finish {
        Finish { line: [moves, &self.line].concat(), least: self.least }
    }

    /// The same finish from `position`, without the moves in it that take nothing.
    pub fn without_idle_moves(self, position: &Position) -> Finish {
        Finish { line: Steps::new(position, &self.line).moves, ..self }
    }

    /// The better half of each of two findings about one position.
    pub(crate) fn and(self, other: Finish) -> Finish {
        let least = self.least.max(other.least);
        Finish { least, ..if other.line.len() < self.line.len() { other } else { self } }
    }
}

impl From<Solution> for Finish {
    fn from(solution: Solution) -> Finish {
        Finish { line: solution.moves, least: solution.lower_bound }
    }
}
