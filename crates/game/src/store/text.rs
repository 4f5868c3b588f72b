//! The document as JSON.

use std::collections::BTreeSet;

use floodit_core::{Link, quote};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    choices::{Choices, Stamps},
    document::{Document, Unknown},
    games::Games,
    migration,
    recent::Recent,
};
use crate::{
    attempt::Attempt,
    json::{Fields, Json, is_default},
    record::Record,
};

const FORMAT: &str = "floodit";
const VERSION: u64 = 3;

/// Why some text is not a document that this version can read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DocumentError {
    /// It is something else altogether.
    Foreign,
    /// It is cut short or corrupt, in the way described.
    Damaged(String),
    /// It has this later format.
    Newer(u64),
}

/// What every version has.
#[derive(Deserialize)]
struct Label {
    format: Option<Json>,
    version: Option<Json>,
}

/// A game is a `G`, so that writing need not copy them.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Text<G> {
    format: String,
    version: u64,
    settings: Fields,
    #[serde(default)]
    settings_stamps: Stamps,
    coached: BTreeSet<String>,
    unfinished: Vec<G>,
    finished: Vec<G>,
    #[serde(default, skip_serializing_if = "is_default")]
    screens: Recent<8>,
    #[serde(default, skip_serializing_if = "is_default")]
    notes: Recent<4>,
    #[serde(default, skip_serializing_if = "is_default")]
    drills: Recent<200>,
    #[serde(flatten)]
    unknown: Fields,
}

impl Document {
    /// Reads what this program stored, and so takes each finished game's result on trust.
    pub(super) fn read(text: &str) -> Result<Document, DocumentError> {
        let version = version(text)?;
        let mut text: Text<Json> = serde_json::from_str(text).map_err(damaged)?;
        if version == 1 {
            text.settings_stamps = migration::stamp_each_setting(&text.settings, &mut text.unknown);
        }
        let mut unknown = Unknown { fields: text.unknown, ..Unknown::default() };
        let mut records = Vec::new();
        for json in text.finished {
            match read_game::<Record>(&json, version)? {
                Some(game) if game.attempt.is_plausible() => records.push((game, Some(json))),
                Some(game) => return Err(breaks_rules(&game.attempt.id)),
                None => unknown.games[1].push(json),
            }
        }
        for json in text.unfinished {
            let Some(mut attempt) = read_game::<Attempt>(&json, version)? else {
                unknown.games[0].push(json);
                continue;
            };
            if version <= 2 && attempt.is_plausible() {
                let games = records.iter().map(|(record, _)| record);
                migration::count_loss(&mut attempt, games.filter(|it| it.is_finished()));
            }
            records.push((replay(attempt)?, None));
        }
        Ok(Document {
            choices: Choices::new(text.settings, text.settings_stamps),
            coached: text.coached,
            games: Games::new(records),
            screens: text.screens,
            notes: text.notes,
            drills: text.drills,
            unknown,
        })
    }

    /// Reads a document from elsewhere, in which each game has the result that its moves bear out.
    pub(crate) fn read_import(text: &str) -> Result<Document, DocumentError> {
        let mut document = Document::read(text)?;
        let checked = document.games.all().map(|told| {
            let mut record = replay(told.attempt.clone())?;
            record.absorb(told);
            Ok((record, None))
        });
        document.games = Games::new(checked.collect::<Result<Vec<_>, _>>()?);
        Ok(document)
    }

    pub(crate) fn write(&self) -> String {
        let [unfinished, finished] = &self.unknown.games;
        let text = Text {
            format: FORMAT.into(),
            version: VERSION,
            settings: self.choices.values.clone(),
            settings_stamps: self.choices.stamps.clone(),
            coached: self.coached.clone(),
            unfinished: self.games.json(false).rev().chain(unfinished).collect(),
            finished: self.games.json(true).chain(finished).collect(),
            screens: self.screens.clone(),
            notes: self.notes.clone(),
            drills: self.drills.clone(),
            unknown: self.unknown.fields.clone(),
        };
        serde_json::to_string(&text).expect("a document has only string keys")
    }
}

fn version(text: &str) -> Result<u64, DocumentError> {
    if !text.trim_start().starts_with('{') {
        return Err(DocumentError::Foreign);
    }
    let Label { format, version } = serde_json::from_str(text).map_err(damaged)?;
    let is_ours = format.is_some_and(|it| it.parse::<String>().is_ok_and(|it| it == FORMAT));
    match version.and_then(|version| version.parse().ok()).filter(|_| is_ours) {
        None | Some(0) => Err(DocumentError::Foreign),
        Some(version @ ..=VERSION) => Ok(version),
        Some(later) => Err(DocumentError::Newer(later)),
    }
}

/// A game, or nothing for a kind that only a later release knows: one whose code cannot be read.
fn read_game<T: DeserializeOwned>(json: &Json, version: u64) -> Result<Option<T>, DocumentError> {
    json.parse().map(Some).or_else(|cause| {
        let game: Fields = json.parse().map_err(damaged)?;
        let start = game.get("start").or_else(|| game.get("attempt")?.get("start"));
        let is_known =
            start.and_then(|it| it.as_str()).is_some_and(|it| it.parse::<Link>().is_ok());
        // No release wrote version 1 with a kind of game that is not known here.
        if is_known || version == 1 { Err(damaged(cause)) } else { Ok(None) }
    })
}

fn replay(attempt: Attempt) -> Result<Record, DocumentError> {
    let id = attempt.id.clone();
    Some(attempt)
        .filter(Attempt::is_plausible)
        .and_then(Record::replay)
        .ok_or_else(|| breaks_rules(&id))
}

fn breaks_rules(id: &str) -> DocumentError {
    DocumentError::Damaged(format!("game {} breaks the rules", quote(id)))
}

/// The cause can repeat text from the document, so it is cut short and made safe.
fn damaged(cause: serde_json::Error) -> DocumentError {
    let safe = |c: char| if c == ' ' || c.is_ascii_graphic() { c } else { '\u{fffd}' };
    DocumentError::Damaged(cause.to_string().chars().take(200).map(safe).collect())
}
