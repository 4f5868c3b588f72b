//! Turning states into slices and back.

use fearless_simd::{Simd, prelude::*};

/// Transposes one 64×64 bit matrix for each element of the vectors: afterwards, bit `b` of row
/// `a` is what bit `a` of row `b` was, for each `b` below `used`.
#[inline(always)]
pub(crate) fn to_slices<S: Simd>(simd: S, rows: &mut [S::u64s; 64], used: usize) {
    // Eight rows fit in registers, so two passes of three rounds replace six trips to memory.
    for start in 0..used.div_ceil(8) {
        rounds::<S, 1>(simd, rows, 8 * start);
    }
    for start in 0..8 {
        rounds::<S, 8>(simd, rows, start);
    }
}

/// The reverse, which is right for the first `used` rows.
#[inline(always)]
pub(crate) fn to_states<S: Simd>(simd: S, rows: &mut [S::u64s; 64], used: usize) {
    for start in 0..8 {
        rounds::<S, 8>(simd, rows, start);
    }
    for start in 0..used.div_ceil(8) {
        rounds::<S, 1>(simd, rows, 8 * start);
    }
}

/// Swaps blocks of bits among the eight rows that lie `APART` from `start` on.
/// It is spelt out, because the browser's build is optimised for size and unrolls nothing.
#[inline(always)]
fn rounds<S: Simd, const APART: usize>(simd: S, rows: &mut [S::u64s; 64], start: usize) {
    let at = |place: usize| (start + APART * place) % 64;
    let (a, e) = swap(simd, 4 * APART, rows[at(0)], rows[at(4)]);
    let (b, f) = swap(simd, 4 * APART, rows[at(1)], rows[at(5)]);
    let (c, g) = swap(simd, 4 * APART, rows[at(2)], rows[at(6)]);
    let (d, h) = swap(simd, 4 * APART, rows[at(3)], rows[at(7)]);
    let ((a, c), (b, d)) = (swap(simd, 2 * APART, a, c), swap(simd, 2 * APART, b, d));
    let ((e, g), (f, h)) = (swap(simd, 2 * APART, e, g), swap(simd, 2 * APART, f, h));
    (rows[at(0)], rows[at(1)]) = swap(simd, APART, a, b);
    (rows[at(2)], rows[at(3)]) = swap(simd, APART, c, d);
    (rows[at(4)], rows[at(5)]) = swap(simd, APART, e, f);
    (rows[at(6)], rows[at(7)]) = swap(simd, APART, g, h);
}

/// Trades the odd blocks of `width` bits in `low` for the even ones in `high`.
#[inline(always)]
fn swap<S: Simd>(simd: S, width: usize, low: S::u64s, high: S::u64s) -> (S::u64s, S::u64s) {
    let even_blocks = S::u64s::splat(simd, u64::MAX / ((1 << width) + 1));
    let differences = ((low >> width as u32) ^ high) & even_blocks;
    (low ^ (differences << width as u32), high ^ differences)
}
