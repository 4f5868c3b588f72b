//! Hundreds of states at once: each region has a vector, with one bit (a lane) for each state.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*};

use crate::{
    adjacency::{Adjacency, FourRegions},
    buffer::Buffer,
    graph::Graph,
};

pub(crate) struct Slices<'a, S: Simd> {
    simd: S,
    graph: &'a Graph,
    adjacency: &'a Adjacency,
    /// By region, the lanes that have reached it. Its length is a power of two, so that a mask
    /// can stand in for a bounds check.
    pub reached: Buffer<S::u64s>,
    spare: Buffer<S::u64s>,
    /// By group, the lanes in which it has had its free move.
    finished: Vec<S::u64s>,
    /// The lanes that hold no state.
    idle: S::u64s,
    /// Every state has reached the regions before this, and none those after.
    front: Range<usize>,
}

#[inline(always)]
pub(crate) fn none<S: Simd>(simd: S, lanes: S::u64s) -> bool {
    lanes.simd_eq(S::u64s::splat(simd, 0)).all_true()
}

/// The lanes of any of four regions.
#[inline(always)]
fn any<S: Simd>(slices: &[S::u64s], [a, b, c, d]: FourRegions) -> S::u64s {
    let mask = slices.len() - 1;
    let at = |region: u16| usize::from(region) & mask;
    slices[at(a)] | slices[at(b)] | slices[at(c)] | slices[at(d)]
}

impl<'a, S: Simd> Slices<'a, S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, graph: &'a Graph, adjacency: &'a Adjacency) -> Self {
        let zero = S::u64s::splat(simd, 0);
        let slices = || Buffer::of(vec![zero; graph.regions().next_power_of_two().max(64)]);
        let (reached, spare, finished) = (slices(), slices(), vec![zero; graph.groups.len()]);
        Slices { simd, graph, adjacency, reached, spare, finished, idle: zero, front: 0..0 }
    }

    /// Sets every region outside `front`. The caller sets those inside.
    #[inline(always)]
    pub(crate) fn reset(&mut self, front: Range<usize>) {
        let zero = S::u64s::splat(self.simd, 0);
        let used = front.end..self.front.end.max(front.end).next_multiple_of(64);
        self.reached[..front.start].fill(!zero);
        self.reached[used.clone()].fill(zero);
        self.spare[used].fill(zero);
        self.front = front;
    }

    /// Plays in each lane the group that `playing` gives it, if any, and then whatever is free.
    ///
    /// A lane falls idle only if the whole of that gains it nothing and leaves it unfinished. Both
    /// matter to proofs: a heap may have free moves still to make, and may be the whole board.
    #[inline(always)]
    pub(crate) fn play(&mut self, playing: &[S::u64s; 64]) {
        let sources = self.spare[..self.front.end].iter_mut().zip(&*self.reached);
        for ((source, &reached), &group) in sources.zip(self.graph.group_of()) {
            *source = reached & playing[usize::from(group) % 64];
        }
        self.front.end = self.adjacency.end_after_step(self.front.end);
        let (front, mut grown) = (self.front.clone(), S::u64s::splat(self.simd, 0));
        let (reached, sources) = (&mut self.reached[..], &self.spare[..]);
        assert!(!sources.is_empty());
        for (reached, &four) in
            reached[front.clone()].iter_mut().zip(&self.adjacency.first[front.clone()])
        {
            let touched = any::<S>(sources, four);
            grown |= touched & !*reached;
            *reached |= touched;
        }
        for &(region, four) in self.adjacency.more(front.clone()) {
            let (reached, touched) = (&mut reached[usize::from(region)], any::<S>(sources, four));
            grown |= touched & !*reached;
            *reached |= touched;
        }
        self.spare[..front.start].fill(S::u64s::splat(self.simd, u64::MAX));
        self.idle = S::u64s::splat(self.simd, u64::MAX);
        for &lanes in &playing[..self.finished.len()] {
            self.idle &= !lanes;
        }
        self.finished.fill(self.idle);
        grown |= self.close();
        self.idle |= !grown & self.unfinished();
        for finished in &mut self.finished {
            *finished |= self.idle;
        }
    }

    /// Plays every colour at once, and then whatever is free.
    #[inline(always)]
    pub(crate) fn blind_step(&mut self) {
        let all = S::u64s::splat(self.simd, u64::MAX);
        while self.front.start < self.front.end
            && none(self.simd, !(self.reached[self.front.start] | self.idle))
        {
            self.spare[self.front.start] = all;
            self.front.start += 1;
        }
        self.front.end = self.adjacency.end_after_step(self.front.end);
        let (front, now, next) = (self.front.clone(), &self.reached[..], &mut self.spare[..]);
        assert!(!now.is_empty());
        let regions = now[front.clone()].iter().zip(&self.adjacency.first[front.clone()]);
        for (next, (&reached, &four)) in next[front.clone()].iter_mut().zip(regions) {
            *next = reached | any::<S>(now, four);
        }
        for &(region, four) in self.adjacency.more(front) {
            next[usize::from(region)] |= any::<S>(now, four);
        }
        std::mem::swap(&mut self.reached, &mut self.spare);
        self.close();
    }

    /// The closure: plays each colour that lies wholly within reach, until none is left.
    /// Returns the lanes that gain by it.
    #[inline(always)]
    fn close(&mut self) -> S::u64s {
        let mut grown = S::u64s::splat(self.simd, 0);
        let (reached, groups) = (&mut self.reached[..], self.finished.len());
        assert!(!reached.is_empty());
        let mask = reached.len() - 1;
        let (mut group, mut quiet) = (0, 0);
        while quiet < groups {
            quiet += 1;
            let mut lanes = !self.finished[group];
            for &four in &self.adjacency.members[group] {
                if none(self.simd, lanes) || usize::from(four[0]) < self.front.start {
                    break;
                }
                for region in four {
                    lanes &= reached[usize::from(region) & mask];
                }
            }
            if !none(self.simd, lanes) {
                quiet = 1;
                self.finished[group] |= lanes;
                let touched = &self.adjacency.touched[group];
                self.front.end = self.front.end.max(usize::from(touched[0][0]) + 1);
                for &four in touched {
                    if usize::from(four[0]) < self.front.start {
                        break;
                    }
                    for region in four {
                        let reached = &mut reached[usize::from(region) & mask];
                        grown |= lanes & !*reached;
                        *reached |= lanes;
                    }
                }
            }
            group = if group + 1 == groups { 0 } else { group + 1 };
        }
        grown
    }

    /// The lanes that hold a state.
    #[inline(always)]
    pub(crate) fn busy(&self) -> S::u64s {
        !self.idle
    }

    /// The lanes that hold a state whose board is not finished.
    #[inline(always)]
    pub(crate) fn unfinished(&self) -> S::u64s {
        let mut unfinished = S::u64s::splat(self.simd, 0);
        for &finished in &self.finished {
            unfinished |= !finished;
        }
        unfinished
    }
}
