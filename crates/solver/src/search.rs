//! The plan of a search: ever wider passes, until the bounds meet or the budget is spent.

use fearless_simd::Simd;
use floodit_core::Colour;

use crate::{
    adjacency::Adjacency,
    budget::{Budget, Result},
    graph::Graph,
    landmarks::Landmarks,
    pass::{Outcome, Passes},
    playout::Playout,
    prune::Narrowing,
    solution::Solution,
    threads::Threads,
};

/// When a search has done what was asked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Shortest,
    /// There is a solution of at most this many moves, or there is none.
    Within(usize),
    /// One beam has run.
    Fast,
}

/// With no more moves than this between the first bounds, a merge pass is tried before any beam.
const SMALL_GAP: usize = 3;
/// For the graph, its adjacency, the landmarks and the playouts.
const BYTES_FOR_A_REGION: u64 = 256;

/// The two bounds, as they close.
struct Search<'a, S: Simd> {
    simd: S,
    start: Playout<'a>,
    /// The moves that every solution has besides its paid ones.
    free: usize,
    aim: Aim,
    best: Solution,
}

pub(crate) fn search<S: Simd>(
    simd: S,
    graph: &Graph,
    aim: Aim,
    known: Option<Vec<Colour>>,
    budget: Budget,
    threads: Threads,
) -> Solution {
    let (start, free) = (Playout::new(graph), graph.groups.len());
    let mut greedy = start.clone();
    let landmarks = Landmarks::new(simd, graph, &start.row());
    greedy.play_greedily(simd, usize::MAX, &landmarks.table);
    let moves = known.filter(|known| known.len() <= greedy.moves.len()).unwrap_or(greedy.moves);
    let best = Solution { moves, lower_bound: free, nodes: 0, work: 0 };
    let mut search = Search { simd, start, free, aim, best };
    // Whatever ends it, the bounds so far are the answer.
    let _: Result<()> = search.run(graph, landmarks, budget, threads);
    search.best
}

/// As wide as takes a few milliseconds.
fn fast_width(graph: &Graph, greedy: &Solution) -> usize {
    ((1 << 25) / graph.regions() / graph.groups.len() / greedy.moves.len()).clamp(4, 128)
}

impl<S: Simd> Search<'_, S> {
    /// The length to reach or to rule out next, unless the aim is met.
    fn target(&self) -> Option<usize> {
        let shorter = self.best.moves.len().checked_sub(1)?;
        let target = if let Aim::Within(limit) = self.aim { limit } else { shorter };
        (self.best.lower_bound..=shorter).contains(&target).then_some(target)
    }

    fn run(
        &mut self,
        graph: &Graph,
        landmarks: Landmarks,
        mut budget: Budget,
        threads: Threads,
    ) -> Result<()> {
        if self.target().is_none() {
            return Ok(());
        }
        budget.hold(graph.regions() as u64 * BYTES_FOR_A_REGION)?;
        let (adjacency, root) = (Adjacency::new(graph), self.start.row());
        let mut passes =
            Passes::new(self.simd, graph, &adjacency, landmarks, root, budget, threads)?;
        self.best.lower_bound += passes.least_paid;
        let end = self.close_gap(graph, &mut passes);
        (self.best.nodes, self.best.work) = (passes.nodes, budget.work - passes.budget.work);
        end
    }

    fn close_gap(&mut self, graph: &Graph, passes: &mut Passes<S>) -> Result<()> {
        // The first greedy line had to be quick, and left the landmarks where they were.
        if passes.landmarks.first_due() == 0 && self.target().is_some() {
            self.offer(passes, &[])?;
        }
        let width = fast_width(graph, &self.best);
        match self.aim {
            Aim::Fast => self.pass(passes, Narrowing::Beam(width)).map(drop),
            _ => self.widen(passes, width),
        }
    }

    /// Beams lower the upper bound and merge passes raise the lower. The nearer the two are, the
    /// likelier it is that the solution in hand is shortest, and the less work beams get.
    fn widen(&mut self, passes: &mut Passes<S>, fast_width: usize) -> Result<()> {
        let (mut beam, mut merge) = (None, None);
        let (mut beam_work, mut merge_work) = (0, 0);
        while let Some(target) = self.target() {
            let (gap, work) = ((target + 1 - self.best.lower_bound).min(64), passes.budget.work);
            let skips_beam = merge.is_none() && gap <= SMALL_GAP;
            if beam_work <= merge_work / 10 * gap as u64 && !skips_beam {
                let width = beam.unwrap_or((gap * gap / 2).max(6).min(fast_width));
                self.pass(passes, Narrowing::Beam(width))?;
                beam = Some(width.saturating_mul(4));
                beam_work += work - passes.budget.work;
            } else {
                let width = merge.unwrap_or((gap * (gap + 4) / 2).min(fast_width / 2));
                let is_refined = self.pass(passes, Narrowing::Merge(width))?;
                // Refining leaves far fewer states, so nearly the same width then goes further.
                let more = if is_refined { width / 4 + 1 } else { width.saturating_mul(3) };
                merge = Some(width.saturating_add(more));
                merge_work += work - passes.budget.work;
            }
        }
        Ok(())
    }

    /// Runs a pass, and says whether later ones refine it.
    fn pass(&mut self, passes: &mut Passes<S>, narrowing: Narrowing) -> Result<bool> {
        let Some(target) = self.target() else { return Ok(false) };
        let Outcome { line, is_bound, can_refine } = passes.run(target - self.free, narrowing)?;
        if is_bound {
            let least = line.as_ref().map_or(target + 1, |line| self.free + line.len());
            self.best.lower_bound = self.best.lower_bound.max(least);
        }
        if let Some(line) = line {
            self.offer(passes, &line)?;
        }
        let refines = can_refine && self.target().is_some();
        if refines {
            passes.refine()?;
        }
        Ok(refines)
    }

    /// A line that goes through merged states may not finish the board; the playout goes on until
    /// it does.
    fn offer(&mut self, passes: &mut Passes<S>, line: &[usize]) -> Result<()> {
        let Passes { landmarks, budget, .. } = passes;
        let moves = self.start.clone().finish(self.simd, line, landmarks, budget)?;
        if moves.len() < self.best.moves.len() {
            self.best.moves = moves;
        }
        Ok(())
    }
}
