use floodit_core::{Colour, Size};

use crate::{
    Picture, PictureError, Reading,
    extent::Extent,
    face::Face,
    flood,
    grid::Grid,
    lattice::{self, Lattice},
    picture::Way,
    tiles::Tiles,
};

/// A picture is not searched if one side is more than this many times the other.
const MOST_ELONGATED: usize = 100;
/// A picture is first shrunk by a whole factor until it has no more pixels than this.
const WORKING_PIXELS: usize = 1_500_000;
/// In pixels across.
const SMALL_CELL: f32 = 20.0;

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
        let grid = self.look_twice(picture).ok_or_else(absent)?;
        let found = grid.palette.fills.len();
        match self.colours {
            Some(wanted) if found < wanted => Err(PictureError::TooFewColours { found, wanted }),
            _ => grid.reading().ok_or_else(absent),
        }
    }

    /// Small cells fall unevenly on the pixels, so a doubt about them gets a closer look.
    fn look_twice(self, picture: &Picture) -> Option<Grid> {
        let (width, height) = (picture.length(Way::Across), picture.length(Way::Down));
        if width.min(height) < 3 || width.max(height) > MOST_ELONGATED * width.min(height) {
            return None;
        }
        let factor = (1..).find(|n| (width / n) * (height / n) <= WORKING_PIXELS)?;
        let first = self.find(&picture.shrunk(factor));
        let is_settled = first.clone().and_then(Grid::reading).is_some_and(|reading| {
            let cell = reading.bounds.width / (factor * reading.board.size().width()) as f32;
            // A second look costs little at a small picture.
            let small = if factor == 1 { 1.6 * SMALL_CELL } else { SMALL_CELL };
            cell > small || reading.is_sure() && (factor == 1 || cell > SMALL_CELL / 2.0)
        });
        let second = match factor {
            _ if is_settled => None,
            1 if 4 * width * height > WORKING_PIXELS => None,
            1 => self.find(&picture.doubled()),
            _ => self.find(&picture.shrunk(factor.div_ceil(2))),
        };
        let differ = first.as_ref().zip(second.as_ref()).is_some_and(|(a, b)| a.size != b.size);
        let best = first.into_iter().chain(second).max_by(Grid::by_prominence)?;
        Some(if differ { best.doubted(true) } else { best })
    }

    fn find(self, picture: &Picture) -> Option<Grid> {
        let mut lattices = flood::lattices(picture, self.size);
        lattices.extend(lattice::repeating(picture));
        lattices.extend(self.size.into_iter().flat_map(|size| lattice::filling(picture, size)));
        // The coarse come first: they are quick, and a board among them rules out the finer.
        let cell = |lattice: &Lattice| lattice.columns.pitch * lattice.rows.pitch;
        lattices.sort_by(|a, b| cell(b).total_cmp(&cell(a)));
        let (mut boards, mut others) = (Vec::<Grid>::new(), Vec::new());
        for lattice in &lattices {
            if !boards.iter().any(|board| board.explains(picture, lattice))
                && let Some(grid) = self.grid(picture, lattice)
            {
                if grid.is_board() { &mut boards } else { &mut others }.push(grid);
            }
        }

        let Some(best) = boards.iter().max_by(|a, b| a.by_prominence(b)) else {
            // Whoever gives a size says that there is a board, however unlike one it looks.
            let forced = others.into_iter().filter(|grid| self.size.is_some() && grid.is_legible());
            return forced.max_by(Grid::by_prominence).map(|grid| grid.doubted(true));
        };
        let is_doubtful = best.is_size_unsure() || boards.iter().any(|other| other.rivals(best));
        Some(best.clone().doubted(is_doubtful && self.size.is_none()))
    }

    fn grid(self, picture: &Picture, lattice: &Lattice) -> Option<Grid> {
        let face =
            Face::learn(picture, lattice, &lattice.seen()).or(self.size.map(|_| Face::middle()))?;
        let tiles = Tiles { picture, lattice, face };
        Grid::new(&tiles, &Extent::find(&tiles, self.size)?, self.colours)
    }
}
