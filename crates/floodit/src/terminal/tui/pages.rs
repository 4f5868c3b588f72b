//! The pages around the board. Each is made afresh from the game, for every key and every frame.

mod calendar;
mod custom;
mod help;
mod modes;
mod open;
mod progress;
mod records;
mod settings;
mod share;

use crossterm::event::KeyCode;

use super::{
    appearance::Tone,
    command::{Command, Page},
    context::Context,
    sheet::{LEFT_RIGHT, Row, Sheet, UP_DOWN},
    text::{Span, Text},
};

/// Fills `sheet` with `page`, and returns its title. The board is no sheet, and has none.
pub(super) fn fill(sheet: &mut Sheet, context: &Context, page: &Page) -> Option<String> {
    let (title, ()) = match *page {
        Page::Board => return None,
        Page::Modes => ("modes", modes::fill(sheet, context)),
        Page::Custom(ref form) => ("mode-custom", custom::fill(sheet, context, form)),
        Page::Calendar { months_back, day } => {
            ("calendar", calendar::fill(sheet, context, months_back, day))
        }
        Page::Open(ref field) => ("open-board", open::fill(sheet, context, field)),
        Page::Share { with_moves } => ("share", share::fill(sheet, context, with_moves)),
        Page::Records => ("records", records::fill(sheet, context)),
        Page::Progress => ("key-progress", progress::fill(sheet, context)),
        Page::Settings { colour, ref field } => {
            ("settings", settings::fill(sheet, context, colour, field.as_ref()))
        }
        Page::Help { topic } => ("help", help::fill(sheet, context, topic)),
    };
    if sheet.keys.iter().all(|key| key.code != KeyCode::Esc) {
        sheet.key(KeyCode::Esc, context.text("back"), Command::Show(Page::Board));
    }
    Some(context.text(title))
}
