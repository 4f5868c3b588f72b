//! Step 1: where the colour changes, counted so that any band of the picture can be asked about.

use std::ops::Range;

use crate::{
    Picture,
    picture::Way,
    pixel::{Pixel, contrast, mean},
};

/// Edges are sought in strips this thick, whose mean keeps straight edges and dulls noise.
const STRIP: usize = 3;
/// The least contrast of an edge.
const FAINT: u32 = 8;
/// An edge of more contrast counts for no more, or one black frame would outweigh a pale board.
const STRONG: u32 = 32;
/// How many lines [`echoes`] looks along.
const LINES: usize = 60;

/// The edges met when going one way through a picture.
pub(crate) struct Edges {
    length: usize,
    /// For each number of strips from none to all, the sum of their edges at each place.
    totals: Vec<u32>,
}

impl Edges {
    pub(crate) fn new(picture: &Picture, way: Way) -> Edges {
        let (length, strips) = (picture.length(way), picture.length(way.other()) / STRIP);
        let mut totals = vec![0; length * (strips + 1)];
        let mut steps = vec![0; length];
        let mut means: Vec<Pixel> = Vec::with_capacity(length);
        for strip in 0..strips {
            means.clear();
            means.extend((0..length).map(|along| {
                let pixels: [Pixel; STRIP] =
                    std::array::from_fn(|at| picture.pixel(way.place(along, strip * STRIP + at)));
                mean(&pixels)
            }));
            for (step, near) in steps.iter_mut().skip(1).zip(means.windows(3)) {
                *step = contrast(near[0], near[2]);
            }
            let (before, after) = totals[strip * length..].split_at_mut(length);
            after[..length].copy_from_slice(before);
            for (total, near) in after.iter_mut().skip(1).zip(steps.windows(3)) {
                if near[1] >= FAINT.max(near[0]) && near[1] > near[2] {
                    *total += near[1].min(STRONG);
                }
            }
        }
        Edges { length, totals }
    }

    /// How many pixels of edge lie at each place within `band`, where that is more than at the
    /// places next to it. The picture's two ends count as edges, since a board may be cut out.
    pub(crate) fn peaks(&self, band: &Range<f32>) -> Vec<f32> {
        let strips = self.totals.len() / self.length - 1;
        let [from, to] = [band.start, band.end]
            .map(|end| &self.totals[(end as usize / STRIP).min(strips) * self.length..]);
        let sum = |at: usize| to[at].saturating_sub(from[at]) as f32 * STRIP as f32 / STRONG as f32;
        let mut smooth = vec![0.0; self.length + 1];
        for (at, smooth) in smooth.iter_mut().enumerate().take(self.length - 1).skip(1) {
            *smooth = sum(at) + 0.6 * (sum(at - 1) + sum(at + 1));
        }
        let least = (0.02 * (band.end - band.start)).clamp(5.0, 12.0);
        let mut peaks = vec![0.0; self.length + 1];
        for (peak, near) in peaks.iter_mut().skip(1).zip(smooth.windows(3)) {
            if near[1] >= least.max(near[0]) && near[1] > near[2] {
                *peak = near[1];
            }
        }
        (peaks[0], peaks[self.length]) = (least, least);
        peaks
    }
}

/// For any distance, the share of the edges on some lines of `band` that come again that far on, between
/// the same colours.
pub(crate) fn echoes(picture: &Picture, way: Way, band: &Range<f32>) -> impl Fn(f32) -> f32 {
    let sides = move |along: f32, aside: f32| {
        [-1.0, 1.0].map(|side| picture.nearest(way.place(along + side, aside)))
    };
    let lines = (1..LINES).map(|line| (line as f32 * 0.618_034).fract());
    let lines = lines.map(|share| band.start + share * (band.end - band.start));
    let points =
        lines.flat_map(|aside| (0..picture.length(way)).map(move |at| (at as f32 + 0.5, aside)));
    let edges = points.map(|(along, aside)| (along, aside, sides(along, aside)));
    let edges: Vec<_> = edges.filter(|&(.., [a, b])| contrast(a, b) >= 2 * FAINT).collect();
    move |distance: f32| {
        let recurs = |&&(along, aside, [a, b]): &&(f32, f32, [Pixel; 2])| {
            // Games round each cell's place to a pixel, one way or the other.
            let others = [distance.floor(), distance.ceil()].map(|by| sides(along + by, aside));
            others.iter().any(|&[c, d]| contrast(a, c) + contrast(b, d) < contrast(a, b))
        };
        edges.iter().filter(recurs).count() as f32 / edges.len().max(1) as f32
    }
}
