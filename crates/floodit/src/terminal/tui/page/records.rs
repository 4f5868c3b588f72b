//! Bests, totals and streaks, beside the games that can be reopened.

use crossterm::event::KeyCode;
use floodit_game::{
    Action,
    records::{Entry, Records},
    say,
};
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page, calendar, form::Focus, progress};
use crate::terminal::{
    bars,
    tui::{
        canvas::{Canvas, centre, take_columns, take_rows},
        look::Tone,
    },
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

/// Up to `count` games after the first `skip`: those unfinished, and then the history.
fn entries(context: &Context, records: &Records, skip: usize, count: usize) -> Vec<Entry> {
    let past = context.game.history(skip.saturating_sub(records.unfinished.len()), count);
    records.unfinished.iter().skip(skip).cloned().chain(past).take(count).collect()
}

/// A game's lines, wrapped to `width`.
fn lines(canvas: &Canvas, entry: &Entry, width: u16, context: &Context) -> Vec<(String, Tone)> {
    let tone = match entry.status {
        "won" => Tone::Good,
        "lost" => Tone::Bad,
        _ => Tone::Gold,
    };
    let id = if entry.aided { "entry-aided" } else { "entry" };
    let summary = say!(context.words(), id, summary = &entry.summary, date = &entry.when);
    let wrapped = |(text, tone)| canvas.wrap(text, width).into_iter().map(move |it| (it, tone));
    [(entry.title.as_str(), Tone::Text), (&summary, tone)].into_iter().flat_map(wrapped).collect()
}

impl Games {
    fn list(&mut self, canvas: &mut Canvas, mut area: Rect, context: &Context, records: &Records) {
        let (mut heading, all) =
            (take_rows(&mut area, 1), records.unfinished.len() + records.played);
        canvas.write(&mut heading, context.text("records-games"), Tone::Strong);
        if all == 0 {
            return canvas.say(&mut area, context.text("records-empty"), Tone::Muted);
        }
        canvas.write_right(&mut heading, &format!("{}/{all}", self.focus.0 + 1), Tone::Muted);
        let most = usize::from(area.height / 2).max(1);
        self.top = self.top.clamp((self.focus.0 + 1).saturating_sub(most), self.focus.0);
        let wrapped = |entry: &Entry| lines(canvas, entry, area.width.saturating_sub(2), context);
        let mut games: Vec<_> =
            entries(context, records, self.top, 2 * most).iter().map(wrapped).collect();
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
                    Tone::Text if is_chosen => canvas.look.tone(Tone::Accent).bold(),
                    tone => canvas.look.tone(tone),
                };
                canvas.styled(&mut take_rows(&mut rows, 1), &line, style);
            }
        }
    }
}

fn totals(canvas: &mut Canvas, area: &mut Rect, context: &Context, records: &Records) {
    let Records { played, won, aided, time, streak, .. } = records;
    let totals = [
        ("records-played", played.to_string()),
        ("records-won", won.to_string()),
        ("aided", aided.to_string()),
        ("time", time.clone()),
        ("streak", streak.current.to_string()),
        ("records-longest-streak", streak.longest.to_string()),
    ];
    let mut row = Rect::ZERO;
    for (id, value) in totals {
        if canvas.width(context.text(id)) + 1 + canvas.width(&value) > row.width {
            row = take_rows(area, 1);
        }
        canvas.write(&mut row, &format!("{} ", context.text(id)), Tone::Muted);
        canvas.write(&mut row, &format!("{value}   "), Tone::Strong);
    }
}

fn bests(canvas: &mut Canvas, mut area: Rect, context: &Context, records: &Records) {
    canvas.say(&mut area, context.text("records-bests"), Tone::Strong);
    if records.bests.is_empty() {
        canvas.say(&mut area, context.text("records-no-best"), Tone::Muted);
    }
    for (shown, best) in records.bests.iter().enumerate() {
        let (left, room) =
            (records.bests.len() - shown, area.width.saturating_sub(canvas.width(&best.value) + 1));
        let rows = canvas.height(&best.title, room);
        if area.height < rows + u16::from(left > 1) {
            let more = say!(context.words(), "records-more-bests", count = left);
            return canvas.say(&mut area, &more, Tone::Muted);
        }
        let mut rows = take_rows(&mut area, rows);
        canvas.say(&mut take_columns(&mut rows, room), &best.title, Tone::Text);
        canvas.write_right(&mut rows, &best.value, Tone::Gold);
    }
}

fn chart(canvas: &mut Canvas, area: &mut Rect, context: &Context, records: &Records) {
    let heading = [
        (format!("{}  ", context.text("records-against-par")), canvas.look.tone(Tone::Strong)),
        (format!("░ {}", context.text("share-aided")), canvas.look.tone(Tone::Muted)),
    ];
    canvas.flow(area, heading);
    let most = records.chart.iter().map(|bar| bar.games).max().unwrap_or(0);
    let labels = canvas.widest(records.chart.iter().map(|bar| bar.label)) + 1;
    for (index, bar) in records.chart.iter().enumerate() {
        let mut row = take_rows(area, 1);
        let tone = match index {
            0 => Tone::Gold,
            last if last + 1 == records.chart.len() => Tone::Bad,
            _ => Tone::Good,
        };
        canvas.write(&mut take_columns(&mut row, labels), bar.label, Tone::Muted);
        let blocks = bars::blocks(bar, most, usize::from(row.width.saturating_sub(6)));
        canvas.write(&mut row, &blocks, tone);
        canvas.write(&mut row, &bar.games.to_string(), Tone::Text);
    }
}

impl Page for Games {
    fn title(&self, context: &Context) -> String {
        context.text("records").into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let records = context.game.records();
        let mut area =
            centre(area, (area.width - 2).min(96), area.height.saturating_sub(2).clamp(20, 29));
        totals(canvas, &mut area, context, &records);
        take_rows(&mut area, 1);
        let mut left = take_columns(&mut area, 31);
        take_columns(&mut area, 3);
        chart(canvas, &mut left, context, &records);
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
        vec![[&context.up_and_down()[..], &keys].concat()]
    }

    fn handle(&mut self, input: Input, context: &Context) -> Option<Command> {
        let records = context.game.records();
        self.focus.follow(&input, records.unfinished.len() + records.played);
        let opens = matches!(input, Input::Choose(..)) || input.code() == Some(KeyCode::Enter);
        let entry = entries(context, &records, self.focus.0, 1).pop().filter(|_| opens)?;
        Some(Command::Play(Action::Reopen(entry.key)))
    }
}
