//! The states at one depth of the search.

use std::{hint::black_box, ops::Range};

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use crate::{
    budget::{Budget, OutOfBudget, Result},
    buffer::{Aligned, Buffer},
    landmarks::{LANDMARKS, Landmarks, RawDistances},
};

/// The number of a state from which the pass before reached the goal.
pub(crate) type Shadow = u32;

/// How a state came about: its parent's place in the layer before, and the group played.
#[derive(Clone, Copy, Default)]
pub(crate) struct Step(u32);

impl Step {
    /// The most parents that a step can tell apart.
    pub(crate) const PARENTS: usize = 1 << 26;

    #[inline(always)]
    pub(crate) fn new(parent: usize, group: usize) -> Step {
        Step((parent << 6 | group) as u32)
    }

    #[inline(always)]
    pub(crate) fn parent(self) -> usize {
        self.0 as usize >> 6
    }

    #[inline(always)]
    pub(crate) fn group(self) -> usize {
        self.0 as usize & 63
    }
}

/// Sets of reached regions, as rows of bits.
///
/// A row holds only the words in `span`. Every state has reached all the regions before those,
/// and none after.
#[derive(Default)]
pub(crate) struct Rows {
    pub span: Range<usize>,
    pub words: Buffer<u64>,
}

impl Rows {
    /// Makes room for `states`, whose rows are then to be written.
    pub(crate) fn reshape(
        &mut self,
        span: Range<usize>,
        states: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        self.words.resize(states.checked_mul(span.len()).ok_or(OutOfBudget)?, budget)?;
        self.span = span;
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn row(&self, state: usize) -> &[u64] {
        let words = self.span.end - self.span.start;
        &self.words[state * words..][..words]
    }

    /// Brings rows that lie far apart into the cache. In so short a loop, the waits overlap.
    #[inline(always)]
    pub(crate) fn prefetch(&self, states: impl Iterator<Item = usize>) {
        let rows = states.map(|state| self.row(state));
        black_box(rows.fold(0, |ends, row| ends ^ row[0] ^ row[row.len() - 1]));
    }
}

/// The regions from the first that one of the `rows` lacks to the last that one has.
pub(crate) fn front(rows: &[u64], span: &Range<usize>) -> Range<usize> {
    let column = |word: usize| rows.chunks_exact(span.len()).map(move |row| row[word - span.start]);
    let start = span.clone().find_map(|word| {
        let every = column(word).fold(u64::MAX, |every, bits| every & bits);
        (every != u64::MAX).then(|| 64 * word + every.trailing_ones() as usize)
    });
    let end = span.clone().rev().find_map(|word| {
        let any = column(word).fold(0, |any, bits| any | bits);
        (any != 0).then(|| 64 * (word + 1) - any.leading_zeros() as usize)
    });
    start.unwrap_or(64 * span.end)..end.unwrap_or(64 * span.start)
}

/// The states that a pass keeps at one depth.
#[derive(Default)]
pub(crate) struct Layer {
    pub rows: Rows,
    pub distances: Aligned<u8, LANDMARKS>,
    pub shadows: Buffer<Shadow>,
    /// The [`front`] of the rows.
    pub front: Range<usize>,
}

/// A layer's rows, distances and shadows.
type Columns<'a> = (&'a mut [u64], &'a mut [RawDistances], &'a mut [Shadow]);

impl Layer {
    /// Becomes the one state that has `reached` these regions, which is then to be scored.
    pub(crate) fn start(
        &mut self,
        reached: &[u64],
        shadow: Shadow,
        budget: &mut Budget,
    ) -> Result<()> {
        let (row, _, shadows) = self.lend(0..reached.len(), 1, budget)?;
        row.copy_from_slice(reached);
        shadows[0] = shadow;
        self.front = front(reached, &self.rows.span);
        Ok(())
    }

    /// The regions that every state has reached, of a board's `words`.
    pub(crate) fn common(&self, words: usize) -> Vec<u64> {
        let (span, mut common) = (&self.rows.span, vec![u64::MAX; words]);
        common[span.end..].fill(0);
        for row in self.rows.words.chunks_exact(span.len()) {
            common[span.start..].iter_mut().zip(row).for_each(|(all, own)| *all &= own);
        }
        common
    }

    /// Works out each state's distances afresh. All have reached the `common` regions.
    #[simd]
    pub(crate) fn rescore<S: Simd>(&mut self, simd: S, landmarks: &Landmarks, common: &[u64]) {
        let shared = landmarks.distances_from(simd, 0, common.iter().copied());
        let first = self.rows.span.start;
        let rows = self.rows.words.chunks_exact(self.rows.span.len());
        for (row, distances) in rows.zip(self.distances.get_mut()) {
            let own = row.iter().zip(&common[first..]).map(|(own, all)| own & !all);
            *distances = landmarks.distances_from(simd, first, own).nearer(simd, &shared).0;
        }
    }

    /// Makes room for `states`, which are then to be written.
    pub(crate) fn lend(
        &mut self,
        span: Range<usize>,
        states: usize,
        budget: &mut Budget,
    ) -> Result<Columns<'_>> {
        if states > Step::PARENTS {
            return Err(OutOfBudget);
        }
        self.rows.reshape(span, states, budget)?;
        let distances = self.distances.lend(states, budget)?;
        Ok((&mut self.rows.words, distances, self.shadows.lend(states, budget)?))
    }

    pub(crate) fn len(&self) -> usize {
        self.shadows.len()
    }
}

/// A move to try, and then the child that it made.
#[derive(Clone, Copy, Default)]
pub(crate) struct Child {
    pub step: Step,
    pub shadow: Shadow,
}

/// A layer's children, each with its row.
#[derive(Default)]
pub(crate) struct Children {
    pub list: Buffer<Child>,
    pub rows: Rows,
    /// The places that are in use, in order of parent and then of group.
    pub kept: Vec<Range<usize>>,
}

impl Children {
    pub(crate) fn len(&self) -> usize {
        self.kept.iter().map(Range::len).sum()
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = usize> {
        self.kept.iter().cloned().flatten()
    }
}
