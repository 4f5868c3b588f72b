//! The Dailies of a month.

use floodit_core::{Code, Day};
use serde::Serialize;

use super::Presenter;
use crate::{Action, say};

/// One month of Dailies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
pub struct CalendarDay {
    /// The day of the month.
    pub number: usize,
    /// The date and the result, in words.
    pub label: String,
    /// How far the player has got with it.
    pub state: DailyState,
    /// That in up to three characters: a win's moves over par such as `+2`, `×` or `…`.
    pub mark: String,
    /// Whether it is today's.
    pub today: bool,
    /// Whether it counts towards a streak.
    pub streak: bool,
    /// Plays it, or shows its result. A day still to come has none.
    pub action: Option<Action>,
}

/// How far the player has got with a Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DailyState {
    /// Its day has not come.
    Future,
    /// It has not been begun.
    Unplayed,
    /// It is unfinished.
    Playing,
    /// Some attempt from the first move has won it.
    Won,
    /// Every such attempt has lost.
    Lost,
}

impl Presenter<'_> {
    /// The month that is `months_back` before this one.
    pub fn calendar(self, months_back: usize) -> Calendar {
        let (words, today) = (self.words, self.now.day);
        let months = today.year() as usize * 12 + today.month() as usize - 1;
        let months = months.saturating_sub(months_back).max(12);
        let (year, month) = (months / 12, months % 12 + 1);
        let days: Vec<_> =
            (1..=31).map_while(|day| Day::new(year as i16, month as i8, day).ok()).collect();
        let first_weekday: usize = words.text("calendar-first-weekday").parse().unwrap_or(1);
        let weekday = |column| {
            say!(words, "calendar-weekday", weekday = (first_weekday + column + 6) % 7 + 1)
        };
        let counted = self.games.streak_days();
        Calendar {
            title: say!(words, "calendar-month", month = month, year = year.to_string()),
            weekdays: (0..7).map(weekday).collect(),
            blanks: (days[0].weekday() as usize + 7 - first_weekday % 7) % 7,
            days: days.iter().map(|&day| self.calendar_day(day, counted.contains(&day))).collect(),
        }
    }

    fn calendar_day(self, day: Day, streak: bool) -> CalendarDay {
        let (words, games, today) = (self.words, self.games, self.now.day);
        let win = games.finished().find(|it| it.is_won() && it.attempt.is_daily_of(day));
        let (result, saver) =
            (games.daily_result(day), self.streak_saver(day).filter(|_| day < today));
        let is_begun = games.unfinished().any(|attempt| attempt.is_daily_of(day));
        let (state, mark, news) = match (win, result) {
            _ if day > today => (DailyState::Future, String::new(), None),
            (Some(win), _) => {
                let mark = match win.over_par() {
                    Some(0) => words.text("par"),
                    over => over.map_or("+".into(), |over| format!("+{over}")),
                };
                let news = if result == Some(win) {
                    self.game_summary(win)
                } else {
                    words.text("calendar-won-later")
                };
                (DailyState::Won, mark, Some(news))
            }
            _ if saver.is_some() => {
                (DailyState::Playing, "…".into(), Some(words.text("calendar-still-counts")))
            }
            (_, Some(loss)) => (DailyState::Lost, "×".into(), Some(self.game_summary(loss))),
            _ if is_begun => {
                (DailyState::Playing, "…".into(), Some(words.text("calendar-playing")))
            }
            _ => (DailyState::Unplayed, String::new(), None),
        };
        let (date, attempt) = (words.date(day), saver.or(result.map(|game| &game.attempt)));
        let action = attempt.map_or_else(
            || Action::Open(Code::daily(day).to_string()),
            |it| Action::Reopen(it.key()),
        );
        CalendarDay {
            number: day.day() as usize,
            label: news
                .map_or(date.clone(), |news| say!(words, "calendar-day", date = date, news = news)),
            state,
            mark,
            today: day == today,
            streak,
            action: (day <= today).then_some(action),
        }
    }
}
