//! One go at a board.

mod trail;

use floodit_coach::Habit;
use floodit_core::{Code, Colour, Day, Link, Mode, Position, Status};
use serde::{Deserialize, Deserializer, Serialize};

pub(crate) use trail::Trail;

use crate::{
    Rgb,
    json::{self, Fields, is_default},
};

/// One go at a board. Tabs and files can each hold a copy of it, under the same id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Attempt {
    pub id: String,
    /// Orders attempts: the time of the last change, raised if the clock has gone back.
    pub stamp: u64,
    /// The board, and any moves that were already made when the attempt began.
    pub start: Link,
    /// From the untouched board.
    #[serde(flatten)]
    pub trail: Trail,
    /// The local date of the last move or, before any, of its opening.
    pub date: Day,
    /// The local date of the first move, if that was another.
    #[serde(skip_serializing_if = "is_default")]
    begun: Option<Day>,
    /// The playing time.
    pub millis: u64,
    pub aided: bool,
    /// Whether an earlier attempt at this code was played, even one that was given up.
    pub repeat: bool,
    /// Whether each move is judged as it is made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub coached: bool,
    /// Whether the coach has said that it can no longer be won, and no move was undone since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub win_gone: bool,
    /// Whether it is no game of its own: it was left for a fresh start, or it only retraces a
    /// finished one. It is kept a while, to outrank older copies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped: bool,
    #[serde(flatten)]
    pub extras: Extras,
    #[serde(flatten)]
    unknown: Fields,
}

/// What came with a board besides its code. It passes to each further attempt at that board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extras {
    /// The colours that it had in another game.
    #[serde(skip_serializing_if = "is_default")]
    pub fills: Option<Vec<Rgb>>,
    /// A friend's finished game on it.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<Link>,
    /// Whether it was dealt as a practice game, which the next one is too.
    #[serde(skip_serializing_if = "is_default")]
    pub practice: bool,
    /// The habit that a drill was asked for, which the next one has too.
    #[serde(rename = "practising", deserialize_with = "habit", skip_serializing_if = "is_default")]
    pub habit: Option<Habit>,
}

/// A drill for something that is no habit of the ladder is an ordinary drill.
fn habit<'de, D: Deserializer<'de>>(name: D) -> Result<Option<Habit>, D::Error> {
    let name = String::deserialize(name)?;
    Ok(Habit::LADDER.into_iter().find(|habit| habit.name() == name))
}

impl Attempt {
    pub(crate) fn new(id: u64, start: Link, extras: Extras, today: Day) -> Attempt {
        Attempt {
            id: format!("{id:016x}"),
            stamp: 0,
            trail: Trail::of(start.moves()),
            start,
            date: today,
            begun: None,
            millis: 0,
            aided: extras.practice,
            repeat: false,
            coached: extras.practice,
            win_gone: false,
            dropped: false,
            extras,
            unknown: Fields::default(),
        }
    }

    pub(crate) fn code(&self) -> &Code {
        self.start.code()
    }

    pub(crate) fn is_drill(&self) -> bool {
        self.code().mode() == Mode::Drill
    }

    /// Whether each move is judged in what is no drill.
    pub(crate) fn is_practice(&self) -> bool {
        self.coached && !self.is_drill()
    }

    /// Every move from the untouched board.
    pub(crate) fn moves(&self) -> &[Colour] {
        self.trail.moves()
    }

    /// The game so far, unless a file has made it break the rules.
    pub(crate) fn link(&self) -> Option<Link> {
        Link::new(self.code().clone(), self.moves()).ok().filter(|it| it.moves() == self.moves())
    }

    pub(crate) fn position_after(&self, moves: usize) -> Position {
        let mut position = Position::new(self.code().board());
        for &colour in self.moves().iter().take(moves) {
            position.play(colour);
        }
        position
    }

    /// How it stands, given the `position` that its moves reach.
    pub(crate) fn status(&self, position: &Position) -> Status {
        if position.is_finished() {
            Status::Won
        } else if self.trail.is_conceded() || self.code().limit() == Some(self.moves().len()) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The colours still to be taken at `position`, which is `made` moves in, if there are more of
    /// them than moves. Anyone can count those, so saying so is no aid.
    pub(crate) fn too_many_colours(&self, position: &Position, made: usize) -> Option<usize> {
        let moves_left = self.code().limit().filter(|_| made > 0)? - made;
        let mut is_left = [false; Colour::COUNT];
        for (cell, colour) in position.board().cells().iter().enumerate() {
            is_left[colour.index()] |= !position.floods(cell);
        }
        Some(is_left.iter().filter(|&&is_left| is_left).count()).filter(|&left| left > moves_left)
    }

    /// Whether the player is told that it cannot be won, given the `position` that its moves reach.
    pub(crate) fn is_unwinnable(&self, position: &Position) -> bool {
        self.win_gone || self.too_many_colours(position, self.moves().len()).is_some()
    }

    /// Whether it went back into `game`, and has not left it for a move that could matter. One that
    /// began in mid-game, and has since been listed, is a game of its own for good.
    pub(crate) fn retraces(&self, game: &Attempt) -> bool {
        if self.id == game.id || self.code() != game.code() || !self.aided {
            return false;
        }
        let is_branch = self.trail.has_undos() && Trail::of(game.moves()).leads_to(&self.trail);
        let shared = self.moves().iter().zip(game.moves()).take_while(|(a, b)| a == b).count();
        let was_lost = || self.too_many_colours(&self.position_after(shared), shared).is_some();
        (is_branch || self.dropped && !self.start.moves().is_empty())
            && (shared == self.moves().len() || was_lost())
    }

    /// The local date of the first move.
    pub(crate) fn begun(&self) -> Day {
        self.begun.unwrap_or(self.date)
    }

    pub(crate) fn pick(&mut self, colour: Colour, today: Day) {
        self.begun = Some(self.begun()).filter(|&day| day != today && self.is_touched());
        self.date = today;
        self.trail.pick(colour);
    }

    /// Whether the player has made or undone a move in it.
    pub(crate) fn is_touched(&self) -> bool {
        self.trail.has_undos() || self.moves() != self.start.moves()
    }

    /// Whether, while unfinished, it has a place in the records. A pasted board is not to be had
    /// again from a short code, so it has one before any move.
    pub(crate) fn is_listed(&self) -> bool {
        !self.dropped && (!self.moves().is_empty() || self.code().mode() == Mode::Pasted)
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
        self.dropped |= copy.dropped && copy.trail == self.trail;
        self.win_gone |= copy.win_gone && copy.trail == self.trail;
        self.extras.fill_from(&copy.extras);
        json::fill(&mut self.unknown, &copy.unknown);
    }

    /// Tells apart even two copies that have parted.
    pub(crate) fn key(&self) -> String {
        format!("{}-{}", self.id, self.stamp)
    }

    /// Whether it keeps to its code's colours and limit. Unlike a replay, this is quick enough to
    /// ask of every stored game.
    pub(crate) fn is_plausible(&self) -> bool {
        let (code, moves) = (self.code(), self.moves());
        moves.iter().all(|colour| colour.index() < code.shape().colours())
            && code.limit().is_none_or(|limit| moves.len() <= limit)
            && self.extras.challenge.as_ref().is_none_or(|link| link.code() == code)
    }
}

impl Extras {
    pub(crate) fn fill_from(&mut self, other: &Extras) {
        self.fills = self.fills.take().or_else(|| other.fills.clone());
        self.challenge = self.challenge.take().or_else(|| other.challenge.clone());
        self.practice |= other.practice;
        self.habit = self.habit.or(other.habit);
    }
}
