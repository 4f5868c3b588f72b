//! A row of moves, which scrolls to keep the chosen one in view.

use floodit_core::Colour;
use floodit_game::view::View;
use ratatui::layout::Rect;

use crate::terminal::tui::{appearance::Tone, canvas::Canvas};

pub(super) struct Line {
    row: Rect,
    count: usize,
    /// The move about to be made, which is `count` at the end.
    at: usize,
    first: usize,
    /// The columns of one move.
    pitch: u16,
}

impl Line {
    pub(super) fn new(row: Rect, count: usize, at: usize) -> Line {
        // One more place than there are moves, for the end.
        let (places, width) = (count + 1, usize::from(row.width));
        let pitch = (width / places).clamp(1, 3);
        let first = at.saturating_sub(width / 2).min(places.saturating_sub(width));
        Line { row, count, at, first, pitch: pitch as u16 }
    }

    /// Each move in view, with its columns of `rows`.
    pub(super) fn moves(&self, rows: Rect) -> impl Iterator<Item = (usize, Rect)> {
        self.places(rows).filter(|(index, _)| *index < self.count)
    }

    fn places(&self, rows: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let columns = (0..self.row.width / self.pitch).map(|place| self.row.x + place * self.pitch);
        let areas = columns.map(move |x| Rect { x, width: self.pitch, ..rows });
        (self.first..=self.count).zip(areas)
    }

    /// Writes `mark` in the middle of a move's columns.
    pub(super) fn mark(&self, canvas: &mut Canvas, mut area: Rect, mark: char, tone: Tone) {
        canvas.write(&mut area, &self.padded(mark), tone);
    }

    /// Draws the moves that have `colours`, and a dot for each of the rest.
    pub(super) fn draw(&self, canvas: &mut Canvas, view: &View, colours: &[Colour]) {
        for (index, mut area) in self.places(self.row) {
            canvas.offer(area, index, None);
            match colours.get(index).map(|colour| &view.board.swatches[colour.index()]) {
                Some(swatch) => {
                    let style = canvas.appearance.swatch(swatch);
                    canvas.styled(&mut area, &self.padded(swatch.symbol), style);
                }
                None if index < self.count => self.mark(canvas, area, '·', Tone::Muted),
                None => {}
            }
        }
    }

    /// Points at the chosen move from `row`.
    pub(super) fn point(&self, canvas: &mut Canvas, row: Rect) {
        for (index, area) in self.places(row) {
            canvas.offer(area, index, None);
            if index == self.at {
                self.mark(canvas, area, '▲', Tone::Accent);
            }
        }
    }

    fn padded(&self, mark: char) -> String {
        format!("{mark:^0$}", usize::from(self.pitch))
    }
}
