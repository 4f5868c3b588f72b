//! Games as people pass them on: a whole board, or a code or a game ID, perhaps in a message.

use super::{Diagnostic, DiagnosticKind, Puzzle, Reader, Result};
use floodit_core::quote;

/// Opens any pasted text that holds one board: a code, a link, a Tatham game ID or its address,
/// a message with one of those in it, or a file's content in any [`Format`](super::Format).
///
/// ```
/// use floodit_formats::{DiagnosticKind, read_one};
///
/// assert_eq!(read_one("Beat this! (classic-7)")?.link()?.to_string(), "classic-7");
/// let pasted = read_one("My board\n12\n21")?;
/// assert_eq!(pasted.notes[0].kind, DiagnosticKind::Skipped { text: "“My board”".into() });
/// # Ok::<(), floodit_formats::Diagnostic>(())
/// ```
pub fn read_one(text: &str) -> Result<Puzzle> {
    let text = text.trim();
    match whole(text) {
        Ok(puzzle) if !is_message(text, &puzzle) => Ok(puzzle),
        whole => mentioned(text).map_or(whole, Ok),
    }
}

/// The board that all of `text` spells.
fn whole(text: &str) -> Result<Puzzle> {
    let is_one_line = !text.contains(['\n', '\r']);
    // To the reader, an address's fragment would be a comment.
    if is_one_line && let Some(puzzle) = Puzzle::named(text) {
        return puzzle;
    }
    let mut reader = Reader::new(text.as_bytes());
    let puzzle = reader.next().unwrap_or_else(|| Err(Diagnostic::no_board()));
    let is_row = puzzle.as_ref().is_ok_and(|puzzle| puzzle.board.size().height() == 1);
    let is_all_cells =
        puzzle.as_ref().is_ok_and(|it| it.board.cells().len() == text.chars().count());
    let is_word = text.len() < 25 && (is_all_cells || !text.contains(['[', '{', '/', ';']));
    if is_one_line && (is_row || (is_word && !text.bytes().all(|byte| byte.is_ascii_digit()))) {
        let text = quote(text);
        let error = Diagnostic::new(format!(
            "{text} is not a game code such as classic-7, a link, a Tatham game ID or a board"
        ));
        return Err(error.of(DiagnosticKind::NoBoard));
    }
    let mut puzzle = puzzle?;
    if reader.next().transpose()?.is_some() {
        let error = Diagnostic::new(
            "the text holds several boards: paste one. If it is one, put spaces between its \
             cells, and no blank line between its rows",
        );
        return Err(error.of(DiagnosticKind::SeveralBoards));
    }
    puzzle.notes.extend(reader.notes());
    Ok(puzzle)
}

/// Whether `puzzle` is only a shared result's squares, or a message's words read as cells.
fn is_message(text: &str, puzzle: &Puzzle) -> bool {
    let is_game = |&colour| named(puzzle.labels.of(colour)).is_some();
    let is_shared = text.starts_with("Floodit") && puzzle.link.is_none() && !puzzle.is_tathams;
    is_shared || puzzle.board.cells().iter().any(is_game)
}

/// The game that `text` mentions, if it mentions only one.
fn mentioned(text: &str) -> Option<Puzzle> {
    let is_break = |c: char| c.is_whitespace() || "()[]<>（）「」：。！".contains(c);
    let lines = text.lines().filter(|line| !line.starts_with("# "));
    let mut games = lines.flat_map(|line| line.split(is_break)).filter_map(named);
    let first = games.next()?;
    games.try_fold(first, |known, game| {
        let is_same = game.board == known.board && game.moves.starts_with(&known.moves);
        is_same.then_some(game)
    })
}

/// The game that `word` names, without the punctuation of a sentence around it.
fn named(word: &str) -> Option<Puzzle> {
    Puzzle::named(word.trim_matches(|c: char| !c.is_ascii_alphanumeric()))?.ok()
}
