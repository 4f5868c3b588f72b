//! A key with its label, at the foot of the screen or beside what it does.

use crossterm::event::KeyCode;

use super::{
    appearance::Tone,
    command::Command,
    text::{Line, Span, Text},
};

#[derive(Clone)]
pub(super) struct Key {
    pub code: KeyCode,
    /// Without one, it shares the next key's.
    pub label: String,
    /// Without one, it is greyed out.
    pub command: Option<Command>,
}

impl Key {
    pub(super) fn new(code: KeyCode, label: String, command: impl Into<Option<Command>>) -> Key {
        Key { code, label, command: command.into() }
    }

    /// Adds the key and its label to `text`, in lines of their own.
    pub(super) fn write(&self, text: &mut Text) {
        let [name, label] = self.spans();
        text.hang(name, label);
    }

    /// Its name, as that is printed on keyboards whatever the language, and its label.
    fn spans(&self) -> [Span; 2] {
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
        let spans = match self.command {
            Some(_) => [Span::new(name, Tone::Accent).bold(), Span::new(&self.label, Tone::Text)],
            None => [name, &self.label].map(|text| Span::new(text, Tone::Muted)),
        };
        spans.map(|span| span.on_click(self.command.clone()))
    }
}

/// Fills `foot` with `groups` of keys, each on a line of its own if that fits.
pub(super) fn list(foot: &mut Text, groups: &[Vec<Key>]) {
    let item = |keys: &[Key]| -> Line {
        let spans = keys.iter().flat_map(Key::spans).filter(|span| !span.text.is_empty());
        spans.flat_map(|span| [Span::space(1), span]).skip(1).collect()
    };
    let items = |keys: &[Key]| -> Vec<Line> {
        keys.split_inclusive(|key| !key.label.is_empty()).map(item).collect()
    };
    groups.iter().for_each(|group| foot.flow(items(group), 2));
    if foot.height() > groups.len() {
        foot.lines.clear();
        foot.flow(items(&groups.concat()), 2);
    }
    foot.centre(0, &Span::space(0));
}

/// The key in lower case, with the row of digits read on any layout: unshifted on a French or a
/// Belgian keyboard, and full-width on a Japanese one.
pub(super) fn normalise(code: KeyCode) -> KeyCode {
    let KeyCode::Char(key) = code else { return code };
    let rows = ["à&é\"'(-è_ç", "à&é\"'(§è!ç", "０１２３４５６７８９"];
    let digit = rows.iter().find_map(|row| row.chars().zip('0'..).find(|it| it.0 == key));
    KeyCode::Char(digit.map_or(key.to_ascii_lowercase(), |it| it.1))
}
