//! The game, driven as a front end drives it.

mod attempts;
mod challenges;
mod coach;
mod coaching;
mod colours;
mod daily;
mod drill_storage;
mod drills;
mod levels;
mod losses;
mod model;
mod play;
mod player;
mod progress;
mod records;
mod released;
mod screen;
mod storage;

use floodit_core::{Code, Colour, Day, Link, Position};
use floodit_game::{
    Action, Deal, Game, Moment,
    view::{Badge, MessageKind, OfferKind, Scene, View},
};
use floodit_solver::Solver;
use player::{Disk, Player, Seen};
use serde_json::Value;

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn recipe(size: &str, colours: usize, limit: floodit_game::Limit) -> Deal {
    let shape = floodit_core::Shape::new(size.parse().unwrap(), colours).unwrap();
    Deal::Custom(floodit_game::Recipe { shape, limit })
}

fn colours(symbols: &str) -> Vec<Colour> {
    symbols.chars().map(|symbol| Colour::from_symbol(symbol).unwrap()).collect()
}

fn after(position: &Position, colour: Colour) -> Position {
    let mut after = position.clone();
    after.play(colour);
    after
}

fn shortest(position: &Position) -> usize {
    Solver::new().solve(&position.board()).moves.len()
}

/// The game that always takes the most cells.
fn greedy(code: &str) -> Link {
    let code: Code = code.parse().unwrap();
    let mut round = code.round();
    let colours = || Colour::first(code.shape().colours());
    while round.play(colours().max_by_key(|&c| after(round.position(), c).flooded()).unwrap()) {}
    Link::new(code, round.moves()).unwrap()
}
