//! The text to pass to a friend. Whatever is on show has been copied.

use crossterm::event::KeyCode;

use super::{Command, Context, Page, Row, Sheet, Span, Tone};
use crate::terminal::tui::{appearance::Depth, command::Effect};

pub(super) fn fill(sheet: &mut Sheet, context: &Context, with_moves: bool) {
    let share = context.present().share(None, with_moves);
    // A decided game always has its moves.
    if share.heading.is_empty() {
        let names = ["share-board-only", "share-moves"].map(|id| context.text(id));
        let choose = |option| Command::Show(Page::Share { with_moves: option == 1 });
        sheet.tabs(Row::choice(context.text("key-change"), names, Some(with_moves.into()), choose));
        sheet.text.gap();
    }
    // Terminals disagree about the width of emoji, so the squares are drawn another way.
    let square = |cost: &Option<usize>| match cost {
        Some(0) => Span::new("■ ", Tone::Good),
        Some(_) if context.appearance.depth == Depth::None => Span::new("× ", Tone::Bad),
        Some(_) => Span::new("■ ", Tone::Bad),
        None => Span::new("□ ", Tone::Muted),
    };
    let text = &mut sheet.text;
    text.say(context.text("share-sent"), Tone::Good);
    text.say(context.text("share-how"), Tone::Muted);
    text.rule(Tone::Muted);
    share.heading.iter().for_each(|line| text.say(line, Tone::Text));
    share.costs.iter().for_each(|costs| text.line(costs.iter().map(square)));
    text.say(share.link, Tone::Text);
    text.rule(Tone::Muted);
    sheet.key(
        KeyCode::Enter,
        context.text("share-copy"),
        Command::Effect(Effect::Copy(share.text)),
    );
}
