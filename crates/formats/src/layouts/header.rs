//! Boards under a line that gives their size, and the other lines of a contest's input: a count
//! of cases, and a closing `0`.

use super::{grid, table};
use crate::{
    Diagnostic, Format, Result,
    cells::{self, Row},
    chunks::{Line, block},
    count as counted,
    reading::{Context, Finding, Proposal, Reading, Style, propose},
    text,
};
use floodit_core::{BoardError, Colour, Size, quote};

/// The numbers of a line that could be a header. `02` is more likely two cells.
fn numbers(line: &Line) -> Option<Vec<usize>> {
    cells::numbers(&line.text)
        .filter(|it| it[0] > 0 && (it.len() > 1 || !line.text.starts_with('0')))
}

/// The board under a header of any kind.
pub(super) fn board<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let [first, under, ..] = lines else { return None };
    let Some(numbers) = numbers(first) else { return stated(lines) };
    let (a, style) = (numbers[0], Style::Side(numbers.len()));
    let is_expected = context.follows(style) || context.is_counted;
    let side = |start| below(lines, start, Size::new(a, a).ok()?, style, is_expected);
    let colours = |reading: Reading<'a>| {
        let note = "the numbers over a board are read as its side and colours";
        reading.guessed(first.number, note, "--format puchert or sized reads rows and columns")
    };
    if numbers.len() > 1 {
        let is_narrow = under.width == numbers.len() && !under.row().run_together;
        let side = (is_expected || !is_narrow).then(|| side(1)?.ok()).flatten();
        return match side.filter(|reading| reading.rows.len() == a && numbers[1] > 0) {
            Some(reading) if a != numbers[1] => propose(Ok(colours(reading))),
            side => sized(lines, context)
                .filter(|it| it.is_ok() || side.is_none())
                .or(side.map(|it| Ok(Finding::Cells(it)))),
        };
    }

    // One number is the side, if rows of that width follow it, perhaps after other numbers.
    let is_small =
        |line: &&Line| line.text.len() < 3 && self::numbers(line).is_some_and(|it| it.len() == 1);
    let more = lines[1..].iter().take(2).take_while(is_small).count();
    // The side again is more likely the header of the first of that many boards.
    if more > 0
        && a > 2
        && (more, &under.text) != (1, &first.text)
        && let Some(Ok(reading)) = side(1 + more)
    {
        return propose(Ok(colours(reading)));
    }
    let is_flat = under.width == a.saturating_mul(a) && a > 1;
    if (a == 1 && !is_expected) || (is_flat && a < 5 && !is_expected) {
        return None;
    }
    match side(1)? {
        Ok(reading)
            if !is_flat && a > 16 && under.row().run_together && under.row().side().is_some() =>
        {
            let note = format!("{} is read as the side of one board", quote(&first.text));
            propose(Ok(reading.guessed(first.number, note, "--format line reads it as a count")))
        }
        Err(_) if under.width != a || is_header(&lines[1..]) => None,
        read => propose(read),
    }
}

/// Whether `lines` open with numbers that the lines below bear out as a header.
fn is_header(lines: &[Line]) -> bool {
    let context = Context { is_counted: true, ..Context::default() };
    let is_column = lines.iter().take(4).all(|line| line.width == 1);
    // Looking no further than the next line keeps a run of numbers from recursing.
    let is_ahead = || lines.get(1).is_some_and(|it| it.text != lines[0].text || it.width == 1);
    !is_column && is_ahead() && matches!(board(lines, &context), Some(Ok(_)))
}

/// The board under such a line as `6x6x10`, `5 by 5 -> 12` or `Size: 14 × 14`.
fn stated<'a>(lines: &'a [Line]) -> Proposal<'a> {
    let first = &lines[0];
    let (a, b) = stated_sides(&first.text)?;
    // It could be a row of a board that has such a colour.
    if lines[1].text.contains(['x', 'X', '*']) && !first.text.contains(' ') {
        return None;
    }
    let read = |w, h| below(lines, 1, Size::new(w, h).ok()?, Style::Header, false);
    let mut reading = match (read(a, b)?, read(b, a)?) {
        (Ok(reading), _) | (_, Ok(reading)) => reading,
        // It may be a row after all, or other titles may stand between it and the board.
        _ if first.width == lines[1].width
            || lines[1].row().is_prose()
            || lines[1].text.contains(['=', ':', '[', '{']) =>
        {
            return None;
        }
        (Err(why), Err(turned)) => {
            return Some(Err(if lines[1].width == b { turned } else { why }));
        }
    };
    reading.notes.push(Diagnostic::skipped(first.number, &first.text, "a header"));
    propose(Ok(reading))
}

fn stated_sides(text: &str) -> Option<(usize, usize)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(text::is_digit);
        Some((text[..text.len() - rest.len()].parse().ok()?, rest.trim_start()))
    }
    let (a, rest) = number(&text[text.find(text::is_digit).filter(|_| text.len() < 60)?..])?;
    let rest = ["x", "X", "×", "*", "by"].iter().find_map(|mark| rest.strip_prefix(mark))?;
    Some((a, number(rest.trim_start())?.0))
}

