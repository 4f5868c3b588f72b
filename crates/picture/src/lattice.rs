//! Step 4: columns and rows that cross, as the few places where a board may be.

use std::ops::Range;

use floodit_core::Size;

use crate::{
    Picture,
    axis::Axis,
    edges::{Edges, echoes},
    period::{LEAST_PITCH, fundamental, periods},
    picture::Way,
    pixel::alike,
};

/// How many sets of columns are followed up.
const TRIED: usize = 6;
/// The longer side of a cell is at most this many times the shorter, as a terminal's characters.
const MOST_OBLONG: f32 = 2.4;
/// Bands are halved until they would be thinner than this many pixels.
const THINNEST_BAND: f32 = 110.0;

/// The columns and rows of a board, without end.
#[derive(Clone)]
pub(crate) struct Lattice {
    pub(crate) columns: Axis,
    pub(crate) rows: Axis,
    /// For one that was fitted to a flood, the chance that no other number of cells is right.
    pub(crate) certainty: Option<f32>,
}

impl Lattice {
    /// The cells that gave evidence of it.
    pub(crate) fn seen(&self) -> Block {
        Block { columns: self.columns.seen.clone(), rows: self.rows.seen.clone() }
    }

    /// The point that is this many cells across and down.
    pub(crate) fn at(&self, (across, down): (f32, f32)) -> (f32, f32) {
        (self.columns.at(across), self.rows.at(down))
    }
}

/// A cell by its column and row in a lattice.
pub(crate) type Place = (i32, i32);

/// A rectangle of a lattice's cells.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) columns: Range<i32>,
    pub(crate) rows: Range<i32>,
}

impl Block {
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }

    /// The block with this many more lines on every side.
    pub(crate) fn widened(&self, by: i32) -> Block {
        let widened = |lines: &Range<i32>| lines.start - by..lines.end + by;
        Block { columns: widened(&self.columns), rows: widened(&self.rows) }
    }

    /// The cells that are also in `other`.
    pub(crate) fn within(&self, other: &Block) -> Block {
        let both = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        Block { columns: both(&self.columns, &other.columns), rows: both(&self.rows, &other.rows) }
    }

    /// Some of its columns and rows, counted from its own first.
    pub(crate) fn part(&self, columns: Range<usize>, rows: Range<usize>) -> Block {
        let part = |all: &Range<i32>, some: Range<usize>| {
            all.start + some.start as i32..all.start + some.end as i32
        };
        Block { columns: part(&self.columns, columns), rows: part(&self.rows, rows) }
    }
}

/// The lattices that repeating edges mark out.
pub(crate) fn repeating(picture: &Picture) -> Vec<Lattice> {
    let (across, down) = (Edges::new(picture, Way::Across), Edges::new(picture, Way::Down));
    let peaks = |way: Way, band: &Range<f32>| way.place(&across, &down).0.peaks(band);
    let axes = |way: Way, band: &Range<f32>, pitches: Range<f32>, count: usize| {
        let periods = periods(&peaks(way, band), &pitches, count);
        strongest(periods.iter().filter_map(|period| Axis::find(picture, way, period, band)), count)
    };
    let near = |axis: &Axis, ratio: f32| (axis.pitch / ratio - 1.0)..(axis.pitch * ratio + 1.0);
    let inside = |axis: &Axis, way: Way| {
        let span = axis.span(&axis.seen);
        span.start.max(0.0)..span.end.min(picture.length(way) as f32)
    };

    let any = LEAST_PITCH..picture.length(Way::Across) as f32 / 2.0;
    let bands = bands(picture.length(Way::Down) as f32);
    let columns = bands.iter().flat_map(|band| axes(Way::Across, band, any.clone(), 4));
    let mut lattices: Vec<Lattice> = Vec::new();
    for columns in strongest(columns, TRIED) {
        let band = inside(&columns, Way::Across);
        // Square cells are tried however weak their evidence, since most cells are square.
        let square = axes(Way::Down, &band, near(&columns, 1.04), 1);
        let oblong = axes(Way::Down, &band, near(&columns, MOST_OBLONG), 4);
        for rows in square.into_iter().chain(oblong.into_iter().take(2)) {
            // The rows say where the board is, and there its columns stand out better.
            let again = axes(Way::Across, &inside(&rows, Way::Down), near(&columns, 1.04), 1);
            let columns = again.into_iter().next().unwrap_or_else(|| columns.clone());
            if !lattices.iter().any(|old| old.columns.agrees(&columns) && old.rows.agrees(&rows)) {
                lattices.push(Lattice { columns, rows, certainty: None });
            }
        }
    }

    // A flood that is drawn cell by cell has few changes of colour, but edges from end to end.
    let drawn = |way: Way, band: &Range<f32>, pitches: Range<f32>| {
        let peaks = peaks(way, band);
        let period = fundamental(&peaks, &pitches, echoes(picture, way, band))?;
        Some(Axis::mirrored(&period, &peaks))
    };
    let whole = &bands[0];
    if let Some(period) =
        fundamental(&across.peaks(whole), &any, echoes(picture, Way::Across, whole))
    {
        let near = |ratio: f32| period.pitch / ratio..period.pitch * ratio;
        if let Some(rows) = drawn(Way::Down, &period.span, near(1.3))
            && let Some(columns) = drawn(Way::Across, &inside(&rows[0], Way::Down), near(1.1))
        {
            for (across, down) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let (columns, rows) = (columns[across].clone(), rows[down].clone());
                lattices.push(Lattice { columns, rows, certainty: None });
            }
        }
    }
    lattices
}

/// Lattices of `size` for a picture that is all board, with or without a margin of one colour.
pub(crate) fn filling(picture: &Picture, size: Size) -> [Lattice; 2] {
    [None, Some(picture.pixel((0, 0)))].map(|margin| {
        let axis = |way: Way, cells: usize| {
            let is_marked = |&along: &usize| {
                let mut line = (0..picture.length(way.other())).map(|at| way.place(along, at));
                line.any(|place| margin.is_none_or(|margin| !alike(picture.pixel(place), margin)))
            };
            let mut marked = (0..picture.length(way)).filter(is_marked);
            let first = marked.next().unwrap_or(0);
            Axis::dividing(&(first as f32..(marked.next_back().unwrap_or(first) + 1) as f32), cells)
        };
        let (columns, rows) = (axis(Way::Across, size.width()), axis(Way::Down, size.height()));
        Lattice { columns, rows, certainty: None }
    })
}

/// The whole height, and overlapping parts of it: in one of them, even a small board is plain.
fn bands(height: f32) -> Vec<Range<f32>> {
    let parts = [1, 2, 4, 8].into_iter().filter(|&n| n == 1 || height / n as f32 >= THINNEST_BAND);
    let bands = parts.flat_map(|parts| {
        let half = height / (2 * parts) as f32;
        (0..2 * parts - 1).map(move |at| at as f32 * half..(at + 2) as f32 * half)
    });
    bands.collect()
}

/// Up to `count` axes that disagree, those with the most evidence first.
fn strongest(axes: impl Iterator<Item = Axis>, count: usize) -> Vec<Axis> {
    let mut axes: Vec<_> = axes.collect();
    axes.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    let mut kept: Vec<Axis> = Vec::new();
    for axis in axes {
        let is_worthy = kept.first().is_none_or(|best| axis.evidence > 0.05 * best.evidence);
        if kept.len() < count && is_worthy && !kept.iter().any(|old| old.agrees(&axis)) {
            kept.push(axis);
        }
    }
    kept
}
