//! What each thread does: take a board, search it within the limits, hand in the answer.

use std::time::{Duration, Instant};

use floodit_core::Board;
use floodit_solver::{Solution, Solver};

use super::{queue::Queue, report::Answer};

pub(super) struct Search {
    pub(super) threads: usize,
    /// For each board.
    pub(super) time: Duration,
    /// In bytes, for all the boards in hand.
    pub(super) memory: usize,
    pub(super) fast: bool,
}

impl Search {
    pub(super) fn work(&self, queue: &Queue) {
        while let Some((number, puzzle)) = queue.take() {
            let board =
                if puzzle.moves.is_empty() { puzzle.board } else { puzzle.position().board() };
            let (solution, time) = self.solve(&board, queue, number);
            queue.hand_in(number, Answer { solution, time, labels: puzzle.labels });
        }
    }

    /// A board first gets its thread's share of the memory. If that is not enough it starts again
    /// with all of it, alone, so that more threads never turn a proof into a guess.
    fn solve(&self, board: &Board, queue: &Queue, number: usize) -> (Solution, Duration) {
        if self.threads == 1 || queue.is_only(number) {
            return self.attempt(board, queue, self.memory, self.time);
        }
        let (first, spent) = self.attempt(board, queue, self.memory / self.threads, self.time);
        if first.is_optimal() || self.fast || spent >= self.time || queue.is_stopped() {
            return (first, spent);
        }
        let (mut best, more) =
            queue.alone(|| self.attempt(board, queue, self.memory, self.time - spent));
        best.lower_bound = best.lower_bound.max(first.lower_bound);
        if first.moves.len() < best.moves.len() {
            best.moves = first.moves;
        }
        (best, spent + more)
    }

    fn attempt(
        &self,
        board: &Board,
        queue: &Queue,
        memory: usize,
        time: Duration,
    ) -> (Solution, Duration) {
        let start = Instant::now();
        let stop = || queue.is_stopped() || start.elapsed() >= time;
        let solver = Solver::new().memory(memory).parallel(self.threads > 1).stop_when(&stop);
        (if self.fast { solver.fast(board) } else { solver.solve(board) }, start.elapsed())
    }
}
