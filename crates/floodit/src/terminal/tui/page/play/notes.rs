//! The game's messages beside the board, with a key for each offer.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::view::{MessageKind, Offer, OfferKind, Swatch};
use ratatui::layout::Rect;

use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, take_columns, take_rows},
    page::{Command, Context, Key},
};

pub(super) enum Note {
    Text(String, Tone),
    /// A row of moves.
    Finish(Vec<Swatch>),
    Offer(Key),
    /// Left out where there is no room.
    Aside(String),
}

pub(super) fn key(Offer { kind, label, action }: &Offer) -> Key {
    let letter = match kind {
        OfferKind::Watch => return Key::letter('w', label, Command::Roll(action.clone())),
        OfferKind::Close => return Key::new(KeyCode::Esc, label, Command::Act(action.clone())),
        OfferKind::TryAgain => 't',
        OfferKind::Reveal => 'j',
        OfferKind::Learn => 'k',
        OfferKind::TakeBack => 'z',
        OfferKind::Friend => 'x',
        OfferKind::Daily => 'i',
        OfferKind::Yesterday => '0',
    };
    Key::letter(letter, label, Command::Act(action.clone()))
}

pub(super) fn all(context: &Context) -> Vec<Note> {
    let (view, mut notes) = (context.view, Vec::new());
    for message in &view.messages {
        let text = message.text.clone();
        let note = match message.kind {
            // The frame shows that, on every page.
            MessageKind::Notice => continue,
            MessageKind::Waiting => Note::Text(text, Tone::Accent),
            MessageKind::Good => Note::Text(text, Tone::Good),
            MessageKind::Bad => Note::Text(text, Tone::Bad),
            MessageKind::Reason => Note::Text(text, Tone::Strong),
            MessageKind::Coach | MessageKind::Remark => Note::Text(text, Tone::Text),
            MessageKind::Aside | MessageKind::Thinking => Note::Aside(text),
        };
        notes.extend(Some(note).filter(|_| !message.text.is_empty()));
        let swatch = |colour: &Colour| view.board.swatches[colour.index()].clone();
        notes.extend(
            message.finishes.iter().map(|it| Note::Finish(it.iter().map(swatch).collect())),
        );
        notes.extend(message.offers.iter().map(|offer| Note::Offer(key(offer))));
    }
    let picture = view.scene.result().and_then(|result| result.picture.as_ref());
    notes.extend(picture.map(|picture| Note::Aside(picture.caption.clone())));
    notes
}

impl Note {
    fn height(&self, canvas: &Canvas, width: u16) -> u16 {
        match self {
            Note::Text(text, _) | Note::Aside(text) => canvas.height(text, width),
            Note::Finish(_) => 1,
            Note::Offer(key) => {
                canvas.height(&key.label, width.saturating_sub(canvas.width(&key.name())))
            }
        }
    }
}

/// The rows that `notes` cannot do without.
pub(super) fn height(canvas: &Canvas, notes: &[Note], width: u16) -> u16 {
    let needed = notes.iter().filter(|note| !matches!(note, Note::Aside(_)));
    needed.map(|note| note.height(canvas, width)).sum()
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, notes: &[Note]) {
    let mut spare = area.height.saturating_sub(height(canvas, notes, area.width));
    for note in notes {
        let rows = note.height(canvas, area.width);
        if let Note::Aside(_) = note {
            let Some(left) = spare.checked_sub(rows) else { continue };
            spare = left;
        }
        let body = &mut take_rows(&mut area, rows);
        match note {
            Note::Text(text, tone) => canvas.say(body, text, *tone),
            Note::Aside(text) => canvas.say(body, text, Tone::Muted),
            Note::Finish(moves) => {
                let count = format!(" {}", moves.len());
                let room = body.width.saturating_sub(canvas.width(&count));
                for swatch in moves.iter().take(room.into()) {
                    canvas.styled(
                        body,
                        &swatch.symbol.to_string(),
                        canvas.appearance.swatch(swatch),
                    );
                }
                canvas.write(body, &count, Tone::Muted);
            }
            Note::Offer(key) => {
                canvas.press(*body, key.code);
                let mut margin = take_columns(body, canvas.width(&key.name()));
                key.draw_name(canvas, &mut margin);
                canvas.say(body, &key.label, Tone::Text);
            }
        }
    }
}
