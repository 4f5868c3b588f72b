//! What a layout is told, and what it proposes.

use super::{
    Diagnostic, DiagnosticKind, Format, Puzzle, Result,
    cells::{self, Row},
    chunks::Line,
    count,
    keys::Keys,
};
use floodit_core::Size;

/// What the user has said of an input, and what it has shown of itself so far.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) format: Option<Format>,
    pub(crate) size: Option<Size>,
    pub(crate) keeps_case: bool,
    /// The last board.
    pub(crate) previous: Option<(Size, Style)>,
    /// The line that gave a count of boards and that count, and how many have come since.
    pub(crate) promise: Option<(usize, usize)>,
    pub(crate) boards: usize,
    /// How many titles stand over the next board, and what they say of it.
    pub(crate) titles: usize,
    pub(crate) keys: Keys,
}

impl Context {
    pub(crate) fn check_size(&self, line: usize, size: Size) -> Result<()> {
        match self.size.filter(|&wanted| wanted != size) {
            Some(wanted) => {
                Err(Diagnostic::at(line, format!("this board is {size}, not {wanted}")))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn follows(&self, style: Style) -> bool {
        self.previous.is_some_and(|(_, previous)| previous == style)
    }
}

/// How a board was laid out, as far as that bears on the lines after it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// A square on one line.
    Line,
    Grid,
    /// Under a line of so many numbers that gave its side.
    Side(usize),
    /// Under a `sized` header, with its optimum still to come.
    Sized,
    /// Under any other header.
    Header,
    Other,
}

/// Cells in a shape. They are not a board until they have been judged.
pub(crate) struct Reading<'a> {
    /// The cells as they were written, which need not be a row to a line.
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) size: Size,
    /// Whether the size was stated, and not just counted.
    pub(crate) is_stated: bool,
    pub(crate) style: Style,
    /// All the lines that it takes.
    pub(crate) lines: &'a [Line],
    /// What was skipped, and what was guessed.
    pub(crate) notes: Vec<Diagnostic>,
    /// The cell that a header gives as the origin.
    pub(crate) origin: Option<usize>,
    /// How many colours a header allows.
    pub(crate) most_colours: Option<usize>,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(rows: Vec<Row<'a>>, size: Size) -> Reading<'a> {
        let (is_stated, lines, notes, origin, most_colours) = Default::default();
        Reading { rows, size, is_stated, style: Style::Other, lines, notes, origin, most_colours }
    }

    /// The reading whose rows these are.
    pub(crate) fn of_rows(rows: Vec<Row<'a>>) -> Result<Reading<'a>> {
        let (line, width) = rows.first().map_or((1, 0), |top| (top.line, top.width()));
        if width > Size::LONGEST_SIDE {
            let error = Diagnostic::at(line, "this row is past the limit of 256 cells");
            return Err(error.advise("--size WxH reads a whole board from one line"));
        }
        if let Some(row) = rows.iter().find(|row| row.width() != width) {
            let text =
                format!("row has {}, the rows above have {width}", count(row.width(), "cell"));
            let kind = DiagnosticKind::Ragged { cells: row.width(), expected: width };
            return Err(Diagnostic::at(row.line, text).of(kind));
        }
        if let Some(row) = rows.get(Size::LONGEST_SIDE) {
            let error = Diagnostic::at(row.line, "this board is past the limit of 256 rows");
            return Err(error.advise("--size WxH reads boards with no blank line between them"));
        }
        let size = Size::new(width, rows.len()).map_err(|why| Diagnostic::at(line, why))?;
        Ok(Reading::new(rows, size))
    }

    /// The reading that has a row on each of `lines`.
    pub(crate) fn of_lines(lines: &'a [Line]) -> Result<Reading<'a>> {
        let reading = Reading::of_rows(cells::rows(lines.iter().map(Line::numbered)))?;
        Ok(Reading { lines, style: Style::Grid, ..reading })
    }

    pub(crate) fn cells(&self) -> Vec<&[&'a str]> {
        self.rows.iter().map(|row| &row.cells[..]).collect()
    }

    /// Notes that the text at `line` reads another way too, and how to have that.
    pub(crate) fn guessed(mut self, line: usize, text: impl ToString, advice: &str) -> Reading<'a> {
        self.notes.push(Diagnostic::guess(line, self.size, text.to_string(), advice));
        self
    }
}

/// What a layout makes of the start of a chunk.
pub(crate) enum Finding<'a> {
    Cells(Reading<'a>),
    /// A board that needs no judging, or has had it, and how many lines it takes.
    Board(Box<Puzzle>, Style, usize),
    Title(Keys),
    /// A count of the boards to come.
    Count(usize),
    /// A line that closes the board before: its optimum, or a contest's `0`.
    Closing,
    /// A contest's `0`, with more after it that is no part of the input.
    End,
}

/// Nothing if the chunk is not in a layout, and an error if it surely is, but is damaged.
pub(crate) type Proposal<'a> = Option<Result<Finding<'a>>>;

pub(crate) fn propose(reading: Result<Reading>) -> Proposal {
    Some(reading.map(Finding::Cells))
}

/// Proposes a `reading` that takes `lines`.
pub(crate) fn taking<'a>(lines: &'a [Line], reading: Result<Reading<'a>>) -> Proposal<'a> {
    propose(reading.map(|reading| Reading { lines, ..reading }))
}
