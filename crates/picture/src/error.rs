use floodit_core::{Colour, Size};

use crate::Picture;

/// Why a picture gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It has more than [`Picture::MOST_PIXELS`].
    #[error(
        "a picture of {width}×{height} is past the limit of {} megapixels",
        Picture::MOST_PIXELS / 1_000_000
    )]
    TooLarge {
        /// Its width in pixels.
        width: usize,
        /// Its height in pixels.
        height: usize,
    },
    /// The bytes are not those of a picture of the size given.
    #[error("{found} bytes are not the pixels of a {width}×{height} picture")]
    Bytes {
        /// The width given.
        width: usize,
        /// The height given.
        height: usize,
        /// How many bytes there were.
        found: usize,
    },
    /// Nothing in it is a grid of cells in a few colours.
    #[error("there is no board in this picture")]
    NoBoard,
    /// Nothing in it is a grid of the size asked for.
    #[error("there is no {0} board in this picture")]
    NoBoardOfSize(Size),
    /// No board has as many colours as were asked for.
    #[error("a board has 2 to {} colours, not {}", Colour::COUNT, .0)]
    Colours(usize),
    /// The board has fewer colours than were asked for.
    #[error("the board in this picture has only {found} colours, not {wanted}")]
    TooFewColours {
        /// How many can be told apart.
        found: usize,
        /// How many were asked for.
        wanted: usize,
    },
}
