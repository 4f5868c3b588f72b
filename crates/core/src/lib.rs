//! Flood-It boards, rules, dealing and codes. Nothing here does I/O.
//!
//! ```
//! use floodit_core::{Link, Status};
//!
//! let link: Link = "board-3x2-r0c0-l2-122333:23".parse()?;
//! let round = link.round();
//! assert_eq!(round.status(), Status::Won);
//! assert_eq!(round.score(), Some(1));
//! # Ok::<(), floodit_core::CodeError>(())
//! ```

mod board;
mod code;
mod colour;
mod day;
mod deal;
mod link;
mod position;
mod quote;
mod round;
#[cfg(feature = "serde")]
mod serial;
mod size;
#[cfg(feature = "typescript")]
mod typescript;

pub use board::{Board, BoardError};
pub use code::{Code, CodeError, CodeErrorKind, Mode, Shape};
pub use colour::Colour;
pub use day::{Day, DayError};
pub use link::Link;
pub use position::Position;
pub use quote::{is_unprintable, quote};
pub use round::{Round, Status};
pub use size::Size;
