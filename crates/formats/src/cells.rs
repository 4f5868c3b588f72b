//! Cutting a line into cells.

use super::{
    palette,
    text::{self, DELIMITERS, QUOTES},
};
use floodit_core::Size;

/// More cells than any line that can be read has, so that a huge line costs little memory.
pub(crate) const TOO_MANY: usize = Size::LONGEST_SIDE * Size::LONGEST_SIDE + 8;

/// More kinds of cell than a board can have colours.
pub(crate) const MOST_KINDS: usize = floodit_core::Colour::COUNT + 1;

/// A line of run-together cells that is longer than this, and a square, is a whole board.
pub(crate) const PERHAPS_ROWS: usize = 64;

/// The cells of a line, and how they were told apart.
pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    pub(crate) cells: Vec<&'a str>,
    pub(crate) run_together: bool,
    /// The cell that is marked as the origin: `[3]`.
    pub(crate) origin: Option<usize>,
}

impl<'a> Row<'a> {
    pub(crate) fn of(line: usize, cells: Vec<&'a str>) -> Row<'a> {
        Row { line, cells, run_together: false, origin: None }
    }

    /// A line that is one word is cells run together, unless the word names a colour.
    pub(crate) fn new(line: usize, text: &'a str) -> Row<'a> {
        Row::cut(line, text, true)
    }

    /// Cuts `text` as the lines above it were cut, so that a stray `10` is not two cells.
    pub(crate) fn cut(line: usize, text: &'a str, run_together: bool) -> Row<'a> {
        let text = unquoted(text);
        if let Some([before, cell, after]) = mark(text) {
            let run_together = run_together && !text.contains(text::is_separator);
            let cut = |part| if run_together { characters(part) } else { words(text::trim(part)) };
            let mut cells = cut(before);
            let origin = Some(cells.len());
            cells.push(cell);
            cells.extend(cut(after));
            return Row { line, cells, run_together, origin };
        }
        match words(text) {
            words if run_together && words == [text] && !palette::is_colour_word(text) => {
                Row { line, cells: characters(text), run_together, origin: None }
            }
            cells => Row::of(line, cells),
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// The side of the square that these cells would fill.
    pub(crate) fn side(&self) -> Option<usize> {
        Some(self.width().isqrt()).filter(|side| side * side == self.width())
    }

    /// Whether this is a whole board, whatever follows it.
    pub(crate) fn is_surely_a_board(&self) -> bool {
        self.run_together
            && self.width() > PERHAPS_ROWS
            && (self.side().is_some() || self.width() > Size::LONGEST_SIDE)
    }

    /// Whether this is words that are neither repeated nor colours.
    pub(crate) fn is_prose(&self) -> bool {
        let cells = &self.cells[..self.width().min(PERHAPS_ROWS)];
        cells.iter().any(|cell| text::has_word(cell))
            && 4 * distinct(cells).len() > 3 * cells.len()
            && !cells.iter().all(|cell| palette::is_colour_word(cell))
    }
}

/// Cuts the lines of one board, each with its number, all in one way.
/// It stops past the last row or at one that is too long, since that will be refused.
pub(crate) fn rows<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Row<'a>> {
    let lines: Vec<_> = lines.take(Size::LONGEST_SIDE + 1).collect();
    let mut rows: Vec<Row> = Vec::with_capacity(lines.len());
    // One word over a row of several is not cells run together.
    let is_tight = lines.get(1).is_none_or(|(_, it)| !it.contains(text::is_separator));
    for &(line, text) in &lines {
        if rows.last().is_none_or(|above| above.width() <= Size::LONGEST_SIDE) {
            rows.push(Row::cut(line, text, rows.first().map_or(is_tight, |top| top.run_together)));
        }
    }
    parted_by_sign(&lines).unwrap_or(rows)
}

/// The rows, if one sign stands between each two cells of them all: `3-1-1`, or `3 -> 1 -> 1`.
fn parted_by_sign<'a>(lines: &[(usize, &'a str)]) -> Option<Vec<Row<'a>>> {
    let (_, top) = lines.first()?;
    let rest = &top[top.find(text::is_sign)?..];
    let sign = &rest[..rest.find(|c| !text::is_sign(c))?];
    // In `ab.c.d` the dots are more likely cells.
    let is_cell = |cell: &&str| {
        let is_number = text::number(cell).is_some() && cell.len() < 3 && sign != ".";
        !cell.is_empty()
            && !cell.starts_with(text::is_sign)
            && (text::is_character(cell) || is_number || palette::is_colour_word(cell))
    };
    let cut = |&(line, text): &(usize, &'a str)| {
        let cells: Vec<_> = text.split(sign).map(str::trim).take(TOO_MANY).collect();
        let is_row = (3..=Size::LONGEST_SIDE).contains(&cells.len()) && cells.iter().all(is_cell);
        is_row.then(|| Row::of(line, cells))
    };
    let rows: Vec<_> = lines.iter().map(cut).collect::<Option<_>>()?;
    rows.iter().all(|row| row.width() == rows[0].width()).then_some(rows)
}

