//! What the coach has found out about one board.

mod plan;
mod search;
mod text;

use floodit_core::{Board, Colour, Position};
use serde::{Deserialize, Serialize};

use crate::{estimate::Finish, steps::Steps};

/// A note for each position of one board that was searched, with the latest last.
///
/// Notes cross to a worker or to storage as text: see [`Notes::merge`] and [`Notes::read`].
///
/// ```
/// use floodit_coach::{Notes, Task, solver};
/// use floodit_core::Code;
///
/// let mut notes = Notes::new(Code::bbc(1)?.board());
/// notes.run(&[], Task::Search, solver());
/// let copy = Notes::read(Code::bbc(1)?.board(), &notes.for_storage());
/// assert_eq!(copy.known(&[]).unwrap().estimate().proved(), Some(20));
/// # Ok::<(), floodit_core::CodeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notes {
    start: Position,
    notes: Vec<Note>,
}

/// Something to find out about the position that some moves reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Its shortest finish, with the work of its next round.
    Search,
    /// A first verdict on each of those moves, from this index on.
    Judge(usize),
    /// Its perfect colours, with the work of the last round.
    PerfectColours,
}

/// What searches of one position found.
#[derive(Clone, Debug)]
struct Note {
    /// The moves that reach the position, without any that took nothing.
    steps: Vec<Colour>,
    finish: Finish,
    /// Every colour that starts a shortest finish, once that is proved.
    perfect: Option<Vec<Colour>>,
    effort: Effort,
}

/// How hard one position has been tried, so that no search is made twice.
#[derive(Clone, Copy, Debug, Default)]
struct Effort {
    /// The rounds spent on its shortest finish.
    searches: usize,
    /// The rounds spent on its perfect colours.
    colour_searches: usize,
    /// The work of both, in millions of units.
    millions: usize,
}

impl Notes {
    /// No notes yet on `board`.
    pub fn new(board: Board) -> Notes {
        Notes { start: Position::new(board), notes: Vec::new() }
    }

    /// The best that is known of the position after `moves`.
    pub fn known(&self, moves: &[Colour]) -> Option<Finish> {
        self.finish_at(&self.steps(moves).moves)
    }

    /// The finish from a position, once its first round of search would add nothing.
    pub fn settled(&self, moves: &[Colour]) -> Option<Finish> {
        let steps = self.steps(moves).moves;
        self.finish_at(&steps).filter(|it| it.is_proved() || self.effort(&steps).searches > 0)
    }

    pub(crate) fn steps(&self, moves: &[Colour]) -> Steps {
        Steps::new(&self.start, moves)
    }

    pub(crate) fn perfect_at(&self, steps: &[Colour]) -> Option<&[Colour]> {
        self.at(steps)?.perfect.as_deref()
    }

    /// All that the notes say of each position along `steps`, the first and last included. What is
    /// found at one position bounds every other, so nothing gets worse as play goes on.
    pub(crate) fn along(&self, steps: &[Colour]) -> Option<Vec<Finish>> {
        let mut said: Vec<Option<Finish>> = vec![None; steps.len() + 1];
        let mut say = |made: usize, finish: Finish, is_own: bool| {
            // Of two lines of one length, the position's own is the one without idle moves.
            said[made] = Some(match said[made].take() {
                Some(other) if is_own => finish.and(other),
                Some(other) => other.and(finish),
                None => finish,
            });
        };
        for note in &self.notes {
            let shared = note.steps.iter().zip(steps).take_while(|(a, b)| a == b).count();
            say(shared, note.finish.before(&note.steps[shared..]), shared == note.steps.len());
            // A move that is not perfect leaves the finish exactly as long.
            if let (Some(perfect), Some(next)) = (&note.perfect, steps.get(shared))
                && shared == note.steps.len()
                && !perfect.contains(next)
            {
                say(shared + 1, note.finish.clone(), false);
            }
        }
        let mut tell = |from: usize, to: usize| {
            let Some(finish) = &said[from] else { return };
            let finish = if from < to {
                finish.after(&steps[from..to])
            } else {
                finish.before(&steps[to..from])
            };
            said[to] = Some(said[to].take().into_iter().rfold(finish, |new, old| old.and(new)));
        };
        (0..steps.len()).rev().for_each(|made| tell(made + 1, made));
        (0..steps.len()).for_each(|made| tell(made, made + 1));
        said.into_iter().collect()
    }

    fn finish_at(&self, steps: &[Colour]) -> Option<Finish> {
        self.along(steps)?.pop()
    }

    fn at(&self, steps: &[Colour]) -> Option<&Note> {
        self.notes.iter().find(|note| note.steps == steps)
    }

    fn effort(&self, steps: &[Colour]) -> Effort {
        self.at(steps).map(|note| note.effort).unwrap_or_default()
    }

    /// Takes in a note, and loses nothing that was known of its position.
    fn add(&mut self, mut note: Note) {
        if let Some(index) = self.notes.iter().position(|old| old.steps == note.steps) {
            let old = self.notes.remove(index);
            note.finish = note.finish.and(old.finish);
            note.perfect = note.perfect.or(old.perfect);
            note.effort = Effort {
                searches: note.effort.searches.max(old.effort.searches),
                colour_searches: note.effort.colour_searches.max(old.effort.colour_searches),
                millions: note.effort.millions.max(old.effort.millions),
            };
        }
        self.notes.push(note);
    }
}
