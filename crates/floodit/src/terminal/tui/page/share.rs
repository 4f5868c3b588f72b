//! The text to pass to a friend. Whatever is on show has been copied.

use crossterm::event::KeyCode;
use ratatui::{
    layout::{Margin, Rect},
    symbols::border,
};

use super::{Command, Context, Input, Key, Page, form};
use crate::terminal::tui::{
    appearance::{Depth, Tone},
    canvas::{Canvas, centre, take_last_rows, take_rows},
};

const WIDTH: u16 = 70;

#[derive(Default)]
struct Share {
    with_moves: bool,
    /// What was last sent to the clipboard.
    copied: String,
}

pub(super) fn page(_: &Context) -> Box<dyn Page> {
    Box::new(Share::default())
}

/// Terminals disagree about the width of emoji, so the squares are drawn another way.
fn squares(canvas: &mut Canvas, mut row: Rect, costs: &[Option<usize>]) {
    for cost in costs {
        let (square, tone) = match cost {
            Some(0) => ("■ ", Tone::Good),
            Some(_) if canvas.appearance.depth == Depth::None => ("× ", Tone::Bad),
            Some(_) => ("■ ", Tone::Bad),
            None => ("□ ", Tone::Muted),
        };
        canvas.write(&mut row, square, tone);
    }
}

impl Page for Share {
    fn title(&self, context: &Context) -> String {
        context.text("share")
    }

    fn react(&mut self, context: &Context) -> Option<Command> {
        let text = context.present().share(None, self.with_moves).text;
        (std::mem::replace(&mut self.copied, text.clone()) != text).then_some(Command::Copy(text))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (share, how) =
            (context.present().share(None, self.with_moves), &context.text("share-how"));
        let texts = share.heading.iter().chain([&share.link]);
        let lines = texts.map(|text| canvas.height(text, WIDTH - 4)).sum::<u16>();
        let notes = 1 + canvas.height(how, WIDTH);
        let area = &mut centre(area, WIDTH, lines + share.costs.len().min(100) as u16 + notes + 5);
        let names = ["share-board-only", "share-moves"].map(|id| context.text(id));
        // A decided game always has its moves.
        if share.heading.is_empty() {
            form::options(canvas, area, 0, names, Some(self.with_moves.into()));
        }
        take_rows(area, 1);

        let mut note = take_last_rows(area, notes);
        take_last_rows(area, 1);
        canvas.border(*area, border::ROUNDED, canvas.appearance.tone(Tone::Muted));
        let inside = &mut area.inner(Margin::new(2, 1));
        share.heading.iter().for_each(|line| canvas.say(inside, line, Tone::Text));
        share.costs.iter().for_each(|costs| squares(canvas, take_rows(inside, 1), costs));
        canvas.say(inside, &share.link, Tone::Text);
        if self.copied == share.text {
            canvas.say(&mut note, &context.text("share-sent"), Tone::Good);
        }
        canvas.say(&mut note, how, Tone::Muted);
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let share = context.present().share(None, self.with_moves);
        let change = Key::pair([KeyCode::Left, KeyCode::Right], context.text("key-change"));
        let change = change.into_iter().filter(|_| share.heading.is_empty());
        let copy =
            Key::new(KeyCode::Enter, context.text("share-copy"), Command::Copy(share.text.clone()));
        vec![change.chain([copy, context.back()]).collect()]
    }

    fn handle(&mut self, input: Input, _: &Context) -> Option<Command> {
        self.with_moves = form::choose(&input, self.with_moves.into(), 2)? == 1;
        None
    }
}
