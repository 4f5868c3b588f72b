//! A whole board on one line: its rows with something between them, or just its cells.

use crate::{
    Diagnostic, DiagnosticKind, Result,
    cells::{self, PERHAPS_ROWS, Row, TOO_MANY},
    chunks::{Line, block},
    reading::{Context, Proposal, Reading, Style, taking},
    text,
};
use floodit_core::{Size, quote};

/// What can stand between rows, the firmest first.
const BREAKS: [&str; 8] = ["\\n", "/", ";", "|", ",", "\t", "  ", " "];
/// How many of those never stand between cells.
const FIRM: usize = 2;

/// A line that is a board whatever stands under it.
pub(super) fn among_lines<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let first = &lines[0];
    if let Some(rows) = rows(first.number, &first.text, false) {
        return taking(&lines[..1], Reading::of_rows(rows));
    }
    let row = (!first.text.contains(' ')).then(|| first.row())?;
    let is_run = context.follows(Style::Line) && !first.after_blank && row.run_together;
    ((is_run || row.is_surely_a_board()) && context.size.is_none())
        .then(|| taking(&lines[..1], square(row)))?
}

/// A line by itself that has all of a board's rows.
pub(super) fn parted<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let [first] = block(lines) else { return None };
    // Among the rows of a board with a blank line after each, `1,2;3,4` is one more.
    let is_row = context.size.is_some_and(|size| size.width() == first.width);
    let rows = rows(first.number, &first.text, true).filter(|_| !is_row)?;
    taking(&lines[..1], Reading::of_rows(rows))
}

/// The rows of `text`, if it is several of one width. Among other lines, where it may well be
/// a row itself, it must be a square with slashes.
pub(crate) fn rows(line: usize, text: &str, is_alone: bool) -> Option<Vec<Row<'_>>> {
    let breaks = if is_alone { &BREAKS } else { &BREAKS[..FIRM] };
    breaks.iter().enumerate().filter(|(_, mark)| text.contains(**mark)).find_map(|(rank, mark)| {
        let parts = text.trim_matches(text::QUOTES).split(mark);
        let parts = parts.map(|part| text::trim(part.trim_end_matches("\\r")));
        let rows = cells::rows(parts.filter(|part| !part.is_empty()).map(|part| (line, part)));
        let (width, height) = (rows.first()?.width(), rows.len());
        let kinds = cells::distinct(rows.iter().flat_map(|row| &row.cells)).len();
        let repeats = 3 * kinds <= 2 * width * height;
        // Words of two characters are more likely labels, such as `07` and `10`.
        let is_firm = !rows[0].run_together || rank < FIRM;
        let is_square = width == height && width > 2;
        let is_likely = is_square || (is_alone && (is_firm || (width > 2 && repeats)));
        let is_even = rows.iter().all(|row| row.width() == width && !row.is_prose());
        let is_words = rows[0].run_together && !text.contains(text::is_digit) && !repeats;
        (width > 1 && height > 1 && is_even && is_likely && !is_words).then_some(rows)
    })
}

/// Reads a square board.
pub(crate) fn square(row: Row) -> Result<Reading> {
    let (line, cells) = (row.line, row.width());
    let Some(size) = row.side().and_then(|side| Size::new(side, side).ok()) else {
        let why = match cells {
            TOO_MANY.. => "this board is past the limit of 256 cells a side".into(),
            _ => format!("line has {cells} cells, which is not a square"),
        };
        return Err(Diagnostic::at(line, why).advise("--size WxH reads a board of another shape"));
    };
    Ok(Reading { style: Style::Line, ..Reading::new(vec![row], size) })
}

/// Reads cells whose shape nobody gave. They may well be a damaged board, or prose.
pub(crate) fn guess(row: Row) -> Result<Reading> {
    let (line, cells, is_square) = (row.line, row.width(), row.side().is_some());
    let advice = "--size WxH reads it as another shape";
    if row.is_prose() {
        let why = format!("{} is not a board", quote(&row.cells.join(" ")));
        Err(Diagnostic::at(line, why).of(DiagnosticKind::NoBoard))
    } else if row.run_together && (is_square || cells > PERHAPS_ROWS) {
        square(row)
    } else if cells > Size::LONGEST_SIDE || (cells > 4 && is_square) {
        let reading = Reading { style: Style::Other, ..square(row)? };
        let note = format!("{cells} cells are read row by row as a {} board", reading.size);
        Ok(reading.guessed(line, note, advice))
    } else {
        let note = format!("a lone row is read as a {cells}x1 board");
        Ok(Reading::of_rows(vec![row])?.guessed(line, note, advice))
    }
}
