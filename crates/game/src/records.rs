//! Bests, totals and streaks. None is stored: all follow from the finished attempts.

mod best;
mod progress;
mod streak;

use floodit_core::{Code, Day, Status};
use serde::Serialize;

pub use best::Best;
pub(crate) use best::Mark;
pub use progress::{Point, Progress, Weakness};
pub use streak::Streak;
pub(crate) use streak::{daily_result, streak_day, streak_days};

use crate::{
    Game, Store, Words,
    attempt::{Attempt, Finished},
    say,
    store::Document,
    words::clock,
};

/// How the player has done over every finished attempt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Records {
    /// Attempts finished, won or lost.
    pub played: usize,
    /// Attempts won.
    pub won: usize,
    /// Attempts that were aided.
    pub aided: usize,
    /// The playing time, as `1:02:03`.
    pub time: String,
    /// One for each mode, and each Custom shape, that has a best.
    pub bests: Vec<Best>,
    /// Dailies won day after day.
    pub streak: Streak,
    /// Results against par, best first. Wins whose par is not proved are left out.
    pub chart: Vec<Bar>,
    /// How the latest games went, and what to practise.
    pub progress: Progress,
    /// The attempts that can be resumed, newest first.
    pub unfinished: Vec<Entry>,
}

/// How many games had one result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Bar {
    /// `Par`, `+1` to `+5`, six or more, or `Lost`.
    pub label: &'static str,
    /// All such games.
    pub games: usize,
    /// Those of them that were aided.
    pub aided: usize,
}

/// One attempt in a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// What [`Action::Reopen`](crate::Action::Reopen) takes.
    pub key: String,
    /// The mode, with a Daily's date or a Custom board's shape.
    pub title: String,
    /// The date of its last move.
    pub date: Day,
    /// That date in words.
    pub when: String,
    /// `playing`, `won` or `lost`.
    pub status: &'static str,
    /// `Won in 22, par 20`, `Lost, par 19` or `7 moves made`.
    pub summary: String,
    /// Whether it was aided.
    pub aided: bool,
}

/// Scripts read these, so they keep a wording that is plain to parse.
impl Store {
    /// The records as they stand `today`, in English.
    pub fn records(&self, today: Day) -> Records {
        let mut records = Records::new(&self.document, today, Words::ENGLISH, script_title);
        records.chart[MOST_OVER_PAR].label = "+6…";
        records
    }

    /// Up to `count` finished attempts, newest first, after skipping `skip`. They are in English.
    pub fn history(&self, skip: usize, count: usize) -> Vec<Entry> {
        history(&self.document, skip, count, Words::ENGLISH, script_title)
    }
}

impl Game {
    /// The records as they now stand, in the player's language.
    pub fn records(&self) -> Records {
        Records::new(self.document(), self.now.day, self.words(), Words::title)
    }

    /// As [`Store::history`], in the player's language.
    pub fn history(&self, skip: usize, count: usize) -> Vec<Entry> {
        history(self.document(), skip, count, self.words(), Words::title)
    }
}

type Title = fn(Words, &Code) -> String;

fn script_title(words: Words, code: &Code) -> String {
    code.day().map_or_else(|| words.league(code), |day| format!("Daily {day}"))
}

/// Wins further from par than this share one bar.
const MOST_OVER_PAR: usize = 6;

impl Records {
    fn new(document: &Document, today: Day, words: Words, title: Title) -> Records {
        let games = &document.finished;
        let [par, more, lost] = ["bar-par", "bar-more", "bar-lost"].map(|id| words.plain(id));
        let labels = [par, "+1", "+2", "+3", "+4", "+5", more, lost];
        let mut chart = labels.map(|label| Bar { label, games: 0, aided: 0 });
        for game in games.iter() {
            let over_par = game.over_par().map(|over| over.min(MOST_OVER_PAR));
            if let Some(bar) = if game.won { over_par } else { Some(MOST_OVER_PAR + 1) } {
                chart[bar].games += 1;
                chart[bar].aided += usize::from(game.attempt.aided);
            }
        }
        let entry = |attempt: &Attempt| {
            let made = say!(words, "summary-playing", moves = attempt.moves().len());
            Entry::new(attempt, Status::Playing, made, words, title)
        };
        Records {
            played: games.len(),
            won: games.iter().filter(|game| game.won).count(),
            aided: games.iter().filter(|game| game.attempt.aided).count(),
            time: clock(games.iter().map(|game| game.attempt.millis).fold(0, u64::saturating_add)),
            bests: Best::all(games, words),
            streak: Streak::new(games, today),
            chart: chart.into(),
            progress: Progress::new(games, words, title),
            unfinished: document.unfinished.listed().map(entry).collect(),
        }
    }
}

fn history(
    document: &Document,
    skip: usize,
    count: usize,
    words: Words,
    title: Title,
) -> Vec<Entry> {
    let entry = |game: &Finished| {
        let status = if game.won { Status::Won } else { Status::Lost };
        Entry::new(&game.attempt, status, summary(words, game), words, title)
    };
    document.finished.iter().rev().skip(skip).take(count).map(entry).collect()
}

impl Entry {
    fn new(
        attempt: &Attempt,
        status: Status,
        summary: String,
        words: Words,
        title: Title,
    ) -> Entry {
        Entry {
            key: attempt.key(),
            title: title(words, attempt.code()),
            date: attempt.date,
            when: words.date(attempt.date),
            status: status.name(),
            summary,
            aided: attempt.aided,
        }
    }
}

pub(crate) fn summary(words: Words, game: &Finished) -> String {
    let id = if game.won { "summary-won" } else { "summary-lost" };
    let result = say!(words, id, moves = game.attempt.moves().len());
    game.par
        .into_iter()
        .fold(result, |result, par| say!(words, "result-with-par", result = result, par = par))
}
