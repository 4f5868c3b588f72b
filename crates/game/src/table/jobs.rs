//! What the coach should think about for the screen as it stands.

use floodit_coach::Task;
use floodit_core::{Colour, Link};

use super::Table;
use crate::{question::Job, screen::Showing};

/// A task on the position that some moves reach.
type Wanted<'a> = (&'a [Colour], Task);

impl Table {
    /// The next first answer that the screen lacks. `shared` is the game that Share would tell of.
    pub(crate) fn first_job(&self, shared: &[Colour]) -> Option<Job> {
        let search = |moves| self.notes.settled(moves).is_none().then_some((moves, Task::Search));
        let judge = |moves, from| {
            (!self.notes.has_judged(moves, from)).then_some((moves, Task::Judge(from)))
        };
        let wanted = search(&[])
            .or_else(|| search(self.moves_to_hint()?))
            .or_else(|| judge(self.moves(), self.move_to_judge()?))
            .or_else(|| self.games_to_review(shared).find_map(|moves| judge(moves, 0)));
        self.job(wanted?)
    }

    /// Another round on something that is unproved. The rounds grow, and come to an end.
    pub(crate) fn further_job(&self, shared: &[Colour]) -> Option<Job> {
        self.job(self.unproved(shared).or_else(|| self.further_search(&[]))?)
    }

    /// Whether a further round may yet change what is on show.
    pub(crate) fn is_thinking_on(&self, shows_par: bool) -> bool {
        self.unproved(self.moves()).is_some() || shows_par && self.further_search(&[]).is_some()
    }

    fn job(&self, (moves, task): Wanted) -> Option<Job> {
        let link = Link::new(self.code().clone(), moves).ok()?;
        Some(Job::Search(link, task, self.notes.to_string()))
    }

    fn moves_to_hint(&self) -> Option<&[Colour]> {
        (self.screen.showing == Showing::Hint).then(|| self.moves())
    }

    fn unproved<'a>(&'a self, shared: &'a [Colour]) -> Option<Wanted<'a>> {
        let hint = || self.further_search(self.moves_to_hint()?);
        let before_verdict = || self.further_search(&self.moves()[..self.move_to_judge()?]);
        let after_verdict = || self.move_to_judge().and_then(|_| self.further_search(self.moves()));
        let review = || {
            self.games_to_review(shared).find_map(|moves| {
                let (made, task) = self.notes.next_in_review(moves)?;
                Some((&moves[..made], task))
            })
        };
        hint().or_else(before_verdict).or_else(after_verdict).or_else(review)
    }

    fn further_search<'a>(&self, moves: &'a [Colour]) -> Option<Wanted<'a>> {
        self.notes.can_firm_up(moves).then_some((moves, Task::Search))
    }

    /// The player's own game is reviewed before that is asked for, since the result, the text to
    /// share and the way back to a win all need it.
    fn games_to_review<'a>(&'a self, shared: &'a [Colour]) -> impl Iterator<Item = &'a [Colour]> {
        let own = (self.is_decided() || self.is_win_gone()).then(|| self.moves());
        let challenge = self.attempt().extras.challenge.as_ref();
        let challenge = challenge.filter(|_| matches!(self.screen.showing, Showing::Review(_)));
        [own, self.is_decided().then_some(shared), challenge.map(Link::moves)].into_iter().flatten()
    }
}
