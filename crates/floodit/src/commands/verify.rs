//! `floodit verify`: replaying solutions, and grading them against par.

mod grade;
mod layout;
mod lines;
mod replays;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::{Arc, Mutex, mpsc},
};

use anyhow::{Result, ensure};
use floodit_formats::Puzzle;
use floodit_solver::Solution;
use serde::Serialize;

use super::{
    count, print_to_stderr,
    solve::Limits,
    source::{Reading, Source},
};
use grade::Grades;
use layout::Replay;

pub(super) use replays::played;

const EXAMPLES: &str = "\
Examples:
  floodit verify boards.txt solutions.txt
  floodit solve boards.txt | floodit verify boards.txt -
  python3 bot.py < boards.txt | floodit verify boards.txt - --par --limit 25

Any line that finishes its board is right, however long. The exit status is 1 if one is wrong.";

const UNPOISONED: &str = "no thread panics while it holds the tally";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A game code or link, a Tatham game ID, a file, a screenshot, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    source: Source,
    /// A file of solutions, or - for standard input: a line each, or each a count and then its
    /// moves, or for one board a move a line
    #[arg(value_hint = clap::ValueHint::FilePath)]
    solutions: Source,
    #[command(flatten)]
    reading: Reading,
    /// Solve each board too, and end with how the solutions compare with par
    #[arg(long)]
    par: bool,
    /// Count the boards that are won within this many moves [default: each board's own limit]
    #[arg(long, value_name = "N", requires = "par", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Finding par")]
    limits: Limits,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let Args { source, solutions, reading, par, limit, json, limits } = self;
        let replays = replays::replays(&source, reading, &solutions)?;
        let grades =
            par.then(|| Grades::new(&source, reading, &solutions, limit.map(|it| it as usize)));
        let mut tally = Tally { solutions, json, boards: 0, wrong: 0, total: 0, grades };
        if !par {
            for replay in replays {
                let (puzzle, replay) = replay?;
                tally.add(&puzzle, replay, None)?;
            }
            return tally.finish();
        }

        // Each replay waits here while its board is solved. Answers come back in the same order.
        let (sender, waiting) = mpsc::channel();
        let puzzles = replays.map(move |replay| {
            let (puzzle, replay) = replay?;
            sender.send((puzzle.clone(), replay))?;
            Ok(puzzle)
        });
        let tally = Arc::new(Mutex::new(tally));
        let shared = tally.clone();
        let is_whole = limits.solve_each(&source, reading, Box::new(puzzles), move |solution| {
            let (puzzle, replay) = waiting.recv()?;
            shared.lock().expect(UNPOISONED).add(&puzzle, replay, Some(solution))
        })?;
        let status = tally.lock().expect(UNPOISONED).finish()?;
        ensure!(is_whole, "interrupted: the later solutions were not checked");
        Ok(status)
    }
}

#[derive(Serialize)]
struct Json {
    valid: bool,
    length: usize,
    /// Left out unless it was asked for, and null unless it is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Option<usize>>,
}

struct Tally {
    solutions: Source,
    json: bool,
    boards: usize,
    wrong: usize,
    total: usize,
    grades: Option<Grades>,
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle, replay: Replay, best: Option<&Solution>) -> Result<()> {
        let Replay { line, left, is_missing, .. } = replay;
        let (valid, board, length) = (left == 0, self.boards + 1, replay.moves.len());
        self.boards = board;
        self.wrong += usize::from(!valid);
        self.total += if valid { length } else { 0 };

        // A solution that meets the lower bound proves it, though ours did not.
        let par = best.map(|best| {
            let is_proved = best.is_optimal() || (valid && length == best.lower_bound);
            is_proved.then_some(best.lower_bound)
        });
        if let Some(grades) = &mut self.grades {
            grades.add(board, puzzle, &replay, par.flatten());
        }

        if self.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(&Json { valid, length, par })?)?;
        } else if !valid {
            let fault = if is_missing {
                "has no solution: the lines have run out".into()
            } else {
                let (left, moves) = (count(left, "cell"), count(length, "move"));
                format!("has {left} outside the flood after {moves}")
            };
            writeln!(io::stdout(), "{}:{line}: board {board} {fault}", self.solutions)?;
        }
        Ok(())
    }

    fn finish(&self) -> Result<ExitCode> {
        if self.wrong > 0 {
            let (wrong, all) = (self.wrong, count(self.boards, "solution"));
            print_to_stderr(format_args!("Wrong: {wrong} of {all}. The total counts the others."));
        }
        let grades = self.grades.iter().flat_map(Grades::lines);
        for line in [format!("Total moves: {}", self.total)].into_iter().chain(grades) {
            if self.json { print_to_stderr(line) } else { writeln!(io::stdout(), "{line}")? }
        }
        Ok(if self.wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
