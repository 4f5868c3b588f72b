use std::{fmt, str::FromStr};

use jiff::{SignedDuration, civil::Date};

use crate::quote;

/// A calendar date in the years 1 to 9999. It has no time zone, so every day is one day long.
///
/// ```
/// use floodit_core::Day;
///
/// let day: Day = "2028-02-28".parse()?;
/// assert_eq!(day.next(), Some(Day::new(2028, 2, 29)?));
/// # Ok::<(), floodit_core::DayError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

/// A date that is misspelt or not in the calendar.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a date: write one as 2026-12-25")]
pub struct DayError(String);

impl Day {
    /// The day with this year, month and day of the month, the last two counted from 1.
    pub fn new(year: i16, month: i8, day: i8) -> Result<Day, DayError> {
        let date = Date::new(year, month, day).ok().filter(|_| year > 0);
        date.map(Day).ok_or_else(|| DayError(quote(&format!("{year:04}-{month:02}-{day:02}"))))
    }

    /// The day after, unless the calendar ends.
    pub fn next(self) -> Option<Day> {
        self.0.tomorrow().ok().map(Day)
    }

    /// The day before, unless the calendar begins.
    pub fn previous(self) -> Option<Day> {
        self.plus(-1)
    }

    /// The day so many days later, or earlier if negative, if it is in the calendar.
    pub fn plus(self, days: i32) -> Option<Day> {
        let date = self.0.checked_add(SignedDuration::from_hours(24 * i64::from(days)));
        date.ok().filter(|date| date.year() > 0).map(Day)
    }

    /// How many days after `other` this is: negative if it is before.
    pub fn days_since(self, other: Day) -> i32 {
        (self.0.duration_since(other.0).as_hours() / 24) as i32
    }

    /// The year.
    pub fn year(self) -> i16 {
        self.0.year()
    }

    /// The month, from 1.
    pub fn month(self) -> i8 {
        self.0.month()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> i8 {
        self.0.day()
    }

    /// The day of the week, from 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> i8 {
        self.0.weekday().to_monday_one_offset()
    }

    /// How many days its month has.
    pub fn days_in_month(self) -> i8 {
        self.0.days_in_month()
    }

    /// The date's digits as one number, such as 20261225.
    pub(crate) fn number(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl fmt::Debug for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Day, DayError> {
        let read = || {
            let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Day::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        read().ok_or_else(|| DayError(quote(text)))
    }
}
