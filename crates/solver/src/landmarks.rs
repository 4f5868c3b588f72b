//! How promising a state is: how far it still is from landmarks spread over the board.
//!
//! This only steers the search. No proof rests on it, and the tests prove with a scrambled one.

use fearless_simd::{Simd, prelude::*, u8x64};
use fearless_simd_macros::simd;

use crate::{buffer::Buffer, graph::Graph};

pub(crate) const LANDMARKS: usize = 128;
/// On a board with more regions than this, the landmarks lie so far apart that they must move on with
/// the flood.
const MANY_REGIONS: usize = 5 * LANDMARKS;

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

/// Where the landmarks now are, as the distances from each region.
pub(crate) struct Landmarks<'a> {
    graph: &'a Graph,
    /// A region that is wholly within the flood may be left at [`Distances::FARTHEST`].
    pub table: Buffer<Distances>,
}

impl<'a> Landmarks<'a> {
    pub(crate) fn new<S: Simd>(simd: S, graph: &'a Graph, reached: &[u64]) -> Landmarks<'a> {
        let table = Buffer::of(vec![Distances::FARTHEST; graph.regions()]);
        let mut landmarks = Landmarks { graph, table };
        landmarks.place(simd, reached);
        landmarks
    }

    /// The move at which a line must first [`place`](Landmarks::place) them: on a large board at
    /// once, since the last line has moved them, and on a small one never.
    pub(crate) fn first_due(&self) -> usize {
        if self.graph.regions() > MANY_REGIONS { 0 } else { usize::MAX }
    }

    /// Spreads them over what is not yet `reached`, and says for how many moves they will serve.
    #[simd]
    pub(crate) fn place<S: Simd>(&mut self, simd: S, reached: &[u64]) -> usize {
        let (order, farthest) = self.graph.outwards_from(reached);
        let table = &mut self.table[..];
        table.fill(Distances::FARTHEST);
        // The nearest regions are soon flooded whatever is played, so they get none.
        for landmark in 0..LANDMARKS {
            let place = order.len() - 1 - landmark * (7 * order.len() / 10) / LANDMARKS;
            table[usize::from(order[place])].0[landmark] = 0;
        }
        // Inwards, outwards and inwards again finds all but the most winding shortest paths.
        for inwards in [true, false, true] {
            for place in 0..order.len() {
                let region = order[if inwards { order.len() - 1 - place } else { place }].into();
                let mut nearest = Distances::FARTHEST;
                for &other in self.graph.neighbours(region) {
                    nearest = nearest.nearer(simd, &table[usize::from(other)]);
                }
                table[region] = nearest.one_further(simd).nearer(simd, &table[region]);
            }
        }
        // The farthest landmarks decide the length, the more so on a large board, so the
        // penalty curves upwards, as far as a byte allows.
        let most = (farthest + 1).min(255) as u16;
        let curve = (256 * (255 - most) / (most * most)).min(2 * most);
        for &region in &order {
            for distance in &mut table[usize::from(region)].0 {
                let d = u16::from(*distance).min(most);
                *distance = (d + d * d * curve / 256) as u8;
            }
        }
        // Placing them takes time for the whole board, however little of it is left.
        (table.len() / 1500).max(8)
    }

    /// The distances from a set of regions, given as `words` of bits from the `first` on.
    #[inline(always)]
    pub(crate) fn distances_from<S: Simd>(
        &self,
        simd: S,
        first: usize,
        words: impl Iterator<Item = u64>,
    ) -> Distances {
        let mut distances = Distances::FARTHEST;
        for (word, mut bits) in (first..).zip(words) {
            while bits != 0 {
                let region = 64 * word + bits.trailing_zeros() as usize;
                distances = distances.nearer(simd, &self.table[region]);
                bits &= bits - 1;
            }
        }
        distances
    }
}
