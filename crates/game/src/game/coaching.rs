//! Hints, verdicts, reviews and watched finishes: what the coach has on show, and moving among them.

use floodit_core::{Colour, Mode, Status};

use super::{Game, Showing};
use crate::{Review, attempt::Attempt, coach::Finish};

impl Game {
    /// Whether the screen gives away moves that the player asked to see. Verdicts come unasked, and
    /// only in a drill or on a board that is already aided.
    pub(super) fn is_showing_moves(&self) -> bool {
        let is_watching = matches!(self.screen.showing, Showing::Watch { .. });
        is_watching || self.hinted().is_some() || self.under_review().is_some()
    }

    /// The moves that reach the position for which a hint is wanted.
    pub(super) fn moves_to_hint(&self) -> Option<&[Colour]> {
        (self.screen.showing == Showing::Hint).then(|| self.screen.round.moves())
    }

    /// The finish behind the hint, once it is asked for and found.
    pub(crate) fn hinted(&self) -> Option<Finish> {
        self.notes.settled(self.moves_to_hint()?)
    }

    /// Whether each move is judged as it is made.
    pub(crate) fn is_coached(&self) -> bool {
        self.screen.attempt.coached || self.screen.attempt.code().mode() == Mode::Drill
    }

    /// The index of the last move, if the player made it and its verdict is wanted.
    pub(super) fn move_to_judge(&self) -> Option<usize> {
        let (attempt, round) = (&self.screen.attempt, &self.screen.round);
        let is_wanted = self.is_coached()
            && self.screen.showing == Showing::Play
            && round.status() != Status::Won
            && !attempt.start.moves().starts_with(round.moves());
        is_wanted.then(|| round.moves().len() - 1)
    }

    /// That index once the move is judged, and a review in which earlier ones may not be.
    pub(crate) fn judged(&self) -> Option<(usize, Review)> {
        let moves = self.screen.round.moves();
        let index = self.move_to_judge().filter(|&index| self.notes.has_judged(moves, index))?;
        Some((index, Review::from_notes(&self.notes, moves)?))
    }

    /// Whether the coach, in a hint or a verdict, has proved lost a game that could have been won.
    pub(crate) fn is_win_gone(&self) -> bool {
        let round = &self.screen.round;
        let fits = |moves: &[Colour]| {
            self.notes.known(moves)?.estimate().plus(moves.len()).fits(round.limit())
        };
        (self.moves_to_hint().is_some() || self.move_to_judge().is_some())
            && fits(round.moves()) == Some(false)
            && fits(&[]) == Some(true)
    }

    pub(crate) fn reviewed(&self) -> Option<Review> {
        self.notes.review(self.screen.round.moves())
    }

    /// The number of moves before the position under review.
    pub(crate) fn under_review(&self) -> Option<usize> {
        let (Showing::Review(chosen), round) = (&self.screen.showing, &self.screen.round) else {
            return None;
        };
        if chosen.is_some() {
            return chosen.filter(|_| self.notes.has_judged(round.moves(), 0));
        }
        let review = self.reviewed()?;
        // Where a win is possible but none is known, any move may have lost it.
        let is_start_safest = review.par.fits(round.limit()).is_none() && !self.is_won();
        let first_costly = || review.costing(1).next().filter(|_| !is_start_safest);
        review.last_chance(round.limit()).or_else(first_costly).or(Some(0))
    }

    fn is_won(&self) -> bool {
        self.screen.round.status() == Status::Won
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

    pub(super) fn point_at(&mut self, colour: Option<Colour>) {
        self.preview = colour.filter(|&colour| self.has(colour));
        // A review that firms up must not move from under the pointer.
        if let Some(at) = self.under_review() {
            self.step(at);
        }
    }

    /// The colour that starts the finish that Watch would play: the one that the coach speaks of.
    pub(crate) fn colour_to_watch(&self) -> Option<Colour> {
        let Some(at) = self.under_review() else { return self.hinted()?.line.first().copied() };
        let (review, round) = (self.reviewed()?, self.screen.attempt.round_after(at));
        let taught = review.reason(at, round.position()).map(|reason| reason.colour);
        taught.or(review.known_perfect(at).first().copied())
    }

    /// The best finish known after `colour`, picked in place of the move at the index `at`.
    pub(crate) fn finish_after(&self, at: usize, colour: Colour) -> Option<Finish> {
        let mut position = self.screen.attempt.round_after(at).position().clone();
        if !self.has(colour) || position.is_finished() || !position.play(colour) {
            return None;
        }
        let moves = [&self.screen.round.moves()[..at], &[colour]].concat();
        Some(self.notes.known(&moves)?.without_idle_moves(position))
    }

    pub(super) fn watch(&mut self, colour: Option<Colour>) {
        let hinted = || self.hinted().map(|_| self.screen.round.moves().len());
        let from = self.under_review().or_else(hinted).or_else(|| Some(self.judged()?.0));
        if let Some((from, colour)) = from.zip(colour)
            && let Some(rest) = self.finish_after(from, colour)
        {
            let (line, in_review) = (rest.before(&[colour]).line, !self.is_at_play());
            self.screen.showing = Showing::Watch { from, line, shown: 0, in_review };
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

    pub(super) fn try_again(&mut self, moves: usize) {
        if self.is_at_play() && moves < self.screen.round.moves().len() {
            self.rewind(moves);
            self.screen.attempt.coached = true;
            self.record();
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
            Showing::Watch { from, in_review: true, .. } => Showing::Review(Some(from)),
            Showing::Watch { from, .. } if from == self.screen.round.moves().len() => Showing::Hint,
            _ => Showing::Play,
        };
    }
}
