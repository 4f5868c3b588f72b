//! A position to step through.

use floodit_core::{Board, Colour, Size};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    board::{Labelled, Labels},
    refusal,
};

/// A board and its flood. It never changes: `after` gives the next one.
#[pyclass(frozen, module = "floodit")]
pub(crate) struct Position {
    position: floodit_core::Position,
    labels: Labels,
}

impl From<Labelled> for Position {
    fn from(Labelled { board, labels }: Labelled) -> Position {
        Position { position: floodit_core::Position::new(board), labels }
    }
}

impl Position {
    pub(crate) fn labelled(&self) -> Labelled {
        Labelled { board: self.position.board(), labels: self.labels.clone() }
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board, origin = None))]
    fn new(board: &Bound<PyAny>, origin: Option<&Bound<PyAny>>) -> PyResult<Position> {
        Labelled::new(board, origin).map(Position::from)
    }

    /// The position after picking `colour`. The flood's own colour changes nothing.
    fn after(&self, colour: &Bound<PyAny>) -> PyResult<Position> {
        let mut position = self.position.clone();
        position.play(self.labels.colour(colour)?);
        Ok(Position { position, labels: self.labels.clone() })
    }

    /// The rows, as they are now.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> Vec<Vec<Bound<'py, PyAny>>> {
        let board = self.position.board();
        board.cells().chunks(board.size().width()).map(|row| self.labels.of(py, row)).collect()
    }

    /// For each cell, in rows, the fewest moves that would take it in.
    #[getter]
    fn distances(&self) -> Vec<Vec<usize>> {
        let width = self.position.board().size().width();
        floodit_coach::distances(&self.position).chunks(width).map(Vec::from).collect()
    }

    /// Every colour that the board began with.
    #[getter]
    fn colours<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyAny>> {
        self.labels.all(py)
    }

    /// The flood's colour.
    #[getter]
    fn colour<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyAny>> {
        self.labels.of(py, &[self.position.colour()]).pop()
    }

    /// How many cells the flood holds.
    #[getter]
    fn flooded(&self) -> usize {
        self.position.flooded()
    }

    /// Whether the flood holds them all.
    #[getter]
    fn finished(&self) -> bool {
        self.position.is_finished()
    }

    fn __repr__(&self) -> String {
        let (size, flooded) = (self.position.board().size(), self.flooded());
        format!("<floodit.Position {size}, {flooded} of {} cells flooded>", size.cells())
    }

    /// For `pickle` and `copy`. The cells alone would lose a colour that has been cleared.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let board = self.position.board();
        let cells: Vec<_> = board.cells().iter().map(|cell| cell.index()).collect();
        let state =
            (board.size().width(), cells, board.origin(), self.labels.0.iter().collect::<Vec<_>>());
        (py.get_type::<Position>().getattr("_restore")?, state).into_pyobject(py)
    }

    #[staticmethod]
    fn _restore(
        width: usize,
        cells: Vec<usize>,
        origin: usize,
        labels: Vec<Option<Py<PyAny>>>,
    ) -> PyResult<Position> {
        let height = cells.len() / width.max(1);
        let cells = cells.into_iter().filter_map(Colour::new).collect();
        let board = Size::new(width, height)
            .and_then(|size| Board::new(size, cells)?.with_origin(origin / width, origin % width));
        Ok(Labelled { board: board.map_err(refusal)?, labels: Labels(labels.into()) }.into())
    }
}
