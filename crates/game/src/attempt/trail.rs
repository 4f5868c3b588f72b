use floodit_core::Colour;
use serde::{Deserialize, Serialize};

const UNDO: char = '<';
const CONCEDE: char = '!';

/// Every move and every undo of an attempt, in order, and last of all its being given up. It only
/// ever grows, so of two copies either one leads to the other, or they have parted.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Trail {
    spelt: String,
    moves: Vec<Colour>,
    /// The latest last.
    undone: Vec<Colour>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    moves: String,
    /// Only if the moves alone do not give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<String>,
}

impl Trail {
    pub(crate) fn of(moves: &[Colour]) -> Trail {
        Trail { spelt: Colour::spell(moves), moves: moves.into(), undone: Vec::new() }
    }

    pub(crate) fn pick(&mut self, colour: Colour) {
        if self.undone.pop() != Some(colour) {
            self.undone.clear();
        }
        self.moves.push(colour);
        self.spelt.extend(colour.symbol());
    }

    /// Undoes all but the first `moves`.
    pub(crate) fn rewind(&mut self, moves: usize) {
        while self.moves.len() > moves {
            self.undone.extend(self.moves.pop());
            self.spelt.push(UNDO);
        }
    }

    pub(crate) fn concede(&mut self) {
        self.spelt.push(CONCEDE);
    }

    pub(crate) fn is_conceded(&self) -> bool {
        self.spelt.ends_with(CONCEDE)
    }

    /// The moves that stand.
    pub(crate) fn moves(&self) -> &[Colour] {
        &self.moves
    }

    /// The move that Redo makes.
    pub(crate) fn undone(&self) -> Option<Colour> {
        self.undone.last().copied()
    }

    pub(crate) fn has_undos(&self) -> bool {
        self.spelt.contains(UNDO)
    }

    pub(crate) fn ends_in_move(&self) -> bool {
        self.spelt.ends_with(|symbol| ![UNDO, CONCEDE].contains(&symbol))
    }

    /// Whether `other` is this trail, or what it has since become.
    pub(crate) fn leads_to(&self, other: &Trail) -> bool {
        other.spelt.starts_with(&self.spelt)
    }
}

impl TryFrom<Stored> for Trail {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Trail, Self::Error> {
        const FAULT: &str = "a game's moves cannot be read";
        let mut trail = Trail::default();
        for symbol in stored.trail.as_ref().unwrap_or(&stored.moves).chars() {
            match symbol {
                _ if trail.is_conceded() => return Err(FAULT),
                CONCEDE => trail.concede(),
                UNDO => trail.rewind(trail.moves.len().checked_sub(1).ok_or(FAULT)?),
                symbol => trail.pick(Colour::from_symbol(symbol).ok_or(FAULT)?),
            }
        }
        Colour::spell(&trail.moves)
            .eq_ignore_ascii_case(&stored.moves)
            .then_some(trail)
            .ok_or(FAULT)
    }
}

impl From<Trail> for Stored {
    fn from(trail: Trail) -> Stored {
        let moves = Colour::spell(&trail.moves);
        Stored { trail: Some(trail.spelt).filter(|spelt| *spelt != moves), moves }
    }
}
