use std::{borrow::Cow, fmt, str::FromStr};

use percent_encoding::percent_decode_str;

use crate::{Code, CodeError, CodeErrorKind, Colour, Round, Status, quote};

/// A code and the moves made on it, written `classic-7:6252`. Every move is a legal one.
///
/// ```
/// use floodit_core::Link;
///
/// let link: Link = "https://example.org/floodit/#bbc-1:14".parse()?;
/// assert_eq!((link.code().to_string().as_str(), link.moves().len()), ("bbc-1", 2));
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    code: Code,
    moves: Vec<Colour>,
}

impl Link {
    /// Plays `picks` on `code`. A pick of the flood's own colour is free, so it is left out;
    /// a colour that the game lacks, or a pick after the end, is an error.
    pub fn new(code: Code, picks: &[Colour]) -> Result<Link, CodeError> {
        if picks.is_empty() {
            return Ok(code.into());
        }
        let refuse = |why| Err(CodeError::new(CodeErrorKind::Moves, why));
        let (mut round, colours) = (code.round(), code.shape().colours());
        for (done, &colour) in picks.iter().enumerate() {
            if colour.index() >= colours {
                let number = colour.index() + 1;
                return refuse(format!("there is no colour {number}, only {colours}"));
            }
            if round.status() != Status::Playing {
                let (status, all) = (round.status().name(), picks.len());
                return refuse(format!("the game is {status} after {done} of {all} moves"));
            }
            round.play(colour);
        }
        Ok(Link { code, moves: round.moves().to_vec() })
    }

    /// Whether `text` is meant as a code or a link, be it well spelt or not.
    pub fn resembles(text: &str) -> bool {
        let text = text.trim().to_ascii_lowercase();
        let starts = ["classic-", "bbc-", "daily-", "custom-", "drill-", "board-"];
        let code = fragment(&text);
        !text.contains(char::is_whitespace)
            && (text.contains("://") || starts.iter().any(|start| code.starts_with(start)))
    }

    /// The board and its limit.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// The moves made.
    pub fn moves(&self) -> &[Colour] {
        &self.moves
    }

    /// The round after the moves.
    pub fn round(&self) -> Round {
        let mut round = self.code.round();
        round.extend(self.moves.iter().copied());
        round
    }
}

/// What follows any `#`, unescaped: some chat programs escape the colon.
fn fragment(address: &str) -> Cow<'_, str> {
    let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
    percent_decode_str(fragment).decode_utf8_lossy()
}

impl From<Code> for Link {
    fn from(code: Code) -> Link {
        Link { code, moves: Vec::new() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.moves[..] {
            [] => write!(f, "{}", self.code),
            _ => write!(f, "{}:{}", self.code, Colour::spell(&self.moves)),
        }
    }
}

/// Reads a code with or without moves, alone or as the fragment of an address.
impl FromStr for Link {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Link, CodeError> {
        let link = fragment(text.trim());
        if link.contains("://") {
            let why = format!("{} has no game code after a #", quote(text));
            return Err(CodeError::new(CodeErrorKind::NoCode, why));
        }
        let (code, moves) = link.split_once(':').unwrap_or((&link, ""));
        let code: Code = code.parse()?;
        let picks = code.shape().read_colours(moves);
        picks
            .and_then(|picks| Link::new(code, &picks))
            .map_err(|why| why.within(&format!("the moves in {} cannot be played", quote(&link))))
    }
}
