//! What the coach thinks about next. It answers quickly, and then goes on in rounds.

use floodit_core::Colour;
use serde::{Deserialize, Serialize};

use super::{Finish, Notes, WORK};

/// The work allowed for one position in each round. Every round starts afresh, so they grow
/// steeply: little is lost to those that fail.
pub(super) const ROUNDS: [u64; 3] = [WORK, 5 * WORK, 50 * WORK];
/// No further round starts on a game once its positions have had this much work in all.
const TOTAL: u64 = 200 * WORK;
/// With more moves than this between the bounds, the last round would not close them.
const HOPELESS_GAP: usize = 10;

/// Something to find out about the position that some moves reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// Its shortest finish, with the work of its next round.
    Search,
    /// A first verdict on each of those moves, from this index on.
    Judge(usize),
    /// Which colours were perfect in place of the last move, with the work of the last round.
    Sift,
}

impl Notes {
    /// Whether each move from the index `from` has had its first verdict, proved or not.
    pub(crate) fn has_judged(&self, moves: &[Colour], from: usize) -> bool {
        let is_sifted = |made| self.effort(&moves[..made]).sifts > 0;
        (from..moves.len()).all(is_sifted) && self.settled(moves).is_some()
    }

    /// Whether another round could prove the finish after `moves`, or shorten it.
    pub(crate) fn can_firm_up(&self, moves: &[Colour]) -> bool {
        self.known(moves).is_some_and(|finish| self.has_round_left(moves, &finish))
    }

    fn has_round_left(&self, moves: &[Colour], finish: &Finish) -> bool {
        let gap = finish.line.len().saturating_sub(finish.least);
        gap > 0 && self.effort(moves).searches < ROUNDS.len() - usize::from(gap > HOPELESS_GAP)
    }

    /// The next round of the verdict on the last of `moves`, as for [`Notes::next_in_review`].
    pub(crate) fn next_in_verdict(&self, moves: &[Colour]) -> Option<(usize, Task)> {
        let mut positions = moves.len().saturating_sub(1)..=moves.len();
        positions.find(|&made| self.can_firm_up(&moves[..made])).map(|made| (made, Task::Search))
    }

    /// The next round of a game's review, and how many of its moves reach the position concerned.
    pub(crate) fn next_in_review(&self, moves: &[Colour]) -> Option<(usize, Task)> {
        let finishes = self.along(moves)?;
        let efforts: Vec<_> = (0..=moves.len()).map(|made| self.effort(&moves[..made])).collect();
        if efforts.iter().map(|effort| effort.millions as u64 * 1_000_000).sum::<u64>() >= TOTAL {
            return None;
        }
        let is_open = |&made: &usize| self.has_round_left(&moves[..made], &finishes[made]);
        let mut unproved = (0..=moves.len()).filter(|&made| !finishes[made].is_proved());
        // One proof covers the perfect moves after it, so the earliest position is worth most.
        // Where that is too hard, proofs get cheaper towards the end.
        let search =
            unproved.clone().next().filter(is_open).or(unproved.next_back().filter(is_open));
        let sift = || {
            let is_open = |&made: &usize| {
                let is_known = self.at(&moves[..made]).is_some_and(|note| note.perfect.is_some());
                finishes[made].is_proved() && !is_known && efforts[made].sifts < 2
            };
            // Costly moves first, since their reasons rest on it.
            let is_costly = |made: usize| finishes[made + 1].least >= finishes[made].least;
            (0..moves.len()).filter(is_open).max_by_key(|&made| is_costly(made))
        };
        search.map(|made| (made, Task::Search)).or_else(|| Some((sift()? + 1, Task::Sift)))
    }
}
