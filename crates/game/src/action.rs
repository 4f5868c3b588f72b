use floodit_core::{Colour, Link};
use serde::{Deserialize, Serialize};

use crate::{Deal, Settings};

/// Something that the player does. One that does not apply where the game stands does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Repaints the flood. In a review, tries this colour in place of the move on show.
    Pick(Colour),
    /// Takes back a move. After the end it begins an aided attempt, and the result stands.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Begins a fresh attempt at the same board.
    Restart,
    /// Deals another board like this one; after a Daily or a pasted board, a Classic one.
    NewGame,
    /// Deals a fresh board, or opens today's Daily.
    Deal(Deal),
    /// Resumes the latest unfinished game of this kind, or else deals one.
    Switch(Deal),
    /// Returns to the game that was just left in mid-play.
    TakeBack,
    /// Opens a code, a link, a Tatham game ID or a board as text. A link to a finished game opens
    /// as a challenge.
    Open(String),
    /// Shows a finished game that is not the player's. A friend's challenge opens at its review.
    Examine(#[cfg_attr(feature = "typescript", ts(as = "String"))] Link),
    /// Returns to a [screen](crate::Game::screen) that was on show before.
    Resume(String),
    /// Resumes an unfinished attempt or shows a finished one, by its key in the records.
    Reopen(String),
    /// Asks for a colour that starts a shortest finish.
    Hint,
    /// Watches the best finish that starts with this colour, from the position that the coach is
    /// speaking of.
    Watch(Colour),
    /// Reviews a game that is over or cannot be won, starting where it went wrong.
    Review,
    /// In a review or a watched finish, shows the position after this many of its moves.
    Step(usize),
    /// Shows the move that was better than a costly one, and why.
    Reveal,
    /// Goes back to after this many moves, and plays on from there as a practice game.
    TryFrom(usize),
    /// Shows what a colour would take, until the next action.
    Preview(Option<Colour>),
    /// Gives up waiting, or leaves a watched finish, a review, a past game or a friend's.
    Back,
    /// Changes the settings, and nothing about the game.
    Configure(Settings),
    /// Puts the player's own colours back to the default palette's.
    ResetOwnColours,
    /// Clears the first notice.
    Dismiss,
    /// Only tells the game the time, so that it notices a new day.
    Refresh,
}
