//! What `solve` prints: answers, a progress bar and a summary.

use std::{
    io::{self, IsTerminal, Write},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use floodit_core::format::Labels;
use floodit_solver::Solution;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use crate::commands::{
    count,
    source::{Reading, Source},
    tell,
};

pub(super) struct Answer {
    pub(super) solution: Solution,
    pub(super) labels: Labels,
    pub(super) time: Duration,
}

#[derive(Serialize)]
struct Json<'a> {
    moves: Vec<&'a str>,
    length: usize,
    optimal: bool,
    lower_bound: usize,
    seconds: f64,
}

pub(super) struct Report {
    json: bool,
    bar: ProgressBar,
    /// Whether answers land on the terminal, where the bar must make way for them.
    shares_screen: bool,
    start: Instant,
    boards: usize,
    unproved: usize,
    moves: usize,
    lower_bound: usize,
}

impl Report {
    pub(super) fn new(bar: ProgressBar, json: bool) -> Report {
        let (shares_screen, start) = (io::stdout().is_terminal(), Instant::now());
        Report { json, bar, shares_screen, start, boards: 0, unproved: 0, moves: 0, lower_bound: 0 }
    }

    pub(super) fn print(&mut self, Answer { solution, labels, time }: &Answer) -> Result<()> {
        let mut line = if self.json {
            serde_json::to_string(&Json {
                moves: solution.moves.iter().map(|&colour| labels.of(colour)).collect(),
                length: solution.moves.len(),
                optimal: solution.is_optimal(),
                lower_bound: solution.lower_bound,
                seconds: time.as_micros() as f64 / 1e6,
            })?
        } else {
            labels.spell(&solution.moves)
        };
        line.push('\n');
        let write = || io::stdout().write_all(line.as_bytes());
        if self.shares_screen { self.bar.suspend(write) } else { write() }?;

        self.bar.inc(1);
        self.boards += 1;
        self.unproved += usize::from(!solution.is_optimal());
        self.moves += solution.moves.len();
        self.lower_bound += solution.lower_bound;
        Ok(())
    }

    pub(super) fn summarise(self, interrupted: bool) {
        let Report { boards, unproved, lower_bound, .. } = self;
        if boards == 0 && !interrupted {
            return;
        }
        let proof = match unproved {
            0 => "all proved shortest".into(),
            _ => format!("{unproved} unproved, and no fewer than {lower_bound} will do"),
        };
        let opening = if interrupted { "Interrupted after" } else { "Solved" };
        let (boards, moves) = (count(boards, "board"), count(self.moves, "move"));
        let seconds = self.start.elapsed().as_secs_f64();
        drop(self);
        tell(format_args!("{opening} {boards} in {seconds:.2} s: {moves}, {proof}"));
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// A bar that appears on a terminal once the run has proved long.
/// It shows the time left if the boards can be counted beforehand.
pub(super) fn progress_bar(sources: &[Source], reading: Reading) -> ProgressBar {
    let bar = ProgressBar::hidden();
    let is_typing = io::stdin().is_terminal() && sources.iter().any(Source::is_stdin);
    if !io::stderr().is_terminal() || is_typing {
        return bar;
    }
    let (shown, sources) = (bar.clone(), sources.to_vec());
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(500));
        let boards = |source: &Source| source.puzzles(reading, drop).flatten().count() as u64;
        let total =
            sources.iter().all(Source::can_be_reread).then(|| sources.iter().map(boards).sum());
        let template = match total {
            Some(total @ 2..) => {
                shown.set_length(total);
                "{wide_bar} {human_pos}/{human_len} boards, {eta} left"
            }
            _ => "{spinner} {human_pos} solved in {elapsed}",
        };
        shown.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        shown.set_draw_target(ProgressDrawTarget::stderr());
        shown.enable_steady_tick(Duration::from_millis(100));
    });
    bar
}
