//! Boards on their way to the threads, and answers on their way back into input order.
//!
//! No thread is set aside for reading or writing: whoever needs a board reads it, and whoever
//! completes the next answer prints it. A board can take less time than waking another thread.

use std::{
    collections::VecDeque,
    ops::RangeInclusive,
    sync::{
        Condvar, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::Result;
use floodit_formats::Puzzle;

use super::report::{Answer, Report};
use crate::commands::source::Puzzles;

/// How many answers may wait behind a hard board. This keeps memory flat.
const WINDOW: usize = 2048;
/// How often a waiting thread looks for a piece of another's search: less often as it finds none.
const GLANCES: RangeInclusive<Duration> = Duration::from_micros(100)..=Duration::from_millis(10);
/// How long the first board waits to learn whether it is the only one.
const SECOND_BOARD: Duration = Duration::from_millis(5);

const UNPOISONED: &str = "no thread panics while it holds the queue";

pub(super) struct Queue {
    state: Mutex<State>,
    changed: Condvar,
    done: Condvar,
    stopped: AtomicBool,
}

struct State {
    /// Taken out by the thread that is reading, so that a slow input holds no lock.
    input: Option<Puzzles>,
    ended: bool,
    /// The answers from board `printed` on, as far as boards have been taken.
    answers: VecDeque<Option<Answer>>,
    printed: usize,
    /// How many searches hold a share of the memory, and how many want all of it.
    searching: usize,
    wanting_all: usize,
    /// Taken out for the summary, or when it can no longer be written.
    report: Option<Report>,
    failure: Option<anyhow::Error>,
}

impl State {
    fn is_done(&self) -> bool {
        self.ended && self.answers.is_empty()
    }
}

impl Queue {
    pub(super) fn new(input: Puzzles, report: Report) -> Queue {
        let state = State {
            input: Some(input),
            ended: false,
            answers: VecDeque::new(),
            printed: 0,
            searching: 0,
            wanting_all: 0,
            report: Some(report),
            failure: None,
        };
        Queue {
            state: Mutex::new(state),
            changed: Condvar::new(),
            done: Condvar::new(),
            stopped: AtomicBool::new(false),
        }
    }

    /// Whether searches should give what they have.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    /// The next board and its number, with a share of the memory.
    pub(super) fn take(&self) -> Option<(usize, Puzzle)> {
        let mut state = self.wait(|s| s.ended || (s.input.is_some() && s.answers.len() < WINDOW));
        if state.ended {
            return None;
        }
        let mut input = state.input.take()?;
        drop(state);
        let next = input.next();

        let mut state = self.wait(|state| state.wanting_all == 0);
        state.input = Some(input);
        self.changed.notify_all();
        match next {
            Some(Ok(puzzle)) if !state.ended => {
                state.searching += 1;
                state.answers.push_back(None);
                return Some((state.printed + state.answers.len() - 1, puzzle));
            }
            Some(Err(error)) => state.failure = state.failure.take().or(Some(error)),
            _ => {}
        }
        state.ended = true;
        self.announce(&state);
        None
    }

    /// Whether board `number` is the whole input.
    pub(super) fn is_only(&self, number: usize) -> bool {
        let is_unknown = |state: &mut State| !state.ended && state.answers.len() == 1;
        number == 0
            && (self.changed.wait_timeout_while(self.lock(), SECOND_BOARD, is_unknown))
                .is_ok_and(|(state, _)| state.ended && state.answers.len() == 1)
    }

    /// Gives up this thread's share of the memory, and runs `search` when no other holds any.
    pub(super) fn alone<T>(&self, search: impl FnOnce() -> T) -> T {
        let mut state = self.lock();
        state.searching -= 1;
        state.wanting_all += 1;
        drop(state);
        self.wait(|state| state.searching == 0).searching += 1;
        self.changed.notify_all();
        let found = search();
        self.lock().wanting_all -= 1;
        found
    }

    /// Files the answer to board `number`, and prints every answer that is now next in line.
    pub(super) fn hand_in(&self, number: usize, answer: Answer) {
        let state = &mut *self.lock();
        state.searching -= 1;
        state.answers[number - state.printed] = Some(answer);
        while let Some(answer) = state.answers.pop_front_if(|answer| answer.is_some()).flatten() {
            state.printed += 1;
            if let Some(Err(error)) = state.report.as_mut().map(|report| report.print(&answer)) {
                (state.report, state.failure, state.ended) = (None, Some(error), true);
                self.stopped.store(true, Ordering::Relaxed);
            }
        }
        self.announce(state);
    }

    /// Cuts short the boards in hand, and takes no more.
    pub(super) fn interrupt(&self) {
        let mut state = self.lock();
        state.ended = true;
        self.stopped.store(true, Ordering::Relaxed);
        self.announce(&state);
    }

    /// Waits for the last answer, but not for a thread that is still reading, and sums up.
    pub(super) fn finish(&self) -> Result<()> {
        let mut state = self.done.wait_while(self.lock(), |s| !s.is_done()).expect(UNPOISONED);
        if let Some(report) = state.report.take() {
            report.summarise(self.is_stopped());
        }
        state.failure.take().map_or(Ok(()), Err)
    }

    fn announce(&self, state: &State) {
        self.changed.notify_all();
        if state.is_done() {
            self.done.notify_all();
        }
    }

    /// Waits until `ready`, and meanwhile helps with the searches that are running.
    fn wait(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let (mut state, mut pause) = (self.lock(), *GLANCES.start());
        while !ready(&state) {
            if state.searching == 0 {
                state = self.changed.wait(state).expect(UNPOISONED);
                continue;
            }
            drop(state);
            let helped = rayon::yield_now() == Some(rayon::Yield::Executed);
            state = self.lock();
            if helped {
                pause = *GLANCES.start();
            } else if !ready(&state) {
                state = self.changed.wait_timeout(state, pause).expect(UNPOISONED).0;
                pause = pause.mul_f32(1.5).min(*GLANCES.end());
            }
        }
        state
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect(UNPOISONED)
    }
}
