use std::collections::BTreeSet;

use floodit_core::{Board, Code};

use super::{choices::Choices, games::Games, recent::Recent};
use crate::{
    Moment, Settings,
    json::{self, Fields, Json},
};

/// Everything that is stored. Merging two loses no game, in whatever order it is done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Document {
    pub(super) choices: Choices,
    /// Fingerprints of the boards on which the coach has shown moves.
    pub(super) coached: BTreeSet<String>,
    pub games: Games,
    /// What was last on the screen, by the id of its attempt.
    pub screens: Recent<8>,
    /// What the coach has found, by the code of its board.
    pub notes: Recent<4>,
    /// How the latest drills went, by the id of the attempt.
    pub drills: Recent<200>,
    pub(super) unknown: Unknown,
}

/// The parts of the document that only a later release understands.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Unknown {
    pub fields: Fields,
    /// The unfinished games, and the finished.
    pub games: [Vec<Json>; 2],
}

impl Unknown {
    /// Adds what `other` has, but for what it has from `known`.
    fn fill_from(&mut self, other: &Unknown, known: &Unknown) {
        let mut fields = other.fields.clone();
        fields.retain(|name, value| known.fields.get(name) != Some(value));
        json::fill(&mut self.fields, &fields);
        for ((ours, theirs), known) in self.games.iter_mut().zip(&other.games).zip(&known.games) {
            let had: BTreeSet<_> =
                ours.iter().chain(known).map(|it| it.text().to_owned()).collect();
            ours.extend(theirs.iter().filter(|game| !had.contains(game.text())).cloned());
        }
    }
}

impl Document {
    /// Takes in what is stored. `before` is what was stored when we last looked.
    pub(super) fn merge_stored(&mut self, stored: &Document, before: &Document) {
        self.choices.merge(&stored.choices, |theirs, ours| theirs >= ours);
        self.screens.merge(&stored.screens);
        self.notes.merge(&stored.notes);
        // What was read before is dropped, since its writer may have changed or removed it.
        let ours = std::mem::replace(&mut self.unknown, stored.unknown.clone());
        self.unknown.fill_from(&ours, &before.unknown);
        self.merge_games(stored, &stored.games);
    }

    /// Takes in a document from elsewhere. It changes nothing that the player has chosen here, and
    /// what was put aside there is not put aside here.
    pub(crate) fn merge_imported(&mut self, imported: &Document) {
        self.choices.merge(&imported.choices, |theirs, ours| theirs.is_some() && ours.is_none());
        self.unknown.fill_from(&imported.unknown, &Unknown::default());
        let here = self.games.all().filter(|record| record.is_listed());
        let here: BTreeSet<_> = here.map(|record| record.attempt.id.clone()).collect();
        let games = imported.games.all();
        let games = games.filter(|it| it.is_listed() || !here.contains(&it.attempt.id));
        self.merge_games(imported, &Games::new(games.map(|record| (record.clone(), None))));
    }

    fn merge_games(&mut self, other: &Document, games: &Games) {
        self.coached.extend(other.coached.iter().cloned());
        self.drills.merge(&other.drills);
        self.games.merge(games);
    }

    pub(crate) fn was_played(&self, code: &Code) -> bool {
        let mut attempts = self.games.all().map(|record| &record.attempt);
        attempts.any(|it| it.code() == code && (it.is_touched() || it.repeat))
    }

    /// A stamp later than any here, even if the clock has been put back.
    pub(crate) fn stamp(&self, now: Moment) -> u64 {
        let latest = self.games.all().next_back().map_or(0, |record| record.attempt.stamp);
        latest.max(self.choices.latest_stamp()).saturating_add(1).max(now.millis)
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
