//! The table of modes: all that sets one apart from another, once its board is dealt.

use floodit_core::{Code, Mode};

use crate::{Action, Deal, Game, Limit, Palette, Recipe, Settings};

pub(crate) struct Rules {
    pub mode: Mode,
    /// The id of its name.
    pub name: &'static str,
    /// How the list of modes offers it, if it does.
    pub listing: Option<Listing>,
    /// What New game deals after one of its games.
    pub next: fn(&Code, &Settings) -> Deal,
    /// Whether its boards differ in shape, which its titles then give.
    pub has_shapes: bool,
    pub ranking: Ranking,
    /// What the automatic palette is in it.
    pub palette: Palette,
    /// Whether it marks the origin and outlines the flood, unless the player chooses.
    pub has_outline: bool,
}

pub(crate) struct Listing {
    /// The id of a line about the mode.
    pub about: &'static str,
    /// What choosing it does. Without an action, a form asks.
    pub action: fn(&Game) -> Option<Action>,
    /// How the player stands in it.
    pub badge: fn(&Game) -> Option<String>,
}

/// What makes one win better than another.
#[derive(Clone, Copy)]
pub(crate) enum Ranking {
    Score,
    OverPar,
    None,
}

const CLASSIC: Rules = Rules {
    mode: Mode::Classic,
    name: "mode-classic",
    listing: Some(Listing {
        about: "mode-classic-about",
        action: |_| Some(Action::Switch(Deal::Classic)),
        badge: |_| None,
    }),
    next: |_, _| Deal::Classic,
    has_shapes: false,
    ranking: Ranking::Score,
    palette: Palette::Default,
    has_outline: true,
};

/// In the order of the list of modes. Its length makes a mode without an entry fail to compile.
pub(crate) static MODES: [Rules; Mode::ALL.len()] = [
    CLASSIC,
    Rules {
        mode: Mode::Daily,
        name: "mode-daily",
        listing: Some(Listing {
            about: "mode-daily-about",
            action: Game::daily_action,
            badge: Game::streak_badge,
        }),
        ..CLASSIC
    },
    Rules {
        mode: Mode::Drill,
        name: "mode-drill",
        listing: Some(Listing {
            about: "mode-drill-about",
            action: |_| Some(Action::Switch(Deal::Drill)),
            badge: Game::level_badge,
        }),
        next: |_, _| Deal::Drill,
        ranking: Ranking::None,
        ..CLASSIC
    },
    Rules {
        mode: Mode::Bbc,
        name: "mode-bbc",
        listing: Some(Listing {
            about: "mode-bbc-about",
            action: |_| Some(Action::Switch(Deal::Bbc)),
            badge: |_| None,
        }),
        next: |_, _| Deal::Bbc,
        palette: Palette::Bbc,
        has_outline: false,
        ..CLASSIC
    },
    Rules {
        mode: Mode::Custom,
        name: "mode-custom",
        listing: Some(Listing {
            about: "mode-custom-about",
            action: Game::custom_action,
            badge: Game::custom_badge,
        }),
        next: |code, settings| Deal::Custom(recipe_like(code, settings.custom)),
        has_shapes: true,
        ranking: Ranking::OverPar,
        ..CLASSIC
    },
    Rules {
        mode: Mode::Pasted,
        name: "mode-pasted",
        listing: None,
        has_shapes: true,
        ranking: Ranking::None,
        ..CLASSIC
    },
];

impl Rules {
    pub(crate) fn of(code: &Code) -> &'static Rules {
        MODES.iter().find(|rules| rules.mode == code.mode()).expect("every mode has an entry")
    }
}

/// A code does not say how its limit was chosen, so the `last` recipe does where it fits.
fn recipe_like(code: &Code, last: Recipe) -> Recipe {
    let limit = match code.limit() {
        None => Limit::None,
        Some(_) if code.shape() == last.shape && last.limit != Limit::None => last.limit,
        Some(_) => Limit::Medium,
    };
    Recipe { shape: code.shape(), limit }
}
