//! From UTF-8 to lines, with any line ends.

use std::{
    io::{self, BufRead, BufReader, Read},
    string::FromUtf8Error,
};

use super::{Diagnostic, Result, decode};

/// The most bytes in a line, and in a board.
pub(crate) const MOST_BYTES: usize = 4 << 20;
/// What DOS puts at the end of a file.
const CTRL_Z: u8 = 0x1a;

/// Every line of `bytes`, decoded as boards are. For files of moves, where a blank line counts.
pub fn text_lines(bytes: impl Read) -> impl Iterator<Item = Result<String>> {
    Lines::new(decode(bytes))
}

/// Ends after its first error.
pub(crate) struct Lines<R> {
    input: BufReader<R>,
    /// The number of the line last given.
    pub(crate) number: usize,
    after_cr: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Lines<R> {
        Lines { input: BufReader::new(input), number: 0, after_cr: false, has_ended: false }
    }

    /// Whether any more text would have to be waited for.
    pub(crate) fn is_dry(&self) -> bool {
        self.input.buffer().iter().all(u8::is_ascii_whitespace)
    }

    /// Bytes that make no character become U+FFFD, which is harmless in a comment or a title.
    fn line(&mut self) -> io::Result<Option<String>> {
        // What is left of CR LF, or of the CR CR LF that comes of converting it twice.
        if std::mem::take(&mut self.after_cr) {
            let is_doubled = self.skip(b'\r')?;
            if !self.skip(b'\n')? && is_doubled {
                self.after_cr = true;
                return Ok(Some(String::new()));
            }
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.input.fill_buf()?;
            let run = buffer.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
            let end = buffer.get(run).copied();
            line.extend_from_slice(&buffer[..run]);
            self.input.consume(run + usize::from(end.is_some()));
            if line.len() > MOST_BYTES {
                return Err(io::Error::other("this line is past the limit of 4 MiB"));
            }
            if end.is_some() || run == 0 {
                (self.after_cr, self.has_ended) = (end == Some(b'\r'), end.is_none());
                line.pop_if(|byte| *byte == CTRL_Z);
                let lossy = |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into();
                let text = String::from_utf8(line).unwrap_or_else(lossy);
                return Ok((end.is_some() || !text.is_empty()).then_some(text));
            }
        }
    }

    fn skip(&mut self, byte: u8) -> io::Result<bool> {
        let is_next = self.input.fill_buf()?.first() == Some(&byte);
        self.input.consume(is_next.into());
        Ok(is_next)
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        self.number += 1;
        let line = if self.has_ended { return None } else { self.line() };
        self.has_ended |= line.is_err();
        line.map_err(|why| Diagnostic::at(self.number, why)).transpose()
    }
}
