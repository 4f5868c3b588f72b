//! A row a line, with no header.

use super::flat;
use crate::{
    Format, Result,
    cells::{self, Row},
    chunks::{Line, block},
    count, edges,
    reading::{Context, Proposal, Reading, Style, propose, taking},
    text,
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
    let cells = count(width, "cell");

    // A stray row or column is no board of its own where the board is still to come.
    let next = block(&lines[height..]);
    if (next.len() > 1 && height == 1 && side < 5) || (width == 1 && !next.is_empty() && height > 1)
    {
        let why = format!("this is neither a board nor the title of line {}", next[0].number);
        return Some(Err(lines[0].remark(why)));
    }
    if height == 1 {
        let is_parted = reading.as_ref().is_ok_and(|it| it.size.width() != width);
        let row = reading.ok().filter(|_| is_parted).and_then(|mut it| it.rows.pop());
        return taking(rows, flat::guess(row.unwrap_or(top)));
    }
    if could_be_lines && width > SURELY_ROWS && height != width && lines[1].row().side().is_some() {
        let note = format!("lines of {cells} are read as a {side}x{side} board each");
        let advice = "--format grid reads them as the rows of one board";
        return taking(&lines[..1], flat::square(top).map(|it| it.guessed(line, note, advice)));
    }
    propose(reading.map(|reading| {
        let is_flat = side > 8 && height != width && reading.size.width() == width;
        let mut reading = with_gaps(reading, lines, context);
        if reading.size.width() == 1 {
            let note = format!("a lone column is read as a 1x{height} board");
            reading = reading.guessed(line, note, "a board is written a row a line");
        } else if could_be_lines || is_flat {
            let note = format!("lines of {cells} are read as the rows of one board");
            let advice = format!("--format line reads each as a {side}x{side} board");
            reading = reading.guessed(line, note, &advice);
        }
        reading
    }))
}

/// The lines of the first board. They go on past blank lines if there is one after every row, or
/// if that makes a square of unequal parts. Equal parts are more likely boards of their own.
pub(super) fn extent<'a>(lines: &'a [Line], context: &Context) -> &'a [Line] {
    let first = block(lines);
    let sample = if first.len() == 1 { lines.get(1) } else { first.last() };
    let Some(sample) = sample.filter(|sample| sample.width > 1) else { return first };
    let (width, has_heads) = (sample.width, edges::counts(&lines[0].row().cells));
    let is_row = |(at, line): &(usize, &Line)| {
        line.width == width || (*at == 0 && has_heads && line.width + 1 == width)
    };
    let rows = lines.iter().enumerate().take_while(is_row).count();
    let ends_block = |height: usize| lines.get(height).is_none_or(|line| line.after_blank);
    let has_margin = |height: usize| {
        let heads =
            lines[..height].iter().filter_map(|line| line.text.split(text::is_separator).next());
        height > 3 && edges::counts(&heads.collect::<Vec<_>>())
    };
    let is_square = |&height: &usize| {
        (first.len()..=rows).contains(&height)
            && ends_block(height)
            && (height == width || if height > width { has_heads } else { has_margin(height) })
    };
    let is_uneven = |&height: &usize| {
        (1..=height).any(|end| ends_block(end) != end.is_multiple_of(first.len()))
            || !height.is_multiple_of(first.len())
    };
    if let Some(height) =
        [width - 1, width, width + 1].into_iter().find(is_square).filter(is_uneven)
    {
        return &lines[..height];
    }

    let spaced = (1..=rows).take_while(|&end| ends_block(end)).count();
    let row = sample.row();
    let could_be_boards = row.side().is_some() && (row.run_together || width > SURELY_ROWS);
    let is_one_square = spaced == width && context.previous.is_none();
    if spaced < 2 || row.is_surely_a_board() || (could_be_boards && !is_one_square) {
        return first;
    }
    &lines[..if spaced.is_multiple_of(width) { width } else { spaced }]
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
    let whole = cells::rows(&[(first.number, &first.text)]);
    if whole[0].width() == all {
        return Ok(Reading { lines: &lines[..1], is_stated: true, ..Reading::new(whole, size) });
    }
    let taken = &lines[..size.height().min(lines.len())];
    let texts: Vec<_> = taken.iter().map(|line| (line.number, &line.text[..])).collect();
    let rows = match width {
        1 => texts.iter().map(|&(line, text)| Row::cut(line, text, false)).collect(),
        _ => cells::rows(&texts),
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
