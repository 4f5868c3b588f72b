//! Reads a Flood-It board from a screenshot, told nothing about the game that drew it.
//!
//! ```
//! use floodit_core::Colour;
//! use floodit_picture::{Picture, Reader};
//!
//! // Four rows of four cells, each 20 pixels wide, inside a white margin of 30.
//! let cells = [0, 1, 2, 0, 2, 0, 1, 1, 1, 2, 0, 2, 0, 1, 2, 1];
//! let fills = [[220, 40, 40, 255], [40, 160, 90, 255], [40, 70, 200, 255]];
//! let pixel = |at: usize| match (at % 140, at / 140) {
//!     (x @ 30..110, y @ 30..110) => fills[cells[(y - 30) / 20 * 4 + (x - 30) / 20]],
//!     _ => [255; 4],
//! };
//! let bytes: Vec<u8> = (0..140 * 140).flat_map(pixel).collect();
//!
//! let reading = Reader::new().read(&Picture::from_rgba(140, 140, &bytes)?)?;
//! assert_eq!(Colour::spell(reading.board.cells()), "1231312223131232");
//! assert_eq!(reading.fills[0], [220, 40, 40]);
//! assert!(reading.doubtful_cells.is_empty());
//! # Ok::<(), floodit_picture::PictureError>(())
//! ```
//!
//! It takes pixels, and leaves the decoding of files to its caller. Each step is a file: `edges`,
//! `period`, `axis`, `lattice` and `flood` find where cells may lie, `face` and `extent` which are
//! the board, `light` and `palette` their colours, and `grid` chooses among the results.

mod axis;
mod edges;
mod error;
mod extent;
mod face;
mod file;
mod flood;
mod grid;
mod lattice;
mod light;
mod measures;
mod palette;
mod period;
mod picture;
mod pixel;
mod reader;
mod reading;
mod tiles;

pub use error::PictureError;
pub use file::unusual_format;
pub use picture::Picture;
pub use reader::Reader;
pub use reading::{Bounds, Reading};
