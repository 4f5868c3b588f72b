//! The lines of a file of solutions, which can be looked ahead in.

use std::collections::VecDeque;

use anyhow::{Result, bail};
use floodit_formats::Diagnostic;

use crate::commands::source::Source;

/// More lines than any solution takes, so that an endless input is not held in memory.
const MOST_LINES: usize = 1 << 20;

pub(super) struct Lines {
    name: Source,
    input: Box<dyn Iterator<Item = Result<String, Diagnostic>> + Send>,
    ahead: VecDeque<Result<String, Diagnostic>>,
    consumed: usize,
}

impl Lines {
    pub(super) fn new(source: &Source) -> Result<Lines> {
        // Solvers often end with such a line as `Total moves = 7`.
        let is_total =
            |line: &str| line.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("total "));
        let lines = floodit_formats::text_lines(source.open()?);
        let input = Box::new(
            lines.map(move |line| line.map(|it| if is_total(&it) { String::new() } else { it })),
        );
        Ok(Lines { name: source.clone(), input, ahead: VecDeque::new(), consumed: 0 })
    }

    pub(super) fn peek(&mut self, at: usize) -> Result<Option<String>> {
        if at > MOST_LINES {
            bail!("{}: no solution takes a million lines", self.place(0));
        }
        let lacking = (at + 1).saturating_sub(self.ahead.len());
        self.ahead.extend(self.input.by_ref().take(lacking));
        self.ahead.get(at).cloned().transpose().map_err(|remark| self.name.fault(&remark))
    }

    pub(super) fn past_blanks(&mut self, mut at: usize) -> Result<usize> {
        while self.peek(at)?.is_some_and(|line| line.trim().is_empty()) {
            at += 1;
        }
        Ok(at)
    }

    pub(super) fn consume(&mut self, count: usize) {
        self.ahead.drain(..count.min(self.ahead.len()));
        self.consumed += count;
    }

    pub(super) fn number(&self, at: usize) -> usize {
        self.consumed + at + 1
    }

    /// `solutions.txt:7`.
    pub(super) fn place(&self, at: usize) -> String {
        format!("{}:{}", self.name, self.number(at))
    }
}
