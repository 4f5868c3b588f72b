use floodit_core::Status;
use serde::Serialize;

use crate::{Estimate, Game, Review, Verdict, Words, say};

/// A review, open at one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReviewView {
    /// The position on show is after this many moves, so `moves[at]` is the move made from it.
    pub at: usize,
    /// One verdict for each move.
    pub moves: Vec<Verdict>,
    /// The best total still possible at each position: one more than there are moves.
    pub totals: Vec<Estimate>,
    /// The index of the move where the win slipped away.
    pub slip: Option<usize>,
    /// The nearest costly move before this one, for [`Action::Step`](crate::Action::Step).
    pub previous_costly: Option<usize>,
    /// The nearest after it.
    pub next_costly: Option<usize>,
    /// The share of perfect moves among those whose cost is known, rounded down.
    pub accuracy: Option<usize>,
    /// The game's distance from par: `4 over par`.
    pub headline: String,
    /// The whole game in a sentence or two.
    pub summary: String,
    /// `Move 7: Blue`, or `The end`.
    pub heading: String,
    /// The verdict on that move, in words.
    pub text: String,
}

impl Game {
    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let (at, review, words) = (self.under_review()?, self.reviewed()?, self.words());
        let slip = self.screen.round.limit().and_then(|limit| review.slip(limit));
        let (heading, text) = match review.moves.get(at) {
            Some(verdict) => {
                let colour = self.colour_name(verdict.colour);
                let heading = say!(words, "review-move", number = at + 1, colour = colour);
                (heading, self.judgement(&review, at, slip == Some(at)))
            }
            None => (words.plain("review-end").into(), self.ending(&review)),
        };
        let (perfect, over_par) = (review.costing(0).count(), review.over_par());
        let previous_costly = review.costing(1).rfind(|&index| index < at);
        let next_costly = review.costing(1).find(|&index| index > at);
        Some(ReviewView {
            at,
            totals: review.totals(),
            slip,
            previous_costly,
            next_costly,
            accuracy: (100 * perfect).checked_div(perfect + over_par.least),
            headline: headline(over_par, words),
            summary: summary(&review, slip, words),
            heading,
            text,
            moves: review.moves,
        })
    }

    fn judgement(&self, review: &Review, at: usize, is_slip: bool) -> String {
        let (verdict, words) = (&review.moves[at], self.words());
        let others = review.known_perfect(at).iter().filter(|&&colour| colour != verdict.colour);
        let others: Vec<_> = others.map(|&colour| self.colour_name(colour)).collect();
        let id = match verdict.cost {
            None => "review-move-unproved",
            Some(0) if !others.is_empty() => "review-move-as-good",
            Some(0) if verdict.perfect.is_some() => "review-move-only",
            Some(0) => "review-move-perfect",
            Some(_) if is_slip => "review-move-slip",
            Some(_) => "review-move-costly",
        };
        say!(words, id, colours = words.any_of(&others))
    }

    fn ending(&self, review: &Review) -> String {
        let (words, made) = (self.words(), review.moves.len());
        let outcome = match self.screen.round.status() {
            Status::Won => say!(words, "result-won-detail", moves = made),
            _ => say!(words, "review-end-short", left = review.finishes[made].estimate()),
        };
        words.sentences([outcome, say!(words, "result-par", par = review.par)])
    }
}

fn headline(over_par: Estimate, words: Words) -> String {
    match over_par {
        Estimate { least, most } if least == most => say!(words, "result-over-par", over = most),
        Estimate { least: 0, most } => say!(words, "review-over-par-at-most", most = most),
        Estimate { least, most } => {
            say!(words, "review-over-par-range", least = least, most = most)
        }
    }
}

fn summary(review: &Review, slip: Option<usize>, words: Words) -> String {
    let costly = review.costing(1).count();
    let unproved = review.moves.iter().filter(|verdict| verdict.cost.is_none()).count();
    let sentences = [
        (costly + unproved == 0).then(|| words.plain("review-all-perfect").into()),
        (costly > 0).then(|| say!(words, "review-costly", moves = costly)),
        (unproved > 0).then(|| say!(words, "review-unproved", moves = unproved)),
        slip.map(|slip| say!(words, "review-slip", number = slip + 1)),
    ];
    words.sentences(sentences.into_iter().flatten())
}
