//! One pass: breadth first, with a layer for each paid move.

use std::sync::Mutex;

use fearless_simd::Simd;

use crate::{
    adjacency::Adjacency,
    budget::{Budget, Cost, Result},
    expand::{self, Expander, Expansion, Job, MOST_LANES},
    graph::Graph,
    landmarks::Landmarks,
    layer::{Children, Layer},
    prune::{Narrowing, Pruner, Pruning},
    shadows::Shadows,
    threads::Threads,
    trail::{Edge, Trail},
};

/// A part is what a thread takes at once, and how long a request to stop can go unheard.
const LANES_IN_A_PART: usize = 2 * MOST_LANES;
/// So near the limit, blind steps are always worth their cost.
const LAST_LAYERS: usize = 3;
/// No more than these expand one layer at once.
const MOST_THREADS: u64 = 64;

/// What the passes over one board share.
pub(crate) struct Passes<'a, S: Simd> {
    simd: S,
    graph: &'a Graph,
    adjacency: &'a Adjacency,
    pub landmarks: Landmarks<'a>,
    /// The regions that the search starts with.
    root: Vec<u64>,
    /// One for each thread that has worked at once.
    expanders: Vec<Expander<'a, S>>,
    most_expanders: usize,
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
        landmarks: Landmarks<'a>,
        root: Vec<u64>,
        mut budget: Budget<'a>,
        threads: Threads,
    ) -> Result<Self> {
        // These are charged whether or not there are threads to use them, or the point where
        // memory runs out would depend on that.
        let bytes = expand::most_bytes(graph.regions());
        let room = (budget.memory / 16).clamp(bytes, MOST_THREADS * bytes);
        budget.hold(room)?;
        let (mut layer, mut expander) = (Layer::default(), Expander::new(simd, graph, adjacency));
        layer.start(&root, 0, &mut Budget::default())?;
        let least_paid = 1 + expander.least_steps(simd, &Job::new(&layer, adjacency, None));
        Ok(Passes {
            simd,
            graph,
            adjacency,
            landmarks,
            root,
            expanders: vec![expander],
            most_expanders: threads.count().min((room / bytes) as usize),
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

    /// Looks for a finish in at most `limit` paid moves.
    pub(crate) fn run(&mut self, limit: usize, narrowing: Narrowing) -> Result<Outcome> {
        assert!(limit <= self.shadows.limit, "a longer line may leave the shadows");
        self.layer.start(&self.root, self.shadows.root, &mut self.budget)?;
        self.layer.rescore(self.simd, &self.landmarks, &self.root);
        self.trail.clear();
        self.widths.clear();
        let is_beam = matches!(narrowing, Narrowing::Beam(_));
        let (mut is_bound, mut moves_until_due) = (true, self.landmarks.first_due());
        // A child never needs more blind steps than its parent, so while every parent has moves to
        // spare there is nothing for the lower bound to drop.
        let mut most_steps = self.least_paid;
        // Nor does it drop many until lines have had time to waste the moves that the limit allows
        // over the bound, and they waste about two in five.
        let first_stepping = (limit + 1).saturating_sub(self.least_paid) * 5 / 2;
        for left in (0..limit).rev() {
            if moves_until_due == 0 {
                moves_until_due = self.move_landmarks()?;
            }
            moves_until_due -= 1;
            self.widths.push(self.layer.len());
            let are_worth_it = left <= LAST_LAYERS || limit - left >= first_stepping;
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
                landmarks: &self.landmarks.table,
                threads: self.threads,
            };
            let (layer, trail, budget) = (&mut self.layer, &mut self.trail, &mut self.budget);
            is_bound &= self.pruner.prune(self.simd, pruning, layer, trail, budget)?;
            if is_beam {
                self.trail.keep_first_edges();
            }
        }
        Ok(Outcome { line: None, is_bound, can_refine: false })
    }

    /// Confines every later pass to the lines by which the last reached the goal, if its
    /// [`Outcome::can_refine`]. No later limit may be higher.
    pub(crate) fn refine(&mut self) -> Result<()> {
        let goals = self.trail.add(self.children.len(), &mut self.budget)?;
        for (edge, place) in goals.iter_mut().zip(self.children.places()) {
            *edge = Edge { step: self.children.list[place].step, to: 0 };
        }
        self.shadows.learn(&self.trail, &self.widths, &mut self.budget)
    }

    /// Places the landmarks ahead of the layer, and says for how many moves they will serve.
    fn move_landmarks(&mut self) -> Result<usize> {
        self.budget.pay(Cost::placing(self.graph.regions(), self.layer.rows.words.len()))?;
        let common = self.layer.common(self.root.len());
        let moves = self.landmarks.place(self.simd, &common);
        self.layer.rescore(self.simd, &self.landmarks, &common);
        Ok(moves)
    }

    /// Makes the layer's children.
    fn expand(&mut self, steps: Option<usize>) -> Result<Expansion> {
        let job = Job::new(&self.layer, self.adjacency, steps);
        let Children { list: children, rows, kept } = &mut self.children;
        self.shadows.list(&self.layer.shadows, children, &mut self.budget)?;
        let (words, regions) = (job.span.len(), self.graph.regions());
        self.budget.pay(Cost::expanding(children.len(), words, steps.unwrap_or(0), regions))?;
        rows.reshape(job.span.clone(), children.len(), &mut self.budget)?;
        self.nodes += self.layer.len() as u64;
        let mut parts: Vec<_> = (children.chunks_mut(LANES_IN_A_PART))
            .zip(rows.words.chunks_mut(LANES_IN_A_PART * words))
            .map(|(children, rows)| (children, rows, Expansion::default()))
            .collect();
        let workers = parts.len().min(self.most_expanders);
        while self.expanders.len() < workers {
            self.expanders.push(Expander::new(self.simd, self.graph, self.adjacency));
        }
        let queue = Mutex::new(parts.iter_mut());
        let next = || queue.lock().expect("no thread panics while it holds this").next();
        self.threads.each(&mut self.expanders[..workers], &|expander| {
            while let Some((children, rows, expansion)) = next() {
                self.budget.check_stop()?;
                *expansion = expander.expand(self.simd, &job, children, rows);
            }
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
