use std::ops::Deref;

use super::history::History;
use crate::attempt::Attempt;

const LISTED: usize = 50;
/// Attempts that were dropped, or undone to their start. They only stop older copies coming back.
const UNLISTED: usize = 20;

/// The attempts that have not ended, newest first. None leads to another, nor to a finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unfinished(Vec<Attempt>);

impl Unfinished {
    /// Adds `copies`. Of two that are alike in trail and stamp, the one added is preferred.
    pub(super) fn merge(&mut self, copies: &[Attempt], finished: &History) {
        let mut all: Vec<_> = copies.iter().cloned().chain(self.0.drain(..)).collect();
        all.sort_by(|a, b| (b.stamp, &b.id, &b.trail).cmp(&(a.stamp, &a.id, &a.trail)));
        let ended = finished.copies_of(&all);
        for (place, attempt) in all.iter().enumerate() {
            let outranks = |(other_place, other): (usize, &Attempt)| {
                attempt.leads_to(other) && (other_place < place || other.trail != attempt.trail)
            };
            if all.iter().enumerate().any(outranks) || ended.iter().any(|end| attempt.leads_to(end))
            {
                continue;
            }
            let mut kept = attempt.clone();
            for copy in all.iter().chain(ended.iter().copied()).filter(|copy| copy.id == attempt.id)
            {
                kept.absorb(copy);
            }
            let room = if kept.is_listed() { LISTED } else { UNLISTED };
            if self.0.iter().filter(|it| it.is_listed() == kept.is_listed()).count() < room {
                self.0.push(kept);
            }
        }
    }

    pub(crate) fn listed(&self) -> impl Iterator<Item = &Attempt> + Clone {
        self.0.iter().filter(|attempt| attempt.is_listed())
    }
}

impl Deref for Unfinished {
    type Target = [Attempt];

    fn deref(&self) -> &[Attempt] {
        &self.0
    }
}
