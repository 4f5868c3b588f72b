//! Making and unmaking moves, and keeping the records in step with them.

use floodit_core::{Colour, Link, Status};

use super::Game;
use crate::{attempt::Trail, drills::Log, record::Record, screen::Showing};

impl Game {
    pub(super) fn pick(&mut self, colour: Colour) {
        if self.table.under_review().is_some() {
            self.table.try_colour(colour);
        } else if self.table.pick(colour, self.now) {
            let screen = &mut self.table.screen;
            let is_restart = std::mem::take(&mut screen.is_restart);
            if let Some(mut left) =
                screen.attempt_left.take().filter(|it| is_restart && !it.is_drill())
            {
                (left.dropped, left.stamp) = (true, self.store.document.stamp(self.now));
                Record::replay(left).into_iter().for_each(|it| self.store.document.games.keep(it));
            }
            self.record();
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(colour) =
            self.table.attempt().trail.undone().filter(|_| self.table.is_at_play())
        {
            self.pick(colour);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(moves) =
            self.table.moves().len().checked_sub(1).filter(|_| self.table.is_at_play())
        {
            self.rewind(moves, false);
        }
    }

    /// Undoes all but the first `moves`. After the end the result stands, and another attempt begins.
    pub(super) fn rewind(&mut self, moves: usize, is_coached: bool) {
        let before = self.table.attempt().clone();
        let kept = before.moves().get(..moves).filter(|_| moves < before.moves().len());
        let Some(start) = kept.and_then(|kept| Link::new(before.code().clone(), kept).ok()) else {
            return;
        };
        if self.table.is_over() {
            let mut branch = self.fresh(start, before.extras.clone());
            // With the rest undone, which Redo then makes again.
            (branch.trail, branch.aided) = (Trail::of(before.moves()), true);
            branch.trail.rewind(moves);
            self.turn_to(branch);
        }
        self.table.rewind(moves);
        self.table.screen.attempt.coached = before.coached || is_coached;
        self.record();
    }

    pub(super) fn review(&mut self) {
        self.concede();
        if self.table.is_over() {
            self.table.show(Showing::Review(None));
        }
    }

    /// A game that cannot be won ends when it is left. It keeps its place among the results.
    pub(super) fn concede(&mut self) {
        if self.table.concede() {
            self.keep_attempt();
        }
    }

    /// Puts the attempt into the records as it now stands, as the latest of all.
    pub(super) fn record(&mut self) {
        let (attempt, document) = (&mut self.table.screen.attempt, &self.store.document);
        attempt.stamp = document.stamp(self.now);
        attempt.dropped = document.games.finished().any(|game| attempt.retraces(&game.attempt));
        self.keep_attempt();
    }

    /// A blank attempt or a drill lives on the screen alone, as does the end of one that only
    /// retraces another.
    fn keep_attempt(&mut self) {
        let attempt = self.table.attempt();
        let is_blank = !attempt.is_listed() && !attempt.is_touched();
        if !(is_blank || attempt.is_drill() || attempt.dropped && self.table.is_over()) {
            self.store.document.games.keep(Record::new(attempt.clone(), &self.table.position));
            self.learn_par();
        }
    }

    pub(super) fn learn_par(&mut self) {
        if let Some(par) = self.table.par().and_then(|par| par.proved()) {
            let lacks_it =
                |game: &Record| game.par.is_none() && game.attempt.code() == self.table.code();
            self.store.document.games.amend(lacks_it, |game| game.par = Some(par));
        }
    }

    /// Brings the screen up to whatever has been done to its attempt elsewhere.
    pub(super) fn follow(&mut self) {
        let stored = self.store.document.games.successor(self.table.attempt());
        let is_legal = |it: &&Record| {
            it.attempt.trail == self.table.attempt().trail || it.attempt.link().is_some()
        };
        if let Some(record) = stored.filter(is_legal) {
            self.table.follow(record.attempt.clone());
        }
        self.note_consequences();
    }

    /// Takes note of what the screen now tells the player. Asking is not enough: the answer may be
    /// cancelled, or fail.
    pub(super) fn note_consequences(&mut self) {
        if self.table.attempt().is_drill() {
            return self.note_drill();
        }
        // Once the coach has shown moves on a board, every attempt at it is aided.
        let (board, document) = (self.table.code().board(), &mut self.store.document);
        if self.table.is_showing_moves() {
            document.mark_coached(&board);
        }
        let attempt = self.table.attempt();
        let now = (attempt.aided || document.is_coached(&board), self.table.is_win_gone());
        if now != (attempt.aided, attempt.win_gone) && !self.table.is_over() {
            (self.table.screen.attempt.aided, self.table.screen.attempt.win_gone) = now;
            self.record();
        }
    }

    /// A drill is missed at its first costly move, hint or undo, so starting again hides nothing.
    fn note_drill(&mut self) {
        self.table.screen.attempt.aided |= !self.table.is_over() && self.table.is_showing_moves();
        let (attempt, status) = (self.table.attempt(), self.table.status());
        // Moves that came in a link are not the player's, and practice of a habit moves no level.
        let counts = attempt.is_from_deal() && attempt.extras.habit.is_none();
        let Some(par) = self.table.par().and_then(|par| par.proved()).filter(|_| counts) else {
            return;
        };
        let (moves, left) = (attempt.moves(), self.table.notes.known(attempt.moves()));
        let has_slipped = left.is_some_and(|finish| moves.len() + finish.least > par);
        let is_missed = attempt.aided || has_slipped || status == Status::Lost;
        if is_missed || status == Status::Won {
            Log::note(&mut self.store.document, attempt, !is_missed, par, self.now.millis);
        }
    }
}
