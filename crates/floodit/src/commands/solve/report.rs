//! What `solve` prints: answers, a progress bar and a summary.

use std::{
    io::{self, IsTerminal, Write},
    thread,
    time::Duration,
};

use anyhow::Result;
use floodit_core::Colour;
use floodit_formats::Labels;
use floodit_solver::Solution;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use crate::commands::{
    count, print_to_stderr,
    source::{Reading, Source},
};

pub(super) struct Answer {
    pub(super) solution: Solution,
    /// The colours that start a shortest solution, if they were wanted and are proved.
    pub(super) perfect: Option<Vec<Colour>>,
    pub(super) labels: Labels,
    pub(super) time: Duration,
}

#[derive(Serialize)]
struct Json<'a> {
    moves: Vec<&'a str>,
    length: usize,
    optimal: bool,
    lower_bound: usize,
    /// Left out unless it was asked for, and null unless it is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    perfect: Option<Option<Vec<&'a str>>>,
    seconds: f64,
}

impl Answer {
    pub(super) fn print(&self, json: bool, with_perfect: bool) -> Result<()> {
        let Answer { solution, perfect, labels, time } = self;
        let named = |colours: &Vec<_>| colours.iter().map(|&colour| labels.of(colour)).collect();
        let line = if json {
            serde_json::to_string(&Json {
                moves: named(&solution.moves),
                length: solution.moves.len(),
                optimal: solution.is_optimal(),
                lower_bound: solution.lower_bound,
                perfect: with_perfect.then(|| perfect.as_ref().map(named)),
                seconds: time.as_micros() as f64 / 1e6,
            })?
        } else {
            labels.spell(&solution.moves)
        };
        Ok(io::stdout().write_all((line + "\n").as_bytes())?)
    }
}

type Printer = dyn FnMut(&Answer) -> Result<()> + Send;

pub(super) struct Report {
    printer: Box<Printer>,
    bar: ProgressBar,
    /// Whether answers land on the terminal, where the bar must make way for them.
    shares_screen: bool,

    unproved: usize,
    moves: usize,
    lower_bound: usize,
}

impl Report {
    pub(super) fn new(
        bar: ProgressBar,
        printer: impl FnMut(&Answer) -> Result<()> + Send + 'static,
    ) -> Report {
        let (printer, shares_screen) = (Box::new(printer), io::stdout().is_terminal());
        Report { printer, bar, shares_screen, unproved: 0, moves: 0, lower_bound: 0 }
    }

    pub(super) fn print(&mut self, answer: &Answer) -> Result<()> {
        let mut print = || (self.printer)(answer);
        if self.shares_screen { self.bar.suspend(print) } else { print() }?;

        let solution = &answer.solution;
        self.bar.inc(1);

        self.unproved += usize::from(!solution.is_optimal());
        self.moves += solution.moves.len();
        self.lower_bound += solution.lower_bound;
        Ok(())
    }

    pub(super) fn summarise(self, interrupted: bool) {
        let (Report { unproved, lower_bound, .. }, boards) = (&self, self.bar.position() as usize);
        if boards == 0 && !interrupted {
            return;
        }
        let proof = match unproved {
            0 => "all proved shortest".into(),
            _ => format!("{unproved} unproved, and no fewer than {lower_bound} will do"),
        };
        let opening = if interrupted { "Interrupted after" } else { "Solved" };
        let (boards, moves) = (count(boards, "board"), count(self.moves, "move"));
        let seconds = self.bar.elapsed().as_secs_f64();
        drop(self);
        print_to_stderr(format_args!("{opening} {boards} in {seconds:.2} s: {moves}, {proof}"));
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
