//! Step 8: the cells' colours as they would be in even light.
//!
//! A shadow or a glow mixes black or white into every colour, by a share that changes little from
//! one cell to the next. So nearby cells that differ only by a little of that are one colour, and
//! how each differs from the rest of its colour shows the light there.

use floodit_core::Size;

use crate::{
    face::Tile,
    pixel::{Pixel, alike},
};

/// A shadow, a glow, and a bar's shadow along a row.
const LIGHTS: [Light; 3] = [
    Light { mixed: 0.0, reach: (1, 1), steepest: 1.15 },
    Light { mixed: 255.0, reach: (1, 1), steepest: 1.15 },
    Light { mixed: 0.0, reach: (4, 0), steepest: 1.22 },
];
/// Cells up to this far apart are compared.
const NEAR: usize = 3;
/// The light is even if the mean square of the differences within colours is less than this.
const EVEN: f32 = 4.0;

struct Light {
    /// The grey that it mixes in.
    mixed: f32,
    /// Over how many cells across and down it is much the same.
    reach: (usize, usize),
    /// The factor by which it may differ on near cells.
    steepest: f32,
}

/// A colour as its difference from what is mixed in, so that light only scales it.
type Tint = [f32; 3];

/// Takes out the light that best explains why cells of one colour differ, if any does.
pub(crate) fn even_out(tiles: &mut [Tile], size: Size) {
    let fits = LIGHTS.into_iter().filter_map(|light| evened(tiles, size, light));
    if let Some((_, fills)) = fits.max_by(|a, b| a.0.total_cmp(&b.0)) {
        tiles.iter_mut().zip(fills).for_each(|(tile, fill)| tile.fill = fill);
    }
}

/// How much of the differences this light explains, if much, and the fills without it.
fn evened(
    tiles: &[Tile],
    size: Size,
    Light { mixed, reach, steepest }: Light,
) -> Option<(f32, Vec<Pixel>)> {
    let tints: Vec<Tint> = tiles.iter().map(|t| t.fill.map(|at| f32::from(at) - mixed)).collect();
    let scaled = |cell: usize, by: f32| tints[cell].map(|at| (mixed + at * by).round() as u8);
    let lengths: Vec<f32> = tints.iter().map(|&tint| dot(tint, tint).sqrt().max(1.0)).collect();
    let colours = chains(size, |a, b| {
        let ratio = (lengths[b] / lengths[a]).clamp(1.0 / steepest, steepest);
        alike(scaled(a, ratio), tiles[b].fill)
    });

    // Least squares, by turns for the colours and for the light.
    let (mut light, mut errors) = (vec![1.0; tiles.len()], Vec::new());
    for _ in 0..10 {
        let mut sums = vec![([0.0; 3], 0.0); tiles.len()];
        for (cell, &colour) in colours.iter().enumerate() {
            let (sum, weight) = sums[colour];
            let sum = [0, 1, 2].map(|at| sum[at] + tints[cell][at] * light[cell]);
            sums[colour] = (sum, weight + light[cell] * light[cell]);
        }
        let pure: Vec<Tint> =
            colours.iter().map(|&it| sums[it].0.map(|c| c / sums[it].1)).collect();
        let miss = |cell: usize| [0, 1, 2].map(|at| tints[cell][at] - pure[cell][at] * light[cell]);
        errors.push((0..tiles.len()).map(|cell| dot(miss(cell), miss(cell))).sum::<f32>());
        if errors[0] < EVEN * tiles.len() as f32 {
            return None;
        }
        for (cell, light) in light.iter_mut().enumerate() {
            let (seen, expected) = around(size, cell, reach).fold((1.0, 1.0), |(a, b), near| {
                (a + dot(tints[near], pure[near]), b + dot(pure[near], pure[near]))
            });
            *light = seen / expected;
        }
    }
    let (explained, fullest) =
        (errors[0] - errors.last()?, light.iter().copied().fold(0.0, f32::max));
    let fills = (0..tiles.len()).map(|cell| scaled(cell, fullest / light[cell]));
    (explained > errors[0] / 3.0).then(|| (explained, fills.collect()))
}

fn dot(a: Tint, b: Tint) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn around(size: Size, cell: usize, (across, down): (usize, usize)) -> impl Iterator<Item = usize> {
    let (row, column) = size.row_and_column(cell);
    let columns = column.saturating_sub(across)..(column + across + 1).min(size.width());
    let rows = row.saturating_sub(down)..(row + down + 1).min(size.height());
    rows.flat_map(move |row| columns.clone().map(move |column| row * size.width() + column))
}

/// For each cell, the first of those that it is joined to by steps between near cells that `match`.
fn chains(size: Size, matches: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut firsts = vec![None; size.cells()];
    for first in 0..size.cells() {
        let mut waiting = vec![*firsts[first].get_or_insert(first)];
        waiting.retain(|&cell| cell == first);
        while let Some(cell) = waiting.pop() {
            for near in around(size, cell, (NEAR, NEAR)) {
                if firsts[near].is_none() && matches(cell, near) {
                    firsts[near] = Some(first);
                    waiting.push(near);
                }
            }
        }
    }
    firsts.into_iter().flatten().collect()
}
