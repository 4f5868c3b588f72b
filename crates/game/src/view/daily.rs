//! What calls the player back: today's Daily, the next one, and the calendar of past ones.

use floodit_core::{Code, Day};
use serde::Serialize;

use super::Offer;
use crate::{
    Action, Deal, Game,
    attempt::Attempt,
    records::{Streak, daily_result, streak_day, streak_days, summary},
    say,
};

/// One month of Dailies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Calendar {
    /// `December 2026`.
    pub title: String,
    /// A short name for each of the seven columns.
    pub weekdays: Vec<String>,
    /// How many columns come before the first day.
    pub blanks: usize,
    /// Each day of the month.
    pub days: Vec<CalendarDay>,
}

/// One day's Daily.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CalendarDay {
    /// The day of the month.
    pub number: usize,
    /// The date and the result, in words.
    pub label: String,
    /// How far the player has got with it.
    pub state: DailyState,
    /// Whether it is today's.
    pub today: bool,
    /// Whether it counts towards a streak.
    pub streak: bool,
    /// Plays it, or reviews its result. A day still to come has none.
    pub action: Option<Action>,
}

/// How far the player has got with a Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum DailyState {
    /// Its day has not come.
    Future,
    /// It has not been begun.
    Unplayed,
    /// It is unfinished.
    Playing,
    /// Some attempt from the first move has won it.
    Won,
    /// Every such attempt that has ended has lost.
    Lost,
}

impl Game {
    /// The month that is `months_back` before this one.
    pub fn calendar(&self, months_back: usize) -> Calendar {
        let (words, today) = (self.words(), self.now.day);
        let months = (today.year() as usize * 12 + today.month() as usize - 1)
            .saturating_sub(months_back)
            .max(12);
        let (year, month) = (months / 12, months % 12 + 1);
        let days: Vec<_> =
            (1..=31).map_while(|day| Day::new(year as i16, month as i8, day).ok()).collect();
        let first_weekday: usize = words.plain("calendar-first-weekday").parse().unwrap_or(1);
        let weekday = |column| {
            say!(words, "calendar-weekday", weekday = (first_weekday + column + 6) % 7 + 1)
        };
        let counted = streak_days(&self.document().finished);
        Calendar {
            title: say!(words, "calendar-month", month = month, year = year.to_string()),
            weekdays: (0..7).map(weekday).collect(),
            blanks: (days[0].weekday() as usize + 7 - first_weekday % 7) % 7,
            days: days.iter().map(|&day| self.calendar_day(day, counted.contains(&day))).collect(),
        }
    }

    fn calendar_day(&self, day: Day, streak: bool) -> CalendarDay {
        let (words, document, today) = (self.words(), self.document(), self.now.day);
        let is_of_day =
            |attempt: &Attempt| attempt.code().day() == Some(day) && attempt.is_from_deal();
        let result = daily_result(&document.finished, day);
        let (state, news) = match result {
            _ if day > today => (DailyState::Future, None),
            Some(game) if document.finished.iter().any(|it| it.won && is_of_day(&it.attempt)) => (
                DailyState::Won,
                Some(if game.won {
                    summary(words, game)
                } else {
                    words.plain("calendar-won-later").into()
                }),
            ),
            Some(game) => (DailyState::Lost, Some(summary(words, game))),
            None if document.unfinished.listed().any(is_of_day) => {
                (DailyState::Playing, Some(words.plain("calendar-playing").into()))
            }
            None => (DailyState::Unplayed, None),
        };
        let play = || Action::Open(Code::daily(day).to_string());
        let date = words.date(day);
        CalendarDay {
            number: day.day() as usize,
            label: news.map_or_else(
                || date.clone(),
                |news| say!(words, "calendar-day", date = &date, news = news),
            ),
            state,
            today: day == today,
            streak,
            action: (day <= today)
                .then(|| result.map_or_else(play, |it| Action::Reopen(it.attempt.key()))),
        }
    }

    /// Today's Daily, while it can still add to the streak and would interrupt nothing.
    pub(super) fn daily_offer(&self) -> Option<Offer> {
        let (attempt, today) = (&self.screen.attempt, self.now.day);
        let games = &self.document().finished;
        let is_blank = attempt.moves().is_empty()
            && self.screen.attempt_left.is_none()
            && attempt.extras.challenge.is_none();
        let is_free = is_blank || self.is_over() || attempt.date < today;
        let is_due = attempt.code().day() != Some(today) && daily_result(games, today).is_none();
        (is_free && is_due && self.is_at_play()).then(|| Offer {
            label: say!(self.words(), "daily-offer", streak = Streak::new(games, today).current),
            action: Action::Switch(Deal::Daily),
        })
    }

    /// When the next Daily comes, once today's has a result.
    pub(super) fn next_daily(&self) -> Option<String> {
        daily_result(&self.document().finished, self.now.day)?;
        let minutes = self.now.millis_to_midnight.map(|millis| millis.div_ceil(60_000) as usize);
        Some(match minutes {
            Some(minutes @ ..60) => say!(self.words(), "daily-next-minutes", minutes = minutes),
            Some(minutes) => say!(self.words(), "daily-next-hours", hours = (minutes + 30) / 60),
            None => self.words().plain("daily-next").into(),
        })
    }

    /// How this attempt stands towards the streak and the day's result, unless it is the usual way.
    pub(super) fn daily_remark(&self) -> Option<String> {
        let (words, games, today) = (self.words(), &self.document().finished, self.now.day);
        let mut attempt = self.screen.attempt.clone();
        let day = attempt.code().day()?;
        if !self.is_over() {
            attempt.date = today;
        }
        let is_open = day == today && !streak_days(games).contains(&day);
        let first = daily_result(games, day).filter(|first| !attempt.leads_to(&first.attempt));
        let id = match first {
            _ if is_open && !attempt.is_from_deal() => "daily-not-from-start",
            _ if is_open && self.is_over() => "daily-retry",
            Some(_) if is_open => "daily-later-try",
            Some(first) => {
                return Some(say!(words, "daily-result-stands", result = summary(words, first)));
            }
            None if day != today && streak_day(&attempt).is_none() => "daily-not-today",
            None => return None,
        };
        Some(words.plain(id).into())
    }
}
