//! The ways that solvers print solutions.
//!
//! A count can look just like a move, so the text alone does not show how a file is laid out.
//! Each layout is tried on the first few boards, and the one that does best reads them all.

use anyhow::{Context, Result, anyhow};
use floodit_core::{Colour, Round};
use floodit_formats::{Labels, Puzzle};
use serde::Deserialize;
use serde_json::Value;

use super::lines::Lines;
use crate::commands::print_to_stderr;

/// How many boards the layouts are tried on.
pub(super) const TRIED: usize = 8;

/// What a solution does to its board.
pub(super) struct Replay {
    /// Where it starts.
    pub(super) line: usize,
    /// The moves that it makes, which leave out any free picks.
    pub(super) moves: Vec<Colour>,
    /// How many cells it leaves outside the flood.
    pub(super) left: usize,
    pub(super) is_missing: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// A line for each board, as `solve` prints them.
    Lines,
    /// For each board a count, and then its moves: on the same line, the next, or a line each.
    Counted,
    /// A line for each move of the only board.
    Column,
}

/// A solution, and the lines that it stands on.
#[derive(Default)]
pub(super) struct Written {
    pub(super) moves: Vec<Colour>,
    pub(super) start: usize,
    pub(super) end: usize,
    /// The count before it, if that is wrong.
    pub(super) miscount: Option<usize>,
}

impl Written {
    pub(super) fn replay(&self, puzzle: &Puzzle) -> Replay {
        let mut round = Round::new(puzzle.position().board(), None);
        round.extend(self.moves.iter().copied());
        let left = puzzle.board.cells().len() - round.position().flooded();
        Replay { line: 0, moves: round.moves().to_vec(), left, is_missing: self.start == self.end }
    }
}

impl Layout {
    pub(super) fn likeliest(lines: &mut Lines, sample: &[&Puzzle]) -> Layout {
        let [plain, counted, column] =
            [Layout::Lines, Layout::Counted, Layout::Column].map(|it| it.merit(lines, sample));
        let best = plain.max(column);
        // Moves that also happen to count the rest, and to need no first one, are a rare accident.
        let is_tied = counted == best && counted.finished > 0;
        if is_tied {
            print_to_stderr(format_args!(
                "note: {}: the first number is read as a count of the moves",
                lines.place(0)
            ));
        }
        if is_tied || counted > best {
            Layout::Counted
        } else if column > plain {
            Layout::Column
        } else {
            Layout::Lines
        }
    }

    fn merit(self, lines: &mut Lines, sample: &[&Puzzle]) -> Merit {
        let (mut merit, mut at) = (Merit::default(), 0);
        if self == Layout::Column && sample.len() > 1 {
            return merit;
        }
        for puzzle in sample {
            let Ok(written) = self.read(lines, at, &puzzle.labels) else { return merit };
            let replay = written.replay(puzzle);
            merit.finished += usize::from(replay.left == 0);
            merit.sound += usize::from(!replay.is_missing && written.miscount.is_none());
            at = written.end;
        }
        let ends = lines.past_blanks(at).and_then(|at| lines.peek(at)).is_ok_and(|at| at.is_none());
        Merit { ends: ends && sample.len() < TRIED, ..merit }
    }

    /// The solution that starts `at` lines on.
    pub(super) fn read(self, lines: &mut Lines, at: usize, labels: &Labels) -> Result<Written> {
        let start = if self == Layout::Lines { at } else { lines.past_blanks(at)? };
        let mut written = Written { start, end: start, ..Written::default() };
        let Some(first) = lines.peek(start)? else { return Ok(written) };
        let (wanted, text) = match self {
            Layout::Lines | Layout::Column => (None, &first[..]),
            Layout::Counted => {
                let missing = || anyhow!("{}: this line has no count of moves", lines.place(start));
                counted(&first).map(|(count, rest)| (Some(count), rest)).ok_or_else(missing)?
            }
        };
        written.moves = moves(text, labels).with_context(|| lines.place(start))?;
        written.end += 1;

        let is_open = written.moves.len() == usize::from(self == Layout::Column);
        while self != Layout::Lines && is_open && Some(written.moves.len()) != wanted {
            let at = lines.past_blanks(written.end)?;
            let Some(line) = lines.peek(at)? else { break };
            let more = moves(&line, labels).with_context(|| lines.place(at))?;
            let is_whole = more.len() > 1;
            if is_whole && !written.moves.is_empty() {
                break;
            }
            written.moves.extend(more);
            written.end = at + 1;
            if is_whole {
                break;
            }
        }
        written.miscount = wanted.filter(|&wanted| wanted != written.moves.len());
        Ok(written)
    }
}

/// How well a layout fits, with what matters most first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How many boards its solutions finish.
    finished: usize,
    /// How many have a solution, of the length that was promised.
    sound: usize,
    /// Whether the lines end with the boards.
    ends: bool,
}

/// The count that a line opens with, and the rest: `7 1 3 …`, `7 moves: …` or `Moves: 7`.
fn counted(line: &str) -> Option<(usize, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ":,;\u{feff}".contains(c);
    let line = uncaptioned(line).unwrap_or(line).trim_start_matches(is_gap);
    let (number, rest) = line.split_once(is_gap).unwrap_or((line, ""));
    let rest = rest.trim_start_matches(is_gap);
    let (word, after) = rest.split_once(is_gap).unwrap_or((rest, ""));
    let is_unit = ["move", "moves", "step", "steps"].iter().any(|it| word.eq_ignore_ascii_case(it));
    Some((number.parse().ok()?, if is_unit { after } else { rest }))
}

/// What follows words such as `Solution:` or `Case #3:`.
fn uncaptioned(line: &str) -> Option<&str> {
    let (caption, rest) = line.split_once(':')?;
    caption.trim_start().starts_with(char::is_alphabetic).then_some(rest)
}

/// The moves of a line: as `solve` prints them with or without `--json`, or as a list is printed.
fn moves(line: &str, labels: &Labels) -> Result<Vec<Colour>> {
    #[derive(Deserialize)]
    struct Answer {
        moves: Vec<Value>,
    }
    if let Some(start) = line.find('{') {
        let answer = serde_json::from_str::<Answer>(&line[start..]).ok();
        let moves = answer.context("this is not a line of solve --json")?.moves;
        let label = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        return Ok(labels.read(&moves.iter().map(label).collect::<Vec<_>>().join(" "))?);
    }
    // Any of these marks can be a label, so they are dropped only from a line that fails with them.
    let bare = || {
        uncaptioned(line)
            .unwrap_or(line)
            .replace("->", " ")
            .replace(['[', ']', '(', ')', '"', '\''], " ")
    };
    Ok(labels.read(line).or_else(|_| labels.read(&bare()))?)
}
