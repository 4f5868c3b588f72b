use floodit_core::Colour;
use serde::{Deserialize, Serialize};

use crate::{Deal, Rgb, Settings};

/// Something that the player does. One that does not apply where the game stands does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Action {
    /// Repaints the flood.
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
    /// Opens a code, a link, a Tatham game ID or a board as text.
    Open(String),
    /// Opens text as a player wants it. That is as [`Action::Open`] does, except that a link to a
    /// finished game opens its fresh board, as a challenge.
    Visit(String),
    /// Opens text as [`Action::Open`] does, and draws the board in these colours.
    OpenPainted {
        /// What to open.
        text: String,
        /// One for each of the board's colours.
        fills: Vec<Rgb>,
    },
    /// Reviews the friend's game behind a challenge.
    SeeChallenge,
    /// Returns to what was last on the screen for [an attempt](crate::view::View::attempt).
    Resume(String),
    /// Resumes an unfinished attempt or reviews a finished one, by its key in the records.
    Reopen(String),
    /// Asks for a colour that starts a shortest finish.
    Hint,
    /// Watches the finish behind the hint, or from the position under review.
    Watch,
    /// Watches the best finish that starts with this colour, from the position that the
    /// [lesson](crate::view::Lesson) is about.
    WatchFinish(Colour),
    /// Shows the next move of the finish being watched.
    Tick,
    /// Reviews the finished game, starting where it went wrong.
    Review,
    /// In a review or a watched finish, shows the position after this many of its moves.
    Step(usize),
    /// Begins an aided attempt from the position under review.
    TryFromHere,
    /// Undoes all but this many moves. From there on, each move is judged as it is made.
    Rewind(usize),
    /// Shows what a colour would take, until the next action.
    Preview(Option<Colour>),
    /// Leaves a watched finish or a review, or gives up waiting for a deal. From the review of a
    /// past game or a friend's, it returns to the game before.
    Back,
    /// Changes the settings, and nothing about the game.
    Configure(Settings),
    /// Puts the player's own colours back to the default palette's.
    ResetOwnColours,
    /// Merges an exported document into the records.
    Import(String),
    /// Clears the notice.
    Dismiss,
    /// Only tells the game the time, so that it notices a new day.
    Refresh,
}
