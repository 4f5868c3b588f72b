//! Hints, verdicts, reviews and watched finishes: what the coach has on show, and moving among them.

use floodit_coach::{Estimate, Finish, Review};
use floodit_core::{Colour, Position, Status};

use super::Table;
use crate::screen::Showing;

impl Table {
    /// The board's par, as far as it is known.
    pub(crate) fn par(&self) -> Option<Estimate> {
        Some(self.notes.known(&[])?.estimate())
    }

    /// The moves that reach the position on show, and that position.
    pub(crate) fn on_show(&self) -> (Vec<Colour>, Position) {
        let (made, more) = match (&self.screen.showing, self.under_review()) {
            (Showing::Watch { from, line, shown, .. }, _) => (*from, &line[..*shown]),
            (_, Some(at)) => (at, &[][..]),
            _ => return (self.moves().into(), self.position.clone()),
        };
        let mut position = self.attempt().position_after(made);
        more.iter().for_each(|&colour| _ = position.play(colour));
        ([&self.moves()[..made], more].concat(), position)
    }

    /// Whether the screen gives moves away.
    pub(crate) fn is_showing_moves(&self) -> bool {
        let is_watching = matches!(self.screen.showing, Showing::Watch { .. });
        is_watching
            || self.attempt().is_practice()
            || self.hinted().is_some()
            || self.under_review().is_some()
    }

    /// The finish behind the hint, once it is asked for and found.
    pub(crate) fn hinted(&self) -> Option<Finish> {
        (self.screen.showing == Showing::Hint).then(|| self.notes.settled(self.moves()))?
    }

    /// Whether each move is judged as it is made.
    pub(crate) fn is_coached(&self) -> bool {
        self.attempt().coached || self.attempt().is_drill()
    }

    /// The index of the last move, if the player has just made it and its verdict is wanted.
    pub(super) fn move_to_judge(&self) -> Option<usize> {
        let is_wanted = self.is_coached()
            && self.screen.showing == Showing::Play
            && self.status() != Status::Won
            && self.attempt().is_touched()
            && self.attempt().trail.ends_in_move();
        is_wanted.then(|| self.moves().len() - 1)
    }

    /// That index once the move is judged, and a review in which earlier ones may not be.
    pub(crate) fn judged(&self) -> Option<(usize, Review)> {
        let index = self.move_to_judge().filter(|&at| self.notes.has_judged(self.moves(), at))?;
        Some((index, Review::from_notes(&self.notes, self.moves())?))
    }

    /// Whether the coach, in a hint or a verdict, has proved lost a game that could have been won.
    pub(crate) fn is_win_gone(&self) -> bool {
        let fits = |moves: &[Colour]| {
            self.notes.known(moves)?.estimate().plus(moves.len()).fits(self.code().limit())
        };
        let is_told = self.hinted().is_some() || self.judged().is_some();
        self.attempt().win_gone
            || is_told && fits(self.moves()) == Some(false) && fits(&[]) == Some(true)
    }

    pub(crate) fn reviewed(&self) -> Option<Review> {
        self.notes.review(self.moves())
    }

    /// The index of the move in `review` that let the win slip away.
    pub(crate) fn slip(&self, review: &Review) -> Option<usize> {
        review.slip(self.code().limit()?)
    }

    /// The number of moves before the position under review.
    pub(crate) fn under_review(&self) -> Option<usize> {
        let Showing::Review(chosen) = self.screen.showing else { return None };
        if chosen.is_some() {
            return chosen.filter(|_| self.notes.has_judged(self.moves(), 0));
        }
        let (review, limit) = (self.reviewed()?, self.code().limit());
        // Where a win is possible but none is known, any move may have lost it.
        let is_start_safest = review.par.fits(limit).is_none() && self.status() != Status::Won;
        let first_costly = || review.costing(1).next().filter(|_| !is_start_safest);
        review.last_chance(limit).or_else(first_costly).or(Some(0))
    }

    /// The index of the move that the coach is speaking of, and the review that has it.
    pub(crate) fn discussed(&self) -> Option<(usize, Review)> {
        self.judged().or_else(|| Some((self.under_review()?, self.reviewed()?)))
    }

    /// The best finish known that starts with `colour`, picked after the first `made` moves.
    pub(crate) fn finish_with(&self, made: usize, colour: Colour) -> Option<Finish> {
        let mut position = self.attempt().position_after(made);
        if !self.has(colour) || position.is_finished() || !position.play(colour) {
            return None;
        }
        let moves = [&self.moves()[..made], &[colour]].concat();
        let rest = self.notes.known(&moves)?.without_idle_moves(&position);
        Some(Finish { least: rest.least + 1, ..rest.before(&[colour]) })
    }

    pub(crate) fn hint(&mut self) {
        if self.is_at_play() && !self.is_over() {
            self.show(Showing::Hint);
        }
    }

    pub(crate) fn point_at(&mut self, colour: Option<Colour>) {
        self.preview = colour.filter(|&colour| self.has(colour));
        // A review that firms up must not move from under the pointer.
        if let Some(at) = self.under_review() {
            self.screen.showing = Showing::Review(Some(at));
        }
    }

    /// Tries `colour` in place of the move under review.
    pub(crate) fn try_colour(&mut self, colour: Colour) {
        self.point_at(None);
        self.screen.tried = Some(colour).filter(|&colour| self.has(colour));
    }

    /// Tries the colour that the coach would speak of.
    pub(crate) fn reveal(&mut self) {
        if let Some((at, review)) = self.discussed()
            && let Some(colour) = self.taught(at, &review)
        {
            self.try_colour(colour);
        }
    }

    /// The perfect colour that the coach has most to say of, in place of the move at `at`.
    pub(crate) fn taught(&self, at: usize, review: &Review) -> Option<Colour> {
        let reason = review.reason(at, &self.attempt().position_after(at));
        let played = review.moves.get(at).filter(|it| it.cost == Some(0)).map(|it| it.colour);
        reason.map(|it| it.colour).or(played).or(review.known_perfect(at).first().copied())
    }

    pub(crate) fn watch(&mut self, colour: Colour) {
        let from = self.hinted().map(|_| self.moves().len()).or_else(|| Some(self.discussed()?.0));
        if let Some(from) = from
            && let Some(Finish { line, .. }) = self.finish_with(from, colour)
        {
            let in_review = !self.is_at_play();
            self.screen.showing = Showing::Watch { from, line, shown: 0, in_review };
        }
    }

    pub(crate) fn step(&mut self, moves: usize) {
        match &mut self.screen.showing {
            Showing::Review(_) => self.show(Showing::Review(Some(moves.min(self.moves().len())))),
            Showing::Watch { line, shown, .. } => *shown = moves.min(line.len()),
            Showing::Play | Showing::Hint => {}
        }
    }

    /// Leaves a watched finish for where it was asked for, and anything else for the game itself.
    pub(crate) fn back(&mut self) {
        match self.screen.showing {
            Showing::Watch { from, in_review: true, .. } => {
                self.screen.showing = Showing::Review(Some(from));
            }
            Showing::Watch { from, .. } if from == self.moves().len() => self.show(Showing::Hint),
            Showing::Watch { .. } => self.screen.showing = Showing::Play,
            _ => self.show(Showing::Play),
        }
    }
}
