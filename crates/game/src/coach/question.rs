use floodit_core::{Code, Colour, Link};
use serde::{Deserialize, Serialize};

use super::{Finish, Notes, Review, Task, solver, study::Study};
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
    /// A position, and a line already known to finish it.
    Finish(Link, Vec<Colour>),
    /// A game, and what is known of its first position.
    Review(Link, Finish),
}

/// Each names what it answers, so that a late answer cannot be taken for another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Deal(u64, Result<Code, TooFewMoves>),
    Finish(Link, Finish),
    Review(Code, Review),
}

impl Question {
    /// Thinks for up to a few seconds. Gives up with `None` once `dropped` returns true.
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
            Asked::Finish(link, known) => {
                let solution = solver.improve(&link.round().position().board(), known);
                Found::Finish(link.clone(), solution.into())
            }
            Asked::Review(link, par) => {
                let mut study = Study::new(link.code().board(), Notes::default(), solver);
                study.notes.note_finish(Vec::new(), par.clone());
                study.run(link.moves(), Task::Judge(0));
                let review = Review::from_notes(&study.notes, link.moves())?;
                Found::Review(link.code().clone(), review)
            }
        };
        (!dropped()).then_some(Answer(found))
    }
}
