//! Step 10: whether a grid of coloured cells is a board, and not a table, a chart or a pattern.

use std::cmp::Ordering;

use floodit_core::{Board, Colour, Size};

use crate::{
    Bounds, Picture, Reading,
    extent::Extent,
    face::Tile,
    lattice::{Block, Lattice},
    light,
    measures::{clarity, closure, consistency},
    palette::Palette,
    pixel::Lab,
    tiles::{Cell, Tiles},
};

/// A grid of more colours than this is a photograph or a chart, unless the caller says otherwise.
const MOST_COLOURS: usize = 20;
/// Any few rectangles fit some grid, so only the end of a game has fewer regions than this.
const FEWEST_REGIONS: usize = 10;
/// A face that is less of a cell than this is weak evidence.
const NARROW_FACE: f32 = 0.2;

#[derive(Clone)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    /// In the pixels of the original picture.
    bounds: Bounds,
    clarity: f32,
    pub(crate) palette: Palette,
    regions: Vec<usize>,
    consistency: f32,
    /// The share of a cell that shows its colour.
    face: f32,
    closure: f32,
    /// Whether it was fitted to a flood, which is more exact than a pitch.
    is_fitted: bool,
    is_size_doubtful: bool,
}

impl Grid {
    /// The cells of `extent`, in as many `colours` as are given, if most are cells at all.
    pub(crate) fn new(tiles: &Tiles, extent: &Extent, colours: Option<usize>) -> Option<Grid> {
        let block = &extent.block;
        let size = Size::new(block.columns.len(), block.rows.len()).ok()?;
        // A small patch gives a lattice too, but says little of a board that reaches far beyond it.
        let is_flood = 2 * tiles.lattice.seen().places().count() > size.cells();
        let certainty = tiles.lattice.certainty.filter(|_| is_flood);
        let bounds = bounds(tiles.picture, tiles.lattice, block);
        let cells: Vec<Cell> = block.places().map(|place| tiles.get(place)).collect();
        let mut looks: Vec<Tile> = cells.iter().map(|cell| cell.tile).collect();
        let (plain, closure) =
            (looks.iter().filter(|it| it.is_plain()).count(), closure(&cells, size));
        if 2 * plain < looks.len() {
            return None;
        }
        light::even_out(&mut looks, size);
        let palette = Palette::new(&looks, colours);
        Some(Grid {
            size,
            bounds,
            clarity: clarity(&cells, &palette),
            consistency: consistency(tiles, block, size, &cells, &palette),
            regions: regions(size, &palette.cells),
            palette,
            face: tiles.face.share(),
            closure,
            is_fitted: certainty.is_some(),
            is_size_doubtful: extent.is_doubtful || certainty.is_some_and(|chance| chance < 0.95),
        })
    }

    /// Whether it may have more rows or columns, or fewer, whatever else is in the picture.
    pub(crate) fn is_size_unsure(&self) -> bool {
        let may_be_pairs = self.squareness() < 0.7 && self.consistency < 0.95;
        let is_late = self.regions.iter().any(|&cells| 2 * cells > self.size.cells());
        let may_be_cut_short = (self.consistency < if is_late { 0.95 } else { 0.9 }
            || self.face < 2.0 * NARROW_FACE
            || self.closure < 0.95)
            && self.size.width() != self.size.height();
        self.is_size_doubtful
            || may_be_pairs
            || may_be_cut_short
            || self.size.cells() < 25
            || self.closure < 0.8
            || self.consistency < if self.is_endgame() { 0.9 } else { 0.8 }
            || self.has_odd_last_row()
            || self.size.width().abs_diff(self.size.height()) == 1
    }

    /// Whether most of the last row has colours that no other has, as buttons or a shadow give it.
    fn has_odd_last_row(&self) -> bool {
        let (above, last) = self.palette.cells.split_at(self.size.cells() - self.size.width());
        2 * last.iter().filter(|colour| !above.contains(colour)).count() > last.len()
    }

    pub(crate) fn doubted(self, is_size_doubtful: bool) -> Grid {
        Grid { is_size_doubtful, ..self }
    }

    /// Whether it could be played, if it is a board.
    pub(crate) fn is_legible(&self) -> bool {
        self.palette.fills.len() > 1 && self.clarity >= 0.5
    }

