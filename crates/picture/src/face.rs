//! Step 5: which part of a cell shows its colour. The rest is gap, bevel, outline or symbol.

use crate::{
    Picture,
    lattice::Lattice,
    pixel::{NOISE, Pixel, alike, contrast, median},
};

/// A cell is looked at in this many places each way.
const SIDE: usize = 9;
const SPOTS: usize = SIDE * SIDE;
const FEWEST_SPOTS: usize = 12;
/// About the most cells that a face is learnt from.
const LESSONS: usize = 300;
/// The most that a face's pixels may stray from its colour, by shading or by noise.
pub(crate) const MOST_TOLERANCE: u32 = 40;

/// A cell by its column and row in a lattice.
pub(crate) type Place = (i32, i32);
pub(crate) type Patch = [Pixel; SPOTS];

/// What one cell looks like.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    pub(crate) fill: Pixel,
    /// How much of its face has that colour, where 1 is as much as is usual.
    pub(crate) fit: f32,
}

impl Tile {
    /// Whether it is drawn as the board's cells are.
    pub(crate) fn is_plain(self) -> bool {
        self.fit >= 0.8
    }
}

#[derive(Clone)]
pub(crate) struct Face {
    spots: Vec<usize>,
    tolerance: u32,
    /// The share of the spots that show the colour on most cells. Small, busy cells have fewer.
    usual_fit: f32,
}

impl Face {
    /// Learns from the cells that differ from their neighbours, since those are surely not backdrop.
    pub(crate) fn learn(picture: &Picture, lattice: &Lattice) -> Option<Face> {
        let (columns, rows) = (&lattice.columns.seen, &lattice.rows.seen);
        let places = rows.clone().flat_map(|row| columns.clone().map(move |column| (column, row)));
        let mut lessons: Vec<(Patch, [bool; SPOTS])> = Vec::new();
        for (column, row) in places.step_by((columns.len() * rows.len() / LESSONS) | 1) {
            let own = patch(picture, lattice, (column, row));
            let [left, right, above, below] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
                .map(|(across, down)| patch(picture, lattice, (column + across, row + down)));
            let differs: [bool; SPOTS] = std::array::from_fn(|at| {
                let unlike = |other: &Patch| !alike(own[at], other[at]);
                (unlike(&left) || unlike(&right)) && (unlike(&above) || unlike(&below))
            });
            if differs.iter().filter(|&&differs| differs).count() > SPOTS / 4 {
                lessons.push((own, differs));
            }
        }

        // Gaps, and symbols that every cell has, look the same from one cell to the next.
        let telling = commonest(0..SPOTS, 0.7, |at| lessons.iter().filter(|l| l.1[at]).count());
        let patches: Vec<Patch> = lessons.into_iter().map(|(patch, _)| patch).collect();
        // Symbols spoil the first guess at each cell's colour, and are gone from the second.
        let first = Face::agreeing(&patches, &telling, &telling)?;
        let face = Face::agreeing(&patches, &telling, &first.spots)?;
        (face.spots.len() > FEWEST_SPOTS || face.tolerance < MOST_TOLERANCE).then_some(face)
    }

    /// The most contrast that a pixel of it has with its colour.
    pub(crate) fn tolerance(&self) -> u32 {
        self.tolerance
    }

    /// The share of a cell that it covers.
    pub(crate) fn share(&self) -> f32 {
        self.spots.len() as f32 / SPOTS as f32
    }

    /// Those of `spots` that most often have the colour that a cell shows at `samples`.
    fn agreeing(patches: &[Patch], spots: &[usize], samples: &[usize]) -> Option<Face> {
        let strays: Vec<[u32; SPOTS]> = (patches.iter())
            .map(|patch| {
                let fill = median(samples.iter().map(|&at| patch[at]));
                patch.map(|pixel| contrast(pixel, fill))
            })
            .collect();
        let mut all: Vec<_> = strays.iter().flat_map(|s| samples.iter().map(|&at| s[at])).collect();
        all.sort_unstable();
        let tolerance = (NOISE + 2 * all.get(all.len() * 2 / 3)?).min(MOST_TOLERANCE);
        let agreeing = |at: usize| strays.iter().filter(|strays| strays[at] <= tolerance).count();
        let spots = commonest(spots.iter().copied(), 0.88, agreeing);
        let fitting =
            |strays: &[u32; SPOTS]| spots.iter().filter(|&&at| strays[at] <= tolerance).count();
        let mut fits: Vec<_> = strays.iter().map(fitting).collect();
        fits.sort_unstable();
        let usual_fit = (fits[fits.len() / 4] as f32 / spots.len() as f32 + 0.05).clamp(0.8, 1.0);
        Some(Face { spots, tolerance, usual_fit })
    }

    /// The middle of a cell, for want of anything to learn from.
    pub(crate) fn middle() -> Face {
        let is_inner = |at: usize| (1..SIDE - 1).contains(&at);
        let spots = (0..SPOTS).filter(|at| is_inner(at % SIDE) && is_inner(at / SIDE)).collect();
        Face { spots, tolerance: 2 * NOISE, usual_fit: 1.0 }
    }

    pub(crate) fn tile(&self, picture: &Picture, lattice: &Lattice, place: Place) -> Tile {
        let look = |(right, down): (f32, f32)| {
            let spots = self.spots.iter().map(|&at| spot(lattice, place, at));
            self.tile_of(spots.map(|(x, y)| picture.nearest((x + right, y + down))).collect())
        };
        let tile = look((0.0, 0.0));
        if tile.is_plain() || self.share() > 0.4 {
            return tile;
        }
        // A narrow face is missed altogether where the cell was rounded to another pixel.
        let nudged = [(-0.7, 0.0), (0.7, 0.0), (0.0, -0.7), (0.0, 0.7)].map(look);
        nudged.into_iter().fold(tile, |best, tile| if tile.fit > best.fit { tile } else { best })
    }

    fn tile_of(&self, pixels: Vec<Pixel>) -> Tile {
        let fill = median(pixels.iter().copied());
        let fitting = pixels.iter().filter(|&&pixel| self.matches(pixel, fill)).count();
        Tile { fill, fit: fitting as f32 / pixels.len() as f32 / self.usual_fit }
    }

    /// Whether `pixel` could be on the face of a cell of colour `fill`.
    pub(crate) fn matches(&self, pixel: Pixel, fill: Pixel) -> bool {
        contrast(pixel, fill) <= self.tolerance
    }
}

/// The spots whose count is at least this `share` of the highest, or the few best.
fn commonest(
    spots: impl Iterator<Item = usize>,
    share: f32,
    count: impl Fn(usize) -> usize,
) -> Vec<usize> {
    let mut counts: Vec<_> = spots.map(|at| (at, count(at) as f32)).collect();
    counts.sort_by(|a, b| b.1.total_cmp(&a.1));
    let common = counts.iter().filter(|&&(_, count)| count >= share * counts[0].1).count();
    counts.iter().take(common.max(FEWEST_SPOTS)).map(|&(at, _)| at).collect()
}

fn spot(lattice: &Lattice, (column, row): Place, at: usize) -> (f32, f32) {
    let within = |at: usize| (at + 1) as f32 / (SIDE + 1) as f32;
    lattice.at((column as f32 + within(at % SIDE), row as f32 + within(at / SIDE)))
}

pub(crate) fn patch(picture: &Picture, lattice: &Lattice, place: Place) -> Patch {
    std::array::from_fn(|at| picture.nearest(spot(lattice, place, at)))
}
