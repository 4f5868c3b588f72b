//! The player's next habit, found by playing each habit's choice on the player's own positions.

use floodit_core::{Board, Colour, Position};
use floodit_solver::Solver;
use serde::{Deserialize, Serialize};

use crate::{budget::WORK, habit::Habit, notes::Notes};

/// A larger board has too few positions that can be proved in the time.
const MOST_CELLS: usize = 32 * 32;
/// The work for one search. A whole game has ten times this, which is ample for Classic.
const SEARCH: u64 = WORK / 5;

/// How one game's moves compare with each habit's. It is slow to find and small to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally([Counts; Habit::LADDER.len()]);

/// Counts of the positions in which one habit decides: it picks another colour than the rule
/// before it would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Counts {
    /// The habit's choice was perfect, and the other costly.
    chances: u16,
    /// Of those, the ones where the player's move was perfect.
    taken: u16,
    /// The habit's choice was perfect, and the player's costly.
    better: u16,
    /// The habit's choice was costly, and the player's perfect.
    worse: u16,
}

impl Tally {
    /// Whether games on `board` are worth tallying: it has at most 1,024 cells.
    pub fn suits(board: &Board) -> bool {
        board.cells().len() <= MOST_CELLS
    }

    /// Tallies `moves` from the index `from` on. They need not finish `board`. It sets the solver's
    /// work, to twice [`WORK`] in all, and leaves out the positions that this does not prove.
    pub fn new(board: &Board, moves: &[Colour], from: usize, solver: Solver) -> Tally {
        let (mut tally, mut notes) = (Tally::default(), Notes::new(board.clone()));
        if !Tally::suits(board) {
            return tally;
        }
        // An idle move is a slip of the finger, and shows nothing of the player's method.
        let steps = notes.steps(moves);
        notes.judge(moves, from, SEARCH, solver);
        let mut position = Position::new(board.clone());
        for (made, &played) in steps.moves.iter().enumerate() {
            if let Some(perfect) = notes.perfect_at(&steps.moves[..made]) {
                tally.count(&position, played, perfect);
            }
            position.play(played);
        }
        tally
    }

    fn count(&mut self, position: &Position, played: Colour, perfect: &[Colour]) {
        let is_perfect = |colour: &Colour| perfect.contains(colour);
        let mut before = Habit::LADDER[0].rule_before().choices(position);
        for (habit, counts) in Habit::LADDER.into_iter().zip(&mut self.0) {
            let choices = habit.choices(position);
            if !choices.iter().any(|colour| before.contains(colour)) {
                let choice = if choices.contains(&played) { played } else { choices[0] };
                let (is_right, was_right) = (is_perfect(&choice), is_perfect(&played));
                let is_chance = is_right && !before.iter().any(is_perfect);
                counts.chances += u16::from(is_chance);
                counts.taken += u16::from(is_chance && was_right);
                counts.better += u16::from(is_right && !was_right);
                counts.worse += u16::from(!is_right && was_right);
            }
            before = choices;
        }
    }
}

/// What the player's latest games say of their habits.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The first habit that the player lacks and that would clearly have saved moves. There is
    /// none if they have every habit, or if the games are too few to tell.
    pub next: Option<Habit>,
    /// Each habit, in the order of the ladder.
    pub habits: [Chances; Habit::LADDER.len()],
}

/// How the player does by one habit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// The habit.
    pub habit: Habit,
    /// The positions in which it finds a perfect move, and a player without it does not.
    pub had: usize,
    /// Those in which the player found one.
    pub taken: usize,
    /// The moves a game that it would have saved, less those that it would have cost.
    pub worth: f64,
}

impl Advice {
    /// How many of the latest games to go by.
    pub const GAMES: usize = 20;

    /// The advice from these games.
    pub fn new(tallies: &[Tally]) -> Advice {
        let games = tallies.iter().filter(|&&tally| tally != Tally::default()).count().max(1);
        let habits = Habit::LADDER.map(|habit| {
            let sum = |count: fn(&Counts) -> u16| -> usize {
                tallies.iter().map(|tally| usize::from(count(&tally.0[habit as usize]))).sum()
            };
            let worth = (sum(|it| it.better) as f64 - sum(|it| it.worse) as f64) / games as f64;
            Chances { habit, had: sum(|it| it.chances), taken: sum(|it| it.taken), worth }
        });
        let is_lacking =
            |it: &&Chances| it.had >= it.taken + 4 && 2 * it.taken < it.had && it.worth > 0.0;
        Advice { next: habits.iter().find(is_lacking).map(|it| it.habit), habits }
    }

    /// The moves a game that the next habit would have saved, or 0 if there is none.
    pub fn worth(&self) -> f64 {
        self.next.map_or(0.0, |habit| self.habits[habit as usize].worth)
    }
}
