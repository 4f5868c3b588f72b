//! An attempt as the records have it.

use floodit_coach::{Notes, Tally, Task};
use floodit_core::{Link, Position, Round, Status};
use floodit_solver::Solver;
use serde::{Deserialize, Serialize};

use crate::{
    attempt::Attempt,
    json::{self, Fields, Json},
};

/// An attempt and how it went. One that cannot be won is lost from then on, so that it counts
/// however the player leaves it. If they go on instead, its longer trail takes this one's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub attempt: Attempt,
    /// Once it is finished. It is kept so that the records need not replay every game.
    pub won: Option<bool>,
    /// Only ever a proved par.
    pub par: Option<usize>,
    /// An [`Assessment`], or whatever a later release has in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assessment: Option<Json>,
    #[serde(flatten)]
    unknown: Fields,
}

/// What the coach makes of a finished game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Assessment {
    /// The fewest moves that finishing it could have come to.
    pub total: usize,
    pub tally: Tally,
}

impl Record {
    /// `position` is the one that the attempt's moves reach.
    pub(crate) fn new(attempt: Attempt, position: &Position) -> Record {
        let status = attempt.status(position);
        let is_decided = status != Status::Playing || attempt.is_unwinnable(position);
        let won = (is_decided && !attempt.dropped).then_some(status == Status::Won);
        Record { attempt, won, par: None, assessment: None, unknown: Fields::default() }
    }

    /// The record that the attempt's moves bear out, unless they break the rules.
    pub(crate) fn replay(attempt: Attempt) -> Option<Record> {
        let round = attempt.link()?.round();
        Some(Record::new(attempt, round.position()))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.won.is_some()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.won == Some(true)
    }

    /// Whether the player can find it in the records.
    pub(crate) fn is_listed(&self) -> bool {
        self.is_finished() || self.attempt.is_listed()
    }

    pub(crate) fn assessment(&self) -> Option<Assessment> {
        self.assessment.as_ref()?.parse().ok()
    }

    /// The moves beyond a proved par: for a loss, the fewest that finishing could have come to.
    pub(crate) fn over_par(&self) -> Option<usize> {
        let made = self.attempt.moves().len();
        let lost = || self.assessment().map_or(0, |it| it.total).max(made + 1);
        if self.is_won() { made } else { lost() }.checked_sub(self.par?)
    }

    pub(crate) fn score(&self) -> Option<usize> {
        let limit = self.attempt.code().limit().filter(|_| self.is_won())?;
        Round::score_of(self.attempt.moves().len(), limit)
    }

    /// Takes what another copy of the attempt knows.
    pub(crate) fn absorb(&mut self, copy: &Record) {
        self.attempt.absorb(&copy.attempt);
        self.attempt.dropped &= !self.is_finished();
        if self.is_finished() && self.attempt.moves() == copy.attempt.moves() {
            self.par = self.par.max(copy.par);
            // Either would do, but every tab must choose the same.
            let both = [self.assessment.take(), copy.assessment.clone()].into_iter().flatten();
            self.assessment = both.max_by(|a, b| a.text().cmp(b.text()));
            json::fill(&mut self.unknown, &copy.unknown);
        }
    }
}

impl Assessment {
    /// Assesses `game` from the move at the index `from`, and gives its par if that is proved.
    pub(crate) fn new(game: &Link, from: usize, solver: Solver) -> (Assessment, Option<usize>) {
        let (board, moves) = (game.code().board(), game.moves());
        let tally = Tally::new(&board, moves, from, solver);
        let mut notes = Notes::new(board);
        notes.run(&[], Task::Search, solver);
        notes.run(moves, Task::Search, solver);
        let total = moves.len() + notes.known(moves).map_or(0, |finish| finish.least);
        (Assessment { total, tally }, notes.known(&[]).and_then(|par| par.estimate().proved()))
    }
}
