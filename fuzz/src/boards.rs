//! Board files, as detected, and with a format or a size that the last byte chooses.
#![no_main]

use floodit_core::Size;
use floodit_formats::{Format, Reader};
use floodit_fuzz::check_all;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_all(Reader::new(bytes));
    if let Some((&choice, bytes)) = bytes.split_last() {
        let choice = usize::from(choice);
        let (format, size) = (Format::ALL.get(choice % 8), Size::new(choice / 8 % 8, choice / 64));
        check_all(Reader::new(bytes).format(format.copied()).size(size.ok()));
    }
});
