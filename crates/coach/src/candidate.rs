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
/// let position = Position::new("board-3x2-r0c0-122334".parse::<Code>()?.board());
/// let green = Effect::new(&position, Colour::from_symbol('2').unwrap());
/// assert_eq!((green.taken, green.touched, green.clears), (vec![1, 2], vec![5], true));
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
        let before = Distances::new(position);
        let it = Candidate::new(&before, colour);
        let [taken, touched] = [ReasonKind::Idle, ReasonKind::Opens].map(|kind| it.cells(kind));
        Effect { taken, touched, clears: it.score(ReasonKind::Clear) > 0 }
    }
}

/// A colour that might be picked. What takes a look ahead is worked out once, and only if asked.
pub(crate) struct Candidate<'a> {
    pub colour: Colour,
    before: &'a Distances,
    after: OnceCell<Distances>,
    set_up: OnceCell<Vec<Colour>>,
    pair: OnceCell<Option<(Colour, Distances)>>,
}

impl<'a> Candidate<'a> {
    pub(crate) fn new(before: &'a Distances, colour: Colour) -> Candidate<'a> {
        let (after, set_up, pair) = Default::default();
        Candidate { colour, before, after, set_up, pair }
    }

    /// How well it does by one kind of fact. More is better.
    pub(crate) fn score(&self, kind: ReasonKind) -> usize {
        match kind {
            ReasonKind::Clear => self.before.clearable().any(|it| it == self.colour).into(),
            ReasonKind::Setup => self.set_up().len(),
            ReasonKind::Far => self.before.farthest() - self.after().farthest(),
            _ => self.before.cells().filter(|&cell| self.concerns(kind, cell)).count(),
        }
    }

    /// The cells that a fact of this kind is about.
    pub(crate) fn cells(&self, kind: ReasonKind) -> Vec<usize> {
        self.before.cells().filter(|&cell| self.concerns(kind, cell)).collect()
    }

    fn concerns(&self, kind: ReasonKind, cell: usize) -> bool {
        let (distance, colour) = (self.before.of(cell), self.before.colour_of(cell));
        match kind {
            ReasonKind::Idle | ReasonKind::Clear => distance == 1 && colour == self.colour,
            ReasonKind::Setup => self.after().of(cell) > 0 && self.set_up().contains(&colour),
            ReasonKind::Opens => distance == 2 && self.after().of(cell) == 1,
            ReasonKind::Pair => distance > 1 && self.pair().is_some_and(|it| it.1.of(cell) <= 1),
            ReasonKind::Far | ReasonKind::Nearer => self.after().of(cell) < distance,
        }
    }

    /// The moves after this one that a fact of this kind counts on.
    pub(crate) fn follow_up(&self, kind: ReasonKind) -> Vec<Colour> {
        match kind {
            ReasonKind::Setup => self.set_up().into(),
            ReasonKind::Pair => self.pair().iter().map(|pair| pair.0).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn after(&self) -> &Distances {
        self.after.get_or_init(|| self.before.after(self.colour))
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

    /// The next move that leaves most cells flooded or touching, and the position after it.
    fn pair(&self) -> Option<&(Colour, Distances)> {
        let out_of_touch = |at: &Distances| at.cells().filter(|&cell| at.of(cell) > 1).count();
        let best = || {
            let pairs = self.after().touching().map(|next| (next, self.after().after(next)));
            pairs.min_by_key(|pair| out_of_touch(&pair.1))
        };
        self.pair.get_or_init(best).as_ref()
    }
}