    pub(crate) fn by_prominence(&self, other: &Grid) -> Ordering {
        self.prominence().total_cmp(&other.prominence())
    }

    /// Of several boards in one picture, the one meant is the large, clear and busy one.
    fn prominence(&self) -> f32 {
        let changes = 2.6 - self.repetition(1, 0) - self.repetition(0, 1);
        let quality = (self.clarity * self.consistency * self.closure.sqrt()).powi(4)
            * (self.squareness() * self.face).sqrt();
        let trust = match (self.palette.is_doubtful, self.is_size_doubtful) {
            (true, _) => 0.6,
            (_, true) => 0.8,
            _ => 1.0,
        };
        let squarely = if self.size.width() == self.size.height() { 1.15 } else { 1.0 };
        let usualness = squarely * (self.size.cells() as f32 / 25.0).min(1.0);
        let exactness = if self.is_fitted { 1.4 } else { 1.0 };
        let area = self.bounds.width * self.bounds.height;
        // Cells that are out of step mix their neighbours' colours into odd ones.
        let oddness = self.palette.doubtful_cells.len().min(5) + self.palette.fills.len();
        area * changes.sqrt() * quality * trust * exactness * usualness / (8 + oddness) as f32
    }

    /// Whether `fine` could only find this board again, or cut its cells into smaller ones.
    pub(crate) fn explains(&self, picture: &Picture, fine: &Lattice) -> bool {
        let (seen, own) = (fine.seen(), self.bounds);
        let other = bounds(picture, fine, &seen);
        let cell = |area: Bounds, cells: usize| area.width * area.height / cells as f32;
        let is_perfect =
            self.consistency * self.clarity * self.closure > 0.97 && !self.is_size_unsure();
        let covered = overlap(own, other) / (other.width * other.height);
        let finer = if is_perfect && covered > 0.8 { 0.98 } else { 1.8 };
        let parts = cell(own, self.size.cells()) / cell(other, seen.places().count());
        // A few regions may fit cells of twice the size by chance, but hardly of three times.
        let fewest = if parts > 8.0 && self.consistency > 0.97 { 5 } else { FEWEST_REGIONS };
        // Cells of twice the size fit any board fairly well.
        let least = if parts < 5.0 { 0.93 } else { 0.85 };
        covered > 0.4
            && self.face >= NARROW_FACE
            && !self.palette.is_doubtful
            && parts > finer
            && self.consistency * self.closure * (self.clarity * self.squareness()).sqrt() >= least
            && self.regions.len() >= fewest
    }

    /// Whether it reads the place of `best` otherwise, and is nearly as convincing.
    pub(crate) fn rivals(&self, best: &Grid) -> bool {
        // Symbols that are cut into three each way make a busy board, which is unduly prominent.
        let near =
            if (7..=11).contains(&(best.size.cells() / self.size.cells())) { 0.2 } else { 0.7 };
        overlap(self.bounds, best.bounds) > 0.6 * best.bounds.width * best.bounds.height
            && (self.size, &self.palette.cells) != (best.size, &best.palette.cells)
            && self.prominence() > near * best.prominence()
    }

    /// A cell's shorter side over its longer.
    fn squareness(&self) -> f32 {
        let across = self.bounds.width / self.size.width() as f32;
        let down = self.bounds.height / self.size.height() as f32;
        across.min(down) / across.max(down)
    }

    pub(crate) fn is_board(&self) -> bool {
        let (colours, cells) = (self.palette.fills.len(), self.size.cells());
        // A few greys are print or a keypad: a QR code, a crossword, a form.
        let hues =
            self.palette.fills.iter().filter(|&&fill| Lab::new(fill).chroma() > 15.0).count();
        let is_endgame = self.is_endgame();
        let has_colours = match colours {
            _ if is_endgame => hues >= 1,
            ..=2 => hues == 2 && cells >= 25,
            3 => hues >= 2 || cells >= 64 && !self.palette.is_doubtful,
            _ => hues >= 2 || cells >= 36,
        };
        self.size.width().min(self.size.height()) >= 3
            && has_colours
            // A few spots of any picture agree with each other, so the rest must be convincing.
            && (self.face >= NARROW_FACE || hues >= 3 && cells > 25 && self.squareness() >= 0.8)
            && colours <= MOST_COLOURS.min(4 + cells / 5)
            && self.clarity >= if cells < 25 { 0.75 } else { 0.8 }
            && self.closure >= if self.size.width() == self.size.height() { 0.35 } else { 0.5 }
            && (self.consistency >= 0.75 || self.is_only_blurred())
            && !self.is_split(is_endgame)
            && (is_endgame
                || self.regions.len() >= FEWEST_REGIONS && !self.is_pattern() && !self.is_print())
    }

