//! The ways that solvers print solutions.
//!
//! A count can look just like a move, so the text alone does not show how a file is laid out.
//! Each layout is tried on the first few boards, and the one that does best reads them all.

use anyhow::{Context, Result};
use floodit_core::{Colour, Round};
use floodit_formats::{Labels, Puzzle};
use serde::Deserialize;
use serde_json::Value;

use super::lines::Lines;
use crate::commands::{count, print_to_stderr};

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
    /// What is amiss with the count before it.
    pub(super) miscount: Option<String>,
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

impl Layout {
    pub(super) fn likeliest(lines: &mut Lines, sample: &[&Puzzle]) -> Layout {
        let [plain, counted, column] =
            [Layout::Lines, Layout::Counted, Layout::Column].map(|it| it.merit(lines, sample));
        let best = plain.max(column);
        // Moves that also happen to count the rest, and to need no first one, are a rare accident.
        let is_tied = counted == best && counted.finished > 0;
        if is_tied {
            let place = lines.place(0);
            print_to_stderr(format_args!(
                "note: {place}: the first number is read as a count of the moves"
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
            let Ok((replay, end)) = self.replay(lines, at, puzzle) else { return merit };
            merit.finished += usize::from(replay.left == 0);
            merit.sound += usize::from(!replay.is_missing && replay.miscount.is_none());
            at = end;
        }
        let ends = lines.past_blanks(at).and_then(|at| lines.peek(at)).is_ok_and(|at| at.is_none());
        Merit { ends: ends && sample.len() < TRIED, ..merit }
    }

    /// Replays the solution that starts `at` lines on, and says where it ends.
    pub(super) fn replay(
        self,
        lines: &mut Lines,
        at: usize,
        puzzle: &Puzzle,
    ) -> Result<(Replay, usize)> {
        let start = if self == Layout::Lines { at } else { lines.past_blanks(at)? };
        let first = lines.peek(start)?;
        let (wanted, text) = match first.as_deref() {
            Some(line) if self == Layout::Counted => counted(line).with_context(|| {
                format!("{}: this line has no count of moves", lines.place(start))
            })?,
            line => (None, line.unwrap_or("")),
        };
        let mut all = moves(text, &puzzle.labels).with_context(|| lines.place(start))?;
        let mut end = start + usize::from(first.is_some());

        // The moves can follow their count on one line, or come a line each.
        let mut is_open = self != Layout::Lines && all.len() == usize::from(self == Layout::Column);
        while is_open && Some(all.len()) != wanted {
            let at = lines.past_blanks(end)?;
            let Some(line) = lines.peek(at)? else { break };
            let more = moves(&line, &puzzle.labels).with_context(|| lines.place(at))?;
            is_open = more.len() <= 1;
            if is_open || all.is_empty() {
                all.extend(more);
                end = at + 1;
            }
        }
        let miscount = wanted.filter(|&wanted| wanted != all.len()).map(|wanted| {
            format!("the count says {}, but the solution has {}", count(wanted, "move"), all.len())
        });
        let mut round = Round::new(puzzle.position().board(), None);
        round.extend(all);
        let left = puzzle.board.cells().len() - round.position().flooded();
        let (line, moves) = (lines.number(start), round.moves().to_vec());
        Ok((Replay { line, moves, left, is_missing: first.is_none(), miscount }, end))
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

/// The count that a line opens with, and the rest: `7 1 3 …` or `7 moves: …`.
fn counted(line: &str) -> Option<(Option<usize>, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ":,;".contains(c);
    let (number, rest) = line.trim().split_once(is_gap).unwrap_or((line.trim(), ""));
    let after_unit = ["moves", "move"].iter().find_map(|unit| rest.trim_start().strip_prefix(unit));
    Some((Some(number.parse().ok()?), after_unit.unwrap_or(rest).trim_start_matches(is_gap)))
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
    let bare = || line.replace(['[', ']', '(', ')', '"', '\''], " ");
    Ok(labels.read(line).or_else(|_| labels.read(&bare()))?)
}
