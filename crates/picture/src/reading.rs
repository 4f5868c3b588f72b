use floodit_core::Board;

/// A board as a picture showed it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The cells, with colours numbered in order of first appearance. A picture does not say where
    /// the flood starts, so the origin is the top-left cell.
    pub board: Board,
    /// Where the board is in the picture.
    pub bounds: Bounds,
    /// How each colour looked, by its index, as red, green and blue.
    pub fills: Vec<[u8; 3]>,
    /// The cells that may have another colour, in order, as indexes into [`Board::cells`].
    pub doubtful_cells: Vec<usize>,
    /// Whether the board may have more rows or columns, or fewer.
    pub is_size_doubtful: bool,
    /// Whether two of the colours may be one, or one of them two.
    pub is_colour_count_doubtful: bool,
}

impl Reading {
    /// Whether nothing is in doubt.
    pub fn is_sure(&self) -> bool {
        self.doubtful_cells.is_empty() && !self.is_size_doubtful && !self.is_colour_count_doubtful
    }
}

/// A rectangle in a picture's pixels. It may overhang a picture that is cut close to the board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bounds {
    /// From the picture's left edge to the rectangle's.
    pub left: f32,
    /// From the picture's top edge to the rectangle's.
    pub top: f32,
    /// From its left edge to its right.
    pub width: f32,
    /// From its top edge to its bottom.
    pub height: f32,
}
