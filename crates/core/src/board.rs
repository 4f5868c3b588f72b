use crate::{Colour, Size};

/// A grid of coloured cells, and the origin: the cell where the flood starts.
///
/// ```
/// use floodit_core::{Board, Colour, Size};
///
/// let cells = Colour::first(4).collect();
/// let board = Board::new(Size::new(2, 2)?, cells)?.with_origin(1, 0)?;
/// assert_eq!((board.origin(), board.colours()), (2, 4));
/// # Ok::<(), floodit_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    pub(crate) cells: Vec<Colour>,
    origin: usize,
}

/// Why a [`Board`] or a [`Size`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A side is 0 or too long.
    #[error("a board of {width}×{height} is past the limit: sides are 1 to {}", Size::LONGEST_SIDE)]
    Sides {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// This quoted text does not spell a size.
    #[error("{0} is not a size: write WxH, such as 20x12, or one number")]
    NotASize(String),
    /// The cells do not fill the board.
    #[error("a {size} board has {} cells, but there are {found}", size.cells())]
    Cells {
        /// The board's size.
        size: Size,
        /// How many cells were given.
        found: usize,
    },
    /// The origin is off the board.
    #[error("the origin {row},{column} is off the {size} board (row, then column, from 0)")]
    Origin {
        /// The board's size.
        size: Size,
        /// The row asked for.
        row: usize,
        /// The column asked for.
        column: usize,
    },
}

impl Board {
    /// A board of `cells`, given row by row, whose origin is the top-left cell.
    pub fn new(size: Size, cells: Vec<Colour>) -> Result<Board, BoardError> {
        if cells.len() != size.cells() {
            return Err(BoardError::Cells { size, found: cells.len() });
        }
        Ok(Board { size, cells, origin: 0 })
    }

    pub(crate) fn filled(size: Size, draw: impl FnMut() -> Colour) -> Board {
        Board { size, cells: std::iter::repeat_with(draw).take(size.cells()).collect(), origin: 0 }
    }

    /// The same cells with the origin at this row and column, counted from 0.
    pub fn with_origin(self, row: usize, column: usize) -> Result<Board, BoardError> {
        let size = self.size;
        let origin = size.cell(row, column).ok_or(BoardError::Origin { size, row, column })?;
        Ok(Board { origin, ..self })
    }

    /// The same cells with the origin at the centre: on an even side, just past it.
    pub(crate) fn centred(self) -> Board {
        let (width, height) = (self.size.width(), self.size.height());
        Board { origin: height / 2 * width + width / 2, ..self }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each cell's colour, row by row.
    pub fn cells(&self) -> &[Colour] {
        &self.cells
    }

    /// The origin, as an index into [`Board::cells`].
    pub fn origin(&self) -> usize {
        self.origin
    }

    /// One more than the highest colour index on the board.
    pub fn colours(&self) -> usize {
        self.cells.iter().map(|colour| colour.index() + 1).max().unwrap_or(0)
    }
}
