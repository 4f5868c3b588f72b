//! Step 9: which cells have the same colour.

use crate::{
    face::Tile,
    pixel::{Lab, Pixel, median},
};

/// Shades nearer than this are one colour, whatever the rest of the board is like,
const SURELY_SAME: f32 = 4.0;
/// and shades further apart than this are two.
const SURELY_DIFFERENT: f32 = 16.0;
/// A cell or two this near a common colour are that colour, lit by a pointer or a highlight.
const HIGHLIGHT: f32 = 22.0;
/// Shades are gathered more coarsely until there are no more than this.
const MOST_SHADES: usize = 96;

/// Cells sorted into colours, which are numbered in order of first appearance.
#[derive(Clone)]
pub(crate) struct Palette {
    pub(crate) fills: Vec<Pixel>,
    /// Each cell's colour.
    pub(crate) cells: Vec<usize>,
    pub(crate) doubtful_cells: Vec<usize>,
    /// Whether another number of colours would fit nearly as well.
    pub(crate) is_doubtful: bool,
}

/// Cells of one colour.
struct Group {
    cells: Vec<usize>,
    fill: Pixel,
    lab: Lab,
}

impl Group {
    fn new(cells: Vec<usize>, tiles: &[Tile]) -> Group {
        let fill = median(cells.iter().map(|&cell| tiles[cell].fill));
        Group { cells, fill, lab: Lab::new(fill) }
    }
}

impl Palette {
    /// Sorts `tiles` into as many colours as are `wanted`, if there are so many, or as seems best.
    pub(crate) fn new(tiles: &[Tile], wanted: Option<usize>) -> Palette {
        let labs: Vec<_> = tiles.iter().map(|tile| Lab::new(tile.fill)).collect();
        let mut groups = shades(tiles, &labs);
        let mut is_doubtful = false;
        // Late in a game, every colour but the flood's is rare.
        let flood = Lab::new(median(tiles.iter().map(|tile| tile.fill)));
        let is_late = 5 * labs.iter().filter(|lab| lab.distance(flood) < SURELY_DIFFERENT).count()
            > 3 * labs.len();
        if let Some(wanted) = wanted {
            // Weighed by size, so that an odd cell joins a colour before two colours join.
            while groups.len() > wanted {
                join_nearest(&mut groups, tiles, |a, b| a.min(b).sqrt());
            }
        } else {
            let (joins, is_clear) = natural_joins(shades(tiles, &labs), tiles);
            is_doubtful = !is_clear;
            for _ in 0..joins {
                let Some((distance, a, b)) = nearest(&groups, |_, _| 1.0) else { break };
                // Two common shades that can be told apart may well be two colours.
                let fewer = groups[a].cells.len().min(groups[b].cells.len());
                is_doubtful |=
                    distance > 1.5 * SURELY_SAME && (is_late || fewer >= 3 + tiles.len() / 100);
                join(&mut groups, tiles, a, b);
            }
            if !is_late {
                absorb_strays(&mut groups, tiles);
            }
        }

        groups.sort_by_key(|group| group.cells.iter().min().copied());
        let (mut cells, mut doubtful_cells) = (vec![0; tiles.len()], Vec::new());
        for (colour, group) in groups.iter().enumerate() {
            for &cell in &group.cells {
                let others = groups.iter().enumerate().filter(|&(other, _)| other != colour);
                let rival =
                    others.map(|(_, g)| g.lab.distance(labs[cell])).fold(f32::MAX, f32::min);
                let own = group.lab.distance(labs[cell]);
                let is_odd = own > (0.4 * rival).min(SURELY_DIFFERENT) || tiles[cell].fit < 0.6;
                // A colour that hardly recurs may be a marker or a pointer that hides a cell.
                let is_rare = group.cells.len() <= 1 + usize::from(tiles.len() >= 100)
                    && (!is_late || !tiles[cell].is_plain() || rival < SURELY_DIFFERENT);
                cells[cell] = colour;
                if is_odd || (is_rare && wanted.is_none()) {
                    doubtful_cells.push(cell);
                }
            }
        }
        doubtful_cells.sort_unstable();
        let fills = groups.iter().map(|group| group.fill).collect();
        Palette { fills, cells, doubtful_cells, is_doubtful }
    }
}

