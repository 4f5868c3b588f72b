use std::collections::{BTreeMap, BTreeSet};

use floodit_core::{Board, Code};
use serde::{Deserialize, Serialize};

use super::{games::Games, recent::Recent};
use crate::{
    Moment, Settings,
    json::{Fields, Json, is_default},
};

/// Everything that is stored. Merging two loses no game, in whatever order it is done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Document {
    /// What only a later release understands. In the text, the format and version are here too.
    #[serde(flatten)]
    pub(super) unknown: Fields,
    /// The settings by name, even those that this version does not know.
    #[serde(rename = "settings")]
    pub(super) choices: Fields,
    #[serde(default, rename = "settingsStamps")]
    pub(super) choice_stamps: BTreeMap<String, u64>,
    /// What the choices come to.
    #[serde(skip)]
    pub settings: Settings,
    /// Fingerprints of the boards on which the coach has shown moves.
    pub(super) coached: BTreeSet<String>,
    /// Reading moves each game of a known kind from these two lists to `games`.
    pub(super) unfinished: Vec<Json>,
    pub(super) finished: Vec<Json>,
    #[serde(skip)]
    pub games: Games,
    /// What was last on the screen, by the id of its attempt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub screens: Recent<8>,
    /// What the coach has found, by the code of its board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Recent<4>,
    /// How the latest drills went, by the id of the attempt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drills: Recent<200>,
}

impl Document {
    /// Takes the unknown parts of `first`, and then those of `second` that are not `stale`.
    fn unite_unknown(&mut self, first: &Document, second: &Document, stale: &Document) {
        self.unknown = second.unknown.clone();
        self.unknown.retain(|name, value| stale.unknown.get(name) != Some(value));
        self.unknown.extend(first.unknown.clone());
        let unite = |list: fn(&Document) -> &[Json]| {
            let mut had = BTreeSet::new();
            had.extend(list(first).iter().chain(list(stale)).map(|it| it.text().to_owned()));
            let new = list(second).iter().filter(|game| !had.contains(game.text()));
            list(first).iter().chain(new).cloned().collect()
        };
        (self.unfinished, self.finished) = (unite(|it| &it.unfinished), unite(|it| &it.finished));
    }

    /// Takes in what is stored. `before` is what was stored when we last looked.
    pub(super) fn merge_stored(&mut self, stored: &Document, before: &Document) {
        self.merge_choices(stored, |theirs, ours| theirs >= ours);
        self.screens.merge(&stored.screens);
        self.notes.merge(&stored.notes);
        // What was read before is dropped, since its writer may have changed or removed it.
        self.unite_unknown(stored, &self.clone(), before);
        self.merge_games(stored, &stored.games);
    }

    /// Takes in a document from elsewhere. It changes nothing that the player has chosen here, and
    /// what was put aside there is not put aside here.
    pub(crate) fn merge_imported(&mut self, imported: &Document) {
        self.merge_choices(imported, |theirs, ours| theirs.is_some() && ours.is_none());
        self.unite_unknown(&self.clone(), imported, &Document::default());
        let mut here = BTreeSet::new();
        here.extend(self.games.all().filter(|it| it.is_listed()).map(|it| it.attempt.id.clone()));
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
        self.choice_stamps
            .values()
            .copied()
            .fold(latest, u64::max)
            .saturating_add(1)
            .max(now.millis)
    }

    /// A choice that this version cannot read leaves its setting at the default.
    pub(super) fn read_choices(&mut self) {
        self.settings = self.choices.iter().fold(Settings::default(), |settings, (name, value)| {
            let mut fields = fields_of(&settings);
            fields.insert(name.clone(), value.clone());
            Json::of(&fields).parse().unwrap_or(settings)
        });
    }

    /// Stores only what differs, so that the rest can still follow another tab.
    pub(crate) fn configure(&mut self, settings: Settings, now: Moment) {
        let (before, stamp) = (fields_of(&self.settings), self.stamp(now));
        for (name, value) in fields_of(&settings) {
            if before.get(&name) != Some(&value) {
                self.choice_stamps.insert(name.clone(), stamp);
                self.choices.insert(name, value);
            }
        }
        self.settings = settings;
    }

    /// Takes each of `other`'s choices that `wins` over ours, going by their stamp and ours.
    fn merge_choices(&mut self, other: &Self, wins: fn(Option<&u64>, Option<&u64>) -> bool) {
        for (name, value) in &other.choices {
            let stamp = other.choice_stamps.get(name);
            if !self.choices.contains_key(name) || wins(stamp, self.choice_stamps.get(name)) {
                self.choices.insert(name.clone(), value.clone());
                self.choice_stamps.extend(stamp.map(|&stamp| (name.clone(), stamp)));
            }
        }
        self.read_choices();
    }

    pub(crate) fn mark_coached(&mut self, board: &Board) {
        self.coached.insert(fingerprint(board));
    }

    pub(crate) fn is_coached(&self, board: &Board) -> bool {
        self.coached.contains(&fingerprint(board))
    }
}

fn fields_of(settings: &Settings) -> Fields {
    Json::of(settings).parse().expect("the settings are an object")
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
