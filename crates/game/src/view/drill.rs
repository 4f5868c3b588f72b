use floodit_core::Code;
use serde::Serialize;

use super::{Offer, ResultView, View};
use crate::{
    Action, Deal, Game, ReasonKind, Words,
    drill::{Level, Log, Outcome, Standing},
    say,
};

/// The drill on the screen, and how the player stands in Drills. The view's `goal` has its lesson.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DrillView {
    /// The player's level, which a shared or returning drill need not have.
    pub level: usize,
    /// The steps taken towards the next level.
    pub steps: usize,
    /// The steps that a level has.
    pub steps_per_level: usize,
    /// The level and steps, in words.
    pub standing: String,
    /// Whether today's first try at it was clean, once that is decided.
    pub clean: Option<bool>,
    /// Deals the next drill.
    pub next: Offer,
}

impl Game {
    /// Makes `view` that of a drill, if it is one: a lesson and a level, in place of a score.
    pub(super) fn add_drill(&self, view: &mut View) {
        if !self.is_drill() {
            view.offer = self.invitation().or(view.offer.take());
            return;
        }
        let (words, log) = (self.words(), Log::of(self.document()));
        let (standing, outcome) = (log.standing(), log.outcome(&self.screen.attempt));
        let (level, steps) = (standing.level().number, standing.steps());
        let steps_per_level = Standing::STEPS_PER_LEVEL;
        // Someone who begins with Drills needs the rules first.
        let task = match view.newcomer && self.document().drills.values().next().is_none() {
            true => self.goal(),
            false => say!(words, "drill-task", limit = view.limit.unwrap_or_default()),
        };
        if self.screen.attempt.extras.practising.is_some() {
            view.title = words.plain("drill-title-practice").into();
        }
        view.goal = words.sentences([task].into_iter().chain(self.advice(&log).map(String::from)));
        (view.aided, view.offer) = (false, None);
        if let Some(result) = &mut view.result {
            (result.score, result.time) = (None, None);
            if let Some(outcome) = outcome {
                self.tell_outcome(result, outcome, &log);
            }
        }
        view.drill = Some(DrillView {
            level,
            steps,
            steps_per_level,
            standing: say!(
                words,
                "drill-standing",
                level = level,
                steps = steps,
                all = steps_per_level
            ),
            clean: outcome.map(|outcome| outcome.clean),
            next: Offer { label: words.plain("drill-next").into(), action: Action::NewGame },
        });
    }

    /// Shows the way to Drills after today's loss, to one who has never won and never tried them.
    fn invitation(&self) -> Option<Offer> {
        let document = self.document();
        let attempt = &self.screen.attempt;
        let is_stuck = self.is_at_play()
            && attempt.date == self.now.day
            && document.finished.last().is_some_and(|game| game.attempt.id == attempt.id)
            && document.finished.iter().all(|game| !game.won)
            && document.drills.values().next().is_none();
        is_stuck.then(|| Offer {
            label: self.words().plain("drill-invite").into(),
            action: Action::Switch(Deal::Drill),
        })
    }

    /// What to look for in this drill, or else where it came from.
    fn advice(&self, log: &Log) -> Option<&'static str> {
        let (attempt, words) = (&self.screen.attempt, self.words());
        let code = attempt.code();
        let lesson = || Level::nearest(code.level()?).lesson;
        if let Some(kind) = attempt.extras.practising.or_else(lesson) {
            Some(words.lesson(kind))
        } else if log.was_missed_before(attempt) {
            Some(words.plain("drill-returned"))
        } else {
            let is_own = self.document().was_played(code.mirrored_from()?.code());
            is_own.then(|| words.plain("drill-own"))
        }
    }

    fn tell_outcome(&self, result: &mut ResultView, outcome: &Outcome, log: &Log) {
        let (words, attempt, now) = (self.words(), &self.screen.attempt, log.standing());
        let is_deciding = self.document().drills.get(&attempt.id).is_some();
        if result.won {
            let id = if outcome.clean && is_deciding { "drill-clean" } else { "drill-finished" };
            result.lead = words.plain(id).into();
        }
        let level = now.level().number;
        let change = log.standing_before(outcome).and_then(|before| match before.level().number {
            old if old < level => Some(say!(words, "drill-up", level = level)),
            old if old > level => Some(say!(words, "drill-down", level = level)),
            _ => None,
        });
        let missed = || words.plain("drill-missed").into();
        result.detail = match (outcome.clean, change) {
            (false, change) => words.sentences([missed()].into_iter().chain(change)),
            (true, _) if !is_deciding => words.plain("drill-counted").into(),
            (true, Some(change)) => change,
            (true, None) if attempt.code().level().is_some_and(|own| own < level) => {
                words.plain("drill-easier").into()
            }
            (true, None) => match Standing::STEPS_PER_LEVEL - now.steps() {
                _ if level == *Code::DRILL_LEVELS.end() => words.plain("drill-top").into(),
                more => say!(words, "drill-to-go", more = more, level = level + 1),
            },
        };
    }
}

impl Words {
    pub(crate) fn drill_title(self, code: &Code) -> String {
        match code.level() {
            Some(level) => say!(self, "drill-title", level = level),
            None => self.plain("drill-title-mirrored").into(),
        }
    }

    fn lesson(self, kind: ReasonKind) -> &'static str {
        self.plain(match kind {
            ReasonKind::Idle => "drill-lesson-idle",
            ReasonKind::Clear => "drill-lesson-clear",
            ReasonKind::Far => "drill-lesson-far",
            ReasonKind::Nearer => "drill-lesson-nearer",
            ReasonKind::Opens => "drill-lesson-opens",
        })
    }
}
