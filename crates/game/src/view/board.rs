//! A position, and how to paint it.

use std::collections::VecDeque;

use floodit_core::{Code, Colour, Link, Mode, Position, Status};
use serde::Serialize;

use super::{Presenter, coach::Commentary};
use crate::{
    Palette, Rgb,
    palette::{NAMES, alike, nearest_names},
    say,
};

/// A position, and how to paint it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The origin, as an index into `cells`.
    pub origin: usize,
    /// Each cell's colour, row by row.
    pub cells: Vec<Colour>,
    /// For each cell in the flood, the steps to it from the origin: the order of a ripple.
    pub flood: Vec<Option<u16>>,
    /// The flood's colour.
    pub colour: Colour,
    /// The moves that reach this position.
    pub line: Vec<Colour>,
    /// One for each colour that can be picked.
    pub swatches: Vec<Swatch>,
    /// The colour that the player is pointing at.
    pub preview: Option<Colour>,
    /// The colour that they have tried in place of the move under review.
    pub tried: Option<Colour>,
    /// The cells that the coach is speaking of.
    pub marks: Option<Marks>,
    /// Whether cells carry their symbols.
    pub symbols: bool,
    /// Whether the origin is marked and the flood outlined.
    pub outline: bool,
    /// The line under the BBC Micro's board, such as `Moves:20/25 You win!`, in that mode.
    pub bbc_line: Option<String>,
}

/// How one colour is named and drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Swatch {
    /// Which it is.
    pub colour: Colour,
    /// What it looks like: `Red` and so on.
    pub name: String,
    /// The key that picks it.
    pub symbol: char,
    /// The colour itself.
    pub fill: Rgb,
    /// What is legible on it.
    pub ink: Rgb,
    /// How many cells picking it would take from the position on show.
    pub gain: usize,
    /// What the coach has to say of it.
    pub badge: Option<Badge>,
}

/// A mark on a colour's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Badge {
    /// It starts the shortest finish known.
    Hint,
    /// It can be finished off.
    Clears,
    /// It was perfect here.
    Perfect,
    /// It cost a move, or would have.
    Costly,
}

/// The cells that a message is about, as indices into the board's cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marks {
    /// The cells that the colour spoken of takes.
    pub taken: Vec<usize>,
    /// The cells that the sentence counts, or the farthest cell.
    pub cells: Vec<usize>,
    /// Neighbouring cells that lead from one in the flood to the farthest, or none.
    pub route: Vec<usize>,
    /// These marks in words.
    pub description: String,
}

impl Presenter<'_> {
    /// The fills that came with the board, if there is one for each of its colours.
    fn fills_of_board(&self) -> Option<&[Rgb]> {
        self.table.attempt().extras.fills.as_ref()?.get(..self.table.code().shape().colours())
    }

    /// `link`, with the colours that its board came in.
    pub(super) fn with_fills(self, link: Link) -> Link {
        let fills = self.fills_of_board().unwrap_or_default();
        link.with_fills(&fills.iter().map(|&Rgb(r, g, b)| [r, g, b]).collect::<Vec<_>>())
    }

    /// The fill and the name of each of `code`'s colours. A palette that the player has chosen wins
    /// over the board's own. Every built-in palette has the same names.
    fn colours(self, code: &Code) -> impl Iterator<Item = (Rgb, String)> {
        let settings = &self.document.settings;
        let is_as_it_came = settings.palette == Palette::Auto && code == self.table.code();
        let own = self.fills_of_board().filter(|_| is_as_it_came);
        let fills = own.unwrap_or(&settings.fills(code)[..code.shape().colours()]).to_vec();
        let ids = match own.is_some() || settings.palette == Palette::Own {
            true => nearest_names(&fills),
            false => NAMES.map(|(id, _)| id).into(),
        };
        fills.into_iter().zip(ids).map(move |(fill, id)| (fill, self.words.text(id)))
    }

    /// What the coach calls each colour: with its symbol, for one who goes by those.
    pub(super) fn colour_names(self) -> Vec<String> {
        let has_symbols = self.document.settings.shows_symbols(self.table.code());
        let name = |(colour, (_, name)): (Colour, (Rgb, String))| match colour.symbol() {
            Some(symbol) if has_symbols => {
                say!(self.words, "with-symbol", name = name, symbol = symbol)
            }
            _ => name,
        };
        Colour::first(Colour::PLAYABLE).zip(self.colours(self.table.code())).map(name).collect()
    }

    /// A warning, if two of the player's own colours in this game are hard to tell apart.
    pub fn alike_warning(self) -> Option<String> {
        let (settings, colours) = (&self.document.settings, self.table.code().shape().colours());
        let pair = alike(&settings.own[..colours]).filter(|_| settings.palette == Palette::Own);
        pair.map(|(a, b)| say!(self.words, "colours-alike", first = a + 1, second = b + 1))
    }

    pub(super) fn board(
        self,
        line: Vec<Colour>,
        position: &Position,
        commentary: &Commentary,
    ) -> BoardView {
        let table = self.table;
        let mut board = self.plain_board(table.code(), position);
        for &(colour, badge) in &commentary.badges {
            board.swatches[colour.index()].badge = Some(badge);
        }
        board.bbc_line = (table.code().mode() == Mode::Bbc).then(|| self.bbc_line(&line, position));
        board.tried = table.screen.tried.filter(|_| table.under_review().is_some());
        BoardView { line, preview: table.preview, marks: commentary.marks.clone(), ..board }
    }

    /// A position of the game with this `code`, with nothing of the coach's on it.
    pub(super) fn plain_board(self, code: &Code, position: &Position) -> BoardView {
        let (settings, board) = (&self.document.settings, position.board());
        let swatch = |(colour, (fill, name)): (Colour, (Rgb, String))| {
            let mut after = position.clone();
            after.play(colour);
            let (symbol, gain) = (colour.symbol()?, after.flooded() - position.flooded());
            Some(Swatch { colour, name, symbol, fill, ink: fill.ink(), gain, badge: None })
        };
        let mut flood = vec![None; board.cells().len()];
        let mut queue = VecDeque::from([(board.origin(), 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if position.floods(cell) && flood[cell].is_none() {
                flood[cell] = Some(steps);
                queue.extend(board.size().neighbours(cell).map(|next| (next, steps + 1)));
            }
        }
        BoardView {
            width: board.size().width(),
            height: board.size().height(),
            origin: board.origin(),
            cells: board.cells().into(),
            flood,
            colour: position.colour(),
            line: Vec::new(),
            swatches: Colour::first(Colour::PLAYABLE)
                .zip(self.colours(code))
                .filter_map(swatch)
                .collect(),
            preview: None,
            tried: None,
            marks: None,
            symbols: settings.shows_symbols(code),
            outline: settings.shows_outline(code),
            bbc_line: None,
        }
    }

    /// These are the original's own words, so they are in no catalogue.
    fn bbc_line(self, line: &[Colour], position: &Position) -> String {
        // A review counts the move that it is about.
        let (made, limit) = (self.table.moves().len(), Code::STANDARD_LIMIT);
        let (moves, is_won) = match self.table.under_review() {
            Some(at) => (made.min(at + 1), at + 1 >= made && self.table.status() == Status::Won),
            None => (line.len(), position.is_finished()),
        };
        let ending = match is_won {
            // A watched finish can run past the limit.
            _ if moves > limit => "",
            true => " You win!",
            false if moves == limit => " You lose",
            false => "",
        };
        format!("Moves:{moves:2}/{limit}{ending}")
    }
}
