//! The graph laid out for bit-sliced steps, which must not branch on a region's degree.

use std::ops::Range;

use crate::graph::{Graph, Region};

/// Four neighbours, the last repeated as needed.
pub(crate) type FourRegions = [Region; 4];

pub(crate) struct Adjacency {
    /// Each region's first four neighbours.
    pub first: Vec<FourRegions>,
    /// The rest, in order of region.
    more: Vec<(Region, FourRegions)>,
    more_before: Vec<usize>,
    step_ends: Vec<usize>,
    /// By group, its members, in descending order.
    pub members: Vec<Vec<FourRegions>>,
    /// By group, the regions that touch a member, in descending order.
    pub touched: Vec<Vec<FourRegions>>,
}

fn four(some: &[Region]) -> FourRegions {
    std::array::from_fn(|place| some[place.min(some.len() - 1)])
}

/// By group, the regions in whose `sets` it is, in descending order.
fn by_group(sets: &[u64], groups: usize) -> Vec<Vec<FourRegions>> {
    let mut listed = vec![0; sets.len()];
    let list = |group| {
        let mut count = 0;
        for (region, set) in sets.iter().enumerate().rev() {
            listed[count] = region as Region;
            count += (set >> group & 1) as usize;
        }
        listed[..count].chunks(4).map(four).collect()
    };
    (0..groups).map(list).collect()
}

impl Adjacency {
    pub(crate) fn new(graph: &Graph) -> Adjacency {
        let regions = graph.regions();
        let (mut first, mut more) = (Vec::with_capacity(regions), Vec::with_capacity(regions));
        let (mut more_before, mut step_ends) = (vec![0; regions + 1], vec![1; regions + 1]);
        // By region, a bit for its own group, and for each group that it touches.
        let mut own: Vec<u64> = graph.group_of().iter().map(|group| 1 << group).collect();
        own[0] = 0;
        let mut touching = vec![0; regions];
        for region in 0..regions {
            let mut reach = step_ends[region];
            let mut fours = graph.neighbours(region).chunks(4).map(four).inspect(|four| {
                for &other in four {
                    reach = reach.max(usize::from(other) + 1);
                    touching[region] |= own[usize::from(other)];
                }
            });
            first.push(fours.next().unwrap_or([region as Region; 4]));
            more.extend(fours.map(|four| (region as Region, four)));
            (more_before[region + 1], step_ends[region + 1]) = (more.len(), reach);
        }
        let [members, touched] = [own, touching].map(|sets| by_group(&sets, graph.groups.len()));
        Adjacency { first, more, more_before, step_ends, members, touched }
    }

    /// The neighbours past the first four of each of `regions`.
    #[inline(always)]
    pub(crate) fn more(&self, regions: Range<usize>) -> &[(Region, FourRegions)] {
        &self.more[self.more_before[regions.start]..self.more_before[regions.end]]
    }

    /// How many regions one step can reach from the first `reached`.
    #[inline(always)]
    pub(crate) fn end_after_step(&self, reached: usize) -> usize {
        self.step_ends[reached]
    }

    /// How many regions one step and its closure can reach from the first `reached`.
    #[inline(always)]
    pub(crate) fn end_after_move(&self, reached: usize) -> usize {
        let mut reach = self.step_ends[reached];
        let ends = self.members.iter().map(|members| usize::from(members[0][0]) + 1);
        while let Some(end) = ends.clone().find(|&end| end <= reach && self.step_ends[end] > reach)
        {
            reach = self.step_ends[end];
        }
        reach
    }
}
