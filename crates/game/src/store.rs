mod choices;
mod document;
mod fields;
mod history;
mod migration;
mod recent;
mod text;
mod unfinished;
mod unknown;

use std::io;

pub(crate) use document::Document;
pub(crate) use fields::{Fields, Json, Stored, Unreadable};
pub use text::DocumentError;

/// Where a front end keeps the document. It holds its lock for as long as it lends this.
pub trait Storage {
    /// What is stored, if anything.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what is stored, wholly or not at all.
    fn write(&mut self, document: &str) -> io::Result<()>;

    /// Moves what is stored to a place where nothing will overwrite it, and names the place.
    fn set_aside(&mut self) -> io::Result<String>;
}

/// Storage in memory, which has nowhere to set anything aside.
impl Storage for Option<String> {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.clone().map(String::into_bytes))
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
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// Storage is denied or full.
    #[error("Floodit cannot save here: {0}")]
    Denied(io::Error),
    /// The stored document could not be read and was moved. Saving works from here on.
    #[error("The saved document could not be read: {cause}. It is set aside as {place}")]
    SetAside {
        /// What was wrong with it.
        cause: DocumentError,
        /// Where it is now.
        place: String,
    },
    /// The stored document is from a newer version.
    #[error(
        "The saved document is from a newer version of Floodit. It is left untouched, so nothing will be saved"
    )]
    Newer,
}

/// The player's settings and games, kept in step with a [`Storage`] that others may write too.
///
/// ```
/// use floodit_game::Store;
///
/// let (mut store, mut storage) = (Store::default(), None);
/// store.import(Store::default().export().as_bytes())?;
/// store.save(&mut storage)?;
/// assert_eq!(storage, Some(store.export()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Store {
    pub(crate) document: Document,
    /// What storage last held, so that our own writing is not parsed again.
    stored_bytes: Option<Vec<u8>>,
    /// What those bytes say. Comparing this, not text, stops two releases rewriting each other.
    stored: Document,
}

impl Store {
    /// Merges in what is stored.
    pub fn load(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let bytes = storage.read().map_err(StoreError::Denied)?;
        if let Some(new) = bytes.as_ref().filter(|_| bytes != self.stored_bytes) {
            match Document::read(new) {
                Ok(stored) => {
                    self.document.merge_stored(&stored, &self.stored);
                    self.stored = stored;
                }
                Err(DocumentError::Newer(_)) => return Err(StoreError::Newer),
                Err(cause) => {
                    let place = storage.set_aside().map_err(StoreError::Denied)?;
                    self.stored_bytes = None;
                    return Err(StoreError::SetAside { cause, place });
                }
            }
        }
        self.stored_bytes = bytes;
        Ok(())
    }

    /// Merges in what is stored, then writes the result if it differs.
    pub fn save(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let loaded = self.load(storage);
        self.write(storage, loaded)
    }

    /// Writes the document if it differs, unless the way that it `loaded` forbids.
    pub(crate) fn write(
        &mut self,
        storage: &mut dyn Storage,
        loaded: Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let is_due = self.stored_bytes.is_none() || self.document != self.stored;
        if is_due && matches!(loaded, Ok(()) | Err(StoreError::SetAside { .. })) {
            let text = self.export();
            // That a document was set aside can be told only now; a failed write comes again.
            let written = storage.write(&text).map_err(StoreError::Denied);
            if written.is_err() {
                return loaded.and(written);
            }
            (self.stored_bytes, self.stored) = (Some(text.into_bytes()), self.document.clone());
        }
        loaded
    }

    /// The whole document, as JSON.
    pub fn export(&self) -> String {
        self.document.write()
    }

    /// Merges in an exported document, and counts the finished games that were new.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, DocumentError> {
        let before = self.document.finished.len();
        self.document.merge_imported(&Document::read(bytes)?);
        Ok(self.document.finished.len() - before)
    }
}