/// The different ones of `cells`, up to [`MOST_KINDS`].
pub(crate) fn distinct<T: PartialEq>(cells: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for cell in cells {
        if seen.len() < MOST_KINDS && !seen.contains(&cell) {
            seen.push(cell);
        }
    }
    seen
}

/// Cuts `text` around its one marked cell: `[red]`.
pub(crate) fn mark(text: &str) -> Option<[&str; 3]> {
    let (before, rest) = text.split_once('[')?;
    let (cell, after) = rest.split_once(']').map(|(cell, after)| (cell.trim(), after))?;
    let is_cell =
        !cell.is_empty() && !cell.contains(|c| text::is_separator(c) || "[\"'".contains(c));
    let is_alone = !after.contains(['[', ']', '(', ')', '{', '=']) && !before.contains(['{', '=']);
    (is_cell && is_alone).then_some([before, cell, after])
}

/// `text` without any quotes around all of it.
fn unquoted(text: &str) -> &str {
    if let Some((inside, "")) = quoted(text) { text::trim(inside) } else { text }
}

/// What is in the quotes that `text` opens with, and what follows them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    let (inside, after) = text[1..].split_once(quote)?;
    (after.is_empty() || after.starts_with(text::is_separator)).then_some((inside, after))
}

fn characters(word: &str) -> Vec<&str> {
    if word.is_ascii() {
        return (0..word.len().min(TOO_MANY)).map(|at| &word[at..=at]).collect();
    }
    text::characters(word).take(TOO_MANY).collect()
}

/// The fields between a line's firmest delimiter, or else its words. Quotes keep a field whole,
/// as in CSV. Any other separator stays in its field, for the judge to see.
pub(crate) fn words(text: &str) -> Vec<&str> {
    if text::is_bare(text) {
        return Vec::from_iter((!text.is_empty()).then_some(text));
    }
    // Most lines with separators are one character a cell, with the same one between each two.
    if let [_, gap @ (b' ' | b',' | b';' | b'\t'), ..] = *text.as_bytes()
        && text.len() % 2 == 1
        && (text.as_bytes().chunks(2))
            .all(|pair| pair[0].is_ascii_alphanumeric() && pair.get(1).is_none_or(|&it| it == gap))
    {
        let cells = 0..text.len().div_ceil(2).min(TOO_MANY);
        return cells.map(|at| &text[2 * at..=2 * at]).collect();
    }
    // A tab after a comma is padding, and so are tabs among spaced numbers.
    let is_padded = text.contains(",\t") || (text.contains(' ') && !text::has_word(text));
    let is_used = |&delimiter: &char| {
        text.split('"').step_by(2).any(|unquoted| unquoted.contains(delimiter))
            && !(delimiter == '\t' && is_padded)
    };
    let delimiter = DELIMITERS.into_iter().find(is_used);
    let parts = |c: char| delimiter.map_or(c.is_whitespace(), |delimiter| c == delimiter);
    let is_padding = |c: char| c.is_whitespace() && Some(c) != delimiter;
    let (mut words, mut rest) = (Vec::new(), text);
    while !rest.is_empty() && words.len() < TOO_MANY {
        let ends_field = |(_, after): &(&str, &str)| {
            delimiter.is_none()
                || after.trim_start_matches(is_padding).chars().next().is_none_or(parts)
        };
        let (word, after) = quoted(rest)
            .filter(ends_field)
            .unwrap_or_else(|| rest.split_at(rest.find(parts).unwrap_or(rest.len())));
        words.push(word.trim());
        let after = after.trim_start_matches(is_padding);
        rest = after.strip_prefix(parts).unwrap_or(after).trim_start_matches(is_padding);
    }
    words
}

/// The numbers of a line of one to three, as a header is. `02` is more likely two cells.
pub(crate) fn numbers(text: &str) -> Vec<usize> {
    let is_padded = text.len() > 1 && text.starts_with('0') && text::is_bare(text);
    let words = if text.len() < 20 && !is_padded { words(text) } else { Vec::new() };
    let numbers = (words.len() <= 3).then(|| words.into_iter().map(text::number).collect());
    numbers.flatten().unwrap_or_default()
}
