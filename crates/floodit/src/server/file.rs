//! One file of the site, and its compressed forms.

use std::{io::Write, sync::OnceLock};

use brotli::CompressorWriter;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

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

    fn apply(self, plain: &[u8]) -> Vec<u8> {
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

pub(super) struct File {
    pub(super) plain: Vec<u8>,
    pub(super) hash: String,
    /// For each encoding, made when it is first wanted.
    packed: [OnceLock<Vec<u8>>; Encoding::ALL.len()],
}

impl File {
    /// `brotli` is that form of the file, if it has been made ahead.
    pub(super) fn new(plain: Vec<u8>, brotli: Option<Vec<u8>>) -> File {
        let brotli = brotli.map(OnceLock::from).unwrap_or_default();
        File { hash: hash(&plain), plain, packed: [brotli, OnceLock::new()] }
    }

    /// The file in `encoding`, unless that would be no smaller.
    pub(super) fn packed(&self, encoding: Encoding) -> Option<&[u8]> {
        let packed = self.packed[encoding as usize].get_or_init(|| encoding.apply(&self.plain));
        (packed.len() < self.plain.len()).then_some(packed)
    }
}

/// The first eight bytes of the SHA-256, in hexadecimal, as `sw.js` also works it out.
pub(super) fn hash(content: &[u8]) -> String {
    Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
