//! From a run of sorted children to their share of the next layer, which may be too wide to keep
//! whole.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use crate::{
    dominance::{Candidate, MissingRegions, drop_dominated},
    landmarks::{Distances, RawDistances},
    layer::{self, Children, Layer, Shadow},
    trail::Edge,
};

/// Heaps are found by the remainder of their shadow.
const BUCKETS: usize = 512;
/// A state is tried against a few heaps at a time, until it fits one or has been tried against many.
const FEW_HEAPS: usize = 4;
const MANY_HEAPS: usize = 16;
/// So many words of rows are scored together, which keeps them in the nearest cache.
const GAINS_IN_A_BATCH: usize = 256;
/// A candidate is compared with so many before it.
const LOOKALIKES_TRIED: usize = 16;
/// The most by which a lookalike improves the score of the state that it resembles.
const LOOKALIKE_GAIN: u16 = 2;
/// More than any score.
const DEMOTED: u16 = 1 << 15;
const NONE: u16 = u16::MAX;

/// Some of the regions that a child has and its parent lacks.
#[derive(Clone, Copy, Default)]
struct Gain {
    /// From the `first` region on.
    bits: u64,
    first: u32,
    /// The child's place in its batch.
    owner: u32,
}

impl Gain {
    /// Lowers the owners' distances. Each round takes the first and last region of every gain, since
    /// the end of a loop over one gain could not be predicted.
    #[inline(always)]
    fn apply<S: Simd>(
        simd: S,
        mut gains: &mut [Gain],
        landmarks: &[Distances],
        owners: &mut [RawDistances],
    ) {
        while !gains.is_empty() {
            let mut left = 0;
            for place in 0..gains.len() {
                let Gain { bits, first, owner } = gains[place];
                let (low, high) = (bits.trailing_zeros(), (bits | 1).ilog2());
                let at = |bit: u32| &landmarks[(first + bit) as usize];
                let own = &mut owners[owner as usize];
                *own = at(low).nearer(simd, at(high)).nearer(simd, &Distances(*own)).0;
                let bits = bits & (bits - 1) & !(1 << high);
                gains[left] = Gain { bits, first, owner };
                left += usize::from(bits != 0);
            }
            gains = &mut gains[..left];
        }
    }
}

/// What one thread prunes at once. It has fewer children than a `u16` can number.
pub(crate) struct Part<'a> {
    /// Where they are among the layer's children.
    pub places: &'a [u64],
    /// By word of a row.
    pub lacks: &'a mut [MissingRegions],
    /// By child. Until the states are written, an edge leads to a candidate.
    pub edges: &'a mut [Edge],
    pub candidates: &'a mut [Candidate],
    /// By candidate.
    pub distances: &'a mut [RawDistances],
    /// How many candidates stand for themselves.
    pub states: usize,
}

/// A part's share of the next layer.
pub(crate) struct Share<'a> {
    /// Its first state's place in the layer.
    pub first: usize,
    pub rows: &'a mut [u64],
    pub distances: &'a mut [RawDistances],
    pub shadows: &'a mut [Shadow],
    pub front: Range<usize>,
}