/// Cells that look all but identical.
fn shades(tiles: &[Tile], labs: &[Lab]) -> Vec<Group> {
    let mut reach = 1.0;
    'coarser: loop {
        let mut shades: Vec<Vec<usize>> = Vec::new();
        for (cell, lab) in labs.iter().enumerate() {
            match shades.iter().position(|shade| labs[shade[0]].distance(*lab) <= reach) {
                Some(shade) => shades[shade].push(cell),
                None if shades.len() < MOST_SHADES => shades.push(vec![cell]),
                None => {
                    reach *= 1.5;
                    continue 'coarser;
                }
            }
        }
        return shades.into_iter().map(|cells| Group::new(cells, tiles)).collect();
    }
}

/// The two nearest groups, with their distance times the `weight` of their sizes.
fn nearest(groups: &[Group], weight: impl Fn(f32, f32) -> f32) -> Option<(f32, usize, usize)> {
    let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let cost = |a: &Group, b: &Group| {
        a.lab.distance(b.lab) * weight(a.cells.len() as f32, b.cells.len() as f32)
    };
    pairs.map(|(a, b)| (cost(&groups[a], &groups[b]), a, b)).min_by(|a, b| a.0.total_cmp(&b.0))
}

fn join(groups: &mut Vec<Group>, tiles: &[Tile], a: usize, b: usize) {
    groups[a] = Group::new([&groups[a].cells[..], &groups[b].cells].concat(), tiles);
    groups.remove(b);
}

fn join_nearest(groups: &mut Vec<Group>, tiles: &[Tile], weight: impl Fn(f32, f32) -> f32) {
    if let Some((_, a, b)) = nearest(groups, weight) {
        join(groups, tiles, a, b);
    }
}

/// How many joins it takes to reach the widest leap in distance, which is where noise ends and
/// colours begin, and whether that leap is a clear one.
fn natural_joins(mut groups: Vec<Group>, tiles: &[Tile]) -> (usize, bool) {
    let (mut best, mut spread, mut joins) = ((0.0, 0, false), SURELY_SAME / 2.0, 0);
    loop {
        let next = nearest(&groups, |_, _| 1.0);
        let distance = next.map_or(f32::MAX, |(distance, ..)| distance);
        let leap = distance.min(1.5 * SURELY_DIFFERENT) / spread;
        if distance > SURELY_SAME && leap > best.0 {
            best = (leap, joins, leap >= 1.5 && distance >= 2.0 * SURELY_SAME);
        }
        let Some((_, a, b)) = next.filter(|_| distance <= SURELY_DIFFERENT) else {
            return (best.1, best.2);
        };
        join(&mut groups, tiles, a, b);
        (spread, joins) = (spread.max(distance), joins + 1);
    }
}

/// Gives each rare shade to a common colour that it is near, or to any if it is not a plain cell.
fn absorb_strays(groups: &mut Vec<Group>, tiles: &[Tile]) {
    for stray in (0..groups.len()).rev() {
        let Group { cells, lab, .. } = &groups[stray];
        let is_common = |&at: &usize| groups[at].cells.len() >= 6 * cells.len();
        let distance = |at: usize| groups[at].lab.distance(*lab);
        let host = (0..groups.len())
            .filter(is_common)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let is_hidden = cells.iter().all(|&cell| !tiles[cell].is_plain());
        let is_rare = cells.len() <= 1 + tiles.len() / 200;
        if let Some(host) = host.filter(|&host| is_hidden || is_rare && distance(host) < HIGHLIGHT)
        {
            join(groups, tiles, host, stray);
        }
    }
}
