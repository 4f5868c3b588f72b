//! Step 6: which part of a cell shows its colour. The rest is gap, bevel, outline or symbol.

use std::array::from_fn;

use crate::{
    Picture,
    lattice::{Block, Lattice, Place},
    pixel::{NOISE, Pixel, alike, contrast, mean, median},
};

/// A cell is looked at in this many places each way.
const SIDE: usize = 11;
const SPOTS: usize = SIDE * SIDE;
const FEWEST_SPOTS: usize = 12;
/// The most cells that a face is learnt from,
const LESSONS: usize = 120;
/// and the most that are looked at to find them.
const LOOKS: usize = 600;
/// The most that a face's pixels may stray from its colour, by shading or by noise.
const MOST_TOLERANCE: u32 = 40;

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
    /// Learns from those of `block` that differ from their neighbours, and so are not backdrop.
    pub(crate) fn learn(picture: &Picture, lattice: &Lattice, block: &Block) -> Option<Face> {
        let mut places: Vec<Place> = block.places().collect();
        // In no order, so that those taken come from all over.
        places.sort_by_cached_key(|&(column, row)| (column * 7919 + row).wrapping_mul(0x2c9277b5));
        let lesson = |&(column, row): &Place| {
            let own = patch(picture, lattice, (column, row));
            let [left, right, above, below] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
                .map(|(across, down)| patch(picture, lattice, (column + across, row + down)));
            let stands_out = |colour: &dyn Fn(&Patch) -> Pixel| {
                let unlike = |other: &Patch| !alike(colour(&own), colour(other));
                (unlike(&left) || unlike(&right)) && (unlike(&above) || unlike(&below))
            };
            // Single spots will not do, since the same cell falls differently on the pixels each time.
            let is_lesson = stands_out(&|patch| mean(patch))
                && stands_out(&|patch| median(middle().map(|at| patch[at])));
            is_lesson.then(|| (own, from_fn::<_, SPOTS, _>(|at| stands_out(&|patch| patch[at]))))
        };
        let (mut patches, differences): (Vec<Patch>, Vec<_>) =
            places.iter().take(LOOKS).filter_map(lesson).take(LESSONS).unzip();

        let telling = if 6 * patches.len() < places.len().min(6 * LESSONS / 2) {
            // Nearly all is flood, which has to teach by itself.
            patches.truncate(LESSONS / 8);
            patches.extend(
                places.iter().take(LESSONS / 3).map(|&place| patch(picture, lattice, place)),
            );
            middle().collect()
        } else {
            // Gaps, and symbols that every cell has, look the same from one cell to the next.
            commonest(0..SPOTS, 0.7, |at| differences.iter().filter(|it| it[at]).count())
        };
        // Symbols spoil the first guess at each cell's colour, and are gone from the second.
        let inner: Vec<_> = middle().filter(|at| telling.contains(at)).collect();
        let first = Face::agreeing(
            &patches,
            &telling,
            if inner.len() < FEWEST_SPOTS { &telling } else { &inner },
        )?;
        let face = Face::agreeing(&patches, &telling, &first.spots)?;
        (face.spots.len() > FEWEST_SPOTS || face.tolerance < MOST_TOLERANCE).then_some(face)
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
        Face { spots: middle().collect(), tolerance: 2 * NOISE, usual_fit: 1.0 }
    }

    pub(crate) fn tile(&self, picture: &Picture, lattice: &Lattice, place: Place) -> Tile {
        let look = |(right, down): (f32, f32), step: usize| {
            let spots = self.spots.iter().step_by(step).map(|&at| spot(lattice, place, at));
            self.tile_of(spots.map(|(x, y)| picture.nearest((x + right, y + down))).collect())
        };
        // Most cells are plain at a glance.
        let glance = look((0.0, 0.0), self.spots.len() / FEWEST_SPOTS);
        let tile = if glance.fit * self.usual_fit > 0.99 { glance } else { look((0.0, 0.0), 1) };
        if tile.is_plain() || self.share() > 0.4 {
            return tile;
        }
        // A narrow face is missed altogether where the cell was rounded to another pixel.
        let nudged = [(-0.7, 0.0), (0.7, 0.0), (0.0, -0.7), (0.0, 0.7)].map(|by| look(by, 1));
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

/// All the spots but the outermost.
fn middle() -> impl Iterator<Item = usize> {
    let is_inner = |at: usize| (1..SIDE - 1).contains(&at);
    (0..SPOTS).filter(move |at| is_inner(at % SIDE) && is_inner(at / SIDE))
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
    from_fn(|at| picture.nearest(spot(lattice, place, at)))
}
