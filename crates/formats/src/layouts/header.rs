//! Boards under a line that gives their size, and the other lines of a contest's input: a count
//! of cases, and a closing `0`.

use super::sized::{self, below, stated_sides};
use crate::{
    Diagnostic,
    chunks::Line,
    reading::{Context, Finding, Proposal, Style, propose},
};
use floodit_core::{Size, quote};

/// The board under a header of any kind.
pub(super) fn board<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let [first, under, ..] = lines else { return None };
    let [side @ 1..=usize::MAX, ref others @ ..] = first.numbers[..] else { return stated(lines) };
    let style = Style::Side(1 + others.len());
    let is_expected = context.follows(style) || context.promise.is_some();
    let is_flat = side > 1 && under.width == side.saturating_mul(side);
    let square = || below(lines, 1, Size::new(side, side).ok()?, style, is_expected);
    if let [colours, ..] = *others {
        let is_narrow = under.width == 1 + others.len() && !under.row().run_together;
        let is_likely = colours > 0 && under.width == side && (is_expected || !is_narrow);
        return match is_likely.then(|| square()?.ok()).flatten() {
            Some(reading) if side != colours => {
                let note = "the numbers over a board are read as its side and colours";
                let advice = "--format puchert or sized reads rows and columns";
                propose(Ok(reading.guessed(first.number, note, advice)))
            }
            None => sized::read(lines, context),
            Some(reading) => {
                sized::read(lines, context).filter(Result::is_ok).or(propose(Ok(reading)))
            }
        };
    }
    if !is_expected && (side == 1 || (is_flat && side < 5)) {
        return None;
    }
    match square()? {
        Ok(reading)
            if !is_flat && side > 16 && under.row().run_together && side.isqrt().pow(2) == side =>
        {
            let note = format!("{} is read as the side of one board", quote(&first.text));
            propose(Ok(reading.guessed(first.number, note, "--format line reads it as a count")))
        }
        Err(_) if under.width != side || is_header(&lines[1..]) => None,
        read => propose(read),
    }
}

/// Whether `lines` open with numbers that the lines below bear out as a header.
fn is_header(lines: &[Line]) -> bool {
    let context = Context { promise: Some((0, 0)), ..Context::default() };
    let is_column = lines.iter().take(4).all(|line| line.width == 1);
    !is_column && matches!(board(lines, &context), Some(Ok(_)))
}

/// The board under such a line as `6x6x10`, `5 by 5 -> 12` or `Size: 14 × 14`.
fn stated<'a>(lines: &'a [Line]) -> Proposal<'a> {
    let (first, under) = (&lines[0], &lines[1]);
    let (a, b) = stated_sides(&first.text)?;
    // It could be a row of a board that has such a colour.
    if under.text.contains(['x', 'X', '*']) && !first.text.contains(' ') {
        return None;
    }
    let size = if under.width == b { Size::new(b, a) } else { Size::new(a, b) };
    match below(lines, 1, size.ok()?, Style::Header, false)? {
        Ok(mut reading) => {
            reading.notes.push(Diagnostic::skipped(first.number, &first.text, "a header"));
            propose(Ok(reading))
        }
        // It may be a row after all, or other titles may stand between it and the board.
        Err(_)
            if first.width == under.width
                || under.row().is_prose()
                || under.text.contains(['=', '[']) =>
        {
            None
        }
        Err(why) => Some(Err(why)),
    }
}

/// A line that says how many boards there are.
pub(super) fn count<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let [first, under, ..] = lines else { return None };
    let [count @ 1..10_000_000] = first.numbers[..] else { return None };
    let is_over_wide = under.width > 2 * first.width || (first.width == 1 && under.width > 1);
    let may_count =
        context.promise.map_or(context.boards == 0, |(_, count)| context.boards >= count);
    (may_count && (is_over_wide || is_header(&lines[1..]))).then_some(Ok(Finding::Count(count)))
}

/// A `sized` board's optimum, or the zeros that stand in place of another header.
pub(super) fn closing<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let (first, (size, style)) = (&lines[0], context.previous?);
    let is_zeros = first.numbers.iter().max() == Some(&0);
    let is_optimum =
        style == Style::Sized && matches!(first.numbers[..], [it] if it < size.cells());
    let had_header = matches!(style, Style::Side(_) | Style::Sized | Style::Header);
    let is_last = lines.get(1).is_none_or(|next| next.after_blank);
    let closes = (is_optimum || (is_zeros && had_header)) && (is_last || !first.after_blank);
    closes.then_some(Ok(if is_last || is_optimum { Finding::Closing } else { Finding::End }))
}
