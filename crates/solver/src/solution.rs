use floodit_core::Colour;

/// The best line found, and how far from shortest it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Moves that finish the board. Each gains at least one cell.
    pub moves: Vec<Colour>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// The states that the search expanded: the same on every processor and thread count.
    pub nodes: u64,
    /// The work done, in the units of [`Solver::work`](crate::Solver::work).
    pub work: u64,
}

impl Solution {
    /// Whether no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.lower_bound
    }
}
