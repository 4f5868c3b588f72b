//! The formats that open with their rows and columns: `sized` and `puchert`.

use super::promised::{below, ends_board, surplus};
use crate::{
    Format, Result,
    cells::{self, Row},
    chunks::{Line, block},
    count,
    reading::{Context, Finding, Proposal, Reading, Style, propose},
    text,
};
use floodit_core::{BoardError, Colour, Size, quote};

/// The `sized` or `puchert` board, if the first line is its header and not a narrow top row.
pub(super) fn read<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let (first, numbers) =
        (&lines[0], cells::numbers(&lines[0].text).filter(|it| !it.contains(&0))?);
    // A Puchert header is two lines of two, so it is the third line that can differ.
    let (format, height) =
        if numbers.len() == 3 { (Format::Sized, 1) } else { (Format::Puchert, 2) };
    let is_narrow = |line: &Line| line.width == numbers.len() && !line.row().run_together;
    let read = || with_cells(lines, format, false);
    if !block(&lines[1..]).iter().take(height).all(is_narrow) && !lines[1].after_blank {
        // One odd row among narrow ones is more likely damage.
        let rows = block(lines);
        let is_damaged = rows.len() > 2 && rows.iter().filter(|it| !is_narrow(it)).nth(1).is_none();
        let read = read();
        let takes_all = read.as_ref().is_ok_and(|it| it.lines.len() >= rows.len());
        return (takes_all || !is_damaged).then(|| read.map(Finding::Cells));
    }
    // The first rows fit a grid, so this is a header only if the cells bear it out.
    let reading = read().ok().filter(|it| context.size.is_none_or(|size| size == it.size))?;
    let (taken, unbroken) = (reading.lines.len(), block(lines).len());
    let is_grid = reading.lines.iter().all(is_narrow);
    let is_whole = match lines.get(taken) {
        _ if unbroken < taken => unbroken <= height && (height == 1 || !is_grid),
        next => next.is_none_or(|next| next.after_blank || !is_narrow(next)),
    };
    if is_whole && !is_grid {
        return propose(Ok(reading));
    }
    // Two spaces between its cells mark a top row: see `write`.
    let is_row = context.follows(Style::Grid) || first.text.contains("  ");
    let note = "this line is read as a header, since the cells below match it";
    (is_whole && !is_row && taken == height + reading.rows.len()).then(|| {
        propose(Ok(reading.guessed(first.number, note, "--format grid reads it as a row")))
    })?
}

/// The `sized` or `puchert` board that the user has said this is.
pub(super) fn given<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    propose(with_cells(lines, context.format?, true))
}

/// Reads a header, and the cells that it promises in any layout. Unless it `is_given` that the
/// header has rows first, lines that make the board the other way round are believed.
fn with_cells(lines: &[Line], format: Format, is_given: bool) -> Result<Reading<'_>> {
    let first = &lines[0];
    let (wanted, spelling) = match format {
        Format::Sized => (3, "rows, columns and colours"),
        _ => (4, "rows and columns, then the origin's row and column"),
    };
    let (mut numbers, mut start, mut skipped) = (Vec::new(), 0, 0);
    while numbers.len() < wanted {
        let misspelt = || first.remark(format!("a header is whole numbers: {spelling}"));
        let text = &lines.get(start).ok_or_else(misspelt)?.text;
        if (wanted, numbers.len()) == (4, 2) && cells::numbers(text).is_none_or(|it| it.len() != 2)
        {
            // Many people write a size and no origin.
            numbers.extend([0, 0]);
            break;
        }
        let words = cells::words(text);
        skipped = words.len().min(wanted - numbers.len());
        for word in &words[..skipped] {
            numbers.push(text::number(word).ok_or_else(misspelt)?);
        }
        if skipped == words.len() {
            (start, skipped) = (start + 1, 0);
        }
    }
    let size = Size::new(numbers[1], numbers[0]).map_err(|why| first.remark(why))?;
    let turned = Size::new(numbers[0], numbers[1]).map_err(|why| first.remark(why))?;
    let rows =
        |size| below(lines, start, size, Style::Header, false)?.ok().filter(|_| skipped == 0);
    let is_turnable =
        !is_given && size.width().min(size.height()) > 1 && (wanted == 3 || numbers[2..] == [0, 0]);
    let mut reading = if let Some(reading) = rows(size) {
        reading
    } else if let Some(reading) = is_turnable.then(|| rows(turned)).flatten() {
        let note = format!("{} is read as columns and rows, as the lines are", quote(&first.text));
        reading.guessed(first.number, note, &format!("--format {} reads rows first", format.name()))
    } else {
        // A line such as `17` may be two cells or one, and only the count tells.
        let read = |run_together| wrapped(lines, start, skipped, size, format, run_together);
        let is_tight = lines.get(start).is_some_and(|it| it.width > 2 && it.row().run_together);
        read(is_tight).or_else(|why| read(!is_tight).map_err(|_| why))?
    };

    match numbers[2..] {
        [row, column] if reading.size.cell(row, column).is_none() => {
            return Err(first.remark(BoardError::Origin { size, row, column }));
        }
        [row, column] => reading.origin = Some(row * size.width() + column).filter(|&at| at > 0),
        _ => {
            let cells: Vec<_> = reading.rows.iter().map(|row| &row.cells[..]).collect();
            let keys: Vec<_> =
                cells::distinct(&cells).into_iter().map(|it| text::key(it.into())).collect();
            let found =
                cells::distinct(&[&keys.iter().map(|key| &key[..]).collect::<Vec<_>>()]).len();
            if found > numbers[2] || numbers[2] > Colour::COUNT {
                let why = format!(
                    "the header says {} colours, of 64 at most, and the cells have {found}",
                    numbers[2]
                );
                return Err(first.remark(why));
            }
            reading.style = Style::Sized;
        }
    }
    Ok(reading)
}

/// The cells from `lines[start]` on, after `skipped` words, however they are wrapped.
fn wrapped(
    lines: &[Line],
    start: usize,
    mut skipped: usize,
    size: Size,
    format: Format,
    run_together: bool,
) -> Result<Reading<'_>> {
    let (mut rows, mut left, mut end) = (Vec::new(), size.cells(), start);
    while left > 0 {
        let Some(line) = lines.get(end) else {
            let (found, rows) = (count(size.cells() - left, "cell"), count(size.height(), "row"));
            let why = format!(
                "the board ends after {found}: this header promises {rows} of {}",
                size.width()
            );
            return Err(lines[0].remark(why));
        };
        let mut row = Row::cut(line.number, &line.text, run_together && skipped == 0);
        row.cells.drain(..std::mem::take(&mut skipped).min(row.width()));
        // After a whole row, one cell too many is no optimum, but a sign that all have slipped.
        let may_end = format == Format::Sized && !row.run_together && row.width() != size.width();
        match row.cells.split_off(row.width().min(left))[..] {
            [] => {}
            [optimum] if may_end && text::number(optimum).is_some_and(|it| it < size.cells()) => {}
            _ => return Err(surplus(line, &lines[0], size)),
        }
        (left, end) = (left - row.width(), end + 1);
        rows.push(row);
    }
    if !ends_board(&lines[end..], rows[0].width()) {
        return Err(surplus(&lines[end], &lines[0], size));
    }
    Ok(Reading {
        lines: &lines[..end],
        style: Style::Header,
        is_stated: true,
        ..Reading::new(rows, size)
    })
}
