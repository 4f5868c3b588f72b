//! The board itself.

mod marks;
mod outline;
mod picture;

use floodit_game::{
    Action,
    view::{BoardView, FloodPicture, Swatch},
};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::{Color, Style},
};

use super::{
    appearance::{Appearance, Depth, blend},
    canvas::Canvas,
    command::Command,
    ripple::Ripple,
    text::{Line, Span},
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
    pub(super) fn all(
        board: &BoardView,
        appearance: &Appearance,
    ) -> impl Iterator<Item = Scale> + use<> {
        let has_halves = appearance.depth != Depth::None && appearance.charset == Charset::Unicode;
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

/// How one cell looks.
#[derive(Clone, Copy, Default)]
struct Face {
    style: Style,
    symbol: Option<char>,
    /// The coach's.
    mark: Option<char>,
    /// The move that took it.
    number: Option<usize>,
}

pub(super) struct Grid<'a> {
    pub board: &'a BoardView,
    pub ripple: Option<&'a Ripple>,
    /// Whether the cells without a mark fade.
    pub fades: bool,
    pub scale: Scale,
    /// Where the top-left cell is.
    pub corner: Position,
}

/// A small board as lines of text, two columns to a cell.
pub(super) fn lines(board: &BoardView, appearance: &Appearance) -> Vec<Line> {
    let grid = Grid {
        board,
        ripple: None,
        fades: false,
        scale: Scale::Square(1),
        corner: Position::ORIGIN,
    };
    let mut buffer = Buffer::empty(grid.scale.size(board).into());
    grid.draw(&mut Canvas::new(&mut buffer, appearance));
    let rows = buffer.content.chunks(2 * board.width);
    rows.map(|row| row.iter().map(|it| Span::styled(it.symbol(), it.style())).collect()).collect()
}

impl Grid<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (board, faces) = (self.board, self.faces(canvas.appearance));
        self.paint(canvas, &faces);
        // There is no telling which half of a character was clicked.
        if self.scale == Scale::Half {
            return;
        }
        for (cell, &colour) in board.cells.iter().enumerate() {
            canvas.clicks.push((self.area(cell), Command::Act(Action::Pick(colour))));
        }
        if board.outline {
            if faces[board.origin].mark.is_none() {
                self.mark_origin(canvas);
            }
            if canvas.appearance.depth != Depth::None && self.scale != Scale::Narrow {
                let flood = canvas.appearance.swatch(&board.swatches[board.colour.index()]);
                outline::draw(self, canvas, Style { bg: None, ..flood });
            }
        }
    }

    /// Draws how the board was flooded, in place of the board.
    pub(super) fn draw_picture(&self, canvas: &mut Canvas, picture: &FloodPicture) {
        self.paint(canvas, &picture::faces(picture, self.board, canvas.appearance));
    }

    fn faces(&self, appearance: &Appearance) -> Vec<Face> {
        let (board, is_bare) = (self.board, appearance.depth == Depth::None);
        let marks = board.marks.as_ref().map(|marks| marks::glyphs(board, marks));
        let faded = appearance.faded(&board.swatches);
        let Swatch { fill, ink, .. } = board.swatches[board.colour.index()];
        let rim = appearance.fill(blend(fill, ink, 0.25));
        let face = |cell: usize| {
            let colour = self.ripple.map_or(board.cells[cell], |ripple| ripple.colour(board, cell));
            let (plain, floods) =
                (appearance.swatch(&board.swatches[colour.index()]), board.flood[cell].is_some());
            let (mark, is_outlined) =
                (marks.as_ref().and_then(|marks| marks[cell]), board.outline && floods);
            // Half a character has no room for a line or a mark, so shades and ink stand in.
            let (is_half, has_shades) =
                (self.scale == Scale::Half, appearance.depth >= Depth::Indexed);
            let is_inked = match mark {
                Some(mark) => !(has_shades && self.fades) || mark == marks::FARTHEST,
                // Ink can pass for a colour, so it is kept for an origin that must be looked for.
                None => is_outlined && cell == board.origin && cell > 0,
            };
            let style = match mark {
                _ if is_bare && is_outlined => Style::new().reversed(),
                _ if is_half && is_inked => Style { bg: plain.fg, ..plain },
                _ if is_half && is_outlined && has_shades && outline::is_rim(board, cell) => rim,
                None if self.fades && !floods => faded[colour.index()],
                _ => plain,
            };
            // The flood goes without, which sets it apart and leaves room for its outline.
            let symbol = board.swatches[board.cells[cell].index()].symbol;
            let symbol = (is_bare || board.symbols && !is_outlined).then_some(symbol);
            Face { style, symbol, mark, number: None }
        };
        (0..board.cells.len()).map(face).collect()
    }

    fn paint(&self, canvas: &mut Canvas, faces: &[Face]) {
        for (cell, face) in faces.iter().enumerate() {
            let (area, fill) = (self.area(cell), face.style.bg.unwrap_or(Color::Reset));
            if self.scale != Scale::Half {
                face.draw(canvas, area);
            } else if (cell / self.board.width).is_multiple_of(2) {
                canvas.put(area.x, area.y, '▀', Style::new().fg(fill));
            } else {
                canvas.buffer.set_style(area, Style::new().bg(fill));
            }
        }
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
}

impl Face {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.buffer.set_style(area, self.style);
        let (x, y) = (area.x + area.width / 2, area.y + area.height / 2);
        if let Some(symbol) = self.symbol {
            canvas.put(x, y, symbol, self.style);
        }
        if let Some(mark) = self.mark {
            canvas.put(area.x + (area.width - 1) / 2, y, mark, self.style.bold());
        }
        let digits = self.number.map(|number| number.to_string()).unwrap_or_default();
        if digits.len() <= area.width.into() {
            let places = (area.x..=x).rev();
            places
                .zip(digits.chars().rev())
                .for_each(|(x, digit)| canvas.put(x, y, digit, self.style));
        }
    }
}
