//! The next habit, totals and bests, beside the games that can be reopened.

use crossterm::event::KeyCode;
use floodit_game::{
    Action, say,
    view::{Fact, Records},
};

use super::{Command, Context, Page, Sheet, Span, Text, Tone, UP_DOWN, calendar};
use crate::terminal::tui::sheet::row_label;

pub(super) fn fill(sheet: &mut Sheet, context: &Context) {
    let records = context.present().records();
    let (progress, text) = (&records.progress, &mut sheet.text);
    let fact = |Fact { label, value }: &Fact| {
        vec![Span::new(format!("{label} "), Tone::Muted), Span::new(value, Tone::Strong)]
    };
    text.flow(records.totals.iter().map(fact), 3);
    text.flow(progress.facts.iter().map(fact), 3);
    text.say(&progress.advice, Tone::Accent);
    progress.tip.iter().for_each(|tip| text.say(tip, Tone::Text));
    text.gap();

    let (rows, [mut left, mut right]) =
        (sheet.height.saturating_sub(text.height()), text.split(35, 2));
    habits_and_bests(&mut left, rows, context, &records);
    games(sheet, &mut right, rows, context, records.unfinished + records.played);
    sheet.text.join(left, right);
    if let Some(offer) = records.progress.practise {
        sheet.key(KeyCode::Char('d'), offer.label, Command::Play(offer.action));
    }
    sheet.key(KeyCode::Char('p'), context.text("key-progress"), Command::Show(Page::Progress));
    calendar::add_key(sheet, context);
}

fn habits_and_bests(text: &mut Text, rows: usize, context: &Context, records: &Records) {
    text.say(context.text("records-habits"), Tone::Strong);
    for habit in &records.progress.habits {
        let tone = if habit.next { Tone::Accent } else { Tone::Text };
        text.label(Span::new(&habit.name, tone), Span::new(&habit.chances, tone));
    }
    text.gap();
    text.say(context.text("records-bests"), Tone::Strong);
    if records.bests.is_empty() {
        text.say(context.text("records-no-best"), Tone::Muted);
    }
    for (shown, best) in records.bests.iter().enumerate() {
        let (before, left) = (text.height(), records.bests.len() - shown);
        text.label(Span::new(&best.label, Tone::Text), Span::new(&best.value, Tone::Gold));
        if text.height() + usize::from(left > 1) > rows {
            text.lines.truncate(before);
            return text
                .say(say!(context.words(), "records-more-bests", count = left), Tone::Muted);
        }
    }
}

/// Of `all` the games, as many around the one in focus as so many `rows` hold.
fn games(sheet: &mut Sheet, text: &mut Text, rows: usize, context: &Context, all: usize) {
    let heading = Span::new(context.text("records-games"), Tone::Strong);
    if all == 0 {
        text.wrap(heading);
        return text.say(context.text("records-empty"), Tone::Muted);
    }
    let focus = sheet.focus(UP_DOWN, context.text("key-choose"), all, 0);
    text.label(heading, Span::new(format!("{}/{all}", focus + 1), Tone::Muted));
    let most = (rows.saturating_sub(1) / 2).max(1);
    let first = focus.saturating_sub(most / 2).min(all.saturating_sub(most));
    for (index, game) in (first..).zip(context.present().games(first, most)) {
        let (top, open) = (text.height(), Command::Play(Action::Reopen(game.key)));
        let tone = game.won.map_or(Tone::Gold, |won| if won { Tone::Good } else { Tone::Bad });
        let summary = say!(context.words(), "entry", summary = game.summary, date = game.when);
        row_label(text, &game.title, index == focus);
        text.hang(Span::space(1), Span::new(summary, tone));
        text.on_click(top, &open);
        // Long lines wrap, and then fewer games fit.
        if text.height() > rows && index > focus {
            return text.lines.truncate(top);
        }
        text.lines.drain(1..1 + text.height().saturating_sub(rows.max(1)));
        if index == focus {
            sheet.key(KeyCode::Enter, context.text("key-play-or-review"), open);
        }
    }
}
