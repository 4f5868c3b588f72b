//! Step 9: whether a grid of coloured cells is a board, and not a table, a chart or a pattern.

use floodit_core::{Board, Colour, Size};

use crate::{
    Bounds, Reading,
    face::{Patch, Tile, patch},
    palette::Palette,
    pixel::{Lab, Pixel},
    tiles::{Block, Tiles},
};

/// A grid of more colours than this is a photograph or a chart, unless the caller says otherwise.
const MOST_COLOURS: usize = 20;
/// Any few rectangles fit some grid. With up to twice as many, the size is in doubt.
const FEWEST_REGIONS: usize = 5;
/// A face that is less of a cell than this is weak evidence.
const NARROW_FACE: f32 = 0.2;

#[derive(Clone)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    /// In the pixels of the original picture.
    bounds: Bounds,
    tiles: Vec<Tile>,
    pub(crate) palette: Palette,
    /// See [`consistency`].
    consistency: f32,
    /// The share of a cell that shows its colour.
    face: f32,
}

impl Grid {
    pub(crate) fn new(tiles: &Tiles, block: &Block) -> Option<Grid> {
        let size = Size::new(block.columns.len(), block.rows.len()).ok()?;
        let across = tiles.lattice.columns.span(&block.columns);
        let down = tiles.lattice.rows.span(&block.rows);
        let [left, right, top, bottom] =
            [across.start, across.end, down.start, down.end].map(|at| at * tiles.picture.scale());
        let bounds = Bounds { left, top, width: right - left, height: bottom - top };
        let cells = tiles.within(block)?;
        let palette = Palette::new(&cells, None);
        let consistency = consistency(tiles, block, size, &palette);
        Some(Grid { size, bounds, tiles: cells, palette, consistency, face: tiles.face.share() })
    }

    /// The share of the cells that are plain and clearly of one colour.
    pub(crate) fn clarity(&self) -> f32 {
        let is_clear = |&(cell, tile): &(usize, &Tile)| {
            tile.is_plain() && self.palette.doubtful_cells.binary_search(&cell).is_err()
        };
        self.tiles.iter().enumerate().filter(is_clear).count() as f32 / self.tiles.len() as f32
    }

    /// Of several boards in one picture, the one meant is the large, clear and busy one.
    pub(crate) fn prominence(&self) -> f32 {
        let changes = 2.0 - self.repetition(1, 0) - self.repetition(0, 1);
        let quality =
            (self.clarity() * self.consistency).powi(4) * (self.squareness() * self.face).sqrt();
        let trust = if self.palette.is_doubtful { 0.6 } else { 1.0 };
        self.bounds.width * self.bounds.height * changes.powf(0.75) * quality * trust
    }

    /// Whether `fine` only cuts this board's cells into smaller ones.
    pub(crate) fn explains(&self, fine: &Grid) -> bool {
        let (own, other) = (self.bounds, fine.bounds);
        let across =
            (own.left + own.width).min(other.left + other.width) - own.left.max(other.left);
        let down = (own.top + own.height).min(other.top + other.height) - own.top.max(other.top);
        across.max(0.0) * down > 0.8 * other.width * other.height
            && fine.size.cells() >= 3 * self.size.cells()
            && self.consistency >= 0.9
    }

    /// A cell's shorter side over its longer.
    fn squareness(&self) -> f32 {
        let across = self.bounds.width / self.size.width() as f32;
        let down = self.bounds.height / self.size.height() as f32;
        across.min(down) / across.max(down)
    }

    pub(crate) fn is_board(&self) -> bool {
        let (colours, cells, regions) =
            (self.palette.fills.len(), self.size.cells(), self.regions());
        // A few greys are print or a keypad: a QR code, a crossword, a form.
        let hues =
            self.palette.fills.iter().filter(|&&fill| Lab::new(fill).chroma() > 15.0).count();
        let has_colours = match colours {
            ..=2 => hues == 2 && cells >= 25,
            3 => hues >= 2 || cells >= 64 && !self.palette.is_doubtful,
            _ => hues >= 2 || cells >= 36,
        };
        self.size.width().min(self.size.height()) >= 3
            && has_colours
            // A few spots of any picture agree with each other, so the rest must be convincing.
            && (self.face >= NARROW_FACE || hues >= 3 && self.squareness() >= 0.8)
            && colours <= MOST_COLOURS.min(4 + cells / 5)
            && self.clarity() >= if cells < 25 { 0.75 } else { 0.8 }
            && regions.len() >= FEWEST_REGIONS
            && self.consistency >= 0.75
            && (regions.len() >= 2 * FEWEST_REGIONS || self.is_endgame(&regions))
            && !self.is_pattern()
            && !self.is_split()
            && !self.is_print()
    }

    /// Whether a few regions are the last of a game. Overlapping windows are a few regions too, but
    /// they fit a grid only roughly, and are larger than chance makes those of four colours.
    fn is_endgame(&self, regions: &[usize]) -> bool {
        let small = regions.iter().filter(|&&cells| cells <= 3).count();
        self.consistency * self.clarity() >= 0.9
            && (self.palette.fills.len() < 4 || 2 * small > regions.len())
    }

