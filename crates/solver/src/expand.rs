//! Making a layer's children, and dropping those that cannot finish in time.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*};
use fearless_simd_macros::simd;

use crate::{
    adjacency::Adjacency,
    buffer::Buffer,
    graph::Graph,
    layer::{Child, Layer, Step},
    slices::{Slices, none},
    transpose,
};

/// The lanes of the widest vector.
pub(crate) const MOST_LANES: usize = 512;

/// What an [`Expander`] takes with the widest vectors: three of them for each region.
pub(crate) fn most_bytes(regions: usize) -> u64 {
    ((2 * regions.next_power_of_two() + regions + 256) * MOST_LANES / 8) as u64
}

/// One layer's worth of work.
pub(crate) struct Job<'a> {
    pub parents: &'a Layer,
    /// The words that a child's row needs.
    pub span: Range<usize>,
    /// Children that need more blind steps than this are dropped.
    pub steps: Option<usize>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(parents: &'a Layer, adjacency: &Adjacency, steps: Option<usize>) -> Job<'a> {
        let end = adjacency.end_after_move(parents.front.end).div_ceil(64);
        Job { parents, span: (parents.front.start / 64).min(end - 1)..end, steps }
    }
}

/// What came of some of a job's moves.
#[derive(Default)]
pub(crate) struct Expansion {
    /// How many children were kept. If no step is allowed, they are all that finish the board.
    pub kept: usize,
    /// The first step that finishes the board.
    pub goal: Option<Step>,
    /// No child needs more blind steps than this, if any were taken.
    pub steps_taken: usize,
}

/// Each lane plays one group on one parent. Lane `i` is bit `i / LEN` of element `i % LEN`,
/// where `LEN` is the number of elements in a vector: that is where a transpose puts it.
pub(crate) struct Expander<'a, S: Simd> {
    slices: Slices<'a, S>,
    /// By group, the lanes that play it.
    playing: [S::u64s; 64],
    groups: usize,
    /// By word of a row and then by lane, the states outside the slices.
    words: Buffer<[u64; MOST_LANES + 8]>,
}

impl<'a, S: Simd> Expander<'a, S> {
    const LEN: usize = S::u64s::LEN;

    pub(crate) fn new(simd: S, graph: &'a Graph, adjacency: &'a Adjacency) -> Self {
        Expander {
            slices: Slices::new(simd, graph, adjacency),
            playing: [S::u64s::splat(simd, 0); 64],
            groups: graph.groups.len(),
            words: Buffer::of(vec![[0; MOST_LANES + 8]; graph.regions().div_ceil(64)]),
        }
    }

    /// Makes the `children`, and moves those worth keeping to the start, with their `rows`.
    #[simd]
    pub(crate) fn expand(
        &mut self,
        simd: S,
        job: &Job,
        children: &mut [Child],
        rows: &mut [u64],
    ) -> Expansion {
        let mut expansion = Expansion::default();
        for first in (0..children.len()).step_by(64 * Self::LEN) {
            let batch = &children[first..children.len().min(first + 64 * Self::LEN)];
            self.load(simd, job, batch);
            self.slices.play(&self.playing);
            let mut listed = [0; MOST_LANES];
            let goals = self.slices.busy() & !self.slices.unfinished();
            if expansion.goal.is_none() && !none(simd, goals) {
                let lane = Self::list(goals, batch.len(), &mut listed)[0];
                expansion.goal = Some(batch[usize::from(lane)].step);
            }
            self.unload(simd, job, batch.len().div_ceil(Self::LEN));
            let mut kept = self.slices.busy();
            if let Some(allowed) = job.steps {
                let mut taken = 0;
                while taken < allowed && !none(simd, self.slices.unfinished()) {
                    self.slices.blind_step();
                    taken += 1;
                }
                expansion.steps_taken = expansion.steps_taken.max(taken);
                kept &= !self.slices.unfinished();
            }
            let lanes = Self::list(kept, batch.len(), &mut listed);
            for (place, &lane) in (expansion.kept..).zip(lanes) {
                children[place] = children[first + usize::from(lane)];
            }
            self.gather(lanes, job.span.len(), &mut rows[expansion.kept * job.span.len()..]);
            expansion.kept += lanes.len();
        }
        expansion
    }

    /// The fewest blind steps that finish the board after any one move from the first parent.
    #[simd]
    pub(crate) fn least_steps(&mut self, simd: S, job: &Job) -> usize {
        let first_move = |group| Child { step: Step::new(0, group), shadow: 0 };
        let mut children: Vec<_> = (0..self.groups).map(first_move).collect();
        self.expand(simd, job, &mut children, &mut vec![0; self.groups * job.span.len()]);
        let mut taken = 0;
        while none(simd, self.slices.busy() & !self.slices.unfinished()) {
            self.slices.blind_step();
            taken += 1;
        }
        taken
    }

    #[inline(always)]
    fn load(&mut self, simd: S, job: &Job, batch: &[Child]) {
        self.playing[..self.groups].fill(S::u64s::splat(simd, 0));
        for (lane, child) in batch.iter().enumerate() {
            self.playing[child.step.group()][lane % Self::LEN] |= 1 << (lane / Self::LEN);
        }
        let (lanes, Layer { rows, front, .. }) = (&mut self.words[0], job.parents);
        let used = batch.len().div_ceil(Self::LEN);
        self.slices.reset(front.clone());
        for word in front.start / 64..front.end.div_ceil(64) {
            let (column, words) = (&rows.words[word - rows.span.start..], rows.span.len());
            for (lane, child) in lanes.iter_mut().zip(batch) {
                *lane = column[child.step.parent() * words];
            }
            let slices = &mut self.slices.reached.as_chunks_mut().0[word];
            for (slice, lanes) in slices[..used].iter_mut().zip(lanes.chunks_exact(Self::LEN)) {
                *slice = S::u64s::from_slice(simd, lanes);
            }
            transpose::to_slices(simd, slices, used);
        }
    }

    #[inline(always)]
    fn unload(&mut self, simd: S, job: &Job, used: usize) {
        for (word, lanes) in job.span.clone().zip(&mut *self.words) {
            let mut slices = self.slices.reached.as_chunks().0[word];
            transpose::to_states(simd, &mut slices, used);
            for (slice, lanes) in slices[..used].iter().zip(lanes.chunks_exact_mut(Self::LEN)) {
                slice.store_slice(lanes);
            }
        }
    }

    /// Lists the `chosen` among the first `lanes`, without a branch to mispredict.
    #[inline(always)]
    fn list(chosen: S::u64s, lanes: usize, listed: &mut [u16; MOST_LANES]) -> &[u16] {
        let mut count = 0;
        for bit in 0..lanes.div_ceil(Self::LEN) {
            for (element, bits) in chosen.as_slice().iter().enumerate() {
                listed[count % MOST_LANES] = (bit * Self::LEN + element) as u16;
                count += (bits >> bit & 1) as usize;
            }
        }
        &listed[..count]
    }

    #[inline(always)]
    fn gather(&self, lanes: &[u16], words: usize, rows: &mut [u64]) {
        for (word, by_lane) in self.words[..words].iter().enumerate() {
            for (row, &lane) in rows.chunks_exact_mut(words).zip(lanes) {
                row[word] = by_lane[usize::from(lane) % MOST_LANES];
            }
        }
    }
}
