//! What fills the screen between its title and its keys.

mod calendar;
mod custom;
mod form;
mod help;
mod modes;
mod open;
mod play;
mod progress;
mod records;
mod settings;
mod share;

use crossterm::event::KeyCode;
use floodit_game::{
    Action, Game, Settings, Words,
    view::{Presenter, View},
};
use ratatui::layout::Rect;

use super::{canvas::Canvas, input::Input, ripple::Ripple};
use crate::terminal::locale::Charset;
pub(super) use play::Play;

pub(super) type Key = super::key::Key<Command>;

pub(super) trait Page {
    /// What follows the game's name at the top.
    fn title(&self, context: &Context) -> String;

    /// What goes at the top right, if there is room.
    fn aside(&self, _: &Context) -> String {
        String::new()
    }

    /// What to do now that the page has been shown, or the game has changed.
    fn react(&mut self, _: &Context) -> Option<Command> {
        None
    }

    /// Whether it is a form, whose refusal goes when it is edited.
    fn is_form(&self) -> bool {
        true
    }

    /// The least room that it can be drawn in.
    fn least_size(&self) -> (u16, u16) {
        (74, 18)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context);

    /// The keys listed at the foot, in groups.
    fn keys(&self, context: &Context) -> Vec<Vec<Key>>;

    /// Takes any input but a listed key that has a command of its own.
    fn handle(&mut self, input: Input, context: &Context) -> Option<Command>;
}

/// All that a page can see.
pub(super) struct Context<'a> {
    pub game: &'a Game,
    pub view: &'a View,
    pub ripple: Option<&'a Ripple>,
    /// Whether a watched finish is playing by itself.
    pub rolling: bool,
    pub charset: Charset,
}

impl Context<'_> {
    pub(super) fn words(&self) -> Words {
        self.game.words()
    }

    pub(super) fn settings(&self) -> &Settings {
        self.game.settings()
    }

    pub(super) fn present(&self) -> Presenter<'_> {
        self.game.present(self.words())
    }

    /// A message that takes no arguments.
    pub(super) fn text(&self, id: &str) -> String {
        self.words().text(id)
    }

    /// The key that returns to the board.
    fn back(&self) -> Key {
        Key::new(KeyCode::Esc, self.text("back"), Command::BOARD)
    }

    /// The keys that move among a page's rows.
    fn up_and_down(&self) -> [Key; 2] {
        Key::pair([KeyCode::Up, KeyCode::Down], self.text("key-choose"))
    }
}

/// What a page wants done.
#[derive(Clone)]
pub(super) enum Command {
    /// Acts, and stays on the page.
    Act(Action),
    /// Acts, and unless that is refused, shows the board.
    Play(Action),
    /// Acts, and lets the watched finish play on by itself.
    Roll(Action),
    Show(fn(&Context) -> Box<dyn Page>),
    Copy(String),
    /// Tells the player what is wrong with their input.
    Refuse(String),
    Quit,
}

impl Command {
    pub(super) const BOARD: Command = Command::Show(|_| Box::new(Play));
}
