//! A key with its label, at the foot of the screen or beside the board.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{
    appearance::Tone,
    canvas::{Canvas, take_columns, take_last_rows},
};

/// The columns between two keys in a row.
const GAP: u16 = 2;

/// `C` is whatever pressing it asks for.
#[derive(Clone)]
pub(super) struct Key<C> {
    pub code: KeyCode,
    /// Without one, it shares the next key's.
    pub label: String,
    /// Without one, the page handles the key itself.
    pub command: Option<C>,
    pub enabled: bool,
}

impl<C> Key<C> {
    pub(super) fn own(code: KeyCode, label: impl Into<String>) -> Key<C> {
        Key { code, label: label.into(), command: None, enabled: true }
    }

    /// Two keys that do one thing in opposite directions.
    pub(super) fn pair([first, second]: [KeyCode; 2], label: impl Into<String>) -> [Key<C>; 2] {
        [Key::own(first, ""), Key::own(second, label)]
    }

    pub(super) fn new(code: KeyCode, label: impl Into<String>, command: C) -> Key<C> {
        Key { command: Some(command), ..Key::own(code, label) }
    }

    pub(super) fn letter(letter: char, label: impl Into<String>, command: C) -> Key<C> {
        Key::new(KeyCode::Char(letter), label, command)
    }

    pub(super) fn only_if(self, enabled: bool) -> Key<C> {
        Key { enabled, ..self }
    }

    /// Writes the key's name, and a space.
    pub(super) fn draw_name(&self, canvas: &mut Canvas, row: &mut Rect) -> Rect {
        let style = canvas.appearance.tone(if self.enabled { Tone::Accent } else { Tone::Muted });
        canvas.styled(row, &self.name(), if self.enabled { style.bold() } else { style })
    }

    /// Writes the key and what it does, which a click does too.
    fn draw(&self, canvas: &mut Canvas, row: &mut Rect) {
        let mut area = take_columns(row, self.span(canvas));
        canvas.press(area, self.code);
        self.draw_name(canvas, &mut area);
        canvas.write(&mut area, &self.label, if self.enabled { Tone::Text } else { Tone::Muted });
    }

    fn span(&self, canvas: &Canvas) -> u16 {
        let gap = if self.label.is_empty() { 0 } else { GAP };
        canvas.width(&self.name()) + canvas.width(&self.label) + gap
    }

    /// As it is printed on keyboards, whatever the language.
    pub(super) fn name(&self) -> String {
        let name = match self.code {
            KeyCode::Left => "←",
            KeyCode::Right => "→",
            KeyCode::Up => "↑",
            KeyCode::Down => "↓",
            KeyCode::BackTab => "Shift-Tab",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            // crossterm has another name for it on macOS.
            KeyCode::Enter => "Enter",
            code => &code.to_string(),
        };
        format!("{name} ")
    }
}

/// Lists keys in rows from the foot of `area`: at least two, and one for each group if that fits.
pub(super) fn list<C>(canvas: &mut Canvas, area: &mut Rect, groups: &[Vec<Key<C>>]) {
    let room = area.width + GAP;
    let span = |keys: &[Key<C>]| keys.iter().map(|key| key.span(canvas)).sum::<u16>();
    let is_grouped = groups.iter().all(|group| span(group) <= room);
    let mut rows: Vec<(u16, Vec<&Key<C>>)> = Vec::new();
    for group in groups {
        for (place, keys) in group.split_inclusive(|key| !key.label.is_empty()).enumerate() {
            match rows.last_mut() {
                Some((used, row)) if (place > 0 || !is_grouped) && *used + span(keys) <= room => {
                    *used += span(keys);
                    row.extend(keys);
                }
                _ => rows.push((span(keys), keys.iter().collect())),
            }
        }
    }
    let mut foot = take_last_rows(area, rows.len().max(2) as u16);
    for (used, keys) in rows.into_iter().rev() {
        let mut row = take_last_rows(&mut foot, 1);
        take_columns(&mut row, room.saturating_sub(used) / 2);
        keys.into_iter().for_each(|key| key.draw(canvas, &mut row));
    }
}
