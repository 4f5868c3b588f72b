//! Cutting a line into cells.

use super::{
    palette,
    text::{self, DELIMITERS, QUOTES},
};
use floodit_core::Size;

/// More cells than any line that can be read has, so that a huge line costs little memory.
pub(crate) const TOO_MANY: usize = Size::LONGEST_SIDE * Size::LONGEST_SIDE + 8;

/// A line of run-together cells that is longer than this, and a square, is a whole board.
pub(crate) const PERHAPS_ROWS: usize = 64;

/// The cells of a line, and how they were told apart.
#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub(crate) cells: Vec<&'a str>,
    pub(crate) run_together: bool,
    /// The cell that is marked as the origin: `[3]`.
    pub(crate) origin: Option<usize>,
}

impl<'a> Row<'a> {
    /// A line that is one word is cells run together, unless the word names a colour.
    pub(crate) fn new(text: &'a str) -> Row<'a> {
        Row::below(text, true)
    }

    /// Cuts `text` as the lines above it were cut, so that a stray `10` is not two cells.
    pub(crate) fn below(text: &'a str, run_together: bool) -> Row<'a> {
        if let Some([before, cell, after]) = mark(text) {
            let run_together = run_together && !text.contains(text::is_separator);
            let cut = |part| if run_together { characters(part) } else { words(text::trim(part)) };
            let mut cells = cut(before);
            let origin = Some(cells.len());
            cells.push(cell);
            cells.extend(cut(after));
            return Row { cells, run_together, origin };
        }
        let words = words(text);
        match words[..] {
            // A whole row in quotes, whose spaces are no cells.
            [word] if word.len() < text.len() && word.contains(char::is_whitespace) => {
                Row::below(word, run_together)
            }
            [word] if run_together && !palette::is_colour_word(word) => {
                Row { cells: characters(word), run_together, origin: None }
            }
            _ => Row::of(words),
        }
    }

    pub(crate) fn of(cells: Vec<&'a str>) -> Row<'a> {
        Row { cells, run_together: false, origin: None }
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Drops the first `count` cells.
    pub(crate) fn skip(&mut self, count: usize) {
        self.cells.drain(..count.min(self.cells.len()));
        self.origin = self.origin.and_then(|origin| origin.checked_sub(count));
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
        let cells = &self.cells[..self.width().min(Size::LONGEST_SIDE)];
        let is_word = |cell: &&str| cell.chars().filter(|&c| text::is_letter(c)).nth(1).is_some();
        let repeats = || (1..cells.len()).filter(|&at| cells[..at].contains(&cells[at])).count();
        cells.iter().any(is_word)
            && 4 * repeats() < cells.len()
            && !cells.iter().all(|cell| palette::is_colour_word(cell))
    }
}

/// Cuts `text` around its one marked cell: `[red]`, or a number in round brackets.
pub(crate) fn mark(text: &str) -> Option<[&str; 3]> {
    let at = text.bytes().position(|byte| matches!(byte, b'[' | b'('))?;
    let is_square = text[at..].starts_with('[');
    let (cell, after) = text[at + 1..].split_once(if is_square { ']' } else { ')' })?;
    let (before, cell) = (&text[..at], cell.trim());
    let is_cell = if is_square {
        !cell.is_empty() && !cell.contains(|c| text::is_separator(c) || "[\"'".contains(c))
    } else {
        text::number(cell).is_some()
    };
    let is_alone = !after.contains(['[', ']', '(', ')', '{', '=']) && !before.contains(['{', '=']);
    (is_cell && is_alone).then_some([before, cell, after])
}

/// The numbers of a line of one to three, as a header is.
pub(crate) fn numbers(text: &str) -> Option<Vec<usize>> {
    if text.split(text::is_separator).filter(|word| !word.is_empty()).nth(3).is_some() {
        return None;
    }
    let words = words(text);
    (1..=3).contains(&words.len()).then(|| words.into_iter().map(text::number).collect())?
}

fn characters(word: &str) -> Vec<&str> {
    if word.is_ascii() {
        return (0..word.len().min(TOO_MANY)).map(|at| &word[at..=at]).collect();
    }
    text::characters(word).take(TOO_MANY).collect()
}

/// The words between separators, unquoted. An empty cell between delimiters is an empty word.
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
        return (0..text.len().div_ceil(2).min(TOO_MANY))
            .map(|at| &text[2 * at..=2 * at])
            .collect();
    }
    let mut words = Vec::new();
    let delimited = text.contains(DELIMITERS);
    for field in text.split(DELIMITERS).map(str::trim).take(TOO_MANY) {
        // A spreadsheet's `light blue` is one cell, but `1 2` is two wherever it stands.
        let is_phrase = || {
            let is_word =
                |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
            field.split_whitespace().all(is_word)
        };
        if delimited && is_phrase() {
            words.push(field);
            continue;
        }
        let mut rest = field;
        while !rest.is_empty() && words.len() < TOO_MANY {
            let quoted = QUOTES.iter().find_map(|&q| rest.strip_prefix(q)?.split_once(q));
            let (word, after) =
                quoted.or_else(|| rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
            words.push(word.trim());
            rest = after.trim_start();
        }
    }
    words
}
