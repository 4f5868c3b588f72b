//! Boards from seeds. Every code ever shared depends on these functions, so they never change.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{Board, Colour, Shape};

/// Keeps the modes' boards unrelated when their seeds are equal.
#[derive(Clone, Copy)]
pub(crate) enum Deck {
    Classic = 0,
    Daily = 1,
    Custom = 2,
}

/// Draws each cell from the ChaCha8 stream whose key is the seed, the deck and then zeros.
pub(crate) fn random(deck: Deck, seed: u64, shape: Shape) -> Board {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8] = deck as u8;
    let mut stream = ChaCha8Rng::from_seed(key);
    let board = Board::filled(shape.size(), || scale(stream.next_u32(), shape.colours()));
    if shape.is_centred() { board.centred() } else { board }
}

/// The board that the BBC Micro dealt when its clock read `time`, by BBC BASIC's `RND`.
pub(crate) fn bbc(time: u32) -> Board {
    let mut register = u64::from(time.wrapping_neg());
    Board::filled(Shape::BBC.size(), || {
        for _ in 0..32 {
            let feedback = (register >> 19 ^ register >> 32) & 1;
            register = register << 1 | feedback;
        }
        scale((register as u32).swap_bytes(), Shape::BBC.colours())
    })
}

/// Reads `draw` as a fraction of 2³². No colour is favoured by more than one part in 2²⁸.
fn scale(draw: u32, colours: usize) -> Colour {
    let index = (u64::from(draw) * colours as u64) >> 32;
    Colour::new(index as usize).expect("a shape has at most 16 colours")
}
