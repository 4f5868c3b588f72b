//! The line around the flood, made of the thin blocks that lie along a character's sides.

use floodit_game::view::BoardView;
use ratatui::style::Style;

use super::Grid;
use crate::terminal::tui::canvas::Canvas;

/// A character, and the block that lies along one of its sides.
type Stroke = (u16, u16, char);

/// A character holds one block, so at a corner two strokes want the same place. Every edge can be
/// drawn from either side, though: level ones go inside the flood and upright ones outside it,
/// and any that finds its place taken crosses over.
pub(super) fn draw(grid: &Grid, canvas: &mut Canvas, ink: Style) {
    let board = grid.board;
    let floods = |cell: usize| board.flood[cell].is_some();
    let mut edges: Vec<[Stroke; 2]> = Vec::new();
    for cell in 0..board.cells.len() {
        let area = grid.area(cell);
        let (right, bottom) = (area.right(), area.bottom());
        let mut add = |mut sides: [Stroke; 2], swap: bool| {
            sides.rotate_left(swap.into());
            edges.push(sides);
        };
        let (below, beside) = (cell + board.width, cell + 1);
        if below < board.cells.len() && floods(cell) != floods(below) {
            for x in area.x..right {
                add([(x, bottom - 1, '▁'), (x, bottom, '▔')], floods(below));
            }
        }
        if !beside.is_multiple_of(board.width) && floods(cell) != floods(beside) {
            for y in area.y..bottom {
                add([(right - 1, y, '▕'), (right, y, '▏')], floods(cell));
            }
        }
    }
    for side in 0..2 {
        edges.retain(|sides| {
            let (x, y, block) = sides[side];
            let is_free = canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ");
            if is_free {
                canvas.put(x, y, block, ink);
            }
            !is_free
        });
    }
}

/// Whether `cell` is in the flood and touches a cell that is not.
pub(super) fn is_rim(board: &BoardView, cell: usize) -> bool {
    let column = cell % board.width;
    let neighbours = [
        cell.checked_sub(board.width),
        Some(cell + board.width),
        (column > 0).then(|| cell - 1),
        (column + 1 < board.width).then_some(cell + 1),
    ];
    let is_outside = |cell: usize| board.flood.get(cell) == Some(&None);
    !is_outside(cell) && neighbours.into_iter().flatten().any(is_outside)
}
