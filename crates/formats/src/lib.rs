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
//! Reading is a pipeline. Its modules are listed below in order, and each uses only those above it.

// What every stage needs.
mod diagnostic;
mod text;

// From bytes to tidy lines.
mod decoder;
mod encoding;

mod line;

mod comments;
mod margins;
mod rules;

mod lines;

// From a line to cells, and from cells to a puzzle.
mod palette;

mod cells;
mod labels;

mod puzzle;

mod canvas;

// The layouts, which say what lines make a board. Each peeks, and says how many lines it took.
mod extent;
mod flat;
mod header;
mod tatham;
mod tokens;

mod array;
mod grid;
mod named;
mod table;
mod title;

mod contest;
mod program;

// Choosing among the layouts, and what is built on that.
mod reader;

mod paste;
mod write;

pub use decoder::text_lines;
pub use diagnostic::{Diagnostic, DiagnosticKind};
use diagnostic::{Result, count};
pub use encoding::decode;
pub use labels::Labels;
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
