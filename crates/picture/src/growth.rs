//! Step 6: a block grows from the board's busiest part, a line at a time, so that each new line is
//! either all on the board or all off it.

use floodit_core::Size;

use crate::{
    face::{Place, Tile},
    pixel::{Pixel, alike, median},
    tiles::{Block, Side, Tiles, changes},
};

/// What a line next to the block seems to be, from the least like a board to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Line {
    /// Not cells, or all of a colour that the board lacks.
    Foreign,
    /// Half of it is cells: buttons, or a line of the board with something over it.
    Spoilt,
    /// Cells, many of one new colour: the flood, or a backdrop with buttons on it.
    Strange,
    /// Cells of one of the board's colours: the flood, or a backdrop that has that colour too.
    Even,
    /// Cells of several colours, or of a flood that is drawn cell by cell.
    Mixed,
}

/// A block on its way to being the board, and the colours in it.
#[derive(Clone)]
pub(crate) struct Growth<'a> {
    pub(crate) tiles: &'a Tiles<'a>,
    pub(crate) block: Block,
    pub(crate) fills: Vec<Pixel>,
}

/// Four cells that are surely on the board, where most changes of colour are.
pub(crate) fn seed(tiles: &Tiles) -> Option<Block> {
    let seen = Block {
        columns: tiles.lattice.columns.seen.clone(),
        rows: tiles.lattice.rows.seen.clone(),
    };
    let seen = seen.grown(Side::ALL[0], 1).grown(Side::ALL[1], 1);
    let changes = |place: Place| {
        let four = tiles.within(&Block::new(place, 2, 2))?;
        let same = |a: usize, b: usize| alike(four[a].fill, four[b].fill);
        let sides = [(0, 1, 2, 3), (2, 3, 0, 1), (0, 2, 1, 3), (1, 3, 0, 2)];
        // Two of a colour that the other two lack may be the backdrop.
        let is_astride = sides.iter().any(|&(a, b, c, d)| same(a, b) && !same(a, c) && !same(a, d));
        let changes = sides.iter().filter(|&&(a, b, ..)| !same(a, b)).count();
        (four.iter().all(|tile| tile.is_plain()) && !is_astride).then_some(changes)
    };
    let all: Vec<usize> = seen.places().map(|place| changes(place).unwrap_or(0)).collect();
    let width = seen.columns.len();
    let busyness = |at: usize| -> usize {
        let rows = (at / width).saturating_sub(2)..(at / width + 3).min(seen.rows.len());
        let columns = (at % width).saturating_sub(2)..(at % width + 3).min(width);
        rows.flat_map(|row| &all[row * width..][columns.clone()]).sum()
    };
    let candidates = seen.places().enumerate().filter(|&(at, _)| all[at] > 0);
    let (_, place) = candidates.max_by_key(|&(at, _)| all[at] * busyness(at))?;
    Some(Block::new(place, 2, 2))
}

/// How many cells of `line` have the colour of their neighbour in the line `before`.
fn continuing(line: &[Tile], before: &[Tile]) -> usize {
    line.iter().zip(before).filter(|(a, b)| alike(a.fill, b.fill)).count()
}

/// Whether `line` is nearly all of a colour that the line before it hardly has, as a backdrop is.
fn is_sudden(line: &[Tile], before: &[Tile]) -> bool {
    let fill = median(line.iter().map(|tile| tile.fill));
    let count = |line: &[Tile]| line.iter().filter(|tile| alike(tile.fill, fill)).count();
    line.len() >= 10 && 5 * count(line) >= 4 * line.len() && 5 * count(before) <= line.len()
}

