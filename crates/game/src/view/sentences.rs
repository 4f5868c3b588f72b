//! The sentences that stand beside the board during play.

use super::{View, Waiting};
use crate::{Game, Words, say};

impl Game {
    pub(super) fn goal(&self) -> String {
        let (words, code) = (self.words(), self.screen.attempt.code());
        let start =
            words.plain(if code.board().origin() == 0 { "goal-corner" } else { "goal-marked" });
        let end = match code.limit() {
            Some(limit) => say!(words, "goal-limit", limit = limit),
            None => words.plain("goal-no-limit").into(),
        };
        words.sentences([start.into(), end])
    }

    pub(super) fn unwinnable(&self) -> Option<String> {
        let (par, limit) = (self.notes.known(&[])?.estimate(), self.screen.round.limit()?);
        let id = match par.fits(Some(limit)) {
            Some(true) => return None,
            Some(false) => "unwinnable",
            None => "unwinnable-unproved",
        };
        Some(say!(self.words(), id, limit = limit, par = par))
    }

    pub(super) fn doomed(&self) -> Option<String> {
        let colours = self.too_many_colours().filter(|_| self.can_review())?;
        let moves = self.screen.round.limit()? - self.screen.round.moves().len();
        Some(say!(self.words(), "doomed", colours = colours, moves = moves))
    }
}

impl Waiting {
    pub(super) fn words(self, words: Words) -> &'static str {
        words.plain(match self {
            Waiting::Deal => "waiting-deal",
            Waiting::Hint => "waiting-hint",
            Waiting::Review => "waiting-review",
        })
    }
}

impl View {
    pub(super) fn announce(&self, words: Words) -> String {
        let colour = self.board.swatches[self.board.colour.index()].name;
        let (moves, percent) = (self.moves, self.percent);
        let position = match self.limit {
            Some(limit) => say!(
                words,
                "announce-move-of",
                colour = colour,
                moves = moves,
                limit = limit,
                percent = percent
            ),
            None => say!(words, "announce-move", colour = colour, moves = moves, percent = percent),
        };
        match self {
            View { watch: Some(_), .. } => position,
            View { review: Some(review), .. } => words.sentences([
                say!(words, "announce-lead", lead = &review.heading),
                review.text.clone(),
            ]),
            View { hint: Some(hint), .. } => hint.text.clone(),
            View { result: Some(result), .. } => result.sentence(words),
            View { moves: 0, .. } => {
                say!(words, "announce-start", title = &self.title, colour = colour)
            }
            _ => words.sentences([position].into_iter().chain(self.doomed.clone())),
        }
    }
}
