use floodit_core::{Code, Colour, Mode};
use serde::{Deserialize, Serialize};

use crate::{Language, Palette, Recipe, Rgb, palette::Fills};

/// The player's choices. None of them changes a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// The board's colours.
    pub palette: Palette,
    /// The colours of [`Palette::Own`].
    pub own: [Rgb; Colour::PLAYABLE],
    /// Symbols on cells. `Auto` shows them above eight colours.
    pub symbols: Switch,
    /// The origin's mark and the flood's outline. `Auto` shows them except in BBC Micro.
    pub outline: Switch,
    /// Whether touching a cell plays its colour, as clicking one always does.
    pub touch_cells: bool,
    /// Whether par is shown during play, and not only at the end.
    pub show_par: bool,
    /// The Custom game last dealt.
    pub custom: Recipe,
    /// The language, or `None` to follow the browser or the locale.
    #[serde(default)]
    pub language: Option<Language>,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// As the system or the terminal is.
    Auto,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// A setting that suits itself to the game until the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Switch {
    /// As suits the game.
    Auto,
    /// Always.
    On,
    /// Never.
    Off,
}

impl Switch {
    fn or(self, auto: bool) -> bool {
        self == Switch::On || self == Switch::Auto && auto
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::Auto,
            palette: Palette::Auto,
            own: Palette::Default.fills(),
            symbols: Switch::Auto,
            outline: Switch::Auto,
            touch_cells: false,
            show_par: false,
            custom: Recipe::default(),
            language: None,
        }
    }
}

impl Settings {
    pub(crate) fn fills(&self, code: &Code) -> Fills {
        match self.palette {
            Palette::Auto if code.mode() == Mode::Bbc => Palette::Bbc.fills(),
            Palette::Own => self.own,
            palette => palette.fills(),
        }
    }

    pub(crate) fn shows_symbols(&self, code: &Code) -> bool {
        self.symbols.or(code.shape().colours() > 8)
    }

    pub(crate) fn shows_outline(&self, code: &Code) -> bool {
        self.outline.or(code.mode() != Mode::Bbc)
    }
}
