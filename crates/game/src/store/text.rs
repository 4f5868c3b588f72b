//! The document as JSON.

use std::mem::take;

use floodit_core::{Link, is_unprintable, quote};
use serde::{Deserialize, de::DeserializeOwned};

use super::{document::Document, games::Games, migration};
use crate::{
    attempt::Attempt,
    json::{Fields, Json},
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

impl Document {
    /// Reads what this program stored, and so takes each finished game's result on trust.
    pub(super) fn read(text: &str) -> Result<Document, DocumentError> {
        let version = version(text)?;
        let mut document: Document = serde_json::from_str(text).map_err(damaged)?;
        document.unknown.retain(|name, _| name != "format" && name != "version");
        document.read_choices();
        let (mut records, mut unfinished) = (Vec::new(), Vec::new());
        for json in take(&mut document.finished) {
            match read_game::<Record>(&json, version)? {
                Some(game) if game.is_finished() && game.attempt.is_plausible() => {
                    records.push((game, Some(json)))
                }
                Some(game) => return Err(breaks_rules(&game.attempt)),
                None => document.finished.push(json),
            }
        }
        for json in take(&mut document.unfinished) {
            match read_game::<Attempt>(&json, version)? {
                Some(attempt) if attempt.is_plausible() => unfinished.push(attempt),
                Some(attempt) => return Err(breaks_rules(&attempt)),
                None => document.unfinished.push(json),
            }
        }
        if version == 1 {
            migration::stamp_each_setting(&mut document);
        }
        if version <= 2 {
            migration::count_losses(&mut unfinished, &records);
        }
        for attempt in &unfinished {
            records.push((replay(attempt)?, None));
        }
        Ok(Document { games: Games::new(records), ..document })
    }

    /// Reads a document from elsewhere, in which each game has the result that its moves bear out.
    pub(crate) fn read_import(text: &str) -> Result<Document, DocumentError> {
        let mut document = Document::read(text)?;
        let checked = document.games.all().map(|told| {
            let mut record = replay(&told.attempt)?;
            record.absorb(told);
            Ok((record, None))
        });
        document.games = Games::new(checked.collect::<Result<Vec<_>, _>>()?);
        Ok(document)
    }

    pub(crate) fn write(&self) -> String {
        let mut text = Document {
            unfinished: self.games.json(false).rev().chain(&self.unfinished).cloned().collect(),
            finished: self.games.json(true).chain(&self.finished).cloned().collect(),
            ..self.clone()
        };
        text.unknown.insert("format".into(), FORMAT.into());
        text.unknown.insert("version".into(), VERSION.into());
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

fn replay(attempt: &Attempt) -> Result<Record, DocumentError> {
    Record::replay(attempt.clone()).ok_or_else(|| breaks_rules(attempt))
}

fn breaks_rules(attempt: &Attempt) -> DocumentError {
    DocumentError::Damaged(format!("game {} breaks the rules", quote(&attempt.id)))
}

/// The cause can repeat text from the document, so it is cut short and made safe.
fn damaged(cause: serde_json::Error) -> DocumentError {
    let safe = |c: char| if is_unprintable(c) { '\u{fffd}' } else { c };
    DocumentError::Damaged(cause.to_string().chars().take(200).map(safe).collect())
}
