//! The coach, held against computations that know only the rule of a move.

mod advice;
mod drills;
mod naive;
mod notes;
mod reasons;
mod review;

use floodit_core::{Code, Colour, Position};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn colours(symbols: &str) -> Vec<Colour> {
    symbols.chars().map(|symbol| Colour::from_symbol(symbol).unwrap()).collect()
}

fn after(position: &Position, moves: &[Colour]) -> Position {
    let mut after = position.clone();
    for &colour in moves {
        after.play(colour);
    }
    after
}

/// The moves that finish `code`, whatever its limit, if `choose` picks each.
fn play(code: &Code, mut choose: impl FnMut(&Position) -> Colour) -> Vec<Colour> {
    let (mut position, mut moves) = (Position::new(code.board()), Vec::new());
    while !position.is_finished() {
        moves.push(choose(&position));
        position.play(moves[moves.len() - 1]);
    }
    moves
}

fn greedy(code: &Code) -> Vec<Colour> {
    play(code, |position| naive::choices(None, position)[0])
}
