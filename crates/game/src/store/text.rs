//! The document as JSON.

use floodit_core::Status;

use super::{
    Document, Fields, Json, Stored, Unreadable,
    choices::Choices,
    history::History,
    migration::{VERSION, migrate},
    unknown::{Unknown, sort_out},
};
use crate::attempt::Attempt;

const FORMAT: &str = "floodit";

/// Why some bytes are not a document that this version can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// It is something else altogether.
    #[error("it is not a Floodit document")]
    Foreign,
    /// It is cut short or corrupt, in the way described.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// It has this later format.
    #[error("it is from a newer version of Floodit (format {0})")]
    Newer(u64),
}

impl Document {
    pub(super) fn read(bytes: &[u8]) -> Result<Document, DocumentError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let text = std::str::from_utf8(bytes).map_err(|error| error.to_string());
        let fields = text.and_then(|text| serde_json::from_str(text).map_err(|e| e.to_string()));
        let mut fields: Fields = fields.map_err(|cause| match bytes.trim_ascii_start() {
            [b'{', ..] => damaged(&cause),
            _ => DocumentError::Foreign,
        })?;
        let version = match (fields.take::<String>("format"), fields.take("version")) {
            (Ok(format), Ok(version @ 1..)) if format == FORMAT => version,
            _ => return Err(DocumentError::Foreign),
        };
        if version > VERSION {
            return Err(DocumentError::Newer(version));
        }
        let document = migrate(fields, version).and_then(Document::from_fields).and_then(|read| {
            // No release wrote version 1 with a kind of game that is not known here.
            let has_strangers =
                !(read.unknown.unfinished.is_empty() && read.unknown.finished.is_empty());
            if version == 1 && has_strangers { Err(Unreadable::Unknown) } else { Ok(read) }
        });
        document.map_err(|why| match why {
            Unreadable::Unknown => damaged("a game has no code that can be read"),
            Unreadable::Damaged(cause) => damaged(&cause),
        })
    }

    fn from_fields(mut fields: Fields) -> Result<Document, Unreadable> {
        let (unfinished, unknown_unfinished) = sort_out::<Attempt>(fields.take("unfinished")?)?;
        let (finished, unknown_finished) = sort_out(fields.take("finished")?)?;
        let unfinished: Vec<_> = unfinished.into_iter().map(|(attempt, _)| attempt).collect();
        for attempt in &unfinished {
            if attempt.status()? != Status::Playing {
                return Err(attempt.breaks_rules());
            }
        }
        let mut document = Document {
            choices: Choices::take_from(&mut fields)?,
            coached: fields.take("coached")?,
            screens: fields.take_or_default("screens")?,
            notes: fields.take_or_default("notes")?,
            drills: fields.take_or_default("drills")?,
            unknown: Unknown { fields, unfinished: unknown_unfinished, finished: unknown_finished },
            ..Document::default()
        };
        document.add(&unfinished, &History::read(finished));
        Ok(document)
    }

    pub(super) fn write(&self) -> String {
        let Unknown { fields, unfinished, finished } = &self.unknown;
        let known = self.unfinished.iter().map(|attempt| Json::of(&attempt.write()));
        let unfinished: Vec<_> = known.chain(unfinished.iter().cloned()).collect();
        let finished: Vec<_> = self.finished.json().iter().chain(finished).collect();
        let fields = self.choices.put_in(fields.clone());
        let fields = fields
            .with("format", &FORMAT)
            .with("version", &VERSION)
            .with("coached", &self.coached)
            .with("unfinished", &unfinished)
            .with("finished", &finished)
            .with_unless_default("screens", &self.screens)
            .with_unless_default("notes", &self.notes)
            .with_unless_default("drills", &self.drills);
        Json::of(&fields).text().into()
    }
}

/// The cause can repeat text from the document, so it is cut short and made safe.
fn damaged(cause: &str) -> DocumentError {
    let safe = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    DocumentError::Damaged(cause.chars().take(200).map(safe).collect())
}
