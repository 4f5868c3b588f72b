//! Drawing that is clipped to the screen and remembers what can be clicked.

use std::borrow::Cow;

use crossterm::event::KeyCode;
use floodit_game::{Words, say};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    symbols::border,
};
use textwrap::{Options, WordSeparator, core::Word};

use super::{
    appearance::{Appearance, Tone},
    input::Input,
};

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub appearance: Appearance,
    /// What a click on each area means. Later ones lie on top.
    pub spots: Vec<(Rect, Input)>,
    pub cursor: Option<Position>,
    /// Any text that found too little room.
    #[cfg(test)]
    pub cut: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, appearance: Appearance) -> Canvas<'a> {
        Canvas {
            buffer,
            appearance,
            spots: Vec::new(),
            cursor: None,
            #[cfg(test)]
            cut: Vec::new(),
        }
    }

    /// Writes at the left of `row`, without control characters, and leaves `row` as what remains.
    /// Returns the area written.
    pub(super) fn styled(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let room = row.intersection(self.buffer.area);
        #[cfg(test)]
        if self.width(text.trim_end()) > room.width * room.height.min(1) {
            self.cut.push(text.into());
        }
        if room.is_empty() {
            return Rect::ZERO;
        }
        let text = self.appearance.charset.spell(text);
        let (end, _) = self.buffer.set_stringn(room.x, room.y, text, room.width.into(), style);
        Rect { height: 1, ..take_columns(row, end - room.x) }
    }

    pub(super) fn write(&mut self, row: &mut Rect, text: &str, tone: Tone) -> Rect {
        self.styled(row, text, self.appearance.tone(tone))
    }

    /// Writes at the right of `row`, and leaves `row` as what remains.
    pub(super) fn write_right(&mut self, row: &mut Rect, text: &str, tone: Tone) {
        let rest = take_columns(row, row.width.saturating_sub(self.width(text)));
        self.write(row, text, tone);
        *row = rest;
    }

    /// Wraps `text` at the top of `area`, and leaves `area` as what remains.
    pub(super) fn say(&mut self, area: &mut Rect, text: &str, tone: Tone) {
        self.say_styled(area, text, self.appearance.tone(tone));
    }

    pub(super) fn say_styled(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in self.wrap(text, area.width) {
            self.styled(&mut take_rows(area, 1), &line, style);
        }
    }

    /// As [`Canvas::say`], down the middle of rows that are all in `style`.
    pub(super) fn say_centred(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in self.wrap(text, area.width) {
            let row = take_rows(area, 1);
            self.buffer.set_style(row, style);
            self.styled(&mut centre(row, self.width(&line), 1), &line, style);
        }
    }

    /// Lays `pieces` side by side in as many rows off the top of `area` as they need.
    /// Returns where each is.
    pub(super) fn flow(
        &mut self,
        area: &mut Rect,
        pieces: impl IntoIterator<Item = (String, Style)>,
    ) -> Vec<Rect> {
        let mut row = take_rows(area, 1);
        let place = |(text, style): (String, Style)| {
            if self.width(text.trim_end()) > row.width {
                row = take_rows(area, 1);
            }
            self.styled(&mut row, &text, style)
        };
        pieces.into_iter().map(place).collect()
    }

    /// Sets one character, if it is on the screen.
    pub(super) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Fills `row` with a line.
    pub(super) fn rule(&mut self, row: Rect, glyph: char, tone: Tone) {
        let style = self.appearance.tone(tone);
        row.positions().for_each(|place| self.put(place.x, place.y, glyph, style));
    }

    /// Draws `lines` along the inside of `area`'s edge.
    pub(super) fn border(&mut self, area: Rect, lines: border::Set, style: Style) {
        let side = |at, start, end| usize::from(at > start) + usize::from(at + 1 == end);
        let glyphs = [
            [lines.top_left, lines.horizontal_top, lines.top_right],
            [lines.vertical_left, "", lines.vertical_right],
            [lines.bottom_left, lines.horizontal_bottom, lines.bottom_right],
        ];
        for Position { x, y } in area.positions() {
            let (row, column) = (side(y, area.y, area.bottom()), side(x, area.x, area.right()));
            if let Some(glyph) = glyphs[row][column].chars().next() {
                self.put(x, y, glyph, style);
            }
        }
    }

    /// The columns that `text` takes on this terminal.
    pub(super) fn width(&self, text: &str) -> u16 {
        let columns = textwrap::core::display_width(&self.appearance.charset.spell(text));
        columns.try_into().unwrap_or(u16::MAX)
    }

    /// The columns that the widest of `texts` takes.
    pub(super) fn widest(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> u16 {
        texts.into_iter().map(|text| self.width(text.as_ref())).max().unwrap_or(0)
    }

    pub(super) fn wrap(&self, text: &str, columns: u16) -> Vec<String> {
        let text = self.appearance.charset.spell(text);
        let options = Options::new(columns.into()).word_separator(WordSeparator::Custom(words));
        textwrap::wrap(&text, options).into_iter().map(Cow::into_owned).collect()
    }

    /// The rows that `text` takes in so many `columns`.
    pub(super) fn height(&self, text: &str, columns: u16) -> u16 {
        self.wrap(text, columns).len().min(100) as u16
    }

    /// Leaves only characters that the terminal has.
    pub(super) fn respell(&mut self) {
        for cell in &mut self.buffer.content {
            if let Cow::Owned(plain) = self.appearance.charset.spell(cell.symbol()) {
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

    /// Says that the window must be `width` by `height`.
    pub(super) fn too_small(&mut self, area: Rect, words: Words, (width, height): (u16, u16)) {
        let window = self.buffer.area;
        let text = say!(
            words,
            "window-too-small",
            needed = format!("{width}×{height}"),
            size = format!("{}×{}", window.width, window.height)
        );
        self.say(&mut centre(area, 48, 5), &text, Tone::Text);
    }
}

/// Splits `line` wherever Unicode lets a line end, since Japanese has no spaces. textwrap can do
/// this itself, but only with the whole of ICU's segmenter.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let word =
        |start: &mut usize, (end, _)| Some(Word::from(&line[std::mem::replace(start, end)..end]));
    Box::new(unicode_linebreak::linebreaks(line).scan(0, word))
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
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (left, top) = ((area.width - width).div_ceil(2), (area.height - height).div_ceil(2));
    Rect::new(area.x + left, area.y + top, width, height)
}
