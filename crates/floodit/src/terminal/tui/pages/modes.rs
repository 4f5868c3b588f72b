//! Choosing a mode, or a past Daily.

use crossterm::event::KeyCode;
use floodit_game::view::ModeView;

use super::{Command, Context, Row, Sheet, Span, Tone, calendar, custom};

pub(super) fn fill(sheet: &mut Sheet, context: &Context) {
    let modes = context.present().modes();
    let play = |mode: &ModeView| mode.action.clone().map_or(custom::open(context), Command::Play);
    let row = |mode: &ModeView| {
        let badge = mode.badge.as_ref().map(|badge| Span::new(badge, Tone::Gold));
        let notes = [Span::new(&mode.description, Tone::Muted)].into_iter().chain(badge);
        Row {
            label: mode.name.clone(),
            notes: notes.collect(),
            click: Some(play(mode)),
            ..Row::default()
        }
    };
    let current = modes.iter().position(|mode| mode.current).unwrap_or(0);
    let focus = sheet.form(context, modes.iter().map(row).collect(), current, 0);
    sheet.key(KeyCode::Enter, context.text("key-play"), play(&modes[focus]));
    calendar::add_key(sheet, context);
    sheet.key(KeyCode::Char('n'), context.text("key-new-custom"), custom::open(context));
}
