use floodit_core::Colour;

const UNDO: char = '<';

/// Every move and every undo of an attempt, in order. It only ever grows, so of two copies either
/// one leads to the other, or they have parted.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Trail {
    spelt: String,
    moves: Vec<Colour>,
    /// The latest last.
    undone: Vec<Colour>,
}

impl Trail {
    pub(crate) fn of(moves: &[Colour]) -> Trail {
        Trail { spelt: Colour::spell(moves), moves: moves.into(), undone: Vec::new() }
    }

    pub(crate) fn read(spelt: &str) -> Option<Trail> {
        let mut trail = Trail::default();
        for symbol in spelt.chars() {
            match symbol {
                UNDO => trail.undo().then_some(())?,
                symbol => trail.pick(Colour::from_symbol(symbol)?),
            }
        }
        Some(trail)
    }

    pub(crate) fn pick(&mut self, colour: Colour) {
        if self.undone.pop() != Some(colour) {
            self.undone.clear();
        }
        self.moves.push(colour);
        self.spelt.extend(colour.symbol());
    }

    /// Says whether there was a move to undo.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(last) = self.moves.pop() else { return false };
        self.undone.push(last);
        self.spelt.push(UNDO);
        true
    }

    /// The moves that stand.
    pub(crate) fn moves(&self) -> &[Colour] {
        &self.moves
    }

    /// The move that Redo makes.
    pub(crate) fn undone(&self) -> Option<Colour> {
        self.undone.last().copied()
    }

    /// Whether `other` is this trail, or what it has since become.
    pub(crate) fn leads_to(&self, other: &Trail) -> bool {
        other.spelt.starts_with(&self.spelt)
    }

    /// The whole trail, if the moves alone do not give it.
    pub(crate) fn with_undos(&self) -> Option<&str> {
        self.spelt.contains(UNDO).then_some(&self.spelt)
    }
}
