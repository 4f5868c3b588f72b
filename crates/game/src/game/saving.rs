//! Keeping the game in step with storage, and so with other tabs.

use std::mem::discriminant;

use floodit_core::Code;

use super::{Game, Showing};
use crate::{
    ActionError, ActionErrorKind, Storage, StoreError,
    coach::Notes,
    notice::Notice,
    store::{Document, Json, Stored},
};

pub(super) fn stored_notes(document: &Document, code: &Code) -> Notes {
    let notes = document.notes.get(&code.to_string()).and_then(|json| json.parse::<Notes>().ok());
    notes.map(|notes| notes.checked(&code.board())).unwrap_or_default()
}

impl Game {
    /// Merges with what is stored and writes the result; call it too when another tab has written.
    /// The game plays on through any trouble, which becomes a notice once.
    /// Returns whether everything is now stored.
    pub fn save(&mut self, storage: &mut dyn Storage) -> bool {
        if std::mem::take(&mut self.has_acted) {
            self.keep_screen();
        }
        let loaded = self.store.load(storage);
        // What another tab has done can change this attempt, so it is followed before the writing.
        self.follow();
        let saved = self.store.write(storage, loaded);
        let is_stored = matches!(saved, Ok(()) | Err(StoreError::SetAside { .. }));
        self.report(saved);
        if std::mem::take(&mut self.has_unsaved_import) && !is_stored {
            self.notice = Some(Notice::ImportedButNotSaved);
        }
        is_stored
    }

    pub(super) fn keep_screen(&mut self) {
        let screen = Json::of(&self.screen.write());
        self.store.document.screens.put(&self.screen.attempt.id, screen, self.now.millis);
    }

    pub(super) fn keep_notes(&mut self) {
        let (code, notes) = (self.screen.attempt.code(), Json::of(&self.notes.for_storage()));
        self.store.document.notes.put(&code.to_string(), notes, self.now.millis);
    }

    /// Brings the screen up to whatever has been done to its attempt elsewhere.
    pub(super) fn follow(&mut self) {
        let (document, screen) = (&self.store.document, &mut self.screen);
        if let Some(sequel) = document.sequel(&screen.attempt) {
            let before = std::mem::replace(&mut screen.attempt, sequel.clone());
            screen.attempt.absorb(&before);
            if before.trail != sequel.trail {
                (screen.round, screen.showing) = (sequel.round(), Showing::Play);
                (screen.attempt_left, screen.last_move) = (None, None);
            }
        }
        self.note_aid();
    }

    pub(super) fn import(&mut self, text: &str) -> Result<(), ActionError> {
        let games = self.store.import(text.as_bytes()).map_err(ActionErrorKind::Import)?;
        (self.notice, self.has_unsaved_import) = (Some(Notice::Imported(games)), true);
        self.follow();
        Ok(())
    }

    pub(super) fn report(&mut self, outcome: Result<(), StoreError>) {
        let notice = outcome.err().map(Notice::from);
        let trouble = notice.as_ref().map(discriminant);
        match notice {
            None => drop(self.notice.take_if(|notice| notice.is_about_saving())),
            Some(Notice::SetAside { .. }) => self.notice = notice,
            Some(_) if trouble != self.trouble => self.notice = notice,
            Some(_) => {}
        }
        self.trouble = trouble;
    }
}
