//! Asking the coach: a review, a look at a colour, a whole finish, and another try.

use anyhow::{Context, Result, ensure};
use floodit_core::Colour;
use floodit_game::{
    Action, say,
    view::{ReviewView, Scene},
};

use super::{Plain, board, reading};

impl Plain {
    /// Opens the review unless it is open, and goes to the position before move `number`.
    fn open_review(&mut self, number: Option<usize>) -> Result<ReviewView> {
        let mut view = self.game.view();
        if view.scene != Scene::Review {
            ensure!(view.can.review, self.text("plain-no-review"));
            view = self.act(Action::Review)?;
        }
        if let Some((number, review)) = number.zip(view.review.as_ref()) {
            let last = review.moves.len();
            ensure!(number <= last, say!(self.game.words(), "plain-last-move", number = last));
            view = self.act(Action::Step(number - 1))?;
        }
        view.review.context(self.text("plain-no-review"))
    }

    fn read_position(&mut self) {
        self.lines.extend(reading::position(&self.game.view(), self.game.words()));
    }

    /// Reads out move `only`, or else the summary and every move that was not perfect.
    pub(super) fn review(&mut self, only: Option<usize>) -> Result<()> {
        let (review, words) = (self.open_review(only)?, self.game.words());
        if only.is_some() {
            self.read_position();
            return Ok(());
        }
        self.say(
            words.sentences([say!(words, "announce-lead", lead = review.headline), review.summary]),
        );
        for at in 0..=review.moves.len() {
            if review.moves.get(at).is_none_or(|verdict| verdict.cost != Some(0)) {
                let view = self.act(Action::Step(at))?;
                self.say(view.announcement);
            }
        }
        let heading = self.act(Action::Step(review.at))?.review.map(|review| review.heading);
        self.say(say!(words, "plain-in-review", heading = heading.unwrap_or_default()));
        Ok(())
    }

    pub(super) fn go_to_costly(&mut self, is_next: bool) -> Result<()> {
        let was_open = self.game.view().scene == Scene::Review;
        let review = self.open_review(None)?;
        if was_open {
            let at = if is_next { review.next_costly } else { review.previous_costly };
            self.act(Action::Step(at.context(self.text("plain-no-costly"))?))?;
        }
        self.read_position();
        Ok(())
    }

    /// Says what `colour` would take and, in a review, the finish that it leaves.
    pub(super) fn look(&mut self, colour: Colour) -> Result<()> {
        let lesson = self.act(Action::Preview(Some(colour)))?.lesson;
        self.say(lesson.context(self.text("plain-over"))?.text);
        Ok(())
    }

    /// Reads out the best finish, or the best that starts with `colour`.
    pub(super) fn finish(&mut self, colour: Option<Colour>) -> Result<()> {
        if colour.is_none() && self.game.view().scene != Scene::Review {
            self.announce(Action::Hint, |it| it.can.pick, "plain-over")?;
        }
        let view = self.act(colour.map_or(Action::Watch, Action::WatchFinish))?;
        let watch = view.watch.context(self.text("plain-no-finish"))?;
        let colours = board::names(&view.board, self.game.words(), &watch.line);
        self.say(say!(self.game.words(), "plain-finish", finish = watch.text, colours = colours));
        self.act(Action::Back).map(drop)
    }

    /// Plays on from before move `number`, from where the coach offers, or from the review.
    pub(super) fn try_again(&mut self, number: Option<usize>) -> Result<()> {
        let mut offers = self.game.view().lesson.into_iter().flat_map(|lesson| lesson.offers);
        let way_back = offers.find(|it| matches!(it.action, Action::Rewind(_)) && number.is_none());
        let action = match way_back {
            Some(offer) => offer.action,
            None => self.open_review(number).map(|_| Action::TryFromHere)?,
        };
        self.act(action)?;
        self.introduce();
        Ok(())
    }
}
