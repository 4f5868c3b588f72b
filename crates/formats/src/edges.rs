//! Whether a row or a column at the edge of some cells is part of them.

use super::{cells, text};

/// What a label is made of, as a bit in a set.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Number = 1,
    Letter = 2,
    Word = 4,
    Sign = 8,
    Picture = 16,
}

impl Kind {
    pub(crate) fn of(label: &str) -> Kind {
        let is_numeral = |c| text::is_digit(c) || ".,".contains(c);
        let numeral = label.strip_prefix('-').unwrap_or(label);
        if label.chars().all(text::is_sign) {
            Kind::Sign
        } else if numeral.chars().all(is_numeral) || text::number(label).is_some() {
            Kind::Number
        } else if !text::is_character(label) {
            Kind::Word
        } else if label.starts_with(text::is_letter) {
            Kind::Letter
        } else {
            Kind::Picture
        }
    }

    pub(crate) fn all(labels: &[&str]) -> u8 {
        labels.iter().fold(0, |all, label| all | Kind::of(label) as u8)
    }
}

/// Whether `labels` are our own symbols, in which letters go on from digits.
pub(crate) fn are_symbols(labels: &[&str]) -> bool {
    labels.iter().all(|label| matches!(label.as_bytes(), [b'0'..=b'9' | b'a'..=b'g']))
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Edge {
    Cells,
    /// It counts, but could well be cells.
    Doubtful,
    /// It is most unlike cells, and yet not surely heads.
    Odd,
    Heads,
}

/// What `edge` is, beside `body`. It has a cell for each of that one's rows, or columns.
pub(crate) fn weigh(edge: &[&str], body: &[&[&str]], is_column: bool) -> Edge {
    let counts = counts(edge);
    // Heads `A B C` stand over cells `a b c`, but `Red` is `red`, and `3.0` is `3`.
    let is_equal = |a: &str, b: &str| {
        a.len() != b.len() && text::number(a).is_some_and(|it| text::number(b) == Some(it))
    };
    let is_same =
        |a: &str, b: &str| a == b || (!counts && (a.eq_ignore_ascii_case(b) || is_equal(a, b)));
    let is_colour = |cell: &str| body.iter().copied().flatten().any(|it| is_same(it, cell));
    let Some((first, last)) = edge.first().zip(edge.last()) else { return Edge::Cells };
    let (length, depth) = (edge.len(), if is_column { body[0].len() } else { body.len() });
    if length < 2 || depth < 2 || (!counts && is_colour(first) && is_colour(last)) {
        return Edge::Cells;
    }

    let colours = cells::distinct(body.iter().copied().flatten().copied());
    let kinds = cells::distinct(edge).len();
    let is_stranger = |cell: &&&str| !colours.iter().any(|colour| is_same(colour, cell));
    let strangers = edge.iter().filter(is_stranger).count();
    // The more cells each colour has, the more it means that a label is not among them.
    let plenty = length * depth / colours.len();
    let are_names = kinds == length.min(cells::MOST_KINDS);
    let is_other_kind = Kind::all(edge) & Kind::all(&colours) == 0
        && (length > 2 && plenty > 1 || !(are_symbols(edge) && are_symbols(&colours)));
    // A few cells can differ from the rest by chance, unless they are letters that count.
    let is_plain = (plenty > 3 && colours.len() > 2)
        || (plenty > 1 && counts && text::number(first).is_none());
    let is_foreign = match length {
        2 => counts && is_other_kind,
        3 | 4 => is_other_kind || (strangers == length && is_plain),
        _ => is_other_kind || (2 * strangers > length && plenty > if counts { 1 } else { 3 }),
    };
    if is_foreign && are_names {
        return Edge::Heads;
    }
    if !counts {
        // Totals, say.
        let is_longer =
            colours.iter().all(|colour| edge.iter().all(|cell| cell.len() > colour.len()));
        let is_odd = strangers == length && is_plain && kinds > if is_longer { 1 } else { 3 };
        return if is_odd || (is_other_kind && length > 3 && plenty > 2) {
            Edge::Odd
        } else {
            Edge::Cells
        };
    }

    // In a Latin square, or in stripes, the next line in is as orderly as the edge.
    let next = if is_column { body.iter().map(|row| row[0]).collect() } else { body[0].to_vec() };
    let is_step = |pair: &&[&str]| {
        place(pair[0]).zip(place(pair[1])).is_some_and(|(a, b)| a.1.abs_diff(b.1) == 1)
    };
    let is_orderly = cells::distinct(&next).len() == length
        && next.windows(2).filter(is_step).count() + 2 >= length;
    let stands_out = plenty > 1 && colours.len() > 1 && !is_orderly;
    let is_telling = length > 3 || (length == 3 && *first != "1");
    let descends = place(first) > place(last);
    match (strangers, length) {
        (_, ..=3) if descends => Edge::Cells,
        (_, 4) if descends => Edge::Doubtful,
        (1.., _) | (_, 5..) if depth == length && plenty > 1 && is_telling => Edge::Heads,
        (1.., 4..) if stands_out && depth + 1 != length && plenty > 2 => Edge::Heads,
        (1.., 5..) if stands_out && plenty > 3 && colours.len() > 2 => Edge::Heads,
        (0, 5..) if stands_out && depth + 1 != length => Edge::Odd,
        (_, 4..) if stands_out || depth == length => Edge::Doubtful,
        (1.., 3) if stands_out && plenty > 2 && depth > 2 => Edge::Doubtful,
        _ => Edge::Cells,
    }
}

/// Whether `heads` count up from the start, or down to it: `0 1 2`, `C B A` or `V1 V2 V3`.
pub(crate) fn counts(heads: &[&str]) -> bool {
    let [first, .., last] = heads else { return false };
    let Some(((stem, from), (_, to))) = place(first).zip(place(last)) else { return false };
    let expected = |index| if from < to { from + index } else { from - index };
    from.min(to) <= 1
        && from.abs_diff(to) == heads.len() - 1
        && heads.iter().enumerate().all(|(at, head)| place(head) == Some((stem, expected(at))))
}

/// What a head counts in, and how far: `V3` is the third `V`, and `C` the third letter.
fn place(head: &str) -> Option<(&str, usize)> {
    let head = head.trim_matches(['*', '`', ':', '.', ')', '"']);
    let stem = head.trim_end_matches(text::is_digit);
    let letter = |byte: &u8| usize::from(byte.to_ascii_uppercase() - b'@');
    match head.as_bytes() {
        letters @ ([_] | [_, _]) if letters.iter().all(u8::is_ascii_alphabetic) => {
            Some(("letter", letters.iter().fold(0, |sum, byte| 26 * sum + letter(byte))))
        }
        _ if let Some(number) = text::number(head) => Some(("", number)),
        _ => Some((stem, head[stem.len()..].parse().ok()?)),
    }
}
