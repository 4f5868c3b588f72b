//! The formats with no header: `line` and `grid`.

use std::{io::Read, sync::Arc};

use super::{
    Puzzle, Result,
    canvas::{self, Canvas},
    cells::{PERHAPS_ROWS, Row},
    count,
    extent::Extent,
    flat,
    line::{Gap, Line},
    lines::Lines,
    puzzle::Found,
};
use floodit_core::Size;

/// Lines of a square length are rows of a grid up to this length.
const SURELY_ROWS: usize = 16;

/// What a block of lines turned out to be.
pub(crate) enum Block {
    /// One board.
    Rows(Found),
    /// A board a line, of which this is the first.
    Lines(Puzzle),
}

/// Reads the block that opens with `top` in the likelier way.
pub(crate) fn detect<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    top: &Row,
    is_first: bool,
) -> Result<Block> {
    let (line, width) = (first.number, top.width());
    if top.is_surely_a_board() {
        return flat::square(line, top).map(Block::Lines);
    }
    let measure = |rows: &[Arc<Line>]| {
        let last = Row::below(&rows.last()?.text, top.run_together);
        (last.width() == width).then_some((width, rows.len()))
    };
    let extent = Extent::likeliest(lines, is_first, &measure);
    let height = extent.rows.len();
    // A fault that ended the block early is the thing to report, unless a line is a board.
    let fault = lines.peek(extent.taken).err();
    let (cells, side) = (count(width, "cell"), top.side().unwrap_or(0));
    let could_be_lines =
        side > 0 && top.run_together && width <= PERHAPS_ROWS && !extent.is_joined();

    if could_be_lines && height == 1 {
        flat::square(line, top).map(Block::Lines)
    } else if could_be_lines && width > SURELY_ROWS && height != width {
        let note = format!("lines of {cells} are read as a {side}x{side} board each");
        let advice = "--format grid reads them as the rows of one board";
        Ok(Block::Lines(flat::square(line, top)?.guessed(line, note, advice)))
    } else if height == 1 {
        fault.map_or(Ok(()), Err)?;
        Ok(Block::Rows((flat::guess(line, top)?, 1)))
    } else {
        let (mut puzzle, taken) = rows(lines, &extent, top)?;
        if could_be_lines || (side > 0 && width > PERHAPS_ROWS && height != width) {
            let note = format!("lines of {cells} are read as the rows of one board");
            let advice = format!("--format line reads each as a {side}x{side} board");
            puzzle = puzzle.guessed(line, note, advice);
        }
        Ok(Block::Rows((puzzle, taken)))
    }
}

/// Reads a row from each line of `extent`.
pub(crate) fn rows<R: Read>(lines: &mut Lines<R>, extent: &Extent, top: &Row) -> Result<Found> {
    let rows =
        extent.rows.iter().map(|line| (line.number, Row::below(&line.text, top.run_together)));
    let mut puzzle = extent.annotate(canvas::of_rows(rows)?);
    lines.peek(extent.taken)?;
    if let Some(line) = extent.rows.iter().skip(1).find(|line| line.after == Gap::Comment) {
        let note = "the rows around a comment are read as one board";
        puzzle = puzzle.guessed(line.number, note, "a blank line parts boards");
    }
    Ok((puzzle, extent.taken))
}

/// Reads a board of a known size that starts `start` lines on, from one line or a line a row.
/// It may have blank lines inside it, if it then ends where a block does.
pub(crate) fn of_size<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    start: usize,
    size: Size,
) -> Result<Found> {
    let (mut canvas, mut taken, mut cut_short) = (Canvas::new(), start, None);
    let short = |cells: usize| {
        let rows = count(cells / size.width(), "row");
        first.remark(format!("this board ends after {rows}, but its size is {size}"))
    };
    while canvas.cells() < size.cells() {
        if lines.filled(taken)?.is_none() {
            cut_short = cut_short.or(Some(canvas.cells()));
            taken += 1;
        }
        let line = lines.peek(taken)?.ok_or_else(|| short(cut_short.unwrap_or(0)))?;
        let fits = |row: &Row| {
            row.width() == size.width() || (taken == start && row.width() == size.cells())
        };
        let row = Row::new(&line.text);
        let cells = row.width();
        let row =
            Some(row).filter(fits).or_else(|| Some(Row::below(&line.text, false)).filter(fits));
        let row = row.ok_or_else(|| {
            let (cells, width, all) = (count(cells, "cell"), size.width(), size.cells());
            cut_short.map_or_else(
                || {
                    line.remark(format!(
                        "line has {cells}, but a {size} board has {width} in a row and {all} in all"
                    ))
                },
                short,
            )
        })?;
        canvas.paint(line.number, &row)?;
        taken += 1;
    }
    if let Some(cells) = cut_short
        && lines.filled(taken)?.is_some_and(|line| Row::new(&line.text).width() == size.width())
    {
        return Err(short(cells));
    }
    Ok((canvas.finish(first.number, size.width(), size.height())?, taken))
}
