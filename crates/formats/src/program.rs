//! Reading program text from a stream. Each board is given as soon as no later name could bear on
//! it, so memory stays flat.

use std::{collections::VecDeque, io::Read, mem};

use super::{
    Diagnostic, DiagnosticKind, Puzzle, Result, arrays,
    brackets::{self, List, Parser},
    chunks::Chunks,
    keys,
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
    has_ended: bool,
    first_line: Option<usize>,
}

impl Program {
    /// The next board, or nothing where the program text ends.
    pub(crate) fn next<R: Read>(
        &mut self,
        chunks: &mut Chunks<R>,
        context: &Context,
    ) -> Result<Option<Puzzle>> {
        while self.found.is_empty() && !self.has_ended {
            let is_open = !self.parser.open.is_empty();
            let line = if is_open || self.bytes == 0 && !self.has_board {
                chunks.first()?
            } else {
                chunks.upcoming()
            };
            match line.filter(|line| {
                is_open || brackets::is_code(&line.text) || brackets::opens_array(&line.text)
            }) {
                Some(line) => {
                    self.first_line.get_or_insert(line.number);
                    self.bytes += line.text.len();
                    if self.bytes > MOST_BYTES {
                        return Err(line.remark("this board is past the limit of 4 MiB"));
                    }
                    // A blank line parts boards whose rows have no brackets around them all.
                    let rows = &self.parser.outside.lists;
                    if !is_open
                        && line.after_blank
                        && rows.last().is_some_and(|it| it.key.is_empty())
                    {
                        self.search_outside(context);
                    }
                    self.parser.feed(line)?;
                    chunks.consume(1);
                    self.search_early(context);
                }
                None if let Some(List { line, bracket, .. }) = self.parser.open.last() => {
                    return Err(Diagnostic::at(*line, format!("this {bracket} is never closed")));
                }
                None => {
                    self.search_outside(context);
                    self.has_ended = true;
                }
            }
        }
        // A line or two of program can stand over a board of another layout.
        let first = self.first_line.unwrap_or(1);
        if !self.has_board && chunks.upcoming().is_none_or(|next| next.number > first + 2) {
            let why = "there is no board in these brackets: it should be a list of rows";
            return Err(Diagnostic::at(first, why).of(DiagnosticKind::NoBoard));
        }
        self.found.pop_front().transpose()
    }

    /// Takes the boards that have no name and are whole, and those of a list that has grown long.
    fn search_early(&mut self, context: &Context) {
        let Parser { outside, open, .. } = &mut self.parser;
        let is_whole = |list: &List| list.key.is_empty() && !list.lists.is_empty();
        if open.is_empty() {
            if outside.lists.iter().all(is_whole) || outside.lists.len() > Size::LONGEST_SIDE {
                self.search_outside(context);
            }
            return;
        }
        let is_long = self.bytes > MOST_BYTES / 16;
        let is_bare = open.len() == 1 && open[0].key.is_empty() && open[0].bracket == '[';
        let Some(at) = open
            .iter()
            .position(|list| list.lists.last().is_some_and(is_whole))
            .filter(|_| is_long || is_bare)
        else {
            return;
        };
        let mut keys = context.keys;
        for list in open[..at].iter().chain([&*outside]).flat_map(|list| &list.lists) {
            list.tell("", &mut keys);
        }
        if !open[..=at].iter().any(|list| keys::names_other(&list.key)) {
            let lists = mem::take(&mut open[at].lists);
            self.add(arrays::search(
                &List { bracket: '[', lists, ..List::default() },
                keys,
                context,
            ));
        }
    }

    fn search_outside(&mut self, context: &Context) {
        let outside = mem::take(&mut self.parser.outside);
        self.add(arrays::search(&outside, context.keys, context));
    }

    fn add(&mut self, found: arrays::Found) {
        if !found.boards.is_empty() {
            (self.has_board, self.bytes) = (true, 0);
        }
        self.found.extend(found.boards);
        self.notes.extend(
            found.notes.into_iter().take(Size::LONGEST_SIDE.saturating_sub(self.notes.len())),
        );
    }
}
