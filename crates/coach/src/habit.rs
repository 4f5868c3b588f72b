//! The ladder of habits on which the whole coach is built.

use floodit_core::{Code, Colour, Position};
use serde::{Deserialize, Serialize};

use crate::{candidate::Candidate, distances::Distances, reason_kind::ReasonKind};

/// One rung of the method that wins. Each is added to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    /// Finish off a colour when you can.
    Clear,
    /// Otherwise, bring the most new cells into touch.
    Opens,
    /// Look two moves on: first for colours to finish off, then for cells to touch.
    Ahead,
    /// Before counting cells, bring the farthest cell nearer.
    Far,
}

impl Habit {
    /// Every habit, in the order to learn them.
    pub const LADDER: [Habit; 4] = [Habit::Clear, Habit::Opens, Habit::Ahead, Habit::Far];

    /// `clear`, `opens`, `ahead` or `far`.
    pub fn name(self) -> &'static str {
        match self {
            Habit::Clear => "clear",
            Habit::Opens => "opens",
            Habit::Ahead => "ahead",
            Habit::Far => "far",
        }
    }

    /// The colours that a player with every habit up to this one would pick, in order. There are
    /// several where the rule leaves a tie, and none if the board is finished.
    pub fn choices(self, position: &Position) -> Vec<Colour> {
        self.rule().choices(&Distances::new(position))
    }

    /// For the first two, a drill small enough to take in at a glance. The habit's first move is
    /// the only one that wins, and another takes more cells.
    pub fn example(self) -> Option<Code> {
        let code = match self {
            Habit::Clear => "drill-1-4x4-c3-l2-106994",
            Habit::Opens => "drill-2-4x4-c3-l5-87772",
            Habit::Ahead | Habit::Far => return None,
        };
        Some(code.parse().expect("the examples are well formed"))
    }

    pub(crate) fn rule(self) -> Rule {
        use ReasonKind::{Clear, Far, Idle, Opens, Pair, Setup};
        Rule(match self {
            Habit::Clear => &[Clear, Idle],
            Habit::Opens => &[Clear, Opens],
            Habit::Ahead => &[Clear, Setup, Pair],
            Habit::Far => &[Clear, Setup, Far, Pair],
        })
    }

    /// The rule of a player who has yet to learn this habit.
    pub(crate) fn rule_before(self) -> Rule {
        (self as usize).checked_sub(1).map_or(Rule::GREEDY, |below| Habit::LADDER[below].rule())
    }
}

impl ReasonKind {
    /// The habit that would have seen a fact of this kind. Taking something needs none.
    pub fn habit(self) -> Option<Habit> {
        match self {
            ReasonKind::Idle => None,
            ReasonKind::Clear => Some(Habit::Clear),
            ReasonKind::Opens => Some(Habit::Opens),
            ReasonKind::Setup | ReasonKind::Pair => Some(Habit::Ahead),
            ReasonKind::Far | ReasonKind::Nearer => Some(Habit::Far),
        }
    }
}

/// The colours that take the most cells: the choices of a player with no habit yet.
pub fn greedy_choices(position: &Position) -> Vec<Colour> {
    Rule::GREEDY.choices(&Distances::new(position))
}

/// A way to choose a colour: the best by the first of these measures, then by the next, and so on.
#[derive(Clone, Copy)]
pub(crate) struct Rule(&'static [ReasonKind]);

impl Rule {
    /// The measure of an idle move is the cells that it takes.
    pub(crate) const GREEDY: Rule = Rule(&[ReasonKind::Idle]);

    pub(crate) fn choices(self, at: &Distances) -> Vec<Colour> {
        let mut best: Vec<_> = at.touching().map(|colour| Candidate::new(at, colour)).collect();
        for &kind in self.0 {
            let top = best.iter().map(|one| one.score(kind)).max();
            best.retain(|one| Some(one.score(kind)) == top);
            // Any colour that can be finished off is as good as another.
            if best.len() == 1 || kind == ReasonKind::Clear && top == Some(1) {
                break;
            }
        }
        best.iter().map(|one| one.colour).collect()
    }

    /// Whether it finishes within `moves` with some luck in its ties.
    pub(crate) fn can_win(self, at: &Distances, moves: usize) -> bool {
        let goes_on = |colour| self.can_win(&at.after(colour), moves - 1);
        at.farthest() == 0 || at.farthest() <= moves && self.choices(at).into_iter().any(goes_on)
    }

    /// Whether it finishes within `moves` however its ties fall.
    pub(crate) fn must_win(self, at: &Distances, moves: usize) -> bool {
        let goes_on = |colour| self.must_win(&at.after(colour), moves - 1);
        at.farthest() == 0 || at.farthest() <= moves && self.choices(at).into_iter().all(goes_on)
    }
}
