//! What the coach thinks about next. It answers quickly, and then goes on in rounds.

use floodit_core::Colour;

use super::{Notes, Task};
use crate::{
    budget::{ROUNDS, TOTAL},
    estimate::Finish,
};

/// With more moves than this between the bounds, the last round would not close them.
const HOPELESS_GAP: usize = 10;

impl Notes {
    /// Whether each move from the index `from` has had its first verdict, proved or not.
    pub fn has_judged(&self, moves: &[Colour], from: usize) -> bool {
        let steps = self.steps(moves);
        let is_judged = |made| self.effort(&steps.moves[..made]).colour_searches > 0;
        steps.played_from(from).all(is_judged) && self.settled(&steps.moves).is_some()
    }

    /// Whether another round could prove the finish after `moves`, or shorten it.
    pub fn can_firm_up(&self, moves: &[Colour]) -> bool {
        let steps = self.steps(moves).moves;
        self.finish_at(&steps).is_some_and(|finish| self.has_round_left(&steps, &finish))
    }

    fn has_round_left(&self, steps: &[Colour], finish: &Finish) -> bool {
        let gap = finish.line.len().saturating_sub(finish.least);
        gap > 0 && self.effort(steps).searches < ROUNDS.len() - usize::from(gap > HOPELESS_GAP)
    }

    /// The next round of a game's review, and how many of its moves reach the position concerned.
    pub fn next_in_review(&self, moves: &[Colour]) -> Option<(usize, Task)> {
        let steps = self.steps(moves);
        let (finishes, first) = (self.along(&steps.moves)?, |made: usize| &steps.moves[..made]);
        let efforts: Vec<_> = (0..finishes.len()).map(|made| self.effort(first(made))).collect();
        if efforts.iter().map(|effort| effort.millions as u64 * 1_000_000).sum::<u64>() >= TOTAL {
            return None;
        }
        let is_open = |&made: &usize| self.has_round_left(first(made), &finishes[made]);
        let mut unproved = (0..finishes.len()).filter(|&made| !finishes[made].is_proved());
        // One proof covers the perfect moves after it, so the earliest position is worth most.
        // Where that is too hard, proofs get cheaper towards the end.
        let search =
            unproved.clone().next().filter(is_open).or(unproved.next_back().filter(is_open));
        let colours = || {
            let is_open = |&made: &usize| {
                let is_known = self.perfect_at(first(made)).is_some();
                finishes[made].is_proved() && !is_known && efforts[made].colour_searches < 2
            };
            // Costly moves first, since their reasons rest on it.
            let is_costly = |&made: &usize| {
                finishes.get(made + 1).is_none_or(|it| it.least >= finishes[made].least)
            };
            Some((
                steps.played_from(0).filter(is_open).max_by_key(is_costly)?,
                Task::PerfectColours,
            ))
        };
        let (made, task) = search.map(|made| (made, Task::Search)).or_else(colours)?;
        Some((steps.moves_for(made), task))
    }
}
