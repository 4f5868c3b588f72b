use fearless_simd::{Level, dispatch};
use floodit_core::{Board, Colour, Position};

use crate::{
    budget::Budget,
    graph::Graph,
    search::{Aim, search},
    solution::Solution,
    threads::Threads,
};

/// How a search may run. Unless [`Solver::stop_when`] cuts it short, the answer is the same on
/// every processor and with any number of threads.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use floodit_core::Code;
/// use floodit_solver::Solver;
///
/// let board = "custom-64x64-c16-1".parse::<Code>()?.board();
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let is_late = || Instant::now() > deadline;
/// let solution = Solver::new().memory(100 << 20).stop_when(&is_late).solve(&board);
/// assert!(solution.lower_bound < solution.moves.len());
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Solver<'a> {
    budget: Budget<'a>,
    threads: Threads,
}

impl<'a> Solver<'a> {
    /// The memory that is worth giving `board` at the least. About half goes before any search.
    pub fn least_memory(board: &Board) -> usize {
        1024 * board.cells().len()
    }

    /// A solver on one thread with no budget.
    pub fn new() -> Solver<'a> {
        Solver::default()
    }

    /// Stops short of this much work. A unit takes one to three nanoseconds on one core.
    pub fn work(self, units: u64) -> Solver<'a> {
        Solver { budget: Budget { work: units, ..self.budget }, ..self }
    }

    /// Keeps within this many bytes. The first, greedy solution is found whatever the limit, and
    /// takes about 200 for each cell.
    pub fn memory(self, bytes: usize) -> Solver<'a> {
        Solver { budget: Budget { memory: bytes as u64, ..self.budget }, ..self }
    }

    /// Stops soon after `stop` returns true: a time limit, or cancellation.
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Solver<'a> {
        Solver { budget: Budget { stop, ..self.budget }, ..self }
    }

    /// Shares out large layers on the current rayon pool.
    #[cfg(feature = "threads")]
    pub fn parallel(self, parallel: bool) -> Solver<'a> {
        Solver { threads: if parallel { Threads::Pool } else { Threads::One }, ..self }
    }

    /// A shortest solution, or at a budget the best found.
    pub fn solve(&self, board: &Board) -> Solution {
        self.improve(board, &[])
    }

    /// As [`Solver::solve`], but never longer than `known` if that finishes the board.
    pub fn improve(&self, board: &Board, known: &[Colour]) -> Solution {
        self.run(Level::new(), board, Aim::Shortest, known)
    }

    /// As [`Solver::improve`], but only until it has a solution of at most `limit` moves or a
    /// lower bound above `limit`.
    pub fn within(&self, board: &Board, limit: usize, known: &[Colour]) -> Solution {
        self.run(Level::new(), board, Aim::Within(limit), known)
    }

    /// A good solution quickly, with no attempt at proof.
    pub fn fast(&self, board: &Board) -> Solution {
        self.run(Level::new(), board, Aim::Fast, &[])
    }

    fn run(&self, level: Level, board: &Board, aim: Aim, known: &[Colour]) -> Solution {
        let (graph, known) = (Graph::new(board), gaining_moves(board, known));
        dispatch!(level, simd => search(simd, &graph, aim, known, self.budget, self.threads))
    }
}

/// The moves of `line` that gain a cell, if they finish the board.
fn gaining_moves(board: &Board, line: &[Colour]) -> Option<Vec<Colour>> {
    line.first()?;
    let (mut position, mut moves) = (Position::new(board.clone()), line.to_vec());
    moves.retain(|&colour| {
        let before = position.flooded();
        position.play(colour) && position.flooded() > before
    });
    position.is_finished().then_some(moves)
}

#[cfg(test)]
mod tests {
    use floodit_core::Code;

    use super::*;

    /// Each instruction set that this processor has, and plain scalar code.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[allow(unused_mut)]
        let mut levels = vec![best, Level::fallback()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [
                best.as_sse2().map(Level::Sse2),
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_avx2().map(Level::Avx2),
            ]
            .into_iter()
            .flatten(),
        );
        levels
    }

    #[test]
    fn every_vector_width_gives_the_same_moves_nodes_and_work() {
        let shapes = ["14x14-c6", "10x10-c15", "2x40-c3", "19x19-c6", "23x22-c5", "64x64-c16"];
        let mut searched = 0;
        for (shape, seed) in shapes.iter().flat_map(|shape| (0..3).map(move |seed| (shape, seed))) {
            let board = format!("custom-{shape}-{seed}").parse::<Code>().unwrap().board();
            let solver = Solver::new().work(20_000_000);
            let expected = solver.solve(&board);
            searched += usize::from(expected.nodes > 0);
            for level in levels() {
                assert_eq!(solver.run(level, &board, Aim::Shortest, &[]), expected, "{level:?}");
            }
        }
        assert!(searched >= 12, "the greedy line was proved at once too often: {searched}");
    }
}
