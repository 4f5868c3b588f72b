//! Step 3: whether a period is a board's, and where in it the cells lie.
//!
//! Edges cannot say: gaps, bevels and symbols repeat at the same pitch as cells, and so do tables
//! and text. But take two points less than a pitch apart that have one colour, where each differs
//! from the point a pitch from it beyond the other. On a board they can only be in one cell, so
//! their midpoints gather at the cells' centres. In a gap, a flood or a backdrop there are no such
//! pairs, nor at half the pitch; and at twice the pitch their midpoints cancel out.

use std::{f32::consts::TAU, ops::Range};

use crate::{
    Picture,
    period::Period,
    picture::Way,
    pixel::{NOISE, Pixel, contrast},
};

/// Points looked at in one pitch.
const POINTS: usize = 12;
/// How many points apart the two of a pair may be.
const APART: Range<usize> = 4..10;
/// The most lines looked along.
const LINES: usize = 28;
/// How well the midpoints must gather, from 0 for not at all to 1 for at one place.
const LEAST_FOCUS: f32 = 0.12;

/// Where the columns of a board would lie, or its rows, if they went on for ever.
#[derive(Clone)]
pub(crate) struct Axis {
    /// Where cell 0 begins.
    pub(crate) start: f32,
    pub(crate) pitch: f32,
    /// The cells that gave evidence, from the first to the last.
    pub(crate) seen: Range<i32>,
    /// In proportion to the area of the cells that gave it.
    pub(crate) evidence: f32,
}

impl Axis {
    /// The cells that `period` marks out in `band`, if it marks any.
    pub(crate) fn find(
        picture: &Picture,
        way: Way,
        period: &Period,
        band: &Range<f32>,
    ) -> Option<Axis> {
        let (pitch, step) = (period.pitch, period.pitch / POINTS as f32);
        let from = period.span.start - 2.0 * pitch;
        let cells = ((period.span.end - from) / pitch) as usize + 3;
        let lines = LINES.min((band.end - band.start) as usize / 2).max(1);
        let spacing = (band.end - band.start) / lines as f32;

        // By half points, since that is where midpoints fall.
        let mut midpoints = vec![0u32; 2 * cells * POINTS];
        let mut points: Vec<Option<Pixel>> = Vec::new();
        for line in 0..lines {
            // Uneven, so that the lines cannot all fall in the gaps between cells.
            let aside = band.start + (line as f32 + (line as f32 * 0.618).fract()) * spacing;
            let point = |at: usize| picture.at(way.place(from + at as f32 * step, aside));
            points.clear();
            points.extend((0..cells * POINTS).map(point));
            let apart = |a: usize, b: usize| points[a].zip(points[b]).map(|(a, b)| contrast(a, b));
            let changes: Vec<u32> =
                (POINTS..points.len()).map(|at| apart(at - POINTS, at).unwrap_or(255)).collect();
            // A change at a single point is only an edge that was rounded the other way.
            let changes: Vec<u32> = changes.windows(2).map(|two| two[0].min(two[1])).collect();
            for first in (POINTS..changes.len()).filter(|&first| changes[first] > NOISE) {
                for second in APART.map(|apart| first + apart) {
                    // A shaded cell is not of one colour, but is nearer to it than its neighbours.
                    let change = changes[first].min(changes[second - POINTS - 1]);
                    let is_same = |apart| apart <= NOISE.max(change / 3);
                    if change > NOISE && apart(first, second).is_some_and(is_same) {
                        midpoints[first + second] += 1;
                    }
                }
            }
        }

        let turns: [_; 2 * POINTS] =
            std::array::from_fn(|phase| (TAU * phase as f32 / (2 * POINTS) as f32).sin_cos());
        let (mut cosines, mut sines, mut pairs) = (0.0, 0.0, 0.0);
        for (&count, (sine, cosine)) in midpoints.iter().zip(turns.iter().cycle()) {
            let count = count as f32;
            (cosines, sines, pairs) =
                (cosines + count * cosine, sines + count * sine, pairs + count);
        }
        let gathered = cosines.hypot(sines);
        if gathered <= LEAST_FOCUS * pairs {
            return None;
        }
        let start = from + (sines.atan2(cosines) / TAU - 0.5) * pitch;

        // Text beside the board has midpoints too, but as many out of step as in it.
        let cell = |at: usize| ((from + at as f32 * step / 2.0 - start) / pitch).floor() as usize;
        let mut support = vec![0.0; cells + 2];
        for (at, (&count, (sine, cosine))) in midpoints.iter().zip(turns.iter().cycle()).enumerate()
        {
            support[cell(at)] += count as f32 * (sine * sines + cosine * cosines);
        }
        let least = 0.15 * support.iter().copied().fold(0.0, f32::max);
        let first = support.iter().position(|&support| support > least)?;
        let last = support.iter().rposition(|&support| support > least)?;
        let evidence = gathered * gathered / pairs * step * spacing;
        Some(Axis { start, pitch, seen: first as i32..last as i32 + 1, evidence })
    }

    /// `cells` of one size that fill `span`.
    pub(crate) fn dividing(span: &Range<f32>, cells: usize) -> Axis {
        let pitch = (span.end - span.start) / cells as f32;
        Axis { start: span.start, pitch, seen: 0..cells as i32, evidence: 0.0 }
    }

    /// The two ways to lay cells on `period` so that the `peaks` in each mirror each other. Edges
    /// alone cannot say which of the two mirrors is the cell's middle, and which its side.
    pub(crate) fn mirrored(&Period { pitch, ref span, .. }: &Period, peaks: &[f32]) -> [Axis; 2] {
        let within =
            || peaks.iter().enumerate().take(span.end as usize + 2).skip(span.start as usize);
        // Each harmonic of a shape that mirrors itself is a pure cosine about the mirror.
        let harmonics = [1.0, 2.0, 3.0, 4.0].map(|times: f32| {
            let turn = |at: usize| (TAU * times * (at as f32 - span.start) / pitch).sin_cos();
            let edges = within().filter(|&(_, &peak)| peak > 0.0);
            let (sines, cosines) = edges.fold((0.0, 0.0), |(s, c), (at, peak)| {
                (s + peak * turn(at).0, c + peak * turn(at).1)
            });
            (times, f32::hypot(sines, cosines), f32::atan2(sines, cosines))
        });
        let symmetry = |phase: f32| -> f32 {
            harmonics
                .iter()
                .map(|(times, size, angle)| (size * (angle - TAU * times * phase).cos()).powi(2))
                .sum()
        };
        let phases = (0..32).map(|at| at as f32 / 64.0);
        let phase = phases.max_by(|&a, &b| symmetry(a).total_cmp(&symmetry(b))).unwrap_or(0.0);
        [phase - 0.5, phase].map(|phase| {
            let seen = 0..((span.end - span.start) / pitch - phase + 0.4) as i32;
            Axis { start: span.start + phase * pitch, pitch, seen, evidence: 0.0 }
        })
    }

    /// The place that is this many cells from the start.
    pub(crate) fn at(&self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    pub(crate) fn span(&self, cells: &Range<i32>) -> Range<f32> {
        self.at(cells.start as f32)..self.at(cells.end as f32)
    }

    /// Whether the two put the cells in the same places.
    pub(crate) fn agrees(&self, other: &Axis) -> bool {
        let span = other.span(&other.seen);
        let is_in_step = |place: f32| {
            let cells = (place - self.start) / self.pitch;
            (cells - cells.round()).abs() < 0.12
        };
        (self.pitch / other.pitch - 1.0).abs() < 0.03
            && is_in_step(span.start)
            && is_in_step(span.end)
    }
}
