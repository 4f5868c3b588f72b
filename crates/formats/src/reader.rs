//! Reading each board in turn.

use std::{io::Read, mem};

use super::{
    Diagnostic, DiagnosticKind, Format, Puzzle, Result, brackets,
    cells::PERHAPS_ROWS,
    chunks::{Chunks, Line},
    count,
    judge::judge,
    layouts, named,
    program::Program,
    reading::{Context, Finding, Style},
};
use floodit_core::Size;

/// How many notes are remembered, so that each is given only once.
const MOST_NOTES: usize = 64;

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
    chunks: Chunks<R>,
    context: Context,
    /// The program text that is being read.
    program: Option<Program>,
    /// The line where boards of a line each began, and how many of one size there have been.
    run: (usize, usize),
    /// Notes for the next board, and the texts of those already given.
    notes: Vec<Diagnostic>,
    said: Vec<String>,
    has_ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which it buffers. That is UTF-8, as [`decode`](crate::decode) gives.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            chunks: Chunks::new(input),
            context: Context::default(),
            program: None,
            run: (0, 0),
            notes: Vec::new(),
            said: Vec::new(),
            has_ended: false,
        }
    }

    /// Reads only this format, in place of detecting one.
    pub fn format(mut self, format: Option<Format>) -> Reader<R> {
        self.context.format = format;
        self
    }

    /// Reads only boards of this size: from a line each, or from rows with no blank line needed.
    pub fn size(mut self, size: Option<Size>) -> Reader<R> {
        self.context.size = size;
        self
    }

    /// Whether labels that differ only in case are different colours.
    pub fn keeping_case(mut self, keeps_case: bool) -> Reader<R> {
        self.context.keeps_case = keeps_case;
        self
    }

    /// For a writer that may wait for each board's answer. A board's rows can go on past a blank
    /// line, so the reader may have to see what follows one. If nothing has arrived, it first asks
    /// `is_silent`, which should wait a moment for more; if none comes, the board ends there.
    pub fn pausing_when(mut self, is_silent: fn() -> bool) -> Reader<R> {
        self.chunks.is_silent = is_silent;
        self
    }

    /// Takes the notes that no board has carried: at the end, those that came after the last.
    pub fn notes(&mut self) -> Vec<Diagnostic> {
        let mut notes = mem::take(&mut self.notes);
        notes.retain(|note| {
            let is_news = !self.said.contains(&note.text);
            self.said.extend((is_news && self.said.len() < MOST_NOTES).then(|| note.text.clone()));
            is_news
        });
        notes
    }

    /// Skips what is no board, and reads the next one.
    fn read(&mut self) -> Result<Option<Puzzle>> {
        loop {
            if let Some(program) = &mut self.program {
                let next = program.next(&mut self.chunks, &self.context);
                self.notes.append(&mut program.notes);
                match next? {
                    Some(puzzle) => return Ok(Some(self.tally(puzzle, Style::Other, None))),
                    None => (self.program, self.context.keys) = (None, Default::default()),
                }
            }
            let context = &mut self.context;
            let Some(first) = self.chunks.first()? else { return self.end() };
            if matches!(context.format, None | Some(Format::Grid | Format::Line))
                && brackets::opens_array(&first.text)
                && named::declared(first).is_none()
            {
                self.program = Some(Program::default());
                continue;
            }
            let (line, needed) = (first.number, layouts::needed(first, context));
            let run = Some(line).filter(|_| first.after_blank || !context.follows(Style::Line));
            let (chunk, fault) = self.chunks.chunk(needed);
            let found = find(chunk, context);
            let is_cut_short = match &found {
                Ok(Finding::Board(_, _, taken)) => *taken == chunk.len(),
                found => found.is_err(),
            };
            match fault.filter(|_| is_cut_short).map_or(found, Err)? {
                Finding::Cells(_) => unreachable!("cells are judged before they are found"),
                Finding::Board(puzzle, style, taken) => {
                    context.check_size(line, puzzle.board.size())?;
                    let puzzle = mem::take(&mut context.keys).apply(*puzzle)?;
                    self.chunks.consume(taken);
                    return Ok(Some(self.tally(puzzle, style, run)));
                }
                Finding::Title(keys) => {
                    (context.titles, context.keys) = (context.titles + 1, keys);
                    self.notes.push(Diagnostic::skipped(line, &chunk[0].text, "a title"));
                }
                Finding::Count(count) => {
                    (context.promise, context.boards) = (Some((line, count)), 0)
                }
                Finding::Closing => {
                    context.previous = context.previous.map(|(size, _)| (size, Style::Header))
                }
                Finding::End => {
                    let rest = &chunk[1];
                    let what = "the first of the lines after the closing one";
                    self.notes.push(Diagnostic::skipped(rest.number, &rest.text, what));
                    return self.end();
                }
            }
            self.chunks.consume(1);
        }
    }

    /// Counts `puzzle`, which may open a `run` of lines, and gives it the notes that are due.
    fn tally(&mut self, mut puzzle: Puzzle, style: Style, run: Option<usize>) -> Puzzle {
        let size = puzzle.board.size();
        if run.is_some() || self.context.previous != Some((size, style)) {
            self.end_run();
            self.run = (run.unwrap_or(self.run.0), 0);
        }
        (self.context.boards, self.run.1) = (self.context.boards + 1, self.run.1 + 1);
        (self.context.previous, self.context.titles) = (Some((size, style)), 0);

        self.notes.append(&mut puzzle.notes);
        Puzzle { notes: self.notes(), ..puzzle }
    }

    /// A run of lines cannot wait to be answered, so only its end shows that it was a square too.
    fn end_run(&mut self) {
        let (line, lines) = self.run;
        if let Some((size, Style::Line)) = self.context.previous
            && lines == size.cells()
            && lines > PERHAPS_ROWS
            && self.context.format.is_none()
        {
            let note = format!("{lines} lines of {lines} cells are read as a {size} board each");
            let advice = "--format grid reads them as the rows of one board";
            self.notes.push(Diagnostic::guess(line, size, note, advice));
        }
    }

    /// Checks that the input had the boards that it promised.
    fn end(&mut self) -> Result<Option<Puzzle>> {
        self.end_run();
        let (size, _) = self.context.previous.ok_or_else(Diagnostic::no_board)?;
        let boards = self.context.boards;
        match self.context.promise {
            // A count may only have been the height of the one board.
            Some((line, promised))
                if boards < promised && (boards, promised) != (1, size.height()) =>
            {
                let boards = count(boards, "board");
                let why =
                    format!("{promised} is neither the side nor the count: the input has {boards}");
                Err(Diagnostic::at(line, why))
            }
            _ => Ok(None),
        }
    }
}

