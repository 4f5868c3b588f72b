//! Boards under a line that gives their size, and the other lines of a contest's input: a count
//! of cases, and a closing `0`.

use super::{
    promised::{below, stated_sides},
    sized,
};
use crate::{
    Diagnostic, cells,
    chunks::{Line, block},
    reading::{Context, Finding, Proposal, Reading, Style, propose},
};
use floodit_core::{Size, quote};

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
            side => sized::read(lines, context)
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
    !is_column && matches!(board(lines, &context), Some(Ok(_)))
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
    let is_optimum = style == Style::Sized && matches!(numbers[..], [it] if it < size.cells());
    let had_header = matches!(style, Style::Side(_) | Style::Sized | Style::Header);
    let closes = (is_optimum || (is_zeros && had_header)) && (is_last || !first.after_blank);
    closes.then_some(Ok(if is_last || is_optimum { Finding::Closing } else { Finding::End }))
}
