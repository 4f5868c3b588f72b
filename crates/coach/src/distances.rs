//! How far each cell is from the flood.

use std::rc::Rc;

use floodit_core::{Board, Colour, Position};

/// Each cell's distance: the fewest moves that would take it in. The flood is at 0, and the cells
/// at 1 *touch* it.
///
/// ```
/// use floodit_core::{Code, Position};
///
/// let position = Position::new("board-3x2-r0c0-122334".parse::<Code>()?.board());
/// assert_eq!(floodit_coach::distances(&position), [0, 1, 1, 1, 1, 2]);
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
pub fn distances(position: &Position) -> Vec<usize> {
    Distances::new(position).distances
}

/// A position as its cells' [`distances`], which is quick to look ahead from.
#[derive(Clone)]
pub(crate) struct Distances {
    /// Only the colours outside the flood are up to date.
    board: Rc<Board>,
    distances: Vec<usize>,
}

/// A cell that a move brings nearer, and the index of the one before it on a shortest route.
type Hop = (usize, Option<usize>);

impl Distances {
    pub(crate) fn new(position: &Position) -> Distances {
        let board = position.board();
        let (cells, origin) = (board.cells(), board.origin());
        let mut distances = vec![usize::MAX; cells.len()];
        let (mut ring, mut next_ring, mut distance) = (vec![origin], Vec::new(), 0);
        distances[origin] = 0;
        while let Some(cell) = ring.pop() {
            for next in board.size().neighbours(cell) {
                let is_same_patch = cells[next] == cells[cell];
                let through = distance + usize::from(!is_same_patch);
                if through < distances[next] {
                    distances[next] = through;
                    if is_same_patch { &mut ring } else { &mut next_ring }.push(next);
                }
            }
            if ring.is_empty() {
                std::mem::swap(&mut ring, &mut next_ring);
                distance += 1;
            }
        }
        Distances { board: board.into(), distances }
    }

    pub(crate) fn after(&self, colour: Colour) -> Distances {
        self.advance(colour).0
    }

    /// Neighbouring cells from the flood's edge to `end`, which `colour` brings nearer.
    pub(crate) fn route(&self, colour: Colour, end: usize) -> Vec<usize> {
        let hops = self.advance(colour).1;
        let last = hops.iter().find(|hop| hop.0 == end);
        let back = std::iter::successors(last, |hop| Some(&hops[hop.1?]));
        let mut route: Vec<_> = back.map(|hop| hop.0).collect();
        let is_flooded = |&cell: &usize| self.of(cell) == 0;
        route
            .extend(route.last().and_then(|&at| self.board.size().neighbours(at).find(is_flooded)));
        route.reverse();
        route
    }

    /// A move brings a cell one nearer if a shortest route to it starts with that colour, and
    /// leaves every other where it is.
    fn advance(&self, colour: Colour) -> (Distances, Vec<Hop>) {
        let (size, cells, old) = (self.board.size(), self.board.cells(), &self.distances);
        let (mut after, mut hops) = (self.clone(), Vec::with_capacity(cells.len()));
        let is_at_edge = |cell| size.neighbours(cell).any(|next| old[next] == 0);
        for cell in 0..cells.len() {
            if old[cell] == 1 && cells[cell] == colour && is_at_edge(cell) {
                after.distances[cell] = 0;
                hops.push((cell, None));
            }
        }
        let mut index = 0;
        while let Some(&(cell, _)) = hops.get(index) {
            for next in size.neighbours(cell) {
                let through = after.distances[cell] + usize::from(cells[next] != cells[cell]);
                if through < after.distances[next] {
                    after.distances[next] = through;
                    hops.push((next, Some(index)));
                }
            }
            index += 1;
        }
        (after, hops)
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
        colours_in(self.colours_by_distance()[1])
    }

    /// The colours that one move would finish off.
    pub(crate) fn clearable(&self) -> impl Iterator<Item = Colour> + use<> {
        let [_, touching, beyond] = self.colours_by_distance();
        colours_in(touching & !beyond)
    }

    /// A bit for each colour with a cell at distance 0, at 1, and beyond.
    fn colours_by_distance(&self) -> [u64; 3] {
        let mut sets = [0; 3];
        for (colour, &distance) in self.board.cells().iter().zip(&self.distances) {
            sets[distance.min(2)] |= 1 << colour.index();
        }
        sets
    }
}

fn colours_in(set: u64) -> impl Iterator<Item = Colour> {
    let highest = (u64::BITS - set.leading_zeros()) as usize;
    Colour::first(highest).filter(move |colour| set >> colour.index() & 1 == 1)
}
