//! Choosing the layout of each board in turn.

use std::io::Read;

use super::{
    Diagnostic, DiagnosticKind, Format, Puzzle, Result,
    cells::Row,
    contest::Contest,
    extent::Extent,
    flat,
    grid::{self, Block},
    header,
    line::Line,
    lines::Lines,
    named,
    program::Program,
    puzzle::Found,
    table, tatham, text,
    title::{self, Opening},
    tokens,
};
use floodit_core::{Size, quote};

/// More lines of words than this before a board are prose, and not its title.
const MOST_TITLES: usize = 4;

/// Reads boards one at a time, in flat memory, detecting each one's [`Format`].
///
/// It ends after its first error. An input with no board is an error.
///
/// ```
/// use floodit_formats::{Format, Reader};
///
/// let text = "1221\n2112\n".as_bytes();
/// assert_eq!(Reader::new(text).count(), 1);
/// assert_eq!(Reader::new(text).format(Some(Format::Line)).count(), 2);
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    format: Option<Format>,
    size: Option<Size>,
    progress: Progress,
    follows_grid: bool,
    contest: Contest,
    /// The program text that is being read.
    program: Option<Program>,
    /// Notes already given, which would be tiresome on every board.
    said: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Start,
    BetweenBlocks,
    /// In a block of the `line` format.
    AmongLines,
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which it buffers. That is UTF-8, as [`decode`](crate::decode) gives.
    pub fn new(input: R) -> Reader<R> {
        let lines = Lines::new(input);
        Reader {
            lines,
            format: None,
            size: None,
            progress: Progress::Start,
            follows_grid: false,
            contest: Contest::default(),
            program: None,
            said: Vec::new(),
        }
    }

    /// Reads only this format, in place of detecting one.
    pub fn format(self, format: Option<Format>) -> Reader<R> {
        Reader { format, ..self }
    }

    /// Reads only boards of this size: from a line each, or from rows with no blank line needed.
    pub fn size(self, size: Option<Size>) -> Reader<R> {
        Reader { size, ..self }
    }

    /// For a writer that may wait for each board's answer. A board's rows can go on past a blank
    /// line, so the reader may have to see what follows one. If nothing has arrived, it first asks
    /// `is_silent`, which should wait a moment for more; if none comes, the board ends there.
    pub fn pausing_when(mut self, is_silent: fn() -> bool) -> Reader<R> {
        self.lines.is_silent = is_silent;
        self
    }

    /// Skips what is no board, and reads the next one.
    fn read(&mut self) -> Result<Option<Puzzle>> {
        let mut notes = Vec::new();
        let mut puzzle = loop {
            if let Some(program) = &mut self.program {
                match program.next(&mut self.lines)? {
                    Some(puzzle) => break self.sized(puzzle, None)?,
                    None => self.program = None,
                }
            }
            let Some(first) = self.lines.peek(0)? else {
                self.contest.end()?;
                return if self.progress == Progress::Start {
                    Err(Diagnostic::no_board())
                } else {
                    Ok(None)
                };
            };
            if first.is_blank() {
                self.lines.consume(1);
                if self.progress == Progress::AmongLines {
                    self.progress = Progress::BetweenBlocks;
                }
            } else if self.opens_program(&first) {
                self.program = Some(Program::new(&first, self.size));
            } else if let Some((puzzle, taken)) = self.board(&first, &mut notes)? {
                self.lines.consume(taken);
                break self.sized(puzzle, Some(first.number))?;
            } else {
                self.lines.consume(1);
            }
        };
        if self.progress == Progress::Start {
            self.progress = Progress::BetweenBlocks;
        }
        self.contest.tally(puzzle.board.size());
        notes.append(&mut puzzle.notes);
        notes.retain(|note| self.is_news(note));
        Ok(Some(Puzzle { notes, ..puzzle }))
    }

    fn opens_program(&self, first: &Line) -> bool {
        matches!(self.format, None | Some(Format::Grid | Format::Line))
            && tokens::opens_array(&first.text)
            && declared(first).is_none()
    }

    fn sized(&self, puzzle: Puzzle, line: Option<usize>) -> Result<Puzzle> {
        let found = puzzle.board.size();
        match self.size.filter(|&size| size != found) {
            Some(size) => Err(Diagnostic {
                line,
                ..Diagnostic::new(format!("this board is {found}, not {size}"))
            }),
            None => Ok(puzzle),
        }
    }

    /// The board that starts at `first`, or nothing if that line only stands before or after one.
    fn board(&mut self, first: &Line, notes: &mut Vec<Diagnostic>) -> Result<Option<Found>> {
        let (row, declared) = (Row::new(&first.text), declared(first));
        let is_first = self.progress == Progress::Start;
        if declared.is_some() {
            return self.in_format(first, &row, self.format.or(declared)).map(Some);
        }
        if self.format.is_none() && self.contest.is_closed_by(&mut self.lines) {
            return Ok(None);
        }
        if self.progress == Progress::AmongLines {
            return self
                .on_one_line(first, false)
                .unwrap_or_else(|| Ok((flat::square(first.number, &row)?, 1)))
                .map(Some);
        }

        // A failure here may only mean that the first line is something else, so it waits.
        let mut failure = None;
        if self.format.is_none() {
            let read = self.contest.board(&mut self.lines, first, self.size);
            match read.or_else(|| table::read(&mut self.lines, first, &row, is_first, self.size)) {
                Some(Ok(found)) => return Ok(Some(found)),
                read => failure = read.and_then(Result::err),
            }
        }
        if matches!(self.format, None | Some(Format::Line))
            && self.contest.counts(&mut self.lines, first, is_first, failure.is_some())
        {
            return Ok(None);
        }
        if let Some(failure) = failure {
            return Err(failure);
        }
        // A second title must be plainly words, or it could be a damaged board.
        let is_words = || row.is_prose() || title::is_setting(&first.text);
        if notes.is_empty() || (notes.len() < MOST_TITLES && is_words()) {
            match title::judge(&mut self.lines, first, &row, is_first) {
                Opening::Title(note) => {
                    notes.push(note);
                    return Ok(None);
                }
                Opening::OddRow(note) => notes.push(note),
                Opening::Row => {}
            }
        }
        self.in_format(first, &row, self.format).map(Some)
    }

    fn in_format(&mut self, first: &Line, row: &Row, format: Option<Format>) -> Result<Found> {
        if format.is_none() {
            if let Some(read) = header::detect(&mut self.lines, first, self.size, self.follows_grid)
            {
                self.contest.saw_header();
                return read;
            }
            if let Some(read) = self.on_one_line(first, true) {
                return read;
            }
        }
        let lines = &mut self.lines;
        match (format, self.size) {
            (Some(format @ (Format::Tatham | Format::Code)), _) => {
                let read = named::read(&first.text, format);
                Ok((read.map_err(|why| Diagnostic { line: Some(first.number), ..why })?, 1))
            }
            (Some(Format::TathamSave), _) => tatham::save(lines, first),
            (Some(format @ (Format::Sized | Format::Puchert)), _) => {
                header::read(lines, first, format)
            }
            (_, Some(size)) => grid::of_size(lines, first, 0, size),
            (Some(Format::Grid), None) => {
                let extent = Extent::block(lines);
                grid::rows(lines, &extent, row)
            }
            (Some(Format::Line), None) => Ok((flat::square(first.number, row)?, 1)),
            (None, None) => self.lines_or_grid(first, row),
        }
    }

    /// The board, if `first` holds all of its rows.
    fn on_one_line(&mut self, first: &Line, may_be_alone: bool) -> Option<Result<Found>> {
        if text::is_bare(&first.text) {
            return None;
        }
        let fits = |rows: &Vec<Row>| {
            self.size
                .is_none_or(|size| (size.width(), size.height()) == (rows[0].width(), rows.len()))
        };
        let rows = flat::rows(&first.text, false).filter(fits).or_else(|| {
            let is_alone = may_be_alone
                && self.size.is_none_or(|size| size.width() != Row::new(&first.text).width())
                && self.lines.block(1, 1).is_empty();
            is_alone.then(|| flat::rows(&first.text, true))?.filter(fits)
        })?;
        Some(flat::of_rows(first.number, rows).map(|puzzle| (puzzle, 1)))
    }

    fn lines_or_grid(&mut self, first: &Line, row: &Row) -> Result<Found> {
        match grid::detect(&mut self.lines, first, row, self.progress == Progress::Start)? {
            Block::Lines(puzzle) => {
                self.progress = Progress::AmongLines;
                Ok((puzzle, 1))
            }
            Block::Rows((mut puzzle, taken)) => {
                if !std::mem::replace(&mut self.follows_grid, true)
                    && table::could_be_heads(row, puzzle.board.size())
                {
                    let text = quote(&first.text);
                    let note = first.remark(format!("{text} is read as a row"));
                    let advice = format!("--size {} reads it as heads", row.width());
                    puzzle.notes.push(note.of(DiagnosticKind::OddCells { text }).advise(advice));
                }
                Ok((puzzle, taken))
            }
        }
    }

    fn is_news(&mut self, note: &Diagnostic) -> bool {
        const REMEMBERED: usize = 64;
        let is_news = !self.said.contains(&note.text);
        if is_news && self.said.len() < REMEMBERED {
            self.said.push(note.text.clone());
        }
        is_news
    }
}

/// The format of a board whose first line says what it is.
fn declared(line: &Line) -> Option<Format> {
    if tatham::opens_save(line) { Some(Format::TathamSave) } else { named::identify(&line.text) }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        if self.progress == Progress::Ended {
            return None;
        }
        let read = self.read().transpose();
        if !matches!(read, Some(Ok(_))) {
            self.progress = Progress::Ended;
        }
        read
    }
}
