//! A SOURCE argument: a game code or link, a Tatham game ID, a file, or `-` for standard input.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    iter,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use floodit_core::{
    Board, Size,
    format::{Format, Puzzle, Reader, Remark},
};

use super::tell;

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
    fn parse(text: &str) -> Result<Origin, &'static str> {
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

    fn place(self, board: Board) -> Result<Board> {
        let (row, column) = match self {
            Origin::Centre => (board.size().height() / 2, board.size().width() / 2),
            Origin::At(row, column) => (row, column),
        };
        Ok(board.with_origin(row, column)?)
    }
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
        let source = self.clone();
        let puzzles: Puzzles = match self.named().ok_or_else(|| self.open()) {
            Ok(puzzle) => Box::new(iter::once(puzzle)),
            Err(Err(error)) => Box::new(iter::once(Err(error))),
            Err(Ok(input)) => {
                let reader = Reader::new(input).format(reading.format).size(reading.size);
                Box::new(reader.map(move |puzzle| {
                    let puzzle = puzzle.map_err(|remark| source.fault(&remark))?;
                    for remark in &puzzle.notes {
                        note(format!("note: {}", source.fault(remark)));
                    }
                    Ok(puzzle)
                }))
            }
        };
        let Some(origin) = reading.origin else { return puzzles };
        let source = self.clone();
        Box::new(puzzles.zip(1..).map(move |(puzzle, number): (_, u64)| {
            let mut puzzle = puzzle?;
            puzzle.board =
                origin.place(puzzle.board).with_context(|| format!("{source}: board {number}"))?;
            Ok(puzzle)
        }))
    }

    /// The board, for a command that takes only one.
    pub(super) fn first(&self, reading: Reading) -> Result<Puzzle> {
        let mut puzzles = self.puzzles(reading, tell);
        let first = puzzles.next().with_context(|| format!("{self}: there is no board"))??;
        if puzzles.next().transpose()?.is_some() {
            tell(format_args!("note: {self} holds several boards; this is the first"));
        }
        Ok(first)
    }

    /// `remark` as compilers put it: `boards.txt:7: row has 13 cells`.
    pub(super) fn fault(&self, remark: &Remark) -> anyhow::Error {
        let line = remark.line.map(|line| format!(":{line}")).unwrap_or_default();
        let advice =
            remark.advice.as_ref().map(|advice| format!(" ({advice})")).unwrap_or_default();
        anyhow!("{self}{line}: {}{advice}", remark.text)
    }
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
