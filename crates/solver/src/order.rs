//! Sorting children with the far regions most significant, in descending order, so that supersets
//! come first and like states lie together.

use crate::{
    budget::{Budget, Result},
    buffer::{Buffer, take},
    layer::{Children, Rows},
    threads::Threads,
};

/// So few children with equal keys are near enough in any order.
const FEW_TIES: usize = 8;

/// Makes `order` the places of the children, in order. No child has reached a region from `end`
/// on. Ties stay in the order of their steps.
pub(crate) fn arrange(
    children: &Children,
    end: usize,
    order: &mut Buffer<u64>,
    threads: Threads,
    budget: &mut Budget,
) -> Result<()> {
    let mut rest = order.lend(children.len(), budget)?;
    for places in &children.kept {
        let own = take(&mut rest, places.len());
        own.iter_mut().zip(places.clone()).for_each(|(own, place)| *own = place as u64);
    }
    let place_bits = children.list.len().ilog2() as usize + 1;
    sort(&children.rows, order, place_bits, end, threads);
    order.iter_mut().for_each(|key| *key &= (1 << place_bits) - 1);
    Ok(())
}

/// Fills each key, above its child's place, with the last regions before `end`. Sorts by those,
/// and then each run of ties by those that come next.
fn sort(rows: &Rows, keys: &mut [u64], place_bits: usize, end: usize, threads: Threads) {
    let (start, words) = (64 * rows.span.start, rows.span.len());
    let (top, shift) = ((end - 1 - start) / 64, end.next_multiple_of(64) - end);
    let (place, all) = ((1 << place_bits) - 1, &rows.words[..]);
    threads.each_key(keys, |key| {
        let row = &all[(*key & place) as usize * words..];
        let reached = row[top] << shift | row[top.saturating_sub(1)] >> 1 >> (63 - shift);
        *key = !reached & !place | *key & place;
    });
    threads.sort(keys);
    let end = end.saturating_sub(64 - place_bits);
    if keys.len() > FEW_TIES && end > start {
        let sort_ties = |ties: &mut [u64]| {
            if ties.len() > FEW_TIES {
                sort(rows, ties, place_bits, end, threads);
            }
        };
        threads.each_run(keys, |a, b| a ^ b <= place, sort_ties);
    }
}
