//! What a front end draws. It holds every rule's outcome and every shared phrase, so that a front
//! end needs no rule of its own.

mod board;
mod challenge;
mod coach;
mod daily;
mod drill;
mod lesson;
mod modes;
mod picture;
mod result;
mod review;
mod sentences;
mod share;

use floodit_core::{Code, Colour};
use serde::Serialize;

pub use board::{BoardView, Swatch};
pub use challenge::ChallengeView;
pub use coach::{HintView, VerdictView, WatchView};
pub use daily::{Calendar, CalendarDay, DailyState};
pub use drill::DrillView;
pub use lesson::{Lesson, Marks};
pub use modes::ModeView;
pub use picture::FloodPicture;
pub use result::ResultView;
pub use review::ReviewView;
pub use share::Share;

use crate::{Action, Game, Language, Settings, game::Showing, records::Mark};

/// Everything on the screen. The board and its counters are those of the position on show, which
/// in a review or a watched finish is not the attempt's last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// The board and its limit.
    pub code: Code,
    /// The attempt's id, for [`Action::Resume`].
    pub attempt: String,
    /// Which screen to draw.
    pub scene: Scene,
    /// `classic`, `bbc`, `daily`, `custom`, `drill` or `board`.
    pub mode: &'static str,
    /// The mode, with a Daily's date or a Custom board's shape.
    pub title: String,
    /// The position on show.
    pub board: BoardView,
    /// The moves that reach it.
    pub moves: usize,
    /// The colours of those moves.
    pub line: Vec<Colour>,
    /// The most moves allowed.
    pub limit: Option<usize>,
    /// The flood's share of the board, rounded down.
    pub percent: usize,
    /// The line under the BBC Micro's board, such as `Moves:20/25 You win!`, in that mode.
    pub bbc_line: Option<String>,
    /// The best so far in this mode.
    pub best: Option<String>,
    /// `20` or `61–68`, once it is known and is to be shown.
    pub par: Option<String>,
    /// Whether the attempt is aided.
    pub aided: bool,
    /// What is unusual about this game: it cannot be won, or it is not the Daily's result.
    pub remark: Option<String>,
    /// What the player is to do, for a newcomer.
    pub goal: String,
    /// That more colours are left than moves, in words. The game can then be reviewed.
    pub doomed: Option<String>,
    /// Today's Daily and the streak, while no game is in progress.
    pub offer: Option<Offer>,
    /// A friend's result to beat.
    pub challenge: Option<ChallengeView>,
    /// The player's level, in a drill.
    pub drill: Option<DrillView>,
    /// The colour that the player is pointing at.
    pub preview: Option<Colour>,
    /// The hint, once it is asked for and found.
    pub hint: Option<HintView>,
    /// Whether each move is judged as it is made.
    pub coached: bool,
    /// The last move, once it is so judged.
    pub verdict: Option<VerdictView>,
    /// What the board is marked to show: the reason for a hint or a verdict, or a preview.
    pub lesson: Option<Lesson>,
    /// That something on show is unproved and the coach is still at work on it, in words.
    pub thinking: Option<&'static str>,
    /// How the attempt ended.
    pub result: Option<ResultView>,
    /// The review, once it is asked for and ready.
    pub review: Option<ReviewView>,
    /// The finish being watched.
    pub watch: Option<WatchView>,
    /// What the player has asked for and is waiting on.
    pub waiting: Option<Waiting>,
    /// That, in words.
    pub waiting_text: Option<&'static str>,
    /// Which actions would do something.
    pub can: Can,
    /// Whether the player has never made a move.
    pub newcomer: bool,
    /// Where things stand, in a sentence or two for a screen reader.
    pub announcement: String,
    /// News that stays until it is dismissed, or stops being true.
    pub notice: Option<String>,
    /// The player's settings.
    pub settings: Settings,
    /// A warning that two of the player's own colours look alike.
    pub alike: Option<String>,
    /// The language of all these words.
    pub language: Language,
}

