//! Memory that grows with a search. It is charged to the budget, reused from layer to layer and
//! from pass to pass, and may be refused.
//!
//! Only the thread that leads a search makes buffers. Its helpers write into parts of them, so an
//! allocator that keeps freed memory apart for each thread has little to keep.

use std::{
    hint::black_box,
    ops::{Deref, DerefMut},
};

use crate::budget::{Budget, OutOfBudget, Result};

const CACHE_LINE: usize = 64;
/// In bytes: from here on a buffer grows sparingly, and is handed back to the system.
const LARGE: usize = 1 << 18;
/// What must still be there to be had once a large buffer has grown, for the small allocations
/// that cannot be refused without ending the program.
const HEADROOM: usize = if cfg!(target_family = "wasm") { 0 } else { 16 << 20 };

#[derive(Default)]
pub(crate) struct Buffer<T> {
    /// As many as were ever in use, so that none is initialised twice.
    items: Vec<T>,
    len: usize,
    /// How many the budget has paid for.
    room: usize,
}

impl<T> Buffer<T> {
    /// A buffer whose size depends only on the board, which is charged beforehand.
    pub(crate) fn of(items: Vec<T>) -> Buffer<T> {
        Buffer { len: items.len(), room: items.len(), items }
    }
}

impl<T: Copy + Default> Buffer<T> {
    /// Keeps the items that there are, up to `len`. Any further ones hold stale values.
    #[inline]
    pub(crate) fn resize(&mut self, len: usize, budget: &mut Budget) -> Result<()> {
        if len > self.items.len() {
            self.grow(len, budget)?;
        }
        self.len = len;
        Ok(())
    }

    /// Room for `len` items, which hold stale values.
    #[inline]
    pub(crate) fn lend(&mut self, len: usize, budget: &mut Budget) -> Result<&mut [T]> {
        self.resize(len, budget)?;
        Ok(self)
    }

    /// Adds `more` items, which hold stale values, and returns them.
    #[inline]
    pub(crate) fn extend(&mut self, more: usize, budget: &mut Budget) -> Result<&mut [T]> {
        let start = self.len;
        self.resize(start + more, budget)?;
        Ok(&mut self[start..])
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    fn grow(&mut self, len: usize, budget: &mut Budget) -> Result<()> {
        if len > self.room {
            let is_large = len >= LARGE / size_of::<T>();
            let room =
                len.saturating_add(if is_large { len / 8 } else { len.max(1024 / size_of::<T>()) });
            budget.hold((room - self.room) as u64 * size_of::<T>() as u64)?;
            self.items.try_reserve_exact(room - self.items.len()).map_err(|_| OutOfBudget)?;
            self.room = room;
            if is_large {
                let mut spare = Buffer::<u8>::default();
                black_box(&mut spare.items).try_reserve_exact(HEADROOM).map_err(|_| OutOfBudget)?;
            }
        }
        self.items.resize(len, T::default());
        Ok(())
    }
}

/// A buffer of arrays that starts on a cache line. An item's own alignment would not do: the
/// allocator grows such a block by making a second and freeing the first.
#[derive(Default)]
pub(crate) struct Aligned<T, const N: usize>(Buffer<T>);

impl<T: Copy + Default, const N: usize> Aligned<T, N> {
    /// Room for `len` arrays, which hold stale values.
    pub(crate) fn lend(&mut self, len: usize, budget: &mut Budget) -> Result<&mut [[T; N]]> {
        let spare = CACHE_LINE / size_of::<T>() - 1;
        let items = self.0.lend(len.saturating_mul(N).saturating_add(spare), budget)?;
        let start = items.as_ptr().align_offset(CACHE_LINE);
        Ok(&mut items[start..].as_chunks_mut().0[..len])
    }

    /// The arrays that were last lent.
    #[inline(always)]
    pub(crate) fn get(&self) -> &[[T; N]] {
        self.0[self.0.as_ptr().align_offset(CACHE_LINE)..].as_chunks().0
    }

    pub(crate) fn get_mut(&mut self) -> &mut [[T; N]] {
        let start = self.0.as_ptr().align_offset(CACHE_LINE);
        self.0[start..].as_chunks_mut().0
    }
}

/// Splits the first `count` off the `items`.
pub(crate) fn take<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("there is room for every part")
}

impl<T> Drop for Buffer<T> {
    /// Once glibc has been given back a large block whole, it keeps twice as much for each thread
    /// from then on. A block that is shrunk first goes straight back to the system.
    fn drop(&mut self) {
        if self.items.capacity() * size_of::<T>() >= 4 * LARGE {
            self.items.clear();
            black_box(&mut self.items).shrink_to(1);
        }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
