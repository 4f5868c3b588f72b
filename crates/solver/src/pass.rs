//! One pass: breadth first, with a layer for each paid move.

use std::sync::Mutex;

use fearless_simd::Simd;

use crate::{
    adjacency::Adjacency,
    budget::{Budget, Cost, OutOfBudget},
    expand::{Expander, Expansion, Job, MOST_LANES},
    graph::Graph,
    landmarks::Distances,
    layer::{Children, Layer},
    playout::Playout,
    prune::{Narrowing, Pruner, Pruning},
    shadows::Shadows,
    threads::Threads,
    trail::{Edge, Trail},
};

/// A part is what a thread takes at once, and how long a request to stop can go unheard.
const LANES_IN_A_PART: usize = 2 * MOST_LANES;
/// A beam takes blind steps only with this many lanes for each. With fewer they cost more than the
/// states that they drop.
const LANES_FOR_A_STEP: usize = 30;
/// The least work between two offers of an unfinished line.
const WORK_BETWEEN_OFFERS: u64 = 10_000_000;

/// What the passes over one board share.
pub(crate) struct Passes<'a, S: Simd> {
    simd: S,
    graph: &'a Graph,
    adjacency: &'a Adjacency,
    landmarks: &'a [Distances],
    /// The regions that the search starts with, and their distances.
    root: (Vec<u64>, Distances),
    /// Those not in use: no more are made than threads work at once.
    expanders: Mutex<Vec<Box<Expander<'a, S>>>>,
    threads: Threads,
    layer: Layer,
    children: Children,
    pruner: Pruner,
    trail: Trail,
    /// How many states each layer of the last pass had.
    widths: Vec<usize>,
    shadows: Shadows,
    pub budget: Budget<'a>,
    pub nodes: u64,
    /// No solution has fewer paid moves.
    pub least_paid: usize,
}

pub(crate) struct Outcome {
    /// The groups played to reach a finished board, if the pass did.
    pub line: Option<Vec<usize>>,
    /// Whether the pass lost no state, so that no solution is shorter than `line` or, without
    /// one, within the limit.
    pub is_bound: bool,
    /// Whether it was a merge pass that reached the goal only on its last layer.
    pub can_refine: bool,
}

impl<'a, S: Simd> Passes<'a, S> {
    pub(crate) fn new(
        simd: S,
        graph: &'a Graph,
        adjacency: &'a Adjacency,
        landmarks: &'a [Distances],
        start: &Playout,
        budget: Budget<'a>,
        threads: Threads,
    ) -> Result<Self, OutOfBudget> {
        let (root, mut layer) = ((start.row(), start.distances(simd, landmarks)), Layer::default());
        layer.start(&root.0, &root.1, 0, &mut Budget::default())?;
        let mut expander = Box::new(Expander::new(simd, graph, adjacency));
        let least_paid = 1 + expander.least_steps(simd, &Job::new(&layer, adjacency, None));
        Ok(Passes {
            simd,
            graph,
            adjacency,
            landmarks,
            root,
            expanders: Mutex::new(vec![expander]),
            threads,
            layer,
            children: Children::default(),
            pruner: Pruner::default(),
            trail: Trail::default(),
            widths: Vec::new(),
            shadows: Shadows::new(graph.groups.len()),
            budget,
            nodes: 0,
            least_paid,
        })
    }

