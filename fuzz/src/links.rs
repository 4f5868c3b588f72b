//! Codes, links and anything else that can be pasted.
#![no_main]

use floodit_core::Link;
use floodit_formats::read_one;
use floodit_fuzz::{check_link, check_remark, check_text};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = text.parse::<Link>() {
        check_text(&error.to_string());
    }
    match read_one(text).and_then(|puzzle| puzzle.link()) {
        Ok(link) => check_link(&link),
        Err(remark) => check_remark(&remark),
    }
});
