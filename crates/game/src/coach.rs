//! What the solver can tell a player. All of it is asked by work, not by the clock, so the coach
//! says the same on every machine.

mod estimate;
mod notes;
mod perfect;
mod plan;
mod question;
mod reach;
mod reason;
mod review;
mod study;

pub use estimate::Estimate;
pub(crate) use estimate::Finish;
pub(crate) use notes::Notes;
pub use perfect::perfect_colours;
pub(crate) use plan::Task;
pub use question::{Answer, Question};
pub(crate) use question::{Asked, Found};
pub(crate) use reach::{Effect, Reach};
pub use reason::{Reason, ReasonKind};
pub use review::{Review, Verdict};
pub(crate) use study::after;

/// The work allowed for a first answer about one position. A hint may wait for par and then take as long again, and
/// both must fit in two seconds in a browser.
pub(crate) const WORK: u64 = 100_000_000;

/// The solver as every question uses it. Its memory is what a phone's tab can spare.
pub(crate) fn solver<'a>() -> floodit_solver::Solver<'a> {
    floodit_solver::Solver::new().work(WORK).memory(256 << 20)
}
