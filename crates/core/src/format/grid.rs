//! The formats with no header: `line` and `grid`.

use std::io::Read;

use super::{
    Puzzle, Remark, Result,
    canvas::Canvas,
    cells::{Row, TOO_MANY},
    count,
    lines::{Line, Lines},
};
use crate::Size;

/// Lines of a square length are rows of a grid up to this length…
const SURELY_ROWS: usize = 16;
/// …and a board each beyond this one.
const PERHAPS_ROWS: usize = 64;

/// The side of the square that has this many cells.
fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

/// Whether `row` is a whole board, whatever follows it.
pub(super) fn is_surely_a_board(row: &Row) -> bool {
    let width = row.width();
    row.run_together
        && width > PERHAPS_ROWS
        && (side(width).is_some() || width > Size::LONGEST_SIDE)
}

/// Whether the block that opens with `row` is a board a line, and a note if that was a guess.
pub(super) fn is_lines<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    row: &Row,
) -> (bool, Option<Remark>) {
    let width = row.width();
    let Some(side) = side(width).filter(|_| row.run_together && width <= PERHAPS_ROWS) else {
        return (is_surely_a_board(row), None);
    };
    let height = lines.block(0, width + 1).len();
    let cells = count(width, "cell");
    if height == 1 {
        (true, None)
    } else if width <= SURELY_ROWS || height == width {
        let note = first.remark(format!("lines of {cells} are read as the rows of one board"));
        (false, Some(note.advise(format!("--format line reads each as a {side}x{side} board"))))
    } else {
        let note = first.remark(format!("lines of {cells} are read as a {side}x{side} board each"));
        (true, Some(note.advise("--format grid reads them as the rows of one board")))
    }
}

/// Reads a square board from one line.
pub(super) fn line(line: &Line, row: &Row) -> Result<Puzzle> {
    let cells = row.width();
    if cells >= TOO_MANY {
        return Err(line.remark("this board is past the limit of 256 cells a side"));
    }
    let Some(side) = side(cells) else {
        let limit = if cells > Size::LONGEST_SIDE {
            ", and is past the limit of 256 for a row"
        } else {
            ""
        };
        let error = line.remark(format!("line has {cells} cells, which is not a square{limit}"));
        return Err(error.advise("--size WxH reads a board of another shape"));
    };
    let mut canvas = Canvas::default();
    canvas.paint(line, &row.cells)?;
    canvas.finish(line, side, side)
}

/// Reads rows up to the next blank line, and says how many there were.
pub(super) fn rows<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    top: &Row,
) -> Result<(Puzzle, usize)> {
    let (mut canvas, mut height, width) = (Canvas::default(), 0, top.width());
    let mut note = None;
    if width > Size::LONGEST_SIDE {
        let error = first.remark("this row is past the limit of 256 cells");
        return Err(error.advise("--size WxH reads a whole board from one line"));
    }
    while let Some(line) = lines.filled(height)? {
        let row = Row::below(&line.text, top.run_together);
        canvas.paint(&line, &row.cells)?;
        if row.width() != width {
            return Err(Remark::ragged(line.number, row.width(), width));
        }
        if height == Size::LONGEST_SIDE {
            let error = line.remark("this board is past the limit of 256 rows");
            return Err(error.advise("--size WxH reads boards with no blank line between them"));
        }
        if line.number != first.number + height && note.is_none() {
            note = Some(line.remark("the rows around a comment are read as one board"));
        }
        height += 1;
    }
    let mut puzzle = canvas.finish(first, width, height)?;
    puzzle.notes.extend(note);
    Ok((puzzle, height))
}

/// What to say of a lone row that nobody called a grid. It may well be a damaged board, or prose.
pub(super) fn doubt_lone_row(line: &Line, row: &Row, puzzle: &Puzzle) -> Result<Remark> {
    let width = row.width();
    let is_prose = !row.run_together && super::title::is_prose(row);
    let advice = "--format grid reads it as one row, and --size WxH as another shape";
    if is_prose {
        Err(line.remark(format!("{} is not a board", crate::quote(&line.text))))
    } else if row.run_together && width > PERHAPS_ROWS {
        Err(line.remark(format!("line has {width} cells, which is not a square")).advise(advice))
    } else {
        let note = line.remark(format!("a lone row is read as a {} board", puzzle.board.size()));
        Ok(note.advise("--size WxH reads it as another shape"))
    }
}

/// Reads a board of a known size, from one line or a line a row, and says how many lines it took.
pub(super) fn of_size<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    size: Size,
) -> Result<(Puzzle, usize)> {
    let (mut canvas, mut taken) = (Canvas::default(), 0);
    while canvas.cells() < size.cells() {
        let Some(line) = lines.filled(taken)? else {
            let rows = count(canvas.cells() / size.width(), "row");
            return Err(
                first.remark(format!("this board ends after {rows}, but its size is {size}"))
            );
        };
        let fits =
            |row: &Row| row.width() == size.width() || (taken == 0 && row.width() == size.cells());
        let rows = [Row::new(&line.text), Row::below(&line.text, false)];
        let Some(row) = rows.iter().find(|row| fits(row)) else {
            let (cells, width, all) = (count(rows[0].width(), "cell"), size.width(), size.cells());
            return Err(line.remark(format!(
                "line has {cells}, but a {size} board has {width} in a row and {all} in all"
            )));
        };
        canvas.paint(&line, &row.cells)?;
        taken += 1;
    }
    Ok((canvas.finish(first, size.width(), size.height())?, taken))
}
