//! What a front end draws. It holds every rule's outcome and every shared phrase, in the order in
//! which to show them, so that a front end decides nothing.

mod board;
mod calendar;
mod challenge;
mod coach;
mod daily;
mod drill;
mod header;
mod messages;
mod method;
mod modes;
mod progress;
mod reason;
mod records;
mod result;
mod review;
mod share;

use floodit_core::Colour;
use serde::Serialize;

pub use board::{Badge, BoardView, Marks, Swatch};
pub use calendar::{Calendar, CalendarDay, DailyState};
pub use header::{Header, LevelView};
pub use messages::{Message, MessageKind, Offer, OfferKind};
pub use method::Tip;
pub use modes::ModeView;
pub use progress::{HabitView, Point, Progress};
pub use records::{Bar, Entry, Fact, Records, Totals};
pub use result::{FloodPicture, ResultView};
pub use review::ReviewView;
pub use share::Share;

use crate::{
    Moment, Words,
    screen::Showing,
    store::{Document, Games},
    table::Table,
};

/// Everything on the screen. The board and its counters are those of the position on show, which
/// in a review or a watched finish is not the attempt's last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    /// Which game this is, and its counters.
    pub header: Header,
    /// The position on show.
    pub board: BoardView,
    /// What is going on.
    pub scene: Scene,
    /// All that there is to say, most pressing first.
    pub messages: Vec<Message>,
    /// Where things stand and what the coach says of it, for a screen reader.
    pub announcement: String,
}

/// Which screen to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Scene {
    /// A game in progress.
    Play(PlayView),
    /// How it ended.
    Result(ResultView),
    /// Its review, once that is asked for and ready.
    Review(ReviewView),
    /// A finish being played to the player, whose own game is untouched.
    Watch(WatchView),
}

/// Which [`Action`](crate::Action)s would do something in a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// Undo.
    pub can_undo: bool,
    /// Redo.
    pub can_redo: bool,
    /// Review, which is so once the game cannot be won.
    pub can_review: bool,
}

/// A finish being watched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WatchView {
    /// The whole finish.
    pub line: Vec<Colour>,
    /// How many of its moves are on the board.
    pub at: usize,
}

impl Scene {
    /// The result, if that is on show.
    pub fn result(&self) -> Option<&ResultView> {
        if let Scene::Result(result) = self { Some(result) } else { None }
    }

    /// The review, if that is on show.
    pub fn review(&self) -> Option<&ReviewView> {
        if let Scene::Review(review) = self { Some(review) } else { None }
    }
}

impl View {
    /// What the messages offer, in order.
    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.messages.iter().flat_map(|message| &message.offers)
    }

    /// The first offer of this kind.
    pub fn offer(&self, kind: OfferKind) -> Option<&Offer> {
        self.offers().find(|offer| offer.kind == kind)
    }

    /// The first message of this kind.
    pub fn message(&self, kind: MessageKind) -> Option<&str> {
        Some(&self.messages.iter().find(|message| message.kind == kind)?.text)
    }
}

/// Puts a game and its records into words, for the sheets or pages around the [`View`].
#[derive(Clone, Copy)]
pub struct Presenter<'a> {
    pub(crate) table: &'a Table,
    pub(crate) document: &'a Document,
    pub(crate) games: &'a Games,
    pub(crate) now: Moment,
    pub(crate) words: Words,
}

impl Presenter<'_> {
    pub(crate) fn view(self, notice: Option<String>, is_dealing: bool) -> View {
        let (line, position) = self.table.on_show();
        let (header, scene) = (self.header(&line, &position), self.scene());
        let commentary = self.commentary();
        let board = self.board(line, &position, &commentary);
        let announcement = self.announcement(&header, &board, &scene, &commentary.messages);
        let messages = self.messages(notice, is_dealing, &scene, commentary.messages);
        View { header, board, scene, messages, announcement }
    }

    fn scene(self) -> Scene {
        let table = self.table;
        if let Showing::Watch { line, shown, .. } = &table.screen.showing {
            Scene::Watch(WatchView { line: line.clone(), at: *shown })
        } else if let Some(review) = self.review() {
            Scene::Review(review)
        } else if table.is_over() {
            Scene::Result(self.result())
        } else {
            Scene::Play(PlayView {
                can_undo: !table.moves().is_empty(),
                can_redo: table.attempt().trail.undone().is_some(),
                can_review: table.is_unwinnable(),
            })
        }
    }
}
