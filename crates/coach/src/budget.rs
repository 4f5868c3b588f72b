//! How hard the coach may think.

use floodit_solver::Solver;

/// The work allowed for a first answer about one position. A hint may wait for par and then take
/// as long again, and both must fit in two seconds in a browser.
pub const WORK: u64 = 100_000_000;

/// The work allowed for one position in each round. Every round starts afresh, so they grow
/// steeply: little is lost to those that fail.
pub(crate) const ROUNDS: [u64; 3] = [WORK, 5 * WORK, 50 * WORK];

/// No further round starts on a game once its positions have had this much work in all.
pub(crate) const TOTAL: u64 = 200 * WORK;

/// The bytes that one search may use, which is what a phone's tab can spare.
pub const MEMORY: usize = 256 << 20;

/// The solver as the coach uses it.
pub fn solver<'a>() -> Solver<'a> {
    Solver::new().work(WORK).memory(MEMORY)
}
