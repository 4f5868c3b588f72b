//! What the locale says of the terminal's characters.

use std::{borrow::Cow, env};

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    /// With no locale at all, as on Windows and in most containers, the terminal is a modern one.
    pub(crate) fn detect() -> Charset {
        let names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
        let locale = names.filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty());
        match locale {
            Some(locale) if !locale.to_lowercase().replace('-', "").contains("utf8") => {
                Charset::Ascii
            }
            _ => Charset::Unicode,
        }
    }

    /// `text` as nearly as it can be shown. What the game draws with keeps its width.
    pub(crate) fn spell(self, text: &str) -> Cow<'_, str> {
        if self == Charset::Unicode || text.is_ascii() {
            return text.into();
        }
        let mut spelt = String::new();
        for letter in text.chars() {
            match drawn(letter) {
                Some(plain) => spelt.push(plain),
                None => spelt.push_str(deunicode::deunicode_char(letter).unwrap_or("?")),
            }
        }
        spelt.into()
    }
}

fn drawn(glyph: char) -> Option<char> {
    Some(match glyph {
        _ if glyph.is_ascii() => glyph,
        '▁' => '_',
        '▔' | '─' | '·' | '–' => '-',
        '━' => '=',
        '▏' | '▕' | '▌' | '│' | '┃' => '|',
        '┌'..='╰' => '+',
        '░' => ':',
        '▀'..='█' | '■' | '🟩' => '#',
        '●' => '@',
        '★' | '•' => '*',
        '×' | '🟥' => 'x',
        '□' | '⬜' => '?',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        _ => return None,
    })
}
