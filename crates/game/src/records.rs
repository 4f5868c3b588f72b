//! Bests, streaks and advice. None is stored: all follow from the games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use floodit_coach::{Advice, Tally};
use floodit_core::{Code, Day, Mode, Shape};

use crate::{attempt::Attempt, question::Job, record::Record, store::Games};

/// What a win is worth towards a best. Within a league, greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Merit {
    Score(usize),
    OverPar(Reverse<usize>),
}

/// The games whose bests are compared.
fn league(code: &Code) -> (Mode, Shape) {
    (code.mode(), code.shape())
}

impl Merit {
    pub(crate) fn of(game: &Record) -> Option<Merit> {
        match game.attempt.code().mode() {
            _ if !game.is_won() || game.attempt.aided || !game.attempt.is_from_deal() => None,
            Mode::Custom => game.over_par().map(Reverse).map(Merit::OverPar),
            _ => game.score().map(Merit::Score),
        }
    }

    /// The best of those `games` that are in `code`'s league.
    pub(crate) fn best<'a>(games: impl Iterator<Item = &'a Record>, code: &Code) -> Option<Merit> {
        games.filter(|it| league(it.attempt.code()) == league(code)).filter_map(Merit::of).max()
    }
}

impl Attempt {
    /// The day that winning would add to the streak. One that was begun early counts too, if it
    /// ends on the day.
    pub(crate) fn streak_day(&self) -> Option<Day> {
        let is_on_time = |day: &Day| [self.begun(), self.date].contains(day);
        self.code().day().filter(|day| self.is_from_deal() && is_on_time(day))
    }

    pub(crate) fn is_daily_of(&self, day: Day) -> bool {
        self.code().day() == Some(day) && self.is_from_deal()
    }
}

impl Games {
    /// The best in each league that has one, with a code of that league.
    pub(crate) fn bests(&self) -> impl Iterator<Item = (Merit, &Code)> {
        let mut bests = BTreeMap::new();
        for (merit, code) in self.all().filter_map(|it| Some((Merit::of(it)?, it.attempt.code()))) {
            let best = bests.entry(league(code)).or_insert((merit, code));
            best.0 = best.0.max(merit);
        }
        bests.into_values()
    }

    /// The days that count towards a streak.
    pub(crate) fn streak_days(&self) -> BTreeSet<Day> {
        let mut days = BTreeSet::new();
        days.extend(self.all().filter(|it| it.is_won()).filter_map(|it| it.attempt.streak_day()));
        days
    }

    /// The run that today's Daily continues or can continue, and the longest ever. They go by dates
    /// alone, so that no change of clock or time zone can break one.
    pub(crate) fn streaks(&self, today: Day) -> (usize, usize) {
        let (mut current, mut longest, mut run, mut due) = (0, 0, 0, None);
        for day in self.streak_days() {
            run = if due == Some(day) { run + 1 } else { 1 };
            (due, longest) = (day.next(), longest.max(run));
            if due.is_none_or(|due| due >= today) {
                current = current.max(run);
            }
        }
        (current, longest)
    }

    /// The result of `day`'s Daily: the first attempt to be played from the first move to its end.
    pub(crate) fn daily_result(&self, day: Day) -> Option<&Record> {
        self.finished().find(|game| game.attempt.is_daily_of(day))
    }

    /// The player's result on a board: a Daily's first, and any other's latest.
    pub(crate) fn result_on(&self, code: &Code) -> Option<&Record> {
        let is_whole =
            |it: &&Record| it.attempt.code() == code && it.attempt.start.moves().is_empty();
        code.day().map_or_else(|| self.finished().rfind(is_whole), |day| self.daily_result(day))
    }

    /// The games that tell how the player plays now, newest first.
    pub(crate) fn latest(&self) -> impl Iterator<Item = &Record> + Clone {
        self.finished().rev().take(Advice::GAMES)
    }

    /// The next of those that the coach has yet to assess.
    pub(crate) fn assessment_due(&self) -> Option<Job> {
        let lacking = self.latest().filter(|it| it.assessment.is_none()).map(|it| &it.attempt);
        let mut suited = lacking.filter(|attempt| Tally::suits(&attempt.code().board()));
        suited.find_map(|attempt| Some(Job::Assess(attempt.link()?, attempt.start.moves().len())))
    }

    pub(crate) fn advice(&self) -> Advice {
        Advice::new(
            &self.latest().filter_map(|it| Some(it.assessment()?.tally)).collect::<Vec<_>>(),
        )
    }
}
