//! From a layer's children to the next layer: order, drop the dominated, and narrow.

use fearless_simd::Simd;

use crate::{
    budget::{Budget, Cost, Result},
    buffer::{Aligned, Buffer, take},
    dominance::{Candidate, RECENT},
    landmarks::{Distances, LANDMARKS},
    layer::{Children, Layer},
    narrow::{Part, Share},
    order,
    threads::Threads,
    trail::Trail,
};

/// A part is what a thread takes at once, and how long a request to stop can go unheard.
const CHILDREN_IN_A_PART: usize = 1024;
/// In words.
const LONG_ROW: usize = 16;

/// What becomes of all but this many of the most promising states.
#[derive(Clone, Copy)]
pub(crate) enum Narrowing {
    /// They are dropped. Every line found is real, but finding none proves nothing.
    Beam(usize),
    /// They are merged into heaps. A union of states can do whatever any of them can, so finding
    /// no line is a proof, but a line found may not be real.
    Merge(usize),
}

impl Narrowing {
    /// For the layer at `depth` of `limit`. A merge pass does best when it widens as it goes, and
    /// ever faster: here from an eighth of its width to about three times it.
    pub(crate) fn part_way(self, depth: usize, limit: usize) -> Narrowing {
        let Narrowing::Merge(width) = self else { return self };
        let more = (width as u64).saturating_mul(3 * (depth as u64).pow(2)) / (limit as u64).pow(2);
        Narrowing::Merge((width / 8).saturating_add(more as usize))
    }
}

/// One layer's worth of work.
pub(crate) struct Pruning<'a> {
    pub children: &'a Children,
    /// No child has reached a region from this on.
    pub end: usize,
    pub narrowing: Narrowing,
    pub landmarks: &'a [Distances],
    pub threads: Threads,
}

/// The room that pruning needs, which each layer divides among its parts.
#[derive(Default)]
pub(crate) struct Pruner {
    order: Buffer<u64>,
    lacks: Aligned<u64, RECENT>,
    candidates: Buffer<Candidate>,
    distances: Aligned<u8, LANDMARKS>,
    scores: Buffer<u16>,
}

impl Pruner {
    /// Replaces the `layer` by the next, and says whether that stands for every child.
    pub(crate) fn prune<S: Simd>(
        &mut self,
        simd: S,
        Pruning { children, end, narrowing, landmarks, threads }: Pruning,
        layer: &mut Layer,
        trail: &mut Trail,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (count, words) = (children.len(), children.rows.span.len());
        budget.pay(Cost::pruning(count, words))?;
        order::arrange(children, end, &mut self.order, threads, budget)?;
        let size = count.div_ceil(count.div_ceil(CHILDREN_IN_A_PART));
        let mut lacks = self.lacks.lend(count.div_ceil(size) * words, budget)?;
        let mut candidates = self.candidates.lend(count, budget)?;
        let mut distances = self.distances.lend(count, budget)?;
        let mut edges = trail.add(count, budget)?;
        let parts = self.order.chunks(size).map(|places| Part {
            places,
            lacks: take(&mut lacks, words),
            edges: take(&mut edges, places.len()),
            candidates: take(&mut candidates, places.len()),
            distances: take(&mut distances, places.len()),
            states: 0,
        });
        let mut parts: Vec<_> = parts.collect();
        threads.each(&mut parts, &|part| {
            part.score(simd, children, layer, landmarks);
            // On a small board this is dear, and loses the shortest line more often.
            if matches!(narrowing, Narrowing::Beam(_)) && words >= LONG_ROW {
                part.demote_lookalikes(simd);
            }
            budget.check_stop()
        })?;

        let (Narrowing::Beam(width) | Narrowing::Merge(width)) = narrowing;
        let is_too_wide = states(&parts) > width;
        if is_too_wide {
            let mut scores = self.scores.lend(states(&parts), budget)?;
            parts.iter().for_each(|part| part.copy_scores(take(&mut scores, part.states)));
            let (better, &mut cut, _) = self.scores.select_nth_unstable(width);
            if let Narrowing::Beam(_) = narrowing {
                let mut ties = better.iter().filter(|&&score| score == cut).count();
                parts.iter_mut().for_each(|part| part.drop_worst(cut, &mut ties));
            } else {
                merge(simd, &mut parts, width, cut, threads, budget)?;
            }
        }
        write(simd, parts, children, layer, threads, budget)?;
        Ok(!is_too_wide || matches!(narrowing, Narrowing::Merge(_)))
    }
}

/// Merges the states that score over `cut`. With many colours few would fit together, so the cut
/// is lowered until the heaps are in proportion to the `width`.
fn merge<S: Simd>(
    simd: S,
    parts: &mut [Part],
    width: usize,
    mut cut: u16,
    threads: Threads,
    budget: &mut Budget,
) -> Result<()> {
    let (most, mut step) = (width.saturating_mul(16).saturating_add(32), (cut / 32).max(1));
    loop {
        budget.pay(Cost::merging(states(parts)))?;
        threads.each(parts, &|part| {
            part.merge(simd, cut);
            budget.check_stop()
        })?;
        if cut == 0 || states(parts) <= most {
            return Ok(());
        }
        (cut, step) = (cut.saturating_sub(step), step + step / 2 + 1);
    }
}

/// Makes the `layer` that of the parts' states.
fn write<S: Simd>(
    simd: S,
    parts: Vec<Part>,
    children: &Children,
    layer: &mut Layer,
    threads: Threads,
    budget: &mut Budget,
) -> Result<()> {
    let count = states(&parts);
    let (mut rows, mut distances, mut shadows) =
        layer.lend(children.rows.span.clone(), count, budget)?;
    let mut written = 0;
    let shares = parts.into_iter().map(|part| {
        let share = Share {
            first: written,
            rows: take(&mut rows, part.states * children.rows.span.len()),
            distances: take(&mut distances, part.states),
            shadows: take(&mut shadows, part.states),
            front: 0..0,
        };
        written += part.states;
        (part, share)
    });
    let mut shares: Vec<_> = shares.collect();
    threads.each(&mut shares, &|(part, share)| {
        part.write(simd, children, share);
        Ok(())
    })?;
    let fronts = shares.into_iter().map(|(_, share)| share.front);
    layer.front = fronts.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
    Ok(())
}

fn states(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.states).sum()
}