/// What `chunk` opens with, by the first layout whose reading is a board.
fn find<'a>(chunk: &'a [Line], context: &Context) -> Result<Finding<'a>> {
    let mut refusal = None;
    for found in layouts::of(context.format).iter().filter_map(|layout| layout(chunk, context)) {
        let Ok(Finding::Cells(reading)) = found else {
            return found.map_err(|why| refusal.unwrap_or(why));
        };
        let (style, taken, is_stated) = (reading.style, reading.lines.len(), reading.is_stated);
        match judge(reading, context) {
            Ok(puzzle) => return Ok(Finding::Board(puzzle.into(), style, taken)),
            // Cells that bear out a header are not tried without it.
            Err(why) if is_stated => return Err(why),
            Err(why) => refusal.get_or_insert(why),
        };
    }
    Err(refusal.unwrap_or_else(Diagnostic::no_board))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        let read = if self.has_ended { return None } else { self.read() };
        self.has_ended = !matches!(read, Ok(Some(_)));
        let advise = |why: Diagnostic| match why.kind {
            DiagnosticKind::Unreadable | DiagnosticKind::NoBoard if why.advice.is_none() => {
                why.advise("a board can be written a row a line, as in 1 2 2")
            }
            _ => why,
        };
        read.map_err(advise).transpose()
    }
}
