use std::collections::VecDeque;

use floodit_core::{Code, Colour, Mode, Position, Round, Status};
use serde::Serialize;

use crate::{
    Game, Palette, Rgb,
    palette::{NAMES, alike, nearest_names},
    say,
};

/// A position, and how to paint it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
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
    /// One for each colour that can be picked.
    pub swatches: Vec<Swatch>,
    /// Whether cells carry their symbols.
    pub symbols: bool,
    /// Whether the origin is marked and the flood outlined.
    pub outline: bool,
}

/// How one colour is named and drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Swatch {
    /// What it looks like: `Red` and so on.
    pub name: &'static str,
    /// The key that picks it.
    pub symbol: char,
    /// The colour itself.
    pub fill: Rgb,
    /// What is legible on it.
    pub ink: Rgb,
    /// How many cells picking it would take from the position on show.
    pub gain: usize,
}

impl Game {
    /// The fills that came with the board, if there is one for each of its colours.
    fn fills_of_board(&self) -> Option<&[Rgb]> {
        let attempt = &self.screen.attempt;
        attempt.extras.fills.as_ref()?.get(..attempt.code().shape().colours())
    }

    fn fills(&self) -> Vec<Rgb> {
        let code = self.screen.attempt.code();
        let palette = self.document().settings().fills(code);
        self.fills_of_board().unwrap_or(&palette[..code.shape().colours()]).into()
    }

    /// What the player calls each colour. Every built-in palette has the same names.
    fn colour_names(&self) -> Vec<&'static str> {
        let is_own = self.document().settings().palette == Palette::Own;
        let ids = if is_own || self.fills_of_board().is_some() {
            nearest_names(&self.fills())
        } else {
            NAMES.map(|(id, _)| id).into()
        };
        ids.into_iter().map(|id| self.words().plain(id)).collect()
    }

    pub(crate) fn colour_name(&self, colour: Colour) -> &'static str {
        self.colour_names().get(colour.index()).copied().unwrap_or("?")
    }

    /// A warning, if two of the player's own colours in this game are hard to tell apart.
    pub(super) fn alike_warning(&self) -> Option<String> {
        let settings = self.document().settings();
        let colours = self.screen.attempt.code().shape().colours();
        let pair = alike(&settings.own[..colours]).filter(|_| settings.palette == Palette::Own);
        pair.map(|(a, b)| say!(self.words(), "colours-alike", first = a + 1, second = b + 1))
    }

    pub(super) fn board_view(&self, position: &Position) -> BoardView {
        let (code, settings) = (self.screen.attempt.code(), self.document().settings());
        let (board, names) = (position.board(), self.colour_names());
        let swatch = |(colour, fill): (Colour, Rgb)| {
            let mut after = position.clone();
            after.play(colour);
            let (name, gain) = (names[colour.index()], after.flooded() - position.flooded());
            Some(Swatch { name, symbol: colour.symbol()?, fill, ink: fill.ink(), gain })
        };
        let colours = Colour::first(code.shape().colours());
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
            swatches: colours.zip(self.fills()).filter_map(swatch).collect(),
            symbols: settings.shows_symbols(code),
            outline: settings.shows_outline(code),
        }
    }
}

/// These are the original's own words, so they are in no catalogue.
pub(super) fn bbc_line(code: &Code, round: &Round) -> Option<String> {
    let limit = code.limit().filter(|_| code.mode() == Mode::Bbc)?;
    let ending = match round.status() {
        // A watched finish can run past the limit.
        _ if round.moves().len() > limit => "",
        Status::Playing => "",
        Status::Won => " You win!",
        Status::Lost => " You lose",
    };
    Some(format!("Moves:{:2}/{limit}{ending}", round.moves().len()))
}
