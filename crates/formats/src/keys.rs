//! What the names beside a board say of it: `width = 9`, or `"origin": {"row": 2, "col": 2}`.

use super::{Diagnostic, Puzzle, Result, text};
use floodit_core::{Size, quote};

/// The ends of the names that boards are given.
const BOARDS: &str = "board grid cell row field puzzle matrix data tile";
/// Parts of the names of what stands beside boards, but is none.
const OTHERS: &str = "move solution solved target goal final palette index columns path mask \
    visited flooded portal wall history end";
/// Parts of the names that would change the answer in another game.
const RULES: &str = "origin start target goal wrap torus diagonal neighbo connect hex wall block \
    obstacle portal order player";

/// Whether one of the words of `parts` is in `key`.
pub(crate) fn has_part(key: &str, parts: &str) -> bool {
    parts.split(' ').any(|part| key.contains(part))
}

/// A key without its case or its punctuation.
fn plain(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

pub(crate) fn names_board(key: &str) -> bool {
    let key = text::wording(&plain(key));
    BOARDS.split(' ').any(|name| key.trim_end_matches('s').ends_with(name))
}

/// Whether nothing under `key` is a board.
pub(crate) fn names_other(key: &str) -> bool {
    has_part(&plain(key), OTHERS)
}

/// Whether `key` is for a rule that the board's author may count on.
pub(crate) fn is_rule(key: &str) -> bool {
    has_part(&plain(key), RULES)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Keys {
    pub(crate) width: Option<usize>,
    height: Option<usize>,
    /// The sides, in an order that nobody gave.
    sides: Option<[usize; 2]>,
    origin: [usize; 2],
    is_centred: bool,
    /// The line of the last key that was taken.
    line: usize,
}

impl Keys {
    /// Takes in what `key` says with its `values`, if it is one that is understood.
    pub(crate) fn take(&mut self, line: usize, key: &str, values: &[&str]) -> bool {
        let key = plain(key);
        let strip = |key, starts: &[&str]| starts.iter().find_map(|&it| str::strip_prefix(key, it));
        let key = strip(&key, &["board", "grid", "num", "meta", "settings"]).unwrap_or(&key);
        let place = strip(key, &["origin", "start"]);
        let number = |value: &&str| text::number(value).filter(|&n| n <= Size::LONGEST_SIDE);
        let numbers: Vec<_> = values.iter().map_while(number).take(3).collect();
        match (key, place, if numbers.len() == values.len() { &numbers[..] } else { &[] }) {
            ("width" | "w" | "cols" | "columns", _, &[n]) => self.width = Some(n),
            ("height" | "h" | "rows", _, &[n]) => self.height = Some(n),
            ("shape", _, &[h, w]) => (self.height, self.width) = (Some(h), Some(w)),
            ("size" | "dimensions" | "dims", _, &[a, b]) => self.sides = Some([a, b]),
            ("size", _, []) if let Ok(size) = values.concat().parse::<Size>() => {
                self.sides = Some([size.width(), size.height()]);
            }
            ("size" | "side", _, &[side]) => self.sides = Some([side, side]),
            (_, Some("" | "cell" | "pos"), &[row, column]) => self.origin = [row, column],
            (_, Some("row" | "r" | "y"), &[row]) => self.origin[0] = row,
            (_, Some("col" | "column" | "c" | "x"), &[column]) => self.origin[1] = column,
            (_, Some(""), _) if matches!(values, ["centre" | "center"]) => self.is_centred = true,
            _ => return false,
        }
        self.line = line;
        true
    }

    /// Checks `puzzle` against any stated size, and gives it any stated origin.
    pub(crate) fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle> {
        let size = puzzle.board.size();
        let (width, height) = (size.width(), size.height());
        // One number may also be a count of the cells.
        let are_sides = |[a, b]: [usize; 2]| {
            [[width, height], [height, width]].contains(&[a, b]) || (a == b && a == size.cells())
        };
        if !(self.width.is_none_or(|it| it == width)
            && self.height.is_none_or(|it| it == height)
            && self.sides.is_none_or(are_sides))
        {
            let why = format!("the size that is stated here is not that of the cells, {size}");
            return Err(Diagnostic::at(self.line, why));
        }
        let [row, column] = if self.is_centred { [height / 2, width / 2] } else { self.origin };
        if [row, column] == [0, 0] {
            return Ok(puzzle);
        }
        let board = puzzle.board.with_origin(row, column);
        puzzle.board = board.map_err(|why| Diagnostic::at(self.line, why))?;
        let note = format!("the origin is read as row {row}, column {column}, counted from 0");
        puzzle.notes.push(Diagnostic::guess(self.line, size, note, "--origin gives another"));
        Ok(puzzle)
    }
}

/// The note that what `key` holds has no part in the board.
pub(crate) fn unused(line: usize, key: &str) -> Diagnostic {
    Diagnostic { text: format!("{} is not used", quote(key)), ..Diagnostic::skipped(line, key, "") }
}
