//! The ten levels. A drill's code spells out its shape and limit, so this table may be retuned.

use std::ops::RangeInclusive;

use floodit_core::{Code, Shape, Size};

use crate::ReasonKind::{self, Clear, Far, Nearer, Opens};

/// What the drills of one level are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub number: usize,
    side: usize,
    colours: usize,
    pub par: usize,
    /// The one reason that solves every drill of the level.
    pub lesson: Option<ReasonKind>,
}

const LEVELS: [Level; *Code::DRILL_LEVELS.end()] = [
    Level { number: 1, side: 4, colours: 4, par: 3, lesson: Some(Clear) },
    Level { number: 2, side: 5, colours: 4, par: 5, lesson: Some(Far) },
    Level { number: 3, side: 6, colours: 4, par: 5, lesson: Some(Nearer) },
    Level { number: 4, side: 6, colours: 4, par: 6, lesson: Some(Opens) },
    Level { number: 5, side: 7, colours: 4, par: 7, lesson: None },
    Level { number: 6, side: 7, colours: 5, par: 8, lesson: None },
    Level { number: 7, side: 8, colours: 5, par: 9, lesson: None },
    Level { number: 8, side: 9, colours: 5, par: 10, lesson: None },
    Level { number: 9, side: 10, colours: 6, par: 11, lesson: None },
    Level { number: 10, side: 11, colours: 6, par: 12, lesson: None },
];

impl Level {
    pub(crate) fn nearest(number: usize) -> Level {
        LEVELS[number.clamp(1, LEVELS.len()) - 1]
    }

    /// The level that teaches `kind`. Any drill is a chance to take nothing, so that has the first.
    pub(crate) fn teaching(kind: ReasonKind) -> Level {
        *LEVELS.iter().find(|level| level.lesson == Some(kind)).unwrap_or(&LEVELS[0])
    }

    /// The level that `drill` counts as for a player at this one. A mirrored drill goes by its
    /// length, and is never too easy, since it was a real mistake.
    pub(crate) fn rate(self, drill: &Code) -> usize {
        let shorter = LEVELS.iter().filter(|level| Some(level.par) < drill.limit()).count();
        drill.level().unwrap_or(self.number.max(shorter + 1))
    }

    /// The lengths of drill to take from the player's games. Few costly moves come near the end of
    /// a game, so these run longer than the level's own.
    pub(crate) fn own_pars(self) -> RangeInclusive<usize> {
        LEVELS[0].par..=LEVELS[LEVELS.len() - 1].par.min(self.par + 5)
    }

    /// Whether taking the most cells must fail. A newcomer's first drills are kinder.
    pub(crate) fn defeats_greed(self) -> bool {
        self.number >= 3
    }

    /// The colour that a drill teaches takes fewer than this many cells more than its rival.
    pub(crate) fn leeway(self) -> usize {
        if self.defeats_greed() { 0 } else { 2 }
    }

    pub(crate) fn shape(self) -> Shape {
        let shape = Size::new(self.side, self.side).map(|size| Shape::new(size, self.colours));
        shape.ok().and_then(Result::ok).expect("every level can be played")
    }
}
