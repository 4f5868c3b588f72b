use floodit_core::Day;

/// What the player's clock and calendar say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(crate) millis: u64,
    pub(crate) day: Day,
    pub(crate) millis_to_midnight: Option<u64>,
}

impl Moment {
    /// The milliseconds since 1970 in UTC, and the date where the player is.
    pub fn new(millis: u64, day: Day) -> Moment {
        Moment { millis, day, millis_to_midnight: None }
    }

    /// Adds how long the player's day has left, so that the game can say when the next Daily comes.
    #[must_use]
    pub fn before_midnight(self, millis: u64) -> Moment {
        Moment { millis_to_midnight: Some(millis), ..self }
    }
}
