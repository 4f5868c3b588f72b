//! Reads a Flood-It board from a screenshot, told nothing about the game that drew it.
//!
//! ```
//! use floodit_core::Colour;
//! use floodit_picture::{Picture, Reader};
//!
//! // Five rows of five cells, each 20 pixels wide, inside a white margin of 30.
//! let cells = [0, 1, 2, 0, 1, 2, 0, 1, 1, 0, 1, 2, 0, 2, 2, 0, 1, 2, 1, 0, 2, 2, 0, 0, 1];
//! let fills = [[220, 40, 40, 255], [40, 160, 90, 255], [40, 70, 200, 255]];
//! let pixel = |at: usize| match (at % 160, at / 160) {
//!     (x @ 30..130, y @ 30..130) => fills[cells[(y - 30) / 20 * 5 + (x - 30) / 20]],
//!     _ => [255; 4],
//! };
//! let bytes: Vec<u8> = (0..160 * 160).flat_map(pixel).collect();
//!
//! let reading = Reader::new().read(&Picture::from_rgba(160, 160, &bytes)?)?;
//! assert_eq!(Colour::spell(reading.board.cells()), "1231231221231331232133112");
//! assert_eq!(reading.fills[0], [220, 40, 40]);
//! assert!(reading.is_sure());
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
