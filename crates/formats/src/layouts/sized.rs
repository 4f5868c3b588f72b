//! The cells under a header that has promised their size, as in `sized` and `puchert`.

use super::grid;
use crate::{
    Diagnostic, Format, Result,
    cells::{self, MOST_KINDS, Row},
    chunks::{Line, block},
    count, named,
    reading::{Context, Proposal, Reading, Style, propose},
    text,
};
use floodit_core::{BoardError, Size, quote};

/// The `sized` or `puchert` board, if the first line is its header and not a narrow top row.
pub(super) fn read<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let (first, count) =
        (Some(&lines[0]).filter(|it| !it.numbers.contains(&0))?, lines[0].numbers.len());
    // A Puchert header is two lines of two, so it is the third line that can differ.
    let (format, height) = if count == 3 { (Format::Sized, 1) } else { (Format::Puchert, 2) };
    let is_narrow = |line: &Line| line.width == count && !line.row().run_together;
    let (read, rows) = (with_cells(lines, format, false), block(lines));
    if !block(&lines[1..]).iter().take(height).all(is_narrow) && !lines[1].after_blank {
        // One odd row among narrow ones is more likely damage.
        let is_damaged = rows.len() > 2 && rows.iter().filter(|it| !is_narrow(it)).nth(1).is_none();
        let takes_all = read.as_ref().is_ok_and(|it| it.lines.len() >= rows.len());
        return propose(read).filter(|_| takes_all || !is_damaged);
    }
    // The first rows fit a grid, so this is a header only if the cells bear it out.
    let reading = read.ok().filter(|it| context.size.is_none_or(|size| size == it.size))?;
    let (taken, is_grid) = (reading.lines.len(), reading.lines.iter().all(is_narrow));
    let is_whole = match lines.get(taken) {
        _ if rows.len() < taken => rows.len() <= height && (height == 1 || !is_grid),
        next => next.is_none_or(|next| next.after_blank || !is_narrow(next)),
    };
    if is_whole && !is_grid {
        return propose(Ok(reading));
    }
    // Two spaces between its cells mark a top row: see `write`.
    let is_row = context.follows(Style::Grid) || first.text.contains("  ");
    let colours = cells::distinct(reading.cells().concat()).len();
    let fits = taken == height + reading.rows.len()
        && reading.most_colours.is_none_or(|most| (colours..MOST_KINDS).contains(&most));
    let note = "this line is read as a header, since the cells below match it";
    propose(Ok(reading.guessed(first.number, note, "--format grid reads it as a row")))
        .filter(|_| is_whole && fits && !is_row)
}

/// The `sized` or `puchert` board that the user has said this is.
pub(super) fn given<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    propose(with_cells(lines, context.format?, true))
}

/// Reads a header, and the cells that it promises in any layout. Unless it `is_given` that the
/// header has rows first, lines that make the board the other way round are believed.
fn with_cells(lines: &[Line], format: Format, is_given: bool) -> Result<Reading<'_>> {
    let (first, is_sized) = (&lines[0], format == Format::Sized);
    // Many people write a size and no origin.
    let has_origin =
        first.numbers.len() != 2 || lines.get(1).is_some_and(|it| it.numbers.len() == 2);
    let wanted = if is_sized {
        3
    } else if has_origin {
        4
    } else {
        2
    };
    let words = lines.iter().flat_map(|line| cells::words(&line.text));
    let numbers: Vec<_> = words.take(wanted).map_while(text::number).collect();
    if numbers.len() < wanted {
        let rest = if is_sized { "colours" } else { "the origin's row and column" };
        return Err(first.remark(format!("a header is whole numbers: rows, columns and {rest}")));
    }
    let size = Size::new(numbers[1], numbers[0]).map_err(|why| first.remark(why))?;
    let start = if first.numbers.len() == wanted { 1 } else { 2 };
    let is_turnable = !is_given
        && numbers[0].min(numbers[1]) > 1
        && (is_sized || numbers[2..].iter().all(|&it| it == 0));
    let is_turned = is_turnable
        && numbers[0] != numbers[1]
        && lines.get(start).is_some_and(|it| it.width == numbers[0]);
    let turned =
        || below(lines, start, Size::new(numbers[0], numbers[1]).ok()?, Style::Header, false)?.ok();
    let mut reading = if let Some(reading) = is_turned.then(turned).flatten() {
        let note = format!("{} is read as columns and rows, as the lines are", quote(&first.text));
        reading.guessed(first.number, note, &format!("--format {} reads rows first", format.name()))
    } else {
        // A line such as `17` may be two cells or one, and only the count tells.
        let read = |run_together| wrapped(lines, wanted, size, run_together);
        let is_tight = lines
            .get(start)
            .is_some_and(|it| it.width > 2 && !it.text.contains(text::is_separator));
        read(is_tight).or_else(|why| read(!is_tight).map_err(|_| why))?
    };
    match numbers[2..] {
        [colours] => (reading.style, reading.most_colours) = (Style::Sized, Some(colours)),
        [row, column] if row + column > 0 => {
            let fault = || first.remark(BoardError::Origin { size, row, column });
            reading.origin = Some(size.cell(row, column).ok_or_else(fault)?);
        }
        _ => {}
    }
    Ok(reading)
}