/// Which screen a view calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Scene {
    /// A game in progress.
    Play,
    /// The view's `result`.
    Result,
    /// Its `review`.
    Review,
    /// Its `watch`.
    Watch,
}

/// A button that the game offers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// Its words.
    pub label: String,
    /// What it does.
    pub action: Action,
}

/// Something that the coach is still working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Waiting {
    /// A Custom board.
    Deal,
    /// A hint.
    Hint,
    /// A review.
    Review,
}

/// Whether each of the [`Action`]s of these names would do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Can {
    /// Pick a colour, or ask for a hint.
    pub pick: bool,
    /// Undo.
    pub undo: bool,
    /// Redo.
    pub redo: bool,
    /// Take back a Restart or a New game.
    pub take_back: bool,
    /// Watch a finish.
    pub watch: bool,
    /// Try from here.
    pub try_from_here: bool,
    /// Review.
    pub review: bool,
}

impl Game {
    /// What to draw now.
    pub fn view(&self) -> View {
        let (attempt, document) = (&self.screen.attempt, self.document());
        let (code, settings, shown) = (attempt.code(), document.settings(), self.on_show());
        let par = self.notes.known(&[]).filter(|_| settings.show_par || self.is_over());
        let made = self.screen.round.moves().len();
        let (words, waiting) = (self.words(), self.waiting());
        // A review counts the move that it is about.
        let numbered = self.under_review().map(|at| attempt.round_after(at + 1));
        let mut view = View {
            code: code.clone(),
            attempt: attempt.id.clone(),
            scene: self.scene(),
            mode: code.mode().name(),
            title: words.title(code),
            board: self.board_view(shown.position()),
            moves: shown.moves().len(),
            line: shown.moves().into(),
            limit: code.limit(),
            percent: shown.position().percent(),
            bbc_line: board::bbc_line(code, numbered.as_ref().unwrap_or(&shown)),
            best: Mark::best(&document.finished, code).map(|best| best.words(words)),
            par: par.map(|par| par.estimate().to_string()),
            aided: attempt.aided,
            remark: self.unwinnable().or_else(|| self.daily_remark()),
            goal: self.goal(),
            doomed: self.doomed(),
            offer: self.daily_offer(),
            challenge: self.challenge_view(),
            drill: None,
            preview: self.preview,
            hint: self.hint_view(),
            coached: self.is_coached(),
            verdict: self.verdict_view(),
            lesson: self.lesson(),
            thinking: self.is_thinking_on().then(|| words.plain("coach-thinking")),
            result: self.result_view(),
            review: self.review_view(),
            watch: self.watch_view(),
            waiting,
            waiting_text: waiting.map(|waiting| waiting.words(words)),
            can: Can {
                pick: self.is_at_play() && !self.is_over(),
                undo: self.is_at_play() && made > 0,
                redo: self.is_at_play() && attempt.trail.undone().is_some(),
                take_back: self.screen.attempt_left.is_some(),
                watch: self.colour_to_watch().is_some(),
                try_from_here: self.under_review().is_some_and(|at| at < made),
                review: self.can_review(),
            },
            newcomer: document.finished.is_empty()
                && !document.unfinished.iter().any(|attempt| attempt.is_touched()),
            announcement: String::new(),
            notice: self.notice.as_ref().map(|notice| notice.words(words)),
            settings: settings.clone(),
            alike: self.alike_warning(),
            language: words.language(),
        };
        self.add_drill(&mut view);
        view.announcement = view.with_lesson(view.announce(words), words);
        view
    }

    fn scene(&self) -> Scene {
        match self.screen.showing {
            Showing::Watch { .. } => Scene::Watch,
            _ if self.under_review().is_some() => Scene::Review,
            _ if self.is_over() => Scene::Result,
            _ => Scene::Play,
        }
    }

    fn waiting(&self) -> Option<Waiting> {
        match self.screen.showing {
            _ if self.pending_deal.is_some() => Some(Waiting::Deal),
            Showing::Hint if self.hinted().is_none() => Some(Waiting::Hint),
            Showing::Review(_) if self.under_review().is_none() => Some(Waiting::Review),
            _ => None,
        }
    }
}
