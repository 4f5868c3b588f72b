//! What the locale says of the player's language and the terminal's characters.

use std::{borrow::Cow, env};

use floodit_game::Language;

/// The locale of one `category`, by POSIX's order of precedence.
fn locale(category: &str) -> Option<String> {
    let names = ["LC_ALL", category, "LANG"].into_iter();
    names.filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}

/// The language that gettext would choose or, with no locale set, the system's own.
pub(super) fn language() -> Language {
    let wanted = match locale("LC_MESSAGES") {
        None => sys_locale::get_locales().collect::<Vec<_>>().join(":"),
        Some(locale) if matches!(locale.as_str(), "C" | "POSIX") => locale,
        Some(locale) => format!("{}:{locale}", env::var("LANGUAGE").unwrap_or_default()),
    };
    let language = Language::choose(wanted.split(':'));
    if Charset::detect().can_spell(language) { language } else { Language::English }
}

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    /// With no locale at all, as on Windows and in most containers, the terminal is a modern one.
    pub(crate) fn detect() -> Charset {
        match locale("LC_CTYPE") {
            Some(locale) if !locale.to_lowercase().replace('-', "").contains("utf8") => {
                Charset::Ascii
            }
            _ => Charset::Unicode,
        }
    }

    /// Latin letters can be read without their accents, but no other script survives ASCII.
    pub(crate) fn can_spell(self, language: Language) -> bool {
        self == Charset::Unicode || language.name().starts_with(|letter: char| letter.is_ascii())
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
        '▔' | '─' | '┄' | '·' | '–' => '-',
        '━' => '=',
        '▏' | '▕' | '▌' | '│' | '┃' => '|',
        '┌'..='╰' => '+',
        '░' => ':',
        '▀'..='█' | '■' | '🟩' => '#',
        '●' | '◆' => '@',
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
