//! The compressed forms of a file.

use std::io::Write;

use brotli::CompressorWriter;
use flate2::{Compression, write::GzEncoder};

/// Unoptimised, Brotli's best takes many seconds. Sizes in such a build are a tenth too large.
const QUALITY: u32 = if cfg!(debug_assertions) { 5 } else { 11 };
/// A window of a mebibyte holds any of the files.
const WINDOW_BITS: u32 = 20;

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// The smaller first.
    pub(super) const ALL: [Encoding; 2] = [Encoding::Brotli, Encoding::Gzip];

    /// Its name in HTTP.
    pub(super) fn name(self) -> &'static str {
        match self {
            Encoding::Brotli => "br",
            Encoding::Gzip => "gzip",
        }
    }

    /// Where hosts look for this form of the file at `path`.
    pub(super) fn beside(self, path: &str) -> String {
        match self {
            Encoding::Brotli => format!("{path}.br"),
            Encoding::Gzip => format!("{path}.gz"),
        }
    }

    pub(super) fn apply(self, plain: &[u8]) -> Vec<u8> {
        let packed = match self {
            Encoding::Brotli => {
                let mut brotli = CompressorWriter::new(Vec::new(), 0, QUALITY, WINDOW_BITS);
                brotli.write_all(plain).map(|()| brotli.into_inner())
            }
            Encoding::Gzip => {
                let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
                gzip.write_all(plain).and_then(|()| gzip.finish())
            }
        };
        packed.expect("writing to memory cannot fail")
    }
}
