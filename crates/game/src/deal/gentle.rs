//! The limit at which a player who only takes the most cells usually wins.

use floodit_core::{Code, Colour, Position, Shape};

/// Enough that the boards drawn matter little, and few enough for the largest shape.
const SAMPLES: usize = 50;
const WINS: usize = SAMPLES * 4 / 5;

/// Plays other boards of `shape` greedily, since the lengths follow no simple rule of the shape.
pub(super) fn limit(shape: Shape, seed: u64) -> usize {
    let codes = (seed + 1..).filter_map(|seed| Code::custom(shape, None, seed).ok());
    let lengths: Vec<_> = codes.take(SAMPLES).map(|code| greedy_length(&code)).collect();
    let wins = |limit| lengths.iter().filter(|&&length| length <= limit).count();
    lengths.iter().copied().min_by_key(|&limit| wins(limit).abs_diff(WINS)).unwrap_or(0)
}

fn greedy_length(code: &Code) -> usize {
    let (mut position, mut moves) = (Position::new(code.board()), 0);
    while !position.is_finished() {
        let after = |colour| {
            let mut after = position.clone();
            after.play(colour);
            after
        };
        let children = Colour::first(code.shape().colours()).map(after);
        position = children.max_by_key(Position::flooded).expect("a shape has colours");
        moves += 1;
    }
    moves
}
