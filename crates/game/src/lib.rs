//! Flood-It as a player has it: modes, undo, hints, records and the stored document.
//!
//! A front end sends a [`Game`] an [`Action`] and draws the [`view::View`] that results. The
//! clock, a seed and the [`Storage`] are passed in, and slow thinking is handed out as a
//! [`Question`] for the front end to answer on another thread.
//!
//! ```
//! use floodit_game::{Action, Game, Moment, view::Badge};
//!
//! let now = Moment::new(0, "2026-12-25".parse()?);
//! let mut storage = None; // In memory; a real front end has a file or `localStorage`.
//! let mut game = Game::new(&mut storage, 1, now);
//! game.act(Action::Open("classic-7".into()), now)?;
//! while game.view().scene.result().is_none() {
//!     game.act(Action::Hint, now)?;
//!     game.think();
//!     let swatches = game.view().board.swatches;
//!     let hinted = swatches.iter().find(|swatch| swatch.badge == Some(Badge::Hint)).unwrap();
//!     game.act(Action::Pick(hinted.colour), now)?;
//!     game.save(&mut storage);
//! }
//! assert!(game.view().scene.result().unwrap().at_par);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The modules are listed in order, and each uses only those above it.

mod json;
mod moment;
mod words;

mod deal;
mod palette;

mod settings;

mod attempt;

mod record;

mod store;

mod drills;
mod question;
mod screen;

mod table;

mod action;
mod error;

mod notices;
mod records;

pub mod view;

mod game;

pub use action::Action;
pub use deal::{Deal, DealError, Dealer, Limit, Recipe};
pub use error::ActionError;
pub use game::Game;
pub use moment::Moment;
pub use palette::{Palette, Rgb};
pub use question::{Answer, Question};
pub use settings::{Settings, Switch, Theme};
pub use store::{DocumentError, Storage, StoreError};
pub use words::{Argument, Language, Words, clock, size};
