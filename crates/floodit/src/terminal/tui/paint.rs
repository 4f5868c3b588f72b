//! The escape codes that turn one frame into the next.
//!
//! crossterm names even the first sixteen colours by their 256-colour codes, which a terminal
//! with only sixteen misreads, so the styles are written through `anstyle`.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, Reset, RgbColor, Style};
use crossterm::{cursor::MoveTo, queue};
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

/// Writes the cells of `next` that differ from those `shown`.
pub(crate) fn changes(out: &mut impl Write, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let (mut cursor, mut pen) = (None, Style::new());
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        if pen != style(cell) {
            pen = style(cell);
            write!(out, "{Reset}{pen}")?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + 1, y));
    }
    write!(out, "{pen:#}")
}

fn style(cell: &Cell) -> Style {
    let effects = [
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ];
    let plain = Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg));
    let effects = effects.into_iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    effects.fold(plain, |style, (_, effect)| style | effect)
}

fn colour(colour: Color) -> Option<anstyle::Color> {
    let basic = match colour {
        Color::Reset => return None,
        Color::Rgb(red, green, blue) => return Some(RgbColor(red, green, blue).into()),
        Color::Indexed(index) => return Some(Ansi256Color(index).into()),
        Color::Black => AnsiColor::Black,
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Blue => AnsiColor::Blue,
        Color::Magenta => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
        Color::Gray => AnsiColor::White,
        Color::DarkGray => AnsiColor::BrightBlack,
        Color::LightRed => AnsiColor::BrightRed,
        Color::LightGreen => AnsiColor::BrightGreen,
        Color::LightYellow => AnsiColor::BrightYellow,
        Color::LightBlue => AnsiColor::BrightBlue,
        Color::LightMagenta => AnsiColor::BrightMagenta,
        Color::LightCyan => AnsiColor::BrightCyan,
        Color::White => AnsiColor::BrightWhite,
    };
    Some(basic.into())
}
