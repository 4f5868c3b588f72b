//! The text to pass to a friend.

use crossterm::event::KeyCode;
use ratatui::{
    layout::{Margin, Rect},
    widgets::{Block, BorderType, Widget},
};

use super::{
    Command, Input, Key, Page, Scene,
    form::{self, Focus},
};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_last_rows, take_rows},
    look::{Depth, Tone},
};

const WIDTH: u16 = 66;

#[derive(Default)]
struct Share {
    with_moves: bool,
    /// What was last sent to the clipboard.
    copied: String,
}

pub(super) fn page(_: &Scene) -> Box<dyn Page> {
    Box::new(Share::default())
}

impl Share {
    fn text(&self, scene: &Scene) -> String {
        scene.game.share(None, self.with_moves).text
    }

    fn copy(&mut self, scene: &Scene) -> Option<Command> {
        self.copied = self.text(scene);
        Some(Command::Copy(self.copied.clone()))
    }
}

impl Page for Share {
    fn title(&self, _: &Scene) -> String {
        "Share".into()
    }

    fn arrive(&mut self, scene: &Scene) -> Option<Command> {
        self.copy(scene)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let text = self.text(scene);
        let lines = textwrap::wrap(&text, usize::from(WIDTH - 4));
        let area = &mut centre(area, WIDTH, lines.len().min(100) as u16 + 9);
        let mut row = Focus(0).row(canvas, area, 0, "Code");
        form::options(canvas, &mut row, 0, ["Board only", "With my moves"], self.with_moves.into());
        take_rows(area, 1);

        let mut note = take_last_rows(area, 4);
        take_last_rows(area, 1);
        let border = Block::bordered().border_type(BorderType::Rounded);
        border.border_style(canvas.look.tone(Tone::Muted)).render(*area, canvas.buffer);
        for (mut row, line) in area.inner(Margin::new(2, 1)).rows().zip(lines) {
            // Terminals disagree about the width of emoji, so the squares are drawn another way.
            for part in line.split_inclusive(['🟩', '🟥', '⬜']) {
                let is_bare = canvas.look.depth == Depth::None;
                let (part, tone) = match part {
                    "🟩" => ("■ ", Tone::Good),
                    "🟥" => (if is_bare { "× " } else { "■ " }, Tone::Bad),
                    "⬜" => ("□ ", Tone::Muted),
                    words => (words, Tone::Text),
                };
                canvas.write(&mut row, part, tone);
            }
        }
        if self.copied == text {
            canvas.say(&mut note, "Sent to the clipboard.", Tone::Good);
        } else {
            canvas.say(&mut note, "The coach has added to this since it was copied.", Tone::Gold);
        }
        let how = "If your terminal does not copy, hold Shift and select the text. A friend \
                   opens the code with “floodit play CODE”, or in the browser game.";
        canvas.say(&mut note, how, Tone::Muted);
    }

    fn keys(&self, _: &Scene) -> Vec<Vec<Key>> {
        let moves = if self.with_moves { "Leave out moves" } else { "Add moves" };
        vec![vec![
            Key::own(KeyCode::Enter, "Copy again"),
            Key::own(KeyCode::Char(' '), moves),
            Key::back(),
        ]]
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Option<Command> {
        if input.code() != Some(KeyCode::Enter) {
            self.with_moves = form::choose(&input, self.with_moves.into(), 2)? == 1;
        }
        self.copy(scene)
    }
}
