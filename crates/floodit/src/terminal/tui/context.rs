//! All that a page can see.

use std::time::Instant;

use floodit_core::Colour;
use floodit_game::{
    Action, Game, Words,
    view::{Presenter, View},
};

use super::{
    appearance::{Appearance, Depth},
    command::Command,
    ripple::Ripple,
    text::{Span, Text},
};
use crate::terminal::locale::Charset;

pub(super) struct Context {
    pub game: Game,
    pub view: View,
    pub appearance: Appearance,
    pub ripple: Option<Ripple>,
    /// When a watched finish moves on, while it plays by itself.
    pub next_step: Option<Instant>,
}

impl Context {
    pub(super) fn new(game: Game, depth: Depth, charset: Charset) -> Context {
        let view = game.view();
        let appearance = Appearance::new(depth, charset, game.settings().theme, &view);
        Context { game, view, appearance, ripple: None, next_step: None }
    }

    /// Changes the game, and keeps the rest in step with it.
    pub(super) fn update<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let (outcome, view) = (change(&mut self.game), self.game.view());
        if view.board != self.view.board {
            self.ripple = Ripple::between(&self.view, &view);
        }
        let Appearance { depth, charset, .. } = self.appearance;
        self.appearance = Appearance::new(depth, charset, self.game.settings().theme, &view);
        self.view = view;
        outcome
    }

    pub(super) fn words(&self) -> Words {
        self.game.words()
    }

    pub(super) fn present(&self) -> Presenter<'_> {
        self.game.present(self.words())
    }

    /// A message that takes no arguments.
    pub(super) fn text(&self, id: &str) -> String {
        self.words().text(id)
    }

    pub(super) fn column(&self, width: impl Into<usize>) -> Text {
        Text { charset: self.appearance.charset, width: width.into(), lines: Vec::new() }
    }

    /// A colour's key, on that colour.
    pub(super) fn symbol(&self, colour: Colour) -> Span {
        let swatch = &self.view.board.swatches[colour.index()];
        Span::styled(swatch.symbol, self.appearance.swatch(swatch))
    }

    /// `text` on a colour, which a click picks.
    pub(super) fn button(&self, colour: Colour, text: String) -> Span {
        Span { text, ..self.symbol(colour) }.on_click(Command::Act(Action::Pick(colour)))
    }
}
