//! What the solver can tell a Flood-It player: which moves cost one and why, which [`Habit`] to
//! learn next, and drills that teach it. There are no words here, and nothing does I/O.
//!
//! Every search is bounded by work, not by the clock, so the coach says the same on every machine.
//!
//! ```
//! use floodit_coach::{Habit, Review};
//! use floodit_core::Code;
//!
//! let mut round = Code::classic(7).round();
//! while let Some(&colour) = Habit::Opens.choices(round.position()).first() {
//!     round.play(colour);
//! }
//! let review = Review::new(Code::classic(7).board(), round.moves());
//! let costly = review.costing(1).count();
//! assert_eq!(review.par.proved(), Some(round.moves().len() - costly));
//! ```

mod advice;
mod budget;
mod candidate;
mod distances;
mod drill;
mod estimate;
mod habit;
mod level;
mod notes;
mod perfect;
mod reason;
mod reason_kind;
mod review;
mod steps;
mod tally;
mod trend;

pub use advice::Advice;
pub use budget::{MEMORY, WORK, solver};
pub use candidate::Effect;
pub use distances::distances;
pub use estimate::{Estimate, Finish};
pub use habit::{Habit, greedy_choices};
pub use level::Level;
pub use notes::{Notes, Task};
pub use perfect::perfect_colours;
pub use reason::Reason;
pub use reason_kind::ReasonKind;
pub use review::{Review, Verdict};
pub use tally::{Chances, Tally};
pub use trend::trend;
