use floodit_core::{Code, Link};
use serde::{Deserialize, Serialize};

use super::{Notes, Task, solver, study::Study};
use crate::{Dealer, Recipe, deal::TooFewMoves};

/// Thinking that a [`Game`](crate::Game) wants done, away from the thread that handles input.
///
/// It serialises so that it can cross to a worker of the same version; that form is not stable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question(pub(crate) Asked);

/// The result of a [`Question`], for [`Game::hear`](crate::Game::hear).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer(pub(crate) Found);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Asked {
    Deal(Recipe, u64),
    /// A task on a position, and what is known of its board so far.
    Study(Link, Task, Notes),
}

/// Each names what it answers, so that a late answer cannot be taken for another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Deal(u64, Result<Code, TooFewMoves>),
    Notes(Code, Notes),
}

impl Question {
    /// Thinks for up to a few seconds, or for a [further](crate::Game::further_question) question
    /// perhaps twenty. Gives up with `None` once `dropped` returns true.
    pub fn answer(&self, dropped: &(dyn Fn() -> bool + Sync)) -> Option<Answer> {
        let solver = solver().stop_when(dropped);
        let found = match &self.0 {
            Asked::Deal(recipe, seed) => {
                let dealt = match Dealer::new(*seed).custom(*recipe, solver) {
                    Ok(code) => Ok(code),
                    Err(error) => Err(error.too_few_moves()?),
                };
                Found::Deal(*seed, dealt)
            }
            Asked::Study(link, task, notes) => {
                let mut study = Study::new(link.code().board(), notes.clone(), solver);
                study.run(link.moves(), *task);
                Found::Notes(link.code().clone(), study.notes)
            }
        };
        (!dropped()).then_some(Answer(found))
    }
}
