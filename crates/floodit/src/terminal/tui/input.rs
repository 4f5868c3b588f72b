//! What the player does, as a page sees it.

use crossterm::event::{KeyCode, KeyEvent};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(KeyEvent),
    /// A click on one of the page's items, perhaps on one of its options.
    Choose(usize, Option<usize>),
    Paste(String),
}

impl Input {
    pub(super) fn code(&self) -> Option<KeyCode> {
        match self {
            Input::Key(key) => Some(key.code),
            _ => None,
        }
    }
}
