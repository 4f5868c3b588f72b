//! Step 7: which of a lattice's cells are the board.
//!
//! Every rectangle gets a score. It gains by each cell that shows a corner, which no backdrop does.
//! It loses by each that is not drawn as a cell, and wherever a colour runs on past its border:
//! a flood ends where a cell would, and a backdrop anywhere.

use floodit_core::Size;

use crate::{
    lattice::{Block, Lattice, Place},
    pixel::alike,
    tiles::{Cell, Tiles},
};

/// The search reaches this many cells beyond those that are likely to be on the board.
const REACH: i32 = 4;
/// What a rectangle loses for each cell whose colour runs on past it.
const LEAK: f32 = 0.6;
/// What it loses for a cell that shows no corner.
const BLANK: f32 = 0.12;
/// What a square gains for each cell of its side, since most boards are square.
const SQUARE: f32 = 0.4;
/// The fewest columns or rows of a board whose size is not given.
const NARROWEST: usize = 3;

/// The cells of a lattice that make a board.
pub(crate) struct Extent {
    pub(crate) block: Block,
    /// Whether another block scores nearly as well.
    pub(crate) is_doubtful: bool,
}

impl Extent {
    pub(crate) fn find(tiles: &Tiles, size: Option<Size>) -> Option<Extent> {
        let mut likely = tiles.lattice.seen();
        loop {
            let window = likely.widened(REACH).within(&tiles.all());
            let [(best, block), (second, _)] = two_best(tiles, &window, size)?;
            let wanted = block.widened(REACH / 2).within(&tiles.all());
            if best <= 0.0 || wanted.within(&window) == wanted {
                let side = block.columns.len().min(block.rows.len()) as f32;
                let is_doubtful = best - second < 0.25 * side || goes_on(tiles, &block);
                return Some(if size.is_some() {
                    Extent { block, is_doubtful }
                } else {
                    Extent { block, is_doubtful }.without_buttons(tiles)
                });
            }
            likely = window.widened(window.columns.len().max(window.rows.len()) as i32 / 2);
        }
    }

    /// Doubts a last row that has no colour twice, and drops it if it is more likely buttons.
    fn without_buttons(self, tiles: &Tiles) -> Extent {
        let (width, height) = (self.block.columns.len(), self.block.rows.len());
        let last = self.block.part(0..width, height - 1..height);
        let fills: Vec<_> = last.places().map(|place| tiles.get(place).tile.fill).collect();
        if width == height
            || (0..width).any(|at| fills[..at].iter().any(|&it| alike(it, fills[at])))
        {
            return self;
        }
        let buttons = usize::from(width + 1 == height || width >= 6);
        Extent { block: self.block.part(0..width, 0..height - buttons), is_doubtful: true }
    }
}

/// Whether most of a line next to `block` has the colours of the line within.
fn goes_on(tiles: &Tiles, block: &Block) -> bool {
    let fill = |place| tiles.get(place).tile.fill;
    let (all, Block { columns, rows }) = (tiles.all(), block);
    let has = |block: &Block, (x, y): Place| block.columns.contains(&x) && block.rows.contains(&y);
    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(|(across, down)| {
        let pairs = block.places().map(|(x, y)| ((x, y), (x + across, y + down)));
        let outward = pairs.filter(|&(_, next)| !has(block, next) && has(&all, next));
        let same = outward.filter(|&(own, next)| alike(fill(own), fill(next))).count();
        2 * same > if across == 0 { columns.len() } else { rows.len() }
    })
}

