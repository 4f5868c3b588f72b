//! Flood-It as a player has it: modes, undo, a coach, records and the stored document.
//!
//! A front end sends a [`Game`] an [`Action`] and draws the [`view::View`] that results. The
//! clock, a seed and the [`Storage`] are passed in, and slow thinking is handed out as a
//! [`Question`] for the front end to answer on another thread.
//!
//! ```
//! use floodit_game::{Action, Game, Moment};
//!
//! let now = Moment::new(0, "2026-12-25".parse()?);
//! let mut storage = None; // In memory; a real front end has a file or `localStorage`.
//! let mut game = Game::new(&mut storage, 1, now);
//! game.act(Action::Open("classic-7".into()), now)?;
//! while game.view().result.is_none() {
//!     game.act(Action::Hint, now)?;
//!     while let Some(question) = game.question() {
//!         game.hear(question.answer(&|| false).unwrap());
//!     }
//!     let colour = game.view().hint.unwrap().colour;
//!     game.act(Action::Pick(colour), now)?;
//!     game.save(&mut storage);
//! }
//! assert!(game.view().result.unwrap().at_par);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod attempt;
mod coach;
mod deal;
mod drill;
mod error;
mod game;
mod modes;
mod moment;
mod notice;
mod palette;
pub mod records;
mod settings;
mod store;
pub mod view;
mod words;

pub use action::Action;
pub use coach::{Answer, Estimate, Question, Reason, ReasonKind, Review, Verdict, perfect_colours};
pub use deal::{Deal, DealError, Dealer, Limit, Recipe};
pub use error::{ActionError, ActionErrorKind};
pub use game::Game;
pub use moment::Moment;
pub use palette::{Palette, Rgb};
pub use settings::{Settings, Switch, Theme};
pub use store::{DocumentError, Storage, Store, StoreError};
pub use words::{Argument, Language, Words};
