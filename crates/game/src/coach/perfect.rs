//! Every colour that starts a shortest finish.

use floodit_core::{Board, Colour, Position};
use floodit_solver::{Solution, Solver};

use super::Finish;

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
/// let perfect = floodit_game::perfect_colours(&board, &solver.solve(&board), solver);
/// assert_eq!(Colour::spell(&perfect.unwrap()), "23");
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
pub fn perfect_colours(board: &Board, solution: &Solution, solver: Solver) -> Option<Vec<Colour>> {
    let finish = solution.clone().into();
    perfect_by(board, &finish, |after, target, known| solver.within(after, target, known).into())
}

/// The search drops equally short lines, so `within` is asked about each colour on its own.
pub(super) fn perfect_by(
    board: &Board,
    finish: &Finish,
    mut within: impl FnMut(&Board, usize, &[Colour]) -> Finish,
) -> Option<Vec<Colour>> {
    let target = finish.estimate().proved()?.saturating_sub(1);
    let start = Position::new(board.clone());
    let mut perfect = Vec::new();
    for colour in Colour::first(board.colours()) {
        let mut after = start.clone();
        if !after.play(colour) || after.flooded() == start.flooded() {
            continue;
        }
        let known = finish.after(&[colour]);
        let found =
            if known.is_proved() { known } else { within(&after.board(), target, &known.line) };
        if found.estimate().fits(Some(target))? {
            perfect.push(colour);
        }
    }
    Some(perfect)
}
