//! From bytes to lines: UTF-8 or UTF-16, with any line ends.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use super::Diagnostic;

/// Every line of `input`, decoded as boards are. For files of moves, where a blank line counts.
pub fn text_lines(input: impl Read) -> impl Iterator<Item = Result<String, Diagnostic>> {
    TextLines::new(input)
}

/// Ends after its first error.
pub(crate) struct TextLines<R> {
    decoder: Option<Decoder<R>>,
    /// The number of the line last given.
    pub(crate) number: usize,
}

impl<R: Read> TextLines<R> {
    pub(crate) fn new(input: R) -> TextLines<R> {
        TextLines { decoder: Some(Decoder::new(input)), number: 0 }
    }

    /// Whether any more text would have to be waited for.
    pub(crate) fn is_dry(&self) -> bool {
        let is_line_end = |byte: &u8| matches!(byte, 0 | b'\n' | b'\r');
        self.decoder.as_ref().is_some_and(|decoder| decoder.input.buffer().iter().all(is_line_end))
    }
}

impl<R: Read> Iterator for TextLines<R> {
    type Item = Result<String, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        let line = self.decoder.as_mut()?.line().transpose();
        self.decoder.take_if(|_| !matches!(line, Some(Ok(_))));
        Some(line?.map_err(|why| Diagnostic::at(self.number, why)))
    }
}

/// The most bytes in a line, and in a board.
pub(crate) const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

const LF: u16 = 0x0a;
const CR: u16 = 0x0d;
/// What DOS puts at the end of a file.
const CTRL_Z: char = '\x1a';

struct Decoder<R> {
    input: BufReader<R>,
    encoding: Option<Encoding>,
    /// Units that were read ahead, the next one last.
    ahead: Vec<u16>,
    after_cr: bool,
}

impl<R: Read> Decoder<R> {
    fn new(input: R) -> Decoder<R> {
        Decoder { input: BufReader::new(input), encoding: None, ahead: Vec::new(), after_cr: false }
    }

    /// Bytes that make no character become U+FFFD, which is harmless in a comment or a title.
    fn line(&mut self) -> Result<Option<String>, String> {
        let encoding = self.encoding.map_or_else(|| self.sniff(), Ok)?;
        if std::mem::take(&mut self.after_cr) {
            self.finish_line_end(encoding)?;
        }
        let (mut narrow, mut wide) = (Vec::new(), Vec::new());
        loop {
            if matches!(encoding, Encoding::Utf8) && self.ahead.is_empty() {
                let buffer = self.input.buffer();
                let run =
                    buffer.iter().take_while(|byte| !matches!(byte, 0 | b'\n' | b'\r')).count();
                narrow.extend_from_slice(&buffer[..run]);
                self.input.consume(run);
            }
            if narrow.len() + 2 * wide.len() > MOST_BYTES {
                return Err("this line is past the limit of 4 MiB".into());
            }
            match (self.unit(encoding)?, encoding) {
                (None, _) if narrow.is_empty() && wide.is_empty() => return Ok(None),
                (Some(0), _) => return Err("this is not text: it has a NUL character".into()),
                (end @ (None | Some(LF | CR)), _) => {
                    self.after_cr = end == Some(CR);
                    break;
                }
                (Some(unit), Encoding::Utf8) => narrow.push(unit as u8),
                (Some(unit), Encoding::Utf16(_)) => wide.push(unit),
            }
        }
        let mut line = match encoding {
            Encoding::Utf8 => String::from_utf8(narrow)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
            Encoding::Utf16(_) => String::from_utf16_lossy(&wide),
        };
        line.truncate(line.trim_end_matches(CTRL_Z).len());
        Ok(Some(line))
    }

    /// Skips what is left of CR LF, or of the CR CR LF that comes of converting it twice.
    fn finish_line_end(&mut self, encoding: Encoding) -> Result<(), String> {
        let first = self.unit(encoding)?;
        let second = if first == Some(CR) { self.unit(encoding)? } else { None };
        if first != Some(LF) && second != Some(LF) {
            self.ahead.extend(second.into_iter().chain(first));
        }
        Ok(())
    }

    /// UTF-16 shows itself by its byte-order mark, or by the zero in an ASCII character.
    fn sniff(&mut self) -> Result<Encoding, String> {
        let opening = [self.byte()?, self.byte()?];
        let encoding = match opening {
            [Some(0xff), Some(0xfe)] | [Some(1..), Some(0)] => Encoding::Utf16(u16::from_le_bytes),
            [Some(0xfe), Some(0xff)] | [Some(0), Some(1..)] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        match (encoding, opening) {
            (Encoding::Utf16(join), [Some(a), Some(b)]) => self.ahead.push(join([a, b])),
            _ => self.ahead.extend(opening.into_iter().rev().flatten().map(u16::from)),
        }
        Ok(*self.encoding.insert(encoding))
    }

    fn unit(&mut self, encoding: Encoding) -> Result<Option<u16>, String> {
        if let Some(unit) = self.ahead.pop() {
            return Ok(Some(unit));
        }
        let Some(byte) = self.byte()? else { return Ok(None) };
        Ok(Some(match encoding {
            Encoding::Utf8 => byte.into(),
            Encoding::Utf16(join) => {
                join([byte, self.byte()?.ok_or("the text ends in half a UTF-16 character")?])
            }
        }))
    }

    fn byte(&mut self) -> Result<Option<u8>, String> {
        let mut byte = [0];
        match self.input.read_exact(&mut byte) {
            Ok(()) => Ok(Some(byte[0])),
            Err(why) if why.kind() == ErrorKind::UnexpectedEof => Ok(None),
            Err(why) => Err(format!("cannot be read: {why}")),
        }
    }
}
