//! How far each cell is from the flood.

use floodit_core::{Board, Colour, Position};

/// A position with each cell's distance: the fewest moves that would take it in. The flood is at
/// 0, and the cells at 1 *touch* it.
#[derive(Clone)]
pub(crate) struct Distances {
    position: Position,
    board: Board,
    distances: Vec<usize>,
    /// For each cell but the origin, the one before it on a shortest route.
    previous: Vec<usize>,
}

impl Distances {
    pub(crate) fn new(position: Position) -> Distances {
        let board = position.board();
        let (cells, origin) = (board.cells(), board.origin());
        let (mut distances, mut previous) = (vec![usize::MAX; cells.len()], vec![0; cells.len()]);
        let (mut ring, mut next_ring, mut distance) = (vec![origin], Vec::new(), 0);
        distances[origin] = 0;
        while let Some(cell) = ring.pop() {
            for next in board.size().neighbours(cell) {
                let is_same_patch = cells[next] == cells[cell];
                let through = distance + usize::from(!is_same_patch);
                if through < distances[next] {
                    (distances[next], previous[next]) = (through, cell);
                    if is_same_patch { &mut ring } else { &mut next_ring }.push(next);
                }
            }
            if ring.is_empty() {
                std::mem::swap(&mut ring, &mut next_ring);
                distance += 1;
            }
        }
        Distances { position, board, distances, previous }
    }

    pub(crate) fn after(&self, colour: Colour) -> Distances {
        let mut position = self.position.clone();
        position.play(colour);
        Distances::new(position)
    }

    pub(crate) fn of(&self, cell: usize) -> usize {
        self.distances[cell]
    }

    pub(crate) fn colour_of(&self, cell: usize) -> Colour {
        self.board.cells()[cell]
    }

    pub(crate) fn cells(&self) -> std::ops::Range<usize> {
        0..self.distances.len()
    }

    /// The distance of the farthest cell.
    pub(crate) fn farthest(&self) -> usize {
        self.distances.iter().copied().fold(0, usize::max)
    }

    /// The colours that would take something.
    pub(crate) fn touching(&self) -> impl Iterator<Item = Colour> + use<> {
        colours_in(self.colours_at(|distance| distance == 1))
    }

    /// The colours that one move would finish off.
    pub(crate) fn clearable(&self) -> impl Iterator<Item = Colour> + use<> {
        let beyond = self.colours_at(|distance| distance > 1);
        colours_in(self.colours_at(|distance| distance == 1) & !beyond)
    }

    /// A bit for each colour that has a cell at such a distance.
    fn colours_at(&self, is_counted: impl Fn(usize) -> bool) -> u64 {
        let cells = self.board.cells().iter().zip(&self.distances);
        cells.fold(0, |set, (colour, &at)| set | u64::from(is_counted(at)) << colour.index())
    }

    /// Neighbouring cells that lead from `end` to the origin in the fewest moves.
    pub(crate) fn route_from(&self, end: usize) -> impl Iterator<Item = usize> {
        let back = |&cell: &usize| (cell != self.board.origin()).then(|| self.previous[cell]);
        std::iter::successors(Some(end), back)
    }
}

fn colours_in(set: u64) -> impl Iterator<Item = Colour> {
    let highest = (u64::BITS - set.leading_zeros()) as usize;
    Colour::first(highest).filter(move |colour| set >> colour.index() & 1 == 1)
}
