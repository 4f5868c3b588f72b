//! `floodit solve`: shortest solutions, in input order.

mod queue;
mod report;
mod search;

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    process, slice,
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use floodit_solver::Solution;
use indicatif::ProgressBar;

use super::{
    print_to_stderr,
    source::{Puzzles, Reading, Source},
};
use queue::Queue;
use report::Report;
use search::Search;

const EXAMPLES: &str = "\
Examples:
  floodit solve classic-7
  floodit solve boards.txt --json > answers.jsonl
  floodit solve classic-7:6252 --json --perfect
  floodit solve golf.txt --origin centre
  floodit deal custom --size 40 | floodit solve --time-limit 2

At a limit, or on Ctrl-C, the answer is the best solution found, and the summary counts it as unproved.";

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Game codes or links, Tatham game IDs, files, screenshots, or - for standard input
    #[arg(value_name = "SOURCE", default_value = "-", value_hint = clap::ValueHint::FilePath)]
    sources: Vec<Source>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
    /// Find a good solution quickly, with no attempt at proof
    #[arg(long)]
    fast: bool,
    /// Print one JSON object a line, with the lower bound and the time
    #[arg(long)]
    json: bool,
    /// Add to the JSON every colour that starts a shortest solution
    #[arg(long, requires = "json")]
    perfect: bool,
}

/// What a run of searches may use.
#[derive(clap::Args)]
pub(super) struct Limits {
    /// How many threads, across boards and inside a hard one [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The time for each board, or 0 for no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// The memory for the whole search
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| match seconds {
        0.0 => Some(Duration::MAX),
        _ => Duration::try_from_secs_f64(seconds).ok(),
    });
    duration.ok_or("write a number of seconds, such as 2.5, or 0 for no limit")
}

impl Limits {
    /// Solves the `puzzles` of `source`, and gives their solutions to `take` in order.
    /// Says whether it came to the end, as it does unless it is interrupted.
    pub(super) fn solve_each(
        &self,
        source: &Source,
        reading: Reading,
        puzzles: Puzzles,
        mut take: impl FnMut(&Solution) -> Result<()> + Send + 'static,
    ) -> Result<bool> {
        let bar = report::progress_bar(slice::from_ref(source), reading);
        let report = Report::new(bar, move |answer| take(&answer.solution));
        run(self.search(), puzzles, report)
    }

    fn search(&self) -> Search {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        Search {
            threads: self.threads.map_or_else(cores, usize::from),
            time: self.time_limit,
            memory: (self.memory_limit as usize).saturating_mul(1 << 20),
            fast: false,
            perfect: false,
        }
    }
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        if io::stdin().is_terminal() && self.sources.iter().any(Source::is_stdin) {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            print_to_stderr(format_args!("Type or paste boards, and end with {end}."));
        }
        let Args { fast, json, perfect, .. } = self;
        let bar = report::progress_bar(&self.sources, self.reading);
        let puzzles = self.puzzles(&bar);
        let report = Report::new(bar, move |answer| answer.print(json, perfect));
        run(Search { fast, perfect, ..self.limits.search() }, puzzles, report).map(drop)
    }

    fn puzzles(&self, bar: &ProgressBar) -> Puzzles {
        let (reading, bar) = (self.reading, bar.clone());
        Box::new(self.sources.clone().into_iter().flat_map(move |source| {
            let bar = bar.clone();
            source.puzzles(reading, move |note| bar.suspend(|| print_to_stderr(note)))
        }))
    }
}

/// Says whether the run came to its end.
fn run(search: Search, puzzles: Puzzles, report: Report) -> Result<bool> {
    let queue = Arc::new(Queue::new(puzzles, report, search.memory, search.threads));
    stop_on_ctrl_c(queue.clone());
    // Each thread gets one loop over the boards, and only pieces of a search can be stolen.
    // Were boards jobs, a thread could start one while another's time ran out beneath it.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(search.threads).build();
    let (pool, shared) = (pool.context("cannot start the threads")?, queue.clone());
    pool.spawn_broadcast(move |thread| search.work(&shared, thread.index()));
    queue.finish()?;
    Ok(!queue.is_stopped())
}

/// The first Ctrl-C ends the run in good order, and a second ends it at once.
fn stop_on_ctrl_c(queue: Arc<Queue>) {
    // Where the signal cannot be caught, it ends the program as it usually would.
    let _ = ctrlc::set_handler(move || {
        if queue.is_stopped() {
            process::exit(INTERRUPTED);
        }
        queue.interrupt();
    });
}
