//! What surrounds every page: the title, any message, and the keys.

use crossterm::event::KeyCode;
use floodit_game::{say, view::MessageKind};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
};

use super::App;
use crate::terminal::tui::{
    appearance::{Appearance, Tone},
    canvas::{Canvas, take_last_rows, take_rows},
    key,
};

impl App {
    /// Returns where the cursor goes, if it is to be seen.
    pub(in crate::terminal::tui) fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let (context, screen) = (self.state.context(), buffer.area);
        let appearance =
            Appearance::new(self.depth, context.charset, context.settings().theme, context.view);
        buffer.set_style(screen, appearance.ground());
        let mut canvas = Canvas::new(buffer, appearance);

        let mut area = screen.inner(Margin::new(1, 0));
        let mut top = take_rows(&mut area, 1);
        canvas.write(&mut top, "Floodit  ", Tone::Strong);
        canvas.write(&mut top, &self.page.title(&context), Tone::Text);
        let aside = self.page.aside(&context);
        if canvas.width(&aside) < top.width {
            canvas.write_right(&mut top, &aside, Tone::Muted);
        }
        key::list(&mut canvas, &mut area, &self.page.keys(&context));

        let (least_width, least_height) = self.page.least_size();
        let fits = area.width >= least_width && area.height >= least_height;
        if let Some(notice) = context.view.message(MessageKind::Notice) {
            let text = say!(context.words(), "notice-dismissible", notice = notice);
            let banner = message(&mut canvas, &mut area, &text, Tone::Gold);
            canvas.press(banner, KeyCode::Esc);
        }
        if fits {
            self.page.draw(&mut canvas, area, &context);
        } else {
            canvas.too_small(area, context.words(), (80, 24));
        }

        canvas.respell();
        self.spots = canvas.spots;
        #[cfg(test)]
        self.cut.clone_from(&canvas.cut);
        canvas.cursor
    }
}

/// Takes rows from the foot of `area` for `text`, and returns them.
fn message(canvas: &mut Canvas, area: &mut Rect, text: &str, tone: Tone) -> Rect {
    let lines = canvas.wrap(text, area.width.saturating_sub(2));
    let banner = take_last_rows(area, lines.len().min(5) as u16);
    for (mut row, line) in banner.rows().zip(lines) {
        canvas.write(&mut row, "▌ ", tone);
        canvas.write(&mut row, &line, Tone::Strong);
    }
    banner
}
