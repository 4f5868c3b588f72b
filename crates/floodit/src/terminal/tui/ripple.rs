//! A move spreading out from the origin. It is only drawn: the game has already moved on.

use std::time::{Duration, Instant};

use floodit_core::Colour;
use floodit_game::view::{BoardView, Scene, View};

/// How long a wave takes to cross the flood.
const CROSSING: Duration = Duration::from_millis(250);
/// How far each wave of a celebration is behind the one before, in crossings.
const SPACING: f32 = 0.3;

pub(super) struct Ripple {
    before: Vec<Colour>,
    /// The colours that cross the flood in turn, ending with its own.
    waves: Vec<Colour>,
    farthest: u16,
    start: Instant,
    /// How far the first wave has come, in crossings.
    progress: f32,
}

impl Ripple {
    /// The ripple of one move forwards. A win sends every colour across, and par does so twice.
    pub(super) fn between(before: &View, after: &View) -> Option<Ripple> {
        let is_move = after.header.code == before.header.code
            && after.header.moves == before.header.moves + 1;
        // The BBC Micro's screen is as it was.
        if !is_move || after.board.bbc_line.is_some() {
            return None;
        }
        let board = &after.board;
        let win = after
            .scene
            .result()
            .filter(|result| result.won && matches!(before.scene, Scene::Play(_)));
        let laps = win.map_or(0, |win| 1 + usize::from(win.at_par));
        let parade = Colour::first(board.swatches.len().min(6)).cycle().take(6 * laps);
        Some(Ripple {
            before: before.board.cells.clone(),
            waves: parade.chain([board.colour]).collect(),
            farthest: board.flood.iter().flatten().copied().max()?,
            start: Instant::now(),
            progress: 0.0,
        })
    }

    /// The ripple at `instant`, unless it is over.
    pub(super) fn at(self, instant: Instant) -> Option<Ripple> {
        // A celebration is in less of a hurry.
        let crossing = CROSSING * if self.waves.len() > 1 { 2 } else { 1 };
        let progress = instant.saturating_duration_since(self.start).div_duration_f32(crossing);
        let end = 1.0 + SPACING * (self.waves.len() - 1) as f32;
        (progress < end).then_some(Ripple { progress, ..self })
    }

    /// The colour that `cell` shows for now.
    pub(super) fn colour(&self, board: &BoardView, cell: usize) -> Colour {
        let Some(steps) = board.flood[cell] else { return board.cells[cell] };
        let since = self.progress - f32::from(steps) / f32::from(self.farthest.max(1));
        if since < 0.0 {
            return self.before[cell];
        }
        self.waves.get((since / SPACING) as usize).copied().unwrap_or(board.colour)
    }
}
