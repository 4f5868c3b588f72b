//! Telling a title from a board's top row.

use std::io::Read;

use super::{
    Remark,
    cells::{self, Row},
    grid,
    labels::key,
    lines::{Line, Lines},
    palette,
};
use crate::{Size, quote};

/// What a block's opening line seems to be.
pub(super) enum Opening {
    Title(Remark),
    /// A row that looks like a title, but is as wide as the board.
    OddRow(Remark),
    Row,
}

/// A title has words, another width than the lines below, and mostly labels that they lack.
/// Only the title of a whole input may have a blank line under it.
pub(super) fn judge<R: Read>(
    lines: &mut Lines<R>,
    line: &Line,
    row: &Row,
    opens_input: bool,
) -> Opening {
    if grid::is_surely_a_board(row) || !line.text.contains(is_letter) {
        return Opening::Row;
    }
    let start = if opens_input { lines.past_blank(1) } else { 1 };
    let mut keys: Vec<_> =
        row.cells.iter().take(Size::LONGEST_SIDE).map(|cell| key(cell)).collect();
    let words = keys.len();
    let (mut same_width, mut over_numbers) = (true, true);
    let below = lines.block(start, Size::LONGEST_SIDE);
    for line in &below {
        let cells = Row::new(&line.text).cells;
        same_width &= cells.len() == row.width();
        for cell in cells.iter().take(Size::LONGEST_SIDE) {
            let cell = key(cell);
            over_numbers &= cells::number(&cell).is_some();
            keys.retain(|key| *key != cell);
        }
        if 2 * keys.len() < words {
            return Opening::Row;
        }
    }

    let text = quote(&line.text);
    let has_word =
        row.run_together || row.cells.iter().any(|c| cells::characters(c).nth(1).is_some());
    let is_foreign = keys.iter().any(|key| key.contains(is_letter));
    if below.is_empty() || !is_foreign {
        Opening::Row
    } else if has_word && (!same_width || (start > 1 && over_numbers)) {
        Opening::Title(Remark::skipped(line.number, &line.text, "a title"))
    } else if same_width && (over_numbers || (keys.len() == words && is_prose(row))) {
        let note = format!("{text} is read as a row; if it is a title, start it with #");
        Opening::OddRow(line.remark(note))
    } else {
        Opening::Row
    }
}

/// Whether `row` is words that are neither repeated nor colours.
pub(super) fn is_prose(row: &Row) -> bool {
    let cells = &row.cells[..row.width().min(Size::LONGEST_SIDE)];
    let is_word = |cell: &&str| cell.chars().filter(|&c| is_letter(c)).nth(1).is_some();
    let repeats = (1..cells.len()).filter(|&at| cells[..at].contains(&cells[at])).count();
    cells.iter().any(is_word)
        && 4 * repeats < cells.len()
        && !cells.iter().all(|cell| palette::is_colour_word(cell))
}

/// Near enough to `char::is_alphabetic`, whose tables are large in WebAssembly.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}
