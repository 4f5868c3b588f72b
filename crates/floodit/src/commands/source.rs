//! A SOURCE argument: a game code or link, a Tatham game ID, a file, a screenshot, or `-` for standard input.

use std::{
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    iter,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use floodit_core::Size;
use floodit_formats::{Diagnostic, Format, Puzzle, Reader, decode};
use floodit_game::Rgb;

use super::{picture, tell};

pub(super) type Puzzles = Box<dyn Iterator<Item = Result<Puzzle>> + Send>;

/// How to read boards, where what is detected will not do.
#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct Reading {
    /// Where the flood starts: top-left, centre, or ROW,COLUMN from 0 [default: the format's]
    #[arg(long, value_name = "PLACE", value_parser = Origin::parse)]
    pub(super) origin: Option<Origin>,
    /// The format of the boards [default: detected]
    #[arg(long, value_name = "F", value_parser = one_of(Format::ALL))]
    pub(super) format: Option<Format>,
    /// The size of the boards, or one number for a square [default: detected]
    #[arg(long, value_name = "WxH")]
    pub(super) size: Option<Size>,
    /// How many colours the board in a picture has [default: detected]
    #[arg(long, alias = "colors", value_name = "K")]
    pub(super) colours: Option<usize>,
}

/// Parses the name of one of `formats`.
pub(super) fn one_of(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().map(|format| format.name()))
        .try_map(|name| formats.iter().copied().find(|f| f.name() == name).ok_or("no such format"))
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Centre,
    At(usize, usize),
}

impl Origin {
    pub(super) fn parse(text: &str) -> Result<Origin, &'static str> {
        let at = |(row, column): (&str, &str)| {
            Some(Origin::At(row.trim().parse().ok()?, column.trim().parse().ok()?))
        };
        match text.to_ascii_lowercase().as_str() {
            "top-left" => Ok(Origin::At(0, 0)),
            "centre" | "center" => Ok(Origin::Centre),
            text => {
                text.split_once(',').and_then(at).ok_or("write top-left, centre, or ROW,COLUMN")
            }
        }
    }

    /// The row and column on a board of this size.
    pub(super) fn on(self, size: Size) -> (usize, usize) {
        match self {
            Origin::Centre => (size.height() / 2, size.width() / 2),
            Origin::At(row, column) => (row, column),
        }
    }
}

/// What a picture gives besides its board.
pub(super) struct Look {
    /// Each colour, by its index.
    pub(super) fills: Vec<Rgb>,
    /// Whether nothing in the reading is doubtful.
    pub(super) is_sure: bool,
}

/// Where boards or moves come from.
#[derive(Clone)]
pub(super) struct Source(PathBuf);

impl<T: Into<std::ffi::OsString>> From<T> for Source {
    fn from(argument: T) -> Source {
        Source(argument.into().into())
    }
}

