//! A whole board on one line: its rows with something between them, or just its cells.

use super::{
    Diagnostic, Puzzle, Result, canvas,
    cells::{PERHAPS_ROWS, Row, TOO_MANY},
    text,
};
use floodit_core::{Size, quote};

/// What can stand between rows, the firmest first.
const BREAKS: [&str; 7] = ["\\n", "/", ";", "|", ",", "\t", " "];
/// Those that never stand between cells.
const FIRM: &[&str] = BREAKS.split_at(2).0;

/// The rows of `text`, if it is several of one width. Among other lines, where it may well be
/// a row itself, it must be a square with slashes.
pub(crate) fn rows(text: &str, is_alone: bool) -> Option<Vec<Row<'_>>> {
    let breaks = if is_alone { &BREAKS[..] } else { FIRM };
    breaks.iter().filter(|&mark| text.contains(mark)).find_map(|mark| {
        let parts = text.trim_matches(text::QUOTES).split(mark);
        let parts = parts.map(|part| text::trim(part.trim_end_matches("\\r")));
        let parts = parts.filter(|part| !part.is_empty()).take(Size::LONGEST_SIDE + 1);
        let rows: Vec<_> = parts.map(|part| Row::new(part.trim_matches(text::QUOTES))).collect();
        let (width, height) = (rows.first()?.width(), rows.len());
        let is_square = width == height && width > 2;
        // Words of two characters are more likely labels, such as `07` and `10`.
        let is_firm = !rows[0].run_together || FIRM.contains(mark);
        let is_likely = is_square || (is_alone && (is_firm || (width > 2 && repeats(&rows))));
        let is_even = rows.iter().all(|row| row.width() == width && !row.is_prose());
        (width > 1 && height > 1 && is_even && is_likely && !is_words(&rows)).then_some(rows)
    })
}

/// Whether the rows have few colours for their cells, as a board has.
fn repeats(rows: &[Row]) -> bool {
    let mut seen = Vec::new();
    let cells = rows.iter().flat_map(|row| row.cells.iter().take(Size::LONGEST_SIDE));
    for cell in cells.take(PERHAPS_ROWS) {
        if !seen.contains(&cell) {
            seen.push(cell);
        }
    }
    3 * seen.len() <= 2 * (rows.len() * rows[0].width()).min(PERHAPS_ROWS)
}

/// Whether the rows are more likely words that happen to be of one length.
fn is_words(rows: &[Row]) -> bool {
    let is_letters = |row: &Row| row.cells.iter().all(|cell| cell.chars().all(text::is_letter));
    rows.iter().all(|row| row.run_together && is_letters(row)) && !repeats(rows)
}

/// Reads the rows that were found on one line.
pub(crate) fn of_rows(line: usize, rows: Vec<Row>) -> Result<Puzzle> {
    canvas::of_rows(rows.into_iter().map(|row| (line, row)))
}

/// Reads a square board.
pub(crate) fn square(line: usize, row: &Row) -> Result<Puzzle> {
    let cells = row.width();
    if cells >= TOO_MANY {
        return Err(Diagnostic::at(line, "this board is past the limit of 256 cells a side"));
    }
    let Some(side) = row.side() else {
        let is_long = cells > Size::LONGEST_SIDE;
        let limit = if is_long { ", and is past the limit of 256 for a row" } else { "" };
        let error =
            Diagnostic::at(line, format!("line has {cells} cells, which is not a square{limit}"));
        return Err(error.advise("--size WxH reads a board of another shape"));
    };
    canvas::of_cells(line, row, side)
}

/// Reads cells whose shape nobody gave. They may well be a damaged board, or prose.
pub(crate) fn guess(line: usize, row: &Row) -> Result<Puzzle> {
    let cells = row.width();
    let advice = "--size WxH reads it as another shape";
    if row.is_prose() {
        let text = quote(&row.cells[..cells.min(40)].join(" "));
        Err(Diagnostic {
            line: Some(line),
            text: format!("{text} is not a board"),
            ..Diagnostic::no_board()
        })
    } else if row.run_together && row.side().is_some() {
        square(line, row)
    } else if cells > Size::LONGEST_SIDE || (cells > 4 && row.side().is_some()) {
        let puzzle = square(line, row)?;
        let note = format!("{cells} cells are read row by row as a {} board", puzzle.board.size());
        Ok(puzzle.guessed(line, note, advice))
    } else if row.run_together && cells > PERHAPS_ROWS {
        let error = Diagnostic::at(line, format!("line has {cells} cells, which is not a square"));
        Err(error.advise("--format grid reads it as one row, and --size WxH as another shape"))
    } else {
        let note = format!("a lone row is read as a {cells}x1 board");
        Ok(canvas::of_cells(line, row, cells)?.guessed(line, note, advice))
    }
}
