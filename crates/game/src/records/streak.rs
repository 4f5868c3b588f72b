use std::collections::BTreeSet;

use floodit_core::Day;
use serde::Serialize;

use crate::attempt::{Attempt, Finished};

/// Runs of days whose Daily the player won from the first move, at an attempt begun on the day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Streak {
    /// The run that today's Daily continues or can continue.
    pub current: usize,
    /// The longest run ever.
    pub longest: usize,
}

/// The day that `attempt` would add to the streak by winning. One that was begun early counts too,
/// if it ends on the day.
pub(crate) fn streak_day(attempt: &Attempt) -> Option<Day> {
    let is_on_time = |day: &Day| [attempt.begun, attempt.date].contains(day);
    attempt.code().day().filter(|day| attempt.is_from_deal() && is_on_time(day))
}

/// The days that count towards a streak.
pub(crate) fn streak_days(games: &[Finished]) -> BTreeSet<Day> {
    games.iter().filter(|game| game.won).filter_map(|game| streak_day(&game.attempt)).collect()
}

/// The result of `day`'s Daily: the first attempt to be played from the first move to the end.
pub(crate) fn daily_result(games: &[Finished], day: Day) -> Option<&Finished> {
    games.iter().find(|game| game.attempt.code().day() == Some(day) && game.attempt.is_from_deal())
}

impl Streak {
    /// Goes by dates alone, so that no change of clock or time zone can break a run.
    pub(crate) fn new(games: &[Finished], today: Day) -> Streak {
        let (mut streak, mut run, mut due) = (Streak::default(), 0, None);
        for day in streak_days(games) {
            run = if due == Some(day) { run + 1 } else { 1 };
            due = day.next();
            streak.longest = streak.longest.max(run);
            if due.is_none_or(|due| due >= today) {
                streak.current = streak.current.max(run);
            }
        }
        streak
    }
}
