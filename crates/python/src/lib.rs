//! The native part of Python's `floodit` module. `floodit/__init__.py` is its public face.

mod board;
mod position;
mod review;
mod search;

use pyo3::{exceptions::PyValueError, prelude::*};

/// Whatever is wrong with an argument, as Python raises it.
fn refusal(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pymodule]
mod _native {
    use floodit_core::{Day, Shape, Size};
    use floodit_game::{Deal, Dealer, Limit, Recipe};
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::position::Position;
    use crate::{
        board::Labelled,
        refusal,
        search::{self, Limits},
    };

    type Answer<'py> = (Vec<Bound<'py, PyAny>>, bool, usize);

    /// Every board that a text holds.
    #[pyfunction]
    fn read(py: Python, text: &str) -> PyResult<Vec<Position>> {
        Ok(Labelled::all(py, text)?.into_iter().map(Position::from).collect())
    }

    /// The moves, whether they are proved shortest, and the lower bound, for each board.
    #[pyfunction]
    fn solve<'py>(
        py: Python<'py>,
        boards: &Bound<'py, PyAny>,
        origin: Option<&Bound<'py, PyAny>>,
        limits: Limits,
        threads: Option<usize>,
    ) -> PyResult<Vec<Answer<'py>>> {
        let mut all = Vec::new();
        for board in boards.try_iter()? {
            py.check_signals()?;
            all.push(Labelled::new(&board?, origin).map_err(|error| match all.len() {
                index @ 1.. if error.is_instance_of::<pyo3::exceptions::PyValueError>(py) => {
                    refusal(format!("board {index}: {}", error.value(py)))
                }
                _ => error,
            })?);
        }
        let least = all.iter().map(|it| floodit_solver::Solver::least_memory(&it.board)).max();
        let threads = limits.threads(threads, least.unwrap_or(1));
        let solutions = search::each(py, &all, limits, threads, |labelled, solver| {
            let solution = solver.solve(&labelled.board);
            (solution.is_optimal(), solution)
        })?;
        let answers = all.iter().zip(solutions).map(|(labelled, solution)| {
            (labelled.labels.of(py, &solution.moves), solution.is_optimal(), solution.lower_bound)
        });
        Ok(answers.collect())
    }

    /// Every colour that starts a shortest finish, if that is proved.
    #[pyfunction]
    fn perfect_moves<'py>(
        py: Python<'py>,
        board: &Bound<'py, PyAny>,
        origin: Option<&Bound<'py, PyAny>>,
        limits: Limits,
    ) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
        let Labelled { board, labels } = Labelled::new(board, origin)?;
        let mut found = search::each(py, &[board], limits, 1, |board, solver| {
            let perfect = floodit_coach::perfect_colours(board, &solver.solve(board), solver);
            (perfect.is_some(), perfect)
        })?;
        Ok(found.pop().flatten().map(|colours| labels.of(py, &colours)))
    }

    /// The review of any moves that the board's text carries, and then of `moves`.
    #[pyfunction]
    fn review<'py>(
        board: &Bound<'py, PyAny>,
        moves: &Bound<'py, PyAny>,
        origin: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<crate::review::Answer<'py>> {
        let (start, mut picks) = Labelled::with_moves(board, origin)?;
        for label in moves.try_iter()? {
            board.py().check_signals()?;
            picks.push(start.labels.colour(&label?)?);
        }
        crate::review::review(board.py(), start, &picks)
    }

    /// The rows of the first board that `floodit deal` prints for this seed.
    #[pyfunction]
    fn deal(width: usize, height: usize, colours: usize, seed: u64) -> PyResult<Vec<Vec<usize>>> {
        let size = Size::new(width, height).map_err(refusal)?;
        let deal = match Shape::new(size, colours).map_err(refusal)? {
            Shape::CLASSIC => Deal::Classic,
            shape => Deal::Custom(Recipe { shape, limit: Limit::None }),
        };
        let any_day = Day::new(2000, 1, 1).expect("this is a date");
        let board = Dealer::new(seed).deal(deal, any_day).map_err(refusal)?.board();
        let rows = board.cells().chunks(width);
        Ok(rows.map(|row| row.iter().map(|cell| cell.index() + 1).collect()).collect())
    }
}
