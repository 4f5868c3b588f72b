//! `floodit verify`: replaying solutions.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use floodit_core::{Round, format};
use serde::Deserialize;

use super::{
    count,
    source::{Reading, Source},
    tell,
};

const EXAMPLES: &str = "\
Examples:
  floodit verify boards.txt solutions.txt
  floodit solve boards.txt | floodit verify boards.txt -

Any line that finishes its board is right, however long. The exit status is 1 if one is wrong.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A game code or link, a Tatham game ID, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    source: Source,
    /// A file of one solution a line, as solve prints them, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    solutions: Source,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let Args { source, solutions, reading } = self;
        ensure!(
            !(source.is_stdin() && solutions.is_stdin()),
            "boards and solutions cannot both come from standard input"
        );
        let mut lines = format::text_lines(solutions.open()?)
            .map(|line| line.map_err(|remark| solutions.fault(&remark)));
        let mut out = io::stdout().lock();
        let (mut boards, mut wrong, mut total) = (0, 0, 0);
        for puzzle in source.puzzles(reading, tell) {
            let (puzzle, line) = (puzzle?, lines.next().transpose()?);
            boards += 1;
            let mut round = Round::new(puzzle.position().board(), None);
            if let Some(line) = &line {
                let moves = moves_in(line).and_then(|moves| Ok(puzzle.labels.read(&moves)?));
                round.extend(moves.with_context(|| format!("{solutions}:{boards}"))?);
            }
            if round.position().is_finished() {
                total += round.moves().len();
                continue;
            }
            wrong += 1;
            let left = count(puzzle.board.cells().len() - round.position().flooded(), "cell");
            let fault = match line {
                Some(_) => format!(
                    "has {left} outside the flood after {}",
                    count(round.moves().len(), "move")
                ),
                None => "has no solution: the lines have run out".into(),
            };
            writeln!(out, "{solutions}:{boards}: board {boards} {fault}")?;
        }
        for (line, number) in lines.zip(boards + 1..) {
            let held = count(boards, "board");
            ensure!(
                line?.trim().is_empty(),
                "{solutions}:{number}: a solution too many: {source} has {held}"
            );
        }

        if wrong > 0 {
            tell(format_args!(
                "Wrong: {wrong} of {}. The total counts the others.",
                count(boards, "solution")
            ));
        }
        writeln!(out, "Total moves: {total}")?;
        Ok(if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// The moves of a line that `solve` printed, with or without `--json`.
fn moves_in(line: &str) -> Result<String> {
    #[derive(Deserialize)]
    struct Answer {
        moves: Vec<String>,
    }
    match line.find('{') {
        Some(start) => {
            let answer = serde_json::from_str::<Answer>(&line[start..]).ok();
            Ok(answer.context("this is not a line of solve --json")?.moves.join(" "))
        }
        None => Ok(line.into()),
    }
}
