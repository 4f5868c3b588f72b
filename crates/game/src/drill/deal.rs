//! Finding drills: positions in a greedy game on a small board, where greed is a temptation.

use floodit_core::{Code, Colour, Position, Shape};
use floodit_solver::Solver;

use super::{
    Level,
    habit::{Habit, after},
};
use crate::{DealError, Dealer, Reason, ReasonKind, coach::perfect_colours};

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

/// Whether the first move turns on `kind`. Two kinds seldom decide a move far from the end, so in a
/// longer drill that may be any move of the shortest finish, `line`.
fn teaches(kind: ReasonKind, start: &Position, line: &[Colour], level: Level) -> bool {
    let is_rare = matches!(kind, ReasonKind::Clear | ReasonKind::Opens) && level.lesson.is_none();
    let mut position = start.clone();
    line.iter().take(if is_rare { line.len() } else { 1 }).any(|&colour| {
        let is_decided = turns_on(kind, &position, colour, level);
        position.play(colour);
        is_decided
    })
}

/// Whether going by `kind` is perfect here and gives `best`, while the coach would give `kind` as
/// the reason against the most tempting other colour. In a lesson, it must win the whole drill.
fn turns_on(kind: ReasonKind, position: &Position, best: Colour, level: Level) -> bool {
    let (board, colours) = (position.board(), level.shape().colours());
    let is_left = |colour: &Colour| *colour != position.colour() && board.cells().contains(colour);
    let gain = |colour| after(position, colour).flooded() - position.flooded();
    let left: Vec<_> = Colour::first(colours).filter(is_left).map(|it| (it, gain(it))).collect();
    if kind == ReasonKind::Idle {
        return left.iter().any(|&(_, gain)| gain == 0);
    }
    let others = left.into_iter().filter(|&(colour, _)| colour != best);
    let Some((rival, lure)) = others.max_by_key(|&(_, gain)| gain) else { return false };
    let shows = |better: &[_]| Reason::new(position, rival, better).is_some_and(|r| r.kind == kind);
    let perfect = || perfect_colours(&board, &Solver::new().solve(&board), Solver::new());
    // The cheap tests come first.
    lure + level.leeway() > gain(best)
        && Habit::Taught(kind).choices(position, colours) == [best]
        && shows(&[best])
        && (level.lesson.is_none() || Habit::Taught(kind).must_win(position, colours, level.par))
        && perfect().is_some_and(|perfect| !perfect.contains(&rival) && shows(&perfect))
}
