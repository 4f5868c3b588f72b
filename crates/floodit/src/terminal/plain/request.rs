//! What the player can type.

use anyhow::{Context, Result, bail};
use floodit_core::{Colour, Shape, quote};
use floodit_game::{Action, Deal, Limit, Recipe, view::View};

pub(super) const HELP: &str = "\
Make the board one colour within the limit. A move repaints the flood, which then takes in every patch of that colour that it touches.
To move, type a colour’s name or its key. Several on one line are played in turn.
colours: each colour’s key and name.
touching: how many cells each colour would take.
board: every row. row 3: one row. cell 3 5: the cell in row 3, column 5.
status, or an empty line: where the game stands.
undo, redo, hint. finish: a whole shortest finish.
review: after a game, the moves that were not perfect. review 7: move 7 alone.
try 7: play again from just before move 7.
restart, new. new classic, new daily, new bbc.
new custom 10x8 5 easy: a size, a number of colours, and easy, medium, hard, none or a number of moves.
back: return to the game that you left with restart or new.
open, then a code or a link.
share: this board’s code. share moves: with your moves.
records: totals, bests and the latest games. game 2: reopen the second of those.
quit. Every move is saved.";

pub(super) enum Request {
    Picks(Vec<Colour>),
    /// An action that puts another attempt on the table.
    Begin(Action),
    Undo,
    Redo,
    Hint,
    Finish,
    /// Moves, games, rows and columns are all counted from 1.
    Review(Option<usize>),
    Try(usize),
    Reopen(usize),
    Status,
    Board,
    Row(usize),
    Cell(usize, usize),
    Touching,
    Colours,
    Records,
    Share {
        with_moves: bool,
    },
    Help,
    Quit,
}

impl Request {
    pub(super) fn read(line: &str, view: &View) -> Result<Request> {
        let (line, deal) = (line.trim(), |deal| Request::Begin(Action::Deal(deal)));
        let lower = line.to_ascii_lowercase();
        let words: Vec<_> = lower.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        Ok(match words[..] {
            [] | ["status"] => Request::Status,
            ["undo" | "u"] => Request::Undo,
            ["redo" | "y"] => Request::Redo,
            ["hint" | "h"] => Request::Hint,
            ["finish" | "watch" | "w"] => Request::Finish,
            ["review" | "v"] => Request::Review(None),
            ["review" | "v", at] => Request::Review(Some(number(at)?)),
            ["try", at] => Request::Try(number(at)?),
            ["restart" | "retry" | "r"] => Request::Begin(Action::Restart),
            ["new" | "n"] => Request::Begin(Action::NewGame),
            ["new" | "n", "classic"] => deal(Deal::Classic),
            ["new" | "n", "daily"] => deal(Deal::Daily),
            ["new" | "n", "bbc"] => deal(Deal::Bbc),
            ["new" | "n", "custom", ref rest @ ..] => deal(Deal::Custom(recipe(rest, view)?)),
            ["back" | "z"] => Request::Begin(Action::TakeBack),
            ["open" | "o", _, ..] => {
                let (_, text) = line.split_once([' ', '\t', ',']).unwrap_or_default();
                Request::Begin(Action::Open(text.into()))
            }
            ["game", which] => Request::Reopen(number(which)?),
            ["board"] => Request::Board,
            ["row", row] => Request::Row(number(row)?),
            ["cell", row, column] => Request::Cell(number(row)?, number(column)?),
            ["touching" | "t"] => Request::Touching,
            ["colours" | "colors"] => Request::Colours,
            ["records" | "l"] => Request::Records,
            ["share" | "s"] => Request::Share { with_moves: false },
            ["share" | "s", "moves"] => Request::Share { with_moves: true },
            ["help" | "?"] => Request::Help,
            ["quit" | "exit" | "q"] => Request::Quit,
            _ => {
                let picks: Option<Vec<_>> = words.iter().map(|word| picks(word, view)).collect();
                let unknown = || format!("{} is no colour or command here: type help", quote(line));
                Request::Picks(picks.with_context(unknown)?.concat())
            }
        })
    }
}

/// A colour's name, or keys run together.
fn picks(word: &str, view: &View) -> Option<Vec<Colour>> {
    let shape = view.code.shape();
    let is_named = |colour: &Colour| colour.name().is_some_and(|n| n.eq_ignore_ascii_case(word));
    let named = Colour::first(shape.colours()).find(is_named);
    named.map(|colour| vec![colour]).or_else(|| shape.read_colours(word).ok())
}

fn number(word: &str) -> Result<usize> {
    let number = word.parse().ok().filter(|&number| number > 0);
    number.with_context(|| format!("{} is not a number from 1 up", quote(word)))
}

/// Whatever is left out is as it was in the last Custom game.
fn recipe(words: &[&str], view: &View) -> Result<Recipe> {
    let last = view.settings.custom;
    let size = words.first().map_or(Ok(last.shape.size()), |size| size.parse())?;
    let colours = words.get(1).map_or(Ok(last.shape.colours()), |colours| number(colours))?;
    let limit = match words.get(2..).unwrap_or_default() {
        [] => last.limit,
        ["easy"] => Limit::Easy,
        ["medium"] => Limit::Medium,
        ["hard"] => Limit::Hard,
        ["none"] => Limit::None,
        [moves] if moves.starts_with(char::is_numeric) => Limit::Moves(number(moves)?),
        _ => bail!("a limit is easy, medium, hard, none or a number of moves"),
    };
    Ok(Recipe { shape: Shape::new(size, colours)?, limit })
}
