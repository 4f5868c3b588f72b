//! Where bytes become text.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text of a file or a stream as UTF-8, without any byte-order mark. It can be UTF-8, or
/// UTF-16 with its mark. Reading fails where it turns out to be neither.
///
/// ```
/// use std::io::read_to_string;
/// use floodit_formats::decode;
///
/// assert_eq!(read_to_string(decode(&b"\xff\xfe1\x002\x00"[..]))?, "12");
/// assert!(read_to_string(decode(&b"1\x002\x00"[..])).is_err());
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode<R: Read>(bytes: R) -> impl Read + use<R> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    UpToNul { text, has_met_nul: false }
}

/// No text has a NUL, while UTF-16 that is taken for UTF-8 is full of them.
struct UpToNul<R> {
    text: R,
    has_met_nul: bool,
}

impl<R: Read> Read for UpToNul<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_met_nul {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "this has a NUL byte, so it is not text, or is UTF-16 without a byte-order mark: \
                 save it as UTF-8",
            ));
        }
        let length = self.text.read(buffer)?;
        let nul = buffer[..length].iter().position(|&byte| byte == 0);
        self.has_met_nul = nul.is_some();
        if nul == Some(0) { self.read(buffer) } else { Ok(nul.unwrap_or(length)) }
    }
}
