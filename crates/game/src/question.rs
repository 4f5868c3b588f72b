//! Thinking that is done away from the thread that handles input.

use floodit_coach::{Notes, Task, solver};
use floodit_core::{Code, Link};
use serde::{Deserialize, Serialize};

use crate::{DealError, Dealer, Recipe, record::Assessment};

/// Thinking that a [`Game`](crate::Game) wants done.
///
/// It serialises so that it can cross to a worker of the same version; that form is not stable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(crate) job: Job,
    /// Whether the screen is incomplete without its answer. Ask any other only while the player
    /// can see the game, and never make them wait for it.
    pub is_urgent: bool,
}

/// The result of a [`Question`], for [`Game::take_answer`](crate::Game::take_answer).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer(pub(crate) Found);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Job {
    /// A Custom board, from this seed.
    Deal(Recipe, u64),
    /// A task on a position, with the notes on its board so far.
    Search(Link, Task, String),
    /// A finished game, from the move at this index.
    Assess(Link, usize),
}

/// Each names what it answers, so that a late answer cannot be taken for another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Deal(u64, Result<Code, DealError>),
    Notes(Code, String),
    /// The last is the board's par, if that is proved.
    Assessment(Link, usize, Assessment, Option<usize>),
}

impl Question {
    /// Thinks for up to a few seconds or, if it is not urgent, perhaps twenty. Gives up with `None`
    /// once `dropped` returns true.
    pub fn answer(&self, dropped: &(dyn Fn() -> bool + Sync)) -> Option<Answer> {
        let solver = solver().stop_when(dropped);
        let found = match &self.job {
            Job::Deal(recipe, seed) => {
                Found::Deal(*seed, Dealer::new(*seed).custom(*recipe, None, solver))
            }
            Job::Search(link, task, known) => {
                let mut notes = Notes::new(link.code().board());
                notes.merge(known);
                notes.run(link.moves(), *task, solver);
                Found::Notes(link.code().clone(), notes.to_string())
            }
            Job::Assess(game, from) => {
                let (assessment, par) = Assessment::new(game, *from, solver);
                Found::Assessment(game.clone(), *from, assessment, par)
            }
        };
        (!dropped()).then_some(Answer(found))
    }
}
