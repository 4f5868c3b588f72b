use std::{collections::BTreeSet, slice};

use floodit_core::{Board, Code};

use super::{
    choices::Choices, history::History, recent::Recent, unfinished::Unfinished, unknown::Unknown,
};
use crate::{
    Moment, Settings,
    attempt::{Attempt, Finished},
};

/// Everything that is stored. Merging two loses no game, in whatever order it is done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Document {
    pub(super) choices: Choices,
    /// Fingerprints of the boards on which the coach has shown moves.
    pub(super) coached: BTreeSet<String>,
    pub unfinished: Unfinished,
    pub finished: History,
    /// What was last on the screen, by the id of its attempt.
    pub screens: Recent<8>,
    /// What the coach has found, by the code of its board.
    pub notes: Recent<4>,
    /// How the latest drills went, by the id of the attempt.
    pub drills: Recent<200>,
    pub(super) unknown: Unknown,
}

impl Document {
    /// Takes in what is stored. `before` is what was stored when we last looked.
    pub(super) fn merge_stored(&mut self, stored: &Document, before: &Document) {
        self.choices.merge(&stored.choices, |theirs, ours| theirs >= ours);
        self.screens.merge(&stored.screens);
        self.notes.merge(&stored.notes);
        let mut unsaved = std::mem::replace(&mut self.unknown, stored.unknown.clone());
        unsaved.forget(&before.unknown);
        self.unknown.fill_from(&unsaved);
        self.merge_games(stored);
    }

    /// Takes in a document from elsewhere, which changes nothing that the player has chosen here.
    pub(super) fn merge_imported(&mut self, imported: &Document) {
        self.choices.merge(&imported.choices, |theirs, ours| theirs.is_some() && ours.is_none());
        self.unknown.fill_from(&imported.unknown);
        self.merge_games(imported);
    }

    fn merge_games(&mut self, other: &Document) {
        self.coached.extend(other.coached.iter().cloned());
        self.drills.merge(&other.drills);
        self.add(&other.unfinished, &other.finished);
    }

    /// Stores an unfinished attempt as it now stands.
    pub(crate) fn keep(&mut self, attempt: &Attempt) {
        self.unfinished.merge(slice::from_ref(attempt), &self.finished);
    }

    pub(crate) fn finish(&mut self, game: Finished) {
        self.add(&[], &History::of(game));
    }

    /// Adds copies of attempts, and drops whatever they outrank or crowd out.
    pub(super) fn add(&mut self, unfinished: &[Attempt], finished: &History) {
        self.finished.merge(finished);
        self.finished.share_aid(self.unfinished.iter().chain(unfinished));
        self.unfinished.merge(unfinished, &self.finished);
    }

    /// The unfinished attempts and then the finished, each newest first.
    pub(crate) fn attempts(&self) -> impl Iterator<Item = &Attempt> + Clone {
        self.unfinished.iter().chain(self.finished.iter().rev().map(|game| &game.attempt))
    }

    /// What `attempt` has become: itself if it still stands, and otherwise its latest sequel.
    pub(crate) fn sequel(&self, attempt: &Attempt) -> Option<&Attempt> {
        let mut sequels = self.attempts().filter(|other| attempt.leads_to(other));
        sequels.clone().find(|other| other.trail == attempt.trail).or_else(|| sequels.next())
    }

    /// The attempt that the player was last at, unless it has ended.
    pub(crate) fn in_progress(&self) -> Option<&Attempt> {
        let last_end = self.finished.last().map_or(0, |game| game.attempt.stamp);
        self.unfinished.first().filter(|attempt| attempt.stamp > last_end && !attempt.dropped)
    }

    pub(crate) fn was_played(&self, code: &Code) -> bool {
        self.attempts().any(|it| it.code() == code && (it.is_touched() || it.repeat))
    }

    /// A stamp later than any here, even if the clock has been put back.
    pub(crate) fn stamp(&self, now: Moment) -> u64 {
        let last_end = self.finished.last().map(|game| &game.attempt);
        let stamps = self.unfinished.first().into_iter().chain(last_end).map(|it| it.stamp);
        stamps.fold(self.choices.latest_stamp(), u64::max).saturating_add(1).max(now.millis)
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.choices.settings()
    }

    pub(crate) fn configure(&mut self, settings: Settings, now: Moment) {
        self.choices.choose(settings, self.stamp(now));
    }

    pub(crate) fn mark_coached(&mut self, board: &Board) {
        self.coached.insert(fingerprint(board));
    }

    pub(crate) fn is_coached(&self, board: &Board) -> bool {
        self.coached.contains(&fingerprint(board))
    }
}

/// Names a board whatever its code: 64-bit FNV-1a over its width, origin and colour indices.
fn fingerprint(board: &Board) -> String {
    let cells = board.cells().iter().map(|colour| colour.index());
    let values = [board.size().width(), board.origin()].into_iter().chain(cells);
    let hash = values.fold(0xcbf2_9ce4_8422_2325_u64, |hash, value| {
        (hash ^ value as u64).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
