//! Finding each state that another contains: it can do nothing that the other cannot.
//!
//! Whether a child is dominated is a toss-up, so nothing here branches on it.

use std::hint::select_unpredictable;

use fearless_simd::{Simd, prelude::*, u64x8};

use crate::{
    layer::{Children, Shadow},
    trail::Edge,
};

/// The children that are fetched together, and tested against each other.
const BATCH: usize = 8;
/// The candidates before a batch that it is tested against. What lies further back is mostly merged
/// away in any case.
const WINDOW: usize = u16::BITS as usize;

/// For one word of a row, the regions that each recent state lacks: those of the batch, and then
/// those of the window, in a ring by the candidate's number.
pub(crate) type MissingRegions = [u64; RECENT];
pub(crate) const RECENT: usize = BATCH + WINDOW;

/// A child that no other was found to contain.
#[derive(Clone, Copy, Default)]
pub(crate) struct Candidate {
    /// Its place among the layer's children.
    pub child: u32,
    pub shadow: Shadow,
    pub score: u16,
    /// The candidate that stands for it: itself, an earlier one that is its heap, or none.
    pub keeper: u16,
    /// For a heap, the one before it in its bucket.
    pub earlier: u16,
    /// Its keeper's place among the states of the part, once those are written.
    pub state: u16,
}

/// Makes a candidate of each child at `places` that no recent one contains, and returns how many
/// there are. Any other's edge leads to the latest that contains it, which is likely the least.
#[inline(always)]
pub(crate) fn drop_dominated<S: Simd>(
    simd: S,
    children: &Children,
    places: &[u64],
    words: &mut [MissingRegions],
    edges: &mut [Edge],
    candidates: &mut [Candidate],
) -> usize {
    children.rows.prefetch(places.iter().map(|&child| child as usize));
    for (&child, edge) in places.iter().zip(&mut *edges) {
        edge.step = children.list[child as usize].step;
    }
    let mut kept = 0;
    for (batch, edges) in places.chunks(BATCH).zip(edges.chunks_mut(BATCH)) {
        for (place, &child) in batch.iter().enumerate() {
            for (lacks, bits) in words.iter_mut().zip(children.rows.row(child as usize)) {
                lacks[place] = !bits;
            }
        }
        // The ring's oldest slot never counts, for a dominated child may have been left in it.
        let (first, filled) = (kept, !(u16::MAX >> kept.min(WINDOW - 1)));
        let (mut slots, mut keepers) = ([0; BATCH], [0; BATCH]);
        for (place, (&child, edge)) in (0..BATCH).zip(batch.iter().zip(edges)) {
            let (near, far) = containing(simd, words, place);
            let (near, far) = (near & ((1 << place) - 1), far.rotate_right(first as u32) & filled);
            let in_window = first.wrapping_sub(1 + far.leading_zeros() as usize);
            let in_batch = keepers[(near | 1).ilog2() as usize];
            let keeper = select_unpredictable(far == 0, kept, in_window);
            let keeper = select_unpredictable(near == 0, keeper, in_batch);
            edge.to = keeper as u32;
            candidates[kept].child = child as u32;
            (slots[place], keepers[place]) = (kept, keeper);
            kept += usize::from(near | far == 0);
        }
        for lacks in &mut *words {
            for (place, slot) in slots.into_iter().enumerate() {
                lacks[BATCH + slot % WINDOW] = lacks[place];
            }
        }
    }
    kept
}

/// A bit for each state of the batch, and of the window, that lacks nothing that the child at
/// `place` in the batch has.
#[inline(always)]
fn containing<S: Simd>(simd: S, words: &[MissingRegions], place: usize) -> (u16, u16) {
    let zero = u64x8::splat(simd, 0);
    let mut missing = [zero; RECENT / 8];
    for lacks in words {
        let bits = u64x8::splat(simd, !lacks[place]);
        for (missing, lacks) in missing.iter_mut().zip(lacks.as_chunks().0) {
            *missing |= u64x8::load_array_ref(simd, lacks) & bits;
        }
    }
    let mut states = 0;
    for (eight, missing) in missing.iter().enumerate() {
        states |= missing.simd_eq(zero).to_bitmask() << (8 * eight);
    }
    (states as u16 % (1 << BATCH), (states >> BATCH) as u16)
}