/// The cells after a `header` of so many words, however they are wrapped.
fn wrapped(lines: &[Line], header: usize, size: Size, run_together: bool) -> Result<Reading<'_>> {
    let (mut rows, mut skipped, mut left, mut end) = (Vec::new(), 0, size.cells(), 0);
    while left > 0 {
        let Some(line) = lines.get(end) else {
            let found = count(size.cells() - left, "cell");
            return Err(lines[0]
                .remark(format!("the board ends after {found}: this header promises {size}")));
        };
        let mut row = Row::cut(line.number, &line.text, run_together && skipped == header);
        skipped += row.cells.drain(..row.width().min(header - skipped)).count();
        // After a whole row, one cell too many is no optimum, but a sign that all have slipped.
        let may_end = header == 3 && !row.run_together && row.width() != size.width();
        match row.cells.split_off(row.width().min(left))[..] {
            [] => {}
            [optimum] if may_end && text::number(optimum).is_some_and(|it| it < size.cells()) => {}
            _ => return Err(surplus(line, &lines[0], size)),
        }
        (left, end) = (left - row.width(), end + 1);
        rows.extend((row.width() > 0).then_some(row));
    }
    if end > 1 && !ends_board(&lines[end..], rows[0].width()) {
        return Err(surplus(&lines[end], &lines[0], size));
    }
    Ok(Reading {
        lines: &lines[..end],
        style: Style::Header,
        is_stated: true,
        ..Reading::new(rows, size)
    })
}

/// The rows of `size` that start at `lines[start]`, if what follows them is not more of the board.
/// If another header of this `style` `is_expected`, it may be as wide as a row.
pub(super) fn below(
    lines: &[Line],
    start: usize,
    size: Size,
    style: Style,
    is_expected: bool,
) -> Option<Result<Reading<'_>>> {
    let rest = lines.get(start..).filter(|rest| !rest.is_empty())?;
    Some(grid::of_size(rest, size).and_then(|reading| {
        let (taken, after) = lines.split_at(start + reading.lines.len());
        let is_header = || is_expected && style == Style::Side(after[0].numbers.len());
        if !ends_board(after, reading.rows[0].width()) && !is_header() {
            return Err(surplus(&after[0], &lines[0], size));
        }
        Ok(Reading { lines: taken, style, ..reading })
    }))
}

/// Whether `lines` can follow rows of this `width`: as a header, a title or a closing line.
fn ends_board(lines: &[Line], width: usize) -> bool {
    let Some(next) = lines.first().filter(|next| !next.after_blank) else { return true };
    let is_other = next.width != width;
    match next.numbers[..] {
        [] => {
            next.row().is_prose()
                || named::declared(next).is_some()
                || (stated_sides(&next.text).is_some() && (is_other || lines.len() > 1))
        }
        [side] if !is_other && width > 1 => {
            side != width && lines.get(1).is_some_and(|row| row.width == side)
        }
        _ => is_other || width == 1,
    }
}

/// The sides in such a line as `6x6x10`, `5 by 5 -> 12` or `Size: 14 × 14`.
pub(super) fn stated_sides(text: &str) -> Option<(usize, usize)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(text::is_digit);
        Some((text[..text.len() - rest.len()].parse().ok()?, rest.trim_start()))
    }
    let (a, rest) = number(&text[text.find(text::is_digit).filter(|_| text.len() < 60)?..])?;
    let rest = ["x", "X", "×", "*", "by"].iter().find_map(|mark| rest.strip_prefix(mark))?;
    Some((a, number(rest.trim_start())?.0))
}

fn surplus(line: &Line, header: &Line, size: Size) -> Diagnostic {
    let number = header.number;
    line.remark(format!("there are too many cells: the header on line {number} promises {size}"))
}
