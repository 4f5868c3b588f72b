//! What the coach has found out about one board.

mod text;

use floodit_core::{Board, Colour, Position};

use super::{Finish, after};

/// A note for each position that was searched, with the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(Vec<Note>);

/// What searches of one position found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Note {
    /// The moves that reach the position.
    pub moves: Vec<Colour>,
    pub finish: Finish,
    /// Every colour that starts a shortest finish, once that is proved.
    pub perfect: Option<Vec<Colour>>,
    pub effort: Effort,
}

/// How hard one position has been tried, so that no search is made twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Effort {
    /// The rounds spent on its shortest finish.
    pub searches: usize,
    /// The rounds spent on its perfect colours.
    pub sifts: usize,
    /// The work of both, in millions of units.
    pub millions: usize,
}

impl Notes {
    pub(super) fn at(&self, moves: &[Colour]) -> Option<&Note> {
        self.0.iter().find(|note| note.moves == moves)
    }

    pub(super) fn effort(&self, moves: &[Colour]) -> Effort {
        self.at(moves).map(|note| note.effort).unwrap_or_default()
    }

    /// Takes in a note, and loses nothing that was known of its position.
    pub(super) fn add(&mut self, mut note: Note) {
        if let Some(index) = self.0.iter().position(|old| old.moves == note.moves) {
            let old = self.0.remove(index);
            note.finish = note.finish.and(old.finish);
            note.perfect = note.perfect.or(old.perfect);
            note.effort = Effort {
                searches: note.effort.searches.max(old.effort.searches),
                sifts: note.effort.sifts.max(old.effort.sifts),
                millions: note.effort.millions.max(old.effort.millions),
            };
        }
        self.0.push(note);
    }

    pub(crate) fn merge(&mut self, other: Notes) {
        other.0.into_iter().for_each(|note| self.add(note));
    }

    /// Gives each note any shorter line that the others imply, without the moves in it that take
    /// nothing, so that a searched position always has a line fit to be a hint.
    pub(super) fn tidy(&mut self, start: &Position) {
        for index in 0..self.0.len() {
            let known = self.known(&self.0[index].moves);
            let note = &mut self.0[index];
            if let Some(known) = known.filter(|known| known.line.len() < note.finish.line.len()) {
                note.finish = known.without_idle_moves(after(start, &note.moves));
            }
        }
    }

    /// All that the notes say of each position of a game, the first and last included. What is
    /// found at one position bounds every other, so nothing gets worse as play goes on.
    pub(super) fn along(&self, moves: &[Colour]) -> Option<Vec<Finish>> {
        let mut said: Vec<Option<Finish>> = vec![None; moves.len() + 1];
        let mut say = |made: usize, finish: Finish, is_own: bool| {
            // Of two lines of one length, the position's own is the one without idle moves.
            said[made] = Some(match said[made].take() {
                Some(other) if is_own => finish.and(other),
                Some(other) => other.and(finish),
                None => finish,
            });
        };
        for note in &self.0 {
            let shared = note.moves.iter().zip(moves).take_while(|(a, b)| a == b).count();
            say(shared, note.finish.before(&note.moves[shared..]), shared == note.moves.len());
            // A move that is not perfect leaves the finish exactly as long.
            if let (Some(perfect), Some(next)) = (&note.perfect, moves.get(shared))
                && shared == note.moves.len()
                && !perfect.contains(next)
            {
                say(shared + 1, note.finish.clone(), false);
            }
        }
        let mut tell = |from: usize, to: usize| {
            let Some(finish) = &said[from] else { return };
            let finish = if from < to {
                finish.after(&moves[from..to])
            } else {
                finish.before(&moves[to..from])
            };
            said[to] = Some(said[to].take().into_iter().rfold(finish, |new, old| old.and(new)));
        };
        (0..moves.len()).rev().for_each(|made| tell(made + 1, made));
        (0..moves.len()).for_each(|made| tell(made, made + 1));
        said.into_iter().collect()
    }

    /// The best that is known of the position after `moves`.
    pub(crate) fn known(&self, moves: &[Colour]) -> Option<Finish> {
        self.along(moves)?.pop()
    }

    /// The finish from a position, once its first round of search would add nothing.
    pub(crate) fn settled(&self, moves: &[Colour]) -> Option<Finish> {
        self.known(moves).filter(|finish| finish.is_proved() || self.effort(moves).searches > 0)
    }

    /// As many of these notes as are worth storing at each move: par's, and then the latest.
    pub(crate) fn for_storage(&self) -> Notes {
        let mut room: usize = 16_000;
        let mut fits = |note: &&Note| {
            room = room.saturating_sub(note.moves.len() + note.finish.line.len() + 20);
            room > 0 || note.moves.is_empty()
        };
        let mut kept: Vec<_> = self.0.iter().rev().filter(&mut fits).cloned().collect();
        kept.reverse();
        Notes(kept)
    }

    /// These notes if they hold together on `board`, and otherwise none: they can be found again.
    /// Every line is played out. A lower bound cannot be checked without a search, except against
    /// the lines.
    pub(crate) fn checked(self, board: &Board) -> Notes {
        let start = Position::new(board.clone());
        let holds = |note: &Note| {
            let mut position = start.clone();
            let is_reached =
                note.moves.iter().all(|&c| !position.is_finished() && position.play(c));
            let is_on_board = |colour: &Colour| colour.index() < board.colours();
            let (line, perfect) = (&note.finish.line, note.perfect.as_deref().unwrap_or_default());
            for &colour in line {
                position.play(colour);
            }
            is_reached
                && position.is_finished()
                && perfect.iter().all(is_on_board)
                && self.along(&note.moves).into_iter().flatten().all(|f| f.least <= f.line.len())
        };
        if self.0.iter().all(holds) { self } else { Notes::default() }
    }
}
