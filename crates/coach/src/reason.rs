//! Why one colour is better than another, as a fact that can be seen on the board.

mod text;

use std::cmp::Reverse;

use floodit_core::{Colour, Position};

use crate::{candidate::Candidate, distances::Distances, reason_kind::ReasonKind};

/// A fact about the board that favours one colour over a rival. It is a guide, and not a proof.
///
/// ```
/// use floodit_coach::{Reason, ReasonKind};
/// use floodit_core::{Code, Colour, Position};
///
/// let position = Position::new("board-3x2-r0c0-122333".parse::<Code>()?.board());
/// let [green, blue] = ['2', '4'].map(|symbol| Colour::from_symbol(symbol).unwrap());
/// let reason = Reason::new(&position, blue, &[green]).unwrap();
/// assert_eq!((reason.kind, reason.colour, reason.cells), (ReasonKind::Idle, green, vec![1, 2]));
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The sort of fact.
    pub kind: ReasonKind,
    /// The colour that it favours.
    pub colour: Colour,
    /// The colour that it is set against: the move played, or the most tempting other.
    pub rival: Colour,
    /// The moves after `colour`: for [`Setup`](ReasonKind::Setup) the colours finished off, in
    /// order, and for [`Pair`](ReasonKind::Pair) the best next move. Otherwise empty.
    pub follow_up: Vec<Colour>,
    /// The cells that `colour` takes, brings into touch or brings nearer. For
    /// [`Setup`](ReasonKind::Setup), the colours finished off after it, and for
    /// [`Far`](ReasonKind::Far), the farthest cell's distance after it.
    pub count: usize,
    /// The same number for `rival`.
    pub rival_count: usize,
    /// The cells counted, those of the colours finished off, or the farthest cell, as indices into
    /// the board's cells.
    pub cells: Vec<usize>,
    /// For [`Far`](ReasonKind::Far), neighbouring cells that lead from the flood's edge through
    /// `colour` to the farthest cell in the fewest moves. Otherwise empty.
    pub route: Vec<usize>,
}

impl Reason {
    /// Why `played` cost a move, or `None` if no simple rule shows it. It is the first kind that
    /// favours one of the `perfect` colours, and finds no fault that another of them shares.
    pub fn new(position: &Position, played: Colour, perfect: &[Colour]) -> Option<Reason> {
        let before = Distances::new(position);
        let played = Candidate::new(&before, played);
        let perfect: Vec<_> = perfect.iter().map(|&it| Candidate::new(&before, it)).collect();
        ReasonKind::ALL.into_iter().find_map(|kind| {
            let favoured = perfect.iter().filter(|one| favours(kind, one, &played));
            // The plainest case, and of equals the first colour.
            let best =
                favoured.min_by_key(|one| Reverse((one.score(kind), one.cells(kind).len())))?;
            is_fair(kind, &played, &perfect).then(|| Reason::of(kind, &before, best, &played))
        })
    }

    /// Why to pick `colour`: how it beats the wrong colour that takes most cells or, failing that,
    /// the next most tempting, by a kind in which no wrong colour beats it. Every other colour
    /// that is not in `perfect` counts as wrong, so for a hint that may be empty.
    pub fn in_favour(position: &Position, colour: Colour, perfect: &[Colour]) -> Option<Reason> {
        let before = Distances::new(position);
        let candidate = |colour| Candidate::new(&before, colour);
        let others = Colour::first(position.board().colours()).filter(|&other| other != colour);
        let (perfect, rivals): (Vec<_>, Vec<_>) =
            others.map(candidate).partition(|other| perfect.contains(&other.colour));
        let (chosen, taken) = (candidate(colour), |it: &Candidate| it.score(ReasonKind::Idle));
        // Finishing a colour off is right whatever the others do.
        if chosen.score(ReasonKind::Clear) > 0 {
            let rival = rivals.iter().min_by_key(|it| Reverse(taken(it))).or(perfect.first())?;
            return Some(Reason::of(ReasonKind::Clear, &before, &chosen, rival));
        }
        let beaten_by = |rival| {
            ReasonKind::ALL.into_iter().find(|&kind| {
                favours(kind, &chosen, rival)
                    && is_fair(kind, rival, &perfect)
                    && !rivals.iter().any(|other| favours(kind, other, &chosen))
            })
        };
        // Nobody is tempted by a colour that takes nothing.
        let tempting = rivals.iter().filter(|rival| taken(rival) > 0);
        let beaten = tempting.filter_map(|rival| Some((rival, beaten_by(rival)?)));
        let (rival, kind) = beaten.min_by_key(|(rival, _)| Reverse(taken(rival)))?;
        Some(Reason::of(kind, &before, &chosen, rival))
    }

    fn of(kind: ReasonKind, before: &Distances, better: &Candidate, rival: &Candidate) -> Reason {
        let count = |it: &Candidate| match kind {
            ReasonKind::Clear => it.cells(kind).len(),
            ReasonKind::Far => it.after().farthest(),
            _ => it.score(kind),
        };
        let (count, rival_count) = (count(better), count(rival));
        let (mut cells, mut route) = (better.cells(kind), Vec::new());
        if kind == ReasonKind::Far {
            cells.retain(|&cell| rival.after().of(cell) == rival_count);
            cells.truncate(1);
            route = before.route(better.colour, cells[0]);
        }
        let (colour, rival, follow_up) = (better.colour, rival.colour, better.follow_up(kind));
        Reason { kind, colour, rival, follow_up, count, rival_count, cells, route }
    }
}

fn favours(kind: ReasonKind, better: &Candidate, rival: &Candidate) -> bool {
    let (score, other) = (better.score(kind), rival.score(kind));
    match kind {
        ReasonKind::Idle => score > 0 && other == 0,
        ReasonKind::Clear | ReasonKind::Setup | ReasonKind::Far => score > other,
        // By a quarter and by two cells: a difference that the eye can see.
        ReasonKind::Opens | ReasonKind::Nearer => score >= other + 2 && 4 * score >= 5 * other,
        // Two moves count about twice the cells, so the same lead is half the share.
        ReasonKind::Pair => score >= other + 3 && 8 * score >= 9 * other,
    }
}

/// Whether `blamed` does worse than every perfect colour.
fn is_fair(kind: ReasonKind, blamed: &Candidate, perfect: &[Candidate]) -> bool {
    perfect.iter().all(|one| one.score(kind) > blamed.score(kind))
}
