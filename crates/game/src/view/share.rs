use floodit_core::{Link, Status};
use serde::Serialize;

use crate::{Game, attempt::Attempt, records::daily_result, say};

/// What to pass to a friend.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Share {
    /// The link or code alone.
    pub link: String,
    /// The link, under a result that spoils nothing if the game is over.
    pub text: String,
    /// The lines of `text` above its squares.
    pub heading: Vec<String>,
    /// The rows of squares in `text`, as each move's [cost](crate::Verdict::cost).
    pub costs: Vec<Vec<Option<usize>>>,
}

const SQUARES_IN_A_ROW: usize = 10;

impl Game {
    /// A link to this board from the `page` at this address, or without one the bare code.
    /// After any attempt at a Daily, it tells the Daily's result.
    ///
    /// The squares for a finished game appear once the coach has no more questions.
    pub fn share(&self, page: Option<&str>, with_moves: bool) -> Share {
        let attempt = self.attempt_to_share();
        let moves = if with_moves { attempt.moves() } else { &[] };
        let code = attempt.code();
        let code = Link::new(code.clone(), moves).unwrap_or_else(|_| code.clone().into());
        let link = page.map_or_else(|| code.to_string(), |page| format!("{page}#{code}"));
        let heading = if self.is_over() { self.share_heading(attempt) } else { Vec::new() };
        let review = self.notes.review(attempt.moves()).filter(|_| self.is_over());
        let costs: Vec<_> = review.iter().flat_map(|it| &it.moves).map(|it| it.cost).collect();
        let costs: Vec<_> = costs.chunks(SQUARES_IN_A_ROW).map(Vec::from).collect();
        let square = |cost: &Option<usize>| match cost {
            Some(0) => '🟩',
            Some(_) => '🟥',
            None => '⬜',
        };
        let squares = costs.iter().map(|row| row.iter().map(square).collect());
        let lines: Vec<_> = heading.iter().cloned().chain(squares).chain([link.clone()]).collect();
        Share { link, text: lines.join("\n"), heading, costs }
    }

    pub(crate) fn attempt_to_share(&self) -> &Attempt {
        let day = self.screen.attempt.code().day().filter(|_| self.is_over());
        let result = day.and_then(|day| daily_result(&self.document().finished, day));
        result.map_or(&self.screen.attempt, |game| &game.attempt)
    }

    fn share_heading(&self, attempt: &Attempt) -> Vec<String> {
        let (words, moves) = (self.words(), attempt.moves().len());
        let id = if attempt.round().status() == Status::Won { "share-won" } else { "share-lost" };
        let mut result = say!(words, id, moves = moves);
        if let Some(par) = self.notes.known(&[]) {
            result = say!(words, "result-with-par", result = result, par = par.estimate());
        }
        let is_later_try = attempt.repeat && attempt.code().day().is_some();
        let notes = [(attempt.aided, "share-aided"), (is_later_try, "share-later-try")];
        let notes: Vec<_> = notes.iter().filter(|it| it.0).map(|it| words.plain(it.1)).collect();
        if !notes.is_empty() {
            result = say!(words, "share-noted", result = result, notes = words.list(&notes));
        }
        vec![format!("Floodit {}", words.title(attempt.code())), result]
    }
}
