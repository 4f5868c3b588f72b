//! How promising a state is: how far it still is from landmarks spread over the board.
//!
//! This only steers the search. No proof rests on it, and the tests prove with a scrambled one.

use fearless_simd::{Simd, prelude::*, u8x64};
use fearless_simd_macros::simd;

use crate::graph::Graph;

pub(crate) const LANDMARKS: usize = 128;

/// Distances as a buffer holds them.
pub(crate) type RawDistances = [u8; LANDMARKS];

/// For each landmark, a penalty that grows with the distance to it.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Distances(pub RawDistances);

impl Distances {
    pub(crate) const FARTHEST: Distances = Distances([u8::MAX; LANDMARKS]);

    #[inline(always)]
    fn halves<S: Simd>(&self, simd: S) -> [u8x64<S>; 2] {
        [u8x64::from_slice(simd, &self.0[..64]), u8x64::from_slice(simd, &self.0[64..])]
    }

    #[inline(always)]
    fn of_halves<S: Simd>(low: u8x64<S>, high: u8x64<S>) -> Distances {
        let mut distances = Distances::FARTHEST;
        low.store_slice(&mut distances.0[..64]);
        high.store_slice(&mut distances.0[64..]);
        distances
    }

    /// The distances of the union of two sets of regions.
    #[inline(always)]
    pub(crate) fn nearer<S: Simd>(&self, simd: S, other: &Distances) -> Distances {
        let ([a, b], [c, d]) = (self.halves(simd), other.halves(simd));
        Distances::of_halves(a.min(c), b.min(d))
    }

    /// Lower is better, and a finished board scores 0.
    #[inline(always)]
    pub(crate) fn score<S: Simd>(&self, simd: S) -> u16 {
        let [a, b] = self.halves(simd);
        (a.pairwise_widening_add() + b.pairwise_widening_add()).reduce_sum()
    }

    #[inline(always)]
    fn one_further<S: Simd>(&self, simd: S) -> Distances {
        let [a, b] = self.halves(simd);
        Distances::of_halves(a.saturating_add(1), b.saturating_add(1))
    }
}

/// The distances from each region.
#[simd]
pub(crate) fn survey<S: Simd>(simd: S, graph: &Graph) -> Vec<Distances> {
    let regions = graph.regions();
    let mut table = vec![Distances::FARTHEST; regions];
    // The nearest fifth of the board is soon flooded whatever is played, so it gets none.
    for landmark in 0..LANDMARKS {
        let region = regions - 1 - landmark * (4 * regions / 5) / LANDMARKS;
        table[region].0[landmark] = 0;
    }
    // Inwards, outwards and inwards again finds all but the most winding shortest paths.
    for inwards in [true, false, true] {
        for place in 0..regions {
            let region = if inwards { regions - 1 - place } else { place };
            let mut nearest = Distances::FARTHEST;
            for &other in graph.neighbours(region) {
                nearest = nearest.nearer(simd, &table[usize::from(other)]);
            }
            table[region] = nearest.one_further(simd).nearer(simd, &table[region]);
        }
    }
    // The farthest landmarks decide the length, the more so on a large board, so the
    // penalty curves upwards, as far as a byte allows.
    let farthest = u16::from(table[0].0[0]).max(1);
    let curve = (256 * (255 - farthest) / (farthest * farthest)).min(2 * farthest);
    for distances in &mut table {
        for distance in &mut distances.0 {
            let d = u16::from(*distance).min(farthest);
            *distance = (d + d * d * curve / 256) as u8;
        }
    }
    table
}
