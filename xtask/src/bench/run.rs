use std::{
    fs::File,
    io::read_to_string,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// One run of a program, from its start to its end.
pub(super) struct Run {
    pub seconds: f64,
    pub mebibytes: f64,
    output: String,
}

/// A line of `floodit solve --json`.
#[derive(Deserialize)]
pub(super) struct Answer {
    pub length: usize,
    pub lower_bound: usize,
    pub optimal: bool,
    pub seconds: f64,
}

impl Run {
    pub(super) fn of(command: &[String], input: Option<&Path>) -> Result<Run> {
        let (output, errors) = (tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?);
        let input = input.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        // A child's peak starts at its parent's, so the parent must be a small one.
        let (mut program, peak) = (Command::new("time"), tempfile::NamedTempFile::new()?);
        program.args(["--format=%M", "--output"]).arg(peak.path()).args(command);
        program.stdin(input).stdout(output.reopen()?).stderr(errors.reopen()?);
        let start = Instant::now();
        let status = program.status().context("this needs GNU time on the PATH")?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(status.success(), "{} failed: {}", command[0], read_to_string(errors)?);
        let mebibytes = read_to_string(peak)?.trim().parse::<f64>()? / 1024.0;
        Ok(Run { seconds, mebibytes, output: read_to_string(output)? })
    }

    pub(super) fn median(mut runs: Vec<Run>) -> Run {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(runs.len() / 2)
    }

    pub(super) fn answers(&self) -> Result<Vec<Answer>> {
        self.output.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
    }
}
