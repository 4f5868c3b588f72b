//! What fills the screen between its title and its keys.

mod form;
mod help;
mod modes;
mod open;
mod play;
mod records;
mod settings;
mod share;

use crossterm::event::KeyCode;
use floodit_game::{Action, Game, view::View};
use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, take_columns},
    input::Input,
    look::Tone,
    ripple::Ripple,
};
pub(super) use play::Play;

pub(super) trait Page {
    /// What follows the game's name at the top.
    fn title(&self, scene: &Scene) -> String;

    /// What goes at the top right, if there is room.
    fn aside(&self, _: &Scene) -> String {
        String::new()
    }

    /// What to do as soon as the page is shown.
    fn arrive(&mut self, _: &Scene) -> Option<Command> {
        None
    }

    /// The least room that it can be drawn in.
    fn least_size(&self) -> (u16, u16) {
        (74, 18)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    /// The keys listed at the foot, each group from a new row.
    fn keys(&self, scene: &Scene) -> Vec<Vec<Key>>;

    /// Takes any input but a listed key that has a command of its own.
    fn handle(&mut self, input: Input, scene: &Scene) -> Option<Command>;
}

/// All that a page can see.
pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub view: &'a View,
    pub ripple: Option<&'a Ripple>,
    /// Whether a watched finish is playing by itself.
    pub rolling: bool,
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
    Show(fn(&Scene) -> Box<dyn Page>),
    Copy(String),
    /// Tells the player what is wrong with their input.
    Refuse(String),
    Quit,
}

/// A key listed at the foot of the screen.
pub(super) struct Key {
    pub code: KeyCode,
    pub label: &'static str,
    /// Without one, the key goes to [`Page::handle`].
    pub command: Option<Command>,
    pub enabled: bool,
}

impl Key {
    pub(super) const GAP: u16 = 2;

    fn own(code: KeyCode, label: &'static str) -> Key {
        Key { code, label, command: None, enabled: true }
    }

    fn new(code: KeyCode, label: &'static str, command: Command) -> Key {
        Key { command: Some(command), ..Key::own(code, label) }
    }

    fn letter(letter: char, label: &'static str, command: Command) -> Key {
        Key::new(KeyCode::Char(letter), label, command)
    }

    fn back() -> Key {
        Key::new(KeyCode::Esc, "Back", Command::Show(|_| Box::new(Play)))
    }

    fn only_if(self, enabled: bool) -> Key {
        Key { enabled, ..self }
    }

    /// Writes the key and what it does, which a click does too.
    pub(super) fn draw(&self, canvas: &mut Canvas, row: &mut Rect) {
        let (look, muted) = (&canvas.look, canvas.look.tone(Tone::Muted));
        let name = if self.enabled { look.tone(Tone::Accent).bold() } else { muted };
        let label = if self.enabled { look.tone(Tone::Text) } else { muted };
        let name = canvas.styled(row, &self.name(), name);
        let label = canvas.styled(row, &format!(" {}", self.label), label);
        canvas.press(name.union(label), self.code);
        take_columns(row, Key::GAP);
    }

    pub(super) fn name(&self) -> String {
        match self.code {
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            // crossterm has another name for it on macOS.
            KeyCode::Enter => "Enter".into(),
            code => code.to_string(),
        }
    }
}
