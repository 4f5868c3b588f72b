//! The player's next habit, from the tallies of their latest games.

use crate::{
    habit::Habit,
    tally::{Chances, Tally},
};

/// Fewer missed chances than this may be slips.
const FEWEST_MISSED: usize = 3;
/// Over many games each habit saves at least this much a game. Twenty are too few to show it.
const LEAST_WORTH: f64 = 0.1;

/// What the player's latest games say of their habits.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The first habit that the player lacks. There is none if they have every habit, or if the
    /// games are too few to tell.
    pub next: Option<Habit>,
    /// Each habit, in the order of the ladder.
    pub habits: [Chances; Habit::LADDER.len()],
    /// The games in which any habit decided a move.
    games: usize,
}

impl Advice {
    /// How many of the latest games to go by.
    pub const GAMES: usize = 20;

    /// The advice from these games.
    pub fn new(tallies: &[Tally]) -> Advice {
        let games = tallies.iter().filter(|&&tally| tally != Tally::default()).count();
        let habits = Habit::LADDER.map(|habit| Chances::sum(tallies, habit));
        // A player whose own way does far better than a habit has no need of it.
        let is_unshown = |it: &Chances| 5 * it.taken <= 3 * it.had && it.cost <= 2 * it.saved;
        // A later habit is not named while an earlier one is in doubt.
        let first = Habit::LADDER.into_iter().zip(habits).find(|(_, it)| is_unshown(it));
        let next = first.filter(|(_, it)| it.had >= it.taken + FEWEST_MISSED).map(|it| it.0);
        Advice { next, habits, games }
    }

    /// The moves a game that the next habit is worth, which is at least 0.1, or 0 if there is none.
    pub fn worth(&self) -> f64 {
        let worth = |it: Chances| (it.saved as f64 - it.cost as f64) / self.games as f64;
        self.next.map_or(0.0, |habit| worth(self.habits[habit as usize]).max(LEAST_WORTH))
    }
}