    /// Looks for a finish in at most `limit` paid moves. Now and then a long beam offers the line
    /// to its best state so far to `midway`, in case it never ends.
    pub(crate) fn run(
        &mut self,
        limit: usize,
        narrowing: Narrowing,
        midway: &mut dyn FnMut(&[usize]),
    ) -> Result<Outcome, OutOfBudget> {
        assert!(limit <= self.shadows.limit, "a longer line may leave the shadows");
        self.layer.start(&self.root.0, &self.root.1, self.shadows.root, &mut self.budget)?;
        self.trail.clear();
        self.widths.clear();
        let is_beam = matches!(narrowing, Narrowing::Beam(_));
        let (mut is_bound, mut work_at_offer) = (true, self.budget.work);
        // A child never needs more blind steps than its parent, so while every parent has moves to
        // spare there is nothing for the lower bound to drop.
        let mut most_steps = self.least_paid;
        for left in (0..limit).rev() {
            self.widths.push(self.layer.len());
            let lanes = self.layer.len().saturating_mul(self.graph.groups.len());
            let are_worth_it = !is_beam || lanes >= LANES_FOR_A_STEP * left;
            let steps = (most_steps > left && are_worth_it).then_some(left);
            let Expansion { kept, goal, steps_taken } = self.expand(steps)?;
            if let Some(goal) = goal {
                let mut line = self.trail.retrace(goal.parent());
                line.push(goal.group());
                let can_refine = !is_beam && left == 0;
                return Ok(Outcome { line: Some(line), is_bound, can_refine });
            } else if kept == 0 {
                break;
            } else if steps.is_some() {
                most_steps = steps_taken;
            }
            let pruning = Pruning {
                children: &self.children,
                end: self.adjacency.end_after_move(self.layer.front.end),
                narrowing: narrowing.part_way(limit - left, limit),
                landmarks: self.landmarks,
                threads: self.threads,
            };
            let (layer, trail, budget) = (&mut self.layer, &mut self.trail, &mut self.budget);
            is_bound &= self.pruner.prune(self.simd, pruning, layer, trail, budget)?;
            if is_beam {
                self.trail.keep_first_edges();
                let walk = Cost::walking(self.graph.regions());
                if work_at_offer - self.budget.work > WORK_BETWEEN_OFFERS.max(20 * walk.units()) {
                    self.budget.pay(walk)?;
                    let score = |&state: &usize| {
                        Distances(self.layer.distances.get()[state]).score(self.simd)
                    };
                    let best = (0..self.layer.len()).min_by_key(score).unwrap_or(0);
                    midway(&self.trail.retrace(best));
                    work_at_offer = self.budget.work;
                }
            }
        }
        Ok(Outcome { line: None, is_bound, can_refine: false })
    }

    /// Confines every later pass to the lines by which the last reached the goal, if its
    /// [`Outcome::can_refine`]. No later limit may be higher.
    pub(crate) fn refine(&mut self) -> Result<(), OutOfBudget> {
        let goals = self.trail.add(self.children.len(), &mut self.budget)?;
        for (edge, place) in goals.iter_mut().zip(self.children.places()) {
            *edge = Edge { step: self.children.list[place].step, to: 0 };
        }
        self.shadows.learn(&self.trail, &self.widths, &mut self.budget)
    }

    /// Makes the layer's children.
    fn expand(&mut self, steps: Option<usize>) -> Result<Expansion, OutOfBudget> {
        let job = Job::new(&self.layer, self.adjacency, steps);
        let Children { list: children, rows, kept } = &mut self.children;
        self.shadows.list(&self.layer.shadows, children, &mut self.budget)?;
        self.budget.pay(Cost::expanding(
            children.len(),
            job.span.len(),
            steps.unwrap_or(0),
            self.graph.regions(),
        ))?;
        rows.reshape(job.span.clone(), children.len(), &mut self.budget)?;
        self.nodes += self.layer.len() as u64;
        let mut parts: Vec<_> = (children.chunks_mut(LANES_IN_A_PART))
            .zip(rows.words.chunks_mut(LANES_IN_A_PART * job.span.len()))
            .map(|(children, rows)| (children, rows, Expansion::default()))
            .collect();
        self.threads.each(&mut parts, &|(children, rows, expansion)| {
            self.budget.check_stop()?;
            let spare = || self.expanders.lock().expect("no thread panics while it holds this");
            let idle = spare().pop();
            let mut expander = idle
                .unwrap_or_else(|| Box::new(Expander::new(self.simd, self.graph, self.adjacency)));
            *expansion = expander.expand(self.simd, &job, children, rows);
            spare().push(expander);
            Ok(())
        })?;
        let mut whole = Expansion::default();
        kept.clear();
        for (first, (_, _, part)) in (0..).step_by(LANES_IN_A_PART).zip(parts) {
            kept.push(first..first + part.kept);
            whole.kept += part.kept;
            whole.goal = whole.goal.or(part.goal);
            whole.steps_taken = whole.steps_taken.max(part.steps_taken);
        }
        Ok(whole)
    }
}

#[cfg(test)]
mod tests;