impl Part<'_> {
    /// Makes a candidate of each undominated child. Its distances are its parent's, but for the few
    /// regions that it gained.
    #[simd]
    pub(crate) fn score<S: Simd>(
        &mut self,
        simd: S,
        children: &Children,
        parents: &Layer,
        landmarks: &[Distances],
    ) {
        let Part { places, lacks, edges, candidates, .. } = self;
        self.states = drop_dominated(simd, children, places, lacks, edges, candidates);
        self.candidates = &mut std::mem::take(&mut self.candidates)[..self.states];
        // In a loop of their own, these fetches from far apart can overlap.
        let inherited = parents.distances.get();
        for (candidate, own) in self.candidates.iter_mut().zip(&mut *self.distances) {
            let child = children.list[candidate.child as usize];
            (*own, candidate.shadow) = (inherited[child.step.parent()], child.shadow);
        }
        let span = &children.rows.span;
        let batch = (GAINS_IN_A_BATCH / span.len()).min(self.states).max(1);
        let mut gains = vec![Gain::default(); batch * span.len()];
        let skipped = span.start - parents.rows.span.start;
        for (candidates, all) in self.candidates.chunks(batch).zip(self.distances.chunks_mut(batch))
        {
            let mut count = 0;
            for (owner, candidate) in (0..).zip(candidates) {
                let parent = children.list[candidate.child as usize].step.parent();
                let before = &parents.rows.row(parent)[skipped..];
                for (word, bits) in children.rows.row(candidate.child as usize).iter().enumerate() {
                    let bits = bits & !before.get(word).unwrap_or(&0);
                    gains[count] = Gain { bits, first: 64 * (span.start + word) as u32, owner };
                    count += usize::from(bits != 0);
                }
            }
            Gain::apply(simd, &mut gains[..count], landmarks, all);
        }
        for (place, (candidate, own)) in (0..).zip(self.candidates.iter_mut().zip(&*self.distances))
        {
            (candidate.score, candidate.keeper) = (Distances(*own).score(simd), place);
        }
    }

    /// Ranks last each candidate that adds next to nothing to a better one near it in the
    /// order. Otherwise a beam fills with states that differ only in pockets left behind.
    #[simd]
    pub(crate) fn demote_lookalikes<S: Simd>(&mut self, simd: S) {
        let scores: Vec<_> = self.candidates.iter().map(|candidate| candidate.score).collect();
        for (place, &score) in scores.iter().enumerate() {
            let own = Distances(self.distances[place]);
            for other in place.saturating_sub(LOOKALIKES_TRIED)..place {
                let union = own.nearer(simd, &Distances(self.distances[other])).score(simd);
                if score.min(scores[other]) - union <= LOOKALIKE_GAIN {
                    let worse = if score < scores[other] { other } else { place };
                    self.candidates[worse].score = scores[worse] | DEMOTED;
                }
            }
        }
    }

    pub(crate) fn copy_scores(&self, scores: &mut [u16]) {
        for (score, candidate) in scores.iter_mut().zip(&*self.candidates) {
            *score = candidate.score;
        }
    }

    /// Drops the candidates that score over `cut`, and those that equal it once `ties` run out.
    pub(crate) fn drop_worst(&mut self, cut: u16, ties: &mut usize) {
        for candidate in &mut *self.candidates {
            let is_tie = (candidate.score == cut) & (*ties > 0);
            let is_dropped = (candidate.score >= cut) & !is_tie;
            *ties -= usize::from(is_tie);
            self.states -= usize::from(is_dropped);
            candidate.keeper = if is_dropped { NONE } else { candidate.keeper };
        }
    }

    /// Adds each state that scores over `cut` to a recent heap of the same shadow, as long as the
    /// heap still does. So no heap looks as promising as the states kept apart, and few go on to
    /// finish in time.
    #[simd]
    pub(crate) fn merge<S: Simd>(&mut self, simd: S, cut: u16) {
        let mut latest = [NONE; BUCKETS];
        let (candidates, all) = (&mut *self.candidates, &mut *self.distances);
        for place in 0..candidates.len() {
            let Candidate { shadow, score, keeper, .. } = candidates[place];
            if score <= cut || usize::from(keeper) != place {
                continue;
            }
            let (distances, latest) =
                (Distances(all[place]), &mut latest[shadow as usize % BUCKETS]);
            // The score of the union, and then the heap: the greatest is the safest merge.
            let (mut safest, mut heap) = (0, *latest);
            for tried in 0..MANY_HEAPS {
                let Some(other) = candidates.get(usize::from(heap)) else { break };
                if tried % FEW_HEAPS == 0 && safest >> 16 > u32::from(cut) {
                    break;
                }
                let score = distances.nearer(simd, &Distances(all[usize::from(heap)])).score(simd);
                if other.shadow == shadow {
                    safest = safest.max(u32::from(score) << 16 | u32::from(heap));
                }
                heap = other.earlier;
            }
            let (score, heap) = ((safest >> 16) as u16, usize::from(safest as u16));
            if score > cut {
                all[heap] = distances.nearer(simd, &Distances(all[heap])).0;
                (candidates[heap].score, candidates[place].keeper) = (score, heap as u16);
                self.states -= 1;
            } else {
                candidates[place].earlier = std::mem::replace(latest, place as u16);
            }
        }
    }

    /// Writes the states, and leads each edge to the one that stands for its child.
    #[simd]
    pub(crate) fn write<S: Simd>(&mut self, _: S, children: &Children, share: &mut Share) {
        let (words, mut states) = (children.rows.span.len(), 0);
        share.rows.fill(0);
        for place in 0..self.candidates.len() {
            let Candidate { child, shadow, keeper, .. } = self.candidates[place];
            let mut state = states;
            if keeper == NONE {
                self.candidates[place].state = NONE;
                continue;
            } else if usize::from(keeper) == place {
                (share.distances[state], share.shadows[state]) = (self.distances[place], shadow);
                states += 1;
            } else {
                state = self.candidates[usize::from(keeper)].state.into();
            }
            self.candidates[place].state = state as u16;
            let row = children.rows.row(child as usize);
            for (own, bits) in share.rows[state * words..].iter_mut().zip(row) {
                *own |= bits;
            }
        }
        for edge in &mut *self.edges {
            edge.to = match self.candidates[edge.to as usize].state {
                NONE => Edge::NOWHERE,
                state => share.first as u32 + u32::from(state),
            };
        }
        share.front = layer::front(share.rows, &children.rows.span);
    }
}
