//! Fresh boards.

mod gentle;
mod recipe;

use floodit_coach::{Habit, Level, WORK, solver};
use floodit_core::{BoardError, Code, CodeError, Day, Shape};
use floodit_solver::Solver;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

pub use recipe::{Limit, Recipe};

/// A kind of game to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Deal {
    /// 14×14, six colours, 25 moves.
    Classic,
    /// A Classic game with the coach's help at every move.
    Practice,
    /// 15×15, six colours, 25 moves.
    Bbc,
    /// The day's board.
    Daily,
    /// Any shape and limit.
    Custom(Recipe),
    /// A drill at the player's level. A [`Dealer`] alone takes that to be the first.
    Drill,
    /// A drill that this habit wins.
    Habit(Habit),
    /// The small board that shows this habit.
    Method(Habit),
}

/// Why no board could be dealt. Only the first can cross from a worker: the rest are found before
/// one is asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum DealError {
    /// No board that was tried could be won within the limit.
    #[error(
        "found no board to win within {limit}: the shortest solution seen takes {shortest} moves"
    )]
    TooFewMoves {
        /// The limit asked for.
        limit: usize,
        /// The shortest solution of any board tried.
        shortest: usize,
    },
    /// No code can hold the limit or the level.
    #[error(transparent)]
    #[serde(skip)]
    Code(#[from] CodeError),
    /// The origin is off the board.
    #[error(transparent)]
    #[serde(skip)]
    Origin(#[from] BoardError),
}

/// Deals boards that are not yet finished and can be won. The same seed gives the same deals.
///
/// ```
/// use floodit_game::{Deal, Dealer};
///
/// let code = Dealer::new(7).deal(Deal::Bbc, "2026-12-25".parse()?)?;
/// assert_eq!(code.limit(), Some(25));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer(ChaCha8Rng);

impl Dealer {
    /// A dealer whose whole run follows from `seed`.
    pub fn new(seed: u64) -> Dealer {
        Dealer(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The next deal. Only the Daily depends on `today`, and only Custom can fail.
    pub fn deal(&mut self, deal: Deal, today: Day) -> Result<Code, DealError> {
        match deal {
            Deal::Classic | Deal::Practice => Ok(self.classic()),
            Deal::Bbc => Ok(self.standard(|seed| Code::bbc(seed).ok())),
            Deal::Daily => Ok(Code::daily(today)),
            Deal::Custom(recipe) => self.custom(recipe, None, solver()),
            Deal::Drill => self.drill(1),
            Deal::Habit(habit) => Ok(Level::teaching(habit).deal(self.draw())),
            Deal::Method(habit) => match habit.example() {
                Some(example) => Ok(example),
                None => self.deal(Deal::Habit(habit), today),
            },
        }
    }

    /// The next drill of this level.
    pub fn drill(&mut self, level: usize) -> Result<Code, DealError> {
        // A code knows which levels there are.
        Code::drill(level, Shape::CLASSIC, 1, 0, &[])?;
        Ok(Level::nearest(level).deal(self.draw()))
    }

    /// The next Custom deal, flooded from any cell. Its code spells out the board.
    pub fn deal_from(
        &mut self,
        recipe: Recipe,
        row: usize,
        column: usize,
    ) -> Result<Code, DealError> {
        self.custom(recipe, Some((row, column)), solver())
    }

    pub(crate) fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Seeds stay within the BBC's range, which also keeps codes short enough to read aloud.
    fn seed(&mut self) -> u64 {
        self.draw() & u64::from(Code::LAST_BBC)
    }

    pub(crate) fn classic(&mut self) -> Code {
        self.standard(|seed| Some(Code::classic(seed)))
    }

    fn standard(&mut self, code_of: impl Fn(u64) -> Option<Code>) -> Code {
        loop {
            let Some(code) = code_of(self.seed()) else { continue };
            let found = solver().within(&code.board(), Code::STANDARD_LIMIT, &[]);
            if (1..=Code::STANDARD_LIMIT).contains(&found.moves.len()) {
                return code;
            }
        }
    }

    /// `solver` has the budget that the coach has for par, so the coach finds this solution too.
    pub(crate) fn custom(
        &mut self,
        recipe: Recipe,
        origin: Option<(usize, usize)>,
        solver: Solver,
    ) -> Result<Code, DealError> {
        let code_of = |limit, seed| -> Result<Code, DealError> {
            let code = Code::custom(recipe.shape, limit, seed)?;
            let Some((row, column)) = origin else { return Ok(code) };
            Ok(Code::pasted(code.board().with_origin(row, column)?, limit)?)
        };
        let (mut work, mut shortest) = (0, usize::MAX);
        if let Limit::Moves(limit) = recipe.limit {
            Code::custom(recipe.shape, Some(limit), 0)?;
        }
        loop {
            let seed = self.seed();
            let open = code_of(None, seed)?;
            if open.round().position().is_finished() {
                continue;
            }
            let solve = || solver.solve(&open.board());
            let limit = match recipe.limit {
                Limit::None => return Ok(open),
                Limit::Gentle => solve().moves.len().max(gentle::limit(recipe.shape, seed)),
                Limit::Easy => solve().moves.len() + 5,
                Limit::Medium => solve().moves.len() + 2,
                Limit::Hard => solve().moves.len(),
                Limit::Moves(limit) => {
                    let found = solve();
                    shortest = shortest.min(found.moves.len());
                    // A floor on each board's work bounds the number of boards tried.
                    work += found.work.max(WORK / 5000);
                    if shortest <= limit {
                        limit
                    } else if work < 3 * WORK {
                        continue;
                    } else {
                        return Err(DealError::TooFewMoves { limit, shortest });
                    }
                }
            };
            return code_of(Some(limit), seed);
        }
    }
}