/// The board of `size` that starts at `lines[start]`, if what follows it is not more of it.
fn below(
    lines: &[Line],
    start: usize,
    size: Size,
    style: Style,
    is_expected: bool,
) -> Option<Result<Reading<'_>>> {
    let rest = lines.get(start..).filter(|rest| !rest.is_empty())?;
    let table =
        |height| table::without_heads(rest.get(..height).filter(|_| size.width() > 3)?, Some(size));
    let is_end = |reading: &Reading| {
        let (after, width) = (&rest[reading.lines.len()..], reading.rows[0].width());
        ends_board(after, width)
            || (is_expected && numbers(&after[0]).is_some_and(|it| style == Style::Side(it.len())))
    };
    let read = grid::of_size(rest, size).and_then(|reading| match is_end(&reading) {
        true => Ok(reading),
        false => Err(surplus(&rest[reading.lines.len()], &lines[0], size)),
    });
    let read = read.or_else(|why| {
        table(size.height() + 1)
            .filter(is_end)
            .or_else(|| table(size.height()).filter(is_end))
            .ok_or(why)
    });
    Some(read.map(|it| Reading {
        lines: &lines[..start + it.lines.len()],
        style,
        is_stated: true,
        ..it
    }))
}

/// Whether `lines` can follow rows of this `width`: as a header, a title or a closing line.
fn ends_board(lines: &[Line], width: usize) -> bool {
    let Some(next) = lines.first().filter(|next| !next.after_blank) else { return true };
    let words = cells::words(&next.text);
    let promised = || text::number(words.first()?)?.checked_mul(text::number(words.get(1)?)?);
    let is_side =
        |it: Vec<usize>| it[0] != width && lines.get(1).is_some_and(|row| row.width == it[0]);
    match cells::numbers(&next.text) {
        Some(numbers) if next.width == width && width > 1 => words.len() == 1 && is_side(numbers),
        Some(_) => true,
        None => {
            next.text == "-1"
                || next.row().is_prose()
                || (stated_sides(&next.text).is_some() && (next.width != width || lines.len() > 1))
                || super::identify(next).is_some()
                || (next.width != width
                    && promised()
                        .is_some_and(|cells| matches!(words.len().checked_sub(cells), Some(3 | 4))))
        }
    }
}

fn surplus(line: &Line, header: &Line, size: Size) -> Diagnostic {
    let number = header.number;
    line.remark(format!("there are too many cells: the header on line {number} promises {size}"))
}

/// The `sized` or `puchert` board, if the first line is its header and not a narrow top row.
fn sized<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let (first, numbers) = (&lines[0], numbers(&lines[0]).filter(|it| !it.contains(&0))?);
    // A Puchert header is two lines of two, so it is the third line that can differ.
    let (format, height) =
        if numbers.len() == 3 { (Format::Sized, 1) } else { (Format::Puchert, 2) };
    let is_narrow = |line: &Line| Row::cut(0, &line.text, false).width() == numbers.len();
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
    let is_whole = match lines.get(taken) {
        _ if unbroken < taken => unbroken == height && (height == 1 || !is_narrow(&lines[height])),
        next => next.is_none_or(|next| next.after_blank || !is_narrow(next)),
    };
    if is_whole && !reading.lines.iter().all(is_narrow) {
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
        !is_given && size.width().min(size.height()) > 1 && numbers[wanted - 1] * (wanted - 3) == 0;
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
            let keys: Vec<_> = cells::distinct(&cells).into_iter().map(text::key).collect();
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
            let (found, rows) =
                (counted(size.cells() - left, "cell"), counted(size.height(), "row"));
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

/// A line that says how many boards there are.
pub(super) fn count<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let [first, under, ..] = lines else { return None };
    let [count @ ..10_000_000] = numbers(first).filter(|_| context.may_count)?[..] else {
        return None;
    };
    let is_over_wide = under.width > 2 * first.width || (first.width == 1 && under.width > 1);
    (is_over_wide || is_header(&lines[1..])).then_some(Ok(Finding::Count(count)))
}

/// A `sized` board's optimum, or the zeros that stand in place of another header.
pub(super) fn closing<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let (first, (size, style)) = (&lines[0], context.previous?);
    let numbers = if first.text == "-1" { vec![0] } else { cells::numbers(&first.text)? };
    let is_zeros = numbers.iter().all(|&number| number == 0) && !first.text.contains("00");
    let is_last = block(lines).len() == 1;
    match style {
        Style::Sized
            if numbers.len() == 1
                && numbers[0] < size.cells()
                && (is_last || !first.after_blank) =>
        {
            Some(Ok(Finding::Closing))
        }
        Style::Side(_) | Style::Sized | Style::Header
            if is_zeros && (is_last || !first.after_blank) =>
        {
            Some(Ok(if is_last { Finding::Closing } else { Finding::End }))
        }
        _ => None,
    }
}
