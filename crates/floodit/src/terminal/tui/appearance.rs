//! Colours, as well as this terminal can show them.

use std::env;

use floodit_core::Colour;
use floodit_game::{
    Palette, Rgb, Theme,
    view::{Swatch, View},
};
use ratatui::style::{Color, Style};

use crate::terminal::locale::Charset;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    pub(super) fn detect() -> Depth {
        let variable = |name| env::var(name).unwrap_or_default();
        let (name, program, forced) =
            (variable("TERM"), variable("TERM_PROGRAM"), variable("FORCE_COLOR"));
        // DEC's terminals, and those that terminfo calls monochrome, have bold and reverse only.
        let is_dec = name.strip_prefix("vt").is_some_and(|n| n.starts_with(char::is_numeric));
        if is_dec
            || name.ends_with("-m")
            || name.ends_with("-mono")
            || !variable("NO_COLOR").is_empty()
        {
            Depth::None
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || name.ends_with("direct")
            || name.ends_with("truecolor")
            || forced == "3"
            // These two tell of their colours in no other way.
            || program == "iTerm.app"
            || !variable("WT_SESSION").is_empty()
        {
            Depth::True
        } else if name.contains("256") || program == "Apple_Terminal" || forced == "2" {
            Depth::Indexed
        } else {
            Depth::Sixteen
        }
    }

    /// A palette's fills, each with ink that is legible on it. Rounding never makes two alike.
    pub(super) fn fills(self, palette: impl IntoIterator<Item = Rgb>) -> Vec<Style> {
        let mut taken = Vec::new();
        let style = |(mut fill, (basic_fill, basic_ink))| {
            if self == Depth::Indexed {
                let index = nearest_index(fill, &taken);
                taken.push(index);
                fill = indexed(index);
            }
            Style::new().bg(self.nearest(fill, basic_fill)).fg(self.nearest(fill.ink(), basic_ink))
        };
        palette.into_iter().zip(SIXTEEN).map(style).collect()
    }

    fn nearest(self, rgb: Rgb, basic: Color) -> Color {
        match self {
            Depth::None => Color::Reset,
            Depth::Sixteen => basic,
            Depth::Indexed => Color::Indexed(nearest_index(rgb, &[])),
            Depth::True => Color::Rgb(rgb.0, rgb.1, rgb.2),
        }
    }
}

/// The job that a piece of text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Text,
    Strong,
    Muted,
    Accent,
    Good,
    Bad,
    Gold,
}

/// The default palette's first six as 256-colour indices, chosen to stay apart for all eyes.
const INDEXED: [u8; 6] = [88, 35, 226, 25, 177, 159];
/// With sixteen there is one for each colour, whatever the palette: its fill, and its ink.
const SIXTEEN: [(Color, Color); Colour::PLAYABLE] = [
    (Color::Red, Color::White),
    (Color::Green, Color::Black),
    (Color::LightYellow, Color::Black),
    (Color::Blue, Color::White),
    (Color::Magenta, Color::White),
    (Color::LightCyan, Color::Black),
    (Color::Black, Color::White),
    (Color::DarkGray, Color::White),
    (Color::LightRed, Color::Black),
    (Color::White, Color::Black),
    (Color::Yellow, Color::Black),
    (Color::Gray, Color::Black),
    (Color::LightBlue, Color::White),
    (Color::Cyan, Color::Black),
    (Color::LightMagenta, Color::Black),
    (Color::LightGreen, Color::Black),
];

pub(super) struct Appearance {
    pub depth: Depth,
    pub charset: Charset,
    theme: Theme,
    /// For each colour of the game on the table.
    swatches: Vec<Style>,
}

impl Appearance {
    pub(super) fn new(depth: Depth, charset: Charset, theme: Theme, view: &View) -> Appearance {
        // The method's boards in Help may have more colours than the game on the table.
        let fills = view.board.swatches.iter().map(|swatch| swatch.fill);
        let swatches = depth.fills(
            fills.chain(Palette::Default.fills().into_iter().skip(view.board.swatches.len())),
        );
        Appearance { depth, charset, theme, swatches }
    }

