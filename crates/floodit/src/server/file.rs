//! One file of the site.

use std::sync::OnceLock;

use hyper::body::Bytes;

use super::encoding::Encoding;

pub(super) struct File {
    pub(super) plain: Bytes,
    /// For each encoding, made when it is first wanted.
    packed: [OnceLock<Bytes>; Encoding::ALL.len()],
}

impl File {
    /// `brotli` is that form of the file, if it has been made ahead.
    pub(super) fn new(plain: Vec<u8>, brotli: Option<Vec<u8>>) -> File {
        let file = File { plain: plain.into(), packed: Default::default() };
        if let Some(brotli) = brotli {
            file.packed[Encoding::Brotli as usize].get_or_init(|| brotli.into());
        }
        file
    }

    /// The file in `encoding`, unless that would be no smaller.
    pub(super) fn packed(&self, encoding: Encoding) -> Option<&Bytes> {
        let pack = || encoding.apply(&self.plain).into();
        let packed = self.packed[encoding as usize].get_or_init(pack);
        (packed.len() < self.plain.len()).then_some(packed)
    }
}
