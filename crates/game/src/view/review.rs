//! A game as a whole, under review.

use floodit_coach::{Estimate, Review};
use floodit_core::{Colour, Status};
use serde::Serialize;

use super::Presenter;
use crate::say;

/// A review, open at one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// The position on show is after this many moves, so `line[at]` is the move made from it.
    pub at: usize,
    /// Every move of the game.
    pub line: Vec<Colour>,
    /// For each, 0 if it was perfect and otherwise 1, if that is proved.
    pub costs: Vec<Option<usize>>,
    /// The best total still possible at each position: one more than there are moves.
    pub totals: Vec<Estimate>,
    /// The same for a friend's game, if there is one.
    pub friends_totals: Vec<Estimate>,
    /// The index of the move where the win slipped away.
    pub slip: Option<usize>,
    /// The nearest costly move before this one, for [`Action::Step`](crate::Action::Step).
    pub previous_costly: Option<usize>,
    /// The nearest after it.
    pub next_costly: Option<usize>,
    /// The game's distance from par: `4 over par`.
    pub headline: String,
    /// The whole game in a sentence or two.
    pub summary: String,
    /// `Move 7: Blue`, or `The end`.
    pub heading: String,
}

impl Presenter<'_> {
    pub(super) fn review(self) -> Option<ReviewView> {
        let table = self.table;
        let (at, review) = (table.under_review()?, table.reviewed()?);
        let slip = table.slip(&review);
        let friends =
            table.attempt().extras.challenge.iter().filter_map(|it| table.notes.review(it.moves()));
        Some(ReviewView {
            at,
            line: table.moves().into(),
            costs: review.moves.iter().map(|verdict| verdict.cost).collect(),
            totals: review.totals(),
            friends_totals: friends.flat_map(|review| review.totals()).collect(),
            slip,
            previous_costly: review.costing(1).rfind(|&index| index < at),
            next_costly: review.costing(1).find(|&index| index > at),
            headline: self.headline(review.over_par()),
            summary: self.summary(&review, slip),
            heading: self.wording().heading(&review, at),
        })
    }

    /// Every move that was not perfect with its reason, and then the end: one line for each.
    pub fn review_in_words(self) -> Vec<String> {
        let Some(review) = self.table.reviewed() else { return Vec::new() };
        let (wording, slip) = (self.wording(), self.table.slip(&review));
        let reasons = review.reasons(&self.table.code().board()).enumerate();
        let lines =
            reasons.filter(|(at, _)| review.moves[*at].cost != Some(0)).map(|(at, reason)| {
                let why = reason.iter().flat_map(|it| [wording.reason(it), wording.marks(it)]);
                self.words.sentences(
                    [wording.judgement(&review, at, slip, false).1].into_iter().chain(why),
                )
            });
        lines.chain([self.ending(&review)]).collect()
    }

    pub(super) fn ending(self, review: &Review) -> String {
        let (words, made) = (self.words, review.moves.len());
        let outcome = match self.table.status() {
            Status::Won => say!(words, "result-won-detail", moves = made),
            _ => say!(words, "review-end-short", left = review.finish(made).estimate()),
        };
        let heading = words.sentence(&words.text("review-end"));
        words.sentences([heading, outcome, say!(words, "result-par", par = review.par)])
    }

    fn headline(self, Estimate { least, most }: Estimate) -> String {
        match least {
            _ if least == most => say!(self.words, "result-over-par", over = most),
            0 => say!(self.words, "review-over-par-at-most", most = most),
            _ => say!(self.words, "review-over-par-range", least = least, most = most),
        }
    }

    fn summary(self, review: &Review, slip: Option<usize>) -> String {
        let (words, costly) = (self.words, review.costing(1).count());
        let unproved = review.moves.iter().filter(|verdict| verdict.cost.is_none()).count();
        let sentences = [
            (costly + unproved == 0).then(|| words.text("review-all-perfect")),
            (costly > 0).then(|| say!(words, "review-costly", moves = costly)),
            (unproved > 0).then(|| say!(words, "review-unproved", moves = unproved)),
            slip.map(|slip| say!(words, "review-slip", number = slip + 1)),
        ];
        words.sentences(sentences.into_iter().flatten())
    }
}
