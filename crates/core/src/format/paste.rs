//! Games as people pass them on: a whole board, or a code or a game ID, perhaps in a message.

use super::{Puzzle, Reader, Remark, RemarkKind, Result};
use crate::{Link, quote};

/// A game that was pasted, and what there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// The game, with any moves that the text gave.
    pub link: Link,
    /// Which way the text was read, where there was another.
    pub notes: Vec<Remark>,
    /// Whether it came from Simon Tatham's Flood, whose colours are in another order than ours.
    pub is_tathams: bool,
}

/// Opens any pasted text that holds one board: a code, a link, a Tatham game ID or its address,
/// a message with one of those in it, or a file's content in any [`Format`](super::Format).
///
/// ```
/// use floodit_core::format::{RemarkKind, read_pasted};
///
/// assert_eq!(read_pasted("Beat this! (classic-7)")?.link.to_string(), "classic-7");
/// let pasted = read_pasted("My board\n12\n21")?;
/// assert_eq!(pasted.notes[0].kind, RemarkKind::Skipped { text: "“My board”".into() });
/// # Ok::<(), floodit_core::format::Remark>(())
/// ```
pub fn read_pasted(text: &str) -> Result<Pasted> {
    let puzzle = read_puzzle(text)?;
    Ok(Pasted { link: puzzle.link()?, is_tathams: puzzle.is_tathams, notes: puzzle.notes })
}

/// As [`read_pasted`], with the text's own labels, and for boards too large to play as well.
pub fn read_puzzle(text: &str) -> Result<Puzzle> {
    let text = text.trim();
    match whole(text) {
        Ok(puzzle) if !is_message(text, &puzzle) => Ok(puzzle),
        whole => mentioned(text).map_or(whole, Ok),
    }
}

/// As [`read_pasted`], for the link alone.
///
/// ```
/// use floodit_core::format::read_link;
///
/// assert_eq!(read_link("#3x2%3A011222%2C4")?.to_string(), "board-3x2-r0c0-l4-122333");
/// assert_eq!(read_link("🟥🟩\n🟨🟦")?.to_string(), "board-2x2-r0c0-1234");
/// assert!(read_link("classic-1\nclassic-2").is_err());
/// # Ok::<(), floodit_core::format::Remark>(())
/// ```
pub fn read_link(text: &str) -> Result<Link> {
    read_pasted(text).map(|pasted| pasted.link)
}

/// The board that all of `text` spells.
fn whole(text: &str) -> Result<Puzzle> {
    let is_one_line = !text.contains(['\n', '\r']);
    // To the reader, an address's fragment would be a comment.
    if is_one_line && let Some(puzzle) = Puzzle::named(text) {
        return puzzle;
    }
    let mut reader = Reader::new(text.as_bytes());
    let puzzle = reader.next().unwrap_or_else(|| Err(Remark::no_board()));
    let is_row = puzzle.as_ref().is_ok_and(|puzzle| puzzle.board.size().height() == 1);
    let is_all_cells =
        puzzle.as_ref().is_ok_and(|it| it.board.cells().len() == text.chars().count());
    let is_word = text.len() < 25 && (is_all_cells || !text.contains(['[', '{', '/', ';']));
    if is_one_line && (is_row || (is_word && !text.bytes().all(|byte| byte.is_ascii_digit()))) {
        let text = quote(text);
        let error = Remark::new(format!(
            "{text} is not a game code such as classic-7, a link, a Tatham game ID or a board"
        ));
        return Err(error.of(RemarkKind::NoBoard));
    }
    let puzzle = puzzle?;
    if reader.next().transpose()?.is_some() {
        let error = Remark::new(
            "the text holds several boards: paste one. If it is one, put spaces between its \
             cells, and no blank line between its rows",
        );
        return Err(error.of(RemarkKind::SeveralBoards));
    }
    Ok(puzzle)
}

/// Whether `puzzle` is only a shared result's squares, or a message's words read as cells.
fn is_message(text: &str, puzzle: &Puzzle) -> bool {
    let is_game = |&colour| named(puzzle.labels.of(colour)).is_some();
    let is_shared = text.starts_with("Floodit") && puzzle.code.is_none() && !puzzle.is_tathams;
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
