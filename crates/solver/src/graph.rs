//! The board as regions: touching cells of one colour.

use std::hint::select_unpredictable;

use floodit_core::{Board, Colour};

/// A board has at most 256 × 256 cells, so this numbers every region.
pub(crate) type Region = u16;

/// The regions and which of them touch, numbered outwards from the flood, which is region 0.
pub(crate) struct Graph {
    /// Each region's neighbours, one region after another.
    edges: Vec<Region>,
    first_edge: Vec<usize>,
    /// Each region's index in `groups`. The flood belongs to none, and its entry is 0.
    group: Vec<u8>,
    /// The colours outside the flood. Each must be played a last time, which is its free move.
    pub groups: Vec<Group>,
}

/// The regions of one colour.
pub(crate) struct Group {
    pub colour: Colour,
    pub members: usize,
}

/// For each cell, the first cell of its region.
fn leaders(board: &Board) -> Vec<usize> {
    let (width, cells) = (board.size().width(), board.cells());
    // Until the end, a cell may only name an earlier one of its region.
    let mut leaders = vec![0; cells.len()];
    for row in (0..cells.len()).step_by(width) {
        for cell in row..row + width {
            leaders[cell] = cell;
            let alike = |other: usize| {
                leaders[select_unpredictable(cells[other] == cells[cell], other, cell)]
            };
            let mut left = alike(cell - usize::from(cell > row));
            let mut above = alike(cell.checked_sub(width).unwrap_or(cell));
            if left.max(above) != cell {
                while (left, above) != (leaders[left], leaders[above]) {
                    (left, above) = (leaders[left], leaders[above]);
                }
                leaders[left.max(above)] = left.min(above);
            }
            leaders[cell] = left.min(above);
        }
    }
    for cell in 0..cells.len() {
        leaders[cell] = leaders[leaders[cell]];
    }
    leaders
}

impl Graph {
    /// On a small board this takes a good share of the time, so it hardly branches on the cells.
    pub(crate) fn new(board: &Board) -> Graph {
        const NONE: usize = usize::MAX;
        let (size, cells, leaders) = (board.size(), board.cells(), leaders(board));
        // Each region's cells, as a chain from its leader.
        let mut next_cell = vec![NONE; cells.len()];
        for (cell, &leader) in leaders.iter().enumerate() {
            next_cell[cell] = next_cell[leader];
            next_cell[leader] = select_unpredictable(cell == leader, NONE, cell);
        }

        // By leader, its region and the last one that was joined to it. By region, its leader.
        let (mut seen, mut found) = (vec![(NONE, NONE); cells.len()], vec![0; cells.len() + 1]);
        let (mut edges, mut first_edge) = (vec![0; 4 * cells.len() + 1], vec![0; cells.len() + 1]);
        found[0] = leaders[board.origin()];
        let (mut region, mut regions, mut edge) = (0, 1, 0);
        while region < regions {
            let mut cell = found[region];
            seen[cell] = (region, region);
            while cell != NONE {
                size.neighbours(cell).for_each(|other| {
                    let (number, joined) = &mut seen[leaders[other]];
                    let is_new = *number == NONE;
                    *number = regions.min(*number);
                    (found[regions], edges[edge]) = (leaders[other], *number as Region);
                    regions += usize::from(is_new);
                    edge += usize::from(std::mem::replace(joined, region) != region);
                });
                cell = next_cell[cell];
            }
            region += 1;
            first_edge[region] = edge;
        }

        let (mut groups, mut group) = (Vec::<Group>::with_capacity(8), vec![0; regions]);
        let mut group_of_colour = [None; Colour::COUNT];
        for region in 1..regions {
            let colour = cells[found[region]];
            group[region] = *group_of_colour[colour.index()].get_or_insert_with(|| {
                groups.push(Group { colour, members: 0 });
                groups.len() as u8 - 1
            });
            groups[usize::from(group[region])].members += 1;
        }
        Graph { edges, first_edge, group, groups }
    }

    pub(crate) fn regions(&self) -> usize {
        self.group.len()
    }

    #[inline(always)]
    pub(crate) fn neighbours(&self, region: usize) -> &[Region] {
        &self.edges[self.first_edge[region]..self.first_edge[region + 1]]
    }

    /// The edge of the `reached` regions and then all the others, nearest first, with the distance
    /// to the last.
    pub(crate) fn outwards_from(&self, reached: &[u64]) -> (Vec<Region>, usize) {
        let is_reached = |region: usize| reached[region / 64] >> (region % 64) & 1 == 1;
        let mut is_seen: Vec<_> = (0..self.regions()).map(is_reached).collect();
        let is_on_edge = |&region: &usize| {
            is_seen[region] && self.neighbours(region).iter().any(|&it| !is_seen[usize::from(it)])
        };
        let mut order: Vec<_> =
            (0..self.regions()).filter(is_on_edge).map(|region| region as Region).collect();
        let (mut ring, mut found, mut distance) = (0..order.len(), order.len(), 0);
        order.resize(self.regions() + 1, 0);
        loop {
            for place in ring.clone() {
                for &next in self.neighbours(order[place].into()) {
                    order[found] = next;
                    found += usize::from(!std::mem::replace(&mut is_seen[usize::from(next)], true));
                }
            }
            if found == ring.end {
                order.truncate(found.max(1));
                return (order, distance);
            }
            (ring, distance) = (ring.end..found, distance + 1);
        }
    }

    /// Each region's index in `groups`.
    pub(crate) fn group_of(&self) -> &[u8] {
        &self.group
    }
}
