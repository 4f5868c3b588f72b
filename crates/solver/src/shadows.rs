//! What a merge pass teaches the next: the only lines that may still finish in time.
//!
//! A state's *shadow* is the state of the pass before that the same moves lead to, and contains
//! it. So where the shadow could not finish, the state cannot. `docs/solver.md` has the proof.

use crate::{
    budget::{Budget, Cost, OutOfBudget, Result},
    buffer::Buffer,
    layer::{Child, Shadow, Step},
    trail::Trail,
};

const DEAD: Shadow = Shadow::MAX;

pub(crate) struct Shadows {
    groups: usize,
    /// They say nothing of lines with more paid moves than this.
    pub limit: usize,
    pub root: Shadow,
    /// By shadow, a bit for each group that leads to another.
    live: Buffer<u64>,
    /// By shadow and then by group, where it leads if it is live.
    next: Buffer<Shadow>,
    /// While learning, the shadow that each state of a layer becomes, and of the layer before.
    marks: [Buffer<Shadow>; 2],
}

impl Shadows {
    /// Nothing is known yet: there is one shadow, and every move leads back to it.
    pub(crate) fn new(groups: usize) -> Shadows {
        let live = Buffer::of(vec![u64::MAX >> (64 - groups)]);
        let next = Buffer::of(vec![0; groups]);
        Shadows { groups, limit: usize::MAX, root: 0, live, next, marks: Default::default() }
    }

    /// Marks backwards from the goal, which is the one state of the `trail`'s newest layer. The
    /// pass must have lost no state, and reached the goal on no earlier layer. `widths` has how
    /// many states each of those had.
    pub(crate) fn learn(
        &mut self,
        trail: &Trail,
        widths: &[usize],
        budget: &mut Budget,
    ) -> Result<()> {
        let [mut children, mut parents] = std::mem::take(&mut self.marks);
        self.live.truncate(0);
        self.next.truncate(0);
        children.lend(1, budget)?[0] = self.add(budget)?;
        for (edges, &width) in trail.backwards().zip(widths.iter().rev()) {
            budget.check_stop()?;
            budget.pay(Cost::marking(edges.len()))?;
            parents.lend(width, budget)?.fill(DEAD);
            for edge in edges.iter().filter(|edge| children[edge.to as usize] != DEAD) {
                let parent = &mut parents[edge.step.parent()];
                if *parent == DEAD {
                    *parent = self.add(budget)?;
                }
                let (parent, group) = (*parent as usize, edge.step.group());
                self.live[parent] |= 1 << group;
                self.next[parent * self.groups + group] = children[edge.to as usize];
            }
            std::mem::swap(&mut children, &mut parents);
        }
        (self.root, self.limit, self.marks) = (children[0], widths.len(), [children, parents]);
        Ok(())
    }

    fn add(&mut self, budget: &mut Budget) -> Result<Shadow> {
        let shadow = Shadow::try_from(self.live.len()).ok().filter(|&new| new != DEAD);
        self.live.extend(1, budget)?[0] = 0;
        self.next.extend(self.groups, budget)?;
        shadow.ok_or(OutOfBudget)
    }

    /// Lists the moves that are worth trying from the states with these `shadows`.
    pub(crate) fn list(
        &self,
        shadows: &[Shadow],
        children: &mut Buffer<Child>,
        budget: &mut Budget,
    ) -> Result<()> {
        let (live, next) = (&self.live[..], &self.next[..]);
        let count = shadows.iter().map(|&shadow| u64::from(live[shadow as usize].count_ones()));
        let count = u32::try_from(count.sum::<u64>()).map_err(|_| OutOfBudget)? as usize;
        // Each move is written whether or not it is live, which spares a branch that is often
        // mispredicted, so one may run over.
        children.resize(count + 1, budget)?;
        let (listed, mut place) = (&mut children[..], 0);
        for (parent, &shadow) in shadows.iter().enumerate() {
            let (live, next) = (live[shadow as usize], &next[shadow as usize * self.groups..]);
            for (group, &shadow) in next[..self.groups].iter().enumerate() {
                listed[place] = Child { step: Step::new(parent, group), shadow };
                place += (live >> group & 1) as usize;
            }
        }
        children.truncate(count);
        Ok(())
    }
}
