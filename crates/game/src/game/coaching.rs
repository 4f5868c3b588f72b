//! Asking the coach, and showing what it says.

use floodit_core::Colour;

use super::{Game, Showing};
use crate::{
    Answer, DealError, Question, Review,
    attempt::Attempt,
    coach::{Asked, Finish, Found},
};

impl Game {
    /// What the coach should now be thinking about. When this changes, drop the question before.
    pub fn question(&self) -> Option<Question> {
        let moves = self.screen.round.moves();
        let asked = if let Some((recipe, seed)) = self.pending_deal {
            Asked::Deal(recipe, seed)
        } else {
            match self.notes.settled(&[]) {
                None => Asked::Finish(self.link_after(0), Vec::new()),
                Some(_) if self.screen.showing == Showing::Hint && self.hinted().is_none() => {
                    Asked::Finish(self.link_after(moves.len()), self.notes.known(moves)?.line)
                }
                // Before it is asked for, since the text to share needs it too.
                Some(par) if self.can_review() && self.reviewed().is_none() => {
                    Asked::Review(self.link_after(moves.len()), par)
                }
                Some(_) => return None,
            }
        };
        Some(Question(asked))
    }

    /// Takes in an answer. One to a question that no longer matters does no harm.
    pub fn hear(&mut self, answer: Answer) {
        let code = self.screen.attempt.code().clone();
        match answer.0 {
            Found::Deal(seed, dealt) => {
                if let Some((recipe, _)) = self.pending_deal.filter(|pending| pending.1 == seed) {
                    self.hear_deal(recipe, dealt.map_err(DealError::from));
                }
                return;
            }
            Found::Finish(link, finish) if *link.code() == code => {
                self.notes.note_finish(link.moves().into(), finish);
            }
            Found::Review(of, review) if of == code => self.notes.note_review(review),
            _ => return,
        }
        self.learn_par();
        self.keep_notes();
        self.note_aid();
    }

    /// Whether what is on the screen gives away any of the coach's moves.
    pub(super) fn is_showing_moves(&self) -> bool {
        let is_watching = matches!(self.screen.showing, Showing::Watch { .. });
        is_watching || self.hinted().is_some() || self.under_review().is_some()
    }

    /// The finish behind the hint, once it is asked for and found.
    pub(crate) fn hinted(&self) -> Option<Finish> {
        self.notes
            .settled(self.screen.round.moves())
            .filter(|_| self.screen.showing == Showing::Hint)
    }

    pub(crate) fn reviewed(&self) -> Option<&Review> {
        self.notes.review(self.screen.round.moves())
    }

    /// The number of moves before the position under review.
    pub(crate) fn under_review(&self) -> Option<usize> {
        let (Showing::Review(chosen), review) = (&self.screen.showing, self.reviewed()?) else {
            return None;
        };
        let slip = || review.slip(self.screen.round.limit()?);
        let first_costly = || review.moves.iter().position(|verdict| verdict.cost == Some(1));
        chosen.or_else(slip).or_else(first_costly).or(Some(0))
    }

    pub(super) fn hint(&mut self) {
        if self.is_at_play() && !self.is_over() {
            self.screen.showing = Showing::Hint;
        }
    }

    pub(super) fn review(&mut self) {
        if self.can_review() {
            self.screen.showing = Showing::Review(None);
        }
    }

    /// The finish that Watch would play, and the number of moves before it.
    pub(crate) fn watchable(&self) -> Option<(usize, Vec<Colour>)> {
        let moves = self.screen.round.moves();
        let from = self.hinted().map(|_| moves.len()).or(self.under_review())?;
        Some((from, self.notes.known(&moves[..from])?.line)).filter(|(_, line)| !line.is_empty())
    }

    pub(super) fn watch(&mut self) {
        if let Some((from, line)) = self.watchable() {
            self.screen.showing = Showing::Watch { from, line, shown: 0 };
        }
    }

    pub(super) fn tick(&mut self) {
        if let Showing::Watch { shown, .. } = self.screen.showing {
            self.step(shown + 1);
        }
    }

    pub(super) fn step(&mut self, moves: usize) {
        match &mut self.screen.showing {
            Showing::Review(chosen) => *chosen = Some(moves.min(self.screen.round.moves().len())),
            Showing::Watch { line, shown, .. } => *shown = moves.min(line.len()),
            Showing::Play | Showing::Hint => {}
        }
    }

    pub(super) fn try_from_here(&mut self) {
        if let Some(made) =
            self.under_review().filter(|&made| made < self.screen.round.moves().len())
        {
            let attempt = Attempt { coached: true, ..self.branch(made) };
            self.turn_to(attempt);
        }
    }

    pub(super) fn back(&mut self) {
        if self.pending_deal.take().is_some() {
            return;
        }
        if let Showing::Review(_) = self.screen.showing
            && let Some(attempt) = self.screen.came_from.take()
        {
            self.screen.showing = Showing::Play;
            return self.return_to(attempt);
        }
        self.screen.showing = match self.screen.showing {
            Showing::Watch { from, .. } if self.can_review() => Showing::Review(Some(from)),
            Showing::Watch { .. } => Showing::Hint,
            _ => Showing::Play,
        };
    }
}
