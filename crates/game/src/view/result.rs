use floodit_core::Status;
use serde::Serialize;

use super::FloodPicture;
use crate::{
    Game, Words,
    records::{Mark, Streak},
    say,
    words::clock,
};

/// How an attempt ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ResultView {
    /// Whether it was won.
    pub won: bool,
    /// `You win!` or `Out of moves`.
    pub headline: &'static str,
    /// What matters most: `At par`, `2 over par` or `3 moves short`. Until the coach knows, it is
    /// the headline.
    pub lead: String,
    /// The rest, in a sentence or two.
    pub detail: String,
    /// The moves made.
    pub moves: usize,
    /// The flood's final share of the board.
    pub percent: usize,
    /// The score, for a win within a limit.
    pub score: Option<usize>,
    /// Whether it beat every game before it.
    pub new_best: bool,
    /// Whether it was won in a proved par.
    pub at_par: bool,
    /// How many moves the win took beyond a proved par.
    pub over_par: Option<usize>,
    /// The playing time, as `1:23`. A finished game that came in a link has none.
    pub time: Option<String>,
    /// The current streak, after a Daily.
    pub streak: Option<usize>,
    /// When the next Daily comes, after a Daily.
    pub next_daily: Option<String>,
    /// How the board was flooded.
    pub picture: FloodPicture,
}

impl Game {
    pub(super) fn result_view(&self) -> Option<ResultView> {
        if !self.is_over() {
            return None;
        }
        let (attempt, round) = (&self.screen.attempt, &self.screen.round);
        let (won, moves) = (round.status() == Status::Won, round.moves().len());
        let games = &self.document().finished;
        let place = games.iter().rposition(|game| attempt.leads_to(&game.attempt));
        let (words, percent) = (self.words(), round.position().percent());
        let par = self.notes.known(&[]).map(|par| par.estimate());
        let over_par = par.filter(|_| won).and_then(|par| moves.checked_sub(par.proved()?));
        let headline = words.plain(if won { "result-won" } else { "result-lost" });
        let short = self.notes.settled(round.moves()).filter(|_| !won).map(|it| it.estimate());
        let lead = match (over_par, short) {
            (Some(over), _) => say!(words, "result-over-par", over = over),
            (_, Some(short)) if short.proved().is_some() => {
                say!(words, "result-short", moves = short.most)
            }
            (_, Some(short)) => say!(words, "result-about-short", moves = short),
            (None, None) => headline.into(),
        };
        let id = if won { "result-won-detail" } else { "result-lost-detail" };
        let outcome = say!(words, id, moves = moves, percent = percent);
        let par = par.map(|par| say!(words, "result-par", par = par));
        Some(ResultView {
            won,
            headline,
            lead,
            detail: words.sentences([outcome].into_iter().chain(par)),
            moves,
            percent,
            score: round.score(),
            new_best: place.is_some_and(|place| {
                Mark::of(&games[place]) > Mark::best(&games[..place], attempt.code())
            }),
            at_par: over_par == Some(0),
            over_par,
            time: place.map(|_| clock(attempt.millis)),
            streak: attempt.code().day().map(|_| Streak::new(games, self.now.day).current),
            next_daily: attempt.code().day().and_then(|_| self.next_daily()),
            picture: FloodPicture::new(attempt),
        })
    }
}

impl ResultView {
    pub(super) fn sentence(&self, words: Words) -> String {
        let id = if self.won { "announce-won" } else { "announce-lost" };
        let is_known = self.lead != self.headline;
        let sentences = [
            Some(say!(words, id, moves = self.moves, percent = self.percent)),
            is_known.then(|| say!(words, "announce-lead", lead = &self.lead)),
            self.score.map(|score| say!(words, "announce-score", score = score)),
            self.new_best.then(|| words.plain("announce-best").into()),
        ];
        words.sentences(sentences.into_iter().flatten())
    }
}
