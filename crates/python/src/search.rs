//! Searching without the GIL, on several threads, until Ctrl-C.
//!
//! The threads last only for the call. A lasting pool would hang any process forked afterwards, as
//! `multiprocessing` forks them.

use std::{
    num::NonZero,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use floodit_solver::Solver;
use pyo3::prelude::*;

use crate::refusal;

/// How often to look for a signal, which takes the GIL.
const GLANCE: Duration = Duration::from_millis(50);

/// The seconds for each board, and the MiB for all the boards in hand.
#[derive(Clone, Copy, FromPyObject)]
pub(crate) struct Limits(Option<f64>, usize);

impl Limits {
    /// The coach counts work and not time, so that a review is the same as the program's.
    pub(crate) const COACH: Limits = Limits(None, floodit_coach::MEMORY >> 20);

    /// The threads `wanted`, or one for each core, as far as each can have `least` bytes.
    pub(crate) fn threads(self, wanted: Option<usize>, least: usize) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        wanted.unwrap_or_else(cores).min(self.1.saturating_mul(1 << 20) / least)
    }
}

/// Gives what `search` finds for each board, in order. It also says whether that is proved.
pub(crate) fn each<B: Sync, T: Send + Sync>(
    py: Python,
    boards: &[B],
    Limits(seconds, mebibytes): Limits,
    threads: usize,
    search: impl Fn(&B, Solver) -> (bool, T) + Sync,
) -> PyResult<Vec<T>> {
    let time = match seconds {
        None | Some(0.0 | f64::INFINITY) => Duration::MAX,
        Some(seconds) => Duration::try_from_secs_f64(seconds)
            .map_err(|_| refusal(format!("time_limit is seconds or None, not {seconds}")))?,
    };
    let threads = threads.min(boards.len()).max(1);
    let (memory, signals) = (mebibytes.saturating_mul(1 << 20), Signals::new());

    // Says too whether only memory kept it from a proof.
    let attempt = |board, memory| {
        let start = Instant::now();
        let stop = || signals.interrupt() || start.elapsed() >= time;
        let (is_proved, found) = search(board, Solver::new().memory(memory).stop_when(&stop));
        (found, !is_proved && !stop())
    };
    let slots: Vec<_> = boards.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while !signals.interrupt() {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(board) = boards.get(index) else { break };
            slots[index].get_or_init(|| attempt(board, memory / threads));
        }
    };
    py.detach(|| signals.share(threads, work));

    // As in the program, more threads never turn a proof into a guess.
    let settle = |(board, slot): (_, OnceLock<_>)| match slot.into_inner()? {
        (_, true) if threads > 1 => Some(attempt(board, memory).0),
        (found, _) => Some(found),
    };
    let found = py.detach(|| boards.iter().zip(slots).filter_map(settle).collect());
    signals.raised.into_inner().map_or(Ok(found), Err)
}

/// Python runs signal handlers only on its main thread, so only the caller's can hear Ctrl-C.
struct Signals {
    caller: ThreadId,
    glanced: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Signals {
    fn new() -> Signals {
        let (caller, glanced) = (thread::current().id(), Mutex::new(Instant::now()));
        Signals { caller, glanced, raised: OnceLock::new() }
    }

    /// Whether a handler has raised an exception, as that of Ctrl-C does.
    fn interrupt(&self) -> bool {
        if thread::current().id() == self.caller
            && let Ok(mut glanced) = self.glanced.lock()
            && glanced.elapsed() >= GLANCE
        {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| error);
            }
            *glanced = Instant::now();
        }
        self.raised.get().is_some()
    }

    /// Runs `work` on `threads` threads, this one among them, and listens until all have ended.
    fn share(&self, threads: usize, work: impl Fn() + Sync) {
        let (working, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            for _ in 1..threads {
                let (working, work) = (working.clone(), &work);
                // Where a thread is refused, the others take its boards.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    work();
                    drop(working);
                });
            }
            drop(working);
            work();
            while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                self.interrupt();
            }
        });
    }
}