impl<'a> Growth<'a> {
    pub(crate) fn new(tiles: &'a Tiles<'a>, block: Block) -> Growth<'a> {
        let mut growth = Growth { tiles, block: block.clone(), fills: Vec::new() };
        growth.learn(&block);
        growth
    }

    pub(crate) fn knows(&self, tile: &Tile) -> bool {
        self.fills.iter().any(|&fill| alike(fill, tile.fill))
    }

    pub(crate) fn changes(&self) -> usize {
        let tiles = self.tiles.within(&self.block).unwrap_or_default();
        tiles.chunks(self.block.columns.len()).map(changes).sum()
    }

    fn learn(&mut self, block: &Block) {
        for tile in self.tiles.within(block).unwrap_or_default() {
            // No board has so many, and the list must stay short to search.
            if tile.is_plain() && !self.knows(&tile) && self.fills.len() < 200 {
                self.fills.push(tile.fill);
            }
        }
    }

    pub(crate) fn take(&mut self, side: Side) {
        self.learn(&self.block.line(side, 1));
        self.block = self.block.grown(side, 1);
    }

    /// The line that is `distance` beyond `side`, and the share of it in plain, known colours.
    pub(crate) fn judge(&self, side: Side, distance: i32) -> (Line, f32) {
        let grown = self.block.grown(side, distance);
        let fits = Size::new(grown.columns.len(), grown.rows.len()).is_ok();
        let Some(line) = self.tiles.within(&grown.line(side, 0)).filter(|_| fits) else {
            return (Line::Foreign, 0.0);
        };
        // Symbols can spill on to the face along a whole line, by how its pixels were rounded.
        let is_blotted = line.iter().all(|tile| tile.fit >= 0.5 && self.knows(tile))
            && self.tiles.is_drawn(&grown, side);
        let plain: Vec<_> = line.iter().filter(|tile| is_blotted || tile.is_plain()).collect();
        let new: Vec<_> = plain.iter().filter(|tile| !self.knows(tile)).collect();
        let known = (plain.len() - new.len()) as f32 / line.len() as f32;
        let is_even = plain.windows(2).all(|pair| alike(pair[0].fill, pair[1].fill));
        let likes = |tile: &Tile| new.iter().filter(|other| alike(tile.fill, other.fill)).count();
        let commonest_new = new.iter().map(|tile| likes(tile)).max().unwrap_or(0);
        let is_grown = self.block.columns.len() * self.block.rows.len() >= 36;

        let is_spoilt = plain.len() + (line.len() + 1) / 5 < line.len();
        let stands_apart = || {
            let inner = self.tiles.within(&grown.line(side, -1)).unwrap_or_default();
            let may_be_buttons = !is_even && 3 * continuing(&line, &inner) < 2 * line.len();
            is_sudden(&line, &inner) || may_be_buttons && self.tiles.has_gutter(&grown, side)
        };
        let kind = if is_spoilt || stands_apart() {
            if known >= 0.5 { Line::Spoilt } else { Line::Foreign }
        } else if is_even {
            let is_drawn = || self.tiles.is_drawn(&grown, side);
            match known > 0.7 {
                true if is_drawn() => Line::Mixed,
                true => Line::Even,
                false => Line::Foreign,
            }
        } else if commonest_new > 1 && 3 * commonest_new >= line.len() {
            if known > 0.0 { Line::Strange } else { Line::Foreign }
        } else if is_grown && known < 0.4 {
            Line::Foreign
        } else {
            Line::Mixed
        };
        (kind, known)
    }

    /// The surest line goes first, so that the doubtful ones are judged at their full length.
    pub(crate) fn take_mixed_lines(&mut self) {
        loop {
            let mixed = Side::ALL.into_iter().filter_map(|side| {
                let (line, known) = self.judge(side, 1);
                let length = side.0.place(self.block.rows.len(), self.block.columns.len()).0;
                (line == Line::Mixed).then_some((side, known * length as f32))
            });
            let Some((side, _)) = mixed.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
            self.take(side);
        }
    }

    /// Gives up a line that was taken while it was too short to be known for backdrop.
    pub(crate) fn shed_backdrop(&mut self) {
        for side in Side::ALL {
            let [last, inner] = [0, -1]
                .map(|out| self.tiles.within(&self.block.line(side, out)).unwrap_or_default());
            if is_sudden(&last, &inner) && self.block.grown(side, -1).places().count() >= 25 {
                self.block = self.block.grown(side, -1);
            }
        }
    }

    /// Goes out through what may be the flood. A flood ends where a cell would, and a backdrop
    /// anywhere.
    pub(crate) fn across_flood(&self, side: Side) -> Option<Growth<'a>> {
        if self.meets_backdrop(side) {
            return None;
        }
        let mut further = self.clone();
        while further.judge(side, 1).0 >= Line::Strange {
            further.take(side);
            if further.closure(side) >= 0.7 {
                return Some(further);
            }
        }
        None
    }

    /// Whether the next line is of one colour, and unlike the last. A flood that filled a line
    /// would have spread well into the next, and be drawn as it is there.
    fn meets_backdrop(&self, side: Side) -> bool {
        let [last, next, beyond] = [0, 1, 2].map(|distance| {
            self.tiles.within(&self.block.line(side, distance)).unwrap_or_default()
        });
        let same = continuing(&last, &next);
        last.len() >= 6
            && (4 * same < last.len() || self.tiles.is_drawn(&self.block, side))
            && self.judge(side, 1).0 == Line::Even
            && (self.judge(side, 2).0 != Line::Mixed || 3 * changes(&beyond) < beyond.len())
    }

    /// The share of the cells along `side` whose colour stops there.
    pub(crate) fn closure(&self, side: Side) -> f32 {
        let line = self.block.line(side, 0);
        let stops = |&place: &Place| self.tiles.stops(place, side, 0.4..0.8);
        line.places().filter(stops).count() as f32 / line.places().count() as f32
    }
}
