//! What a colour would do. Reasons and habits both compare colours by these measures.

use std::cell::OnceCell;

use floodit_core::{Colour, Position};

use crate::{distances::Distances, reason_kind::ReasonKind};

/// What picking a colour would do at once. Cells are indices into the board's cells, in order.
///
/// ```
/// use floodit_coach::Effect;
/// use floodit_core::{Code, Colour, Position};
///
/// let position = Position::new("board-4x1-r0c0-1223".parse::<Code>()?.board());
/// let green = Effect::new(&position, Colour::from_symbol('2').unwrap());
/// assert_eq!((green.taken, green.touched, green.clears), (vec![1, 2], vec![3], true));
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The cells that join the flood.
    pub taken: Vec<usize>,
    /// The cells that newly touch the flood, so that the next move could take them.
    pub touched: Vec<usize>,
    /// Whether it takes all that is left of the colour.
    pub clears: bool,
}

impl Effect {
    /// The effect of `colour` on `position`, in time proportional to the board's size.
    pub fn new(position: &Position, colour: Colour) -> Effect {
        let before = Distances::new(position.clone());
        let it = Candidate::new(&before, colour);
        Effect { taken: it.taken(), touched: it.newly_reached(it.after()), clears: it.clears() }
    }
}

/// A colour that might be picked. What takes a look ahead is worked out once, and only if asked.
pub(crate) struct Candidate<'a> {
    pub colour: Colour,
    before: &'a Distances,
    after: OnceCell<Distances>,
    set_up: OnceCell<Vec<Colour>>,
    pair: OnceCell<(Option<Colour>, Vec<usize>)>,
}

impl<'a> Candidate<'a> {
    pub(crate) fn new(before: &'a Distances, colour: Colour) -> Candidate<'a> {
        let (after, set_up, pair) = Default::default();
        Candidate { colour, before, after, set_up, pair }
    }

    /// How well it does by one kind of fact. More is better.
    pub(crate) fn score(&self, kind: ReasonKind) -> usize {
        match kind {
            ReasonKind::Clear => self.clears().into(),
            ReasonKind::Setup => self.set_up().len(),
            ReasonKind::Far => self.before.farthest() - self.after().farthest(),
            _ => self.cells(kind).len(),
        }
    }

    /// The cells that a fact of this kind is about.
    pub(crate) fn cells(&self, kind: ReasonKind) -> Vec<usize> {
        let before = self.before;
        match kind {
            ReasonKind::Idle | ReasonKind::Clear => self.taken(),
            ReasonKind::Setup => self.cells_where(|cell| {
                self.after().of(cell) > 0 && self.set_up().contains(&before.colour_of(cell))
            }),
            ReasonKind::Opens => self.newly_reached(self.after()),
            ReasonKind::Pair => self.pair().1.clone(),
            ReasonKind::Far | ReasonKind::Nearer => {
                self.cells_where(|cell| self.after().of(cell) < before.of(cell))
            }
        }
    }

    /// The moves after this one that a fact of this kind counts on.
    pub(crate) fn follow_up(&self, kind: ReasonKind) -> Vec<Colour> {
        match kind {
            ReasonKind::Setup => self.set_up().into(),
            ReasonKind::Pair => self.pair().0.into_iter().collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn after(&self) -> &Distances {
        self.after.get_or_init(|| self.before.after(self.colour))
    }

    /// Neighbouring cells from the flood's edge to `end`, by way of this colour.
    pub(crate) fn route_to(&self, end: usize) -> Vec<usize> {
        let mut route: Vec<_> = self.after().route_from(end).collect();
        let edge = route.iter().take_while(|&&cell| self.before.of(cell) > 0).count();
        route.truncate(edge + 1);
        route.reverse();
        route
    }

    fn taken(&self) -> Vec<usize> {
        let before = self.before;
        self.cells_where(|cell| before.of(cell) == 1 && before.colour_of(cell) == self.colour)
    }

    fn clears(&self) -> bool {
        self.before.clearable().any(|colour| colour == self.colour)
    }

    /// The colours that can then be finished off, one after another. Finishing one off never
    /// spoils another, so the order does not change how many there are.
    fn set_up(&self) -> &[Colour] {
        self.set_up.get_or_init(|| {
            let (mut at, mut cleared) = (self.after().clone(), Vec::new());
            while let Some(colour) = at.clearable().next() {
                at = at.after(colour);
                cleared.push(colour);
            }
            cleared
        })
    }

    /// The next move that brings most cells into touch, and those that the two bring together.
    fn pair(&self) -> &(Option<Colour>, Vec<usize>) {
        self.pair.get_or_init(|| {
            let with = |next| (Some(next), self.newly_reached(&self.after().after(next)));
            let pairs = self.after().touching().map(with);
            pairs.min_by_key(|(_, cells)| std::cmp::Reverse(cells.len())).unwrap_or_default()
        })
    }

    /// The cells that are out of touch now, and touch the flood or are in it `later`.
    fn newly_reached(&self, later: &Distances) -> Vec<usize> {
        self.cells_where(|cell| self.before.of(cell) > 1 && later.of(cell) <= 1)
    }

    fn cells_where(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        self.before.cells().filter(|&cell| is_wanted(cell)).collect()
    }
}
