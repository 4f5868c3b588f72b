//! How far each cell is from the flood, and what a move does to that.

use std::collections::VecDeque;

use floodit_core::{Board, Colour, Position};

/// A position with each cell's distance: the fewest moves that would take it in.
pub(crate) struct Reach {
    board: Board,
    distances: Vec<usize>,
}

impl Reach {
    pub(crate) fn new(position: &Position) -> Reach {
        let board = position.board();
        let mut distances = vec![usize::MAX; board.cells().len()];
        let mut queue = VecDeque::from([(board.origin(), 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell] != usize::MAX {
                continue;
            }
            distances[cell] = distance;
            for next in board.size().neighbours(cell) {
                if board.cells()[next] == board.cells()[cell] {
                    queue.push_front((next, distance));
                } else {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Reach { board, distances }
    }

    /// The distance of the farthest cell.
    pub(crate) fn farthest(&self) -> usize {
        self.distances.iter().copied().fold(0, usize::max)
    }

    /// What playing `colour` would do. A cell comes a step nearer exactly when one of its shortest
    /// routes starts with that colour, so this follows those routes outwards.
    pub(crate) fn effect(&self, colour: Colour) -> Effect<'_> {
        let (cells, distances) = (self.board.cells(), &self.distances);
        let mut effect =
            Effect { reach: self, colour, nearer: Vec::new(), from: vec![None; cells.len()] };
        let mut queue: VecDeque<_> =
            (0..cells.len()).filter(|&cell| distances[cell] == 0).collect();
        while let Some(cell) = queue.pop_front() {
            for next in self.board.size().neighbours(cell) {
                let leads_on = match distances[cell] {
                    0 => distances[next] == 1 && cells[next] == colour,
                    distance => distances[next] > distance || cells[next] == cells[cell],
                };
                if leads_on && effect.from[next].is_none() {
                    effect.from[next] = Some(cell);
                    effect.nearer.push(next);
                    queue.push_back(next);
                }
            }
        }
        effect
    }
}

/// What one move would do to a position.
pub(crate) struct Effect<'a> {
    reach: &'a Reach,
    pub colour: Colour,
    /// The cells that come a step nearer, those taken included, with the shortest routes first.
    pub nearer: Vec<usize>,
    /// For each of those, the cell before it on its route.
    from: Vec<Option<usize>>,
}

impl Effect<'_> {
    fn nearer_from(&self, distance: usize) -> Vec<usize> {
        let is_there = |&cell: &usize| self.reach.distances[cell] == distance;
        self.nearer.iter().copied().filter(is_there).collect()
    }

    /// The cells that join the flood.
    pub(crate) fn taken(&self) -> Vec<usize> {
        self.nearer_from(1)
    }

    /// The cells that come into touch, so that the next move could take them.
    pub(crate) fn opened(&self) -> Vec<usize> {
        self.nearer_from(2)
    }

    /// Whether it takes all that is left of its colour.
    pub(crate) fn clears(&self) -> bool {
        let left = self.reach.board.cells().iter().filter(|&&colour| colour == self.colour);
        let taken = self.taken().len();
        taken > 0 && taken == left.count()
    }

    /// Whether the farthest cell is nearer afterwards. Where several tie, all of them must be.
    pub(crate) fn shortens(&self) -> bool {
        let farthest = self.reach.farthest();
        let mut cells = self.reach.distances.iter().zip(&self.from);
        cells.all(|(&distance, from)| distance < farthest || from.is_some())
    }

    /// A route from the flood to a farthest cell that this move brings nearer and `rival` does not.
    pub(super) fn route_past(&self, rival: &Effect) -> Option<Vec<usize>> {
        let mut farthest = self.nearer_from(self.reach.farthest()).into_iter();
        let end = farthest.find(|&cell| rival.from[cell].is_none())?;
        let mut route: Vec<_> = std::iter::successors(Some(end), |&cell| self.from[cell]).collect();
        route.reverse();
        Some(route)
    }
}
