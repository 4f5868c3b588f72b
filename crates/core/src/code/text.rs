//! How a code is spelt.

use std::{fmt, str::FromStr};

use super::{Source, drill::NESTED};
use crate::{Board, Code, CodeError, CodeErrorKind, Colour, Link, Shape, Size, quote};

/// Follows the colours in the code of a board that is flooded from the centre.
const CENTRE: &str = "-mid-";
/// Ends the code of a drill that mirrors an untouched board.
const NO_MOVES: &str = "0";

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (size, colours) = (self.shape.size(), self.shape.colours());
        let centre = if self.shape.is_centred() { CENTRE } else { "-" };
        let limit = || self.limit.map(|limit| format!("l{limit}-")).unwrap_or_default();
        write!(f, "{}-", self.mode().name())?;
        match &self.source {
            Source::Classic(seed) => write!(f, "{seed}"),
            Source::Bbc(time) => write!(f, "{time}"),
            Source::Daily(day) => write!(f, "{day}"),
            Source::Custom(seed) => write!(f, "{size}-c{colours}{centre}{}{seed}", limit()),
            Source::Pasted(board) => {
                let (row, column) = size.row_and_column(board.origin());
                write!(f, "{size}-r{row}c{column}-{}{}", limit(), Colour::spell(board.cells()))
            }
            Source::Drill { level, seed, opening } => {
                let dash = if opening.is_empty() { "" } else { "-" };
                let opening = Colour::spell(opening);
                write!(f, "{level}-{size}-c{colours}{centre}{}{seed}{dash}{opening}", limit())
            }
            Source::Mirrored(game) => {
                let moves = Colour::spell(game.moves());
                let moves = if moves.is_empty() { NO_MOVES } else { &moves };
                write!(f, "{}{}-{moves}", limit(), game.code())
            }
        }
    }
}

/// Reads a code without moves, in either case.
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        let lower = text.to_ascii_lowercase();
        let (mode, rest) = lower.split_once('-').unwrap_or((&lower, ""));
        let code = match mode {
            "classic" => number(rest).map(Code::classic),
            "bbc" => number(rest).and_then(Code::bbc),
            "daily" => rest.parse().map(Code::daily).map_err(cause),
            "custom" => custom(rest),
            "board" => pasted(rest),
            "drill" if rest.starts_with('l') => mirrored_drill(&rest[1..]),
            "drill" => drill(rest),
            _ => Err(CodeError::new(
                CodeErrorKind::NoCode,
                "a code starts with classic-, bbc-, daily-, custom-, drill- or board-",
            )),
        };
        code.map_err(|why| why.within(format!("{} is not a game code", quote(text))))
    }
}

fn custom(text: &str) -> Result<Code, CodeError> {
    let misspelt = || cause("a custom code is written as custom-20x12-c8-l30-7");
    let (text, with_origin) = origin(text);
    let (size, colours, limit, seed) = fields(&text)?.ok_or_else(misspelt)?;
    let colours = number(colours.strip_prefix('c').ok_or_else(misspelt)?)?;
    Code::custom(with_origin(Shape::new(size, colours)?), limit, number(seed)?)
}

fn drill(text: &str) -> Result<Code, CodeError> {
    let misspelt = || cause("a drill's code is written as drill-3-7x7-c4-l6-12345-3142");
    let (text, with_origin) = origin(text);
    let (level, size, colours, limit, seed, opening) =
        match text.splitn(6, '-').collect::<Vec<_>>()[..] {
            [level, size, colours, limit, seed] => (level, size, colours, limit, seed, ""),
            [level, size, colours, limit, seed, opening] if !opening.is_empty() => {
                (level, size, colours, limit, seed, opening)
            }
            _ => return Err(misspelt()),
        };
    let colours = number(colours.strip_prefix('c').ok_or_else(misspelt)?)?;
    let limit = number(limit.strip_prefix('l').ok_or_else(misspelt)?)?;
    let shape = with_origin(Shape::new(size.parse().map_err(cause)?, colours)?);
    Code::drill(number(level)?, shape, limit, number(seed)?, &shape.read_colours(opening)?)
}

fn mirrored_drill(text: &str) -> Result<Code, CodeError> {
    let misspelt = || cause("a mirrored drill's code is written as drill-l18-classic-7-6252");
    let (limit, rest) = text.split_once('-').ok_or_else(misspelt)?;
    let (game, moves) =
        rest.rsplit_once('-').filter(|(_, moves)| !moves.is_empty()).ok_or_else(misspelt)?;
    // Refused before it is read, so that no text can nest deeply enough to exhaust the stack.
    if game.starts_with("drill") {
        return Err(cause(NESTED));
    }
    let game: Code = game.parse().map_err(|_| misspelt())?;
    let moves = game.shape().read_colours(if moves == NO_MOVES { "" } else { moves })?;
    Code::mirrored_drill(Link::new(game, &moves)?, number(limit)?)
}

fn pasted(text: &str) -> Result<Code, CodeError> {
    let misspelt = || cause("a board code is written as board-3x2-r0c0-l5-122333");
    let (size, origin, limit, cells) = fields(text)?.ok_or_else(misspelt)?;
    let origin = origin.strip_prefix('r').and_then(|origin| origin.split_once('c'));
    let (row, column) = origin.ok_or_else(misspelt)?;
    let cells = Shape::new(size, Colour::PLAYABLE)?.read_colours(cells).map_err(cause)?;
    let board = Board::new(size, cells).map_err(cause)?;
    Code::pasted(board.with_origin(number(row)?, number(column)?).map_err(cause)?, limit)
}

/// The text without any mark of the centre, and what that mark does to a shape.
fn origin(text: &str) -> (String, fn(Shape) -> Shape) {
    match text.split_once(CENTRE) {
        Some((before, after)) => (format!("{before}-{after}"), Shape::centred),
        None => (text.into(), std::convert::identity),
    }
}

type Fields<'a> = (Size, &'a str, Option<usize>, &'a str);

/// Splits `SIZE-DETAIL[-lLIMIT]-LAST`, which custom and pasted codes share.
fn fields(text: &str) -> Result<Option<Fields<'_>>, CodeError> {
    let (size, detail, limit, last) = match text.splitn(5, '-').collect::<Vec<_>>()[..] {
        [size, detail, last] => (size, detail, None, last),
        [size, detail, limit, last] if limit.starts_with('l') => {
            (size, detail, Some(number(&limit[1..])?), last)
        }
        _ => return Ok(None),
    };
    Ok(Some((size.parse().map_err(cause)?, detail, limit, last)))
}

fn number<N: FromStr>(text: &str) -> Result<N, CodeError> {
    if text.is_empty() {
        Err(cause("its number is missing"))
    } else if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        Err(cause(format!("{} is not a whole number", quote(text))))
    } else {
        text.parse().map_err(|_| cause(format!("{} is too large", quote(text))))
    }
}

fn cause(why: impl ToString) -> CodeError {
    CodeError::misspelt(why)
}
