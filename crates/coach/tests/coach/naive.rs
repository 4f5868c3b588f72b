//! Plain and slow ways to judge a position.

use std::collections::HashSet;

use floodit_coach::Habit;
use floodit_core::{Colour, Position};

use crate::after;

pub(crate) fn cells_where(position: &Position, is: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..position.board().cells().len()).filter(|&cell| is(cell)).collect()
}

/// Each colour that takes a cell, with the position after it.
pub(crate) fn moves(position: &Position) -> Vec<(Colour, Position)> {
    let all = Colour::first(position.board().colours()).map(|it| (it, after(position, &[it])));
    all.filter(|(_, after)| after.flooded() > position.flooded()).collect()
}

/// The fewest moves that finish, by breadth-first search.
pub(crate) fn par(position: &Position) -> usize {
    let (mut layer, mut seen, mut depth) = (vec![position.clone()], HashSet::new(), 0);
    while !layer.iter().any(Position::is_finished) {
        let next = layer.iter().flat_map(moves).map(|(_, after)| after);
        layer = next.filter(|after| seen.insert(after.board())).collect();
        depth += 1;
    }
    depth
}

/// The colours that start a shortest finish.
pub(crate) fn perfect(position: &Position) -> Vec<Colour> {
    let before = par(position);
    let shorter = moves(position).into_iter().filter(|(_, after)| par(after) < before);
    shorter.map(|(colour, _)| colour).collect()
}

/// Each cell's distance, by relaxing every edge until nothing changes.
pub(crate) fn distances(position: &Position) -> Vec<usize> {
    let board = position.board();
    let cells = board.cells();
    let mut distances: Vec<_> =
        (0..cells.len()).map(|cell| if position.floods(cell) { 0 } else { cells.len() }).collect();
    loop {
        let before = distances.clone();
        for cell in 0..cells.len() {
            for next in board.size().neighbours(cell) {
                let through = distances[next] + usize::from(cells[next] != cells[cell]);
                distances[cell] = distances[cell].min(through);
            }
        }
        if distances == before {
            return distances;
        }
    }
}

pub(crate) fn farthest(position: &Position) -> usize {
    distances(position).into_iter().max().unwrap()
}

/// The cells that are flooded, or that one move could take.
pub(crate) fn in_reach(position: &Position) -> Vec<usize> {
    let next = moves(position);
    cells_where(position, |cell| position.floods(cell) || next.iter().any(|it| it.1.floods(cell)))
}

/// Whether `colour` takes something, and leaves none of itself outside the flood.
pub(crate) fn clears(position: &Position, colour: Colour) -> bool {
    let (board, played) = (position.board(), after(position, &[colour]));
    played.flooded() > position.flooded()
        && cells_where(position, |it| board.cells()[it] == colour && !played.floods(it)).is_empty()
}

/// The most colours that can be finished off one after another, in any order.
pub(crate) fn clears_in_a_row(position: &Position) -> usize {
    let clearing = moves(position).into_iter().filter(|&(colour, _)| clears(position, colour));
    clearing.map(|(_, after)| 1 + clears_in_a_row(&after)).max().unwrap_or(0)
}

/// The most cells in reach after one more move.
pub(crate) fn best_reach(position: &Position) -> usize {
    let reaches = moves(position).into_iter().map(|(_, after)| in_reach(&after).len());
    reaches.max().unwrap_or(position.flooded())
}

/// The colours that a habit's whole rule allows, from its words in `docs/coach.md`. With no habit,
/// those that take the most cells.
pub(crate) fn choices(habit: Option<Habit>, position: &Position) -> Vec<Colour> {
    let rate = |colour, after: &Position| match habit {
        Some(_) if clears(position, colour) => [usize::MAX; 3],
        None | Some(Habit::Clear) => [0, 0, after.flooded()],
        Some(Habit::Opens) => [0, 0, in_reach(after).len()],
        Some(Habit::Ahead) => [clears_in_a_row(after), 0, best_reach(after)],
        Some(Habit::Far) => [clears_in_a_row(after), !farthest(after), best_reach(after)],
    };
    let rated: Vec<_> = moves(position).iter().map(|(it, after)| (*it, rate(*it, after))).collect();
    let top = rated.iter().map(|it| it.1).max();
    rated.into_iter().filter(|it| Some(it.1) == top).map(|it| it.0).collect()
}

/// The fewest and the most moves in which that rule finishes, as its ties fall.
pub(crate) fn lengths(habit: Option<Habit>, position: &Position) -> (usize, usize) {
    let each = choices(habit, position).into_iter().map(|colour| {
        let (fewest, most) = lengths(habit, &after(position, &[colour]));
        (fewest + 1, most + 1)
    });
    each.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}
