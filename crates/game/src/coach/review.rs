use floodit_core::{Board, Colour, Position};
use floodit_solver::{Solution, Solver};
use serde::{Deserialize, Serialize};

use super::{Estimate, Finish, Reason, WORK, perfect::perfect_by, solver};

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
    /// Reviews `picks` played on `board`, leaving out any that is not a move by the rules.
    pub fn new(board: Board, picks: &[Colour]) -> Review {
        let solver = solver();
        let par = solver.solve(&board).into();
        Review::from_par(board, picks, &par, solver)
    }

    pub(crate) fn from_par(board: Board, picks: &[Colour], par: &Finish, solver: Solver) -> Review {
        let (mut position, mut moves) = (Position::new(board), picks.to_vec());
        let mut boards = vec![position.board()];
        moves.retain(|&colour| {
            let moved = !position.is_finished() && position.play(colour);
            boards.extend(moved.then(|| position.board()));
            moved
        });
        let finishes = Purse::new(solver).finishes(&boards, &moves, par);
        let mut purse = Purse::new(solver);
        // From the end, where proofs are cheap, in case the work runs out.
        let verdicts = moves.iter().enumerate().rev().map(|(made, &colour)| {
            let (before, remaining) = (&finishes[made], finishes[made + 1].estimate());
            let perfect = purse.perfect_colours(&boards[made], before);
            let lengths = before.estimate().proved().zip(remaining.proved());
            let cost = lengths.map(|(before, after)| after + 1 - before);
            Verdict { colour, cost, remaining, perfect }
        });
        let mut verdicts: Vec<_> = verdicts.collect();
        verdicts.reverse();
        Review { par: finishes[0].estimate(), moves: verdicts, finishes }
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

    /// The colours proved perfect before a move with a proved cost, which may not be all of them.
    pub(crate) fn known_perfect(&self, index: usize) -> &[Colour] {
        let first = self.finishes[index].line.get(..1).unwrap_or_default();
        self.moves[index].perfect.as_deref().unwrap_or(first)
    }

    /// The index of the move that is proved to have put a win within `limit` out of reach.
    pub fn slip(&self, limit: usize) -> Option<usize> {
        self.totals().windows(2).position(|pair| pair[0].most <= limit && pair[1].least > limit)
    }
}

/// The work left for one pass over a game.
struct Purse<'a> {
    solver: Solver<'a>,
    left: u64,
}

impl<'a> Purse<'a> {
    fn new(solver: Solver<'a>) -> Purse<'a> {
        Purse { solver, left: 5 * WORK }
    }

    fn spend(&mut self, most: u64, search: impl FnOnce(Solver) -> Solution) -> Finish {
        let solution = search(self.solver.work(most.min(self.left)));
        self.left = self.left.saturating_sub(solution.work);
        solution.into()
    }

    /// Works backwards, since the move played and the finish after it make a finish to beat.
    fn finishes(&mut self, boards: &[Board], moves: &[Colour], par: &Finish) -> Vec<Finish> {
        let mut finishes: Vec<Finish> = Vec::new();
        for (made, board) in boards.iter().enumerate().rev() {
            let later = finishes.last();
            let known = later.map(|later| Finish {
                line: [&moves[made..=made], &later.line].concat(),
                least: later.least,
            });
            // Before a position that is too hard to prove, the rest share the work evenly.
            let hopeful = later.is_none_or(Finish::is_proved);
            let most = if hopeful { WORK } else { self.left / (made as u64 + 1) };
            let line = known.as_ref().map_or(&[][..], |known| &known.line);
            let found = self.spend(most, |solver| solver.improve(board, line));
            finishes.push(known.into_iter().fold(found, Finish::and));
        }
        finishes.reverse();
        let mut earlier = par.clone();
        for (made, finish) in finishes.iter_mut().enumerate() {
            *finish = finish.clone().and(earlier);
            earlier = finish.after(moves.get(made..=made).unwrap_or_default());
        }
        finishes
    }

    fn perfect_colours(&mut self, board: &Board, finish: &Finish) -> Option<Vec<Colour>> {
        perfect_by(board, finish, |after, target, known| {
            self.spend(WORK, |solver| solver.within(after, target, known))
        })
    }
}
