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
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use floodit_formats::Puzzle;
use floodit_solver::Solver;

use super::report::{Answer, Report};
use crate::commands::source::Puzzles;

/// How many answers may wait behind a hard board. This keeps memory flat.
const WINDOW: usize = 2048;
/// How often a waiting thread looks for a piece of another's search: less often as it finds none.
const PAUSES: RangeInclusive<Duration> = Duration::from_micros(100)..=Duration::from_millis(10);
/// A search's next piece comes soon after its last, and a thread that slept would be late for it.
const STAY_AWAKE: Duration = Duration::from_millis(2);
/// How long the first board waits to learn whether it is the only one.
const SECOND_BOARD: Duration = Duration::from_millis(5);

const UNPOISONED: &str = "no thread panics while it holds the queue";

pub(super) struct Queue {
    state: Mutex<State>,
    changed: Condvar,
    done: Condvar,
    stopped: AtomicBool,
    /// In bytes, for all the boards in hand.
    memory: usize,
    threads: usize,
}

/// A board's place in the input, and its share of the memory.
pub(super) struct Turn {
    number: usize,
    pub(super) memory: usize,
}

struct State {
    /// Taken out by the thread that is reading, so that a slow input holds no lock.
    input: Option<Puzzles>,
    /// Read, and waiting for its share of the memory.
    next: Option<Puzzle>,
    /// That of the last board read.
    share: usize,
    ended: bool,
    /// The answers from board `printed` on, as far as boards have been taken.
    answers: VecDeque<Option<Answer>>,
    printed: usize,
    /// The memory that searches hold, and how many are waiting for all of it.
    held: usize,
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
    pub(super) fn new(input: Puzzles, report: Report, memory: usize, threads: usize) -> Queue {
        let state = State {
            input: Some(input),
            next: None,
            share: memory / threads,
            ended: false,
            answers: VecDeque::new(),
            printed: 0,
            held: 0,
            wanting_all: 0,
            report: Some(report),
            failure: None,
        };
        Queue {
            state: Mutex::new(state),
            changed: Condvar::new(),
            done: Condvar::new(),
            stopped: AtomicBool::new(false),
            memory,
            threads,
        }
    }

    /// Whether searches should give what they have.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    /// The next board, once there is memory for it. Where shares are large, only the first few
    /// threads read or start boards, since an allocator keeps some of what each has used.
    pub(super) fn take(&self, thread: usize) -> Option<(Turn, Puzzle)> {
        let can_read = |s: &State| {
            let is_wanted = s.next.is_none() && s.answers.len() < WINDOW;
            is_wanted && s.input.is_some() && thread <= self.memory / s.share
        };
        let can_start = |s: &State| {
            let has_room = s.wanting_all == 0 && s.share <= self.memory - s.held;
            has_room && s.next.is_some() && thread < self.memory / s.share
        };
        let mut state = self.lock();
        loop {
            state = self.wait(state, |s| s.ended || can_read(s) || can_start(s));
            if state.ended {
                return None;
            } else if can_start(&state) {
                let turn =
                    Turn { number: state.printed + state.answers.len(), memory: state.share };
                state.held += turn.memory;
                state.answers.push_back(None);
                self.changed.notify_all();
                return Some((turn, state.next.take()?));
            }
            let mut input = state.input.take()?;
            drop(state);
            let next = input.next();
            state = self.lock();
            state.input = Some(input);
            match next {
                Some(Ok(puzzle)) => {
                    let least = Solver::least_memory(&puzzle.board);
                    state.share = least.clamp(self.memory / self.threads, self.memory);
                    state.next = Some(puzzle);
                }
                Some(Err(error)) => state.failure = state.failure.take().or(Some(error)),
                None => {}
            }
            state.ended |= state.next.is_none();
            self.announce(&state);
        }
    }

    /// Whether this board is the whole input.
    pub(super) fn is_only(&self, turn: &Turn) -> bool {
        let is_alone = |state: &State| state.next.is_none() && state.answers.len() == 1;
        let is_unknown = |state: &mut State| !state.ended && is_alone(state);
        turn.number == 0
            && (self.changed.wait_timeout_while(self.lock(), SECOND_BOARD, is_unknown))
                .is_ok_and(|(state, _)| state.ended && is_alone(&state))
    }

    /// Gives up this board's share of the memory, and takes all of it when no other holds any.
    pub(super) fn take_all_memory(&self, turn: &mut Turn) {
        let mut state = self.lock();
        state.held -= turn.memory;
        state.wanting_all += 1;
        state = self.wait(state, |state| state.held == 0);
        state.wanting_all -= 1;
        (state.held, turn.memory) = (self.memory, self.memory);
        self.changed.notify_all();
    }

    /// Files a board's answer, and prints every answer that is now next in line.
    pub(super) fn hand_in(&self, turn: Turn, answer: Answer) {
        let state = &mut *self.lock();
        state.held -= turn.memory;
        state.answers[turn.number - state.printed] = Some(answer);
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
    fn wait<'a>(
        &'a self,
        mut state: MutexGuard<'a, State>,
        ready: impl Fn(&State) -> bool,
    ) -> MutexGuard<'a, State> {
        let (mut pause, mut last_help) = (*PAUSES.start(), None);
        while !ready(&state) {
            if state.held == 0 {
                state = self.changed.wait(state).expect(UNPOISONED);
                continue;
            }
            drop(state);
            if rayon::yield_now() == Some(rayon::Yield::Executed) {
                (pause, last_help) = (*PAUSES.start(), Some(Instant::now()));
            }
            let stays_awake = last_help.is_some_and(|then| then.elapsed() < STAY_AWAKE);
            if stays_awake {
                thread::yield_now();
            }
            state = self.lock();
            if !stays_awake && !ready(&state) {
                state = self.changed.wait_timeout(state, pause).expect(UNPOISONED).0;
                pause = pause.mul_f32(1.5).min(*PAUSES.end());
            }
        }
        state
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect(UNPOISONED)
    }
}
