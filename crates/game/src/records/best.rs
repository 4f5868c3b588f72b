use std::cmp::Reverse;

use floodit_core::{Code, Mode, Shape};
use serde::Serialize;

use crate::{
    Words,
    attempt::Finished,
    modes::{Ranking, Rules},
    say,
};

/// The best unaided win in one mode, or on one Custom shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Best {
    /// `Classic`, or `Custom 20×12, 8 colours`.
    pub title: String,
    /// A score such as `6`; in Custom, `Par` or `Par +2`.
    pub value: String,
}

/// What a win is worth towards a best. Within a league, greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Score(usize),
    OverPar(Reverse<usize>),
}

fn league(code: &Code) -> (Mode, Shape) {
    (code.mode(), code.shape())
}

impl Mark {
    pub(crate) fn of(game: &Finished) -> Option<Mark> {
        let is_own_work = !game.attempt.aided && game.attempt.is_from_deal();
        match Rules::of(game.attempt.code()).ranking {
            Ranking::Score if is_own_work => game.score().map(Mark::Score),
            Ranking::OverPar if is_own_work => game.over_par().map(Reverse).map(Mark::OverPar),
            Ranking::Score | Ranking::OverPar | Ranking::None => None,
        }
    }

    /// The best of those `games` that are in `code`'s league.
    pub(crate) fn best(games: &[Finished], code: &Code) -> Option<Mark> {
        let rivals = games.iter().filter(|game| league(game.attempt.code()) == league(code));
        rivals.filter_map(Mark::of).max()
    }

    pub(crate) fn words(self, words: Words) -> String {
        match self {
            Mark::Score(score) => score.to_string(),
            Mark::OverPar(Reverse(over)) => say!(words, "best-over-par", over = over),
        }
    }
}

impl Best {
    pub(super) fn all(games: &[Finished], words: Words) -> Vec<Best> {
        let mut leagues: Vec<&Code> = Vec::new();
        for code in games.iter().map(|game| game.attempt.code()) {
            if let Err(place) = leagues.binary_search_by_key(&league(code), |code| league(code)) {
                leagues.insert(place, code);
            }
        }
        let best = |code| {
            Some(Best { title: words.league(code), value: Mark::best(games, code)?.words(words) })
        };
        leagues.into_iter().filter_map(best).collect()
    }
}
