//! The next habit, totals and bests, beside the games that can be reopened.

use crossterm::event::KeyCode;
use floodit_game::{
    Action, say,
    view::{Entry, Fact, Records},
};
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page, calendar, form::Focus, progress};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_columns, take_rows},
};

#[derive(Default)]
struct Games {
    focus: Focus,
    /// The first game in view.
    top: usize,
}

pub(super) fn page(_: &Context) -> Box<dyn Page> {
    Box::new(Games::default())
}

/// A game's lines, wrapped to `width`.
fn lines(canvas: &Canvas, entry: &Entry, width: u16, context: &Context) -> Vec<(String, Tone)> {
    let tone = entry.won.map_or(Tone::Gold, |won| if won { Tone::Good } else { Tone::Bad });
    let summary = say!(context.words(), "entry", summary = &entry.summary, date = &entry.when);
    let wrapped = |(text, tone)| canvas.wrap(text, width).into_iter().map(move |it| (it, tone));
    [(entry.title.as_str(), Tone::Text), (&summary, tone)].into_iter().flat_map(wrapped).collect()
}

impl Games {
    fn list(&mut self, canvas: &mut Canvas, mut area: Rect, context: &Context, records: &Records) {
        let (mut heading, all) = (take_rows(&mut area, 1), records.unfinished + records.played);
        canvas.write(&mut heading, &context.text("records-games"), Tone::Strong);
        if all == 0 {
            return canvas.say(&mut area, &context.text("records-empty"), Tone::Muted);
        }
        canvas.write_right(&mut heading, &format!("{}/{all}", self.focus.0 + 1), Tone::Muted);
        let most = usize::from(area.height / 2).max(1);
        self.top = self.top.clamp((self.focus.0 + 1).saturating_sub(most), self.focus.0);
        let wrapped = |entry: &Entry| lines(canvas, entry, area.width.saturating_sub(2), context);
        let mut games: Vec<_> =
            context.present().games(self.top, 2 * most).iter().map(wrapped).collect();
        let rows = |games: &[Vec<_>], count| games.iter().take(count).map(Vec::len).sum::<usize>();
        while self.top < self.focus.0
            && rows(&games, self.focus.0 - self.top + 1) > area.height.into()
        {
            games.remove(0);
            self.top += 1;
        }
        for (index, lines) in (self.top..).zip(games) {
            if lines.len() > area.height.into() {
                break;
            }
            let (mut rows, is_chosen) =
                (take_rows(&mut area, lines.len() as u16), index == self.focus.0);
            canvas.offer(rows, index, None);
            canvas.write(
                &mut take_columns(&mut rows, 2),
                if is_chosen { "▸" } else { "" },
                Tone::Accent,
            );
            for (line, tone) in lines {
                let style = match tone {
                    Tone::Text if is_chosen => canvas.appearance.tone(Tone::Accent).bold(),
                    tone => canvas.appearance.tone(tone),
                };
                canvas.styled(&mut take_rows(&mut rows, 1), &line, style);
            }
        }
    }
}

fn facts<'a>(canvas: &mut Canvas, area: &mut Rect, facts: impl Iterator<Item = &'a Fact>) {
    let mut row = Rect::ZERO;
    for Fact { label, value } in facts {
        if canvas.width(label) + 1 + canvas.width(value) > row.width {
            row = take_rows(area, 1);
        }
        canvas.write(&mut row, &format!("{label} "), Tone::Muted);
        canvas.write(&mut row, &format!("{value}   "), Tone::Strong);
    }
}

/// Takes rows off the top of `area` for a label, with its value at the right.
fn labelled(canvas: &mut Canvas, area: &mut Rect, label: &str, value: &str, tones: [Tone; 2]) {
    let room = area.width.saturating_sub(canvas.width(value) + 1);
    let mut rows = take_rows(area, canvas.height(label, room));
    canvas.say(&mut take_columns(&mut rows, room), label, tones[0]);
    canvas.write_right(&mut rows, value, tones[1]);
}

fn habits(canvas: &mut Canvas, area: &mut Rect, context: &Context, records: &Records) {
    canvas.say(area, &context.text("records-habits"), Tone::Strong);
    for habit in &records.progress.habits {
        let tone = if habit.next { Tone::Accent } else { Tone::Text };
        labelled(canvas, area, &habit.name, &habit.chances, [tone; 2]);
    }
}

fn bests(canvas: &mut Canvas, mut area: Rect, context: &Context, records: &Records) {
    canvas.say(&mut area, &context.text("records-bests"), Tone::Strong);
    if records.bests.is_empty() {
        canvas.say(&mut area, &context.text("records-no-best"), Tone::Muted);
    }
    for (shown, best) in records.bests.iter().enumerate() {
        let (left, room) =
            (records.bests.len() - shown, area.width.saturating_sub(canvas.width(&best.value) + 1));
        let rows = canvas.height(&best.label, room);
        if area.height < rows + u16::from(left > 1) {
            let more = say!(context.words(), "records-more-bests", count = left);
            return canvas.say(&mut area, &more, Tone::Muted);
        }
        labelled(canvas, &mut area, &best.label, &best.value, [Tone::Text, Tone::Gold]);
    }
}

impl Page for Games {
    fn title(&self, context: &Context) -> String {
        context.text("records")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let records = context.present().records();
        let mut area =
            centre(area, (area.width - 2).min(96), area.height.saturating_sub(2).clamp(20, 29));
        facts(canvas, &mut area, records.totals.iter().chain(&records.progress.facts));
        let progress = &records.progress;
        canvas.say(&mut area, &progress.advice, Tone::Accent);
        progress.tip.iter().for_each(|tip| canvas.say(&mut area, tip, Tone::Text));
        take_rows(&mut area, 1);
        let mut left = take_columns(&mut area, 36);
        take_columns(&mut area, 3);
        habits(canvas, &mut left, context, &records);
        take_rows(&mut left, 1);
        bests(canvas, left, context, &records);
        self.list(canvas, area, context, &records);
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let keys = [
            Key::own(KeyCode::Enter, context.text("key-play-or-review")),
            progress::key(context),
            calendar::key(context),
            context.back(),
        ];
        let practise = context.present().records().progress.practise;
        let practise = practise.map(|it| Key::letter('d', it.label, Command::Play(it.action)));
        vec![context.up_and_down().into_iter().chain(practise).chain(keys).collect()]
    }

    fn handle(&mut self, input: Input, context: &Context) -> Option<Command> {
        let records = context.present().records();
        self.focus.follow(&input, records.unfinished + records.played);
        let opens = matches!(input, Input::Choose(..)) || input.code() == Some(KeyCode::Enter);
        let entry = context.present().games(self.focus.0, 1).pop().filter(|_| opens)?;
        Some(Command::Play(Action::Reopen(entry.key)))
    }
}
