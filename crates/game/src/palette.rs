mod names;

use std::{fmt, str::FromStr};

use floodit_core::Colour;
use serde::{Deserialize, Serialize};

use crate::Words;

pub(crate) use names::{NAMES, alike, nearest_names};

/// A colour on screen: red, green and blue in sRGB. As text it is `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(as = "String"))]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

/// Which colours the board is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Palette {
    /// A board's own colours, the BBC's in BBC Micro, and otherwise the default.
    #[default]
    Auto,
    /// Far apart for every kind of colour vision.
    Default,
    /// Gentler, and less distinct.
    Soft,
    /// The BBC Micro's six pure colours.
    Bbc,
    /// The player's own, from [`Settings::own`](crate::Settings::own).
    Own,
}

pub(crate) type Fills = [Rgb; Colour::PLAYABLE];

const DEFAULT: [u32; Colour::PLAYABLE] = [
    0xe03f32, 0x2fa17b, 0xf8ce42, 0x2f4fb0, 0xd37ae4, 0xabebf5, 0x181018, 0x5a565a, 0xf08c1e,
    0xfffff0, 0x6b4226, 0xf7b0c0, 0x101858, 0x14687a, 0xbdb4ff, 0xa8dc5c,
];
const SOFT: [u32; Colour::PLAYABLE] = [
    0xd9695f, 0x6fb592, 0xf5d985, 0x5670b8, 0xcf9fe0, 0xc4ebf0, 0x35303a, 0x88828a, 0xe59c55,
    0xfbf8ee, 0x74584a, 0xeebcc8, 0x343c70, 0x4f8f9c, 0xe0d6fa, 0xbcdc9c,
];
const BBC: [u32; 6] = [0xff0000, 0x00ff00, 0xffff00, 0x0000ff, 0xff00ff, 0x00ffff];
/// The colours of Simon Tatham's Flood, in his order.
const TATHAM: [u32; 10] = [
    0xff0000, 0xffff00, 0x00ff00, 0x334dff, 0xff8000, 0x8000b3, 0x804d4d, 0x66ccff, 0xb3ffb3,
    0xff99ff,
];

impl Palette {
    /// The ten colours of Simon Tatham's Flood, in his order.
    pub fn tathams_fills() -> Vec<Rgb> {
        TATHAM.map(Rgb::from_value).into()
    }

    /// The colours of a built-in palette. `Auto` and `Own` start from the default's.
    pub fn fills(self) -> [Rgb; Colour::PLAYABLE] {
        let mut values = if self == Palette::Soft { SOFT } else { DEFAULT };
        if self == Palette::Bbc {
            values[..BBC.len()].copy_from_slice(&BBC);
        }
        values.map(Rgb::from_value)
    }
}

impl Rgb {
    /// What a person would call each of `fills` in English, with no name used twice.
    /// There are 37 names, and any further colours get none.
    ///
    /// ```
    /// use floodit_game::Rgb;
    ///
    /// assert_eq!(Rgb::names(&[Rgb(250, 20, 20), Rgb(130, 10, 20)]), ["Light-red", "Dark-red"]);
    /// ```
    pub fn names(fills: &[Rgb]) -> Vec<String> {
        nearest_names(fills).into_iter().map(|id| Words::ENGLISH.text(id)).collect()
    }

    fn from_value(value: u32) -> Rgb {
        let [_, red, green, blue] = value.to_be_bytes();
        Rgb(red, green, blue)
    }

    /// Black or white, whichever stands out more. The contrast is never under 4.5:1.
    pub fn ink(self) -> Rgb {
        let light = |channel: u8| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        let luminance = 0.2126 * light(self.0) + 0.7152 * light(self.1) + 0.0722 * light(self.2);
        let (on_black, on_white) = ((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05));
        if on_black >= on_white { Rgb(0, 0, 0) } else { Rgb(255, 255, 255) }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Rgb, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Rgb::from_value)
            .ok_or_else(|| format!("{} is not a colour: write #rrggbb", floodit_core::quote(text)))
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Rgb, String> {
        text.parse()
    }
}

impl From<Rgb> for String {
    fn from(rgb: Rgb) -> String {
        rgb.to_string()
    }
}
