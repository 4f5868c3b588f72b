use std::{borrow::Cow, fmt, str::FromStr};

use percent_encoding::percent_decode_str;

use crate::{Code, CodeError, CodeErrorKind, Colour, Round, Status, quote};

/// A code and the moves made on it, written `classic-7:6252`. Every move is a legal one.
///
/// Two tags may follow: `+lost` if the game was given up, and the board's own colours, such as
/// `+ff0000-00ff00`.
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
    is_given_up: bool,
    fills: Option<Box<[[u8; 3]]>>,
}

const GIVEN_UP: &str = "lost";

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
        Ok(Link { moves: round.moves().to_vec(), ..code.into() })
    }

    /// The same game, given up after its moves. One that is won stays won.
    #[must_use]
    pub fn given_up(self) -> Link {
        Link { is_given_up: self.round().status() != Status::Won, ..self }
    }

    /// The same game, with the red, green and blue of each of its colours. Any more than it has
    /// colours are left out, and too few are as none.
    #[must_use]
    pub fn with_fills(self, fills: &[[u8; 3]]) -> Link {
        Link { fills: fills.get(..self.code.shape().colours()).map(Box::from), ..self }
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

    /// Whether the game was given up after the moves.
    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Whether the game has ended, by the rules or by being given up.
    pub fn is_over(&self) -> bool {
        !self.moves.is_empty() && (self.is_given_up || self.round().status() != Status::Playing)
    }

    /// The board's own colours, if it has any: the red, green and blue of each, in order.
    pub fn fills(&self) -> Option<&[[u8; 3]]> {
        self.fills.as_deref()
    }

    /// The round after the moves.
    pub fn round(&self) -> Round {
        let mut round = self.code.round();
        round.extend(self.moves.iter().copied());
        round
    }

    fn tagged(self, tag: &str) -> Result<Link, CodeError> {
        if tag.eq_ignore_ascii_case(GIVEN_UP) {
            return Ok(self.given_up());
        }
        let colours = self.code.shape().colours();
        match tag.split('-').map(fill).collect::<Option<Vec<_>>>() {
            Some(fills) if fills.len() == colours => Ok(self.with_fills(&fills)),
            _ => Err(CodeError::misspelt(format!(
                "{} is neither +lost nor {colours} colours written as +ff0000-00ff00",
                quote(&format!("+{tag}"))
            ))),
        }
    }
}

fn fill(digits: &str) -> Option<[u8; 3]> {
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)?;
    let [_, red, green, blue] = number.to_be_bytes();
    Some([red, green, blue])
}

/// What follows any `#`, unescaped: some chat programs escape the colon.
fn fragment(address: &str) -> Cow<'_, str> {
    let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
    percent_decode_str(fragment).decode_utf8_lossy()
}

impl From<Code> for Link {
    fn from(code: Code) -> Link {
        Link { code, moves: Vec::new(), is_given_up: false, fills: None }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.code)?;
        if !self.moves.is_empty() {
            write!(f, ":{}", Colour::spell(&self.moves))?;
        }
        if self.is_given_up {
            write!(f, "+{GIVEN_UP}")?;
        }
        for (index, [red, green, blue]) in self.fills.iter().flatten().enumerate() {
            write!(f, "{}{red:02x}{green:02x}{blue:02x}", if index == 0 { '+' } else { '-' })?;
        }
        Ok(())
    }
}

/// Reads a code with or without moves and tags, alone or as the fragment of an address.
impl FromStr for Link {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Link, CodeError> {
        let link = fragment(text.trim());
        if link.contains("://") {
            let why = format!("{} has no game code after a #", quote(text));
            return Err(CodeError::new(CodeErrorKind::NoCode, why));
        }
        // A plus straight after a dash is the sign of a number, which the code will refuse.
        let tags = link.find('+').filter(|&at| !link[..at].ends_with('-')).unwrap_or(link.len());
        let (game, tags) = link.split_at(tags);
        let (code, moves) = game.split_once(':').unwrap_or((game, ""));
        let code: Code = code.parse()?;
        let picks = code.shape().read_colours(moves);
        let played = picks
            .and_then(|picks| Link::new(code, &picks))
            .map_err(|why| why.within(format!("the moves in {} cannot be played", quote(game))))?;
        let tagged = tags.split('+').skip(1).try_fold(played, Link::tagged);
        tagged.map_err(|why| why.within(format!("{} is not a game code", quote(&link))))
    }
}