impl Source {
    pub(super) fn is_stdin(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    pub(super) fn text(&self) -> &str {
        self.0.to_str().unwrap_or_default()
    }

    /// Whether reading it a second time gives the same boards, as a pipe would not.
    pub(super) fn can_be_reread(&self) -> bool {
        !self.is_stdin() && (self.0.is_file() || self.named().is_some())
    }

    /// Whether it names neither a game nor anything to read.
    pub(super) fn is_missing(&self) -> bool {
        !self.is_stdin() && self.named().is_none() && !self.0.exists()
    }

    /// The board, if the argument spells one rather than naming a file.
    pub(super) fn named(&self) -> Option<Result<Puzzle>> {
        let text = self.text();
        let is_file =
            || self.0.exists() || (text.contains(['.', '/']) && !text.contains([':', '#']));
        let named = Puzzle::named(text).filter(|named| named.is_ok() || !is_file())?;
        Some(named.map_err(Into::into))
    }

    pub(super) fn open(&self) -> Result<Box<dyn Read + Send>> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin()));
        }
        if self.0.is_dir() {
            bail!("{self} is a folder: name the files in it");
        }
        match File::open(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("{self}: no such file"),
            file => Ok(Box::new(file.with_context(|| format!("cannot open {self}"))?)),
        }
    }

    /// The boards, one at a time. `note` hears how anything doubtful was read.
    pub(super) fn puzzles(
        &self,
        reading: Reading,
        note: impl Fn(String) + Send + 'static,
    ) -> Puzzles {
        self.read(reading, note).map_or_else(|error| one(Err(error)), |(puzzles, _)| puzzles)
    }

    /// The board, for a command that takes only one.
    pub(super) fn first(&self, reading: Reading) -> Result<Puzzle> {
        Ok(self.first_with_look(reading)?.0)
    }

    /// As [`Source::first`], with its look if it was in a picture.
    pub(super) fn first_with_look(&self, reading: Reading) -> Result<(Puzzle, Option<Look>)> {
        let (mut puzzles, look) = self.read(reading, tell)?;
        let first = puzzles.next().with_context(|| format!("{self}: there is no board"))??;
        if puzzles.next().transpose()?.is_some() {
            tell(format_args!("note: {self} holds several boards; this is the first"));
        }
        Ok((first, look))
    }

    fn read(
        &self,
        reading: Reading,
        note: impl Fn(String) + Send + 'static,
    ) -> Result<(Puzzles, Option<Look>)> {
        let Reading { origin, format, size, colours } = reading;
        let (puzzles, look) = if let Some(puzzle) = self.named() {
            (one(puzzle), None)
        } else {
            let mut input = BufReader::new(self.open()?);
            // A fault here comes again to the reader of text, which reports it.
            if input.fill_buf().is_ok_and(picture::is_picture) {
                let read = picture::read(input, size, colours).with_context(|| self.to_string())?;
                read.notes.iter().for_each(|text| note(format!("note: {self}: {text}")));
                (one(Ok(read.puzzle)), Some(Look { fills: read.fills, is_sure: read.is_sure }))
            } else {
                let is_silent = if self.is_stdin() { is_stdin_silent } else { || false };
                let reader =
                    Reader::new(decode(input)).format(format).size(size).pausing_when(is_silent);
                (self.noted(reader, note), None)
            }
        };
        ensure!(
            colours.is_none() || look.is_some(),
            "--colours is for the custom mode and for pictures, and {self} is neither"
        );
        Ok((self.placed(puzzles, origin), look))
    }

    fn noted(
        &self,
        reader: Reader<impl Read + Send + 'static>,
        note: impl Fn(String) + Send + 'static,
    ) -> Puzzles {
        let source = self.clone();
        Box::new(reader.map(move |puzzle| {
            let puzzle = puzzle.map_err(|remark| source.fault(&remark))?;
            for remark in &puzzle.notes {
                note(format!("note: {}", source.fault(remark)));
            }
            Ok(puzzle)
        }))
    }

    fn placed(&self, puzzles: Puzzles, origin: Option<Origin>) -> Puzzles {
        let Some(origin) = origin else { return puzzles };
        let source = self.clone();
        Box::new(puzzles.zip(1..).map(move |(puzzle, number): (_, u64)| {
            let mut puzzle = puzzle?;
            let (row, column) = origin.on(puzzle.board.size());
            let board = puzzle.board.with_origin(row, column);
            puzzle.board = board.with_context(|| format!("{source}: board {number}"))?;
            Ok(puzzle)
        }))
    }

    /// `remark` as compilers put it: `boards.txt:7: row has 13 cells`.
    pub(super) fn fault(&self, remark: &Diagnostic) -> anyhow::Error {
        let line = remark.line.map(|line| format!(":{line}")).unwrap_or_default();
        let advice =
            remark.advice.as_ref().map(|advice| format!(" ({advice})")).unwrap_or_default();
        anyhow!("{self}{line}: {}{advice}", remark.text)
    }
}

/// Whether a moment passes with nothing to read, as when a program waits for our answer.
#[cfg(unix)]
fn is_stdin_silent() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    const MOMENT: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
    poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], Some(&MOMENT)) == Ok(0)
}

#[cfg(not(unix))]
fn is_stdin_silent() -> bool {
    false
}

fn one(puzzle: Result<Puzzle>) -> Puzzles {
    Box::new(iter::once(puzzle))
}

/// The name for messages, with nothing in it that a terminal obeys.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_stdin() {
            return f.write_str("<stdin>");
        }
        f.write_str(&self.0.to_string_lossy().replace(char::is_control, "\u{fffd}"))
    }
}
