use serde::Serialize;

/// The sorts of fact that the coach teaches, in the order that it tries them: the easiest to see
/// first. A cell's *distance* is the fewest moves that would take it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ReasonKind {
    /// The rival takes nothing.
    Idle,
    /// The colour takes all that is left of it.
    Clear,
    /// After the colour, more colours can be finished off, one after another.
    Setup,
    /// The colour brings clearly more new cells into touch.
    Opens,
    /// With its best next move, the colour brings clearly more new cells into touch.
    Pair,
    /// The colour brings the farthest cell nearer, and the rival does not.
    Far,
    /// The colour brings clearly more cells a step nearer.
    Nearer,
}

impl ReasonKind {
    /// Every kind, in order.
    pub const ALL: [ReasonKind; 7] =
        [Self::Idle, Self::Clear, Self::Setup, Self::Opens, Self::Pair, Self::Far, Self::Nearer];

    /// The kind's name in lower case, as it is serialised.
    pub fn name(self) -> &'static str {
        match self {
            ReasonKind::Idle => "idle",
            ReasonKind::Clear => "clear",
            ReasonKind::Setup => "setup",
            ReasonKind::Opens => "opens",
            ReasonKind::Pair => "pair",
            ReasonKind::Far => "far",
            ReasonKind::Nearer => "nearer",
        }
    }
}
