//! A board from whatever Python has it as, and the caller's own labels for its colours.

use std::{ffi::CString, sync::Arc};

use floodit_core::{Board, Colour, Size};
use floodit_formats::{Diagnostic, Puzzle, Reader, read_one};
use pyo3::{
    exceptions::PyUserWarning,
    intern,
    prelude::*,
    types::{PyBytes, PyDict, PyList, PySet, PyString},
};

use crate::{position::Position, refusal};

const FORMS: &str = "a board is a list of rows, an array, a code, text or a Position";

pub(crate) struct Labelled {
    pub(crate) board: Board,
    pub(crate) labels: Labels,
}

impl Labelled {
    pub(crate) fn new(board: &Bound<PyAny>, origin: Option<&Bound<PyAny>>) -> PyResult<Labelled> {
        let labelled = if let Ok(position) = board.cast::<Position>() {
            position.get().labelled()
        } else if let Ok(text) = board.cast::<PyString>() {
            Labelled::of_text(board.py(), read_one(&text.to_cow()?).map_err(refusal)?)?
        } else {
            Labelled::of_rows(board)?
        };
        labelled.flooded_from(origin)
    }

    /// As [`Labelled::new`], but any moves that a text carries are given, and not played.
    pub(crate) fn with_moves(
        board: &Bound<PyAny>,
        origin: Option<&Bound<PyAny>>,
    ) -> PyResult<(Labelled, Vec<Colour>)> {
        let Ok(text) = board.cast::<PyString>() else {
            return Ok((Labelled::new(board, origin)?, Vec::new()));
        };
        let puzzle = read_one(&text.to_cow()?).map_err(refusal)?;
        let labels = Labels::of_text(board.py(), &puzzle)?;
        Ok((Labelled { board: puzzle.board, labels }.flooded_from(origin)?, puzzle.moves))
    }

    fn flooded_from(mut self, origin: Option<&Bound<PyAny>>) -> PyResult<Labelled> {
        if let Some(origin) = origin {
            let (row, column) = place(origin, self.board.size())?;
            self.board = self.board.with_origin(row, column).map_err(refusal)?;
        }
        Ok(self)
    }

    pub(crate) fn all(py: Python, text: &str) -> PyResult<Vec<Labelled>> {
        let mut reader = Reader::new(text.as_bytes());
        let read = reader.by_ref().map(|puzzle| Labelled::of_text(py, puzzle.map_err(refusal)?));
        let all = read.collect();
        warn(py, &reader.notes()).and(all)
    }

    /// The position after any moves that the text carries.
    fn of_text(py: Python, puzzle: Puzzle) -> PyResult<Labelled> {
        let labels = Labels::of_text(py, &puzzle)?;
        let board = if puzzle.moves.is_empty() { puzzle.board } else { puzzle.position().board() };
        Ok(Labelled { board, labels })
    }

    fn of_rows(rows: &Bound<PyAny>) -> PyResult<Labelled> {
        let rows = items(rows)?.ok_or_else(|| refusal(format!("{FORMS}, not {}", kind(rows))))?;
        if let Ok(lines) = rows.extract::<Vec<String>>() {
            let puzzle = read_one(&lines.join("\n")).map_err(refusal)?;
            if puzzle.board.size().width() == 1 {
                return Err(refusal(format!("these are cells: {FORMS}")));
            }
            return Labelled::of_text(rows.py(), puzzle);
        }
        let (mut cells, mut seen, mut width) = (Vec::new(), Vec::new(), None);
        for (number, row) in rows.iter().enumerate() {
            let row = items(&row)?
                .ok_or_else(|| refusal(format!("row {number} is {}: {FORMS}", kind(&row))))?;
            let (found, expected) = (row.len(), *width.get_or_insert(row.len()));
            if found != expected {
                let cells = if found == 1 { "cell" } else { "cells" };
                let cause =
                    format!("row {number} has {found} {cells}, the rows above have {expected}");
                return Err(refusal(cause));
            }
            Size::new(found, rows.len()).map_err(refusal)?;
            for cell in row {
                cells.push(colour(cell, &mut seen)?);
            }
        }
        let (labels, colours) = Labels::sorted(&PyList::new(rows.py(), seen)?)?;
        let cells = cells.into_iter().map(|cell| colours[cell.index()]).collect();
        let board = Size::new(width.unwrap_or(0), rows.len())
            .and_then(|size| Board::new(size, cells))
            .map_err(refusal)?;
        Ok(Labelled { board, labels })
    }
}

/// What the caller calls each colour, by its index. A colour that the board lacks has no label.
#[derive(Clone)]
pub(crate) struct Labels(pub(crate) Arc<[Option<Py<PyAny>>]>);

