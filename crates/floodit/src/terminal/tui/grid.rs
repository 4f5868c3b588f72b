//! The board itself.

mod outline;

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::view::BoardView;
use ratatui::{
    layout::{Position, Rect, Size},
    style::{Color, Style},
};

use super::{
    canvas::Canvas,
    look::{Depth, Look},
    ripple::Ripple,
};
use crate::terminal::locale::Charset;

/// How much of the screen a cell takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scale {
    /// This many rows, and twice as many columns.
    Square(u16),
    /// One character, which still has room for a symbol.
    Narrow,
    /// Half a character.
    Half,
}

impl Scale {
    /// The scales that suit `board`, largest first.
    pub(super) fn all(board: &BoardView, look: &Look) -> impl Iterator<Item = Scale> + use<> {
        let has_halves = look.depth != Depth::None && look.charset == Charset::Unicode;
        let narrow = (board.symbols || !has_halves).then_some(Scale::Narrow);
        let half = has_halves.then_some(Scale::Half);
        (1..=4).rev().map(Scale::Square).chain(narrow).chain(half)
    }

    pub(super) fn size(self, board: &BoardView) -> Size {
        let (width, height) = (board.width as u16, board.height as u16);
        match self {
            Scale::Square(rows) => Size::new(width * 2 * rows, height * rows),
            Scale::Narrow => Size::new(width, height),
            Scale::Half => Size::new(width, height.div_ceil(2)),
        }
    }
}

pub(super) struct Grid<'a> {
    pub board: &'a BoardView,
    pub ripple: Option<&'a Ripple>,
    pub scale: Scale,
    /// Where the top-left cell is.
    pub corner: Position,
}

impl Grid<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let styles: Vec<_> = self.board.swatches.iter().map(|s| canvas.look.swatch(s)).collect();
        if self.scale == Scale::Half {
            return self.draw_halves(canvas, &styles);
        }
        let (board, is_bare) = (self.board, canvas.look.depth == Depth::None);
        for (cell, &colour) in board.cells.iter().enumerate() {
            let (area, symbol) = (self.area(cell), board.swatches[colour.index()].symbol);
            let is_outlined = board.outline && board.flood[cell].is_some();
            let style = match is_bare {
                true if is_outlined => Style::new().reversed(),
                _ => styles[self.shown(cell).index()],
            };
            canvas.buffer.set_style(area, style);
            // The flood goes without, which sets it apart and leaves room for its outline.
            if is_bare || board.symbols && !is_outlined {
                canvas.put(area.x + area.width / 2, area.y + area.height / 2, symbol, style);
            }
            canvas.press(area, KeyCode::Char(symbol));
        }
        if board.outline {
            self.mark_origin(canvas);
            if !is_bare && self.scale != Scale::Narrow {
                let ink = Style { bg: None, ..styles[board.colour.index()] };
                outline::draw(self, canvas, ink);
            }
        }
    }

    fn shown(&self, cell: usize) -> Colour {
        self.ripple.map_or(self.board.cells[cell], |ripple| ripple.colour(self.board, cell))
    }

    fn area(&self, cell: usize) -> Rect {
        let (row, column) = ((cell / self.board.width) as u16, (cell % self.board.width) as u16);
        let (x, y, width, height) = match self.scale {
            Scale::Square(rows) => (column * 2 * rows, row * rows, 2 * rows, rows),
            Scale::Narrow => (column, row, 1, 1),
            Scale::Half => (column, row / 2, 1, 1),
        };
        Rect::new(self.corner.x + x, self.corner.y + y, width, height)
    }

    fn mark_origin(&self, canvas: &mut Canvas) {
        let area = self.area(self.board.origin);
        let mark: &[&str] = match area.height {
            1 => &["●"],
            3 => &["██"],
            _ => &["▄▄", "▀▀"],
        };
        let (x, y) = (area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
        for (y, line) in (y..).zip(mark) {
            (x..).zip(line.chars()).for_each(|(x, glyph)| canvas.put(x, y, glyph, Style::new()));
        }
    }

    /// There is no room for a line here, so the flood's rim is shaded. Nor is there any telling
    /// which half of a character was clicked, so clicks do not play.
    fn draw_halves(&self, canvas: &mut Canvas, styles: &[Style]) {
        let (board, depth) = (self.board, canvas.look.depth);
        let rim = depth.fills([outline::shade(&board.swatches[board.colour.index()])])[0];
        let fill = |cell: usize| {
            let style = styles[self.shown(cell).index()];
            let fill = match board.outline {
                true if cell == board.origin => style.fg,
                true if depth >= Depth::Indexed && outline::is_rim(board, cell) => rim.bg,
                _ => style.bg,
            };
            fill.unwrap_or(Color::Reset)
        };
        for cell in 0..board.cells.len() {
            let area = self.area(cell);
            if (cell / board.width).is_multiple_of(2) {
                canvas.put(area.x, area.y, '▀', Style::new().fg(fill(cell)));
            } else {
                canvas.buffer.set_style(area, Style::new().bg(fill(cell)));
            }
        }
    }
}
