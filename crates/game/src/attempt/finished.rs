use floodit_core::Round;

use super::Attempt;
use crate::store::{Fields, Stored, Unreadable};

/// An attempt that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub attempt: Attempt,
    /// Kept so that the records need not replay every game.
    pub won: bool,
    /// Only ever a proved par.
    pub par: Option<usize>,
    unknown: Fields,
}

impl Finished {
    pub(crate) fn new(attempt: Attempt, won: bool) -> Finished {
        Finished { attempt, won, par: None, unknown: Fields::default() }
    }

    /// How many moves a win took beyond a proved par.
    pub(crate) fn over_par(&self) -> Option<usize> {
        self.attempt.moves().len().checked_sub(self.par.filter(|_| self.won)?)
    }

    pub(crate) fn score(&self) -> Option<usize> {
        let limit = self.attempt.code().limit().filter(|_| self.won)?;
        Round::score_of(self.attempt.moves().len(), limit)
    }

    /// Takes what another copy of this game has learnt.
    pub(crate) fn absorb(&mut self, copy: &Finished) {
        self.attempt.absorb(&copy.attempt);
        self.par = self.par.or(copy.par);
        self.unknown.fill_from(&copy.unknown);
    }
}

impl Stored for Finished {
    fn read(mut fields: Fields) -> Result<Finished, Unreadable> {
        Ok(Finished {
            attempt: Attempt::read(fields.take("attempt").map_err(|_| Unreadable::Unknown)?)?,
            won: fields.take("won")?,
            par: fields.take("par")?,
            unknown: fields,
        })
    }

    fn write(&self) -> Fields {
        let fields = self.unknown.clone();
        fields.with("attempt", &self.attempt.write()).with("won", &self.won).with("par", &self.par)
    }
}
