//! Where the board and its panel go.

use floodit_game::view::View;
use ratatui::layout::{Rect, Size};

use crate::terminal::tui::{
    appearance::Appearance,
    canvas::{centre, take_columns, take_rows},
    grid::Scale,
};

/// The least that a panel needs.
const PANEL: Size = Size::new(35, 16);
/// What it takes if it can. The width gives each move of a Classic game two columns.
const ROOMY: Size = Size::new(56, 17);
const REVIEW_ROWS: u16 = 22;
const GAP: u16 = 4;
/// What the BBC Micro's screen has to the right of its board, and under it.
const MONITOR: Size = Size::new(7, 2);
const BRIEF_ROWS: u16 = 2;
/// What a panel below takes besides, if it can.
const NOTE_ROWS: u16 = 4;

pub(super) struct Layout {
    pub scale: Scale,
    /// In BBC Micro, its whole screen.
    pub board: Rect,
    pub panel: Rect,
    /// Otherwise the board leaves no room at its side, and the panel is below.
    pub is_beside: bool,
}

impl Layout {
    /// The largest board that fits in `area`, or else the least room that it needs.
    pub(super) fn new(view: &View, appearance: &Appearance, area: Rect) -> Result<Layout, Size> {
        let extra = if view.board.bbc_line.is_some() { MONITOR } else { Size::ZERO };
        let size = |scale: Scale| {
            let board = scale.size(&view.board);
            Size::new(board.width + extra.width, board.height + extra.height)
        };
        let scales = || Scale::all(&view.board, appearance).map(|scale| (scale, size(scale)));
        let mut least = Size::ZERO;
        let below = |(scale, board): (Scale, Size)| {
            least = Size::new(board.width, board.height + BRIEF_ROWS);
            let mut both = centre(area, Size::new(area.width, least.height + NOTE_ROWS));
            let board = centre(take_rows(&mut both, board.height), board);
            let fits = least.width <= area.width && least.height <= area.height;
            fits.then_some(Layout { scale, board, panel: both, is_beside: false })
        };
        let beside = scales().find_map(|(scale, board)| Layout::beside(view, scale, board, area));
        beside.or_else(|| scales().find_map(below)).ok_or(least)
    }

    fn beside(view: &View, scale: Scale, board: Size, area: Rect) -> Option<Layout> {
        let spare = area.width.checked_sub(board.width + PANEL.width + GAP / 2)?;
        if area.height < board.height.max(PANEL.height) {
            return None;
        }
        let gap = GAP.min(GAP / 2 + spare);
        let room = area.width - board.width - gap;
        let rows = if view.scene.review().is_some() { REVIEW_ROWS } else { ROOMY.height };
        let panel = Size::new(room.min(ROOMY.width), rows);
        let mut both = centre(area, Size::new(board.width + gap + panel.width, area.height));
        let board = centre(take_columns(&mut both, board.width), board);
        take_columns(&mut both, gap);
        // Level with the board if it can be, and free to run on below it.
        let top = board.y.min(area.bottom().saturating_sub(panel.height)).max(area.y + 1);
        take_rows(&mut both, top.saturating_sub(area.y));
        Some(Layout { scale, board, panel: both, is_beside: true })
    }
}
