//! What is in front of the player. All of it is stored, so that it outlives a reload.

use floodit_core::{Colour, Round, Status};
use serde::{Deserialize, Serialize};

use crate::{
    attempt::Attempt,
    store::{Fields, Json, Stored, Unreadable},
};

#[derive(Clone, Debug)]
pub(crate) struct Screen {
    pub attempt: Attempt,
    /// The attempt's moves, played.
    pub round: Round,
    pub showing: Showing,
    /// The attempt just left in mid-play, for as long as it can be taken back.
    pub attempt_left: Option<Attempt>,
    /// Whether Restart left it, so that the first move here drops it.
    pub is_restart: bool,
    /// The attempt that Back returns to, from the review of a past game or a friend's.
    pub came_from: Option<Attempt>,
    /// When the last move was made, if it was since the attempt was opened.
    pub last_move: Option<u64>,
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
    pub(super) fn new(attempt: Attempt) -> Screen {
        Screen {
            round: attempt.round(),
            attempt,
            showing: Showing::Play,
            attempt_left: None,
            is_restart: false,
            came_from: None,
            last_move: None,
            unknown: Fields::default(),
        }
    }

    /// The screen that was stored, unless it is damaged or only a later release knows it.
    pub(super) fn restore(stored: &Json) -> Option<Screen> {
        Screen::read(stored.parse().ok()?).ok()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.round.status() != Status::Playing
    }
}

impl Showing {
    /// Whether it keeps within the moves and colours of `attempt`.
    fn suits(&self, attempt: &Attempt) -> bool {
        let (made, colours) = (attempt.moves().len(), attempt.code().shape().colours());
        match self {
            Showing::Play | Showing::Hint => true,
            Showing::Review(at) => at.is_none_or(|at| at <= made),
            Showing::Watch { from, line, shown, .. } => {
                *from <= made && *shown <= line.len() && line.iter().all(|it| it.index() < colours)
            }
        }
    }
}

fn playable(fields: Fields) -> Result<Attempt, Unreadable> {
    let attempt = Attempt::read(fields)?;
    attempt.status().map(|_| attempt)
}

impl Stored for Screen {
    fn read(mut fields: Fields) -> Result<Screen, Unreadable> {
        let attempt = playable(fields.take("attempt")?)?;
        let showing = fields.take("showing").ok().filter(|it: &Showing| it.suits(&attempt));
        let mut other = |name| fields.take(name).and_then(playable).ok();
        Ok(Screen {
            showing: showing.unwrap_or_default(),
            attempt_left: other("left"),
            came_from: other("cameFrom"),
            is_restart: fields.take_or_default("restart")?,
            unknown: fields,
            ..Screen::new(attempt)
        })
    }

    fn write(&self) -> Fields {
        let fields = self.unknown.clone();
        fields
            .with("attempt", &self.attempt.write())
            .with_unless_default("showing", &self.showing)
            .with_unless_default("left", &self.attempt_left.as_ref().map(Attempt::write))
            .with_unless_default("cameFrom", &self.came_from.as_ref().map(Attempt::write))
            .with_unless_default("restart", &self.is_restart)
    }
}