    /// Whether it convinces in all but consistency, which small, soft cells lack.
    fn is_only_blurred(&self) -> bool {
        self.consistency >= 0.6
            && self.clarity * self.closure * self.squareness() >= 0.8
            && self.size.cells() >= 64
            && self.bounds.width < 26.0 * self.size.width() as f32
    }

    /// Whether it is a few small patches, beside a flood or on a tiny board. Overlapping windows
    /// are a few regions too, but they fit a grid only roughly, and are large.
    fn is_endgame(&self) -> bool {
        let regions = &self.regions;
        let small = regions.iter().filter(|&&cells| cells <= 4).count();
        let flood = regions.iter().copied().max().unwrap_or(0);
        (self.consistency * self.clarity * self.closure >= 0.8 || self.is_only_blurred())
            && self.squareness() > 0.7
            && (3..2 * FEWEST_REGIONS).contains(&regions.len())
            && 2 * small + 2 >= regions.len()
            && small > 0
            && (3 * flood >= self.size.cells() || (5..FEWEST_REGIONS).contains(&regions.len()))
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
    fn is_split(&self, is_endgame: bool) -> bool {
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
                let is_cut_into = |parts: usize| {
                    lines % parts == 0
                        && (1..lines).all(|line| line % parts == 0 || changes[line - 1] == 0.0)
                };
                (2..=5).any(is_cut_into)
                    || !is_endgame && changes.windows(2).map(unevenness).sum::<f32>() > 0.0
            },
        )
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

    /// Stripes, chequers and a cut-up symbol repeat far more at one small step than at another.
    fn is_pattern(&self) -> bool {
        let changes = |across, down| 1.0 - self.repetition(across, down);
        let (across, down) = (changes(1, 0), changes(0, 1));
        let least = (0.7 - 4.0 / (self.size.cells() as f32).sqrt()).clamp(0.2, 0.5);
        let steps = |cells: usize| 2..=(cells / 3).min(5);
        [across, down, changes(1, 1), changes(-1, 1)].iter().any(|&it| it < 0.15 * across.max(down))
            || steps(self.size.width()).any(|step| changes(step as isize, 0) < least * across)
            || steps(self.size.height()).any(|step| changes(0, step) < least * down)
    }

    /// Nothing, if there are more colours than a board can have.
    pub(crate) fn reading(self) -> Option<Reading> {
        let Palette { fills, cells, doubtful_cells, is_doubtful } = self.palette;
        let cells = cells.into_iter().map(Colour::new).collect::<Option<_>>()?;
        Some(Reading {
            board: Board::new(self.size, cells).ok()?,
            bounds: self.bounds,
            fills,
            doubtful_cells,
            is_size_doubtful: self.is_size_doubtful,
            is_colour_count_doubtful: is_doubtful,
        })
    }
}

/// How many cells each patch of one colour has.
fn regions(size: Size, cells: &[usize]) -> Vec<usize> {
    let mut is_seen = vec![false; cells.len()];
    let unseen_around = |first| {
        let (mut waiting, mut count) = (vec![first], 0);
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_seen[cell], true) {
                count += 1;
                waiting.extend(size.neighbours(cell).filter(|&n| cells[n] == cells[cell]));
            }
        }
        count
    };
    (0..cells.len()).map(unseen_around).filter(|&count| count > 0).collect()
}

fn bounds(picture: &Picture, lattice: &Lattice, block: &Block) -> Bounds {
    let (across, down) = (lattice.columns.span(&block.columns), lattice.rows.span(&block.rows));
    let [left, right, top, bottom] =
        [across.start, across.end, down.start, down.end].map(|at| at * picture.scale());
    Bounds { left, top, width: right - left, height: bottom - top }
}

fn overlap(a: Bounds, b: Bounds) -> f32 {
    let across = (a.left + a.width).min(b.left + b.width) - a.left.max(b.left);
    let down = (a.top + a.height).min(b.top + b.height) - a.top.max(b.top);
    across.max(0.0) * down.max(0.0)
}