impl Labels {
    /// The labels that a text uses. Each guess at its layout is a warning.
    fn of_text(py: Python, puzzle: &Puzzle) -> PyResult<Labels> {
        warn(py, &puzzle.notes)?;
        let label = |colour| {
            let is_used = puzzle.board.cells().contains(&colour) || puzzle.moves.contains(&colour);
            is_used.then(|| PyString::new(py, puzzle.labels.of(colour)).into_any().unbind())
        };
        let count = puzzle.moves.iter().fold(puzzle.board.colours(), |n, it| n.max(it.index() + 1));
        Ok(Labels(Colour::first(count).map(label).collect()))
    }

    /// The labels in their own order, if they have one, and the colour that this gives each.
    fn sorted(seen: &Bound<PyList>) -> PyResult<(Labels, Vec<Colour>)> {
        let sorted = seen.get_slice(0, seen.len());
        let order = if sorted.sort().is_ok() { &sorted } else { seen };
        let labels = Labels(order.iter().map(|label| Some(label.unbind())).collect());
        let colours: PyResult<_> = seen.iter().map(|label| labels.colour(&label)).collect();
        Ok((labels, colours?))
    }

    pub(crate) fn of<'py>(&self, py: Python<'py>, colours: &[Colour]) -> Vec<Bound<'py, PyAny>> {
        let labels = colours.iter().filter_map(|colour| self.0.get(colour.index())?.as_ref());
        labels.map(|label| label.bind(py).clone()).collect()
    }

    pub(crate) fn all<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyAny>> {
        self.0.iter().flatten().map(|label| label.bind(py).clone()).collect()
    }

    pub(crate) fn colour(&self, label: &Bound<PyAny>) -> PyResult<Colour> {
        for (colour, known) in Colour::first(Colour::COUNT).zip(self.0.iter()) {
            if known.as_ref().map_or(Ok(false), |known| label.eq(known))? {
                return Ok(colour);
            }
        }
        let known = PyList::new(label.py(), self.all(label.py()))?;
        Err(refusal(format!("{label:?} is not one of the board's colours, {known}")))
    }
}

/// The colour of `cell`, which joins those `seen` if it is new.
fn colour<'py>(cell: Bound<'py, PyAny>, seen: &mut Vec<Bound<'py, PyAny>>) -> PyResult<Colour> {
    // Small numbers and short strings are one object each, so this is nearly always enough.
    let mut index = seen.iter().position(|label| label.is(&cell));
    if index.is_none() {
        // An array is no label, and nor is NaN, which differs from itself.
        if cell.is_none() || cell.hash().is_err() || !cell.eq(&cell).unwrap_or(false) {
            return Err(refusal(format!("a cell is a number or a name, not {}", kind(&cell))));
        }
        index = seen.iter().position(|label| cell.eq(label).unwrap_or(false));
    }
    let index = index.unwrap_or_else(|| {
        seen.push(cell);
        seen.len() - 1
    });
    Colour::new(index)
        .ok_or_else(|| refusal(format!("a board has up to {} colours", Colour::COUNT)))
}

/// The items of a list, a tuple, an array or a data frame, as plain Python values.
fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyList>>> {
    let py = value.py();
    if let Ok(list) = value.cast::<PyList>() {
        return Ok(Some(list.clone()));
    }
    let mut value = value.clone();
    for conversion in [intern!(py, "to_numpy"), intern!(py, "tolist")] {
        if value.hasattr(conversion)? {
            value = value.call_method0(conversion)?;
        }
    }
    let is_no_sequence = value.is_instance_of::<PyDict>()
        || value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyBytes>();
    let Some(items) = value.try_iter().ok().filter(|_| !is_no_sequence) else { return Ok(None) };
    let items: PyResult<Vec<_>> = items.take(Size::LONGEST_SIDE + 1).collect();
    match items? {
        items if items.len() > Size::LONGEST_SIDE => Err(refusal("a side has more than 256 cells")),
        items => PyList::new(py, items).map(Some),
    }
}

/// `value` itself if it is short, and otherwise its type.
fn kind(value: &Bound<PyAny>) -> String {
    let shown = format!("{value:?}");
    match value.get_type().name() {
        Ok(name) if shown.len() > 40 => format!("a {name}"),
        _ => shown,
    }
}

fn place(origin: &Bound<PyAny>, size: Size) -> PyResult<(usize, usize)> {
    match origin.extract::<String>().as_deref() {
        Ok("top-left") => Ok((0, 0)),
        Ok("centre" | "center") => Ok((size.height() / 2, size.width() / 2)),
        _ => origin.extract::<[usize; 2]>().map(Into::into).map_err(|_| {
            let cause = "an origin is 'top-left', 'centre' or (row, column) from 0";
            refusal(format!("{cause}, not {}", kind(origin)))
        }),
    }
}

fn warn(py: Python, notes: &[Diagnostic]) -> PyResult<()> {
    notes.iter().try_for_each(|note| {
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(note.to_string())?, 2)
    })
}
