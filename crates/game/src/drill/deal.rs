//! Finding drills: positions in a greedy game on a small board, where greed is a temptation.

use floodit_core::{Code, Colour, Position, Shape};
use floodit_solver::Solver;

use super::{
    Level,
    habit::{Habit, after},
};
use crate::{
    DealError, Dealer, Reason, ReasonKind,
    coach::{self, perfect_colours},
};

/// Seeds of six digits keep codes short, and still give more drills than anyone will play.
const SEEDS: u64 = 1_000_000;

impl Dealer {
    /// A drill whose limit is its proved par. From level 3, taking the most cells never wins it.
    /// Fails only if `level` is not one of [`Code::DRILL_LEVELS`].
    ///
    /// ```
    /// let code = floodit_game::Dealer::new(7).drill(1)?;
    /// assert_eq!((code.level(), code.limit()), (Some(1), Some(3)));
    /// # Ok::<(), floodit_game::DealError>(())
    /// ```
    pub fn drill(&mut self, level: usize) -> Result<Code, DealError> {
        // A code refuses a level that does not exist.
        Code::drill(level, Shape::CLASSIC, 1, 0, &[])?;
        let level = Level::nearest(level);
        Ok(self.drill_of(level, level.lesson))
    }

    /// A drill of one `kind` for a player at `level`. Until the lessons are past, it is the lesson.
    pub(crate) fn practice(&mut self, level: Level, kind: ReasonKind) -> Code {
        let level = if level.lesson.is_some() { Level::teaching(kind) } else { level };
        self.drill_of(level, Some(kind))
    }

    /// A drill that turns on `kind`, if one is given.
    pub(super) fn drill_of(&mut self, level: Level, kind: Option<ReasonKind>) -> Code {
        loop {
            if let Some(code) = in_greedy_game(level, kind, self.draw() % SEEDS) {
                return code;
            }
        }
    }
}

fn in_greedy_game(level: Level, kind: Option<ReasonKind>, seed: u64) -> Option<Code> {
    let (shape, par) = (level.shape(), level.par);
    let colours = shape.colours();
    let mut positions = vec![Position::new(Code::custom(shape, None, seed).ok()?.board())];
    let mut line = Vec::new();
    while let Some(&colour) = Habit::Greedy.choices(&positions[line.len()], colours).first() {
        positions.push(after(&positions[line.len()], colour));
        line.push(colour);
    }
    let latest = line.len().checked_sub(par + usize::from(level.defeats_greed()))?;
    for (made, position) in positions[..=latest].iter().enumerate().rev() {
        let solution = Solver::new().solve(&position.board());
        if solution.moves.len() > par {
            break;
        }
        if solution.moves.len() == par
            && kind.is_none_or(|kind| teaches(kind, position, &solution.moves, level))
            && !(level.defeats_greed() && Habit::Greedy.can_win(position, colours, par))
        {
            return Code::drill(level.number, shape, par, seed, &line[..made]).ok();
        }
    }
    None
}

/// Whether the first move turns on `kind`. A colour can seldom be cleared far from the end, so in a
/// longer drill that may be any move of the shortest finish, `line`.
fn teaches(kind: ReasonKind, start: &Position, line: &[Colour], level: Level) -> bool {
    let moves = if kind == ReasonKind::Clear && level.lesson.is_none() { line.len() } else { 1 };
    (0..moves).any(|made| turns_on(kind, &coach::after(start, &line[..made]), level))
}

/// Whether going by `kind` is perfect here, while the coach would give `kind` as the reason against
/// the most tempting other colour. In a lesson, going by `kind` must win the whole drill.
fn turns_on(kind: ReasonKind, position: &Position, level: Level) -> bool {
    let (board, colours) = (position.board(), level.shape().colours());
    let gain = |colour| after(position, colour).flooded() - position.flooded();
    let is_left = |colour: &Colour| *colour != position.colour() && board.cells().contains(colour);
    let left = Colour::first(colours).filter(is_left);
    if kind == ReasonKind::Idle {
        return left.map(gain).any(|gain| gain == 0);
    }
    let taught = Habit::Taught(kind).choices(position, colours);
    let others = left.filter(|colour| !taught.contains(colour));
    let Some(rival) = others.max_by_key(|&colour| gain(colour)) else { return false };
    let is_tempting = |&colour: &Colour| gain(rival) + level.leeway() > gain(colour);
    let shows = |better: &[_]| Reason::new(position, rival, better).is_some_and(|r| r.kind == kind);
    // The cheap tests come first.
    taught.iter().all(is_tempting)
        && shows(&taught)
        && (level.lesson.is_none() || Habit::Taught(kind).must_win(position, colours, level.par))
        && perfect_colours(&board, &Solver::new().solve(&board), Solver::new()).is_some_and(
            |perfect| {
                taught.iter().all(|colour| perfect.contains(colour))
                    && !perfect.contains(&rival)
                    && shows(&perfect)
            },
        )
}
