//! The game on the table: its screen, and the moves that can be made in it.

mod coaching;
mod jobs;

use floodit_coach::Notes;
use floodit_core::{Code, Colour, Position, Status};

use crate::{
    Moment,
    attempt::Attempt,
    screen::{Screen, Showing},
};

/// A longer pause between two moves is time away from the game.
const LONGEST_THOUGHT_MILLIS: u64 = 120_000;

/// A screen, with all about it that is not stored there.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub screen: Screen,
    /// Where the attempt's moves lead.
    pub position: Position,
    /// What the coach knows of the board.
    pub notes: Notes,
    /// The colour that the player is pointing at.
    pub preview: Option<Colour>,
    /// When the last move was made, if it was since the attempt was opened.
    last_move: Option<u64>,
}

impl Table {
    pub(crate) fn new(screen: Screen, notes: Notes) -> Table {
        let position = screen.attempt.position_after(usize::MAX);
        Table { screen, position, notes, preview: None, last_move: None }
    }

    pub(crate) fn attempt(&self) -> &Attempt {
        &self.screen.attempt
    }

    pub(crate) fn code(&self) -> &Code {
        self.attempt().code()
    }

    pub(crate) fn moves(&self) -> &[Colour] {
        self.attempt().moves()
    }

    pub(crate) fn status(&self) -> Status {
        self.attempt().status(&self.position)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether moves can still be made, but the player has been told that none will win.
    pub(crate) fn is_unwinnable(&self) -> bool {
        !self.is_over() && self.attempt().is_unwinnable(&self.position)
    }

    /// Whether the game is over, or as good as lost.
    pub(crate) fn is_decided(&self) -> bool {
        self.is_over() || self.is_unwinnable()
    }

    /// Whether the board shows the attempt's own position.
    pub(crate) fn is_at_play(&self) -> bool {
        matches!(self.screen.showing, Showing::Play | Showing::Hint)
    }

    pub(crate) fn has(&self, colour: Colour) -> bool {
        colour.index() < self.code().shape().colours()
    }

    /// Says whether that was a move.
    pub(crate) fn pick(&mut self, colour: Colour, now: Moment) -> bool {
        let is_move =
            self.has(colour) && self.is_at_play() && !self.is_over() && self.position.play(colour);
        if is_move {
            let last_move = self.last_move.replace(now.millis).unwrap_or(now.millis);
            let thought = now.millis.saturating_sub(last_move).min(LONGEST_THOUGHT_MILLIS);
            let attempt = &mut self.screen.attempt;
            attempt.millis = attempt.millis.saturating_add(thought);
            attempt.pick(colour, now.day);
            self.show(Showing::Play);
        }
        is_move
    }

    /// Undoes all but the first `moves`.
    pub(crate) fn rewind(&mut self, moves: usize) {
        let attempt = &mut self.screen.attempt;
        attempt.trail.rewind(moves);
        (attempt.aided, attempt.win_gone) = (true, false);
        self.position = attempt.position_after(moves);
        self.show(Showing::Play);
    }

    /// Ends as a loss a game that cannot be won, and says whether it was one.
    pub(crate) fn concede(&mut self) -> bool {
        let is_unwinnable = self.is_unwinnable();
        if is_unwinnable {
            self.screen.attempt.trail.concede();
            self.screen.attempt_left = None;
            self.show(Showing::Play);
        }
        is_unwinnable
    }

    /// Becomes `successor`, which is what the attempt has become elsewhere.
    pub(crate) fn follow(&mut self, mut successor: Attempt) {
        let ours = self.attempt();
        let (mut extras, has_moved) = (ours.extras.clone(), successor.trail != ours.trail);
        extras.fill_from(&successor.extras);
        (successor.extras, successor.aided) = (extras, successor.aided || ours.aided);
        successor.absorb(ours);
        let has_other_moves = successor.moves() != ours.moves();
        self.screen.attempt = successor;
        if has_other_moves {
            self.position = self.attempt().position_after(usize::MAX);
        }
        if has_moved {
            (self.screen.attempt_left, self.last_move) = (None, None);
            self.show(Showing::Play);
        }
    }

    pub(crate) fn show(&mut self, showing: Showing) {
        (self.screen.showing, self.screen.tried) = (showing, None);
    }
}
