//! A row a line, with no header.

use super::flat;
use crate::{
    Format, Result,
    cells::{self, Row},
    chunks::{Line, block},
    count, edges,
    reading::{Context, Proposal, Reading, Style, propose, taking},
};
use floodit_core::Size;

/// Lines of a square length are rows of a grid up to this length.
const SURELY_ROWS: usize = 16;

pub(super) fn read<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    if let Some(size) = context.size {
        return propose(of_size(lines, size));
    }
    match context.format {
        Some(Format::Line) => return taking(&lines[..1], flat::square(lines[0].row())),
        Some(_) => return propose(Reading::of_lines(block(lines))),
        None => {}
    }
    let (rows, top) = (extent(lines, context), lines[0].row());
    let (line, width, height, side) = (top.line, top.width(), rows.len(), top.side().unwrap_or(0));
    let reading = Reading::of_lines(rows);
    let is_tight = reading.as_ref().map_or(top.run_together, |it| it.rows[0].run_together);
    let could_be_lines = side > 0 && is_tight && height == block(lines).len();

    // A stray row or column is no board of its own where the board is still to come.
    let next = block(&lines[height..]);
    let is_stray = if height == 1 { side == 0 || (side < 5 && next.len() > 1) } else { width == 1 };
    if is_stray && !next.is_empty() {
        let why = format!("this is neither a board nor the title of line {}", next[0].number);
        return Some(Err(lines[0].remark(why)));
    }
    if height == 1 {
        let row = cells::rows([lines[0].numbered()].into_iter()).remove(0);
        return taking(rows, flat::guess(row));
    }
    if could_be_lines && width > SURELY_ROWS && height != width && lines[1].row().side().is_some() {
        let note = format!("lines of {width} cells are read as a {side}x{side} board each");
        let advice = "--format grid reads them as the rows of one board";
        return taking(&lines[..1], flat::square(top).map(|it| it.guessed(line, note, advice)));
    }
    propose(reading.map(|reading| {
        let is_flat = side > 8 && height != width && reading.size.width() == width;
        let (size, reading) = (reading.size, with_gaps(reading, lines, context));
        if !(could_be_lines || is_flat || size.width() == 1) {
            return reading;
        }
        let note =
            format!("lines of {} are read as the rows of one board", count(size.width(), "cell"));
        reading.guessed(line, note, &format!("--format line reads each as a {side}x{side} board"))
    }))
}

/// The lines of the first board. They go on past blank lines if there is one after every row, or
/// if that makes a square of unequal parts. Equal parts are more likely boards of their own.
pub(super) fn extent<'a>(lines: &'a [Line], context: &Context) -> &'a [Line] {
    let first = block(lines);
    // Heads can lack their corner.
    let has_heads = || edges::counts(&first[0].row().cells);
    let width = first[0].width
        + usize::from(lines.get(1).is_some_and(|it| it.width == first[0].width + 1) && has_heads());
    let rows = 1 + lines[1..].iter().take_while(|line| line.width == width).count();
    if width == 1 || rows <= first.len() {
        return first;
    }
    let ends_block = |height: usize| lines.get(height).is_none_or(|line| line.after_blank);
    let is_uneven = || (1..=width).any(|end| ends_block(end) != end.is_multiple_of(first.len()));
    if (first.len()..=rows).contains(&width) && ends_block(width) && is_uneven() {
        return &lines[..width];
    }

    let spaced = (1..=rows).take_while(|&end| ends_block(end)).count();
    let row = first[0].row();
    let could_be_boards = row.side().is_some() && (row.run_together || width > SURELY_ROWS);
    let is_one_square = spaced == width && context.previous.is_none();
    if spaced < 2 || row.is_surely_a_board() || (could_be_boards && !is_one_square) {
        return first;
    }
    &lines[..if spaced.is_multiple_of(width) && !has_heads() { width } else { spaced }]
}

/// Adds what there is to say of the blank lines and comments in `reading`, and after it.
pub(super) fn with_gaps<'a>(
    mut reading: Reading<'a>,
    chunk: &[Line],
    context: &Context,
) -> Reading<'a> {
    let (lines, side) = (reading.lines, reading.size.width());
    if let Some(line) = lines[1..].iter().find(|line| line.after_comment) {
        let note = "the rows around a comment are read as one board";
        reading = reading.guessed(line.number, note, "a blank line parts boards");
    }
    let note = |how| format!("the rows around a blank line are read as {how}");
    if block(lines).len() < lines.len() {
        let advice = "--format grid parts boards at every blank line";
        reading.guessed(lines[0].number, note("one board"), advice)
    } else if context.previous.is_none()
        && chunk.len() == side
        && lines.len() < side
        && chunk.iter().all(|it| it.width == side)
    {
        let advice = format!("--size {side} reads them as one board");
        reading.guessed(lines[0].number, note("separate boards"), &advice)
    } else {
        reading
    }
}

/// Reads a board of a known size, from one line or from a line a row.
/// It may have blank lines inside it, if it then ends where a block does.
pub(super) fn of_size(lines: &[Line], size: Size) -> Result<Reading<'_>> {
    let (first, width, all) = (&lines[0], size.width(), size.cells());
    let whole = cells::rows([first.numbered()].into_iter());
    if whole[0].width() == all {
        return Ok(Reading { lines: &lines[..1], is_stated: true, ..Reading::new(whole, size) });
    }
    let taken = &lines[..size.height().min(lines.len())];
    let rows = match width {
        1 => taken.iter().map(|line| Row::cut(line.number, &line.text, false)).collect(),
        _ => cells::rows(taken.iter().map(Line::numbered)),
    };
    let (fitting, unbroken) =
        (rows.iter().take_while(|it| it.width() == width).count(), block(taken).len());
    let runs_on = lines.get(taken.len()).is_some_and(|it| !it.after_blank && it.width == width);
    if let Some(row) = rows.get(fitting).filter(|_| fitting < unbroken) {
        let cells = count(row.width(), "cell");
        let why =
            format!("line has {cells}, but a {size} board has {width} in a row and {all} in all");
        return Err(taken[fitting].remark(why));
    }
    if fitting < size.height() || (unbroken < fitting && runs_on) {
        let rows = count(unbroken, "row");
        return Err(first.remark(format!("this board ends after {rows}, but its size is {size}")));
    }
    Ok(Reading { lines: taken, is_stated: true, style: Style::Grid, ..Reading::new(rows, size) })
}
