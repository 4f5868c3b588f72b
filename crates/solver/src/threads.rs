//! Sharing out a layer. Where it is split never depends on the threads, so nor does any result.

#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::budget::Result;

/// Not worth waking a thread for.
#[cfg(feature = "threads")]
const FEW_KEYS: usize = 4096;

#[derive(Clone, Copy, Default)]
pub(crate) enum Threads {
    #[default]
    One,
    #[cfg(feature = "threads")]
    Pool,
}

impl Threads {
    pub(crate) fn count(self) -> usize {
        match self {
            Threads::One => 1,
            #[cfg(feature = "threads")]
            Threads::Pool => rayon::current_num_threads(),
        }
    }

    /// Does `work` on each of the `parts`.
    pub(crate) fn each<T: Send>(
        self,
        parts: &mut [T],
        work: &(dyn Fn(&mut T) -> Result<()> + Sync),
    ) -> Result<()> {
        match self {
            #[cfg(feature = "threads")]
            Threads::Pool if parts.len() > 1 => {
                parts.par_iter_mut().with_max_len(1).try_for_each(work)
            }
            _ => parts.iter_mut().try_for_each(work),
        }
    }

    pub(crate) fn each_key(self, keys: &mut [u64], work: impl Fn(&mut u64) + Sync) {
        match self {
            #[cfg(feature = "threads")]
            Threads::Pool if keys.len() > FEW_KEYS => {
                keys.par_chunks_mut(FEW_KEYS).for_each(|keys| keys.iter_mut().for_each(&work));
            }
            _ => keys.iter_mut().for_each(work),
        }
    }

    pub(crate) fn sort(self, keys: &mut [u64]) {
        match self {
            // This beats rayon's own sort, whose pieces are slower than the standard library's.
            #[cfg(feature = "threads")]
            Threads::Pool if keys.len() > FEW_KEYS => {
                let (low, _, high) = keys.select_nth_unstable(keys.len() / 2);
                rayon::join(|| self.sort(low), || self.sort(high));
            }
            _ => keys.sort_unstable(),
        }
    }

    /// Does `work` on each run of neighbours that are `alike`.
    pub(crate) fn each_run(
        self,
        keys: &mut [u64],
        alike: impl Fn(&u64, &u64) -> bool + Sync + Send,
        work: impl Fn(&mut [u64]) + Sync + Send,
    ) {
        match self {
            #[cfg(feature = "threads")]
            Threads::Pool if keys.len() > FEW_KEYS => keys.par_chunk_by_mut(alike).for_each(work),
            _ => keys.chunk_by_mut(alike).for_each(work),
        }
    }
}