    /// What everything is drawn on. `Auto` keeps the terminal's own colours.
    pub(super) fn ground(&self) -> Style {
        let (ink, ground) = match self.theme {
            Theme::Auto => return Style::new(),
            Theme::Dark => (self.or(0xe8e8ee, Color::White), self.or(0x16161c, Color::Black)),
            Theme::Light => (self.or(0x1c1c24, Color::Black), self.or(0xfaf9f6, Color::White)),
        };
        Style::new().fg(ink).bg(ground)
    }

    /// The BBC Micro's white on black.
    pub(super) fn monitor(&self) -> Style {
        Style::new().fg(self.or(0xffffff, Color::White)).bg(self.or(0, Color::Black))
    }

    /// The cell that carries a costly move's number.
    pub(super) fn costly(&self) -> Style {
        Style::new()
            .fg(self.or(0xffffff, Color::White))
            .bg(self.or(0xb92a1e, Color::Red))
            .underlined()
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        // For a dark ground, for a light one, and half way for a ground that we cannot see.
        let ([dark, light, either], basic) = match tone {
            Tone::Text => return Style::new(),
            Tone::Strong => return Style::new().bold(),
            Tone::Muted if self.depth <= Depth::Sixteen => return Style::new().dim(),
            Tone::Muted => ([0x9a9aa6, 0x686872, 0x80808a], Color::Reset),
            Tone::Accent => ([0x6cb0ff, 0x1a5fd0, 0x2f81f0], Color::LightBlue),
            Tone::Good => ([0x4cc88a, 0x147a46, 0x20985c], Color::Green),
            Tone::Bad => ([0xff7468, 0xc42a1c, 0xe5483c], Color::Red),
            Tone::Gold => ([0xf0c040, 0x946400, 0xb88400], Color::Magenta),
        };
        let value = match self.theme {
            Theme::Dark => dark,
            Theme::Light => light,
            Theme::Auto => either,
        };
        Style::new().fg(self.or(value, basic))
    }

    /// The fill of a colour of the game, with ink that is legible on it.
    pub(super) fn swatch(&self, swatch: &Swatch) -> Style {
        self.swatches[swatch.colour.index()]
    }

    /// The fills of `swatches` where they are not the point. With sixteen colours none can fade.
    pub(super) fn faded(&self, swatches: &[Swatch]) -> Vec<Style> {
        let veil = if self.theme == Theme::Light { Rgb(250, 249, 246) } else { Rgb(36, 36, 42) };
        self.depth.fills(swatches.iter().map(|swatch| blend(swatch.fill, veil, 0.6)))
    }

    /// Any colour as a fill, with ink that is legible on it. It needs 256 colours or more.
    pub(super) fn fill(&self, fill: Rgb) -> Style {
        self.depth.fills([fill])[0]
    }

    fn or(&self, value: u32, basic: Color) -> Color {
        let [_, red, green, blue] = value.to_be_bytes();
        self.depth.nearest(Rgb(red, green, blue), basic)
    }
}

/// The colour that is `share` of the way from one to another.
pub(super) fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let mix = |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
    Rgb(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

/// Leaves out those `taken`, and the first sixteen, which each terminal theme sets as it likes.
fn nearest_index(rgb: Rgb, taken: &[u8]) -> u8 {
    let chosen = INDEXED.into_iter().zip(Palette::Default.fills()).find(|pair| pair.1 == rgb);
    let distance = |&index: &u8| -> u32 {
        let Rgb(red, green, blue) = indexed(index);
        let pairs = [(red, rgb.0), (green, rgb.1), (blue, rgb.2)];
        let distance = pairs.into_iter().map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum();
        if chosen == Some((index, rgb)) { 0 } else { distance }
    };
    let free = (16..=255).filter(|index| !taken.contains(index));
    free.min_by_key(distance).expect("at most sixteen are taken")
}

/// What an index from 16 up shows: a cube of six levels a side, and then greys.
fn indexed(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Rgb(red, green, blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_256_colours_every_palette_stays_distinct_and_legible() {
        for palette in [Palette::Default, Palette::Soft, Palette::Bbc] {
            let fills = Depth::Indexed.fills(palette.fills()).into_iter().map(|style| style.bg);
            assert_eq!(fills.collect::<std::collections::HashSet<_>>().len(), Colour::PLAYABLE);
        }
        let white_on_dark_red = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(88));
        assert_eq!(Depth::Indexed.fills(Palette::Default.fills())[0], white_on_dark_red);
    }
}
