//! What the libraries leave to the program: the clock, random numbers and standard error.

use std::{env, fmt::Display, io::Write, time::SystemTime};

use anyhow::{Context, Result};
use floodit_core::Day;
use floodit_game::Moment;
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

/// The system's time, unless the tests have pinned it. Past the calendar's end, it stands still.
fn clock() -> ZonedDateTime {
    let pinned = env::var("FLOODIT_NOW").ok().and_then(|time| time.parse().ok());
    let now = || Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX);
    pinned.unwrap_or_else(|| now().max(Timestamp::UNIX_EPOCH).to_zoned_datetime(TimeZone::system()))
}

pub(crate) fn now() -> Moment {
    let now = clock();
    let millis = |time: &ZonedDateTime| time.timestamp().as_millisecond().try_into().unwrap_or(0);
    let moment = Moment::new(millis(&now), day(&now));
    match now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day()) {
        Ok(midnight) => {
            moment.before_midnight(u64::saturating_sub(millis(&midnight), millis(&now)))
        }
        Err(_) => moment,
    }
}

pub(crate) fn today() -> Day {
    day(&clock())
}

fn day(now: &ZonedDateTime) -> Day {
    Day::new(now.year(), now.month(), now.day()).expect("the clock is past the year 1")
}

pub(crate) fn seed() -> Result<u64> {
    getrandom::u64().context("the system has no random numbers")
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn print_to_stderr(message: impl Display) {
    let _ = std::io::stderr().write_all(format!("{message}\n").as_bytes());
}
