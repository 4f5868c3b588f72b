//! One file of the site.

use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use super::encoding::Encoding;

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
