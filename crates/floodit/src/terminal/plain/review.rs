//! Asking the coach: a review, a look at a colour, a whole finish, and another try.

use anyhow::{Context, Result, ensure};
use floodit_core::Colour;
use floodit_game::{
    Action, say,
    view::{MessageKind, OfferKind, ReviewView, Scene},
};

use super::{Plain, board, reading};

impl Plain {
    /// Opens the review unless it is open, and goes to the position before move `number`.
    fn open_review(&mut self, number: Option<usize>) -> Result<ReviewView> {
        let mut view = self.game.view();
        if view.scene.review().is_none() {
            view = self.act(Action::Review)?;
        }
        if let Some((number, review)) = number.zip(view.scene.review()) {
            let last = review.line.len();
            ensure!(number <= last, say!(self.game.words(), "plain-last-move", number = last));
            view = self.act(Action::Step(number - 1))?;
        }
        view.scene.review().cloned().context(self.text("plain-no-review"))
    }

    pub(super) fn read_position(&mut self) {
        self.lines.extend(reading::position(&self.game.view(), self.game.words()));
    }

    /// Reads out move `only`, or else the summary and every move that was not perfect.
    pub(super) fn review(&mut self, only: Option<usize>) -> Result<()> {
        let (review, words) = (self.open_review(only)?, self.game.words());
        if only.is_some() {
            self.reveal()?;
            self.read_position();
            return Ok(());
        }
        self.say(words.sentences([words.sentence(&review.headline), review.summary]));
        self.lines.extend(self.game.present(words).review_in_words());
        self.say(say!(words, "plain-in-review", heading = review.heading));
        Ok(())
    }

    /// Shows the better move, if one is hidden.
    fn reveal(&mut self) -> Result<()> {
        let offer = self.game.view().offer(OfferKind::Reveal).cloned();
        offer.into_iter().try_for_each(|offer| self.act(offer.action).map(drop))
    }

    pub(super) fn go_to_costly(&mut self, is_next: bool) -> Result<()> {
        let was_open = self.game.view().scene.review().is_some();
        let review = self.open_review(None)?;
        if was_open {
            let at = if is_next { review.next_costly } else { review.previous_costly };
            self.act(Action::Step(at.context(self.text("plain-no-costly"))?))?;
        }
        self.read_position();
        Ok(())
    }

    /// Says what `colour` would take and, in a review, whether it was better.
    pub(super) fn preview(&mut self, colour: Colour) -> Result<()> {
        if self.game.view().scene.review().is_some() {
            self.act(Action::Pick(colour))?;
            self.read_position();
            return Ok(());
        }
        let view = self.act(Action::Preview(Some(colour)))?;
        ensure!(matches!(view.scene, Scene::Play(_)), self.text("plain-over"));
        self.lines.extend(view.message(MessageKind::Reason).map(String::from));
        Ok(())
    }

    /// Reads out the best finish, or the best that starts with `colour`.
    pub(super) fn finish(&mut self, colour: Option<Colour>) -> Result<()> {
        if colour.is_none() && self.game.view().scene.review().is_none() {
            let (said, was_aided) = (self.lines.len(), self.game.view().header.aided);
            self.hint()?;
            // The hint is only the first move of what follows.
            self.lines.truncate(said);
            self.warn_if_newly_aided(was_aided);
        } else if colour.is_none() {
            self.reveal()?;
        }
        let offered = || Some(self.game.view().offer(OfferKind::Watch)?.action.clone());
        let view =
            self.act(colour.map(Action::Watch).or_else(offered).unwrap_or(Action::Refresh))?;
        let (Scene::Watch(watch), Some(finish)) = (&view.scene, view.message(MessageKind::Coach))
        else {
            anyhow::bail!(self.text("plain-no-finish"));
        };
        let colours = board::names(&view.board, self.game.words(), &watch.line);
        self.say(say!(self.game.words(), "plain-finish", finish = finish, colours = colours));
        self.act(Action::Back).map(drop)
    }

    /// Plays on from before move `number`, from where the coach offers, or from the review.
    pub(super) fn try_again(&mut self, number: Option<usize>) -> Result<()> {
        let action = match self.game.view().offer(OfferKind::TryAgain).filter(|_| number.is_none())
        {
            Some(offer) => offer.action.clone(),
            None => Action::TryFrom(self.open_review(number)?.at),
        };
        self.act(action)?;
        self.introduce();
        Ok(())
    }
}
