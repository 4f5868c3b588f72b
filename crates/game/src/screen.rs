//! What is in front of the player. All of it is stored, so that it outlives a reload.

use floodit_core::Colour;
use serde::{Deserialize, Serialize};

use crate::{
    attempt::Attempt,
    json::{Fields, is_default},
    store::Document,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screen {
    pub attempt: Attempt,
    #[serde(default, skip_serializing_if = "is_default")]
    pub showing: Showing,
    /// The colour tried in place of the move that is under review, or was just judged.
    #[serde(skip_serializing_if = "is_default")]
    pub tried: Option<Colour>,
    /// The attempt just left in mid-play, for as long as it can be taken back.
    #[serde(rename = "left", skip_serializing_if = "is_default")]
    pub attempt_left: Option<Attempt>,
    /// Whether Restart left it, so that the first move here drops it.
    #[serde(default, rename = "restart", skip_serializing_if = "is_default")]
    pub is_restart: bool,
    /// The attempt that Back returns to, from a past game or a friend's.
    #[serde(skip_serializing_if = "is_default")]
    pub came_from: Option<Attempt>,
    #[serde(flatten)]
    unknown: Fields,
}

/// What the board is being used to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Showing {
    #[default]
    Play,
    /// Play, with a hint asked for.
    Hint,
    /// The position after so many moves, or until the player chooses, where things went wrong.
    Review(Option<usize>),
    /// The first `shown` moves of `line`, which finishes the position after `from` moves.
    Watch { from: usize, line: Vec<Colour>, shown: usize, in_review: bool },
}

impl Screen {
    pub(crate) fn new(attempt: Attempt) -> Screen {
        Screen {
            attempt,
            showing: Showing::Play,
            tried: None,
            attempt_left: None,
            is_restart: false,
            came_from: None,
            unknown: Fields::default(),
        }
    }

    /// The screen that was stored, unless it is damaged or only a later release knows it.
    pub(crate) fn restore(json: &str) -> Option<Screen> {
        serde_json::from_str(json).ok().filter(Screen::holds_together)
    }

    /// The screens in `document`, latest first.
    pub(crate) fn recent(document: &Document) -> impl Iterator<Item = Screen> {
        document.screens.values().filter_map(|json| Screen::restore(json.text()))
    }

    fn holds_together(&self) -> bool {
        let mut attempts =
            [&self.attempt].into_iter().chain(&self.attempt_left).chain(&self.came_from);
        let (made, colours) = (self.attempt.moves().len(), self.attempt.code().shape().colours());
        let is_known = |colour: &Colour| colour.index() < colours;
        attempts.all(|attempt| attempt.is_plausible() && attempt.link().is_some())
            && self.tried.iter().all(is_known)
            && match &self.showing {
                Showing::Play | Showing::Hint => true,
                Showing::Review(at) => at.is_none_or(|at| at <= made),
                Showing::Watch { from, line, shown, .. } => {
                    *from <= made && *shown <= line.len() && line.iter().all(is_known)
                }
            }
    }
}
