//! Beginning, resuming and leaving attempts.

use floodit_core::Link;

use super::{Game, Screen, saving::stored_notes};
use crate::{
    ActionError, ActionErrorKind, Dealer, Moment,
    attempt::{Attempt, Extras},
    store::Document,
};

pub(super) fn fresh(start: Link, document: &Document, dealer: &mut Dealer, now: Moment) -> Attempt {
    let (id, repeat) = (format!("{:016x}", dealer.draw()), document.was_played(start.code()));
    Attempt { repeat, ..Attempt::new(id, start, document.stamp(now), now.day) }
}

impl Game {
    pub(super) fn fresh(&mut self, start: Link, extras: Extras) -> Attempt {
        Attempt { extras, ..fresh(start, &self.store.document, &mut self.dealer, self.now) }
    }

    /// Shows `screen` as its attempt now stands, and returns the screen before.
    fn show(&mut self, screen: Screen) -> Screen {
        self.keep_screen();
        if screen.attempt.code() != self.screen.attempt.code() {
            self.notes = stored_notes(self.document(), screen.attempt.code());
        }
        let before = std::mem::replace(&mut self.screen, screen);
        self.pending_deal = None;
        self.notice.take_if(|notice| notice.is_about_game());
        self.follow();
        // One that has already ended is only looked at.
        if !self.is_over() {
            self.record();
        }
        before
    }

    /// Turns to `attempt`, and offers to take that back if it leaves a game in mid-play.
    pub(super) fn turn_to(&mut self, attempt: Attempt) {
        let before = self.show(Screen::new(attempt));
        let is_in_play = !before.is_over() && !before.attempt.moves().is_empty();
        let left = if is_in_play { Some(before.attempt) } else { before.attempt_left };
        self.screen.attempt_left = left.filter(|left| !left.leads_to(&self.screen.attempt));
    }

    /// Shows `attempt` as it was last seen.
    pub(super) fn return_to(&mut self, attempt: Attempt) {
        let seen = self.document().screens.get(&attempt.id).and_then(Screen::restore);
        let seen = seen.filter(|screen| screen.attempt.trail == attempt.trail);
        self.show(seen.unwrap_or_else(|| Screen::new(attempt)));
    }

    /// Reviews a game that is over. Back then returns to the one before.
    pub(super) fn look_at(&mut self, attempt: Attempt) {
        let before = self.show(Screen::new(attempt));
        let came_from = before.came_from.unwrap_or(before.attempt);
        self.screen.came_from = Some(came_from).filter(|it| !it.leads_to(&self.screen.attempt));
        self.review();
    }

    pub(super) fn restart(&mut self) {
        let before = &self.screen;
        let is_restart =
            !self.is_over() && (before.is_restart || !before.attempt.moves().is_empty());
        let (code, extras) = (before.attempt.code().clone(), before.attempt.extras.clone());
        let attempt = self.fresh(code.into(), extras);
        self.turn_to(attempt);
        self.screen.is_restart = is_restart;
    }

    pub(super) fn take_back(&mut self) {
        if let Some(attempt) = self.screen.attempt_left.take() {
            self.show(Screen::new(attempt));
        }
    }

    pub(super) fn resume(&mut self, id: &str) -> Result<(), ActionError> {
        if id != self.screen.attempt.id {
            let document = self.document();
            let stored = || document.attempts().find(|attempt| attempt.id == id).cloned();
            let seen = document.screens.get(id).and_then(Screen::restore);
            self.show(
                seen.or_else(|| stored().map(Screen::new)).ok_or(ActionErrorKind::NoSuchGame)?,
            );
        }
        Ok(())
    }

    /// A key from before another tab's move still names the attempt.
    pub(super) fn reopen(&mut self, key: &str) -> Result<(), ActionError> {
        let id = key.rsplit_once('-').map(|(id, _)| id);
        let copies = || self.document().attempts().filter(|it| Some(it.id.as_str()) == id);
        let attempt = copies().find(|it| it.key() == key).or_else(|| copies().next());
        let attempt = attempt.ok_or(ActionErrorKind::NoSuchGame)?.clone();
        if self.document().unfinished.contains(&attempt) {
            self.turn_to(attempt);
        } else {
            self.look_at(attempt);
        }
        Ok(())
    }
}
