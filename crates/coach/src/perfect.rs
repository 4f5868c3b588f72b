//! Every colour that starts a shortest finish.

use floodit_core::{Board, Colour, Position};
use floodit_solver::{Solution, Solver};

use crate::estimate::Finish;

/// Every colour that starts a shortest finish of `board`, in order, or `None` if that is not proved.
///
/// `solution` is what the solver gave for this board. Each other colour that takes a cell costs one
/// search, which has the whole of `solver`'s budget. A finished board has no perfect colour.
///
/// ```
/// use floodit_core::{Code, Colour};
/// use floodit_solver::Solver;
///
/// let (board, solver) = ("board-3x2-r0c0-122333".parse::<Code>()?.board(), Solver::new());
/// let perfect = floodit_coach::perfect_colours(&board, &solver.solve(&board), solver);
/// assert_eq!(Colour::spell(&perfect.unwrap()), "23");
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
pub fn perfect_colours(board: &Board, solution: &Solution, solver: Solver) -> Option<Vec<Colour>> {
    let finish = Finish::from(solution.clone());
    let lines = perfect_lines(&Position::new(board.clone()), &finish, |colour, after, target| {
        let known = finish.after(&[colour]);
        Some(if known.is_proved() {
            known
        } else {
            solver.within(after, target, &known.line).into()
        })
    });
    Some(lines?.iter().map(|line| line[0]).collect())
}

/// A shortest finish for each colour that starts one. The search drops equally short lines, so
/// `within` is asked of each colour whether the board after it can be finished in so many moves.
pub(crate) fn perfect_lines(
    start: &Position,
    finish: &Finish,
    mut within: impl FnMut(Colour, &Board, usize) -> Option<Finish>,
) -> Option<Vec<Vec<Colour>>> {
    let target = finish.estimate().proved()?.saturating_sub(1);
    let mut lines = Vec::new();
    for colour in Colour::first(start.board().colours()) {
        let mut after = start.clone();
        if !after.play(colour) || after.flooded() == start.flooded() {
            continue;
        }
        let found = within(colour, &after.board(), target)?;
        if found.estimate().fits(Some(target))? {
            lines.push(found.before(&[colour]).line);
        }
    }
    Some(lines)
}
