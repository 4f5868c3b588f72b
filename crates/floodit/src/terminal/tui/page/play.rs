//! The board, with a panel beside it for play, the result, a review or a watched finish.

mod chart;
mod keys;
mod layout;
mod line;
mod notes;
mod panel;
mod result;
mod review;

use crossterm::event::{KeyCode, KeyModifiers};
use floodit_game::{
    Action,
    view::{Header, View},
};
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page};
use crate::terminal::tui::{
    appearance::{Depth, Tone},
    canvas::{Canvas, take_columns, take_last_rows, take_rows},
    grid::Grid,
};
use layout::{Layout, Panel};

pub(crate) struct Play;

impl Page for Play {
    fn title(&self, context: &Context) -> String {
        let Header { title, aided, .. } = &context.view.header;
        if *aided { format!("{title} · {}", context.text("share-aided")) } else { title.clone() }
    }

    fn aside(&self, context: &Context) -> String {
        context.view.header.code.clone()
    }

    fn is_form(&self) -> bool {
        false
    }

    /// It has its own way of saying that the board does not fit.
    fn least_size(&self) -> (u16, u16) {
        (0, 0)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let view = context.view;
        let Layout { scale, board, panel } = match Layout::new(view, &canvas.appearance, area) {
            Ok(layout) => layout,
            Err(needs) => {
                let window = (needs.width + 2).max(80);
                let rows = needs.height + canvas.buffer.area.height - area.height;
                return canvas.too_small(area, context.words(), (window, rows.max(24)));
            }
        };
        match &view.board.bbc_line {
            Some(status) => monitor(canvas, board, scale.size(&view.board).width, view, status),
            None if matches!(panel, Panel::Below(_)) => {}
            None => border(canvas, board, area),
        }
        let ripple = context.ripple.filter(|_| canvas.appearance.depth != Depth::None);
        let marks = view.board.marks.as_ref();
        // A player who is choosing a colour needs to see the whole board.
        let fades = marks.is_some() && view.board.preview.is_none();
        let grid =
            Grid { board: &view.board, ripple, marks, fades, scale, corner: board.as_position() };
        match view.scene.result().and_then(|it| it.picture.as_ref()).filter(|_| ripple.is_none()) {
            Some(picture) => grid.draw_picture(canvas, picture),
            None => grid.draw(canvas),
        }
        match (panel, view.scene.review()) {
            (Panel::Beside(area), Some(review)) => review::draw(canvas, area, context, review),
            (Panel::Beside(area), _) => panel::draw(canvas, area, context),
            (Panel::Below(area), _) => panel::draw_briefly(canvas, area, context),
        }
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        vec![keys::of_the_moment(context), keys::elsewhere(context)]
    }

    fn handle(&mut self, input: Input, context: &Context) -> Option<Command> {
        let code = match input {
            Input::Paste(text) => return Some(Command::Act(Action::Open(text))),
            Input::Choose(moves, _) => return Some(Command::Act(Action::Step(moves))),
            Input::Key(key) if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => return None,
            Input::Key(_) => input.code()?,
        };
        let lower = code.as_char().map_or(code, |it| KeyCode::Char(it.to_ascii_lowercase()));
        match context.view.offers().map(notes::key).find(|key| key.code == lower) {
            Some(key) => key.command,
            None => keys::unlisted(code, context.view).map(Command::Act),
        }
    }
}

/// A hairline around the board, so that no colour melts into the ground.
fn border(canvas: &mut Canvas, board: Rect, room: Rect) {
    let style = canvas.appearance.tone(Tone::Muted);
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
    let style = canvas.appearance.monitor();
    canvas.buffer.set_style(area, style);
    canvas.styled(&mut take_last_rows(&mut area, 1), status, style);
    take_columns(&mut area, board_width + 2);
    for swatches in view.board.swatches.chunks(3) {
        let mut row = take_rows(&mut area, 1);
        for swatch in swatches {
            let style = canvas.appearance.swatch(swatch).fg(style.bg.unwrap_or_default());
            let key = canvas.styled(&mut row, &swatch.symbol.to_string(), style);
            canvas.press(key, KeyCode::Char(swatch.symbol));
        }
    }
}
