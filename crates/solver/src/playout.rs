//! One line of play, a move at a time. The search deals only in paid moves; this puts the free
//! ones back, and finishes any line greedily, so that there is always a solution to give.

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use floodit_core::Colour;

use crate::{
    budget::{Budget, Cost, Result},
    graph::{Graph, Region},
    landmarks::{Distances, Landmarks},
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
    pub moves: Vec<Colour>,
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
        let mut start =
            Playout { graph, reached, queues: vec![0; places], progress, moves: vec![] };
        start.reached[0] = true;
        start.flood(0);
        start.close();
        start
    }

    /// The reached regions, as bits.
    pub(crate) fn row(&self) -> Vec<u64> {
        let word = |bits: &[bool]| bits.iter().rfold(0, |word, &bit| word << 1 | u64::from(bit));
        self.reached.chunks(64).map(word).collect()
    }

    /// Plays the `paid` groups, leaving out any that gains nothing, and then on to the end. On a
    /// large board the landmarks move on with the flood.
    pub(crate) fn finish<S: Simd>(
        mut self,
        simd: S,
        paid: &[usize],
        landmarks: &mut Landmarks,
        budget: &mut Budget,
    ) -> Result<Vec<Colour>> {
        for &group in paid {
            self.play(group);
            self.close();
        }
        let mut moves = landmarks.first_due();
        while !self.play_greedily(simd, moves, &landmarks.table) {
            budget.check_stop()?;
            budget.pay(Cost::placing(self.graph.regions(), 0))?;
            moves = landmarks.place(simd, &self.row());
        }
        Ok(self.moves)
    }

    /// Makes so many paid `moves`, unless the board is finished first, and says whether it is. Each
    /// is the group that gives the best score or, of those, touches the flood in most regions.
    #[simd]
    pub(crate) fn play_greedily<S: Simd>(
        &mut self,
        simd: S,
        moves: usize,
        landmarks: &[Distances],
    ) -> bool {
        self.moves.reserve(32);
        self.progress.iter_mut().for_each(|progress| progress.weighed = progress.flooded);
        // The distances of the reached regions, and by group those of the regions that it opens.
        let mut here = Distances::FARTHEST;
        let mut ahead = vec![here; self.progress.len()];
        for _ in 0..moves {
            if self.is_finished() {
                break;
            }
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
        self.is_finished()
    }

    fn is_finished(&self) -> bool {
        self.progress.iter().all(|progress| progress.rim() == 0)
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
