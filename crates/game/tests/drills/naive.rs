//! Plain and slow ways to judge a position, using only the rule of a move.

use std::collections::HashSet;

use floodit_core::{Code, Colour, Position};

/// Each colour that takes a cell, with the position after it.
pub(crate) fn moves(position: &Position) -> Vec<(Colour, Position)> {
    let play = |colour| {
        let mut after = position.clone();
        after.play(colour);
        (after.flooded() > position.flooded()).then_some((colour, after))
    };
    Colour::first(position.board().colours()).filter_map(play).collect()
}

/// The fewest moves that finish, by breadth-first search.
pub(crate) fn par(position: &Position) -> usize {
    let cells = position.board().cells().len();
    let flood = |position: &Position| (0..cells).map(|c| position.floods(c)).collect::<Vec<_>>();
    let (mut layer, mut seen, mut depth) = (vec![position.clone()], HashSet::new(), 0);
    while !layer.iter().any(Position::is_finished) {
        let next = layer.iter().flat_map(moves).map(|(_, after)| after);
        layer = next.filter(|after| seen.insert(flood(after))).collect();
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

/// The costly colour that takes the most cells.
pub(crate) fn tempting(position: &Position) -> Option<Colour> {
    let perfect = perfect(position);
    let costly = moves(position).into_iter().filter(|(colour, _)| !perfect.contains(colour));
    Some(costly.max_by_key(|(_, after)| after.flooded())?.0)
}

/// How many cells the next move could take, of all colours together.
pub(crate) fn in_touch(position: &Position) -> usize {
    moves(position).iter().map(|(_, after)| after.flooded() - position.flooded()).sum()
}

/// Plays `code` to its limit, choosing the move rated highest, and says whether that won.
pub(crate) fn wins(code: &Code, mut rate: impl FnMut(&Position, &Position) -> f64) -> bool {
    let mut position = Position::new(code.board());
    for _ in 0..code.limit().unwrap() {
        let rated = moves(&position).into_iter().map(|(_, after)| (rate(&position, &after), after));
        if let Some((_, after)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
            position = after;
        }
    }
    position.is_finished()
}
