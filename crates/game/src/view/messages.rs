//! All that there is to say beside the board, and the order in which to say it.

use floodit_core::Colour;
use serde::Serialize;

use super::{Badge, BoardView, Header, Presenter, Scene};
use crate::{Action, say, screen::Showing};

/// A sentence or two, and what the player can do about it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    /// What sort of thing it says.
    pub kind: MessageKind,
    /// It is empty where there are only offers.
    pub text: String,
    /// Finishes from one position, to be drawn one above the other.
    pub finishes: Vec<Vec<Colour>>,
    /// Its buttons.
    pub offers: Vec<Offer>,
}

/// What sort of thing a [`Message`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum MessageKind {
    /// News of storage, or an answer to what the player has just done.
    Notice,
    /// What they have asked for and are waiting on.
    Waiting,
    /// What the coach says that is neither good news nor bad: a hint, or a prompt.
    Coach,
    /// Its good news.
    Good,
    /// Its bad news.
    Bad,
    /// Why, or what a colour would do.
    Reason,
    /// What the player is to do, or how the game stands among others.
    Remark,
    /// Small print.
    Aside,
    /// That the coach may yet know more.
    Thinking,
}

/// A button that the game offers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offer {
    /// What it is for, by which a front end gives it a key.
    pub kind: OfferKind,
    /// Its words.
    pub label: String,
    /// What it does.
    pub action: Action,
}

/// What an [`Offer`] is for. A view has at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum OfferKind {
    /// Clears a notice, or gives up waiting.
    Close,
    /// Goes back to before a costly move.
    TryAgain,
    /// Shows the better move.
    Reveal,
    /// Watches a finish.
    Watch,
    /// Returns to the game before this one.
    TakeBack,
    /// Reviews a friend's game.
    Friend,
    /// Opens the method, or drills on a habit.
    Learn,
    /// Resumes yesterday's Daily, which the streak needs.
    Yesterday,
    /// Opens today's Daily.
    Daily,
}

impl Message {
    pub(super) fn new(kind: MessageKind, text: String) -> Message {
        Message { kind, text, finishes: Vec::new(), offers: Vec::new() }
    }

    pub(super) fn offering(mut self, kind: OfferKind, label: String, action: Action) -> Message {
        self.offers.push(Offer { kind, label, action });
        self
    }
}

