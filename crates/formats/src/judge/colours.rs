//! Sorting a reading's cells into colours.

use crate::{
    Diagnostic, DiagnosticKind, Result,
    cells::Row,
    edges::Kind,
    reading::{Context, Reading},
    text,
};
use floodit_core::{Colour, is_unprintable, quote};

const LONGEST_LABEL: usize = 32;

/// A reading's cells, sorted into colours.
#[derive(Default)]
pub(super) struct Colours<'a> {
    /// Each cell, as an index into the lists below.
    pub(super) cells: Vec<u8>,
    pub(super) keys: Vec<String>,
    /// How each colour was first spelt, and on which line.
    pub(super) labels: Vec<&'a str>,
    pub(super) lines: Vec<usize>,
    pub(super) origin: Option<usize>,
    /// The note that a letter stands in both cases.
    pub(super) folded: Option<Diagnostic>,
}

impl<'a> Colours<'a> {
    pub(super) fn of(reading: &Reading<'a>, context: &Context) -> Result<Colours<'a>> {
        let cells = Vec::with_capacity(reading.size.cells());
        let mut colours = Colours { cells, origin: reading.origin, ..Colours::default() };
        // Most boards are written in single bytes, which need looking up only once.
        const UNSEEN: u8 = u8::MAX;
        let mut by_byte = [UNSEEN; 128];
        for Row { line, cells, origin, .. } in &reading.rows {
            if origin.is_some_and(|at| colours.origin.replace(colours.cells.len() + at).is_some()) {
                return Err(Diagnostic::at(*line, "a second cell is marked as the origin"));
            }
            for (column, &cell) in cells.iter().enumerate() {
                let byte = if let &[byte] = cell.as_bytes() { usize::from(byte) } else { 0 };
                if byte == 0 || by_byte[byte] == UNSEEN {
                    let fault = |why| Diagnostic::at(*line, format!("cell {} {why}", column + 1));
                    by_byte[byte] = colours.index(cell, *line, context).map_err(fault)? as u8;
                }
                colours.cells.push(by_byte[byte]);
            }
        }
        Ok(colours)
    }

    fn index(&mut self, cell: &'a str, line: usize, context: &Context) -> Fault<usize> {
        if let Some(index) = self.labels.iter().position(|&label| label == cell) {
            return Ok(index);
        }
        check_spelling(cell)?;
        let is_kept = context.keeps_case && text::number(cell).is_none();
        let key = if is_kept { spelling(cell) } else { text::key(spelling(cell)) };
        if let Some(index) = self.keys.iter().position(|known| *known == key) {
            if Kind::of(cell) == Kind::Letter && self.folded.is_none() {
                let (first, second) = (quote(self.labels[index]), quote(cell));
                let note =
                    Diagnostic::at(line, format!("{first} and {second} are read as one colour"));
                let note = note.advise("--keep-case keeps them apart");
                self.folded = Some(note.of(DiagnosticKind::BothCases { first, second }));
            }
            return Ok(index);
        }
        if self.keys.len() == Colour::COUNT {
            return Err(format!("is a colour past the limit of {}", Colour::COUNT));
        }
        self.keys.push(key);
        self.labels.push(cell);
        self.lines.push(line);
        Ok(self.keys.len() - 1)
    }

    /// The colours that pass `test`, as bits.
    pub(super) fn set(&self, test: &dyn Fn(&str) -> bool) -> u64 {
        self.labels.iter().rev().fold(0, |set, label| set << 1 | u64::from(test(label)))
    }

    pub(super) fn cells_of(&self, index: usize) -> usize {
        self.cells.iter().filter(|&&cell| usize::from(cell) == index).count()
    }

    pub(super) fn refuse<T>(&self, index: usize, why: &str) -> Result<T> {
        Err(doubt(self.lines[index], format!("{} {why}", quote(self.labels[index]))))
    }
}

/// Why a cell is none, as the end of a sentence.
type Fault<T> = std::result::Result<T, String>;

/// A refusal of what could be a board after all.
pub(super) fn doubt(line: usize, why: String) -> Diagnostic {
    Diagnostic::at(line, why)
        .advise("write a row a line, as in 1 2 2; --format grid takes every cell as it stands")
}

/// How moves spell `label`. They are parted by spaces, so it cannot keep its own, and nobody
/// wants them spelt `3.0`, though `03` may be the point.
pub(super) fn spelling(label: &str) -> String {
    if text::is_bare(label) {
        return label.into();
    } else if let Some(number) = text::number(label) {
        return number.to_string();
    }
    let words: Vec<_> = label.split(text::is_separator).filter(|word| !word.is_empty()).collect();
    words.join("_")
}

/// Refuses what no label can be. What passes is safe to print.
fn check_spelling(label: &str) -> Fault<()> {
    let is_phrase = || label.split(text::is_separator).next().is_some_and(text::has_word);
    let why = if label.is_empty() {
        return Err("is empty".into());
    } else if (label.len() == 1 && text::is_bare(label)) || text::number(label).is_some() {
        return Ok(());
    } else if label.contains(char::REPLACEMENT_CHARACTER) {
        "is not UTF-8 or UTF-16 text"
    } else if label.chars().nth(LONGEST_LABEL).is_some() {
        "is past the limit of 32 characters for a label"
    } else if label.contains(is_unprintable) {
        "has a control character"
    } else if label.contains(['[', ']', '{', '}', '|', '"', ';', '#'])
        && !text::is_hex_colour(label)
    {
        "has a stray bracket, quote, separator or #"
    } else if label.contains(text::is_separator) && !is_phrase() {
        "is several cells, parted otherwise than the rest"
    } else if text::is_character(label) && text::is_character(&label.repeat(2)) {
        "is only part of a character"
    } else {
        return Ok(());
    };
    Err(format!("is {}, which {why}", quote(label)))
}
