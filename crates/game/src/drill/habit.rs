//! Simple ways to play, which tell what a position is a test of.

use floodit_core::{Colour, Position};

use crate::{
    ReasonKind,
    coach::{Effect, Reach},
};

/// A rule for choosing a colour. Where it leaves a tie, every choice is followed.
#[derive(Clone, Copy)]
pub(super) enum Habit {
    /// Take the most cells.
    Greedy,
    /// Clear a colour if one can be, or else go by this reason, or else take the most cells.
    Taught(ReasonKind),
}

impl Habit {
    /// The colours that it likes best: none, if the board is finished.
    pub(super) fn choices(self, position: &Position, colours: usize) -> Vec<Colour> {
        let all = Colour::first(colours);
        match self {
            Habit::Greedy => best(all.map(|colour| {
                let flooded = after(position, colour).flooded();
                (colour, Some(flooded).filter(|&flooded| flooded > position.flooded()))
            })),
            Habit::Taught(kind) => {
                let reach = Reach::new(position);
                best(all.map(|colour| (colour, appeal(kind, &reach.effect(colour)))))
            }
        }
    }

    /// Whether it finishes within `moves` with some luck in its ties.
    pub(super) fn can_win(self, position: &Position, colours: usize, moves: usize) -> bool {
        let goes_on = |colour| self.can_win(&after(position, colour), colours, moves - 1);
        position.is_finished()
            || moves > 0 && self.choices(position, colours).into_iter().any(goes_on)
    }

    /// Whether it finishes within `moves` however its ties fall.
    pub(super) fn must_win(self, position: &Position, colours: usize, moves: usize) -> bool {
        let goes_on = |colour| self.must_win(&after(position, colour), colours, moves - 1);
        position.is_finished()
            || moves > 0 && self.choices(position, colours).into_iter().all(goes_on)
    }
}

pub(super) fn after(position: &Position, colour: Colour) -> Position {
    let mut after = position.clone();
    after.play(colour);
    after
}

fn appeal(kind: ReasonKind, effect: &Effect) -> Option<[usize; 3]> {
    let taken = effect.taken().len();
    let by_reason = match kind {
        ReasonKind::Idle | ReasonKind::Clear => 0,
        ReasonKind::Far => effect.shortens().into(),
        ReasonKind::Nearer => effect.nearer.len(),
        ReasonKind::Opens => effect.opened().len(),
    };
    (taken > 0).then(|| [effect.clears().into(), by_reason, taken])
}

fn best<T: Ord + Copy>(rated: impl Iterator<Item = (Colour, Option<T>)>) -> Vec<Colour> {
    let rated: Vec<_> = rated.filter_map(|(colour, rating)| Some((colour, rating?))).collect();
    let top = rated.iter().map(|&(_, rating)| rating).max();
    rated.into_iter().filter(|&(_, rating)| Some(rating) == top).map(|(colour, _)| colour).collect()
}
