//! A verdict on each move of a game.

use floodit_core::{Board, Colour, Position, Round};
use floodit_solver::Solver;

use crate::{
    budget::solver,
    estimate::{Estimate, Finish},
    notes::{Notes, Task},
    reason::Reason,
};

/// The coach's verdict on each move of a game.
///
/// ```
/// use floodit_core::Link;
/// use floodit_coach::Review;
///
/// let game: Link = "board-3x2-r0c0-122333:3132".parse()?;
/// let review = Review::new(game.code().board(), game.moves());
/// let costs: Vec<_> = review.moves.iter().map(|verdict| verdict.cost).collect();
/// assert_eq!(review.par.proved(), Some(2));
/// assert_eq!(costs, [Some(0), Some(1), Some(1), Some(0)]);
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The fewest moves that finish the board.
    pub par: Estimate,
    /// One verdict for each move.
    pub moves: Vec<Verdict>,
    /// From the first position, and after each move that took something.
    finishes: Vec<Finish>,
    /// For each position, the first and last included, its place in `finishes`.
    steps: Vec<usize>,
}

/// What one move did. Whatever is not proved is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The colour played.
    pub colour: Colour,
    /// 0 for a perfect move, and otherwise 1.
    pub cost: Option<usize>,
    /// The shortest finish after the move.
    pub remaining: Estimate,
    /// Every colour that was perfect before the move.
    pub perfect: Option<Vec<Colour>>,
}

impl Review {
    /// Reviews `picks` played on `board`, leaving out any that is not a move by the rules. It goes
    /// through every round of search, which on a large board can take a minute.
    pub fn new(board: Board, picks: &[Colour]) -> Review {
        Review::with_solver(board, picks, solver())
    }

    /// As [`Review::new`], for a solver that may be stopped. The review sets its work.
    pub fn with_solver(board: Board, picks: &[Colour], solver: Solver) -> Review {
        let mut round = Round::new(board.clone(), None);
        round.extend(picks.iter().copied());
        let (mut notes, moves) = (Notes::new(board), round.moves());
        notes.run(&[], Task::Search, solver);
        notes.run(moves, Task::Judge(0), solver);
        while let Some((made, task)) = notes.next_in_review(moves) {
            notes.run(&moves[..made], task, solver);
        }
        Review::from_notes(&notes, moves).expect("par has been searched")
    }

    /// What the notes say of a game so far, if they say anything.
    pub fn from_notes(notes: &Notes, moves: &[Colour]) -> Option<Review> {
        let steps = notes.steps(moves);
        let finishes = notes.along(&steps.moves)?;
        let perfect: Vec<_> =
            (0..finishes.len()).map(|made| notes.perfect_at(&steps.moves[..made])).collect();
        let verdicts = moves.iter().zip(steps.before.windows(2)).map(|(&colour, step)| {
            let (before, remaining) = (finishes[step[0]].estimate(), finishes[step[1]].estimate());
            let lengths = before.proved().zip(remaining.proved());
            let cost = lengths.map(|(before, after)| usize::from(after >= before));
            Verdict { colour, cost, remaining, perfect: perfect[step[0]].map(Vec::from) }
        });
        let (par, moves) = (finishes[0].estimate(), verdicts.collect());
        Some(Review { par, moves, finishes, steps: steps.before })
    }

    /// The best finish known after `made` of the game's moves.
    ///
    /// # Panics
    /// If the game has fewer moves.
    pub fn finish(&self, made: usize) -> &Finish {
        &self.finishes[self.steps[made]]
    }

    /// The best total still possible after each move, starting with par.
    pub fn totals(&self) -> Vec<Estimate> {
        (0..=self.moves.len()).map(|made| self.finish(made).estimate().plus(made)).collect()
    }

    /// For each move, the reason why it cost one, if it did and a simple rule shows it. `board` is
    /// the board that was reviewed.
    pub fn reasons(&self, board: &Board) -> impl Iterator<Item = Option<Reason>> + use<'_> {
        let mut position = Position::new(board.clone());
        // Until the flood grows, a colour has the same reason each time that it is picked.
        let mut found = vec![None; Colour::COUNT];
        self.moves.iter().enumerate().map(move |(index, &Verdict { colour, .. })| {
            let reason =
                found[colour.index()].get_or_insert_with(|| self.reason(index, &position)).clone();
            if self.steps[index + 1] > self.steps[index] {
                position.play(colour);
                found.fill(None);
            }
            reason
        })
    }

    /// The reason for the move at `index`, which was made from `position`.
    pub fn reason(&self, index: usize, position: &Position) -> Option<Reason> {
        let verdict = self.moves.get(index).filter(|verdict| verdict.cost == Some(1))?;
        Reason::new(position, verdict.colour, self.known_perfect(index))
    }

    /// The perfect colours after `index` moves, or failing those the start of the best finish known.
    pub fn known_perfect(&self, index: usize) -> &[Colour] {
        let first = self.finish(index).line.get(..1).unwrap_or_default();
        self.moves.get(index).and_then(|verdict| verdict.perfect.as_deref()).unwrap_or(first)
    }

    /// The index of the move that is proved to have put a win within `limit` out of reach.
    pub fn slip(&self, limit: usize) -> Option<usize> {
        self.totals().windows(2).position(|pair| pair[0].most <= limit && pair[1].least > limit)
    }

    /// The moves before the last position known to be winnable, unless that is the game's last.
    pub fn last_chance(&self, limit: Option<usize>) -> Option<usize> {
        let totals = self.totals();
        let last = totals.iter().rposition(|total| total.fits(limit) == Some(true));
        last.filter(|&made| made < self.moves.len())
    }

    /// The indices of the moves that are proved to have this cost.
    pub fn costing(&self, cost: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(move |&index| self.moves[index].cost == Some(cost))
    }

    /// How far the best total still possible is from par, which is the number of costly moves.
    pub fn over_par(&self) -> Estimate {
        let made = self.moves.len();
        let total = self.finish(made).estimate().plus(made);
        Estimate {
            least: total.least.saturating_sub(self.par.most).max(self.costing(1).count()),
            most: total.most.saturating_sub(self.par.least).min(made - self.costing(0).count()),
        }
    }
}

impl Notes {
    /// The review of a game, once each of its moves has had a first verdict.
    pub fn review(&self, moves: &[Colour]) -> Option<Review> {
        self.has_judged(moves, 0).then(|| Review::from_notes(self, moves))?
    }
}
