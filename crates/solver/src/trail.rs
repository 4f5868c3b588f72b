//! What outlives a layer: which state stood for each child.

use crate::{
    budget::{Budget, Result},
    buffer::Buffer,
    layer::Step,
};

/// A step, and the state of the next layer that contains its child: the child itself, its
/// dominator or its heap.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edge {
    pub step: Step,
    pub to: u32,
}

impl Edge {
    /// Where the edge of a child that a beam dropped leads.
    pub(crate) const NOWHERE: u32 = u32::MAX;
}

/// The edges into each layer but the root. The first edges into a layer's states are in the order
/// of those states, and are those of the children that they began as.
#[derive(Default)]
pub(crate) struct Trail {
    edges: Buffer<Edge>,
    starts: Vec<usize>,
}

impl Trail {
    pub(crate) fn clear(&mut self) {
        self.edges.truncate(0);
        self.starts.clear();
    }

    /// The edges into a new layer, which are then to be written.
    pub(crate) fn add(&mut self, edges: usize, budget: &mut Budget) -> Result<&mut [Edge]> {
        self.starts.push(self.edges.len());
        self.edges.extend(edges, budget)
    }

    /// Keeps only the first edge into each state of the newest layer, which is enough to retrace.
    pub(crate) fn keep_first_edges(&mut self) {
        let start = self.starts.last().copied().unwrap_or(0);
        let (edges, mut states) = (&mut self.edges[start..], 0);
        for place in 0..edges.len() {
            edges[states] = edges[place];
            states += usize::from(edges[place].to as usize == states);
        }
        self.edges.truncate(start + states);
    }

    /// The edges into each layer, the newest first.
    pub(crate) fn backwards(&self) -> impl Iterator<Item = &[Edge]> {
        self.starts.iter().rev().scan(self.edges.len(), |end, &start| {
            Some(&self.edges[start..std::mem::replace(end, start)])
        })
    }

    /// The groups played from the root to a `state` of the newest layer.
    pub(crate) fn retrace(&self, mut state: usize) -> Vec<usize> {
        let mut line = Vec::with_capacity(self.starts.len());
        for edges in self.backwards() {
            let edge = edges[state..].iter().find(|edge| edge.to as usize == state);
            let step = edge.expect("every state began as a child").step;
            line.push(step.group());
            state = step.parent();
        }
        line.reverse();
        line
    }
}
