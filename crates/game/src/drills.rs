//! How the latest drills went. The player's level and their next drill follow from it.

mod choice;
mod standing;

use floodit_core::{Code, Day};
use serde::{Deserialize, Serialize};

pub(crate) use standing::Standing;

use crate::{attempt::Attempt, json::Json, store::Document};

/// A missed drill waits this long, so that it is solved afresh and not remembered.
const DAYS_UNTIL_RETURN: i32 = 2;

/// How the day's first try at one drill went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// As text, since reading a code deals its board.
    code: String,
    date: Day,
    pub clean: bool,
    /// The level that the drill counted as, if any.
    pub level: Option<usize>,
    /// Where the player stood before it, which stands in for the outcomes that are no longer kept.
    before: Standing,
}

/// The outcomes in a document, newest first.
pub(crate) struct Log(Vec<Outcome>);

impl Log {
    pub(crate) fn of(document: &Document) -> Log {
        Log(document.drills.values().filter_map(|outcome| outcome.parse().ok()).collect())
    }

    /// Notes how `attempt` went, unless that is already decided.
    pub(crate) fn note(
        document: &mut Document,
        attempt: &Attempt,
        clean: bool,
        par: usize,
        millis: u64,
    ) {
        let (log, code) = (Log::of(document), attempt.code());
        let (date, before) = (attempt.date, log.standing());
        if log.outcome(attempt).is_none() {
            let level = before.level().rate(code, par);
            let outcome = Outcome { code: code.to_string(), date, clean, level, before };
            document.drills.put(&attempt.id, Json::of(&outcome), millis);
        }
    }

    /// Replays the outcomes, so that those of two tabs or devices all count.
    pub(crate) fn standing(&self) -> Standing {
        standing_after(&self.0)
    }

    /// Where the player stood before `outcome`, if it is the latest.
    pub(crate) fn standing_before(&self, outcome: &Outcome) -> Option<Standing> {
        let (latest, earlier) = self.0.split_first()?;
        (latest == outcome).then(|| standing_after(earlier).max(latest.before))
    }

    /// The outcome of this attempt's drill, on one of the days that the attempt spans.
    pub(crate) fn outcome(&self, attempt: &Attempt) -> Option<&Outcome> {
        let days = attempt.begun().min(attempt.date)..=attempt.date;
        self.outcomes_of(attempt.code()).find(|outcome| days.contains(&outcome.date))
    }

    fn outcomes_of(&self, code: &Code) -> impl Iterator<Item = &Outcome> {
        let code = code.to_string();
        self.0.iter().filter(move |outcome| outcome.code == code)
    }

    /// Whether the last try at this drill before the attempt's day was a miss.
    pub(crate) fn was_missed_before(&self, attempt: &Attempt) -> bool {
        let earlier = self.outcomes_of(attempt.code()).find(|it| it.date < attempt.begun());
        earlier.is_some_and(|outcome| !outcome.clean)
    }

    /// The missed drills that have waited long enough, oldest first.
    fn due(&self, today: Day) -> impl Iterator<Item = Code> {
        let is_due = move |&(place, outcome): &(usize, &Outcome)| {
            !outcome.clean
                && outcome.level.is_some()
                && today.days_since(outcome.date) >= DAYS_UNTIL_RETURN
                && self.0[..place].iter().all(|later| later.code != outcome.code)
        };
        self.0.iter().enumerate().rev().filter(is_due).filter_map(|(_, it)| it.code.parse().ok())
    }
}

fn standing_after(outcomes: &[Outcome]) -> Standing {
    outcomes.iter().rfold(Standing::default(), |standing, outcome| {
        standing.max(outcome.before).after(outcome.clean, outcome.level)
    })
}
