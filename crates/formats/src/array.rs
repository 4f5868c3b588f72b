//! The boards in an array's lists, once the brackets are gone.

use super::{Puzzle, Result, canvas, cells::Row, flat, palette, text};
use floodit_core::Size;

/// A list of single values: a row, all of a board's cells, or its rows as strings.
#[derive(Default)]
pub(crate) struct Flat {
    pub(crate) line: usize,
    /// The name that it was given.
    pub(crate) key: String,
    pub(crate) values: Vec<String>,
    pub(crate) is_quoted: bool,
    /// The values that stood in brackets of their own.
    pub(crate) marked: Vec<usize>,
    /// The values that follow a `;` or a line end, and whether any follows a `;`.
    pub(crate) breaks: Vec<usize>,
    pub(crate) has_semicolon: bool,
}

impl Flat {
    fn row(&self) -> Row<'_> {
        let origin = if let [origin] = self.marked[..] { Some(origin) } else { None };
        Row { origin, ..Row::of(self.values.iter().map(|value| &value[..]).collect()) }
    }

    /// Its rows, if they are parted as MATLAB's are.
    fn broken(&self) -> Option<Vec<Row<'_>>> {
        let (whole, mut rows, mut start) = (self.row(), Vec::new(), 0);
        for &end in self.breaks.iter().chain([&self.values.len()]).take(Size::LONGEST_SIDE + 2) {
            if let Some(cells) = whole.cells.get(start..end).filter(|cells| !cells.is_empty()) {
                let origin = whole.origin.filter(|origin| (start..end).contains(origin));
                rows.push(Row {
                    origin: origin.map(|origin| origin - start),
                    ..Row::of(cells.to_vec())
                });
                start = end;
            }
        }
        let is_even = rows.iter().all(|row| row.width() == rows[0].width());
        (rows.len() > 1 && rows[0].width() > 1 && (is_even || self.has_semicolon)).then_some(rows)
    }

    /// Its values as rows, if they are too long to be labels.
    fn strings(&self) -> Option<Vec<Row<'_>>> {
        let first = Row::new(self.values.first()?);
        let (width, height) = (first.width(), self.values.len());
        let is_labels = first.is_prose()
            || self.values.iter().any(|value| palette::is_colour_word(value))
            || (!self.is_quoted && self.values[0].contains('.'));
        let is_rows = width > 2 || (width == 2 && height == 2 && self.is_quoted);
        let is_square = self.values.iter().all(|value| value.len() == height);
        (is_rows && !is_labels && (self.is_quoted || is_square)).then(|| {
            self.values
                .iter()
                .map(|value| Row::below(text::trim(value), first.run_together))
                .collect()
        })
    }

    /// Whether this is a whole board, where it could be one of `height` rows.
    fn is_board(&self, height: usize) -> bool {
        let is_strings = |rows: Vec<Row>| rows.len() == rows[0].width() && rows.len() != height;
        self.strings().is_some_and(is_strings) || is_flat_board(&self.row(), height)
    }

    /// The boards that this is by itself. `width` is what the text around it says.
    pub(crate) fn boards(&self, width: Option<usize>, size: Option<Size>) -> Vec<Result<Puzzle>> {
        let line = self.line;
        let cells = |row: &Row| {
            let width = size.filter(|size| size.cells() == row.width()).map(Size::width).or(width);
            match width.filter(|&width| width > 0 && row.width().is_multiple_of(width)) {
                Some(width) => canvas::of_cells(line, row, width),
                None if row.width() == 4 => flat::square(line, row),
                None => flat::guess(line, row),
            }
        };
        let string = |text: &str| match flat::rows(text::trim(text), true) {
            Some(rows) => flat::of_rows(line, rows),
            None => cells(&Row::new(text::trim(text))),
        };
        if let [text] = &self.values[..] {
            return vec![string(text)];
        }
        let is_board = |text: &String| {
            flat::rows(text, false).is_some() || is_flat_board(&Row::new(text), self.values.len())
        };
        if self.is_quoted && is_board(&self.values[0]) {
            return self.values.iter().map(|text| string(text)).collect();
        }
        let is_sized =
            size.is_some_and(|size| size.cells() == self.values.len()) || width.is_some();
        vec![match self.strings().or_else(|| self.broken().filter(|_| !is_sized)) {
            Some(rows) => flat::of_rows(line, rows),
            None => cells(&self.row()),
        }]
    }
}

/// Whether `row`, as one of `height`, is more likely a square board than a board's row.
fn is_flat_board(row: &Row, height: usize) -> bool {
    row.side().is_some_and(|side| side > 4) && row.width() != height
}

/// The boards in a list of lists: as a rule one, of which they are the rows.
pub(crate) fn boards(
    lists: &[Flat],
    width: Option<usize>,
    size: Option<Size>,
) -> Vec<Result<Puzzle>> {
    let Some(first) = lists.first() else { return Vec::new() };
    let is_boards = match size {
        Some(size) if first.values.len() == size.width() && lists.len() == size.height() => false,
        Some(size) if first.values.len() == size.cells() => true,
        _ => first.is_board(lists.len()) || first.has_semicolon && first.broken().is_some(),
    };
    if lists.len() == 1 || is_boards {
        lists.iter().flat_map(|list| list.boards(width, size)).collect()
    } else {
        vec![canvas::of_rows(lists.iter().map(|list| (list.line, list.row())))]
    }
}
