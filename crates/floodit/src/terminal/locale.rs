//! What the locale says of the player's language and the terminal's characters.

use std::{borrow::Cow, env, process::Command};

use floodit_game::Language;

/// The first of the player's languages that the game speaks. `C` asks for no translation.
pub(super) fn language() -> Language {
    let wanted: Vec<_> =
        sys_locale::get_locales().take_while(|it| it != "C" && it != "POSIX").collect();
    let language = Language::choose(wanted.iter().map(String::as_str));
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
        let names = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| env::var(name).unwrap_or_default());
        let charset = match names.into_iter().find(|name| !name.is_empty()) {
            None => return Charset::Unicode,
            // One that came over SSH need not be installed here, so its name is believed.
            Some(name) if name.contains('.') => name,
            Some(_) => {
                let answer = Command::new("locale").arg("charmap").output();
                String::from_utf8_lossy(&answer.map(|it| it.stdout).unwrap_or_default()).into()
            }
        };
        if charset.to_lowercase().replace('-', "").contains("utf8") {
            Charset::Unicode
        } else {
            Charset::Ascii
        }
    }

    /// Latin letters can be read without their accents, but no other script survives ASCII.
    pub(crate) fn can_spell(self, language: Language) -> bool {
        self == Charset::Unicode || language.name().starts_with(|letter: char| letter.is_ascii())
    }

    /// The columns that `text` takes.
    pub(crate) fn width(self, text: &str) -> usize {
        textwrap::core::display_width(&self.spell(text))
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
        '★' | '•' | '✓' => '*',
        '×' | '🟥' => 'x',
        '□' | '⬜' => '?',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        _ => return None,
    })
}
