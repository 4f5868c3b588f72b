//! The plan of a search: ever wider passes, until the bounds meet or the budget is spent.

use fearless_simd::Simd;
use floodit_core::Colour;

use crate::{
    adjacency::Adjacency,
    budget::{Budget, OutOfBudget},
    graph::Graph,
    landmarks::{self, Distances},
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

/// The two bounds, as they close.
struct Search<'a, S: Simd> {
    simd: S,
    start: Playout<'a>,
    landmarks: &'a [Distances],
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
    let landmarks = &landmarks::survey(simd, graph);
    let greedy = start.clone().finish(simd, &[], landmarks);
    let moves = known.filter(|known| known.len() <= greedy.len()).unwrap_or(greedy);
    let best = Solution { moves, lower_bound: free, nodes: 0, work: 0 };
    let mut search = Search { simd, start, landmarks, free, aim, best };
    // Whatever ends it, the bounds so far are the answer.
    let _: Result<(), OutOfBudget> = search.run(graph, budget, threads);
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

    fn run(&mut self, graph: &Graph, budget: Budget, threads: Threads) -> Result<(), OutOfBudget> {
        if self.target().is_none() {
            return Ok(());
        }
        let (adjacency, Search { simd, landmarks, start, .. }) = (Adjacency::new(graph), &self);
        let mut passes = Passes::new(*simd, graph, &adjacency, landmarks, start, budget, threads)?;
        self.best.lower_bound += passes.least_paid;
        let width = fast_width(graph, &self.best);
        let end = match self.aim {
            Aim::Fast => self.pass(&mut passes, Narrowing::Beam(width)).map(drop),
            _ => self.widen(&mut passes, width),
        };
        (self.best.nodes, self.best.work) = (passes.nodes, budget.work - passes.budget.work);
        end
    }

    /// Beams lower the upper bound and merge passes raise the lower. The nearer the two are, the
    /// likelier it is that the solution in hand is shortest, and the less work beams get.
    fn widen(&mut self, passes: &mut Passes<S>, fast_width: usize) -> Result<(), OutOfBudget> {
        let (mut beam, mut merge) = (None, None);
        let (mut beam_work, mut merge_work) = (0, 0);
        while let Some(target) = self.target() {
            let (gap, work) = ((target + 1 - self.best.lower_bound).min(16), passes.budget.work);
            let skips_beam = merge.is_none() && gap <= SMALL_GAP;
            if beam_work <= merge_work / 10 * gap as u64 && !skips_beam {
                let width = beam.unwrap_or((gap * gap / 3).max(6).min(fast_width));
                self.pass(passes, Narrowing::Beam(width))?;
                beam = Some(width.saturating_mul(4));
                beam_work += work - passes.budget.work;
            } else {
                let width = merge.unwrap_or((6 * gap).min(fast_width / 2));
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
    fn pass(&mut self, passes: &mut Passes<S>, narrowing: Narrowing) -> Result<bool, OutOfBudget> {
        let Some(target) = self.target() else { return Ok(false) };
        let Outcome { line, is_bound, can_refine } =
            passes.run(target - self.free, narrowing, &mut |line| self.offer(line))?;
        if is_bound {
            let least = line.as_ref().map_or(target + 1, |line| self.free + line.len());
            self.best.lower_bound = self.best.lower_bound.max(least);
        }
        line.inspect(|line| self.offer(line));
        let refines = can_refine && self.target().is_some();
        if refines {
            passes.refine()?;
        }
        Ok(refines)
    }

    /// A line that stops short, or goes through merged states, may not finish the board; the walk
    /// plays on until it does.
    fn offer(&mut self, line: &[usize]) {
        let moves = self.start.clone().finish(self.simd, line, self.landmarks);
        if moves.len() < self.best.moves.len() {
            self.best.moves = moves;
        }
    }
}
