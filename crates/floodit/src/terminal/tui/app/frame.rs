//! What surrounds every page: the title, any notice, and the keys.

use floodit_game::{Action, say, view::MessageKind};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Size},
};

use super::App;
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_last_rows, take_rows},
    command::Command,
    key, play,
    text::Span,
};

/// The least room that a sheet can be drawn in, and the most that it takes.
pub(super) const LEAST_SHEET: Size = Size::new(74, 17);
const LARGEST_SHEET: Size = Size::new(84, 28);
/// The keys have these rows even if they need fewer, so that the page holds still.
const FOOT: usize = 2;
const LONGEST_NOTICE: usize = 5;

impl App {
    pub(in crate::terminal::tui) fn draw(&mut self, buffer: &mut Buffer) {
        let (context, window) = (&self.context, buffer.area);
        let mut area = window.inner(Margin::new(1, 0));
        let [mut top, mut notice, mut foot] = [area.width; 3].map(|width| context.column(width));
        let title_row = take_rows(&mut area, 1);
        if let Some(text) = context.view.message(MessageKind::Notice) {
            let text = say!(context.words(), "notice-dismissible", notice = text);
            notice.hang(Span::new('▌', Tone::Gold), Span::new(text, Tone::Strong));
            notice.on_click(0, &Command::Act(Action::Dismiss));
        }
        let notice_rows = notice.height().min(LONGEST_NOTICE);

        let mut inside = area.inner(Margin::new(1, 0));
        take_rows(&mut inside, 1);
        take_last_rows(&mut inside, FOOT);
        let has_room = inside.width >= LEAST_SHEET.width && inside.height >= LEAST_SHEET.height;
        let mut inside = centre(inside, LARGEST_SHEET);
        take_last_rows(&mut inside, notice_rows);
        self.room = inside.as_size();

        let (header, sheet) = (&context.view.header, self.sheet());
        let (title, keys) = match &sheet {
            Some((title, sheet)) => (title.clone(), vec![sheet.keys.clone()]),
            None if header.aided => (
                format!("{} · {}", header.title, context.text("share-aided")),
                play::listed(context),
            ),
            None => (header.title.clone(), play::listed(context)),
        };
        let mut line = vec![Span::new("Floodit  ", Tone::Strong), Span::new(title, Tone::Text)];
        if sheet.is_none() && top.measure(&line) + header.code.len() < top.width {
            line = top.padded(line, top.width - header.code.len());
            line.push(Span::new(&header.code, Tone::Muted));
        }
        top.line(line);
        key::list(&mut foot, &keys);

        buffer.set_style(window, context.appearance.ground());
        let mut canvas = Canvas::new(buffer, &context.appearance);
        canvas.write(title_row, top);
        let mut foot_rows = take_last_rows(&mut area, foot.height().max(FOOT));
        canvas.write(take_last_rows(&mut foot_rows, foot.height()), foot);
        canvas.write(take_last_rows(&mut area, notice_rows), notice);
        let drawn = match sheet {
            Some((_, sheet)) if has_room => {
                canvas.write(inside, sheet.text);
                Ok(())
            }
            Some(_) => Err(Size::ZERO),
            None => play::draw(&mut canvas, area, context),
        };
        if let Err(needs) = drawn {
            let (width, height) = (needs.width + 2, needs.height + window.height - area.height);
            let needed = format!("{}×{}", width.max(80), height.max(24));
            let size = format!("{}×{}", window.width, window.height);
            let middle = centre(area, Size::new(48, 5));
            let mut text = context.column(middle.width);
            text.say(
                say!(context.words(), "window-too-small", needed = needed, size = size),
                Tone::Text,
            );
            canvas.write(middle, text);
        }
        (self.clicks, self.cut) = (canvas.clicks, canvas.cut);
    }
}
