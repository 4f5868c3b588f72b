//! The coach's marks, as characters: the shape says as much as any colour does.

use floodit_game::view::{BoardView, Marks};

/// What is counted, what is taken besides, and the end of a route.
const COUNTED: char = '◆';
const TAKEN: char = '+';
pub(super) const FARTHEST: char = '★';

/// The mark on each cell of `board`, if it has one.
pub(super) fn glyphs(board: &BoardView, marks: &Marks) -> Vec<Option<char>> {
    let mut glyphs = vec![None; board.cells.len()];
    marks.taken.iter().for_each(|&cell| glyphs[cell] = Some(TAKEN));
    for step in marks.route.windows(2) {
        glyphs[step[0]] = Some(match step[1] as isize - step[0] as isize {
            1 => '→',
            -1 => '←',
            2.. => '↓',
            _ => '↑',
        });
    }
    let counted = if marks.route.is_empty() { COUNTED } else { FARTHEST };
    marks.cells.iter().for_each(|&cell| glyphs[cell] = Some(counted));
    glyphs
}
