//! Reading program text from a stream. Each board is given as soon as no later name could bear on
//! it, so memory stays flat.

use std::{collections::VecDeque, io::Read, mem};

use super::{
    Diagnostic, DiagnosticKind, Puzzle, Result, arrays,
    brackets::{List, Parser},
    cells,
    chunks::{Chunks, Line},
    keys::{self, Keys},
    lines::MOST_BYTES,
    reading::Context,
};
use floodit_core::Size;

#[derive(Default)]
pub(crate) struct Program {
    parser: Parser,
    found: VecDeque<Result<Puzzle>>,
    /// What was left out.
    pub(crate) notes: Vec<Diagnostic>,
    /// How much text there has been since the last board.
    bytes: usize,
    has_board: bool,
    first_line: Option<usize>,
}

/// Whether `line` is more of a program, and not a board of another layout.
fn is_code(Line { text, .. }: &Line) -> bool {
    let is_remark = ["//", "/*", "%", "return"].iter().any(|start| text.starts_with(start));
    is_remark || (text.contains(['[', ']', '{', '}', '(', ')', '=']) && cells::mark(text).is_none())
}

impl Program {
    /// The next board, or nothing where the program text ends.
    pub(crate) fn next<R: Read>(
        &mut self,
        chunks: &mut Chunks<R>,
        context: &Context,
    ) -> Result<Option<Puzzle>> {
        while self.found.is_empty() {
            let is_open = !self.parser.open.is_empty();
            let line = if is_open { chunks.first()? } else { chunks.upcoming() };
            let Some(line) = line.filter(|line| is_open || is_code(line)) else {
                self.end(context)?;
                break;
            };
            self.first_line.get_or_insert(line.number);
            self.bytes += line.text.len();
            if self.bytes > MOST_BYTES {
                return Err(line.remark("this board is past the limit of 4 MiB"));
            }
            // A blank line parts boards whose rows have no brackets around them all.
            let last = self.parser.outside.lists.last();
            if !is_open && line.after_blank && last.is_some_and(|it| it.key.is_empty()) {
                self.end(context)?;
                continue;
            }
            self.parser.feed(line)?;
            chunks.consume(1);
            self.search_early(context)?;
        }
        if !self.has_board {
            let why = "there is no board in these brackets: it should be a list of rows";
            return Err(
                Diagnostic::at(self.first_line.unwrap_or(1), why).of(DiagnosticKind::NoBoard)
            );
        }
        self.found.pop_front().transpose()
    }

    /// Takes the boards that have no name and are whole, and those of a list that has grown long.
    fn search_early(&mut self, context: &Context) -> Result<()> {
        let Parser { outside, open, .. } = &mut self.parser;
        let is_whole = |list: &List| list.key.is_empty() && !list.lists.is_empty();
        let Some(outermost) = open.first() else {
            let is_due =
                outside.lists.iter().all(is_whole) || outside.lists.len() > Size::LONGEST_SIDE;
            return if is_due { self.end(context) } else { Ok(()) };
        };
        let is_bare = open.len() == 1 && outermost.key.is_empty() && outermost.bracket == '[';
        let at = open.iter().position(|list| list.lists.last().is_some_and(is_whole));
        let is_wanted = |&at: &usize| !open[..=at].iter().any(|list| keys::names_other(&list.key));
        let Some(at) = at.filter(|_| is_bare || self.bytes > MOST_BYTES / 16).filter(is_wanted)
        else {
            return Ok(());
        };
        let mut keys = context.keys;
        for list in open[..at].iter().chain([&*outside]).flat_map(|list| &list.lists) {
            list.tell("", &mut keys);
        }
        let lists = mem::take(&mut open[at].lists);
        self.search(lists, keys, context)
    }

    /// Takes all the boards so far.
    fn end(&mut self, context: &Context) -> Result<()> {
        if let Some(List { line, bracket, .. }) = self.parser.open.last() {
            return Err(Diagnostic::at(*line, format!("this {bracket} is never closed")));
        }
        let lists = mem::take(&mut self.parser.outside.lists);
        self.search(lists, context.keys, context)
    }

    fn search(&mut self, lists: Vec<List>, keys: Keys, context: &Context) -> Result<()> {
        let line = lists.first().map_or(1, |list| list.line);
        let list = List { line, lists, ..List::default() };
        self.found.extend(arrays::search(&list, keys, context, &mut self.notes)?);
        if !self.found.is_empty() {
            (self.has_board, self.bytes) = (true, 0);
        }
        Ok(())
    }
}
