//! The rows under a header that has promised their size.

use super::{grid, table};
use crate::{
    Diagnostic, Result, cells,
    chunks::Line,
    named,
    reading::{Reading, Style},
    text,
};
use floodit_core::Size;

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

/// The board of `size` that starts at `lines[start]`, if what follows it is not more of it.
pub(super) fn below(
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
            || (is_expected
                && cells::numbers(&after[0].text).is_some_and(|it| style == Style::Side(it.len())))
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
pub(super) fn ends_board(lines: &[Line], width: usize) -> bool {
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
                || named::declared(next).is_some()
                || (next.width != width
                    && promised()
                        .is_some_and(|cells| matches!(words.len().checked_sub(cells), Some(3 | 4))))
        }
    }
}

pub(super) fn surplus(line: &Line, header: &Line, size: Size) -> Diagnostic {
    let number = header.number;
    line.remark(format!("there are too many cells: the header on line {number} promises {size}"))
}
