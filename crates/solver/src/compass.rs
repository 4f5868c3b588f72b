//! How promising a state is: how far it still is from landmarks spread over the board.
//!
//! This only steers the search. No proof rests on it, and the tests prove with a scrambled one.

use fearless_simd::{Simd, prelude::*, u8x64};
use fearless_simd_macros::simd;

use crate::graph::Graph;

const LANDMARKS: usize = 128;

/// For each landmark, a penalty that grows with the distance to it.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Bearings([[u8; 64]; LANDMARKS / 64]);

impl Default for Bearings {
    fn default() -> Bearings {
        Bearings::LOST
    }
}

impl Bearings {
    pub(crate) const LOST: Bearings = Bearings([[u8::MAX; 64]; 2]);

    #[cfg(test)]
    pub(crate) fn from_fn(mut penalty: impl FnMut() -> u8) -> Bearings {
        Bearings([(); 2].map(|()| [(); 64].map(|()| penalty())))
    }

    #[inline(always)]
    fn halves<S: Simd>(&self, simd: S) -> [u8x64<S>; 2] {
        [u8x64::load_array_ref(simd, &self.0[0]), u8x64::load_array_ref(simd, &self.0[1])]
    }

    /// The bearings of the union of two sets of regions.
    #[inline(always)]
    pub(crate) fn nearer<S: Simd>(&self, simd: S, other: &Bearings) -> Bearings {
        let ([a, b], [c, d]) = (self.halves(simd), other.halves(simd));
        Bearings([a.min(c).to_array(), b.min(d).to_array()])
    }

    /// Lower is better, and a finished board scores 0.
    #[inline(always)]
    pub(crate) fn score<S: Simd>(&self, simd: S) -> u16 {
        let [a, b] = self.halves(simd);
        (a.pairwise_widening_add() + b.pairwise_widening_add()).reduce_sum()
    }

    #[inline(always)]
    fn one_further<S: Simd>(&self, simd: S) -> Bearings {
        let [a, b] = self.halves(simd);
        Bearings([a.saturating_add(1).to_array(), b.saturating_add(1).to_array()])
    }
}

/// The bearings from each region.
#[simd]
pub(crate) fn survey<S: Simd>(simd: S, graph: &Graph) -> Vec<Bearings> {
    let regions = graph.regions();
    let mut table = vec![Bearings::LOST; regions];
    // The nearest fifth of the board is soon flooded whatever is played, so it gets none.
    for landmark in 0..LANDMARKS {
        let region = regions - 1 - landmark * (4 * regions / 5) / LANDMARKS;
        table[region].0.as_flattened_mut()[landmark] = 0;
    }
    // Inwards, outwards and inwards again finds all but the most winding shortest paths.
    for inwards in [true, false, true] {
        for place in 0..regions {
            let region = if inwards { regions - 1 - place } else { place };
            let mut nearest = Bearings::LOST;
            for &other in graph.neighbours(region) {
                nearest = nearest.nearer(simd, &table[usize::from(other)]);
            }
            table[region] = nearest.one_further(simd).nearer(simd, &table[region]);
        }
    }
    // The farthest landmarks decide the length, the more so on a large board, so the
    // penalty curves upwards, as far as a byte allows.
    let farthest = u16::from(table[0].0[0][0]).max(1);
    let curve = (256 * (255 - farthest) / (farthest * farthest)).min(2 * farthest);
    for bearings in &mut table {
        for distance in bearings.0.as_flattened_mut() {
            let d = u16::from(*distance).min(farthest);
            *distance = (d + d * d * curve / 256) as u8;
        }
    }
    table
}
