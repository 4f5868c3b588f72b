//! Boards as text.

use super::{Diagnostic, Format, Labels, Puzzle, Reader, Result, tatham};
use floodit_core::{Board, Colour, Link};

/// How many colours Tatham's game has unless an ID says, and how many it can have.
const TATHAMS_USUAL: usize = 6;
const TATHAMS_MOST: usize = 10;

/// Writes the position that `link` has reached, with a final newline, as [`Format::Line`],
/// [`Format::Grid`], [`Format::Sized`], [`Format::Tatham`] or [`Format::Code`].
///
/// It is an error if the format cannot hold the board's shape, colours or origin. A grid marks an
/// origin other than the top-left cell: `[3]`.
///
/// ```
/// use floodit_formats::{Format, read_one, write};
///
/// let link = read_one("board-3x2-r0c0-l4-122333")?.link()?;
/// assert_eq!(write(&link, Format::Grid)?, "1 2 2\n3 3 3\n");
/// assert_eq!(write(&link, Format::Tatham)?, "3x2:011222,4\n");
/// # Ok::<(), floodit_formats::Diagnostic>(())
/// ```
pub fn write(link: &Link, format: Format) -> Result<String> {
    let board = link.round().position().board();
    let (size, name) = (board.size(), format.name());
    let colours = link.code().shape().colours();
    let refuse = |why: &str| Err(Diagnostic::new(format!("the {name} format {why}")));
    match format {
        Format::Code => Ok(format!("{link}\n")),
        Format::Grid => Ok(grid(&board, &Puzzle::from(link.clone()).labels)),
        _ if board.origin() != 0 => refuse("cannot hold this board's origin; a code or a grid can"),
        Format::Line if size.width() != size.height() => {
            refuse(&format!("is for square boards, not {size}"))
        }
        Format::Line => Ok(Colour::spell(board.cells()) + "\n"),
        Format::Sized => {
            let cells: Vec<_> =
                board.cells().iter().map(|cell| (cell.index() + 1).to_string()).collect();
            Ok(format!("{} {} {colours}\n{}\n", size.height(), size.width(), cells.join(" ")))
        }
        Format::Tatham if colours > TATHAMS_MOST => {
            refuse(&format!("has up to {TATHAMS_MOST} colours, not {colours}"))
        }
        Format::Tatham => {
            let Some(limit) = link.code().limit() else { return refuse("needs a limit") };
            let cells: String = board.cells().iter().copied().map(tatham::symbol).collect();
            let colours =
                if colours > TATHAMS_USUAL { format!("c{colours}") } else { String::new() };
            Ok(format!("{size}{colours}:{cells},{}\n", limit - link.moves().len()))
        }
        Format::Puchert | Format::TathamSave => refuse("can only be read"),
    }
}

/// Writes the position that `puzzle` has reached as [`Format::Grid`], in its own labels.
///
/// ```
/// use floodit_formats::{read_one, write_grid};
///
/// assert_eq!(write_grid(&read_one("[['red', 'tan'], ['tan', 'red']]")?), "red tan\ntan red\n");
/// # Ok::<(), floodit_formats::Diagnostic>(())
/// ```
pub fn write_grid(puzzle: &Puzzle) -> String {
    grid(&puzzle.position().board(), &puzzle.labels)
}

/// A top row can happen to be a true header for the rest, and an edge to count as heads do. Such a
/// board is written with two spaces between its cells, or else with its origin marked.
fn grid(board: &Board, labels: &Labels) -> String {
    let write = |(gap, is_marked): (&str, bool)| -> String {
        let mut cells: Vec<_> = board.cells().iter().map(|&it| labels.of(it).to_owned()).collect();
        if is_marked || board.origin() != 0 {
            cells[board.origin()] = format!("[{}]", cells[board.origin()]);
        }
        cells.chunks(board.size().width()).map(|row| row.join(gap) + "\n").collect()
    };
    let reads_back = |text: &String| {
        let puzzle = Reader::new(text.as_bytes()).next().and_then(Result::ok);
        puzzle.is_some_and(|puzzle| puzzle.board.size() == board.size())
    };
    let ways = [(" ", false), ("  ", false), (" ", true)];
    ways.into_iter().map(write).find(reads_back).unwrap_or_else(|| write(ways[0]))
}
