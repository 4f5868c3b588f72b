//! Step 4: columns and rows that cross, as the few places where a board may be.

use std::ops::Range;

use crate::{
    Picture,
    axis::Axis,
    beat::{LEAST_PITCH, beats},
    edges::Edges,
    picture::Way,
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
}

impl Lattice {
    /// The point that is this many cells across and down.
    pub(crate) fn at(&self, (across, down): (f32, f32)) -> (f32, f32) {
        (self.columns.at(across), self.rows.at(down))
    }
}

pub(crate) fn lattices(picture: &Picture) -> Vec<Lattice> {
    let (across, down) = (Edges::new(picture, Way::Across), Edges::new(picture, Way::Down));
    let axes = |way: Way, band: &Range<f32>, pitches: Range<f32>, count: usize| {
        let peaks = if way == Way::Across { &across } else { &down }.peaks(band);
        let beats = beats(&peaks, &pitches, count);
        strongest(beats.iter().filter_map(|beat| Axis::find(picture, way, beat, band)), count)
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
                lattices.push(Lattice { columns, rows });
            }
        }
    }
    lattices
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
