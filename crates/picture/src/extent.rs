//! Step 7: at which of the places where growth paused the board ends, and how surely.

use crate::{
    growth::{Growth, Line, seed},
    picture::Way,
    pixel::alike,
    tiles::{Block, Side, Tiles, changes},
};

/// The cells of a lattice that make a board.
pub(crate) struct Extent {
    pub(crate) block: Block,
    pub(crate) is_doubtful: bool,
}

impl Extent {
    pub(crate) fn find(tiles: &Tiles) -> Option<Extent> {
        let mut growth = Growth::new(tiles, seed(tiles)?);
        let mut stops = Vec::new();
        loop {
            growth.take_mixed_lines();
            if stops.is_empty() {
                growth.shed_backdrop();
            }
            stops.push(growth.clone());
            match Side::ALL.into_iter().find_map(|side| growth.across_flood(side)) {
                Some(further) => growth = further,
                None => break,
            }
        }

        // Most boards are square, which settles what the lines themselves leave open.
        let (last, changes) = (growth.block.clone(), growth.changes());
        stops.retain(|stop| 3 * stop.changes() >= 2 * changes);
        let square = stops.iter().rev().find(|stop| stop.block.is_square() && stop.is_closed(0.3));
        if let Some(first) = stops.first().filter(|first| first.is_mounted_in(&last)) {
            growth = first.clone();
        } else if let Some(square) = square {
            growth = square.clone();
        } else if let Some(squared) = growth.squared() {
            growth = squared;
        }
        let is_doubtful = growth.block != last || growth.is_doubtful();
        Some(Extent { block: growth.block, is_doubtful })
    }
}

impl<'a> Growth<'a> {
    fn is_closed(&self, least: f32) -> bool {
        Side::ALL.into_iter().all(|side| self.closure(side) >= least)
    }

    /// Whether `outer` adds a margin of one colour on opposite sides, which no flood is likely to.
    fn is_mounted_in(&self, outer: &Block) -> bool {
        let has_margin = |side: Side| {
            outer.grown(side, -1).line(side, 1) == outer.line(side, 0)
                && outer.line(side, 0).places().all(|(column, row)| {
                    !self.block.columns.contains(&column) || !self.block.rows.contains(&row)
                })
        };
        let [top, left, bottom, right] = Side::ALL.map(has_margin);
        (top && bottom || left && right)
            && self.block.is_square()
            && self.is_closed(0.6)
            && self.block.rows.len() > 4
    }

    /// The square that is a few doubtful lines more, or one fewer, if there is one.
    fn squared(&self) -> Option<Growth<'a>> {
        let Block { columns, rows } = &self.block;
        let short = if columns.len() < rows.len() { Way::Across } else { Way::Down };
        let mut more = self.clone();
        for _ in 0..columns.len().abs_diff(rows.len()) {
            let may_be_board = |&side: &Side| match more.judge(side, 1).0 {
                Line::Foreign => false,
                Line::Mixed => true,
                _ if more.block.grown(side, 1).is_square() => true,
                _ => self.tiles.is_drawn(&more.block.grown(side, 1), side),
            };
            let Some(side) = [Side(short, -1), Side(short, 1)].into_iter().find(may_be_board)
            else {
                break;
            };
            more.take(side);
        }
        let fewer = Side::ALL.into_iter().filter(|&side| self.may_end_in_buttons(side));
        let fewer = fewer.map(|side| self.block.grown(side, -1)).find(Block::is_square);
        let square = fewer.or(Some(more.block).filter(Block::is_square))?;
        Some(Growth::new(self.tiles, square))
    }

    /// Whether the last line is unlike cells, or has each colour once.
    fn may_end_in_buttons(&self, side: Side) -> bool {
        let last = self.tiles.within(&self.block.line(side, 0)).unwrap_or_default();
        let count = |fill| last.iter().filter(|tile| alike(tile.fill, fill)).count();
        last.iter().filter(|tile| !tile.is_plain()).count() > 1
            || last.len() >= self.fills.len().min(6)
                && last.iter().all(|tile| count(tile.fill) == 1)
    }

    /// Whether the next line has the board's colours, however badly it fits the lattice.
    fn has_colours_beyond(&self, side: Side) -> bool {
        let line = self.tiles.within(&self.block.line(side, 1)).unwrap_or_default();
        2 * line.iter().filter(|tile| self.knows(tile)).count() > line.len()
    }

    fn is_doubtful(&self) -> bool {
        let goes_on = |side: Side| {
            let [next, second, third] = [1, 2, 3].map(|distance| self.judge(side, distance).0);
            let is_ragged = next > Line::Foreign
                || self.has_colours_beyond(side)
                || self.may_end_in_buttons(side);
            (is_ragged && !self.block.is_square())
                || (second == Line::Mixed && third == Line::Mixed)
        };
        let is_nearly_square = self.block.columns.len().abs_diff(self.block.rows.len()) == 1;
        // A flood seldom fills a far side, but a backdrop in one of the colours does.
        let is_blank = |way| {
            changes(&self.tiles.within(&self.block.line(Side(way, 1), 0)).unwrap_or_default()) == 0
        };
        is_nearly_square
            || !self.is_closed(0.6)
            || Side::ALL.into_iter().any(goes_on)
            || [Way::Across, Way::Down].into_iter().any(is_blank)
    }
}
