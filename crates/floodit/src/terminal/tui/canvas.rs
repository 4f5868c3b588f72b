//! Drawing that is clipped to the screen and remembers what can be clicked.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
};

use super::{appearance::Appearance, command::Command, text::Text};

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub appearance: &'a Appearance,
    /// What a click on each area does. Later ones lie on top.
    pub clicks: Vec<(Rect, Command)>,
    /// Any text that found too little room, which the tests look for.
    pub cut: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, appearance: &'a Appearance) -> Canvas<'a> {
        Canvas { buffer, appearance, clicks: Vec::new(), cut: Vec::new() }
    }

    /// Writes `text` from the top left of `area`, without control characters.
    pub(super) fn write(&mut self, area: Rect, text: Text) {
        let mut area = area.intersection(self.buffer.area);
        for line in text.lines {
            let mut row = take_rows(&mut area, 1);
            for span in line {
                let spelt = text.charset.spell(&span.text);
                if text.charset.width(spelt.trim_end()) > row.area() as usize {
                    self.cut.push(spelt.to_string());
                }
                if !row.is_empty() {
                    let style = self.appearance.tone(span.tone).patch(span.style);
                    let (x, room) = (row.x, row.width.into());
                    let (end, _) = self.buffer.set_stringn(x, row.y, spelt, room, style);
                    let place = take_columns(&mut row, end - x);
                    self.clicks.extend(span.click.map(|command| (place, command)));
                }
            }
        }
    }

    /// Sets one character, if it is on the screen.
    pub(super) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            let spelt = self.appearance.charset.spell(glyph.encode_utf8(&mut [0; 4])).into_owned();
            cell.set_symbol(&spelt).set_style(style);
        }
    }
}

/// Cuts up to `count` rows off the top of `area`.
pub(super) fn take_rows(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { height: count.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Cuts up to `count` rows off the bottom of `area`.
pub(super) fn take_last_rows(area: &mut Rect, count: usize) -> Rect {
    let height = count.min(area.height.into()) as u16;
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts up to `count` columns off the left of `area`.
pub(super) fn take_columns(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { width: count.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

/// The middle of `area`, up to this `size`.
pub(super) fn centre(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    let (left, top) = ((area.width - width).div_ceil(2), (area.height - height).div_ceil(2));
    Rect::new(area.x + left, area.y + top, width, height)
}
