use floodit_formats::Diagnostic;

use crate::{DealError, DocumentError, StoreError, Words, error, say};

/// News for the player. It is worded when it is shown, in the language of that moment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    /// Why storage refuses, in the front end's words.
    CannotSave(String),
    SetAside {
        cause: DocumentError,
        place: String,
    },
    Newer,
    /// How many finished games were new.
    Imported(usize),
    ImportedButNotSaved,
    NotDealt(DealError),
    /// How the text that was opened was read.
    Read(Vec<Diagnostic>),
}

impl Notice {
    /// Whether it is about the game on the screen, and so goes with it.
    pub(crate) fn is_about_game(&self) -> bool {
        matches!(self, Notice::NotDealt(_) | Notice::Read(_))
    }

    /// Whether it stops being true once a save works.
    pub(crate) fn is_about_saving(&self) -> bool {
        matches!(self, Notice::CannotSave(_) | Notice::Newer | Notice::ImportedButNotSaved)
    }

    pub(crate) fn words(&self, words: Words) -> String {
        match self {
            Notice::CannotSave(cause) => say!(words, "notice-cannot-save", cause = cause),
            Notice::SetAside { cause, place } => {
                say!(
                    words,
                    "notice-set-aside",
                    cause = error::document(words, cause),
                    place = place
                )
            }
            Notice::Newer => words.plain("notice-newer").into(),
            Notice::Imported(games) => say!(words, "notice-imported", games = *games),
            Notice::ImportedButNotSaved => words.plain("notice-import-not-saved").into(),
            Notice::NotDealt(cause) => error::deal(words, cause),
            Notice::Read(remarks) => {
                let mut notes: Vec<_> = remarks.iter().map(|it| error::remark(words, it)).collect();
                notes.dedup();
                words.sentences(notes.into_iter().take(3))
            }
        }
    }
}

impl From<StoreError> for Notice {
    fn from(error: StoreError) -> Notice {
        match error {
            StoreError::Denied(cause) => Notice::CannotSave(cause.to_string()),
            StoreError::SetAside { cause, place } => Notice::SetAside { cause, place },
            StoreError::Newer => Notice::Newer,
        }
    }
}
