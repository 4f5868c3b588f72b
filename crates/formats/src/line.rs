//! A line of an input, and the shape of the stages that tidy lines.

use super::{Diagnostic, Result};

pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
    pub(crate) after: Gap,
    /// Whether no text had arrived after it when it was read.
    pub(crate) is_latest: bool,
}

/// What was dropped just above a line.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Gap {
    #[default]
    None,
    Comment,
    Rule,
}

impl Line {
    pub(crate) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn remark(&self, text: impl ToString) -> Diagnostic {
        Diagnostic::at(self.number, text)
    }
}

/// A stage that changes or drops lines.
pub(crate) trait Filter: Default {
    /// What becomes of `line`. Asking for the `next` waits for it, so a filter seldom should.
    fn pass(&mut self, line: Line, next: &mut dyn Next) -> Option<Line>;

    fn over<I>(lines: I) -> Filtered<I, Self> {
        Filtered { source: Source { lines, peeked: None }, filter: Self::default() }
    }
}

/// The line after the one in hand.
pub(crate) trait Next {
    /// Its text, which is empty at the end of the input.
    fn text(&mut self) -> &str;
}

pub(crate) struct Filtered<I, F> {
    source: Source<I>,
    filter: F,
}

/// Not a `Peekable`, whose bounds would show on the public reader.
struct Source<I> {
    lines: I,
    peeked: Option<Result<Line>>,
}

impl<I: Iterator<Item = Result<Line>>> Next for Source<I> {
    fn text(&mut self) -> &str {
        self.peeked = self.peeked.take().or_else(|| self.lines.next());
        if let Some(Ok(line)) = &self.peeked { line.text.trim() } else { "" }
    }
}

impl<I: Iterator<Item = Result<Line>>, F: Filter> Iterator for Filtered<I, F> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        loop {
            let line = self.source.peeked.take().or_else(|| self.source.lines.next())?;
            let passed = line.map(|line| self.filter.pass(line, &mut self.source));
            if let Some(line) = passed.transpose() {
                return Some(line);
            }
        }
    }
}
