//! Boards with heads over their columns or beside their rows, as pandas, R and spreadsheets write.

use super::grid;
use crate::{
    Diagnostic,
    cells::{self, Row},
    chunks::Line,
    edges::{self, Edge},
    reading::{Context, Proposal, Reading, Style, propose},
    text,
};
use floodit_core::Size;

pub(super) fn read<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let reading = without_heads(grid::extent(lines, context), context.size)?;
    propose(Ok(grid::with_gaps(reading, lines, context)))
}

/// The cells of `lines` inside their heads, if they have any. With a size that is `wanted`, heads
/// are whatever counts along an edge and is too much for that size.
pub(super) fn without_heads(lines: &[Line], wanted: Option<Size>) -> Option<Reading<'_>> {
    let [first, second, third, ..] = lines else { return beside(lines, wanted) };
    let (top, under) = (first.row(), &lines[1..]);
    // Markdown needs heads, so a board's top row is often put there.
    let is_underlined = second.after_rule && !third.after_rule;
    let are_heads = |heads: &[&str], body: &Reading| {
        let (weight, counts) = (edges::weigh(heads, &slices(body), false), edges::counts(heads));
        weight == Edge::Heads
            || (counts && wanted.is_some())
            || (is_underlined
                && (weight > Edge::Cells || (counts && body.rows.len() == heads.len())))
    };

    let is_over =
        |body: &Reading| top.origin.is_none() && (!top.run_together || body.rows[0].run_together);

    // Heads both ways, with a corner that is empty or no colour.
    let both = margins(under, wanted).and_then(|(side, body)| {
        let extra = top.width().checked_sub(body.size.width()).filter(|&extra| extra <= 2)?;
        let (corner, heads) = top.cells.split_at(extra);
        let is_side =
            edges::counts(&side) || edges::weigh(&side, &slices(&body), true) == Edge::Heads;
        let is_top = edges::counts(heads) || are_heads(heads, &body);
        let is_cornered = corner.first().is_none_or(|corner| {
            let is_colour = body.rows.iter().any(|row| row.cells.contains(corner));
            let is_first_head = edges::counts(&top.cells);
            let is_square = body.size.width() == body.size.height();
            if is_first_head {
                return is_square && (!is_colour || heads.len() > 4) && heads.len() > 3;
            }
            (!is_colour && text::number(corner).is_none() && (heads.len() > 2 || corner.len() > 1))
                || (heads.len() > 3 && edges::counts(heads) && edges::counts(&side))
        });
        (is_side && is_top && is_cornered && is_over(&body)).then(|| noted(body, lines, heads))
    });
    both.or_else(|| beside(lines, wanted)).or_else(|| {
        let are_distinct =
            (1..top.width().min(64)).all(|at| !top.cells[..at].contains(&top.cells[at]));
        let body = (are_distinct && top.width() == second.width)
            .then(|| Reading::of_lines(under).ok())??;
        let is_numeral = top.run_together && first.text.starts_with(text::is_digit);
        let fits = wanted.is_none_or(|size| size == body.size) && body.size.width() == top.width();
        (fits && is_over(&body) && !is_numeral && are_heads(&top.cells, &body))
            .then(|| noted(body, lines, &top.cells))
    })
}

/// The cells of `lines`, if there are heads beside them and none above.
fn beside(lines: &[Line], wanted: Option<Size>) -> Option<Reading<'_>> {
    let (side, body) = margins(lines, wanted)?;
    // `1 31121` and `1 | 3 1 1 2 1` show where the board starts.
    let (_, rest) = lines[0].text.split_once(side[0])?;
    let cells = rest.trim_start_matches(text::is_separator);
    let is_barred = rest[..rest.len() - cells.len()].contains(|c| c != ' ' && !cells.contains(c));
    let is_set_apart = lines.len() > 2 && (is_barred || body.rows[0].run_together);
    let is_heads = edges::weigh(&side, &slices(&body), true) == Edge::Heads
        || (edges::counts(&side) && (is_set_apart || wanted.is_some()));
    is_heads.then(|| noted(body, lines, &side))
}

/// The first word of each line, if they all differ, and the rest. `Row 1` is one word.
fn margins(lines: &[Line], wanted: Option<Size>) -> Option<(Vec<&str>, Reading<'_>)> {
    let (mut side, mut rests) = (Vec::new(), Vec::new());
    for Line { number, text, .. } in lines {
        let is_row = text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("row "));
        let skip = if is_row { 4 } else { 0 };
        let (head, rest) = text.split_at(skip + text[skip..].find(text::is_separator)?);
        let head = head.trim_matches(text::QUOTES);
        if side.contains(&head) || cells::mark(head).is_some() {
            return None;
        }
        side.push(head);
        rests.push((*number, rest.trim_start_matches(text::is_separator)));
    }
    // A cell has come away with such a head as `row1=3`, or `row 3` where it does not count.
    let is_joined = |head: &&str| {
        head.trim_end_matches(':').contains(|c| c == ' ' || text::is_sign(c) && c != '_')
    };
    if side.iter().all(is_joined) && !edges::counts(&side) {
        return None;
    }
    let body = Reading::of_rows(cells::rows(&rests)).ok()?;
    // A second column of words is not cells run together.
    let is_words = body.rows[0].run_together && (body.size.width() < 3 || !edges::counts(&side));
    (lines.len() > 1 && !is_words && wanted.is_none_or(|size| size == body.size))
        .then_some((side, body))
}

fn slices<'a>(reading: &'a Reading) -> Vec<&'a [&'a str]> {
    reading.rows.iter().map(|Row { cells, .. }| &cells[..]).collect()
}

fn noted<'a>(body: Reading<'a>, lines: &'a [Line], heads: &[&str]) -> Reading<'a> {
    let note = Diagnostic::skipped(lines[0].number, &heads.join(" "), "a table's heads");
    let notes = vec![note.advise("--format grid reads every cell")];
    Reading { lines, notes, style: Style::Grid, ..body }
}
