//! Telling a title from a board's top row.

use std::io::Read;

use super::{
    Diagnostic, DiagnosticKind,
    cells::Row,
    line::Line,
    lines::Lines,
    text::{self, is_letter, key},
    tokens::opens_array,
};
use floodit_core::{Colour, Size, quote};

/// What a block's opening line seems to be.
pub(crate) enum Opening {
    Title(Diagnostic),
    /// A row that looks like a title, but is as wide as the board.
    OddRow(Diagnostic),
    Row,
}

/// A title has words, mostly labels that the lines below lack, and either another width than
/// theirs or a square of numbers under it. Only an input's first may have a blank line under it.
pub(crate) fn judge<R: Read>(
    lines: &mut Lines<R>,
    line: &Line,
    row: &Row,
    opens_input: bool,
) -> Opening {
    if row.is_surely_a_board() || !line.text.contains(is_letter) {
        return Opening::Row;
    }
    let is_lead_in = line.text.ends_with(['=', ':']);
    let leads_to = |next: &Line| is_setting(&line.text) || (is_lead_in && opens_array(&next.text));
    let next = if opens_input || is_lead_in { lines.awaited(1) } else { lines.upcoming(1) };
    if next.is_some_and(|next| leads_to(&next)) {
        return Opening::Title(Diagnostic::skipped(line.number, &line.text, "a title"));
    }
    let start = if opens_input || is_lead_in { lines.past_blank(1) } else { 1 };
    let mut keys: Vec<_> =
        row.cells.iter().take(Size::LONGEST_SIDE).map(|cell| key(cell)).collect();
    let words = keys.len();
    let (mut same_width, mut over_numbers) = (true, true);
    let mut below = lines.block(start, Size::LONGEST_SIDE);
    // `Case 2` is the next title, and no sign that `Case` is a colour.
    let wording = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let is_next_title = |next: &Line| row.is_prose() && wording(&next.text) == wording(&line.text);
    below.truncate(below.iter().take_while(|next| !is_next_title(next)).count());
    for line in &below {
        let cells = Row::new(&line.text).cells;
        same_width &= cells.len() == row.width();
        for cell in cells.iter().take(Size::LONGEST_SIDE) {
            let cell = key(cell);
            over_numbers &= text::number(&cell).is_some();
            keys.retain(|key| *key != cell);
        }
        if 2 * keys.len() < words
            && !(is_lead_in && keys.iter().any(|key| key.ends_with(['=', ':'])))
        {
            return Opening::Row;
        }
    }

    let has_word = row.run_together
        || is_lead_in
        || row.cells.iter().any(|c| text::characters(c).nth(1).is_some());
    let is_foreign = keys.iter().any(|key| key.contains(is_letter));
    // Letters that go on from the digits, as ours and other games' do, are cells.
    let is_word = line.text.chars().any(|c| is_letter(c) && Colour::from_symbol(c).is_none())
        && line.text.matches(is_letter).count() > 2;
    let is_damaged_row = line.text.contains(text::DELIMITERS)
        && row.cells.iter().any(|cell| text::number(cell).is_some());
    let is_over_square = over_numbers && below.len() == row.width() && is_word && !is_damaged_row;
    if below.is_empty() || !is_foreign {
        Opening::Row
    } else if has_word && (!same_width || is_over_square || (start > 1 && over_numbers)) {
        Opening::Title(Diagnostic::skipped(line.number, &line.text, "a title"))
    } else if same_width && (over_numbers || (keys.len() == words && row.is_prose())) {
        let text = quote(&line.text);
        let note =
            line.remark(format!("{text} is read as a row; if it is a title, start it with #"));
        Opening::OddRow(note.of(DiagnosticKind::OddCells { text }))
    } else {
        Opening::Row
    }
}

/// Whether `text` gives a name a number: `n = 14` or `colours: 6`.
pub(crate) fn is_setting(text: &str) -> bool {
    text.split_once(['=', ':']).is_some_and(|(name, value)| {
        name.starts_with(is_letter)
            && name.chars().all(|c| is_letter(c) || " _".contains(c))
            && text::number(value.trim()).is_some_and(|number| number <= Size::LONGEST_SIDE)
    })
}
