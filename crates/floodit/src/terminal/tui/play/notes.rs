//! The game's messages beside the board, with a key for each offer.

use floodit_game::view::{MessageKind, Scene};

use super::keys;
use crate::terminal::tui::{
    appearance::Tone,
    context::Context,
    text::{Span, Text},
};

/// The rows that the messages cannot do without.
pub(super) fn height(context: &Context, width: usize) -> usize {
    let mut text = context.column(width);
    write_with_spare(&mut text, 0, context);
    text.height()
}

/// Adds the messages to `text`, which has so many `rows` in all.
pub(super) fn write(text: &mut Text, rows: usize, context: &Context) {
    let mut spare = rows.saturating_sub(text.height() + height(context, text.width));
    // In play, the buttons' badges set them apart already.
    if spare > 0 && !matches!(context.view.scene, Scene::Play(_)) {
        text.gap();
        spare -= 1;
    }
    write_with_spare(text, spare, context);
}

/// An aside is left out unless it fits in what is left of the `spare` rows.
fn write_with_spare(text: &mut Text, mut spare: usize, context: &Context) {
    let mut aside = |text: &mut Text, words: &str| {
        let before = text.height();
        text.say(words, Tone::Muted);
        match spare.checked_sub(text.height() - before) {
            Some(left) => spare = left,
            None => text.lines.truncate(before),
        }
    };
    for message in &context.view.messages {
        match message.kind {
            // That is at the foot, on every page.
            MessageKind::Notice => continue,
            _ if message.text.is_empty() => {}
            MessageKind::Waiting => text.say(&message.text, Tone::Accent),
            MessageKind::Good => text.say(&message.text, Tone::Good),
            MessageKind::Bad => text.say(&message.text, Tone::Bad),
            MessageKind::Reason => text.say(&message.text, Tone::Strong),
            MessageKind::Coach | MessageKind::Remark => text.say(&message.text, Tone::Text),
            MessageKind::Aside | MessageKind::Thinking => aside(text, &message.text),
        }
        for finish in &message.finishes {
            let count = Span::new(format!(" {}", finish.len()), Tone::Muted);
            let moves = finish.iter().take(text.width.saturating_sub(count.text.len()));
            text.line(moves.map(|&colour| context.symbol(colour)).chain([count]));
        }
        message.offers.iter().for_each(|offer| keys::of_offer(offer).write(text));
    }
    if let Some(picture) = context.view.scene.result().and_then(|result| result.picture.as_ref()) {
        aside(text, &picture.caption);
    }
}
