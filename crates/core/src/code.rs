mod drill;
mod error;
mod shape;
mod text;

pub use error::{CodeError, CodeErrorKind};
pub use shape::Shape;

use crate::{
    Board, Colour, Day, Link, Position, Round,
    deal::{self, Deck},
};

/// A board and its limit, the same for ever and on every platform.
///
/// ```
/// use floodit_core::{Code, Mode};
///
/// let code: Code = "custom-20x12-c8-l30-7".parse()?;
/// assert_eq!((code.mode(), code.limit()), (Mode::Custom, Some(30)));
/// assert_eq!(code.board().cells().len(), 240);
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    source: Source,
    shape: Shape,
    limit: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Source {
    Classic(u64),
    Bbc(u32),
    Daily(Day),
    Custom(u64),
    Pasted(Board),
    Drill { level: usize, seed: u64, opening: Box<[Colour]> },
    Mirrored(Box<Link>),
}

/// The kind of game that a [`Code`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    /// 14×14, six colours, 25 moves.
    Classic,
    /// 15×15, six colours, 25 moves, dealt as the BBC Micro did.
    Bbc,
    /// As Classic, with one board for each date.
    Daily,
    /// Any [`Shape`] and limit.
    Custom,
    /// A board from elsewhere, whose code spells out its cells.
    Pasted,
    /// A short position, to be finished in par.
    Drill,
}

impl Mode {
    /// Every mode, in order.
    pub const ALL: &[Mode] =
        &[Mode::Classic, Mode::Bbc, Mode::Daily, Mode::Custom, Mode::Pasted, Mode::Drill];

    /// The word that the mode's codes start with.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Classic => "classic",
            Mode::Bbc => "bbc",
            Mode::Daily => "daily",
            Mode::Custom => "custom",
            Mode::Pasted => "board",
            Mode::Drill => "drill",
        }
    }
}

impl Code {
    /// The limit of Classic, BBC Micro and the Daily.
    pub const STANDARD_LIMIT: usize = 25;
    /// The highest limit that a code can hold.
    pub const HIGHEST_LIMIT: usize = 99_999;
    /// The highest reading of the BBC Micro's clock.
    pub const LAST_BBC: u32 = i32::MAX as u32;

    fn standard(source: Source, shape: Shape) -> Code {
        Code { source, shape, limit: Some(Code::STANDARD_LIMIT) }
    }

    fn limited(source: Source, shape: Shape, limit: Option<usize>) -> Result<Code, CodeError> {
        match limit {
            Some(limit) if !(1..=Code::HIGHEST_LIMIT).contains(&limit) => Err(CodeError::new(
                CodeErrorKind::Limit,
                format!("a limit is 1 to {} moves, not {limit}", Code::HIGHEST_LIMIT),
            )),
            _ => Ok(Code { source, shape, limit }),
        }
    }

    /// `classic-N`.
    pub fn classic(seed: u64) -> Code {
        Code::standard(Source::Classic(seed), Shape::CLASSIC)
    }

    /// `bbc-N`, where `time` is from 1 to [`Code::LAST_BBC`].
    pub fn bbc(time: u64) -> Result<Code, CodeError> {
        match u32::try_from(time) {
            Ok(time @ 1..=Code::LAST_BBC) => Ok(Code::standard(Source::Bbc(time), Shape::BBC)),
            _ => Err(CodeError::misspelt(format!(
                "a BBC board is 1 to {}, not {time}",
                Code::LAST_BBC
            ))),
        }
    }

    /// The Daily of `day`.
    pub fn daily(day: Day) -> Code {
        Code::standard(Source::Daily(day), Shape::CLASSIC)
    }

    /// A dealt board of any shape. The board does not depend on the limit.
    pub fn custom(shape: Shape, limit: Option<usize>, seed: u64) -> Result<Code, CodeError> {
        Code::limited(Source::Custom(seed), shape, limit)
    }

    /// A code that spells out `board`, if a game can be played on it.
    pub fn pasted(board: Board, limit: Option<usize>) -> Result<Code, CodeError> {
        let shape = Shape::new(board.size(), board.colours().max(*Shape::COLOURS.start()))?;
        Code::limited(Source::Pasted(board), shape, limit)
    }

    /// The kind of game.
    pub fn mode(&self) -> Mode {
        match self.source {
            Source::Classic(_) => Mode::Classic,
            Source::Bbc(_) => Mode::Bbc,
            Source::Daily(_) => Mode::Daily,
            Source::Custom(_) => Mode::Custom,
            Source::Pasted(_) => Mode::Pasted,
            Source::Drill { .. } | Source::Mirrored(_) => Mode::Drill,
        }
    }

    /// The board's size and the number of colours to pick from.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The most moves allowed.
    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    /// The date of a Daily.
    pub fn day(&self) -> Option<Day> {
        match self.source {
            Source::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// The board before any move.
    pub fn board(&self) -> Board {
        match self.source {
            Source::Classic(seed) => deal::random(Deck::Classic, seed, self.shape),
            Source::Bbc(time) => deal::bbc(time),
            Source::Daily(day) => deal::random(Deck::Daily, day.number(), self.shape),
            Source::Custom(seed) => deal::random(Deck::Custom, seed, self.shape),
            Source::Pasted(ref board) => board.clone(),
            Source::Drill { seed, ref opening, .. } => {
                let mut position = Position::new(deal::random(Deck::Custom, seed, self.shape));
                for &colour in opening {
                    position.play(colour);
                }
                position.board()
            }
            Source::Mirrored(ref game) => drill::mirror(game.round().position().board()),
        }
    }

    /// The round before any move.
    pub fn round(&self) -> Round {
        Round::new(self.board(), self.limit)
    }
}
