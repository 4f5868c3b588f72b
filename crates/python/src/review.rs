//! The coach's review, as the tuples that `floodit/__init__.py` gives names to.

use floodit_coach::{Reason, Review};
use floodit_core::{Colour, Size};
use pyo3::{
    prelude::*,
    types::{PyList, PyTuple},
};

use crate::{
    board::{Labelled, Labels},
    search::{self, Limits},
};

/// Par, a verdict for each move, and how many picks were not moves.
pub(crate) type Answer<'py> = (Option<usize>, Bound<'py, PyList>, usize);

pub(crate) fn review<'py>(
    py: Python<'py>,
    Labelled { board, labels }: Labelled,
    picks: &[Colour],
) -> PyResult<Answer<'py>> {
    let mut found = search::each(py, &[&board], Limits::COACH, 1, |&board, solver| {
        (true, Review::with_solver(board.clone(), picks, solver))
    })?;
    let (review, verdicts) = (found.remove(0), PyList::empty(py));
    for (verdict, reason) in review.moves.iter().zip(review.reasons(&board)) {
        py.check_signals()?;
        verdicts.append((
            labels.of(py, &[verdict.colour]).pop(),
            verdict.cost,
            verdict.remaining.proved(),
            verdict.perfect.as_ref().map(|colours| labels.of(py, colours)),
            reason.map(|reason| fields(py, &reason, &labels, board.size())).transpose()?,
        ))?;
    }
    Ok((review.par.proved(), verdicts, picks.len() - review.moves.len()))
}

fn fields<'py>(
    py: Python<'py>,
    reason: &Reason,
    labels: &Labels,
    size: Size,
) -> PyResult<Bound<'py, PyTuple>> {
    let label = |colour| labels.of(py, &[colour]).pop();
    let places = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&it| size.row_and_column(it)));
    (
        reason.kind.name(),
        label(reason.colour),
        reason.count,
        reason.rival_count,
        places(&reason.cells),
        places(&reason.route),
        labels.of(py, &reason.follow_up),
        reason.text(size, |colour| label(colour).map(|it| it.to_string()).unwrap_or_default()),
    )
        .into_pyobject(py)
}
