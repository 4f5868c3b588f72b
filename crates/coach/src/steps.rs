use floodit_core::{Colour, Position};

/// A game without its idle moves. A move that takes nothing changes no finish, so the coach thinks
/// only about the others: its *steps*. However long a game is, it has fewer steps than cells.
pub(crate) struct Steps {
    /// The moves that took something.
    pub moves: Vec<Colour>,
    /// The steps taken before each position of the game, the first and last included.
    pub before: Vec<usize>,
    /// The position after the last.
    pub end: Position,
}

impl Steps {
    pub(crate) fn new(start: &Position, moves: &[Colour]) -> Steps {
        let mut steps = Steps { moves: Vec::new(), before: vec![0], end: start.clone() };
        // A bit for each colour tried since the flood grew, which need not be tried again.
        let mut tried = 0u64;
        for &colour in moves {
            let (flooded, bit) = (steps.end.flooded(), 1 << colour.index());
            if tried & bit == 0 && steps.end.play(colour) && steps.end.flooded() > flooded {
                steps.moves.push(colour);
                tried = 0;
            }
            tried |= bit;
            steps.before.push(steps.moves.len());
        }
        steps
    }

    /// The steps before each position from which a move was made, from the index `from` on.
    pub(crate) fn played_from(&self, from: usize) -> std::ops::Range<usize> {
        match self.before.get(from..).unwrap_or_default() {
            [played @ .., _] if !played.is_empty() => played[0]..played[played.len() - 1] + 1,
            _ => 0..0,
        }
    }

    /// The fewest of the game's moves that include this many steps.
    pub(crate) fn moves_for(&self, steps: usize) -> usize {
        self.before.partition_point(|&before| before < steps)
    }
}
