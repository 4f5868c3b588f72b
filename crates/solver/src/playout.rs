//! One line of play, a move at a time. The search deals only in paid moves; this puts the free
//! ones back, and finishes any line greedily, so that there is always a solution to give.

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use floodit_core::Colour;

use crate::{
    graph::{Graph, Region},
    landmarks::Distances,
};

#[derive(Clone)]
pub(crate) struct Playout<'a> {
    graph: &'a Graph,
    /// The flood and the regions that touch it.
    reached: Vec<bool>,
    /// Each group's regions in the order reached, with a spare place after them.
    queues: Vec<Region>,
    /// By group.
    progress: Vec<Progress>,
    moves: Vec<Colour>,
}

/// The places in a group's queue up to which its regions are so far along.
#[derive(Clone, Copy)]
struct Progress {
    /// Counted in the greedy choice.
    weighed: usize,
    flooded: usize,
    reached: usize,
    end: usize,
}

impl Progress {
    /// How many regions playing the group would flood.
    fn rim(&self) -> usize {
        self.reached - self.flooded
    }

    fn is_free(&self) -> bool {
        self.reached == self.end && self.rim() > 0
    }
}

impl<'a> Playout<'a> {
    /// Starts from the flood, and plays whatever is free.
    pub(crate) fn new(graph: &'a Graph) -> Playout<'a> {
        let mut places = 0;
        let progress = graph.groups.iter().map(|group| {
            let start = places;
            places += group.members + 1;
            Progress { weighed: start, flooded: start, reached: start, end: places - 1 }
        });
        let (progress, reached) = (progress.collect(), vec![false; graph.regions()]);
        let mut walk = Playout { graph, reached, queues: vec![0; places], progress, moves: vec![] };
        walk.reached[0] = true;
        walk.flood(0);
        walk.close();
        walk
    }

    /// The reached regions, as bits.
    pub(crate) fn row(&self) -> Vec<u64> {
        let word = |bits: &[bool]| bits.iter().rfold(0, |word, &bit| word << 1 | u64::from(bit));
        self.reached.chunks(64).map(word).collect()
    }

    #[simd]
    pub(crate) fn distances<S: Simd>(&self, simd: S, landmarks: &[Distances]) -> Distances {
        let mut distances = Distances::FARTHEST;
        for (own, _) in landmarks.iter().zip(&self.reached).filter(|&(_, &reached)| reached) {
            distances = distances.nearer(simd, own);
        }
        distances
    }

    /// Plays the `paid` groups, leaving out any that gains nothing, and then on to the end: each
    /// time the group that gives the best score or, of those, touches the flood in most regions.
    #[simd]
    pub(crate) fn finish<S: Simd>(
        mut self,
        simd: S,
        paid: &[usize],
        landmarks: &[Distances],
    ) -> Vec<Colour> {
        self.moves.reserve(32);
        for &group in paid {
            self.play(group);
            self.close();
        }
        // The distances of the reached regions, and by group those of the regions that it opens.
        let (mut here, mut ahead) = (landmarks[0], vec![Distances::FARTHEST; self.progress.len()]);
        while self.progress.iter().any(|progress| progress.rim() > 0) {
            for (progress, ahead) in self.progress.iter_mut().zip(&mut ahead) {
                for &region in &self.queues[progress.weighed..progress.reached] {
                    here = here.nearer(simd, &landmarks[usize::from(region)]);
                    for &next in self.graph.neighbours(region.into()) {
                        *ahead = ahead.nearer(simd, &landmarks[usize::from(next)]);
                    }
                }
                progress.weighed = progress.reached;
            }
            let mut best = (u16::MAX, usize::MAX, 0);
            for (group, progress) in self.progress.iter().enumerate() {
                if progress.rim() > 0 {
                    let score = here.nearer(simd, &ahead[group]).score(simd);
                    best = best.min((score, usize::MAX - progress.rim(), group));
                }
            }
            self.play(best.2);
            self.close();
        }
        self.moves
    }

    fn close(&mut self) {
        while let Some(group) = self.progress.iter().position(Progress::is_free) {
            self.play(group);
        }
    }

    fn play(&mut self, group: usize) {
        let Progress { flooded, reached, .. } = self.progress[group];
        if flooded < reached {
            self.moves.push(self.graph.groups[group].colour);
        }
        // Regions of one colour never touch, so flooding these adds no more of them.
        for place in flooded..reached {
            self.flood(self.queues[place].into());
        }
        self.progress[group].flooded = reached;
    }

    /// Queues each neighbour but counts only the new ones, which spares a branch.
    fn flood(&mut self, region: usize) {
        for &next in self.graph.neighbours(region) {
            let is_new = !std::mem::replace(&mut self.reached[usize::from(next)], true);
            let group = self.graph.group_of()[usize::from(next)];
            let place = &mut self.progress[usize::from(group)].reached;
            self.queues[*place] = next;
            *place += usize::from(is_new);
        }
    }
}
