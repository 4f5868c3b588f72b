//! What to ask the coach for the screen as it stands, and taking in its answers.

use floodit_core::{Colour, Link};

use super::{Game, Showing};
use crate::{
    Answer, DealError, Question,
    coach::{Asked, Found, Task},
};

/// A task on the position that some moves reach.
type Job<'a> = (&'a [Colour], Task);

impl Game {
    /// What the coach should now be thinking about. When this changes, drop the question before.
    pub fn question(&self) -> Option<Question> {
        match self.pending_deal {
            Some((recipe, seed)) => Some(Question(Asked::Deal(recipe, seed))),
            None => self.ask(self.first_job()?),
        }
    }

    /// What the coach can go on to when there is no [`question`](Game::question): another round on
    /// something that is unproved. The rounds grow, and come to an end. Ask only while the player
    /// can see the game, and never make them wait for the answer.
    pub fn further_question(&self) -> Option<Question> {
        self.ask(self.further_job().or_else(|| self.further_search(&[]))?)
    }

    /// Takes in an answer. One to a question that no longer matters does no harm.
    pub fn hear(&mut self, answer: Answer) {
        match answer.0 {
            Found::Deal(seed, dealt) => {
                if let Some((recipe, _)) = self.pending_deal.filter(|pending| pending.1 == seed) {
                    self.hear_deal(recipe, dealt.map_err(DealError::from));
                }
            }
            Found::Notes(code, notes) if code == *self.screen.attempt.code() => {
                self.notes.merge(notes);
                self.learn();
                self.keep_notes();
                self.note_aid();
            }
            Found::Notes(..) => {}
        }
    }

    /// Whether a further question may yet change what is on show.
    pub(crate) fn is_thinking_on(&self) -> bool {
        let shows_par = self.document().settings().show_par;
        self.further_job().is_some() || shows_par && self.further_search(&[]).is_some()
    }

    fn ask(&self, (moves, task): Job) -> Option<Question> {
        let link = Link::new(self.screen.attempt.code().clone(), moves).ok()?;
        Some(Question(Asked::Study(link, task, self.notes.clone())))
    }

    fn first_job(&self) -> Option<Job<'_>> {
        let search = |moves| self.notes.settled(moves).is_none().then_some((moves, Task::Search));
        let judge = |moves, from| {
            (!self.notes.has_judged(moves, from)).then_some((moves, Task::Judge(from)))
        };
        search(&[])
            .or_else(|| search(self.moves_to_hint()?))
            .or_else(|| judge(self.screen.round.moves(), self.move_to_judge()?))
            .or_else(|| self.games_to_review().find_map(|moves| judge(moves, 0)))
    }

    fn further_job(&self) -> Option<Job<'_>> {
        let moves = self.screen.round.moves();
        let hint = || self.further_search(self.moves_to_hint()?);
        let verdict = || {
            let (made, task) = self.move_to_judge().and(self.notes.next_in_verdict(moves))?;
            Some((&moves[..made], task))
        };
        let review = || {
            self.games_to_review().find_map(|moves| {
                let (made, task) = self.notes.next_in_review(moves)?;
                Some((&moves[..made], task))
            })
        };
        hint().or_else(verdict).or_else(review)
    }

    fn further_search<'a>(&self, moves: &'a [Colour]) -> Option<Job<'a>> {
        self.notes.can_firm_up(moves).then_some((moves, Task::Search))
    }

    /// The player's own game is reviewed before that is asked for, since the result, the text to
    /// share and the way back to a win all need it.
    fn games_to_review(&self) -> impl Iterator<Item = &[Colour]> {
        let own = (self.can_review() || self.is_win_gone()).then(|| self.screen.round.moves());
        let shared = self.is_over().then(|| self.attempt_to_share().moves());
        let challenge = self.screen.attempt.extras.challenge.as_ref();
        let challenge = challenge.filter(|_| matches!(self.screen.showing, Showing::Review(_)));
        [own, shared, challenge.map(Link::moves)].into_iter().flatten()
    }
}
