//! Step 5: a lattice from the flood's own rectangle.
//!
//! Late in a game too few edges are left to repeat. But by then the flood spans whole cells, and
//! only some numbers of cells put every edge within it on a line between two.

use std::ops::Range;

use floodit_core::Size;

use crate::{
    Picture,
    axis::Axis,
    lattice::Lattice,
    period::LEAST_PITCH,
    picture::Way,
    pixel::{NOISE, alike_but_for_shadow, contrast},
};

/// Areas are traced through pixels this far apart, which a soft edge cannot slip between.
const STEP: usize = 2;
/// How many of the largest areas are tried. The backdrop and a panel may be larger than the flood.
const TRIED: usize = 4;
/// How far beyond an area its edge is sought, in pixels.
const MARGIN: usize = 4;
/// How often an edge is not a cell's: a pointer's, a marker's or JPEG's.
const STRAY: f32 = 0.03;

/// A rectangle, as its pixels across and down.
type Area = [Range<usize>; 2];

/// The likeliest lattice for each large area of one colour.
pub(crate) fn lattices(picture: &Picture, size: Option<Size>) -> Vec<Lattice> {
    let lattice = |[across, down]: Area| {
        let (across, down) = (
            edges(picture, Way::Across, &across, &down)?,
            edges(picture, Way::Down, &down, &across)?,
        );
        let (columns, rows) = (divisions(&across), divisions(&down));
        let pairs = columns.iter().flat_map(|columns| rows.iter().map(move |rows| (columns, rows)));
        let pairs = pairs.map(|((columns, a), (rows, b))| {
            (columns, rows, a + b + plausibility(columns, rows, size))
        });
        let (columns, rows, best) = pairs.clone().max_by(|a, b| a.2.total_cmp(&b.2))?;
        let odds: f32 = pairs.map(|(.., score)| (score - best).exp()).sum();
        let (columns, rows, certainty) = (columns.clone(), rows.clone(), Some(1.0 / odds));
        let inner = across.len() + down.len() - 4;
        (best > 0.6 * inner as f32 - 3.0).then_some(Lattice { columns, rows, certainty })
    };
    areas(picture).into_iter().filter_map(lattice).collect()
}

