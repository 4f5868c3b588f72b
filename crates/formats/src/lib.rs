//! Boards as text: reading every public format as people save it, and writing the common ones.
//!
//! ```
//! use floodit_formats::Reader;
//!
//! let puzzle = Reader::new("red,blue\nblue,green\n".as_bytes()).next().unwrap()?;
//! let moves = puzzle.labels.read("Blue Green")?;
//! assert_eq!(puzzle.labels.spell(&moves), "blue green");
//! assert_eq!(puzzle.link()?.to_string(), "board-2x2-r0c0-1442");
//! # Ok::<(), floodit_formats::Diagnostic>(())
//! ```
//!
//! Reading is a pipeline. The stream is cut into chunks, each layout in turn proposes a reading of
//! a chunk, and one judge says whether that is a board. The modules are listed below in order, and
//! each uses only those above it.

// What every stage needs.
mod diagnostic;
mod text;

mod palette;

mod cells;
mod labels;

mod puzzle;

// From bytes to chunks of tidy lines.
mod encoding;

mod lines;

mod tidy;

mod chunks;

// Readings, and what makes one a board.
mod edges;
mod keys;

mod reading;

mod judge;

// From lines to readings.
mod brackets;
mod tatham;

mod named;

mod layouts;

mod arrays;

mod program;

// The whole, and what is built on it.
mod reader;

mod paste;
mod write;

pub use diagnostic::{Diagnostic, DiagnosticKind};
use diagnostic::{Result, count};
pub use encoding::decode;
pub use labels::Labels;
pub use lines::text_lines;
pub use paste::read_one;
pub use puzzle::Puzzle;
pub use reader::Reader;
pub use write::{write, write_grid};

/// A way to write boards down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One square board a line, one character a cell.
    Line,
    /// One row a line, with blank lines between boards.
    Grid,
    /// `rows columns colours`, the cells, and perhaps the known optimum.
    Sized,
    /// `rows columns`, the origin's `row column`, and the cells.
    Puchert,
    /// One game ID of Simon Tatham's Flood a line.
    Tatham,
    /// A save file of Simon Tatham's Flood.
    TathamSave,
    /// One game code or link a line.
    Code,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Line,
        Format::Grid,
        Format::Sized,
        Format::Puchert,
        Format::Tatham,
        Format::TathamSave,
        Format::Code,
    ];

    /// What the command line calls the format.
    pub fn name(self) -> &'static str {
        match self {
            Format::Line => "line",
            Format::Grid => "grid",
            Format::Sized => "sized",
            Format::Puchert => "puchert",
            Format::Tatham => "tatham",
            Format::TathamSave => "tatham-save",
            Format::Code => "code",
        }
    }
}
