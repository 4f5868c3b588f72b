//! A board while its cells are being read.

use super::{
    Diagnostic, DiagnosticKind, Labels, Puzzle, Result,
    cells::Row,
    palette,
    text::{self, key},
};
use floodit_core::{Board, Colour, Size, quote};

const LONGEST_LABEL: usize = 32;

/// The board whose rows these are, each with the number of its line.
pub(crate) fn of_rows<'a>(rows: impl IntoIterator<Item = (usize, Row<'a>)>) -> Result<Puzzle> {
    let (mut canvas, mut top, mut height) = (Canvas::new(), None, 0);
    for (line, row) in rows {
        let (_, width) = *top.get_or_insert((line, row.width()));
        if width > Size::LONGEST_SIDE {
            let error = Diagnostic::at(line, "this row is past the limit of 256 cells");
            return Err(error.advise("--size WxH reads a whole board from one line"));
        }
        canvas.paint(line, &row)?;
        if row.width() != width {
            return Err(Diagnostic::ragged(line, row.width(), width));
        }
        if height == Size::LONGEST_SIDE {
            let error = Diagnostic::at(line, "this board is past the limit of 256 rows");
            return Err(error.advise("--size WxH reads boards with no blank line between them"));
        }
        height += 1;
    }
    let (line, width) = top.ok_or_else(Diagnostic::no_board)?;
    canvas.finish(line, width, height)
}

/// The board whose cells are all in `row`, row by row.
pub(crate) fn of_cells(line: usize, row: &Row, width: usize) -> Result<Puzzle> {
    let mut canvas = Canvas::new();
    canvas.paint(line, row)?;
    canvas.finish(line, width, row.width() / width.max(1))
}

pub(crate) struct Canvas {
    /// Each cell, as an index into `keys`.
    cells: Vec<u8>,
    keys: Vec<String>,
    /// How each key was first spelt, and on which line.
    labels: Vec<(String, usize)>,
    /// Most boards are written in single bytes, which need looking up only once.
    by_byte: [Option<u8>; 128],
    origin: Option<usize>,
}

impl Canvas {
    pub(crate) fn new() -> Canvas {
        let (cells, keys, labels) = (Vec::new(), Vec::new(), Vec::new());
        Canvas { cells, keys, labels, by_byte: [None; 128], origin: None }
    }

    pub(crate) fn cells(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn colours(&self) -> usize {
        self.keys.len()
    }

    /// Adds the cells of `row`, which is from `line`.
    pub(crate) fn paint(&mut self, line: usize, row: &Row) -> Result<()> {
        if let Some(column) = row.origin
            && self.origin.replace(self.cells.len() + column).is_some()
        {
            return Err(Diagnostic::at(line, "a second cell is marked as the origin"));
        }
        self.cells.reserve(row.width());
        for (column, &cell) in row.cells.iter().enumerate() {
            let byte = if let &[byte] = cell.as_bytes() { Some(usize::from(byte)) } else { None };
            if let Some(index) = byte.and_then(|byte| self.by_byte[byte]) {
                self.cells.push(index);
                continue;
            }
            let fault = |why| Diagnostic::at(line, format!("cell {} {why}", column + 1));
            let index = self.index(cell, line).map_err(fault)? as u8;
            self.cells.push(index);
            if let Some(byte) = byte {
                self.by_byte[byte] = Some(index);
            }
        }
        Ok(())
    }

    fn index(&mut self, cell: &str, line: usize) -> std::result::Result<usize, String> {
        if let Some(index) = self.labels.iter().position(|(label, _)| label == cell) {
            return Ok(index);
        }
        check(cell)?;
        // Moves are parted by spaces, so a label cannot keep its own.
        let label = cell.split_whitespace().collect::<Vec<_>>().join("_");
        let key = key(&label);
        if let Some(index) = self.keys.iter().position(|known| *known == key) {
            return Ok(index);
        }
        if self.keys.len() == Colour::COUNT {
            return Err(format!("is a colour past the limit of {}", Colour::COUNT));
        }
        // Nobody wants moves spelt `3.0`, but `03` may be the point.
        let is_dressed_up = text::number(&label).is_some() && label.contains(['.', '+']);
        let label = if is_dressed_up { key.clone() } else { label };
        self.keys.push(key);
        self.labels.push((label, line));
        Ok(self.keys.len() - 1)
    }

    /// The board that starts on line `first`.
    pub(crate) fn finish(self, first: usize, width: usize, height: usize) -> Result<Puzzle> {
        let colours = palette::assign(&self.keys);
        let cells = self.cells.iter().map(|&index| colours[usize::from(index)]).collect();
        let board = Size::new(width, height).and_then(|size| {
            let (row, column) = size.row_and_column(self.origin.unwrap_or(0));
            Board::new(size, cells)?.with_origin(row, column)
        });
        let board = board.map_err(|why| Diagnostic::at(first, why))?;
        let notes = Vec::from_iter(self.stray());
        let labels = Labels::new(colours.into_iter().zip(self.labels.into_iter().map(|l| l.0)));
        Ok(Puzzle { notes, ..Puzzle::new(board, labels) })
    }

    /// A word among numbers, such as `NaN`, is more likely a slip than a colour.
    fn stray(&self) -> Option<Diagnostic> {
        let is_number = |label: &str| text::number(label).is_some();
        let is_word = |label: &str| text::characters(label).nth(1).is_some() && !is_number(label);
        let (word, line) = self.labels.iter().find(|(label, _)| is_word(label))?;
        let numbers = self.labels.iter().filter(|(label, _)| is_number(label)).count();
        (2 * numbers >= self.labels.len()).then(|| {
            let text = quote(word);
            Diagnostic::at(*line, format!("{text} is read as a colour, among numbers"))
                .of(DiagnosticKind::OddCells { text })
        })
    }
}

/// Refuses what is surely not meant as a colour. What passes is safe to print.
fn check(label: &str) -> std::result::Result<(), String> {
    if label.len() == 1 && label.as_bytes()[0].is_ascii_alphanumeric() {
        return Ok(());
    }
    let is_css = label.strip_prefix('#').is_some_and(text::is_hex_colour);
    let why = if label.is_empty() {
        return Err("is empty".into());
    } else if label.contains(char::REPLACEMENT_CHARACTER) {
        "is not UTF-8 or UTF-16 text"
    } else if label.chars().nth(LONGEST_LABEL).is_some() {
        "is past the limit of 32 characters for a label"
    } else if quote(label) != format!("“{label}”") {
        "has a control character"
    } else if label.contains('#') && !is_css {
        "has a #, which is only for comments and for colours such as #c02010"
    } else if label.contains(['[', ']', '{', '}', '|', '"', ',', ';']) {
        "has a stray bracket, quote or separator"
    } else {
        return Ok(());
    };
    Err(format!("is {}, which {why}", quote(label)))
}
