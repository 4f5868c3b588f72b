//! Drawing that is clipped to the screen and remembers what can be clicked.

use std::borrow::Cow;

use crossterm::event::KeyCode;
use floodit_game::view::Swatch;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    style::Style,
};

use super::{
    input::Input,
    look::{Look, Tone},
};

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    /// What a click on each area means. Later ones lie on top.
    pub spots: Vec<(Rect, Input)>,
    pub cursor: Option<Position>,
}

impl Canvas<'_> {
    /// Writes at the left of `row`, without control characters, and leaves `row` as what remains.
    /// Returns the area written.
    pub(super) fn styled(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let room = row.intersection(self.buffer.area);
        if room.is_empty() {
            return Rect::ZERO;
        }
        let text = self.look.charset.spell(text);
        let (end, _) = self.buffer.set_stringn(room.x, room.y, text, room.width.into(), style);
        take_columns(row, end - room.x)
    }

    pub(super) fn write(&mut self, row: &mut Rect, text: &str, tone: Tone) -> Rect {
        self.styled(row, text, self.look.tone(tone))
    }

    /// Writes at the right of `row`.
    pub(super) fn write_right(&mut self, mut row: Rect, text: &str, tone: Tone) -> Rect {
        let spare = row.width.saturating_sub(width(text));
        take_columns(&mut row, spare);
        self.write(&mut row, text, tone)
    }

    /// Wraps `text` at the top of `area`, and leaves `area` as what remains.
    pub(super) fn say(&mut self, area: &mut Rect, text: &str, tone: Tone) {
        for line in textwrap::wrap(&self.look.charset.spell(text), usize::from(area.width)) {
            self.write(&mut take_rows(area, 1), &line, tone);
        }
    }

    /// A colour's symbol and name on its fill.
    pub(super) fn chip(&mut self, row: &mut Rect, swatch: &Swatch) -> Rect {
        let text = format!(" {} {} ", swatch.symbol, swatch.name);
        let area = self.styled(row, &text, self.look.swatch(swatch));
        take_columns(row, 1);
        area
    }

    /// Sets one character, if it is on the screen.
    pub(super) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Leaves only characters that the terminal has.
    pub(super) fn respell(&mut self) {
        for cell in &mut self.buffer.content {
            if let Cow::Owned(plain) = self.look.charset.spell(cell.symbol()) {
                cell.set_char(plain.chars().next().unwrap_or(' '));
            }
        }
    }

    /// Makes a click on `area` press a key.
    pub(super) fn press(&mut self, area: Rect, code: KeyCode) {
        self.spots.push((area, Input::Key(code.into())));
    }

    /// Makes a click on `area` choose one of the page's items, and one of that item's options.
    pub(super) fn offer(&mut self, area: Rect, item: usize, option: Option<usize>) {
        self.spots.push((area, Input::Choose(item, option)));
    }

    /// Says that the window must be `width` by `height` to show `what`.
    pub(super) fn too_small(&mut self, area: Rect, what: &str, (width, height): (u16, u16)) {
        let now = self.buffer.area;
        let text = format!(
            "{what} needs a window of {width}×{height}, and this one is {}×{}. \
             Enlarge it, or make its text smaller.",
            now.width, now.height
        );
        self.say(&mut centre(area, 48, 4), &text, Tone::Text);
    }
}

/// The columns that `text` takes.
pub(super) fn width(text: &str) -> u16 {
    textwrap::core::display_width(text).try_into().unwrap_or(u16::MAX)
}

/// Cuts up to `count` rows off the top of `area`.
pub(super) fn take_rows(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { height: count.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Cuts up to `count` rows off the bottom of `area`.
pub(super) fn take_last_rows(area: &mut Rect, count: u16) -> Rect {
    let height = count.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts up to `count` columns off the left of `area`.
pub(super) fn take_columns(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { width: count.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

/// The middle of `area`, up to this size.
pub(super) fn centre(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}
