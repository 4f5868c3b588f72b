//! Whether the player is getting better, and what holds them back.

use serde::Serialize;

use super::Title;
use crate::{
    Action, Deal, ReasonKind, Words,
    attempt::{Finished, latest_games},
    say,
    view::Offer,
};

/// Fewer games than this in each half of the chart show luck more than a trend.
const TREND: usize = 5;

/// How the latest hundred games went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Progress {
    /// Those whose par is proved, oldest first.
    pub games: Vec<Point>,
    /// The chart in words.
    pub summary: String,
    /// The kind of reason that cost the most moves in them.
    pub weakness: Option<Weakness>,
}

/// One game in the chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Point {
    /// Its moves beyond par. For a lost game, the fewest that finishing it could have come to.
    pub over_par: usize,
    /// Whether it was won.
    pub won: bool,
    /// Whether it was aided.
    pub aided: bool,
    /// The game and its result, in words.
    pub label: String,
    /// What [`Action::Reopen`] takes.
    pub key: String,
}

/// What the player most often overlooks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Weakness {
    /// The kind of reason.
    pub kind: ReasonKind,
    /// The moves that it cost.
    pub moves: usize,
    /// That, in words.
    pub text: String,
    /// Deals drills of that kind.
    pub practise: Offer,
}

impl Progress {
    pub(super) fn new(games: &[Finished], words: Words, title: Title) -> Progress {
        let games = latest_games(games);
        let points: Vec<_> = games.iter().filter_map(|it| Point::of(it, words, title)).collect();
        let summary = summarise(&points, words);
        Progress { games: points, summary, weakness: Weakness::of(games, words) }
    }
}

impl Point {
    fn of(game: &Finished, words: Words, title: Title) -> Option<Point> {
        let (attempt, won) = (&game.attempt, game.won);
        // An unfinished board needs one more move at least, and each costly move adds one to par.
        let least = (attempt.moves().len() + usize::from(!won)).checked_sub(game.par?)?;
        let over_par = least.max(game.costly.len());
        let id = if won { "progress-won" } else { "progress-lost" };
        let (game, date) = (title(words, attempt.code()), words.date(attempt.date));
        let is_dated = attempt.code().day().is_some();
        let game =
            if is_dated { game } else { say!(words, "progress-game", game = game, date = date) };
        let label = say!(words, id, game = game, over = over_par);
        Some(Point { over_par, won, aided: attempt.aided, label, key: attempt.key() })
    }
}

/// Goes by the median of the unaided games, which one wild game does not move.
fn summarise(points: &[Point], words: Words) -> String {
    let mut overs: Vec<_> = points.iter().filter(|it| !it.aided).map(|it| it.over_par).collect();
    let median = |overs: &mut [usize]| *overs.select_nth_unstable((overs.len() - 1) / 2).1;
    let half = overs.len() / 2;
    if half >= TREND {
        let (earlier, later) = overs.split_at_mut(half);
        let (before, over) = (median(earlier), median(later));
        if before != over {
            return say!(words, "progress-trend", before = before, over = over);
        }
    }
    match overs[..] {
        [] => words.plain("progress-empty").into(),
        _ => say!(words, "progress-typical", over = median(&mut overs)),
    }
}

impl Weakness {
    fn of(games: &[Finished], words: Words) -> Option<Weakness> {
        let costly = || games.iter().flat_map(Finished::own_costly);
        let cost = |&kind| (kind, costly().filter(|it| it.kind == Some(kind)).count());
        // Of equals, the one that is taught first.
        let (kind, moves) = ReasonKind::ALL.iter().rev().map(cost).max_by_key(|it| it.1)?;
        let habit = words.plain(match kind {
            ReasonKind::Idle => "progress-idle",
            ReasonKind::Clear => "progress-clear",
            ReasonKind::Far => "progress-far",
            ReasonKind::Nearer => "progress-nearer",
            ReasonKind::Opens => "progress-opens",
        });
        let share = say!(words, "progress-share", moves = moves, all = costly().count());
        (moves > 0).then(|| Weakness {
            kind,
            moves,
            text: words.sentences([habit.into(), share]),
            practise: Offer {
                label: words.plain("progress-practise").into(),
                action: Action::Switch(Deal::Practise(kind)),
            },
        })
    }
}