impl Presenter<'_> {
    pub(super) fn message(self, kind: MessageKind, id: &str) -> Message {
        Message::new(kind, self.words.text(id))
    }

    /// `commentary` is what the coach says of the position on show.
    pub(super) fn messages(
        self,
        notice: Option<String>,
        is_dealing: bool,
        scene: &Scene,
        commentary: Vec<Message>,
    ) -> Vec<Message> {
        let (table, words) = (self.table, self.words);
        let mut messages = Vec::new();
        let notice = notice.map(|text| Message::new(MessageKind::Notice, text));
        let notice =
            notice.map(|it| it.offering(OfferKind::Close, words.text("dismiss"), Action::Dismiss));
        messages.extend(self.waiting(is_dealing).or(notice));
        let is_quiet = commentary.is_empty();
        if let Scene::Result(_) = scene {
            messages.extend(self.outcome());
        }
        messages.extend(commentary);
        if let Scene::Play(_) | Scene::Result(_) = scene {
            messages.extend(self.task().or_else(|| self.goal().filter(|_| is_quiet)));
            let remarks = [self.challenge(), self.unwinnable_board(), self.daily_remark()];
            messages
                .extend(remarks.into_iter().flatten().filter(|_| is_quiet || table.is_decided()));
            messages.extend(self.way_out());
            messages.extend(self.next_step().filter(|_| self.unwinnable_board().is_none()));
        }
        messages.extend(self.daily_offer());
        if table.is_thinking_on(self.document.settings.show_par) {
            messages.push(self.message(MessageKind::Thinking, "coach-thinking"));
        }
        messages.extend(scene.result().and_then(|_| self.next_daily()));
        messages
    }

    fn waiting(self, is_dealing: bool) -> Option<Message> {
        let id = match self.table.screen.showing {
            _ if is_dealing => "waiting-deal",
            Showing::Hint if self.table.hinted().is_none() => "waiting-hint",
            Showing::Review(_) if self.table.under_review().is_none() => "waiting-review",
            _ => return None,
        };
        let cancel = self.words.text("cancel");
        Some(self.message(MessageKind::Waiting, id).offering(
            OfferKind::Close,
            cancel,
            Action::Back,
        ))
    }

    pub(super) fn is_newcomer(self) -> bool {
        let has_played = self.games.all().any(|it| it.attempt.is_touched());
        !has_played && self.document.drills.values().next().is_none()
    }

    /// The rules, for one who has never made a move.
    pub(super) fn goal(self) -> Option<Message> {
        let (words, code) = (self.words, self.table.code());
        (self.is_newcomer() && !self.table.is_over()).then(|| {
            let start = if code.board().origin() == 0 { "goal-corner" } else { "goal-marked" };
            let end = code.limit().map(|limit| say!(words, "goal-limit", limit = limit));
            let sentences = [words.text(start), end.unwrap_or_else(|| words.text("goal-no-limit"))];
            Message::new(MessageKind::Remark, words.sentences(sentences))
        })
    }

    fn unwinnable_board(self) -> Option<Message> {
        let (par, limit) = (self.table.par()?, self.table.code().limit()?);
        let id = match par.fits(Some(limit)) {
            Some(true) => return None,
            Some(false) => "unwinnable",
            None => "unwinnable-unproved",
        };
        Some(Message::new(MessageKind::Remark, say!(self.words, id, limit = limit, par = par)))
    }

    /// The way to the game that the player was in before this one.
    fn way_out(self) -> Option<Message> {
        let screen = &self.table.screen;
        let (text, label, action) = match (&screen.came_from, &screen.attempt_left) {
            (Some(_), _) => (String::new(), "back-to-game", Action::Back),
            (_, Some(_)) => (self.words.text("game-left"), "take-back", Action::TakeBack),
            _ => return None,
        };
        let label = self.words.text(label);
        Some(Message::new(MessageKind::Remark, text).offering(OfferKind::TakeBack, label, action))
    }

    pub(super) fn announcement(
        self,
        header: &Header,
        board: &BoardView,
        scene: &Scene,
        commentary: &[Message],
    ) -> String {
        let (words, colour) = (self.words, &board.swatches[board.colour.index()].name);
        let Header { moves, percent, .. } = *header;
        let position = match (scene, header.limit) {
            // What was asked for stands alone.
            _ if board.preview.is_some() || self.table.hinted().is_some() => String::new(),
            (Scene::Review(_), _) => String::new(),
            (Scene::Result(result), _) => self.result_in_words(result, header),
            (Scene::Play(_), _) if moves == 0 => {
                say!(words, "announce-start", title = &header.title, colour = colour)
            }
            (_, Some(limit)) => say!(
                words,
                "announce-move-of",
                colour = colour,
                moves = moves,
                limit = limit,
                percent = percent
            ),
            (_, None) => {
                say!(words, "announce-move", colour = colour, moves = moves, percent = percent)
            }
        };
        let commentary = commentary.iter().filter(|_| !matches!(scene, Scene::Watch(_)));
        let marks = board.marks.iter().filter(|_| board.preview.is_none());
        let said =
            commentary.map(|it| it.text.clone()).chain(marks.map(|it| it.description.clone()));
        let clearable = board.swatches.iter().filter(|it| it.badge == Some(Badge::Clears));
        let clearable = clearable.map(|it| say!(words, "announce-clears", colour = &it.name));
        words.sentences([position].into_iter().chain(said).chain(clearable))
    }
}
