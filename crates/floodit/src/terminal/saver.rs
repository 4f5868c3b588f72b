//! Saving in the middle of play, where nothing may wait for another program's lock.

use std::time::{Duration, Instant, SystemTime};

use super::stored::{self, PATIENCE, StoredFile};

/// How soon to try again for a lock that was held.
pub(super) const RETRY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct Saver {
    /// When a save was first put off, while one is still owed.
    held_since: Option<Instant>,
    /// Whether the game has been shown that the lock is held, so that it can say so.
    has_reported: bool,
    /// When the document had last changed, as of the latest save.
    seen: Option<SystemTime>,
}

impl Saver {
    /// Lends the file to `save`, unless another program holds the lock: then the save is owed.
    pub(super) fn save(&mut self, save: impl FnOnce(&mut StoredFile)) {
        let mut file = StoredFile::lock_within(Duration::ZERO);
        if !file.is_held_by_another() {
            save(&mut file);
            *self = Saver { seen: stored::changed(), ..Saver::default() };
        } else if self.held_since.get_or_insert_with(Instant::now).elapsed() > PATIENCE
            && !self.has_reported
        {
            self.has_reported = true;
            save(&mut file);
        }
    }

    pub(super) fn is_owed(&self) -> bool {
        self.held_since.is_some()
    }

    /// Whether another program has written since the latest save.
    pub(super) fn is_behind(&self) -> bool {
        self.seen != stored::changed()
    }

    /// The file for a last save, which is worth what is left of the wait.
    pub(super) fn finish(self) -> StoredFile {
        let waited = self.held_since.map(|since| since.elapsed()).unwrap_or_default();
        StoredFile::lock_within(PATIENCE.saturating_sub(waited))
    }
}
