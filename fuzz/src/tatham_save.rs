//! Save files of Simon Tatham's Flood.
#![no_main]

use floodit_formats::{Format, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    floodit_fuzz::check_all(Reader::new(bytes).format(Some(Format::TathamSave)));
});
