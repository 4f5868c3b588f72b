//! What surrounds every page: the title, any message, and the keys.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
};

use super::App;
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_last_rows, take_rows, width},
    look::{Look, Tone},
    page::Key,
};

impl App {
    /// Returns where the cursor goes, if it is to be seen.
    pub(in crate::terminal::tui) fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let (scene, screen) = (self.state.scene(), buffer.area);
        let look = Look::new(self.depth, self.charset, scene.view);
        buffer.set_style(screen, look.ground());
        let mut canvas = Canvas { buffer, look, spots: Vec::new(), cursor: None };

        let mut area = screen.inner(Margin::new(1, 0));
        let mut top = take_rows(&mut area, 1);
        canvas.write(&mut top, "Floodit  ", Tone::Strong);
        canvas.write(&mut top, &self.page.title(&scene), Tone::Text);
        let aside = self.page.aside(&scene);
        if width(&aside) < top.width {
            canvas.write_right(top, &aside, Tone::Muted);
        }
        keys(&mut canvas, &mut area, &self.page.keys(&scene));

        let (least_width, least_height) = self.page.least_size();
        let fits = area.width >= least_width && area.height >= least_height;
        if let Some(refusal) = &self.refusal {
            message(&mut canvas, &mut area, &sentence(refusal), Tone::Bad);
        } else if let Some(notice) = &scene.view.notice {
            let text = format!("{notice} (Esc to dismiss)");
            let banner = message(&mut canvas, &mut area, &text, Tone::Gold);
            canvas.press(banner, KeyCode::Esc);
        }
        if fits {
            self.page.draw(&mut canvas, area, &scene);
        } else {
            canvas.too_small(area, "This page", (80, 24));
        }

        canvas.respell();
        self.spots = canvas.spots;
        canvas.cursor
    }
}

/// Takes two rows from the foot of `area`, or more if the keys need them.
fn keys(canvas: &mut Canvas, area: &mut Rect, groups: &[Vec<Key>]) {
    let span = |key: &Key| width(&key.name()) + 1 + width(key.label) + Key::GAP;
    let mut rows: Vec<(u16, Vec<&Key>)> = Vec::new();
    for (place, key) in groups.iter().flat_map(|group| group.iter().enumerate()) {
        match rows.last_mut() {
            Some((used, row)) if place > 0 && *used + span(key) <= area.width + Key::GAP => {
                *used += span(key);
                row.push(key);
            }
            _ => rows.push((span(key), vec![key])),
        }
    }
    let mut foot = take_last_rows(area, rows.len().max(2) as u16);
    for (used, keys) in rows.into_iter().rev() {
        let mut row = take_last_rows(&mut foot, 1);
        take_columns(&mut row, (area.width + Key::GAP).saturating_sub(used) / 2);
        keys.into_iter().for_each(|key| key.draw(canvas, &mut row));
    }
}

/// Takes rows from the foot of `area` for `text`, and returns them.
fn message(canvas: &mut Canvas, area: &mut Rect, text: &str, tone: Tone) -> Rect {
    let lines = textwrap::wrap(text, usize::from(area.width.saturating_sub(2)));
    let banner = take_last_rows(area, lines.len().min(5) as u16);
    for (mut row, line) in banner.rows().zip(lines) {
        canvas.write(&mut row, "▌ ", tone);
        canvas.write(&mut row, &line, Tone::Strong);
    }
    banner
}

/// Errors are written to follow a colon. Here they stand alone.
fn sentence(cause: &str) -> String {
    let mut letters = cause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
