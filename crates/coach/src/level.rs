//! The ten levels. A drill's code spells out its shape and limit, so this table may be retuned.
//! Some shapes hold no drill for a habit at all: the tests deal from every level.

use std::ops::RangeInclusive;

use floodit_core::{Code, Shape, Size};

use crate::habit::Habit::{self, Ahead, Clear, Far, Opens};

/// What the drills of one level are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1 to 10.
    pub number: usize,
    side: usize,
    colours: usize,
    /// The length of its drills.
    pub par: usize,
    /// The habit that it teaches, whose rule wins every drill dealt for it.
    pub habit: Option<Habit>,
}

impl Level {
    /// Every level, in order.
    pub const ALL: [Level; *Code::DRILL_LEVELS.end()] = [
        Level { number: 1, side: 4, colours: 4, par: 3, habit: Some(Clear) },
        Level { number: 2, side: 6, colours: 3, par: 5, habit: Some(Opens) },
        Level { number: 3, side: 6, colours: 4, par: 5, habit: Some(Ahead) },
        Level { number: 4, side: 6, colours: 4, par: 6, habit: Some(Far) },
        Level { number: 5, side: 7, colours: 4, par: 7, habit: None },
        Level { number: 6, side: 7, colours: 5, par: 8, habit: None },
        Level { number: 7, side: 8, colours: 5, par: 9, habit: None },
        Level { number: 8, side: 9, colours: 5, par: 10, habit: None },
        Level { number: 9, side: 10, colours: 6, par: 11, habit: None },
        Level { number: 10, side: 11, colours: 6, par: 12, habit: None },
    ];

    /// The level of this number, or the first or last if there is none.
    pub fn nearest(number: usize) -> Level {
        Level::ALL[number.clamp(1, Level::ALL.len()) - 1]
    }

    /// The level that teaches `habit`. Its drills are the practice of that habit.
    pub fn teaching(habit: Habit) -> Level {
        Level::ALL[habit as usize]
    }

    /// The number of the level that `drill` counts as for a player at this one, given its proved
    /// `par`. It counts as none if its limit is anything else, or if it is shorter than its level's.
    /// A mirrored drill goes by its length, and may be a little shorter than the player's level.
    pub fn rate(self, drill: &Code, par: usize) -> Option<usize> {
        let number = match drill.level() {
            Some(number) => (par >= Level::nearest(number).par).then_some(number),
            None if self.own_pars().contains(&par) => Some(self.number),
            None => Some(Level::ALL.iter().filter(|level| level.par < par).count() + 1),
        };
        number.filter(|_| drill.limit() == Some(par))
    }

    /// The lengths of drill to take from a player's own games.
    pub(crate) fn own_pars(self) -> RangeInclusive<usize> {
        self.par - 2..=self.par
    }

    pub(crate) fn shape(self) -> Shape {
        let shape = Size::new(self.side, self.side).map(|size| Shape::new(size, self.colours));
        shape.ok().and_then(Result::ok).expect("every level can be played")
    }
}
