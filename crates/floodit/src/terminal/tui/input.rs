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
    /// The key, with the row of digits read on any layout: unshifted on a French or a Belgian
    /// keyboard, and full-width on a Japanese one.
    pub(super) fn code(&self) -> Option<KeyCode> {
        let Input::Key(KeyEvent { code, .. }) = *self else { return None };
        let rows = ["à&é\"'(-è_ç", "à&é\"'(§è!ç", "０１２３４５６７８９"];
        let digit = |key| rows.iter().find_map(|row| row.chars().position(|it| it == key));
        let digit = code.as_char().and_then(digit).and_then(|it| char::from_digit(it as u32, 10));
        Some(digit.map_or(code, KeyCode::Char))
    }
}
