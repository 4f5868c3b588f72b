//! Cutting a stream into chunks: the lines that hold its next board. Only this waits for input.

use std::{collections::VecDeque, io::Read};

use super::{
    Diagnostic, Result,
    cells::{self, Row, TOO_MANY},
    lines::{Lines, MOST_BYTES},
    text,
    tidy::{Role, Tidy},
};
use floodit_core::Size;

/// Enough for the tallest board, its header, and what follows.
const MOST_LINES: usize = Size::LONGEST_SIDE + 8;

/// A line that is neither blank, nor a comment, nor a rule.
#[derive(Default)]
pub(crate) struct Line {
    pub(crate) number: usize,
    /// Without the padding at its ends.
    pub(crate) text: String,
    /// How many cells it has, taken by itself.
    pub(crate) width: usize,
    /// Its numbers, if it could be a header.
    pub(crate) numbers: Vec<usize>,
    /// How many empty cells were dropped from each end.
    pub(crate) empty: [usize; 2],
    pub(crate) after_blank: bool,
    pub(crate) after_rule: bool,
    pub(crate) after_comment: bool,
    /// A comment or a rule next to it that is as wide as it is, and so may be a row.
    pub(crate) comment: Option<(usize, String)>,
}

impl Line {
    pub(crate) fn row(&self) -> Row<'_> {
        Row::new(self.number, &self.text)
    }

    pub(crate) fn numbered(&self) -> (usize, &str) {
        (self.number, &self.text)
    }

    pub(crate) fn remark(&self, text: impl ToString) -> Diagnostic {
        Diagnostic::at(self.number, text)
    }

    /// Keeps `comment`, if it is as wide as this line and is more than a banner.
    fn keep(&mut self, comment: &(usize, String)) {
        if Row::new(0, &comment.1).width() == self.width
            && comment.1.contains(|c| c != '#' && c != ' ')
        {
            self.comment = Some(comment.clone());
        }
    }
}

/// The lines up to the first blank one.
pub(crate) fn block(lines: &[Line]) -> &[Line] {
    let rest = lines.iter().skip(1).take_while(|line| !line.after_blank).count();
    &lines[..lines.len().min(1 + rest)]
}

pub(crate) struct Chunks<R> {
    lines: Lines<R>,
    tidy: Tidy,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    /// What has been dropped since the last line.
    gap: Line,
    /// How the input ended, once it has.
    end: Option<Result<()>>,
    /// Asked whether the writer has stopped after a blank line.
    pub(crate) is_silent: fn() -> bool,
}

impl<R: Read> Chunks<R> {
    pub(crate) fn new(input: R) -> Chunks<R> {
        let (lines, (tidy, ahead, gap)) = (Lines::new(input), Default::default());
        Chunks { lines, tidy, ahead, bytes_ahead: 0, gap, end: None, is_silent: || false }
    }

    /// The next line, however long that takes.
    pub(crate) fn first(&mut self) -> Result<Option<&Line>> {
        while self.ahead.is_empty() && self.read() {}
        match (self.ahead.front(), &self.end) {
            (None, Some(Err(why))) => Err(why.clone()),
            (line, _) => Ok(line),
        }
    }

    /// The next line, unless the writer pauses after a blank one.
    pub(crate) fn upcoming(&mut self) -> Option<&Line> {
        while self.ahead.is_empty() && !self.has_paused() && self.read() {}
        self.ahead.front()
    }

    /// Just the `needed` lines, or else all that one board could take. With them comes the fault
    /// that cut them short, if one did.
    pub(crate) fn chunk(&mut self, needed: Option<usize>) -> (&[Line], Option<Diagnostic>) {
        // The cells under a header can come a line each.
        let promised = match self.ahead[0].numbers[..] {
            [rows, columns, ..] => rows.saturating_mul(columns).min(TOO_MANY),
            _ => 0,
        };
        let most = |ahead: &VecDeque<Line>| {
            let width = ahead.get(2).map_or(1, |line| line.width.max(1));
            needed.unwrap_or(MOST_LINES + 2 * promised / width)
        };
        while self.ahead.len() < most(&self.ahead)
            && self.bytes_ahead <= MOST_BYTES
            && (needed.is_some() || !self.ends_here())
            && self.read()
        {}
        let fault = match &self.end {
            _ if needed.is_some_and(|needed| needed <= self.ahead.len()) => None,
            _ if self.bytes_ahead > MOST_BYTES => {
                Some(self.ahead[0].remark("this board is past the limit of 4 MiB"))
            }
            Some(Err(why)) if !self.gap.after_blank => Some(why.clone()),
            _ => None,
        };
        let lines = self.ahead.make_contiguous();
        (&lines[..needed.map_or(lines.len(), |needed| needed.min(lines.len()))], fault)
    }

    pub(crate) fn consume(&mut self, count: usize) {
        self.bytes_ahead -= self.ahead.drain(..count).map(|line| line.text.len()).sum::<usize>();
    }

    /// Whether a blank line has come, and either the rows above it make a square, or the writer
    /// has paused there. No pause comes between a header or a title and its board.
    fn ends_here(&self) -> bool {
        let Some(last) = self.ahead.back().filter(|_| self.gap.after_blank) else { return false };
        let rows = self.ahead.iter().rev().take_while(|line| line.width == last.width).count();
        if self.ahead.len() > 1 && !last.after_blank {
            return (last.width > 1 && rows > last.width)
                || self.is_square(rows)
                || self.has_paused();
        }
        let is_header = last.numbers.first().is_some_and(|&side| side <= Size::LONGEST_SIDE);
        !is_header && !last.row().is_prose() && self.has_paused()
    }

    /// Whether the last `rows` lines are a square with no blank line in it.
    fn is_square(&self, rows: usize) -> bool {
        let mut under_top = self.ahead.iter().rev().take(rows - 1);
        under_top.all(|line| line.width == rows && !line.after_blank) && rows > 1
    }

    fn has_paused(&self) -> bool {
        self.gap.after_blank && self.lines.is_dry() && (self.is_silent)()
    }

    /// Takes in one line of any kind, and says whether there was one.
    fn read(&mut self) -> bool {
        let line = match self.lines.next() {
            Some(Ok(line)) => text::plain(line),
            end => {
                self.end.get_or_insert(end.transpose().map(drop));
                return false;
            }
        };
        match self.tidy.tidy(&line) {
            (Role::Text, text) => self.push(text),
            (Role::Blank, _) => self.gap = Line { after_blank: true, ..Line::default() },
            (role, text) => {
                let comment = (self.lines.number, text::trim(text).into());
                if let Some(above) = self.ahead.back_mut().filter(|_| !self.gap.after_blank) {
                    above.keep(&comment);
                }
                self.gap.after_rule |= role == Role::Rule;
                self.gap.after_comment |= role == Role::Comment;
                self.gap.comment = Some(comment);
            }
        }
        true
    }

    fn push(&mut self, padded: &str) {
        let (text, mut line) = (text::trim(padded), std::mem::take(&mut self.gap));
        let start = padded.len() - padded.trim_start_matches(text::is_separator).len();
        let ends = [&padded[..start], &padded[start + text.len()..]];
        line.empty = ends.map(|end| end.matches(text::DELIMITERS).count());
        line.width = if text::is_bare(text) { text.len() } else { Row::new(0, text).width() };
        if let Some(comment) = line.comment.take() {
            line.keep(&comment);
        }
        self.bytes_ahead += text.len();
        let (number, numbers) = (self.lines.number, cells::numbers(text));
        self.ahead.push_back(Line { number, text: text.into(), numbers, ..line });
    }
}
