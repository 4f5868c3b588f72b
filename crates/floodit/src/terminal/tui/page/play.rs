//! The board, with a panel beside it for play, the result, a review or a watched finish.

mod chart;
mod keys;
mod layout;
mod line;
mod panel;
mod review;

use crossterm::event::{KeyCode, KeyModifiers};
use floodit_core::Colour;
use floodit_game::{Action, view::View};
use ratatui::layout::Rect;

use super::{Command, Input, Key, Page, Scene};
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_last_rows, take_rows},
    grid::Grid,
    look::{Depth, Tone},
};
use layout::{Layout, Panel};

pub(crate) struct Play;

impl Page for Play {
    fn title(&self, scene: &Scene) -> String {
        format!("{}{}", scene.view.title, if scene.view.aided { " · aided" } else { "" })
    }

    fn aside(&self, scene: &Scene) -> String {
        scene.view.code.to_string()
    }

    /// It has its own way of saying that the board does not fit.
    fn least_size(&self) -> (u16, u16) {
        (0, 0)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let view = scene.view;
        let Layout { scale, board, panel } = match Layout::new(view, &canvas.look, area) {
            Ok(layout) => layout,
            Err(needs) => {
                let window = (needs.width + 2).max(80);
                let rows = needs.height + canvas.buffer.area.height - area.height;
                return canvas.too_small(area, "This board", (window, rows.max(24)));
            }
        };
        match &view.bbc_line {
            Some(status) => monitor(canvas, board, scale.size(&view.board).width, view, status),
            None if matches!(panel, Panel::Below(_)) => {}
            None => border(canvas, board, area),
        }
        let ripple = scene.ripple.filter(|_| canvas.look.depth != Depth::None);
        Grid { board: &view.board, ripple, scale, corner: board.as_position() }.draw(canvas);
        match (panel, &view.review) {
            (Panel::Beside(area), Some(review)) if view.watch.is_none() => {
                review::draw(canvas, area, view, review);
            }
            (Panel::Beside(area), _) => panel::draw(canvas, area, view),
            (Panel::Below(area), _) => panel::draw_briefly(canvas, area, view),
        }
    }

    fn keys(&self, scene: &Scene) -> Vec<Vec<Key>> {
        vec![keys::of_the_moment(scene), keys::elsewhere()]
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Option<Command> {
        let action = match input {
            Input::Paste(text) => Action::Open(text),
            Input::Choose(moves, _) => Action::Step(moves),
            Input::Key(key) if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => return None,
            Input::Key(key) => match key.code {
                KeyCode::Char(symbol) => Action::Pick(Colour::from_symbol(symbol)?),
                KeyCode::Esc => Action::Back,
                KeyCode::Home => Action::Step(0),
                KeyCode::End => Action::Step(usize::MAX),
                KeyCode::Up => Action::Step(keys::step(scene.view)?.saturating_sub(1)),
                KeyCode::Down => Action::Step(keys::step(scene.view)? + 1),
                _ => return None,
            },
        };
        Some(Command::Act(action))
    }
}

/// A hairline around the board, so that no colour melts into the ground.
fn border(canvas: &mut Canvas, board: Rect, room: Rect) {
    let style = canvas.look.tone(Tone::Muted);
    for y in board.y..board.bottom() {
        canvas.put(board.x - 1, y, '▕', style);
        canvas.put(board.right(), y, '▏', style);
    }
    for (y, block) in [(board.y - 1, '▁'), (board.bottom(), '▔')] {
        if (room.y..room.bottom()).contains(&y) {
            (board.x..board.right()).for_each(|x| canvas.put(x, y, block, style));
        }
    }
}

/// All of the BBC Micro's screen but its board.
fn monitor(canvas: &mut Canvas, mut area: Rect, board_width: u16, view: &View, status: &str) {
    let style = canvas.look.monitor();
    canvas.buffer.set_style(area, style);
    canvas.styled(&mut take_last_rows(&mut area, 1), status, style);
    take_columns(&mut area, board_width + 2);
    for swatches in view.board.swatches.chunks(3) {
        let mut row = take_rows(&mut area, 1);
        for swatch in swatches {
            let style = canvas.look.swatch(swatch).fg(style.bg.unwrap_or_default());
            let key = canvas.styled(&mut row, &swatch.symbol.to_string(), style);
            canvas.press(key, KeyCode::Char(swatch.symbol));
        }
    }
}
