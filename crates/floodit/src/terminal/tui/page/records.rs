//! Bests, totals and streaks, beside the games that can be reopened.

use crossterm::event::KeyCode;
use floodit_game::{
    Action,
    records::{Entry, Records},
};
use ratatui::layout::Rect;

use super::{Command, Input, Key, Page, Scene, form::Focus};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_columns, take_last_rows, take_rows},
    look::Tone,
};
use crate::terminal::{bars, system};

#[derive(Default)]
struct Games {
    focus: Focus,
    /// The first game in view.
    top: usize,
}

pub(super) fn page(_: &Scene) -> Box<dyn Page> {
    Box::new(Games::default())
}

/// Up to `count` games after the first `skip`: those unfinished, and then the history.
fn entries(scene: &Scene, records: &Records, skip: usize, count: usize) -> Vec<Entry> {
    let past = scene.game.store().history(skip.saturating_sub(records.unfinished.len()), count);
    records.unfinished.iter().skip(skip).cloned().chain(past).take(count).collect()
}

impl Games {
    fn list(&mut self, canvas: &mut Canvas, mut area: Rect, scene: &Scene, records: &Records) {
        let (mut heading, all) =
            (take_rows(&mut area, 1), records.unfinished.len() + records.played);
        canvas.write(&mut heading, "Games", Tone::Strong);
        if all == 0 {
            return canvas.say(&mut area, "Each game that you play is listed here.", Tone::Muted);
        }
        canvas.write_right(heading, &format!("{} of {all}", self.focus.0 + 1), Tone::Muted);
        let room = usize::from(area.height / 2).max(1);
        self.top = self.top.clamp((self.focus.0 + 1).saturating_sub(room), self.focus.0);
        for (index, entry) in (self.top..).zip(entries(scene, records, self.top, room)) {
            let mut rows = take_rows(&mut area, 2);
            canvas.offer(rows, index, None);
            let (mut margin, is_chosen) = (take_columns(&mut rows, 2), index == self.focus.0);
            canvas.write(&mut margin, if is_chosen { "▸" } else { "" }, Tone::Accent);
            let mut row = take_rows(&mut rows, 1);
            let chosen = canvas.look.tone(Tone::Accent).bold();
            let style = if is_chosen { chosen } else { canvas.look.tone(Tone::Text) };
            canvas.styled(&mut row, &entry.title, style);
            canvas.write_right(row, &entry.date.to_string(), Tone::Muted);
            let tone = match entry.status {
                "won" => Tone::Good,
                "lost" => Tone::Bad,
                _ => Tone::Gold,
            };
            take_columns(&mut rows, 2);
            canvas.write(&mut rows, &entry.summary, tone);
            canvas.write(&mut rows, if entry.aided { " · aided" } else { "" }, Tone::Muted);
        }
    }
}

fn totals(canvas: &mut Canvas, area: &mut Rect, records: &Records) {
    let Records { played, won, aided, time, streak, .. } = records;
    let rows = [
        [("Played", played.to_string()), ("Won", won.to_string())],
        [("Time", time.clone()), ("Aided", aided.to_string())],
        [("Streak", streak.current.to_string()), ("Longest", streak.longest.to_string())],
    ];
    for pairs in rows {
        let mut row = take_rows(area, 1);
        for (name, value) in pairs {
            let mut half = take_columns(&mut row, 19);
            canvas.write(&mut take_columns(&mut half, 9), name, Tone::Muted);
            canvas.write(&mut half, &value, Tone::Strong);
        }
    }
}

fn bests(canvas: &mut Canvas, mut area: Rect, records: &Records) {
    canvas.say(&mut area, "Best", Tone::Strong);
    if records.bests.is_empty() {
        canvas.say(&mut area, "An unaided win sets one.", Tone::Muted);
    }
    for (shown, best) in records.bests.iter().enumerate() {
        let (mut row, left) = (take_rows(&mut area, 1), records.bests.len() - shown);
        if area.height == 0 && left > 1 {
            canvas.write(&mut row, &format!("{left} more: see floodit stats"), Tone::Muted);
            break;
        }
        canvas.write(&mut row, &best.title, Tone::Text);
        canvas.write_right(row, &best.value, Tone::Gold);
    }
}

fn chart(canvas: &mut Canvas, mut area: Rect, records: &Records) {
    let mut heading = take_rows(&mut area, 1);
    canvas.write(&mut heading, "Against par", Tone::Strong);
    canvas.write_right(heading, "░ aided", Tone::Muted);
    let most = records.chart.iter().map(|bar| bar.games).max().unwrap_or(0);
    for (index, bar) in records.chart.iter().enumerate() {
        let mut row = take_rows(&mut area, 1);
        let tone = match index {
            0 => Tone::Gold,
            last if last + 1 == records.chart.len() => Tone::Bad,
            _ => Tone::Good,
        };
        canvas.write(&mut row, &format!("{:<5}", bar.label), Tone::Muted);
        let blocks = bars::blocks(bar, most, usize::from(row.width.saturating_sub(6)));
        canvas.write(&mut row, &blocks, tone);
        canvas.write(&mut row, &bar.games.to_string(), Tone::Text);
    }
}

impl Page for Games {
    fn title(&self, _: &Scene) -> String {
        "Records".into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let records = scene.game.store().records(system::today());
        let mut area = centre(area, 76, area.height.saturating_sub(2).clamp(19, 29));
        let mut left = take_columns(&mut area, 33);
        take_columns(&mut area, 4);
        totals(canvas, &mut left, &records);
        take_rows(&mut left, 1);
        chart(canvas, take_rows(&mut left, records.chart.len() as u16 + 1), &records);
        let rows = left.height.saturating_sub(1);
        bests(canvas, take_last_rows(&mut left, rows), &records);
        self.list(canvas, area, scene, &records);
    }

    fn keys(&self, _: &Scene) -> Vec<Vec<Key>> {
        vec![vec![
            Key::own(KeyCode::Up, "Newer"),
            Key::own(KeyCode::Down, "Older"),
            Key::own(KeyCode::Enter, "Review or resume"),
            Key::back(),
        ]]
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Option<Command> {
        let records = scene.game.store().records(system::today());
        self.focus.follow(&input, records.unfinished.len() + records.played);
        let opens = matches!(input, Input::Choose(..)) || input.code() == Some(KeyCode::Enter);
        let entry = entries(scene, &records, self.focus.0, 1).pop().filter(|_| opens)?;
        Some(Command::Play(Action::Reopen(entry.key)))
    }
}
