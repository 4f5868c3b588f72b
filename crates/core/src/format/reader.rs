use std::io::Read;

use super::{
    Format, Puzzle, Remark, Result,
    cells::Row,
    grid, header,
    lines::{Line, Lines},
    named, tatham,
    title::{self, Opening},
};
use crate::Size;

/// Reads boards one at a time, in flat memory, detecting each one's [`Format`].
///
/// It ends after its first error. An input with no board is an error.
///
/// ```
/// use floodit_core::format::{Format, Reader};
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
    /// A reader of `input`, which it buffers.
    pub fn new(input: R) -> Reader<R> {
        let lines = Lines::new(input);
        Reader {
            lines,
            format: None,
            size: None,
            progress: Progress::Start,
            follows_grid: false,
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

    fn read(&mut self) -> Result<Option<Puzzle>> {
        let mut notes = Vec::new();
        loop {
            let Some(first) = self.lines.peek(0)? else {
                return match self.progress {
                    Progress::Start => Err(Remark::no_board()),
                    _ => Ok(None),
                };
            };
            if first.is_blank() {
                self.lines.consume(1);
                if self.progress == Progress::AmongLines {
                    self.progress = Progress::BetweenBlocks;
                }
                continue;
            }

            let (row, declared) = (Row::new(&first.text), declared(&first));
            // Two titles running would be a header of unknown meaning, or a damaged board.
            if declared.is_none() && self.progress != Progress::AmongLines && notes.is_empty() {
                match title::judge(&mut self.lines, &first, &row, self.progress == Progress::Start)
                {
                    Opening::Title(note) => {
                        notes.push(note);
                        self.lines.consume(1);
                        continue;
                    }
                    Opening::OddRow(note) => notes.push(note),
                    Opening::Row => {}
                }
            }
            if self.progress == Progress::Start {
                self.progress = Progress::BetweenBlocks;
            }

            let (mut puzzle, taken) = self.board(&first, &row, self.format.or(declared))?;
            self.lines.consume(taken);
            let found = puzzle.board.size();
            if let Some(size) = self.size.filter(|&size| size != found) {
                return Err(first.remark(format!("this board is {found}, not {size}")));
            }
            notes.append(&mut puzzle.notes);
            notes.retain(|note| self.is_news(note));
            return Ok(Some(Puzzle { notes, ..puzzle }));
        }
    }

    /// The board that starts at `first`, and how many lines it takes.
    fn board(
        &mut self,
        first: &Line,
        row: &Row,
        format: Option<Format>,
    ) -> Result<(Puzzle, usize)> {
        let lines = &mut self.lines;
        let among_lines = self.progress == Progress::AmongLines;
        if format.is_none()
            && !among_lines
            && let Some(read) = header::detect(lines, first, self.size, self.follows_grid)
        {
            return read;
        }
        match (format, self.size) {
            (Some(format @ (Format::Tatham | Format::Code)), _) => Ok((
                named::read(&first.text, format)
                    .map_err(|why| Remark { line: Some(first.number), ..why })?,
                1,
            )),
            (Some(Format::TathamSave), _) => tatham::save(lines, first),
            (Some(format @ (Format::Sized | Format::Puchert)), _) => {
                header::read(lines, first, format)
            }
            (_, Some(size)) => grid::of_size(lines, first, size),
            (Some(Format::Grid), None) => grid::rows(lines, first, row),
            (Some(Format::Line), None) => Ok((grid::line(first, row)?, 1)),
            (None, None) if among_lines => Ok((grid::line(first, row)?, 1)),
            (None, None) => self.lines_or_grid(first, row),
        }
    }

    fn lines_or_grid(&mut self, first: &Line, row: &Row) -> Result<(Puzzle, usize)> {
        let (is_lines, note) = grid::is_lines(&mut self.lines, first, row);
        let (mut puzzle, taken) = if is_lines {
            self.progress = Progress::AmongLines;
            (grid::line(first, row)?, 1)
        } else {
            self.follows_grid = true;
            grid::rows(&mut self.lines, first, row)?
        };
        if !is_lines && taken == 1 {
            puzzle.notes.push(grid::doubt_lone_row(first, row, &puzzle)?);
        }
        puzzle.notes.extend(note);
        Ok((puzzle, taken))
    }

    fn is_news(&mut self, note: &Remark) -> bool {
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
