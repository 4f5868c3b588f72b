//! Making and unmaking moves, and recording them.

use floodit_core::{Colour, Link, Status};

use super::{Game, Screen, Showing};
use crate::attempt::{Attempt, Finished};

/// A longer pause between two moves is time away from the game.
const LONGEST_THOUGHT_MILLIS: u64 = 120_000;

impl Game {
    pub(crate) fn is_at_play(&self) -> bool {
        matches!(self.screen.showing, Showing::Play | Showing::Hint)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.screen.is_over()
    }

    /// The colours still to be taken, if there are more of them than moves. Anyone can count
    /// those, so saying so is no aid.
    pub(crate) fn too_many_colours(&self) -> Option<usize> {
        let (round, position) = (&self.screen.round, self.screen.round.position());
        let moves_left = round.limit().filter(|_| !self.is_over())? - round.moves().len();
        let mut is_left = [false; Colour::COUNT];
        for (cell, colour) in position.board().cells().iter().enumerate() {
            is_left[colour.index()] |= !position.floods(cell);
        }
        Some(is_left.iter().filter(|&&is_left| is_left).count()).filter(|&left| left > moves_left)
    }

    /// Whether the game is over, or as good as lost.
    pub(crate) fn can_review(&self) -> bool {
        self.is_over() || !self.screen.round.moves().is_empty() && self.too_many_colours().is_some()
    }

    pub(super) fn has(&self, colour: Colour) -> bool {
        colour.index() < self.screen.attempt.code().shape().colours()
    }

    pub(super) fn pick(&mut self, colour: Colour) {
        if !(self.has(colour) && self.is_at_play() && self.screen.round.play(colour)) {
            return;
        }
        let (screen, now) = (&mut self.screen, self.now);
        let attempt = &mut screen.attempt;
        // A Daily that was opened before midnight was begun on its date.
        if !attempt.is_touched() && attempt.code().day() != Some(attempt.begun) {
            attempt.begun = now.day;
        }
        let last_move = screen.last_move.replace(now.millis).unwrap_or(now.millis);
        let thought = now.millis.saturating_sub(last_move).min(LONGEST_THOUGHT_MILLIS);
        attempt.millis = attempt.millis.saturating_add(thought);
        attempt.date = now.day;
        attempt.trail.pick(colour);
        let is_restart = std::mem::take(&mut screen.is_restart);
        if let Some(left) = screen.attempt_left.take().filter(|_| is_restart) {
            self.drop_attempt(left);
        }
        self.record_change();
    }

    pub(super) fn undo(&mut self) {
        if let Some(moves) = self.screen.round.moves().len().checked_sub(1)
            && self.is_at_play()
        {
            self.rewind(moves);
        }
    }

    /// Undoes all but the first `moves`. After the end it begins another attempt.
    pub(super) fn rewind(&mut self, moves: usize) {
        if self.is_over() {
            let Attempt { trail, millis, coached, .. } = self.screen.attempt.clone();
            let attempt = self.branch(moves);
            self.turn_to(Attempt { trail, millis, coached, ..attempt });
        }
        let screen = &mut self.screen;
        while screen.attempt.moves().len() > moves {
            screen.attempt.trail.undo();
        }
        (screen.round, screen.attempt.aided) = (screen.attempt.round(), true);
        self.record_change();
    }

    pub(super) fn redo(&mut self) {
        if let Some(colour) = self.screen.attempt.trail.undone() {
            self.pick(colour);
        }
    }

    /// An aided attempt that begins after the first `moves` of this one.
    pub(super) fn branch(&mut self, moves: usize) -> Attempt {
        let attempt = self.fresh(self.link_after(moves), self.screen.attempt.extras.clone());
        Attempt { aided: true, ..attempt }
    }

    pub(crate) fn link_after(&self, moves: usize) -> Link {
        Link::new(self.screen.attempt.code().clone(), &self.screen.round.moves()[..moves])
            .expect("a round's moves are legal")
    }

    /// Once the coach has shown moves on a board, every attempt at it is aided. Asking is not
    /// enough: the answer may be cancelled, or fail.
    pub(super) fn note_aid(&mut self) {
        if self.is_drill() {
            return self.note_drill();
        }
        let board = self.screen.attempt.code().board();
        if self.is_showing_moves() {
            self.store.document.mark_coached(&board);
        }
        if !self.screen.attempt.aided && !self.is_over() && self.document().is_coached(&board) {
            self.screen.attempt.aided = true;
            self.record();
        }
    }

    fn drop_attempt(&mut self, attempt: Attempt) {
        let stamp = self.document().stamp(self.now);
        self.store.document.keep(&Attempt { dropped: true, stamp, ..attempt });
    }

    fn record_change(&mut self) {
        (self.screen.showing, self.screen.attempt.dropped) = (Showing::Play, false);
        self.screen.came_from = None;
        self.record();
    }

    /// Puts the attempt into the document as it now stands. A blank one, or a drill, lives on the
    /// screen alone.
    pub(super) fn record(&mut self) {
        self.screen.attempt.stamp = self.document().stamp(self.now);
        let attempt = &self.screen.attempt;
        match self.screen.round.status() {
            _ if self.is_drill() => {}
            Status::Playing if attempt.moves().is_empty() && !attempt.is_touched() => {}
            Status::Playing => self.store.document.keep(attempt),
            status => self.finish(status == Status::Won),
        }
    }

    fn finish(&mut self, won: bool) {
        let attempt = self.screen.attempt.clone();
        let is_same_game =
            |it: &&Attempt| it.code() == attempt.code() && it.moves() == attempt.moves();
        let mut games = self.document().finished.iter().map(|game| &game.attempt);
        // Going back from the end and making the same moves again is not another game.
        if let Some(game) = games.rfind(is_same_game).filter(|_| !attempt.start.moves().is_empty())
        {
            let game = game.clone();
            let mut undone = attempt;
            undone.trail.undo();
            self.drop_attempt(undone);
            self.screen = Screen::new(game);
            return;
        }
        self.store.document.finish(Finished::new(attempt, won));
        self.learn();
    }

    /// Puts into the records what the coach has found out about finished games.
    pub(super) fn learn(&mut self) {
        if let Some(par) = self.notes.known(&[]).and_then(|par| par.estimate().proved()) {
            self.store.document.finished.learn_par(self.screen.attempt.code(), par);
        }
        self.learn_costly();
    }
}
