//! What there is to say beside the board, most pressing first, with the keys that it offers.

use crossterm::event::KeyCode;
use floodit_game::{
    Action,
    view::{Lesson, Offer, Scene, Swatch},
};
use ratatui::layout::Rect;

use super::result;
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_rows},
    look::Tone,
    page::{Command, Context, Key},
};

pub(super) enum Note {
    Text(String, Tone),
    /// Words about a colour, after its key.
    Colour(Swatch, String, Tone),
    Offer(Key),
    /// Left out where there is no room.
    Aside(String),
}

fn text(text: &str, tone: Tone) -> Note {
    Note::Text(text.into(), tone)
}

fn offer(letter: char, Offer { label, action, .. }: &Offer) -> Note {
    Note::Offer(Key::letter(letter, label, Command::Act(action.clone())))
}

pub(super) fn tone_of(cost: Option<usize>) -> Tone {
    cost.map_or(Tone::Text, |cost| if cost == 0 { Tone::Good } else { Tone::Bad })
}

pub(super) fn all(context: &Context) -> Vec<Note> {
    let (view, mut notes) = (context.view, Vec::new());
    notes.extend(view.waiting_text.map(|waiting| text(waiting, Tone::Accent)));
    match (&view.watch, &view.review) {
        (Some(watch), _) => {
            notes.push(text(&watch.text, Tone::Strong));
            notes.push(Note::Aside(context.text("watch-untouched").into()));
        }
        (_, Some(review)) => {
            notes.extend(view.preview.is_none().then(|| text(&review.text, Tone::Text)));
            notes.extend(view.lesson.iter().flat_map(lesson));
        }
        _ => at_play(context, &mut notes),
    }
    notes.extend(view.thinking.map(|thinking| Note::Aside(thinking.into())));
    let has_choice = view.review.as_ref().is_some_and(|review| review.at < review.moves.len());
    if has_choice && view.scene == Scene::Review && view.preview.is_none() {
        notes.push(Note::Aside(context.text("review-look").into()));
    }
    notes
}

fn lesson(lesson: &Lesson) -> impl Iterator<Item = Note> {
    let mut letters = ['j', 'k'].into_iter();
    let offers = lesson.offers.iter().filter_map(move |it| match it.action {
        Action::WatchFinish(_) => Some(Note::Offer(Key::letter(
            letters.next()?,
            &it.label,
            Command::Roll(it.action.clone()),
        ))),
        _ => Some(offer('t', it)),
    });
    (!lesson.text.is_empty()).then(|| text(&lesson.text, Tone::Strong)).into_iter().chain(offers)
}

fn at_play(context: &Context, notes: &mut Vec<Note>) {
    let (view, is_over) = (context.view, context.view.scene == Scene::Result);
    let act = |letter, id, action| {
        Note::Offer(Key::letter(letter, context.text(id), Command::Act(action)))
    };
    if let Some(hint) = &view.hint {
        let swatch = view.board.swatches[hint.colour.index()].clone();
        notes.push(Note::Colour(
            swatch,
            hint.text.clone(),
            if hint.fits { Tone::Text } else { Tone::Bad },
        ));
    } else if let Some(verdict) = view.verdict.as_ref().filter(|it| !is_over || it.cost != Some(0))
    {
        notes.push(text(&verdict.text, tone_of(verdict.cost)));
    }
    notes.extend(view.lesson.iter().flat_map(lesson));
    if let Some(doomed) = &view.doomed {
        // The coach has said as much already.
        let is_news = view.hint.is_none() && view.verdict.is_none();
        notes.extend(is_news.then(|| text(doomed, Tone::Bad)));
        notes.push(act('v', "review", Action::Review));
    }
    notes.extend(view.drill.iter().filter(|_| is_over).map(|drill| offer('n', &drill.next)));
    notes.extend(view.can.take_back.then(|| act('z', "take-back-left", Action::TakeBack)));

    let is_quiet = view.lesson.is_none() && view.doomed.is_none() && view.waiting.is_none();
    let is_told = (view.newcomer || view.drill.is_some()) && !is_over && is_quiet;
    notes.extend(is_told.then(|| text(&view.goal, Tone::Text)));
    notes.extend(view.remark.iter().filter(|_| is_quiet).map(|remark| text(remark, Tone::Gold)));
    if let Some(challenge) = view.challenge.as_ref().filter(|_| is_quiet) {
        notes.extend([text(&challenge.text, Tone::Gold), offer('x', &challenge.see)]);
        notes.extend(challenge.warning.map(|warning| text(warning, Tone::Muted)));
    }
    notes.extend(view.offer.iter().map(|it| offer('i', it)));
    notes.extend(
        view.result.iter().filter_map(|it| Some(text(it.next_daily.as_ref()?, Tone::Muted))),
    );
    notes.extend(result::picture(view).map(|_| Note::Aside(context.text("picture-key").into())));
}

impl Note {
    pub(super) fn key(self) -> Option<Key> {
        if let Note::Offer(key) = self { Some(key) } else { None }
    }

    /// The columns before its words, and the words.
    fn parts(&self) -> (u16, &str, Tone) {
        match self {
            Note::Text(text, tone) => (0, text, *tone),
            Note::Colour(_, text, tone) => (4, text, *tone),
            Note::Offer(key) => (2, &key.label, Tone::Text),
            Note::Aside(text) => (0, text, Tone::Muted),
        }
    }

    fn height(&self, canvas: &Canvas, width: u16) -> u16 {
        let (indent, text, _) = self.parts();
        canvas.height(text, width.saturating_sub(indent))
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
        let (rows, (indent, text, tone)) = (note.height(canvas, area.width), note.parts());
        if let Note::Aside(_) = note {
            let Some(left) = spare.checked_sub(rows) else { continue };
            spare = left;
        }
        let mut body = take_rows(&mut area, rows);
        let (whole, mut margin) = (body, take_columns(&mut body, indent));
        match note {
            Note::Colour(swatch, ..) => {
                canvas.styled(
                    &mut margin,
                    &format!(" {} ", swatch.symbol),
                    canvas.look.swatch(swatch),
                );
                canvas.press(whole, KeyCode::Char(swatch.symbol));
            }
            Note::Offer(key) => {
                key.draw_name(canvas, &mut margin);
                canvas.press(whole, key.code);
            }
            Note::Text(..) | Note::Aside(_) => {}
        }
        canvas.say(&mut body, text, tone);
    }
}
