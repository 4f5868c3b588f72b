//! Opening a code, a link or a board.

use crossterm::event::KeyCode;
use floodit_game::Action;
use ratatui::{
    layout::{Margin, Rect},
    symbols::border,
};

use super::{Command, Context, Input, Key, Page, form::Field};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_columns, take_rows},
};

const EXAMPLES: [(&str, &str); 4] = [
    ("example-code", "classic-7, bbc-1, daily-2026-12-25"),
    ("example-moves", "classic-7:6252"),
    ("example-link", "https://example.org/floodit/#classic-7"),
    ("example-tatham", "3x2:011222,2"),
];

struct Open(Field);

pub(super) fn page(_: &Context) -> Box<dyn Page> {
    Box::new(Open(Field::default()))
}

impl Page for Open {
    fn title(&self, context: &Context) -> String {
        context.text("open-board")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let area = &mut centre(area, 68, 15);
        canvas.say(area, &context.text("open-field"), Tone::Text);
        let frame = take_rows(area, 3);
        canvas.border(frame, border::ROUNDED, canvas.appearance.tone(Tone::Accent));
        self.0.draw(canvas, frame.inner(Margin::new(2, 1)));
        take_rows(area, 1);
        let width = canvas.widest(EXAMPLES.map(|(kind, _)| context.text(kind))) + 2;
        for (kind, example) in EXAMPLES {
            let mut row = take_rows(area, 1);
            canvas.write(&mut take_columns(&mut row, width), &context.text(kind), Tone::Text);
            canvas.write(&mut row, example, Tone::Muted);
        }
        take_rows(area, 1);
        canvas.say(area, &context.text("open-how"), Tone::Muted);
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let text = self.0.text().trim();
        let visit = Command::Play(Action::Open(text.into()));
        let open = Key::new(KeyCode::Enter, context.text("open"), visit);
        vec![vec![open.only_if(!text.is_empty()), context.back()]]
    }

    fn handle(&mut self, input: Input, _: &Context) -> Option<Command> {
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
