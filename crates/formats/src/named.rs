//! Boards that one word names: a code, a link or a Tatham game ID, perhaps in an address.

use percent_encoding::percent_decode_str;

use super::{Diagnostic, DiagnosticKind, Format, Puzzle, Result, chunks::Line, tatham, text};
use floodit_core::Link;

impl Puzzle {
    /// Reads a code, a link or a Tatham game ID, if `text` is meant as one of them.
    pub fn named(text: &str) -> Option<Result<Puzzle>> {
        identify(text.trim()).map(|format| read(text.trim(), format))
    }
}

/// The format of a board whose first line says what it is.
pub(crate) fn declared(line: &Line) -> Option<Format> {
    if tatham::opens_save(line) { Some(Format::TathamSave) } else { identify(&line.text) }
}

/// The format of a word that says what it is.
pub(crate) fn identify(text: &str) -> Option<Format> {
    if !text.bytes().any(|byte| matches!(byte, b':' | b'-' | b'#' | b'%')) {
        None
    } else if tatham::resembles_id(&unwrap(text)) {
        Some(Format::Tatham)
    } else {
        (Link::resembles(text) || Link::resembles(&unwrap(text))).then_some(Format::Code)
    }
}

/// Reads a line of [`Format::Tatham`] or [`Format::Code`].
pub(crate) fn read(text: &str, format: Format) -> Result<Puzzle> {
    let read = match format {
        Format::Tatham => tatham::id(&unwrap(text)),
        _ => unwrap(text).parse::<Link>().map(Puzzle::from).map_err(Diagnostic::from),
    };
    read.map_err(|why| match why.kind {
        DiagnosticKind::Unreadable => {
            let cause = why.text.clone();
            why.of(DiagnosticKind::BadCode { cause })
        }
        _ => why,
    })
}

/// Takes `text` out of its quotes and its address, and undoes the address's escapes.
fn unwrap(text: &str) -> String {
    let text = text::plain(text.into());
    let text = text.trim_matches(['"', '\'', '<', '>']);
    let fragment = match text.split_once('#') {
        Some((address, fragment)) if address.is_empty() || address.contains('/') => fragment,
        _ => text,
    };
    percent_decode_str(fragment).decode_utf8_lossy().into_owned()
}