/// The rectangles around the largest connected areas in which the colour never jumps.
fn areas(picture: &Picture) -> Vec<Area> {
    let [width, height] = [Way::Across, Way::Down].map(|way| picture.length(way) / STEP);
    let pixel = |x: usize, y: usize| picture.pixel((x * STEP, y * STEP));
    let (mut is_seen, mut areas) = (vec![false; width * height], Vec::new());
    let mut waiting = Vec::new();
    for first in 0..width * height {
        if std::mem::replace(&mut is_seen[first], true) {
            continue;
        }
        waiting.push((first % width, first / width));
        let (mut count, mut least, mut most) = (0, waiting[0], waiting[0]);
        while let Some((x, y)) = waiting.pop() {
            (least, most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
            count += 1;
            for (u, v) in [(x, y.wrapping_sub(1)), (x, y + 1), (x.wrapping_sub(1), y), (x + 1, y)] {
                let is_new = u < width && v < height && !is_seen[v * width + u];
                if is_new && alike_but_for_shadow(pixel(x, y), pixel(u, v)) {
                    is_seen[v * width + u] = true;
                    waiting.push((u, v));
                }
            }
        }
        if 100 * count > width * height {
            let span = |least: usize, most: usize| least * STEP..(most + 1) * STEP;
            areas.push((count, [span(least.0, most.0), span(least.1, most.1)]));
        }
    }
    areas.sort_by_key(|&(count, _)| count);
    areas.into_iter().rev().take(TRIED).map(|(_, area)| area).collect()
}

/// Where the edges that cross `span` lie, to a fraction of a pixel. Its ends are first and last.
fn edges(
    picture: &Picture,
    way: Way,
    span: &Range<usize>,
    band: &Range<usize>,
) -> Option<Vec<f32>> {
    let length = picture.length(way);
    let strength = |along: usize| {
        let step = |aside| {
            let across = |reach: usize| {
                let ends = [along.saturating_sub(reach), (along + reach - 1).min(length - 1)];
                let [before, after] = ends.map(|at| picture.pixel(way.place(at, aside)));
                contrast(before, after)
            };
            // Noise and ringing soon die away, and a change of colour lasts.
            if across(3).min(across(4)) > 2 * NOISE { across(1) } else { 0 }
        };
        let inside = band.start + STEP..band.end - STEP;
        (along as f32, inside.step_by(STEP).map(step).sum::<u32>() as f32)
    };
    let places = span.start.saturating_sub(MARGIN).max(1)..(span.end + MARGIN).min(length);
    let profile: Vec<_> = places.map(strength).collect();
    let is_edge = |&at: &usize| {
        let near = &profile[at.saturating_sub(MARGIN)..(at + MARGIN + 1).min(profile.len())];
        let most = near.iter().map(|&(_, strength)| strength).fold(0.0, f32::max);
        most > 3.0 * NOISE as f32 && profile[at].1 > 0.3 * most
    };
    let marked: Vec<_> = (0..profile.len()).filter(is_edge).map(|at| profile[at]).collect();
    // The two sides of a thin line are one edge.
    let runs = marked.chunk_by(|a, b| b.0 - a.0 <= 2.0).map(|run| {
        let sum = |part: fn(&(f32, f32)) -> f32| run.iter().map(part).sum::<f32>();
        sum(|(at, strength)| at * strength) / sum(|&(_, strength)| strength)
    });
    let (start, end, reach) = (span.start as f32, span.end as f32, MARGIN as f32);
    let mut edges: Vec<f32> = runs.collect();
    let mut nearest = |end: f32| {
        let found = edges.extract_if(.., |edge| (*edge - end).abs() <= reach);
        found.min_by(|a, b| (a - end).abs().total_cmp(&(b - end).abs())).unwrap_or(end)
    };
    let (start, end) = (nearest(start), nearest(end));
    (end - start > LEAST_PITCH).then(|| [&[start], &edges[..], &[end]].concat())
}

/// Each way to cut the span of `edges` into cells, with the logarithm of how much likelier it makes
/// them than chance would. Fine cells have a line near every edge, and so gain little by it.
fn divisions(edges: &[f32]) -> Vec<(Axis, f32)> {
    let (start, end, inner) = (edges[0], edges[edges.len() - 1], &edges[1..edges.len() - 1]);
    let blur = 0.5 + 0.0005 * (end - start);
    let fitted = |cells: usize, (before, after): (f32, f32)| {
        let axis = Axis::dividing(&(start - before..end + after), cells);
        let gain = |&edge: &f32| {
            let cells = (edge - axis.start) / axis.pitch;
            let miss = (cells - cells.round()) * axis.pitch / blur;
            (STRAY + 0.4 * axis.pitch / blur * (-0.5 * miss * miss).exp()).ln()
        };
        let score = inner.iter().map(gain).sum::<f32>() - before.abs() - (after * after).min(6.0);
        (axis, score)
    };
    // An outline or a frame moves the ends by a pixel, and the last cell may be cut or stretched.
    let far = [1.0, 3.0, 5.0, 7.0, -2.0, -4.0, -6.0].map(|after| (0.0, after));
    let ends = [&[(0.0, 0.0), (1.0, 1.0), (-1.0, -1.0)], &far[..]].concat();
    let best_of =
        |cells| ends.iter().map(|&by| fitted(cells, by)).max_by(|a, b| a.1.total_cmp(&b.1));
    let most = Size::LONGEST_SIDE.min(((end - start) / LEAST_PITCH) as usize);
    let mut scored: Vec<(Axis, f32)> = (1..=most).filter_map(best_of).collect();
    let best = scored.iter().map(|&(_, score)| score).fold(f32::MIN, f32::max);
    scored.retain(|&(_, score)| score > best - 16.0);
    scored
}

/// The logarithm of how usual such cells are: most are square, and so are most boards.
fn plausibility(columns: &Axis, rows: &Axis, size: Option<Size>) -> f32 {
    let (width, height) = (columns.seen.len(), rows.seen.len());
    let stretch = (columns.pitch / rows.pitch).ln().abs();
    let is_given = size.is_some_and(|size| (size.width(), size.height()) == (width, height));
    let favours = [(stretch < 0.012, 2.0), (width == height, 2.0), (is_given, 12.0)];
    favours.iter().filter(|favour| favour.0).map(|favour| favour.1).sum::<f32>()
        - 10.0 * stretch
        - (width as f32).ln()
}
