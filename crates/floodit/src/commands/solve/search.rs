//! What each thread does: take a board, search it within the limits, hand in the answer.

use std::time::{Duration, Instant};

use floodit_coach::perfect_colours;
use floodit_core::{Board, Colour};
use floodit_solver::{Solution, Solver};

use super::{
    queue::{Queue, Turn},
    report::Answer,
};

pub(super) struct Search {
    pub(super) threads: usize,
    /// For each board.
    pub(super) time: Duration,
    /// In bytes, for all the boards in hand.
    pub(super) memory: usize,
    pub(super) fast: bool,
    /// Whether to find the perfect colours too.
    pub(super) perfect: bool,
}

/// A solution, the perfect colours if they were wanted and are proved, and the time taken.
type Found = (Solution, Option<Vec<Colour>>, Duration);

impl Search {
    pub(super) fn work(&self, queue: &Queue, thread: usize) {
        while let Some((mut turn, puzzle)) = queue.take(thread) {
            let board =
                if puzzle.moves.is_empty() { puzzle.board } else { puzzle.position().board() };
            let (solution, perfect, time) = self.solve(&board, queue, &mut turn);
            queue.hand_in(turn, Answer { solution, perfect, time, labels: puzzle.labels });
        }
    }

    /// A board first gets its share of the memory. If that is not enough it starts again with all
    /// of it, alone, so that more threads never turn a proof into a guess.
    fn solve(&self, board: &Board, queue: &Queue, turn: &mut Turn) -> Found {
        if turn.memory == self.memory || queue.is_only(turn) {
            return self.attempt(board, queue, self.memory, self.time);
        }
        let (first, perfect, spent) = self.attempt(board, queue, turn.memory, self.time);
        let is_proved = first.is_optimal() && perfect.is_some() == self.perfect;
        if is_proved || self.fast || spent >= self.time || queue.is_stopped() {
            return (first, perfect, spent);
        }
        queue.take_all_memory(turn);
        let (mut best, perfect, more) = self.attempt(board, queue, turn.memory, self.time - spent);
        best.lower_bound = best.lower_bound.max(first.lower_bound);
        if first.moves.len() < best.moves.len() {
            best.moves = first.moves;
        }
        (best, perfect, spent + more)
    }

    fn attempt(&self, board: &Board, queue: &Queue, memory: usize, time: Duration) -> Found {
        let start = Instant::now();
        let stop = || queue.is_stopped() || start.elapsed() >= time;
        let solver = Solver::new().memory(memory).parallel(self.threads > 1).stop_when(&stop);
        let solution = if self.fast { solver.fast(board) } else { solver.solve(board) };
        let perfect = self.perfect.then(|| perfect_colours(board, &solution, solver));
        (solution, perfect.flatten(), start.elapsed())
    }
}
