//! The list of modes.

use floodit_core::Mode;
use serde::Serialize;

use super::{Presenter, header::name_of};
use crate::{Action, Deal, Recipe, say};

/// One entry in the list of modes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ModeView {
    /// `classic`, `daily`, `practice`, `drill`, `bbc` or `custom`.
    pub mode: String,
    /// What the player calls it.
    pub name: String,
    /// A line about it.
    pub description: String,
    /// How the player stands in it, such as `Streak 4`.
    pub badge: Option<String>,
    /// Whether the game on the screen is of this mode.
    pub current: bool,
    /// What choosing it does. Without one, the front end shows its form for a [`Recipe`].
    pub action: Option<Action>,
}

impl Presenter<'_> {
    /// The modes to choose from.
    pub fn modes(self) -> Vec<ModeView> {
        let (words, attempt) = (self.words, self.table.attempt());
        let entry = |mode: Mode, about, badge, action| ModeView {
            mode: mode.name().into(),
            name: words.text(name_of(mode)),
            description: words.text(about),
            badge,
            current: mode == attempt.code().mode() && !attempt.extras.practice,
            action,
        };
        let switch = |deal| Some(Action::Switch(deal));
        let streak = Some(self.games.streaks(self.now.day).0).filter(|&streak| streak > 0);
        let streak = streak.map(|streak| say!(words, "mode-streak", streak = streak));
        let custom = self.unfinished_custom();
        let unfinished = custom.map(|_| words.text("mode-unfinished"));
        vec![
            entry(Mode::Classic, "mode-classic-about", None, switch(Deal::Classic)),
            entry(Mode::Daily, "mode-daily-about", streak, Some(self.daily_action())),
            ModeView {
                mode: "practice".into(),
                name: words.text("mode-practice"),
                current: attempt.extras.practice,
                ..entry(Mode::Classic, "mode-practice-about", None, switch(Deal::Practice))
            },
            entry(Mode::Drill, "mode-drill-about", Some(self.level().name), switch(Deal::Drill)),
            entry(Mode::Bbc, "mode-bbc-about", None, switch(Deal::Bbc)),
            entry(Mode::Custom, "mode-custom-about", unfinished, custom.and_then(switch)),
        ]
    }

    /// Once today's Daily is won and no other attempt at it is open, its result.
    fn daily_action(self) -> Action {
        let (games, today) = (self.games, self.now.day);
        let is_open = !games.streak_days().contains(&today)
            || games.unfinished().any(|it| it.is_daily_of(today));
        let result = games.daily_result(today).filter(|_| !is_open);
        result.map_or(Action::Switch(Deal::Daily), |game| Action::Reopen(game.attempt.key()))
    }

    /// From another mode, the kind of the latest unfinished Custom game.
    fn unfinished_custom(self) -> Option<Deal> {
        let mut games = self.games.unfinished().filter(|it| it.is_touched());
        let shape = games.find(|it| it.code().mode() == Mode::Custom)?.code().shape();
        let recipe = Recipe { shape, ..self.document.settings.custom };
        (self.table.code().mode() != Mode::Custom).then_some(Deal::Custom(recipe))
    }
}
