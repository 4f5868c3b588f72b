//! A board with all that its text says of it.

use super::{Diagnostic, DiagnosticKind, Labels, Result};
use floodit_core::{Board, Code, Colour, Link, Position};

/// A board as a text gave it.
///
/// ```
/// use floodit_formats::Reader;
///
/// let puzzle = Reader::new("3x2:011222,4".as_bytes()).next().unwrap()?;
/// assert_eq!((puzzle.limit, puzzle.labels.spell(puzzle.board.cells())), (Some(4), "011222".into()));
/// # Ok::<(), floodit_formats::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The board before any move.
    pub board: Board,
    /// What the text calls the colours.
    pub labels: Labels,
    /// The most moves allowed, if the text says.
    pub limit: Option<usize>,
    /// The moves that the text says were made.
    pub moves: Vec<Colour>,
    /// Which way the text was read, where there was another.
    pub notes: Vec<Diagnostic>,
    pub(crate) link: Option<Link>,
    pub(crate) is_tathams: bool,
}

impl Puzzle {
    pub(crate) fn new(board: Board, labels: Labels) -> Puzzle {
        let (moves, notes) = (Vec::new(), Vec::new());
        Puzzle { board, labels, limit: None, moves, notes, link: None, is_tathams: false }
    }

    /// A board whose colours have these labels, by colour index. Each should be one word.
    pub fn labelled(board: Board, labels: impl IntoIterator<Item = String>) -> Puzzle {
        Puzzle::new(board, Labels::new(Colour::first(Colour::COUNT).zip(labels)))
    }

    /// Whether it came from Simon Tatham's Flood, whose colours are in another order than ours.
    pub fn is_tathams(&self) -> bool {
        self.is_tathams
    }

    /// The position after the moves.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.board.clone());
        for &colour in &self.moves {
            position.play(colour);
        }
        position
    }

    /// The board, limit and moves as a game, if the board is one that a game can have.
    /// A puzzle that came from a code keeps that code and its tags, unless its board or limit was changed.
    pub fn link(&self) -> Result<Link> {
        if self.board.cells().iter().all(|&cell| cell == self.board.cells()[0]) {
            let error =
                Diagnostic::new("this board is all one colour, so there is nothing to play");
            return Err(error.of(DiagnosticKind::Unplayable));
        }
        let is_unchanged = |code: &Code| code.limit() == self.limit && code.board() == self.board;
        let link = match &self.link {
            Some(link) if is_unchanged(link.code()) && link.moves() == self.moves => link.clone(),
            Some(link) if is_unchanged(link.code()) => Link::new(link.code().clone(), &self.moves)?,
            _ => Link::new(Code::pasted(self.board.clone(), self.limit)?, &self.moves)?,
        };
        Ok(link.with_fills(self.link.as_ref().and_then(Link::fills).unwrap_or_default()))
    }
}

/// The labels are the game's own symbols.
impl From<Link> for Puzzle {
    fn from(link: Link) -> Puzzle {
        let code = link.code();
        let colours = Colour::first(code.shape().colours());
        let labels = Labels::new(colours.map(|colour| (colour, Colour::spell(&[colour]))));
        Puzzle {
            limit: code.limit(),
            moves: link.moves().to_vec(),
            link: Some(link.clone()),
            ..Puzzle::new(code.board(), labels)
        }
    }
}
