use floodit_core::Status;
use serde::Serialize;

use super::Offer;
use crate::{Action, Estimate, Game, Review, say};

/// A friend's result on this board, to be beaten. It gives away none of their moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChallengeView {
    /// `Beat 23`, or `Match 20` at par.
    pub goal: String,
    /// What the friend did, and afterwards how the two compare.
    pub text: String,
    /// Reviews the friend's game.
    pub see: Offer,
    /// That seeing it makes this attempt aided, while it would.
    pub warning: Option<&'static str>,
    /// The friend's result in a word or two: `23 moves` or `Lost`.
    pub theirs: String,
    /// The player's own, once the attempt is over.
    pub mine: Option<String>,
    /// In a review, the friend's line for the chart: see [`ReviewView::totals`](super::ReviewView).
    pub totals: Option<Vec<Estimate>>,
}

impl Game {
    pub(super) fn challenge_view(&self) -> Option<ChallengeView> {
        let (words, attempt, round) = (self.words(), &self.screen.attempt, &self.screen.round);
        let game = attempt.extras.challenge.as_ref()?;
        let theirs = (game.round().status() == Status::Won).then_some(game.moves().len());
        let mine = (round.status() == Status::Won).then_some(round.moves().len());
        let par = self.notes.known(&[]).and_then(|par| par.estimate().proved());
        let result = |won_in: Option<usize>| match won_in {
            Some(moves) => say!(words, "count-moves", count = moves),
            None => words.plain("challenge-lost").into(),
        };
        let goal = match theirs {
            None => words.plain("challenge-win").into(),
            Some(moves) if theirs == par => say!(words, "challenge-match", moves = moves),
            Some(moves) => say!(words, "challenge-beat", moves = moves),
        };
        let text = match (theirs, mine) {
            (Some(moves), _) if !self.is_over() => say!(words, "challenge-they-won", moves = moves),
            (None, _) if !self.is_over() => words.plain("challenge-they-lost").into(),
            _ if mine == theirs => words.plain("challenge-level").into(),
            _ if mine.unwrap_or(usize::MAX) < theirs.unwrap_or(usize::MAX) => {
                words.plain("challenge-ahead").into()
            }
            _ => words.plain("challenge-behind").into(),
        };
        let review = self.under_review().and(self.notes.review(game.moves()));
        Some(ChallengeView {
            goal,
            text,
            see: Offer { label: words.plain("challenge-see").into(), action: Action::SeeChallenge },
            warning: (!self.is_over() && !attempt.aided).then(|| words.plain("challenge-warning")),
            theirs: result(theirs),
            mine: self.is_over().then(|| result(mine)),
            totals: review.as_ref().map(Review::totals),
        })
    }
}
