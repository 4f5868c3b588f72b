//! Whether the player is getting better, and which habit they should learn next.

use floodit_coach::{Advice, Chances, Habit, trend};
use serde::Serialize;

use super::{Fact, Offer, OfferKind, Presenter};
use crate::{Action, Deal, record::Record, say};

/// How many of the latest games the chart has.
const CHARTED: usize = 100;

/// How the latest games went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Progress {
    /// The next habit with its worth, or why there is none.
    pub advice: String,
    /// What to do for that habit.
    pub tip: Option<String>,
    /// Deals drills on it.
    pub practise: Option<Offer>,
    /// Each habit, in the order to learn them.
    pub habits: Vec<HabitView>,
    /// The recent wins, and the level in Drills.
    pub facts: Vec<Fact>,
    /// Those of the latest hundred games whose par is proved, oldest first.
    pub games: Vec<Point>,
    /// The chart in words.
    pub summary: String,
}

/// How the player does by one habit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HabitView {
    /// What it is called.
    pub name: String,
    /// The chances taken, such as `14 of 20`.
    pub chances: String,
    /// Their share, rounded down.
    pub percent: usize,
    /// Whether it is the one to learn next.
    pub next: bool,
}

/// One game in the chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Point {
    /// Its moves beyond par. For a lost game, the fewest that finishing it could have come to.
    pub over_par: usize,
    /// Whether it was won.
    pub won: bool,
    /// Whether it was aided.
    pub aided: bool,
    /// The game and its result, in words.
    pub label: String,
    /// What [`Action::Reopen`] takes.
    pub key: String,
}

impl Presenter<'_> {
    /// The habit that the player should learn next, as far as their latest games are assessed.
    pub fn next_habit(self) -> Option<Habit> {
        self.games.advice().next
    }

    pub(super) fn progress(self) -> Progress {
        let (words, advice, latest) = (self.words, self.games.advice(), self.games.latest());
        let is_ready = self.games.assessment_due().is_none();
        let next = advice.next.filter(|_| is_ready);
        let habit = |(habit, Chances { had, taken, .. })| HabitView {
            name: self.habit_name(habit),
            chances: say!(words, "count-of", count = taken, all = had),
            percent: (100 * taken).checked_div(had).unwrap_or(0),
            next: next == Some(habit),
        };
        let wins = latest.clone().filter(|game| game.is_won()).count();
        let mut games: Vec<_> =
            self.games.finished().rev().take(CHARTED).filter_map(|it| self.point(it)).collect();
        games.reverse();
        Progress {
            advice: if is_ready { self.advise(&advice) } else { words.text("habit-waiting") },
            tip: next.map(|habit| self.habit_tip(habit)),
            practise: next.map(|habit| Offer {
                kind: OfferKind::Learn,
                label: words.text("progress-practise"),
                action: Action::Switch(Deal::Habit(habit)),
            }),
            habits: Habit::LADDER.into_iter().zip(advice.habits).map(habit).collect(),
            facts: vec![
                self.fact(
                    "progress-wins",
                    say!(words, "count-of", count = wins, all = latest.count()),
                ),
                self.fact("mode-drill", self.level().name),
            ],
            summary: self.summarise(&games),
            games,
        }
    }

    fn advise(self, advice: &Advice) -> String {
        let words = self.words;
        let Some(habit) = advice.next else {
            let is_early = self.games.latest().filter(|it| it.assessment.is_some()).count()
                < Advice::GAMES / 2;
            return words.text(if is_early { "habit-too-soon" } else { "habit-none" });
        };
        // A habit that saves less than a move a game saves one in every few.
        let worth = match advice.worth() {
            worth if worth > 2.0 / 3.0 => {
                say!(words, "habit-worth", moves = worth.round() as usize)
            }
            worth => say!(words, "habit-worth-little", games = worth.recip().round() as usize),
        };
        words.sentences([say!(words, "habit-next", habit = self.habit_name(habit)), worth])
    }

    fn point(self, game: &Record) -> Option<Point> {
        let (words, attempt, over_par) = (self.words, &game.attempt, game.over_par()?);
        let title = match attempt.code().day() {
            Some(_) => self.title(attempt),
            None => say!(
                words,
                "progress-game",
                game = self.title(attempt),
                date = words.date(attempt.date)
            ),
        };
        let id = if game.is_won() { "progress-won" } else { "progress-lost" };
        let label = say!(words, id, game = title, over = over_par);
        Some(Point {
            over_par,
            won: game.is_won(),
            aided: attempt.aided,
            label,
            key: attempt.key(),
        })
    }

    /// Goes by the unaided games: their median, which one wild game does not move, or a clear trend.
    fn summarise(self, points: &[Point]) -> String {
        let mut overs: Vec<_> =
            points.iter().filter(|it| !it.aided).map(|it| it.over_par).collect();
        let trend = trend(&overs).map(|means| means.map(|it| it.round() as usize));
        overs.sort_unstable();
        match (trend, overs.get(overs.len().saturating_sub(1) / 2)) {
            (Some([before, over]), _) if before != over => {
                say!(self.words, "progress-trend", before = before, over = over)
            }
            (_, Some(&over)) => say!(self.words, "progress-typical", over = over),
            (_, None) => self.words.text("progress-empty"),
        }
    }
}
