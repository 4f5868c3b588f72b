//! What to pass to a friend.

use floodit_core::Link;
use serde::Serialize;

use super::{FloodPicture, Presenter};
use crate::{attempt::Attempt, say};

/// What to pass to a friend. Its text and its picture tell of the same attempt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Share {
    /// The link or code alone.
    pub link: String,
    /// The link, under a result that spoils nothing if the game is decided.
    pub text: String,
    /// The lines of `text` above its squares: the game, and then its result. A game in progress
    /// has none.
    pub heading: Vec<String>,
    /// The rows of squares in `text`, as each move's cost.
    pub costs: Vec<Vec<Option<usize>>>,
    /// How the board was flooded, if the game is decided.
    pub picture: Option<FloodPicture>,
}

const SQUARES_IN_A_ROW: usize = 10;

impl<'a> Presenter<'a> {
    /// A link to this board from the `page` at this address, or without one the bare code. That of
    /// a decided game always has its moves, which makes it a challenge.
    ///
    /// The squares appear once the coach has no more urgent questions.
    pub fn share(self, page: Option<&str>, with_moves: bool) -> Share {
        let (attempt, is_decided) = (self.attempt_to_share(), self.table.is_decided());
        let link = attempt.link().filter(|_| with_moves || is_decided);
        let mut link: Link = link.unwrap_or_else(|| attempt.code().clone().into());
        if is_decided && attempt.code().limit() > Some(attempt.moves().len()) {
            link = link.given_up();
        }
        let link = self.with_fills(link);
        let link = page.map_or_else(|| link.to_string(), |page| format!("{page}#{link}"));
        let heading = if is_decided { self.share_heading(attempt) } else { Vec::new() };
        let review = self.table.notes.review(attempt.moves()).filter(|_| is_decided);
        let costs: Vec<_> = review.iter().flat_map(|it| &it.moves).map(|it| it.cost).collect();
        let costs: Vec<_> = costs.chunks(SQUARES_IN_A_ROW).map(Vec::from).collect();
        let square = |cost: &Option<usize>| match cost {
            Some(0) => '🟩',
            Some(_) => '🟥',
            None => '⬜',
        };
        let squares = costs.iter().map(|row| row.iter().map(square).collect());
        let lines: Vec<_> = heading.iter().cloned().chain(squares).chain([link.clone()]).collect();
        Share {
            link,
            text: lines.join("\n"),
            heading,
            costs,
            picture: is_decided.then(|| self.picture(attempt)),
        }
    }

    /// After any attempt at a Daily, the Daily's result.
    pub(crate) fn attempt_to_share(self) -> &'a Attempt {
        let day = self.table.code().day().filter(|_| self.table.is_decided());
        let result = day.and_then(|day| self.games.daily_result(day)).map(|game| &game.attempt);
        result.filter(|attempt| attempt.link().is_some()).unwrap_or(self.table.attempt())
    }

    fn share_heading(self, attempt: &Attempt) -> Vec<String> {
        let (words, moves) = (self.words, attempt.moves().len());
        let id =
            if attempt.position_after(moves).is_finished() { "share-won" } else { "share-lost" };
        let mut result = say!(words, id, moves = moves);
        if let Some(par) = self.table.par() {
            result = say!(words, "result-with-par", result = result, par = par);
        }
        let is_later_try = attempt.repeat && attempt.code().day().is_some();
        let notes = [(attempt.aided, "share-aided"), (is_later_try, "share-later-try")];
        let notes = words.list(notes.iter().filter(|it| it.0).map(|it| words.text(it.1)));
        if !notes.is_empty() {
            result = say!(words, "share-noted", result = result, notes = notes);
        }
        vec![format!("Floodit {}", self.title(attempt)), result]
    }
}
