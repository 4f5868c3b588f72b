use floodit_core::Mode;
use serde::Serialize;

use crate::{
    Action, Deal, Game, Recipe,
    drill::Log,
    modes::{MODES, Rules},
    records::{Streak, daily_result, streak_days},
    say,
};

/// One entry in the list of modes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ModeView {
    /// As [`View::mode`](super::View::mode).
    pub mode: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// A line about it.
    pub description: &'static str,
    /// How the player stands in it, such as `Streak 4`.
    pub badge: Option<String>,
    /// Whether the game on the screen is of this mode.
    pub current: bool,
    /// What choosing it does. Without one, the front end shows its form for a [`Recipe`].
    pub action: Option<Action>,
}

impl Game {
    /// The modes to choose from.
    pub fn modes(&self) -> Vec<ModeView> {
        let entry = |rules: &Rules| {
            let (listing, words) = (rules.listing.as_ref()?, self.words());
            Some(ModeView {
                mode: rules.mode.name(),
                name: words.plain(rules.name),
                description: words.plain(listing.about),
                badge: (listing.badge)(self),
                current: rules.mode == self.screen.attempt.code().mode(),
                action: (listing.action)(self),
            })
        };
        MODES.iter().filter_map(entry).collect()
    }

    pub(crate) fn streak_badge(&self) -> Option<String> {
        let streak = Streak::new(&self.document().finished, self.now.day).current;
        (streak > 0).then(|| say!(self.words(), "mode-streak", streak = streak))
    }

    /// Once today's Daily is won and no other attempt at it is open, its result.
    pub(crate) fn daily_action(&self) -> Option<Action> {
        let (document, today) = (self.document(), self.now.day);
        let is_open = !streak_days(&document.finished).contains(&today)
            || document
                .unfinished
                .listed()
                .any(|it| it.code().day() == Some(today) && it.is_from_deal());
        let result = daily_result(&document.finished, today).filter(|_| !is_open);
        Some(result.map_or(Action::Switch(Deal::Daily), |it| Action::Resume(it.attempt.id.clone())))
    }

    pub(crate) fn level_badge(&self) -> Option<String> {
        let level = Log::of(self.document()).standing().level().number;
        Some(say!(self.words(), "drill-level", level = level))
    }

    /// From another mode, the latest unfinished Custom game.
    pub(crate) fn custom_action(&self) -> Option<Action> {
        let is_custom = |mode| mode == Mode::Custom;
        let mut games = self.document().unfinished.listed().filter(|it| it.is_touched());
        let shape = games.find(|it| is_custom(it.code().mode()))?.code().shape();
        let recipe = Recipe { shape, ..self.document().settings().custom };
        (!is_custom(self.screen.attempt.code().mode()))
            .then_some(Action::Switch(Deal::Custom(recipe)))
    }

    pub(crate) fn custom_badge(&self) -> Option<String> {
        self.custom_action().map(|_| self.words().plain("mode-unfinished").into())
    }
}
