//! What has gone wrong, in the player's language.

use floodit_core::CodeErrorKind;
use floodit_formats::{Diagnostic, DiagnosticKind};

use crate::{DealError, DocumentError, StoreError, Words, say, size};

/// Why the player was refused. The game is as it was, with a notice that says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The text opens no game.
    #[error(transparent)]
    Open(#[from] Diagnostic),
    /// No board could be dealt.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The text is not a document that can be imported.
    #[error("{}", .0.words(Words::ENGLISH))]
    Import(DocumentError),
    /// What was to be imported could not be stored.
    #[error("{}", .0.words(Words::ENGLISH))]
    NotImported(StoreError),
    /// No stored attempt has that key.
    #[error("that game has changed elsewhere")]
    NoSuchGame,
}

impl ActionError {
    /// The cause, as a sentence for the player.
    pub fn words(&self, words: Words) -> String {
        match self {
            ActionError::Open(diagnostic) => words.diagnostic(diagnostic),
            ActionError::Deal(DealError::TooFewMoves { limit, shortest }) => {
                say!(words, "error-too-few-moves", limit = *limit, shortest = *shortest)
            }
            ActionError::Deal(DealError::Code(error)) if error.kind() == CodeErrorKind::Limit => {
                words.text("error-limit")
            }
            ActionError::Deal(_) => words.text("error-shape"),
            ActionError::Import(cause) => say!(words, "error-import", cause = cause.words(words)),
            ActionError::NotImported(cause) => {
                words.sentences([words.text("error-not-imported"), cause.words(words)])
            }
            ActionError::NoSuchGame => words.text("error-no-such-game"),
        }
    }
}

impl StoreError {
    /// The trouble, as a sentence or two for the player.
    pub fn words(&self, words: Words) -> String {
        match self {
            StoreError::Denied(cause) => say!(words, "notice-cannot-save", cause = cause),
            StoreError::SetAside { cause, place } => {
                say!(words, "notice-set-aside", cause = cause.words(words), place = place)
            }
            StoreError::Newer => words.text("notice-newer"),
        }
    }
}

impl DocumentError {
    fn words(&self, words: Words) -> String {
        match self {
            DocumentError::Foreign => words.text("document-foreign"),
            DocumentError::Damaged(detail) => say!(words, "document-damaged", detail = detail),
            DocumentError::Newer(_) => words.text("document-newer"),
        }
    }
}

impl Words {
    /// A note or an error of the reader of boards, as a sentence for the player. The reader's own
    /// English gives any detail that has no kind.
    pub fn diagnostic(self, diagnostic: &Diagnostic) -> String {
        let (line, detail) = (diagnostic.line.unwrap_or(1), diagnostic.to_string());
        match &diagnostic.kind {
            DiagnosticKind::Skipped { text } => say!(self, "read-skipped", text = text),
            DiagnosticKind::Guessed { size: read } => {
                say!(self, "read-guessed", size = size(*read))
            }
            DiagnosticKind::OddCells { text } => say!(self, "read-odd-cells", text = text),
            DiagnosticKind::BothCases { first, second } => {
                say!(self, "read-both-cases", first = first, second = second)
            }
            DiagnosticKind::PastLimit { limit } => say!(self, "read-past-limit", limit = *limit),
            DiagnosticKind::NoBoard => self.text("read-no-board"),
            DiagnosticKind::SeveralBoards => self.text("read-several-boards"),
            DiagnosticKind::Ragged { cells, expected } => {
                say!(self, "read-ragged", line = line, cells = *cells, expected = *expected)
            }
            DiagnosticKind::BadCode { cause } => say!(self, "read-bad-code", detail = cause),
            DiagnosticKind::BadLimit => self.text("error-limit"),
            DiagnosticKind::TathamSeed => self.text("read-tatham-seed"),
            DiagnosticKind::Unplayable => self.text("error-shape"),
            DiagnosticKind::Unreadable => say!(self, "read-unreadable", detail = detail),
        }
    }
}
