//! Each habit's choice, played on the positions of one of the player's games.

use floodit_core::{Board, Colour, Position};
use floodit_solver::Solver;
use serde::{Deserialize, Serialize};

use crate::{
    budget::WORK,
    habit::{Habit, greedy_choices},
    notes::Notes,
};

/// A larger board has too few positions that can be proved in the time.
const MOST_CELLS: usize = 32 * 32;
/// The work for one search. A whole game has ten times this, which is ample for Classic.
const SEARCH: u64 = WORK / 5;

/// How one game's moves compare with each habit's. It is slow to find and small to keep: for each
/// habit, four bare numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally([[u16; 4]; Habit::LADDER.len()]);

/// Counts of the positions in which one habit decides: it picks another colour than the rule
/// before it would. A [`Tally`] has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    /// The habit's choice was perfect, and the other costly.
    pub had: usize,
    /// Of those, the ones where the player's move was perfect.
    pub taken: usize,
    /// The habit's choice was perfect, and the player's costly.
    pub saved: usize,
    /// The habit's choice was costly, and the player's perfect.
    pub cost: usize,
}

impl Chances {
    pub(crate) fn sum(tallies: &[Tally], habit: Habit) -> Chances {
        let [had, taken, saved, cost] = std::array::from_fn(|index| {
            tallies.iter().map(|tally| usize::from(tally.0[habit as usize][index])).sum()
        });
        Chances { had, taken, saved, cost }
    }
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
            // Only the positions that were judged have their perfect colours.
            if let Some(perfect) = notes.perfect_at(&steps.moves[..made]) {
                tally.count(&position, played, perfect);
            }
            position.play(played);
        }
        tally
    }

    fn count(&mut self, position: &Position, played: Colour, perfect: &[Colour]) {
        let is_perfect = |colour: &Colour| perfect.contains(colour);
        let mut before = greedy_choices(position);
        for (habit, [had, taken, saved, cost]) in Habit::LADDER.into_iter().zip(&mut self.0) {
            let choices = habit.choices(position);
            if !choices.iter().any(|colour| before.contains(colour)) {
                let choice = if choices.contains(&played) { played } else { choices[0] };
                let (is_right, was_right) = (is_perfect(&choice), is_perfect(&played));
                let is_chance = is_right && !before.iter().any(is_perfect);
                *had += u16::from(is_chance);
                *taken += u16::from(is_chance && was_right);
                *saved += u16::from(is_right && !was_right);
                *cost += u16::from(!is_right && was_right);
            }
            before = choices;
        }
    }
}
