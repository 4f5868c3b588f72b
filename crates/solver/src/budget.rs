//! What a search may spend. Work and memory are reckoned from the sizes of layers, never measured,
//! so a search runs out at the same point on every machine.

/// What is left.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub work: u64,
    pub memory: u64,
    pub stop: &'a (dyn Fn() -> bool + Sync),
}

/// The budget allows no more.
#[derive(Debug)]
pub(crate) struct OutOfBudget;

pub(crate) type Result<T> = std::result::Result<T, OutOfBudget>;

/// The work of one stage of a layer. The factors are fitted to timings.
pub(crate) struct Cost(u64);

impl Cost {
    pub(crate) fn expanding(lanes: usize, words: usize, steps: usize, regions: usize) -> Cost {
        let (lanes, words) = (lanes as u64, words as u64);
        let stepping = (lanes + 512) * words * (steps as u64 + 2) / 11;
        Cost(1500 + regions as u64 / 2 + lanes * (2 + words) + stepping)
    }

    pub(crate) fn pruning(children: usize, words: usize) -> Cost {
        Cost(children as u64 * (35 + 6 * words as u64))
    }

    pub(crate) fn merging(states: usize) -> Cost {
        Cost(20 * states as u64)
    }

    pub(crate) fn marking(edges: usize) -> Cost {
        Cost(2 * edges as u64)
    }

    /// Moving the landmarks, and scoring so many `words` of rows afresh.
    pub(crate) fn placing(regions: usize, words: usize) -> Cost {
        Cost(15 * regions as u64 + 20 * words as u64)
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Budget { work: u64::MAX, memory: u64::MAX, stop: &|| false }
    }
}

impl Budget<'_> {
    pub(crate) fn pay(&mut self, cost: Cost) -> Result<()> {
        self.work = self.work.checked_sub(cost.0).ok_or(OutOfBudget)?;
        Ok(())
    }

    /// Sets `bytes` aside until the search ends.
    pub(crate) fn hold(&mut self, bytes: u64) -> Result<()> {
        self.memory = self.memory.checked_sub(bytes).ok_or(OutOfBudget)?;
        Ok(())
    }

    pub(crate) fn check_stop(&self) -> Result<()> {
        if (self.stop)() { Err(OutOfBudget) } else { Ok(()) }
    }
}
