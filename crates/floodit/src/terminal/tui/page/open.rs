//! Opening a code, a link or a board.

use crossterm::event::KeyCode;
use floodit_game::Action;
use ratatui::{
    layout::{Margin, Rect},
    widgets::{Block, BorderType, Widget},
};

use super::{Command, Input, Key, Page, Scene, form::Field};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_columns, take_rows},
    look::Tone,
};

const EXAMPLES: [(&str, &str); 5] = [
    ("A code", "classic-7, bbc-1, daily-2026-12-25"),
    ("With moves", "classic-7:6252"),
    ("A link", "https://example.org/floodit/#classic-7"),
    ("Tatham’s Flood", "a game ID, such as 3x2:011222,2"),
    ("Any board", "its rows, pasted here or onto the game"),
];

struct Open(Field);

pub(super) fn page(_: &Scene) -> Box<dyn Page> {
    Box::new(Open(Field::default()))
}

impl Page for Open {
    fn title(&self, _: &Scene) -> String {
        "Open".into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Scene) {
        let area = &mut centre(area, 64, 12);
        canvas.say(area, "Type or paste a game. The one you are in is kept.", Tone::Text);
        let frame = take_rows(area, 3);
        let border = Block::bordered().border_type(BorderType::Rounded);
        border.border_style(canvas.look.tone(Tone::Accent)).render(frame, canvas.buffer);
        self.0.draw(canvas, frame.inner(Margin::new(2, 1)));
        take_rows(area, 1);
        for (kind, example) in EXAMPLES {
            let mut row = take_rows(area, 1);
            canvas.write(&mut take_columns(&mut row, 17), kind, Tone::Text);
            canvas.write(&mut row, example, Tone::Muted);
        }
    }

    fn keys(&self, _: &Scene) -> Vec<Vec<Key>> {
        let text = self.0.text().trim();
        let open = Key::new(KeyCode::Enter, "Open", Command::Play(Action::Open(text.into())));
        vec![vec![open.only_if(!text.is_empty()), Key::back()]]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Option<Command> {
        match input {
            // A pasted board has many lines, so it skips the field.
            Input::Paste(text)
                if self.0.text().is_empty() || text.trim().contains(['\n', '\r']) =>
            {
                return Some(Command::Play(Action::Open(text)));
            }
            input => self.0.edit(&input),
        }
        None
    }
}
