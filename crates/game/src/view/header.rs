//! Which game is on the table, and what it is called.

use floodit_core::{Code, Colour, Mode, Position};
use serde::Serialize;

use super::Presenter;
use crate::{
    attempt::Attempt,
    drills::{Log, Standing},
    records::Merit,
    say,
    screen::Showing,
    size,
};

/// What stands above the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Header {
    /// The board and its limit, with any colours of its own: the code that opens it again.
    pub code: String,
    /// The attempt's id.
    pub attempt: String,
    /// The mode in a word or two.
    pub name: String,
    /// That, with a Daily's date or a Custom board's shape.
    pub title: String,
    /// The most moves allowed.
    pub limit: Option<usize>,
    /// The moves that reach the position on show.
    pub moves: usize,
    /// The flood's share of the board, rounded down.
    pub percent: usize,
    /// `20`, `61–68` or until it is known `…`, if the player wants it shown.
    pub par: Option<String>,
    /// The best so far in this mode.
    pub best: Option<String>,
    /// The player's level, in a drill.
    pub level: Option<LevelView>,
    /// Whether the attempt is aided, and so sets no best.
    pub aided: bool,
    /// Whether each move is judged as it is made, so that there is more to say.
    pub coached: bool,
    /// How many times [`Action::Back`](crate::Action::Back) would close something.
    pub depth: usize,
}

/// How the player stands in Drills.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LevelView {
    /// `Level 3`. A shared or returning drill need not be of it.
    pub name: String,
    /// For each step towards the next level, whether it is taken.
    pub steps: Vec<bool>,
    /// Both in words.
    pub label: String,
}

impl Presenter<'_> {
    pub(super) fn header(self, line: &[Colour], position: &Position) -> Header {
        let (table, attempt) = (self.table, self.table.attempt());
        let par = || table.par().map_or("…".into(), |par| par.to_string());
        // A friend's game opens at its review.
        let review = usize::from(attempt.is_touched() || table.screen.came_from.is_none());
        let depth = match table.screen.showing {
            Showing::Play | Showing::Hint => 0,
            Showing::Review(_) => review,
            Showing::Watch { in_review, .. } => 1 + if in_review { review } else { 0 },
        };
        Header {
            code: self.with_fills(table.code().clone().into()).to_string(),
            attempt: attempt.id.clone(),
            name: self.mode_name(attempt),
            title: self.title(attempt),
            limit: table.code().limit(),
            moves: line.len(),
            percent: position.percent(),
            par: self.document.settings.show_par.then(par),
            best: Merit::best(self.games.all(), table.code()).map(|best| self.merit(best)),
            level: attempt.is_drill().then(|| self.level()),
            aided: attempt.aided && !attempt.is_drill(),
            coached: table.is_coached(),
            depth: depth + usize::from(table.screen.came_from.is_some()),
        }
    }

    pub(super) fn level(self) -> LevelView {
        let (standing, all) = (Log::of(self.document).standing(), Standing::STEPS_PER_LEVEL);
        let (level, steps) = (standing.level().number, standing.steps());
        LevelView {
            name: say!(self.words, "drill-level", level = level),
            steps: (0..all).map(|step| step < steps).collect(),
            label: say!(self.words, "drill-standing", level = level, steps = steps, all = all),
        }
    }

    fn mode_name(self, attempt: &Attempt) -> String {
        self.words.text(if attempt.is_practice() {
            "mode-practice"
        } else {
            name_of(attempt.code().mode())
        })
    }

    /// The games whose bests are compared: a mode, and in some a shape too.
    pub(super) fn league(self, code: &Code) -> String {
        let (mode, shape) = (self.words.text(name_of(code.mode())), code.shape());
        let id = match code.mode() {
            Mode::Custom | Mode::Pasted if shape.is_centred() => "title-centred",
            Mode::Custom | Mode::Pasted => "title-shape",
            _ => return mode,
        };
        say!(self.words, id, mode = mode, size = size(shape.size()), colours = shape.colours())
    }

    pub(super) fn title(self, attempt: &Attempt) -> String {
        let (code, words) = (attempt.code(), self.words);
        let title = match (attempt.extras.habit, code.level(), code.day()) {
            (Some(habit), ..) => self.habit_name(habit),
            (_, Some(level), _) => say!(words, "drill-title", level = level),
            (.., Some(day)) => say!(words, "title-daily", date = words.date(day)),
            _ if attempt.is_drill() => words.text("drill-title-mirrored"),
            _ => self.league(code),
        };
        if attempt.is_practice() { say!(words, "title-practice", title = title) } else { title }
    }
}

pub(super) fn name_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "mode-classic",
        Mode::Daily => "mode-daily",
        Mode::Drill => "mode-drill",
        Mode::Bbc => "mode-bbc",
        Mode::Custom => "mode-custom",
        Mode::Pasted => "mode-pasted",
    }
}
