//! Totals, bests and lists of games.

use std::cmp::Reverse;

use floodit_core::{Code, Day};
use serde::Serialize;

use super::{Presenter, Progress};
use crate::{record::Record, records::Merit, say};

/// How the player has done.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Records {
    /// Games won, lost, or left when they could not be won.
    pub played: usize,
    /// Games that can be resumed.
    pub unfinished: usize,
    /// The games played and won, and the streaks.
    pub totals: Vec<Fact>,
    /// The best unaided win in each mode, and on each Custom shape, that has one.
    pub bests: Vec<Fact>,
    /// How the latest games went, and what to learn next.
    pub progress: Progress,
}

/// A figure with its name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fact {
    /// Such as `Score`.
    pub label: String,
    /// Such as `6`.
    pub value: String,
}

/// Sums over every finished game, for scripts.
#[derive(Clone, Debug, PartialEq)]
pub struct Totals {
    /// Games won, lost, or left when they could not be won.
    pub played: usize,
    /// Games won.
    pub won: usize,
    /// Games that were aided.
    pub aided: usize,
    /// The playing time.
    pub millis: u64,
    /// The run of Dailies that today's continues or can continue.
    pub streak: usize,
    /// The longest run ever.
    pub longest_streak: usize,
    /// The wins at par, one over and so on to six or more, and then the losses.
    pub against_par: [Bar; MOST_OVER_PAR + 2],
}

/// How many games had one result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bar {
    /// All such games.
    pub games: usize,
    /// Those of them that were aided.
    pub aided: usize,
}

/// Wins further from par than this share one bar.
const MOST_OVER_PAR: usize = 6;

/// One attempt in a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    /// What [`Action::Reopen`](crate::Action::Reopen) takes.
    pub key: String,
    /// Its board.
    #[serde(skip)]
    pub code: Code,
    /// The mode, with a Daily's date or a Custom board's shape.
    pub title: String,
    /// The date of its last move.
    #[serde(skip)]
    pub date: Day,
    /// That date in words.
    pub when: String,
    /// Whether it was won, once it is finished.
    pub won: Option<bool>,
    /// `Won in 22, par 20`, `Lost, par 19 (aided)` or `7 moves made`.
    pub summary: String,
}

impl Presenter<'_> {
    /// The records as they now stand.
    pub fn records(self) -> Records {
        let Totals { played, won, streak, longest_streak, .. } = self.totals();
        let totals = [
            ("records-played", played),
            ("records-won", won),
            ("streak", streak),
            ("records-longest-streak", longest_streak),
        ];
        let best = |(merit, code)| Fact { label: self.league(code), value: self.merit(merit) };
        Records {
            played,
            unfinished: self.games.unfinished().count(),
            totals: totals.map(|(id, count)| self.fact(id, count)).into(),
            bests: self.games.bests().map(best).collect(),
            progress: self.progress(),
        }
    }

    /// Sums over every finished game.
    pub fn totals(self) -> Totals {
        let (games, mut against_par) = (self.games.finished(), [Bar::default(); MOST_OVER_PAR + 2]);
        for game in games.clone() {
            let over_par = || game.over_par().map(|over| over.min(MOST_OVER_PAR));
            if let Some(bar) = if game.is_won() { over_par() } else { Some(MOST_OVER_PAR + 1) } {
                against_par[bar].games += 1;
                against_par[bar].aided += usize::from(game.attempt.aided);
            }
        }
        let (streak, longest_streak) = self.games.streaks(self.now.day);
        Totals {
            played: games.clone().count(),
            won: games.clone().filter(|game| game.is_won()).count(),
            aided: games.clone().filter(|game| game.attempt.aided).count(),
            millis: games.map(|game| game.attempt.millis).fold(0, u64::saturating_add),
            streak,
            longest_streak,
            against_par,
        }
    }

    /// Up to `count` games after the first `skip`: the unfinished and then the finished, each
    /// newest first.
    pub fn games(self, skip: usize, count: usize) -> Vec<Entry> {
        let unfinished = self.games.all().rev().filter(|it| !it.is_finished() && it.is_listed());
        let entry = |game: &Record| {
            let (attempt, mut summary) = (&game.attempt, self.game_summary(game));
            if attempt.aided {
                summary = say!(
                    self.words,
                    "share-noted",
                    result = summary,
                    notes = self.words.text("share-aided")
                );
            }
            Entry {
                key: attempt.key(),
                code: attempt.code().clone(),
                title: self.title(attempt),
                date: attempt.date,
                when: self.words.date(attempt.date),
                won: game.won,
                summary,
            }
        };
        unfinished.chain(self.games.finished().rev()).skip(skip).take(count).map(entry).collect()
    }

    pub(super) fn game_summary(self, game: &Record) -> String {
        let id = match game.won {
            None => "summary-playing",
            Some(true) => "summary-won",
            Some(false) => "summary-lost",
        };
        let result = say!(self.words, id, moves = game.attempt.moves().len());
        let with_par =
            |result, par| say!(self.words, "result-with-par", result = result, par = par);
        game.par.into_iter().fold(result, with_par)
    }

    pub(super) fn merit(self, merit: Merit) -> String {
        match merit {
            Merit::Score(score) => score.to_string(),
            Merit::OverPar(Reverse(over)) => say!(self.words, "best-over-par", over = over),
        }
    }

    pub(super) fn fact(self, id: &str, value: impl ToString) -> Fact {
        Fact { label: self.words.text(id), value: value.to_string() }
    }
}