    /// Whether several inks meet the paper along the rows and hardly ever each other, in cells that
    /// differ as letters do.
    fn is_print(&self) -> bool {
        let rows = self.palette.cells.chunks(self.size.width());
        let changes: Vec<_> =
            rows.flat_map(|row| row.windows(2)).filter(|two| two[0] != two[1]).collect();
        let is_paper = |colour| {
            25 * changes.iter().filter(|two| !two.contains(&colour)).count() < changes.len()
        };
        let colours = self.palette.fills.len();
        colours > 2 && self.consistency < 0.9 && (0..colours).any(is_paper)
    }

    /// Whether each cell has been cut into several. The colours then change along some lines and
    /// not along the next, where on a board they change about as often along both.
    fn is_split(&self) -> bool {
        let (width, height) = (self.size.width(), self.size.height());
        let cells = &self.palette.cells;
        [(width, 1, height, width), (height, width, width, 1)].into_iter().any(
            |(lines, across, length, along)| {
                let changes = |line: usize| {
                    let line = (0..length).map(|at| line * across + at * along);
                    line.filter(|&cell| cells[cell] != cells[cell - across]).count() as f32
                };
                let changes: Vec<f32> = (1..lines).map(changes).collect();
                // What chance would explain is the square root.
                let unevenness = |two: &[f32]| {
                    let both = two[0] + two[1];
                    (two[0] - two[1]).abs() - both.sqrt() - 0.2 * both
                };
                changes.windows(2).map(unevenness).sum::<f32>() > 0.0
            },
        )
    }

    /// How many cells each patch of one colour has.
    fn regions(&self) -> Vec<usize> {
        let cells = &self.palette.cells;
        let mut is_seen = vec![false; cells.len()];
        let unseen_around = |first| {
            let (mut waiting, mut count) = (vec![first], 0);
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut is_seen[cell], true) {
                    count += 1;
                    waiting.extend(self.size.neighbours(cell).filter(|&n| cells[n] == cells[cell]));
                }
            }
            count
        };
        (0..cells.len()).map(unseen_around).filter(|&count| count > 0).collect()
    }

    /// The share of the cells that have the colour of the cell this far from them.
    fn repetition(&self, across: isize, down: usize) -> f32 {
        let (size, cells) = (self.size, &self.palette.cells);
        let (mut pairs, mut same) = (0, 0);
        for (cell, colour) in cells.iter().enumerate() {
            let (row, column) = size.row_and_column(cell);
            if let Some(other) =
                column.checked_add_signed(across).and_then(|c| size.cell(row + down, c))
            {
                pairs += 1;
                same += usize::from(cells[other] == *colour);
            }
        }
        same as f32 / pairs.max(1) as f32
    }

    /// Stripes and chequers repeat at some small step far more than at others. A board does not.
    fn is_pattern(&self) -> bool {
        let reach = (self.size.width().min(self.size.height()) / 3).min(4);
        let steps = (0..=reach).flat_map(|down| {
            (-(reach as isize)..=reach as isize).map(move |across| (across, down))
        });
        let changes: Vec<f32> = (steps.filter(|&(across, down)| down > 0 || across > 0))
            .map(|(across, down)| 1.0 - self.repetition(across, down))
            .collect();
        let nearest = 1.0 - self.repetition(1, 0).min(self.repetition(0, 1));
        changes.iter().any(|&changes| changes < 0.2 * nearest)
    }

    /// Sorts the cells again, into this many colours or as many as there are.
    pub(crate) fn recolour(&mut self, colours: usize) {
        self.palette = Palette::new(&self.tiles, Some(colours));
    }

    /// Nothing, if there are more colours than a board can have.
    pub(crate) fn reading(self, is_size_doubtful: bool) -> Option<Reading> {
        let may_be_pairs = self.squareness() < 0.7 && self.consistency < 0.95;
        let may_be_cut_short =
            self.face < 2.0 * NARROW_FACE && self.size.width() != self.size.height();
        let is_size_doubtful = is_size_doubtful
            || may_be_pairs
            || may_be_cut_short
            || self.regions().len() < 2 * FEWEST_REGIONS;
        let Palette { fills, cells, doubtful_cells, is_doubtful } = self.palette;
        let cells = cells.into_iter().map(Colour::new).collect::<Option<_>>()?;
        Some(Reading {
            board: Board::new(self.size, cells).ok()?,
            bounds: self.bounds,
            fills,
            doubtful_cells,
            is_size_doubtful,
            is_colour_count_doubtful: is_doubtful,
        })
    }
}

/// How far cells of one colour look alike all over, symbols and bevels included, from 0 to 1.
/// Cells at a wrong pitch do not, since they take in parts of their neighbours.
fn consistency(tiles: &Tiles, block: &Block, size: Size, palette: &Palette) -> f32 {
    let mut last: Vec<Option<Patch>> = vec![None; palette.fills.len()];
    let (mut alike, mut all) = (0, 0);
    for (cell, place) in block.places().enumerate() {
        let colour = palette.cells[cell];
        // A flood is consistent at any pitch.
        if size.neighbours(cell).filter(|&other| palette.cells[other] != colour).count() < 2 {
            continue;
        }
        let own = patch(tiles.picture, &tiles.lattice, place);
        if let Some(other) = last[colour].replace(own) {
            let is_alike = |&(&own, other): &(&Pixel, Pixel)| {
                tiles.face.matches(own, other) || tiles.face.matches(own, palette.fills[colour])
            };
            alike += own.iter().zip(other).filter(is_alike).count();
            all += own.len();
        }
    }
    alike as f32 / all.max(1) as f32
}
