mod finished;
mod trail;

use floodit_core::{Code, Colour, Day, Link, Mode, Round, Status, quote};

pub(crate) use finished::{Costly, Finished, latest_games};
pub(crate) use trail::Trail;

use crate::{
    ReasonKind, Rgb,
    store::{Fields, Stored, Unreadable},
};

/// One go at a board. Tabs and files can each hold a copy of it, under the same id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub id: String,
    /// Orders attempts: the time of the last change, raised if the clock has gone back.
    pub stamp: u64,
    /// The board, and any moves that were already made when the attempt began.
    pub start: Link,
    /// From the untouched board.
    pub trail: Trail,
    /// The local date on which it began.
    pub begun: Day,
    /// The local date of the last move.
    pub date: Day,
    /// The playing time.
    pub millis: u64,
    pub aided: bool,
    /// Whether an earlier attempt at this code was played, even one that was given up.
    pub repeat: bool,
    /// Whether each move is judged as it is made.
    pub coached: bool,
    /// Whether it was given up for a fresh start. It is kept a while, to outrank older copies.
    pub dropped: bool,
    pub extras: Extras,
    pub unknown: Fields,
}

/// What came with a board besides its code. It passes to each further attempt at that board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    /// The colours that it had in another game.
    pub fills: Option<Vec<Rgb>>,
    /// A friend's finished game on it.
    pub challenge: Option<Link>,
    /// The kind of drill that was asked for, which the next one has too.
    pub practising: Option<ReasonKind>,
}

impl Attempt {
    pub(crate) fn new(id: String, start: Link, stamp: u64, today: Day) -> Attempt {
        Attempt {
            id,
            stamp,
            trail: Trail::of(start.moves()),
            start,
            begun: today,
            date: today,
            millis: 0,
            aided: false,
            repeat: false,
            coached: false,
            dropped: false,
            extras: Extras::default(),
            unknown: Fields::default(),
        }
    }

    pub(crate) fn code(&self) -> &Code {
        self.start.code()
    }

    /// Every move from the untouched board.
    pub(crate) fn moves(&self) -> &[Colour] {
        self.trail.moves()
    }

    pub(crate) fn round(&self) -> Round {
        self.round_after(self.moves().len())
    }

    pub(crate) fn round_after(&self, moves: usize) -> Round {
        let mut round = self.code().round();
        round.extend(self.moves().iter().copied().take(moves));
        round
    }

    /// Whether the player has made or undone a move in it.
    pub(crate) fn is_touched(&self) -> bool {
        self.trail.with_undos().is_some() || self.moves() != self.start.moves()
    }

    /// Whether, while unfinished, it has a place in the records.
    pub(crate) fn is_listed(&self) -> bool {
        !self.moves().is_empty() && !self.dropped
    }

    /// Whether the player made every move, on a board that was dealt.
    pub(crate) fn is_from_deal(&self) -> bool {
        self.start.moves().is_empty() && self.code().mode() != Mode::Pasted
    }

    /// Whether `other` is this attempt, as it is or as it has since become.
    pub(crate) fn leads_to(&self, other: &Attempt) -> bool {
        self.id == other.id && self.start == other.start && self.trail.leads_to(&other.trail)
    }

    /// Takes from another copy what is never lost once any copy has it.
    pub(crate) fn absorb(&mut self, copy: &Attempt) {
        self.aided |= copy.aided;
        self.dropped |= copy.dropped && copy.trail == self.trail;
        self.extras.fill_from(&copy.extras);
        self.unknown.fill_from(&copy.unknown);
    }

    /// Tells apart even two copies that have parted.
    pub(crate) fn key(&self) -> String {
        format!("{}-{}", self.id, self.stamp)
    }

    /// Replays it, which takes too long to do for every finished game.
    pub(crate) fn status(&self) -> Result<Status, Unreadable> {
        let link = Link::new(self.code().clone(), self.moves()).ok();
        let link = link.filter(|link| link.moves() == self.moves());
        Ok(link.ok_or_else(|| self.breaks_rules())?.round().status())
    }

    pub(crate) fn breaks_rules(&self) -> Unreadable {
        Unreadable::Damaged(format!("game {} breaks the rules", quote(&self.id)))
    }
}

impl Extras {
    pub(crate) fn fill_from(&mut self, other: &Extras) {
        self.fills = self.fills.take().or_else(|| other.fills.clone());
        self.challenge = self.challenge.take().or_else(|| other.challenge.clone());
        self.practising = self.practising.or(other.practising);
    }
}

impl Stored for Attempt {
    fn read(mut fields: Fields) -> Result<Attempt, Unreadable> {
        let start: Link = fields.take("start").map_err(|_| Unreadable::Unknown)?;
        let moves: String = fields.take("moves")?;
        let trail = fields.take::<Option<String>>("trail")?;
        let trail = Trail::read(trail.as_ref().unwrap_or(&moves));
        let date = fields.take("date")?;
        let attempt = Attempt {
            id: fields.take("id")?,
            stamp: fields.take("stamp")?,
            start,
            trail: trail.unwrap_or_default(),
            begun: fields.take::<Option<_>>("begun")?.unwrap_or(date),
            date,
            millis: fields.take("millis")?,
            aided: fields.take("aided")?,
            repeat: fields.take("repeat")?,
            coached: fields.take_or_default("coached")?,
            dropped: fields.take_or_default("dropped")?,
            extras: Extras {
                fills: fields.take("fills")?,
                challenge: fields.take("challenge")?,
                practising: fields.take("practising").unwrap_or_default(),
            },
            unknown: fields,
        };
        let (code, made) = (attempt.code(), attempt.moves());
        let fits = Colour::spell(made).eq_ignore_ascii_case(&moves)
            && made.iter().all(|colour| colour.index() < code.shape().colours())
            && code.limit().is_none_or(|limit| made.len() <= limit)
            && attempt.extras.challenge.as_ref().is_none_or(|link| link.code() == code);
        if fits { Ok(attempt) } else { Err(attempt.breaks_rules()) }
    }

    fn write(&self) -> Fields {
        let fields = self.unknown.clone();
        fields
            .with("id", &self.id)
            .with("stamp", &self.stamp)
            .with("start", &self.start)
            .with("moves", &Colour::spell(self.moves()))
            .with("date", &self.date)
            .with("millis", &self.millis)
            .with("aided", &self.aided)
            .with("repeat", &self.repeat)
            .with_unless_default("trail", &self.trail.with_undos())
            .with_unless_default("begun", &Some(self.begun).filter(|&day| day != self.date))
            .with_unless_default("coached", &self.coached)
            .with_unless_default("dropped", &self.dropped)
            .with_unless_default("fills", &self.extras.fills)
            .with_unless_default("challenge", &self.extras.challenge)
            .with_unless_default("practising", &self.extras.practising)
    }
}
