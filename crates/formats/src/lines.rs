//! An input as tidy lines that can be looked ahead in.

use std::{collections::VecDeque, io::Read, sync::Arc};

use super::{
    Result,
    comments::Comments,
    decoder::{MOST_BYTES, TextLines},
    line::{Filter, Filtered, Gap, Line},
    margins::{Bullets, Numbering, Quoting},
    rules::Rules,
    text,
};
use floodit_core::Size;

/// The decoded lines, numbered, and with plain characters.
struct Plain<R>(TextLines<R>);

impl<R: Read> Iterator for Plain<R> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        let text = self.0.next()?.map(text::plain);
        let (number, is_latest) = (self.0.number, self.0.is_dry());
        Some(text.map(|text| Line { number, text, after: Gap::None, is_latest }))
    }
}

type Uncommented<R> = Filtered<Filtered<Plain<R>, Quoting>, Comments>;
type Tidy<R> = Filtered<Filtered<Filtered<Uncommented<R>, Bullets>, Numbering>, Rules>;

/// The lines of an input, with as much look-ahead as one board can need.
/// They have no padding at their ends, and a run of blank lines is one blank line.
pub(crate) struct Lines<R> {
    tidy: Tidy<R>,
    ahead: VecDeque<Arc<Line>>,
    bytes_ahead: usize,
    after_blank: bool,
    /// How the input ended, once it has.
    end: Option<Result<()>>,
    /// Asked whether the writer has stopped after a blank line.
    pub(crate) is_silent: fn() -> bool,
    /// Its answer, if it was asked since the last line was read.
    has_paused: Option<bool>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Lines<R> {
        let uncommented = Comments::over(Quoting::over(Plain(TextLines::new(input))));
        let tidy = Rules::over(Numbering::over(Bullets::over(uncommented)));
        Lines {
            tidy,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            after_blank: true,
            end: None,
            is_silent: || false,
            has_paused: None,
        }
    }

    /// The line that is `index` lines on.
    pub(crate) fn peek(&mut self, index: usize) -> Result<Option<Arc<Line>>> {
        while self.ahead.len() <= index {
            if self.bytes_ahead > MOST_BYTES {
                return Err(self.ahead[0].remark("this board is past the limit of 4 MiB"));
            }
            if let Some(end) = &self.end {
                return end.clone().map(|()| None);
            }
            self.read();
        }
        Ok(Some(self.ahead[index].clone()))
    }

    /// As [`Lines::peek`], but a blank line is no line.
    pub(crate) fn filled(&mut self, index: usize) -> Result<Option<Arc<Line>>> {
        Ok(self.peek(index)?.filter(|line| !line.is_blank()))
    }

    /// `index`, or the index after it if that line is blank.
    pub(crate) fn past_blank(&mut self, index: usize) -> usize {
        index + usize::from(matches!(self.peek(index), Ok(Some(line)) if line.is_blank()))
    }

    /// The first line from `index` on that is not blank, for guessing a format from.
    pub(crate) fn upcoming(&mut self, index: usize) -> Option<Arc<Line>> {
        let index = self.past_blank(index);
        self.glance(index)
    }

    /// As [`Lines::upcoming`], but it outwaits a pause: for what is above a board.
    pub(crate) fn awaited(&mut self, index: usize) -> Option<Arc<Line>> {
        let index = self.past_blank(index);
        self.peek(index).ok()?
    }

    /// Up to `most` lines from `index` to the next blank one, for guessing a format from.
    /// A fault among them is left for whoever reads that far in earnest.
    pub(crate) fn block(&mut self, index: usize, most: usize) -> Vec<Arc<Line>> {
        let most = most.min(Size::LONGEST_SIDE + 1);
        let filled = |index| self.glance(index).filter(|line| !line.is_blank());
        (index..index + most).map_while(filled).collect()
    }

    /// A guess sees nothing past a blank line at which the writer has paused, perhaps for an answer.
    fn glance(&mut self, index: usize) -> Option<Arc<Line>> {
        while self.ahead.len() <= index {
            let may_pause = self.ahead.back().is_some_and(|line| line.is_blank() && line.is_latest);
            if may_pause && *self.has_paused.get_or_insert_with(self.is_silent) {
                return None;
            }
            self.peek(self.ahead.len()).ok()??;
        }
        Some(self.ahead[index].clone())
    }

    /// Moves on past `count` lines that were peeked at.
    pub(crate) fn consume(&mut self, count: usize) {
        self.bytes_ahead -= self.ahead.drain(..count).map(|line| line.text.len()).sum::<usize>();
    }

    fn read(&mut self) {
        self.has_paused = None;
        match self.tidy.next() {
            Some(Ok(mut line)) => {
                let trimmed = text::trim(&line.text);
                if trimmed.len() < line.text.len() {
                    line.text = trimmed.into();
                }
                if !std::mem::replace(&mut self.after_blank, line.is_blank()) || !line.is_blank() {
                    self.bytes_ahead += line.text.len();
                    self.ahead.push_back(Arc::new(line));
                }
            }
            Some(Err(why)) => self.end = Some(Err(why)),
            None => self.end = Some(Ok(())),
        }
    }
}
