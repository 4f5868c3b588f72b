//! What must hold of anything that a parser accepts or says.

use floodit_core::Link;
use floodit_formats::{Diagnostic, Format, Puzzle, Reader, write, write_grid};

/// Checks every board, note and error of an input.
pub fn check_all(reader: Reader<&[u8]>) {
    for read in reader {
        match read {
            Ok(puzzle) => check_puzzle(&puzzle),
            Err(remark) => check_remark(&remark),
        }
    }
}

/// Moves read back as they are spelt, so `verify` understands whatever `solve` prints.
fn check_puzzle(puzzle: &Puzzle) {
    let spelt = puzzle.labels.spell(puzzle.board.cells());
    check_text(&spelt);
    assert_eq!(puzzle.labels.read(&spelt).as_deref(), Ok(puzzle.board.cells()), "{spelt:?}");
    check_text(&write_grid(puzzle).replace('\n', ""));
    puzzle.notes.iter().for_each(check_remark);
    match puzzle.link() {
        Ok(link) => check_link(&link),
        Err(remark) => check_remark(&remark),
    }
}

/// A link, and each format that can hold its board, read back as they were written.
pub fn check_link(link: &Link) {
    assert_eq!(link.to_string().parse().as_ref(), Ok(link));
    let board = link.round().position().board();
    for format in [Format::Line, Format::Grid, Format::Sized, Format::Tatham] {
        let Ok(text) = write(link, format) else { continue };
        let read = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(
            (read.board.size(), read.board.origin()),
            (board.size(), board.origin()),
            "{text}"
        );
    }
}

/// See [`check_text`].
pub fn check_remark(remark: &Diagnostic) {
    check_text(&remark.text);
}

/// Nothing of the input reaches a terminal as a control character.
pub fn check_text(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}
