//! What a drill says in place of a score: its task, and what it has done to the player's level.

use floodit_coach::Level;
use floodit_core::{Code, Status};

use super::{Message, MessageKind, Presenter};
use crate::{
    drills::{Log, Standing},
    say,
};

impl Presenter<'_> {
    /// What to do in a drill, with the whole rule that wins it or else where it came from.
    pub(super) fn task(self) -> Option<Message> {
        let (attempt, code, words) = (self.table.attempt(), self.table.code(), self.words);
        let limit = code.limit().filter(|_| attempt.is_drill() && !self.table.is_over())?;
        // Someone who begins with Drills needs the rules first.
        let task =
            self.goal().map_or_else(|| say!(words, "drill-task", limit = limit), |it| it.text);
        let is_own = || code.mirrored_from().is_some_and(|it| self.document.was_played(it.code()));
        let advice = match Level::lesson(code) {
            Some(habit) => self.habit_rule(habit),
            None if Log::of(self.document).was_missed_before(attempt) => {
                words.text("drill-returned")
            }
            None if is_own() => words.text("drill-own"),
            None => String::new(),
        };
        Some(Message::new(MessageKind::Remark, words.sentences([task, advice])))
    }

    /// That this drill has won or lost a level, which a miss does at once.
    pub(super) fn level_change(self) -> Option<Message> {
        let log = self.table.attempt().is_drill().then(|| Log::of(self.document))?;
        let before = log.standing_before(log.outcome(self.table.attempt())?)?.level().number;
        let level = log.standing().level().number;
        let (kind, id) = if before < level {
            (MessageKind::Good, "drill-up")
        } else {
            (MessageKind::Bad, "drill-down")
        };
        (before != level).then(|| Message::new(kind, say!(self.words, id, level = level)))
    }

    pub(super) fn drill_lead(self) -> String {
        let (attempt, log) = (self.table.attempt(), Log::of(self.document));
        let is_first_try =
            log.outcome(attempt).is_none() || self.document.drills.get(&attempt.id).is_some();
        let is_at_par = self.table.par().is_none_or(|par| par.most == attempt.moves().len());
        self.words.text(if !attempt.aided && is_first_try && is_at_par {
            "drill-clean"
        } else {
            "drill-finished"
        })
    }

    pub(super) fn drill_outcome(self) -> Option<Message> {
        let (attempt, log, words) = (self.table.attempt(), Log::of(self.document), self.words);
        let (level, steps) = (log.standing().level().number, log.standing().steps());
        let text = match log.outcome(attempt).filter(|it| it.level.is_some()) {
            None => match attempt.extras.habit.filter(|_| self.table.status() == Status::Won) {
                Some(habit) => self.habit_tip(habit),
                None => words.text("drill-uncounted"),
            },
            Some(outcome) if !outcome.clean => words.text("drill-missed"),
            Some(_) if self.document.drills.get(&attempt.id).is_none() => {
                words.text("drill-counted")
            }
            Some(_) if self.level_change().is_some() => return None,
            Some(outcome) if outcome.level < Some(level) => words.text("drill-easier"),
            Some(_) if level == *Code::DRILL_LEVELS.end() => words.text("drill-top"),
            Some(_) => say!(
                words,
                "drill-to-go",
                more = Standing::STEPS_PER_LEVEL - steps,
                level = level + 1
            ),
        };
        Some(Message::new(MessageKind::Remark, text))
    }
}
