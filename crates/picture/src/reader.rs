use floodit_core::{Colour, Size};

use crate::{
    Picture, PictureError, Reading, extent::Extent, face::Face, grid::Grid, lattice::lattices,
    picture::Way, sized, tiles::Tiles,
};

/// A picture is not searched if one side is more than this many times the other.
const MOST_ELONGATED: usize = 100;
/// In pixels across.
const SMALL_CELL: f32 = 32.0;

/// Finds the board in a picture. It needs no settings: they are for correcting a wrong guess.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    size: Option<Size>,
    colours: Option<usize>,
}

impl Reader {
    /// A reader that works everything out.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Says how many columns and rows the board has.
    #[must_use]
    pub fn size(self, size: Option<Size>) -> Reader {
        Reader { size, ..self }
    }

    /// Says how many colours are on the board.
    #[must_use]
    pub fn colours(self, colours: Option<usize>) -> Reader {
        Reader { colours, ..self }
    }

    /// The board in `picture`, or the most prominent of several.
    pub fn read(self, picture: &Picture) -> Result<Reading, PictureError> {
        if let Some(colours) = self.colours.filter(|n| !(2..=Colour::COUNT).contains(n)) {
            return Err(PictureError::Colours(colours));
        }
        let absent = || self.size.map_or(PictureError::NoBoard, PictureError::NoBoardOfSize);
        let (grid, is_size_doubtful) = self.look_twice(picture).ok_or_else(absent)?;
        let found = grid.palette.fills.len();
        match self.colours {
            Some(wanted) if found < wanted => Err(PictureError::TooFewColours { found, wanted }),
            _ => grid.reading(is_size_doubtful).ok_or_else(absent),
        }
    }

    /// Small cells fall unevenly on the pixels, so a doubtful board of them is also tried enlarged.
    fn look_twice(self, picture: &Picture) -> Option<(Grid, bool)> {
        let first @ (_, is_size_doubtful) = self.find(picture)?;
        let reading = first.0.clone().reading(is_size_doubtful);
        let is_settled = reading.is_some_and(|reading| {
            reading.is_sure() || reading.bounds.width > SMALL_CELL * first.0.size.width() as f32
        });
        let enlarged = if is_settled { None } else { picture.doubled() };
        let second = enlarged.and_then(|picture| self.find(&picture));
        Some(second.filter(|second| second.0.prominence() > first.0.prominence()).unwrap_or(first))
    }

    /// The best grid, and whether its size is in doubt.
    fn find(self, picture: &Picture) -> Option<(Grid, bool)> {
        let (width, height) = (picture.length(Way::Across), picture.length(Way::Down));
        if width.min(height) < 3 || width.max(height) > MOST_ELONGATED * width.min(height) {
            return None;
        }
        let places: Vec<(Tiles, Extent)> = (lattices(picture).into_iter())
            .filter_map(|lattice| {
                let face = Face::learn(picture, &lattice)?;
                let tiles = Tiles::new(picture, lattice, face);
                Extent::find(&tiles).map(|extent| (tiles, extent))
            })
            .collect();

        let found = places.iter().filter_map(|(tiles, extent)| {
            let grid = self.coloured(Grid::new(tiles, &extent.block)?);
            let fits = self.size.is_none_or(|size| size == grid.size) && grid.is_board();
            fits.then_some((grid, extent.is_doubtful && self.size.is_none()))
        });
        let found: Vec<_> = found.collect();
        let is_explained = |grid| found.iter().any(|(other, _)| other.explains(grid));
        let best = (found.iter().filter(|(grid, _)| !is_explained(grid)))
            .max_by(|a, b| a.0.prominence().total_cmp(&b.0.prominence()));
        let (None, Some(size)) = (best, self.size) else { return best.cloned() };

        let forced = places.iter().flat_map(|(tiles, Extent { block, .. })| {
            [sized::shifted(tiles, block, size), sized::divided(tiles, block, size)]
        });
        let forced = forced.flatten().chain(sized::whole(picture, size));
        let forced = forced.map(|grid| self.coloured(grid));
        let best = (forced.filter(|grid| grid.palette.fills.len() > 1 && grid.clarity() >= 0.5))
            .max_by(|a, b| a.prominence().total_cmp(&b.prominence()))?;
        Some((best, true))
    }

    fn coloured(self, mut grid: Grid) -> Grid {
        if let Some(colours) = self.colours {
            grid.recolour(colours);
        }
        grid
    }
}
