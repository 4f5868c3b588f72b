//! Telling a title from a board's top row.

use crate::{
    cells,
    chunks::{Line, block},
    reading::{Context, Finding, Proposal},
    text::{self, is_letter},
};

/// More lines of words than this before a board are prose, and not its title.
const MOST_TITLES: usize = 8;
/// How many lines under a title show what the board's labels are.
const SAMPLE: usize = 32;

pub(super) fn read<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let [line, next, ..] = lines else { return None };
    if !line.text.contains(is_letter) || context.titles == MOST_TITLES {
        return None;
    }
    // `board:`, `n = 5` or `origin: 1, 2`.
    let mut keys = context.keys;
    let is_setting = line.text.split_once(['=', ':']).is_some_and(|(name, value)| {
        let values = cells::words(value.trim().trim_matches(['(', ')']));
        let is_number = values.len() == 1 && value.len() < 4 && text::number(values[0]).is_some();
        name.chars().all(|c| is_letter(c) || " _".contains(c))
            && (keys.take(line.number, name, &values)
                || is_number
                || (value.is_empty() && !next.text.contains(['=', ':'])))
    });
    (is_setting || is_words(lines, context)).then_some(Ok(Finding::Title(keys)))
}

/// A title has words, mostly labels that the lines below lack, and either another width than
/// theirs or another look.
fn is_words(lines: &[Line], context: &Context) -> bool {
    let (line, row) = (&lines[0], lines[0].row());
    let is_late = context.previous.is_some() && lines[1].after_blank;
    // A line of one word could be a damaged board, or a whole one.
    if row.is_surely_a_board() || ((is_late || context.titles > 0) && !row.is_prose()) {
        return false;
    }
    // `Case 2` is the next title, and no sign that `Case` is a colour.
    let is_next_title =
        |next: &Line| row.is_prose() && text::wording(&next.text) == text::wording(&line.text);
    let below = block(&lines[1..]).iter().take(SAMPLE).take_while(|next| !is_next_title(next));
    let below: Vec<_> = below.map(Line::row).collect();
    let Some(last) = below.last() else { return false };
    let labels = cells::distinct(below.iter().flat_map(|row| row.cells.iter().copied()));
    let is_label = |cell: &str| labels.iter().any(|label| label.eq_ignore_ascii_case(cell));
    let shared = row.cells.iter().filter(|cell| is_label(cell)).count();

    let is_capitalised = row.run_together
        && row.width() > 3
        && line.text.starts_with(|c: char| c.is_ascii_uppercase())
        && line.text[1..].bytes().all(|byte| byte.is_ascii_lowercase())
        && !labels.iter().any(|label| label.starts_with(|c: char| c.is_ascii_uppercase()));
    let is_foreign = 2 * shared <= row.width()
        && row.cells.iter().any(|it| it.contains(is_letter) && !is_label(it));
    // In `board = 3 1 1 2 1`, a row would be lost with the name.
    let holds_row = last.width() > 2 && shared >= last.width();
    let has_word = row.run_together || text::has_word(&line.text);
    let is_unlike =
        below.iter().any(|it| (it.width(), it.run_together) != (row.width(), row.run_together));
    is_capitalised || (is_foreign && has_word && !holds_row && is_unlike)
}
