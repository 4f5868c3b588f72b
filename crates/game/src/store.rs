//! The player's settings and games, kept in step with a [`Storage`] that others may write too.

mod document;
mod games;
mod migration;
mod recent;
mod text;

use std::io;

pub(crate) use document::Document;
pub(crate) use games::Games;
pub use text::DocumentError;

/// Where a front end keeps the document. It holds its lock for as long as it lends this.
pub trait Storage {
    /// What is stored, if anything. Bytes that are no text are an [`io::ErrorKind::InvalidData`].
    fn read(&mut self) -> io::Result<Option<String>>;

    /// Replaces what is stored, wholly or not at all.
    fn write(&mut self, document: &str) -> io::Result<()>;

    /// Moves what is stored to a place where nothing will overwrite it, and names the place.
    fn set_aside(&mut self) -> io::Result<String>;
}

/// Storage in memory, which has nowhere to set anything aside.
impl Storage for Option<String> {
    fn read(&mut self) -> io::Result<Option<String>> {
        Ok(self.clone())
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        *self = Some(document.into());
        Ok(())
    }

    fn set_aside(&mut self) -> io::Result<String> {
        Err(io::Error::other("the stored document cannot be read"))
    }
}

/// What the player must be told about storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Storage is denied or full, for a reason in the front end's words.
    Denied(String),
    /// The stored document could not be read and was moved. Saving works from here on.
    SetAside {
        /// What was wrong with it.
        cause: DocumentError,
        /// Where it is now.
        place: String,
    },
    /// The stored document is from a newer version.
    Newer,
}

impl From<io::Error> for StoreError {
    fn from(cause: io::Error) -> StoreError {
        StoreError::Denied(cause.to_string())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    pub document: Document,
    /// What storage last held, so that our own writing is not parsed again.
    stored_text: Option<String>,
    /// What that text says. Comparing this, not text, stops two releases rewriting each other.
    stored: Document,
}

impl Store {
    /// Merges in what is stored. If that had to be set aside, it returns the news. After an error,
    /// nothing may be written.
    pub(crate) fn load(
        &mut self,
        storage: &mut dyn Storage,
    ) -> Result<Option<StoreError>, StoreError> {
        let cause = match storage.read() {
            Err(error) if error.kind() == io::ErrorKind::InvalidData => DocumentError::Foreign,
            text => match self.take_in(text?) {
                Ok(()) => return Ok(None),
                Err(DocumentError::Newer(_)) => return Err(StoreError::Newer),
                Err(cause) => cause,
            },
        };
        let place = storage.set_aside()?;
        self.stored_text = None;
        Ok(Some(StoreError::SetAside { cause, place }))
    }

    fn take_in(&mut self, text: Option<String>) -> Result<(), DocumentError> {
        if let Some(new) = text.as_ref().filter(|_| text != self.stored_text) {
            let stored = Document::read(new)?;
            self.document.merge_stored(&stored, &self.stored);
            self.stored = stored;
        }
        self.stored_text = text;
        Ok(())
    }

    /// Writes the document if it differs.
    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        if self.stored_text.is_none() || self.document != self.stored {
            let text = self.document.write();
            storage.write(&text)?;
            (self.stored_text, self.stored) = (Some(text), self.document.clone());
        }
        Ok(())
    }
}
