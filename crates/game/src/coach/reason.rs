//! Why one colour was better than another, as a fact that can be seen on the board.

use floodit_core::{Colour, Position};
use serde::{Deserialize, Serialize};

use super::{Effect, Reach};

/// The sorts of fact that the coach teaches, in the order that it tries them. A cell's *distance*
/// is the fewest moves that would take it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ReasonKind {
    /// The rival takes nothing.
    Idle,
    /// The colour takes all that is left of it.
    Clear,
    /// The colour brings the farthest cell nearer, and the rival does not.
    Far,
    /// The colour brings clearly more cells a step nearer.
    Nearer,
    /// The colour brings clearly more new cells into touch.
    Opens,
}

impl ReasonKind {
    /// Every kind, in order.
    pub const ALL: &[ReasonKind] = &[Self::Idle, Self::Clear, Self::Far, Self::Nearer, Self::Opens];

    /// `idle`, `clear`, `far`, `nearer` or `opens`.
    pub fn name(self) -> &'static str {
        match self {
            ReasonKind::Idle => "idle",
            ReasonKind::Clear => "clear",
            ReasonKind::Far => "far",
            ReasonKind::Nearer => "nearer",
            ReasonKind::Opens => "opens",
        }
    }
}

/// A fact about the board that favours one colour over a rival. It is a guide, and not a proof.
///
/// ```
/// use floodit_core::{Code, Colour, Position};
/// use floodit_game::{Reason, ReasonKind};
///
/// let position = Position::new("board-3x2-r0c0-122333".parse::<Code>()?.board());
/// let [green, blue] = ['2', '4'].map(|symbol| Colour::from_symbol(symbol).unwrap());
/// let reason = Reason::new(&position, blue, &[green]).unwrap();
/// assert_eq!((reason.kind, reason.colour, reason.cells), (ReasonKind::Idle, green, vec![1, 2]));
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reason {
    /// The sort of fact.
    pub kind: ReasonKind,
    /// The colour that it favours.
    pub colour: Colour,
    /// The colour that it is set against: the move played or, in a hint, the most tempting other.
    pub rival: Colour,
    /// The cells that `colour` takes, brings nearer or brings into touch. For
    /// [`Far`](ReasonKind::Far), the farthest cell's distance after it.
    pub count: usize,
    /// The same number for `rival`.
    pub rival_count: usize,
    /// The cells counted, or the farthest cell, as indices into the board's cells.
    pub cells: Vec<usize>,
    /// For [`Far`](ReasonKind::Far), neighbouring cells that lead from the flood's edge through
    /// `colour` to the farthest cell in the fewest moves. Otherwise empty.
    pub route: Vec<usize>,
}

impl Reason {
    /// Why `played` cost a move: the first kind that is true of one of the `perfect` colours, or
    /// `None` if no simple rule shows it.
    pub fn new(position: &Position, played: Colour, perfect: &[Colour]) -> Option<Reason> {
        let reach = Reach::new(position);
        let played = reach.effect(played);
        let perfect: Vec<_> = perfect.iter().map(|&colour| reach.effect(colour)).collect();
        ReasonKind::ALL.iter().find_map(|&kind| {
            let reasons = perfect.iter().filter_map(|one| Reason::of(kind, &reach, one, &played));
            // The plainest case, and of equals the first colour.
            reasons.rev().max_by_key(|reason| reason.count)
        })
    }

    /// Why to pick `colour`: the first kind by which no other colour beats it, set against the
    /// rival that takes most among those that it beats.
    pub fn of_hint(position: &Position, colour: Colour) -> Option<Reason> {
        let reach = Reach::new(position);
        let others = Colour::first(position.board().colours()).filter(|&other| other != colour);
        let mut rivals: Vec<_> = others.map(|other| reach.effect(other)).collect();
        // Nobody is tempted by a colour that takes nothing, unless there is no other.
        if rivals.iter().any(|rival| !rival.nearer.is_empty()) {
            rivals.retain(|rival| !rival.nearer.is_empty());
        }
        let hinted = reach.effect(colour);
        [ReasonKind::Clear].iter().chain(ReasonKind::ALL).find_map(|&kind| {
            let beats_it = |rival| Reason::of(kind, &reach, rival, &hinted).is_some();
            if kind != ReasonKind::Clear && rivals.iter().any(beats_it) {
                return None;
            }
            let against = |rival| Some((rival, Reason::of(kind, &reach, &hinted, rival)?));
            let beaten = rivals.iter().filter_map(against);
            Some(beaten.max_by_key(|(rival, _)| rival.taken().len())?.1)
        })
    }

    /// The fact of one kind, if it favours `better` over `rival`.
    pub(crate) fn of(
        kind: ReasonKind,
        reach: &Reach,
        better: &Effect,
        rival: &Effect,
    ) -> Option<Reason> {
        let counted = |effect: &Effect| match kind {
            ReasonKind::Nearer => effect.nearer.clone(),
            ReasonKind::Opens => effect.opened(),
            _ => effect.taken(),
        };
        let (mut cells, mut route) = (counted(better), Vec::new());
        let (mut count, mut rival_count) = (cells.len(), counted(rival).len());
        let holds = match kind {
            ReasonKind::Idle => count > 0 && rival_count == 0,
            ReasonKind::Clear => better.clears(),
            ReasonKind::Far => better.shortens() && !rival.shortens(),
            ReasonKind::Nearer | ReasonKind::Opens => is_clearly_more(count, rival_count),
        };
        if !holds {
            return None;
        }
        if kind == ReasonKind::Far {
            route = better.route_past(rival)?;
            cells = vec![*route.last()?];
            (count, rival_count) = (reach.farthest() - 1, reach.farthest());
        }
        let (colour, rival) = (better.colour, rival.colour);
        Some(Reason { kind, colour, rival, count, rival_count, cells, route })
    }
}

/// By a quarter and by two cells: a difference that the eye can see.
fn is_clearly_more(count: usize, other: usize) -> bool {
    count >= other + 2 && 4 * count >= 5 * other
}
