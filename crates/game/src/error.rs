//! Why an action was refused, for programs and in the player's language.

use std::fmt;

use floodit_core::{CodeError, CodeErrorKind};
use floodit_formats::{Diagnostic, DiagnosticKind};

use crate::{DealError, DocumentError, Words, say, words::size};

/// Why an [`Action`](crate::Action) was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ActionError(ActionErrorKind);

/// The cause of an [`ActionError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionErrorKind {
    /// The text opens no game.
    Open(Diagnostic),
    /// No board could be dealt.
    Deal(DealError),
    /// The text is not a document that can be imported.
    Import(DocumentError),
    /// No stored attempt has that key or id.
    NoSuchGame,
}

impl ActionError {
    /// What went wrong.
    pub fn kind(&self) -> &ActionErrorKind {
        &self.0
    }

    /// The cause, as a sentence for the player.
    pub fn words(&self, words: Words) -> String {
        match &self.0 {
            ActionErrorKind::Open(remark) => self::remark(words, remark),
            ActionErrorKind::Deal(error) => deal(words, error),
            ActionErrorKind::Import(error) => {
                say!(words, "error-import", cause = document(words, error))
            }
            ActionErrorKind::NoSuchGame => words.plain("error-no-such-game").into(),
        }
    }
}

impl From<ActionErrorKind> for ActionError {
    fn from(kind: ActionErrorKind) -> ActionError {
        ActionError(kind)
    }
}

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            ActionErrorKind::Open(remark) => remark.fmt(f),
            ActionErrorKind::Deal(error) => error.fmt(f),
            ActionErrorKind::Import(cause) => write!(f, "that cannot be imported: {cause}"),
            ActionErrorKind::NoSuchGame => f.write_str("that game has changed elsewhere"),
        }
    }
}

impl Words {
    /// A note or an error of the reader of boards, as a sentence for the player.
    pub fn remark(self, remark: &Diagnostic) -> String {
        self::remark(self, remark)
    }
}

/// A note or an error of the reader. The reader's own English gives any detail that has no kind.
pub(crate) fn remark(words: Words, remark: &Diagnostic) -> String {
    let (line, detail) = (remark.line.unwrap_or(1), remark.to_string());
    match &remark.kind {
        DiagnosticKind::Skipped { text } => say!(words, "read-skipped", text = text),
        DiagnosticKind::Guessed { size: read } => say!(words, "read-guessed", size = size(*read)),
        DiagnosticKind::OddCells { text } => say!(words, "read-odd-cells", text = text),
        DiagnosticKind::BothCases { first, second } => {
            say!(words, "read-both-cases", first = first, second = second)
        }
        DiagnosticKind::PastLimit { limit } => say!(words, "read-past-limit", limit = *limit),
        DiagnosticKind::NoBoard => words.plain("read-no-board").into(),
        DiagnosticKind::SeveralBoards => words.plain("read-several-boards").into(),
        DiagnosticKind::Ragged { cells, expected } => {
            say!(words, "read-ragged", line = line, cells = *cells, expected = *expected)
        }
        DiagnosticKind::BadCode { cause } => say!(words, "read-bad-code", detail = cause),
        DiagnosticKind::BadLimit => words.plain("error-limit").into(),
        DiagnosticKind::TathamSeed => words.plain("read-tatham-seed").into(),
        DiagnosticKind::Unplayable => words.plain("error-shape").into(),
        DiagnosticKind::Unreadable => say!(words, "read-unreadable", detail = detail),
    }
}

pub(crate) fn deal(words: Words, error: &DealError) -> String {
    match error {
        DealError::TooFewMoves { limit, shortest } => {
            say!(words, "error-too-few-moves", limit = *limit, shortest = *shortest)
        }
        DealError::Code(error) => code(words, error),
        DealError::Origin(error) => say!(words, "read-unreadable", detail = error.to_string()),
    }
}

fn code(words: Words, error: &CodeError) -> String {
    match error.kind() {
        CodeErrorKind::Sides | CodeErrorKind::Colours => words.plain("error-shape").into(),
        CodeErrorKind::Limit => words.plain("error-limit").into(),
        _ => say!(words, "read-bad-code", detail = error.to_string()),
    }
}

pub(crate) fn document(words: Words, error: &DocumentError) -> String {
    match error {
        DocumentError::Foreign => words.plain("document-foreign").into(),
        DocumentError::Damaged(detail) => say!(words, "document-damaged", detail = detail),
        DocumentError::Newer(_) => words.plain("document-newer").into(),
    }
}
