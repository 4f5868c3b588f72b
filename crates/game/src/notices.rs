//! News for the player. It is worded when it is shown, in the language of that moment.

use std::mem::discriminant;

use floodit_formats::Diagnostic;

use crate::{ActionError, StoreError, Words, say};

/// An answer to something that the player has just done.
#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Refused(ActionError),
    /// How many finished games were new.
    Imported(usize),
    /// How the text that was opened was read.
    Read(Vec<Diagnostic>),
    /// In the front end's own words.
    Other(String),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    /// It goes when the player does something else.
    pub reply: Option<Reply>,
    /// That a damaged document was set aside, which can be told only once, and so stays.
    set_aside: Option<StoreError>,
    /// Why nothing is saved, for as long as that holds.
    trouble: Option<StoreError>,
    is_trouble_dismissed: bool,
}

impl Notices {
    /// Takes in how loading went.
    pub(crate) fn report_load(&mut self, loaded: Result<Option<StoreError>, StoreError>) {
        match loaded {
            Ok(news) => self.set_aside = news.or(self.set_aside.take()),
            Err(trouble) => self.report(Some(trouble)),
        }
    }

    /// Takes in why nothing is saved, or that all is. Trouble that lasts is told once.
    pub(crate) fn report(&mut self, trouble: Option<StoreError>) {
        self.is_trouble_dismissed &=
            trouble.as_ref().map(discriminant) == self.trouble.as_ref().map(discriminant);
        self.trouble = trouble;
    }

    /// What is wrong with storage, or else what was.
    pub(crate) fn storage(&self) -> Option<&StoreError> {
        self.trouble.as_ref().filter(|_| !self.is_trouble_dismissed).or(self.set_aside.as_ref())
    }

    /// The one notice on show. Another may wait behind it.
    pub(crate) fn first(&self, words: Words) -> Option<String> {
        let reply = self.reply.as_ref().map(|reply| match reply {
            Reply::Refused(cause) => cause.words(words),
            Reply::Imported(games) => say!(words, "notice-imported", games = *games),
            Reply::Read(notes) => {
                let mut notes: Vec<_> = notes.iter().map(|it| words.diagnostic(it)).collect();
                notes.dedup();
                words.sentences(notes.into_iter().take(3))
            }
            Reply::Other(text) => text.clone(),
        });
        reply.or_else(|| Some(self.storage()?.words(words)))
    }

    pub(crate) fn dismiss(&mut self) {
        if self.reply.take().is_some() {
        } else if self.trouble.is_some() && !self.is_trouble_dismissed {
            self.is_trouble_dismissed = true;
        } else {
            self.set_aside = None;
        }
    }
}
