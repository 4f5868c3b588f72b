//! Opening a code, a link or a board.

use crossterm::event::KeyCode;
use floodit_game::Action;
use tui_input::Input;

use super::{Command, Context, Sheet, Tone};

const EXAMPLES: [(&str, &str); 4] = [
    ("example-code", "classic-7, bbc-1, daily-2026-12-25"),
    ("example-moves", "classic-7:6252"),
    ("example-link", "https://example.org/floodit/#classic-7"),
    ("example-tatham", "3x2:011222,2"),
];

pub(super) fn fill(sheet: &mut Sheet, context: &Context, field: &Input) {
    sheet.text.say(context.text("open-field"), Tone::Text);
    sheet.text.gap();
    sheet.field(field);
    let text = &mut sheet.text;
    text.gap();
    for (kind, example) in EXAMPLES {
        let [mut left, mut right] = text.split(20, 2);
        left.say(context.text(kind), Tone::Text);
        right.say(example, Tone::Muted);
        text.join(left, right);
    }
    text.gap();
    text.say(context.text("open-how"), Tone::Muted);
    let typed = Some(field.value().trim()).filter(|typed| !typed.is_empty());
    let open = typed.map(|typed| Command::Play(Action::Open(typed.into())));
    sheet.key(KeyCode::Enter, context.text("open"), open);
}
