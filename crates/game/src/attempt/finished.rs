use floodit_core::Round;
use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::{
    ReasonKind,
    store::{Fields, Stored, Unreadable},
};

/// An attempt that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub attempt: Attempt,
    /// Kept so that the records need not replay every game.
    pub won: bool,
    /// Only ever a proved par.
    pub par: Option<usize>,
    /// The moves that its review has proved costly.
    pub costly: Vec<Costly>,
    unknown: Fields,
}

/// A move that cost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Costly {
    /// How many moves came before it.
    pub made: usize,
    /// The shortest finish before it.
    pub par: usize,
    pub kind: Option<ReasonKind>,
}

/// The games that tell how the player plays now.
pub(crate) fn latest_games(games: &[Finished]) -> &[Finished] {
    &games[games.len().saturating_sub(100)..]
}

impl Finished {
    pub(crate) fn new(attempt: Attempt, won: bool) -> Finished {
        Finished { attempt, won, par: None, costly: Vec::new(), unknown: Fields::default() }
    }

    /// How many moves a win took beyond a proved par.
    pub(crate) fn over_par(&self) -> Option<usize> {
        self.attempt.moves().len().checked_sub(self.par.filter(|_| self.won)?)
    }

    pub(crate) fn score(&self) -> Option<usize> {
        let limit = self.attempt.code().limit().filter(|_| self.won)?;
        Round::score_of(self.attempt.moves().len(), limit)
    }

    /// The costly moves, but for those that were made before the attempt began.
    pub(crate) fn own_costly(&self) -> impl Iterator<Item = &Costly> {
        self.costly.iter().filter(|costly| costly.made >= self.attempt.start.moves().len())
    }

    /// Whether `costly` tells more than is known. The order is total, so that merges agree.
    pub(crate) fn would_learn(&self, costly: &[Costly]) -> bool {
        let reasons = |all: &[Costly]| all.iter().filter(|it| it.kind.is_some()).count();
        let known = &self.costly[..];
        (costly.len(), reasons(costly), costly) > (known.len(), reasons(known), known)
    }

    /// Takes what another copy of this game has learnt.
    pub(crate) fn absorb(&mut self, copy: &Finished) {
        self.attempt.absorb(&copy.attempt);
        self.par = self.par.or(copy.par);
        if self.would_learn(&copy.costly) {
            self.costly = copy.costly.clone();
        }
        self.unknown.fill_from(&copy.unknown);
    }
}

impl Stored for Finished {
    fn read(mut fields: Fields) -> Result<Finished, Unreadable> {
        // A list with a later release's kind of reason stays among the unknown fields.
        let costly = fields.0.get("costly").and_then(|costly| costly.parse().ok());
        if costly.is_some() {
            fields.0.remove("costly");
        }
        Ok(Finished {
            attempt: Attempt::read(fields.take("attempt").map_err(|_| Unreadable::Unknown)?)?,
            won: fields.take("won")?,
            par: fields.take("par")?,
            costly: costly.unwrap_or_default(),
            unknown: fields,
        })
    }

    fn write(&self) -> Fields {
        let fields = self.unknown.clone();
        let mut fields = fields
            .with("attempt", &self.attempt.write())
            .with("won", &self.won)
            .with("par", &self.par);
        if !fields.0.contains_key("costly") {
            fields = fields.with_unless_default("costly", &self.costly);
        }
        fields
    }
}