/// What each of the `cells` of `window` adds to a rectangle.
fn worths(tiles: &Tiles, window: &Block, cells: &[Cell]) -> Vec<f32> {
    let Lattice { columns, rows, certainty } = tiles.lattice;
    // Where cells are drawn one by one, no colour runs on from one to the next.
    let twins = cells.windows(2).filter(|two| {
        two.iter().any(|it| it.has_corner)
            && two.iter().all(|it| it.tile.is_plain())
            && alike(two[0].tile.fill, two[1].tile.fill)
    });
    let (joined, parted): (Vec<_>, Vec<_>) = twins.partition(|two| two[0].open.right);
    let is_drawn = parted.len() > 2 * joined.len() + 2;
    // Where cells have symbols, or the flood is known, a blank is hardly part of the board.
    let cornered = cells.iter().filter(|cell| cell.has_corner && cell.tile.is_plain());
    let has_symbols = cornered.map(|cell| if cell.has_symbol { 1 } else { -4 }).sum::<i32>() > 0;
    let blank = if has_symbols || certainty.is_some() { LEAK } else { BLANK };
    let worth = |((column, row), cell): (Place, &Cell)| match cell.tile.is_plain() {
        false => 3.0 * (cell.tile.fit - 0.95),
        true if is_drawn && cell.open.count() > 2 => -LEAK,
        true if is_drawn && cell.open.count() > 0 => 0.0,
        true if cell.has_corner => (6.0 * (cell.tile.fit - 0.78)).min(1.0),
        true if cell.has_symbol && cell.tile.fit > 0.95 => BLANK,
        // Within the flood's own rectangle, blank cells are what is expected.
        true if certainty.is_some()
            && columns.seen.contains(&column)
            && rows.seen.contains(&row) =>
        {
            0.0
        }
        true => -blank,
    };
    let mut worths: Vec<f32> = window.places().zip(cells).map(worth).collect();

    // A blank line along busy cells, which it never enters, is the backdrop. A flood is ragged.
    let (width, height) = (window.columns.len(), window.rows.len());
    for (lines, across, length, along) in [(height, width, width, 1), (width, 1, height, width)] {
        for (line, other) in (1..lines).flat_map(|line| [(line, line - 1), (line - 1, line)]) {
            let pair = |at: usize| [line, other].map(|line| line * across + at * along);
            let is_apart = |&[own, other]: &[usize; 2]| {
                !cells[own].has_corner && !alike(cells[own].tile.fill, cells[other].tile.fill)
            };
            let pairs: Vec<_> = (0..length).map(pair).collect();
            for run in pairs.split(|pair| !is_apart(pair)) {
                let busy = run.iter().filter(|&&[_, other]| worths[other] > 0.9).count();
                if run.len() >= 4 && 2 * busy > run.len() {
                    run.iter().for_each(|&[own, _]| worths[own] = -1.0);
                }
            }
        }
    }
    worths
}

/// The best block in `window` and its nearest rival, with their scores. For each top and bottom,
/// one sweep finds the best left side for every right side.
fn two_best(tiles: &Tiles, window: &Block, size: Option<Size>) -> Option<[(f32, Block); 2]> {
    let width = window.columns.len();
    let cells: Vec<Cell> = window.places().map(|place| tiles.get(place)).collect();
    let worths = worths(tiles, window, &cells);
    let rows: Vec<_> = cells.chunks(width.max(1)).collect();
    let leak = |is_open: bool| if is_open { -LEAK } else { 0.0 };
    let mut found = [(); 2].map(|()| (f32::MIN, window.clone()));
    for top in 0..rows.len() {
        // For each column: its cells with its top, its left side, and its right side.
        let mut columns: Vec<_> =
            rows[top].iter().map(|cell| [leak(cell.open.top), 0.0, 0.0]).collect();
        for (height, row) in (1..=Size::LONGEST_SIDE).zip(&rows[top..]) {
            // What a left side at each column adds to the running total at a right side.
            let (mut starts, mut total, mut best) = (Vec::with_capacity(width), 0.0, 0);
            for (at, (cell, [inside, left, right])) in row.iter().zip(&mut columns).enumerate() {
                *inside += worths[(top + height - 1) * width + at];
                *left += leak(cell.open.left);
                *right += leak(cell.open.right);
                starts.push(*left - total);
                total += *inside + leak(cell.open.bottom);
                let start_of = |cells: usize| (at + 1).checked_sub(cells);
                let tried = match (size, start_of(NARROWEST)) {
                    (Some(size), _) if size.height() == height => {
                        [start_of(size.width()), None, None]
                    }
                    (None, Some(last)) if height >= NARROWEST => {
                        best = if starts[last] > starts[best] { last } else { best };
                        [Some(best), best.checked_sub(1), start_of(height)]
                    }
                    _ => continue,
                };
                for start in tried.into_iter().flatten() {
                    let square =
                        if at + 1 - start == height { SQUARE * height as f32 } else { 0.0 };
                    let score = starts[start] + total + *right + square;
                    let block = || window.part(start..at + 1, top..top + height);
                    if score > found[1].0 && (block() != found[0].1 || found[0].0 == f32::MIN) {
                        found[1] = (score, block());
                        found.sort_by(|a, b| b.0.total_cmp(&a.0));
                    }
                }
            }
        }
    }
    (found[0].0 > f32::MIN).then_some(found)
}
