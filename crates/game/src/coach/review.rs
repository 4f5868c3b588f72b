use floodit_core::{Board, Colour, Position, Round};
use serde::{Deserialize, Serialize};

use super::{Estimate, Finish, Notes, Reason, Task, solver, study::Study};

/// The coach's verdict on each move of a game.
///
/// ```
/// use floodit_core::Link;
/// use floodit_game::Review;
///
/// let game: Link = "board-3x2-r0c0-122333:3132".parse()?;
/// let review = Review::new(game.code().board(), game.moves());
/// let costs: Vec<_> = review.moves.iter().map(|verdict| verdict.cost).collect();
/// assert_eq!(review.par.proved(), Some(2));
/// assert_eq!(costs, [Some(0), Some(1), Some(1), Some(0)]);
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The fewest moves that finish the board.
    pub par: Estimate,
    /// One verdict for each move.
    pub moves: Vec<Verdict>,
    /// From each position, the first and last included.
    pub(crate) finishes: Vec<Finish>,
}

/// What one move did. Whatever is not proved is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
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
    /// Reviews `picks` played on `board`, leaving out any that is not a move by the rules. This
    /// takes a few seconds at most, and on a large board leaves the early moves unproved.
    pub fn new(board: Board, picks: &[Colour]) -> Review {
        let (study, moves) = first_round(board, picks);
        Review::from_notes(&study.notes, &moves).expect("par has been searched")
    }

    /// As [`Review::new`], but goes on through every round that the coach would give a review on
    /// show. On a large board that can take a minute.
    pub fn thorough(board: Board, picks: &[Colour]) -> Review {
        let (mut study, moves) = first_round(board, picks);
        while let Some((made, task)) = study.notes.next_in_review(&moves) {
            study.run(&moves[..made], task);
        }
        Review::from_notes(&study.notes, &moves).expect("par has been searched")
    }

    /// What the notes say of a game, if they say anything.
    pub(crate) fn from_notes(notes: &Notes, moves: &[Colour]) -> Option<Review> {
        let finishes = notes.along(moves)?;
        let verdicts = moves.iter().enumerate().map(|(made, &colour)| {
            let (before, remaining) = (finishes[made].estimate(), finishes[made + 1].estimate());
            let lengths = before.proved().zip(remaining.proved());
            let cost = lengths.map(|(before, after)| usize::from(after >= before));
            let perfect = notes.at(&moves[..made]).and_then(|note| note.perfect.clone());
            Verdict { colour, cost, remaining, perfect }
        });
        Some(Review { par: finishes[0].estimate(), moves: verdicts.collect(), finishes })
    }

    /// The best total still possible after each move, starting with par.
    pub fn totals(&self) -> Vec<Estimate> {
        self.finishes
            .iter()
            .enumerate()
            .map(|(made, finish)| finish.estimate().plus(made))
            .collect()
    }

    /// For each move, the reason why it cost one, if it did and a simple rule shows it. `board` is
    /// the board that was reviewed.
    pub fn reasons(&self, board: &Board) -> Vec<Option<Reason>> {
        let mut position = Position::new(board.clone());
        let reasons = self.moves.iter().enumerate().map(|(index, verdict)| {
            let reason = self.reason(index, &position);
            position.play(verdict.colour);
            reason
        });
        reasons.collect()
    }

    /// The reason for the move at `index`, which was made from `position`.
    pub(crate) fn reason(&self, index: usize, position: &Position) -> Option<Reason> {
        let verdict = self.moves.get(index).filter(|verdict| verdict.cost == Some(1))?;
        Reason::new(position, verdict.colour, self.known_perfect(index))
    }

    /// The perfect colours after `index` moves, or failing those the start of the best finish known.
    pub(crate) fn known_perfect(&self, index: usize) -> &[Colour] {
        let first = self.finishes[index].line.get(..1).unwrap_or_default();
        self.moves.get(index).and_then(|verdict| verdict.perfect.as_deref()).unwrap_or(first)
    }

    /// The index of the move that is proved to have put a win within `limit` out of reach.
    pub fn slip(&self, limit: usize) -> Option<usize> {
        self.totals().windows(2).position(|pair| pair[0].most <= limit && pair[1].least > limit)
    }

    /// The moves before the last position known to be winnable, unless that is the game's last.
    pub(crate) fn last_chance(&self, limit: Option<usize>) -> Option<usize> {
        let totals = self.totals();
        let last = totals.iter().rposition(|total| total.fits(limit) == Some(true));
        last.filter(|&made| made < self.moves.len())
    }

    /// The indices of the moves that are proved to have this cost.
    pub(crate) fn costing(&self, cost: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(move |&index| self.moves[index].cost == Some(cost))
    }

    /// How far the best total still possible is from par, which is the number of costly moves.
    pub(crate) fn over_par(&self) -> Estimate {
        let made = self.moves.len();
        let total = self.finishes[made].estimate().plus(made);
        Estimate {
            least: total.least.saturating_sub(self.par.most).max(self.costing(1).count()),
            most: total.most.saturating_sub(self.par.least).min(made - self.costing(0).count()),
        }
    }
}

impl Notes {
    /// The review of a game, once each of its moves has had a first verdict.
    pub(crate) fn review(&self, moves: &[Colour]) -> Option<Review> {
        self.has_judged(moves, 0).then(|| Review::from_notes(self, moves))?
    }
}

/// Par and a first verdict on each move, with the picks that were moves.
fn first_round(board: Board, picks: &[Colour]) -> (Study<'static>, Vec<Colour>) {
    let mut round = Round::new(board.clone(), None);
    round.extend(picks.iter().copied());
    let mut study = Study::new(board, Notes::default(), solver());
    study.run(&[], Task::Search);
    study.run(round.moves(), Task::Judge(0));
    (study, round.moves().into())
}
