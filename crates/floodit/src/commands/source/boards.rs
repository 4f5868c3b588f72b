//! The boards of a source, be it a code, a text or a screenshot.

use std::{
    io::{BufRead, BufReader, Read},
    iter,
};

use anyhow::{Context, Result, bail, ensure};
use floodit_formats::{Puzzle, Reader, decode};
use floodit_game::Rgb;

use super::{Origin, Reading, Source};
use crate::commands::{count, picture, print_to_stderr};

pub(crate) type Puzzles = Box<dyn Iterator<Item = Result<Puzzle>> + Send>;

/// What a picture gives besides its board.
pub(crate) struct Screenshot {
    /// Each colour, by its index.
    pub(crate) fills: Vec<Rgb>,
    /// Whether nothing in the reading is doubtful.
    pub(crate) is_sure: bool,
}

impl Source {
    /// The boards, one at a time. `note` is told how anything doubtful was read.
    pub(crate) fn puzzles(
        &self,
        reading: Reading,
        note: impl Fn(String) + Send + 'static,
    ) -> Puzzles {
        self.read(reading, note).map_or_else(|error| one(Err(error)), |(puzzles, _)| puzzles)
    }

    /// The board, for a command that takes only one.
    pub(crate) fn first(&self, reading: Reading) -> Result<Puzzle> {
        Ok(self.first_with_screenshot(reading)?.0)
    }

    /// The board with this number, counted from 1.
    pub(crate) fn nth(&self, reading: Reading, number: usize) -> Result<Puzzle> {
        self.pick(self.puzzles(reading, print_to_stderr), number)
    }

    /// The one of `boards` with this number, if there is no error before it.
    pub(crate) fn pick<T>(
        &self,
        boards: impl Iterator<Item = Result<T>>,
        number: usize,
    ) -> Result<T> {
        let mut held = 0;
        for board in boards {
            let board = board?;
            held += 1;
            if held == number {
                return Ok(board);
            }
        }
        bail!("there is no board {number}: {self} has {}", count(held, "board"))
    }

    /// As [`Source::first`], with what else its picture gives, if it was in one.
    pub(crate) fn first_with_screenshot(
        &self,
        reading: Reading,
    ) -> Result<(Puzzle, Option<Screenshot>)> {
        let (mut puzzles, screenshot) = self.read(reading, print_to_stderr)?;
        let first = puzzles.next().with_context(|| format!("{self}: there is no board"))??;
        if puzzles.next().transpose()?.is_some() {
            print_to_stderr(format_args!("note: {self} holds several boards; this is the first"));
        }
        Ok((first, screenshot))
    }

    fn read(
        &self,
        reading: Reading,
        note: impl Fn(String) + Send + 'static,
    ) -> Result<(Puzzles, Option<Screenshot>)> {
        let Reading { origin, format, size, colours, keep_case } = reading;
        let (puzzles, screenshot) = if let Some(puzzle) = self.named() {
            (one(puzzle), None)
        } else {
            let mut input = BufReader::new(self.open()?);
            // A fault here comes again to the reader of text, which reports it.
            if input.fill_buf().is_ok_and(picture::is_picture) {
                let read = picture::read(input, size, colours).with_context(|| self.to_string())?;
                read.notes.iter().for_each(|text| note(format!("note: {self}: {text}")));
                (
                    one(Ok(read.puzzle)),
                    Some(Screenshot { fills: read.fills, is_sure: read.is_sure }),
                )
            } else {
                let is_silent = if self.is_stdin() { is_stdin_silent } else { || false };
                let reader = Reader::new(decode(input)).format(format).size(size);
                let reader = reader.keeping_case(keep_case).pausing_when(is_silent);
                (self.noted(reader, note), None)
            }
        };
        ensure!(
            colours.is_none() || screenshot.is_some(),
            "--colours is for the custom mode and for pictures, and {self} is neither"
        );
        Ok((self.placed(puzzles, origin), screenshot))
    }

    fn noted(
        &self,
        mut reader: Reader<impl Read + Send + 'static>,
        note: impl Fn(String) + Send + 'static,
    ) -> Puzzles {
        let source = self.clone();
        Box::new(iter::from_fn(move || {
            let next = reader.next();
            let notes = match &next {
                Some(Ok(puzzle)) => &puzzle.notes,
                _ => &reader.notes(),
            };
            for remark in notes {
                note(format!("note: {}", source.fault(remark)));
            }
            Some(next?.map_err(|remark| source.fault(&remark)))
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
}

/// Whether a moment passes with nothing to read, as when a program waits for our answer.
#[cfg(unix)]
fn is_stdin_silent() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    const MOMENT: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
    poll(&mut [PollFd::new(&std::io::stdin(), PollFlags::IN)], Some(&MOMENT)) == Ok(0)
}

#[cfg(not(unix))]
fn is_stdin_silent() -> bool {
    false
}

fn one(puzzle: Result<Puzzle>) -> Puzzles {
    Box::new(iter::once(puzzle))
}
