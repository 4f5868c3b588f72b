//! Time, peak memory and total moves for sets of boards, in turn with other solvers.

mod run;
mod set;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Result, bail, ensure};
use xshell::Shell;

use run::{Answer, Run};
use set::{Deal, Set};

use crate::program;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Each NAME.txt in it is a set, and so is each folder of files. Where there are NAME.optima
    /// files, only those NAME.txt count, and every length is checked
    #[arg(required_unless_present = "deal")]
    dir: Option<PathBuf>,
    /// Only these of the folder's sets
    #[arg(long, value_delimiter = ',', requires = "dir")]
    only: Vec<String>,
    /// Sets that are played from the centre
    #[arg(long, value_delimiter = ',', default_value = "floodtest")]
    centre: Vec<String>,
    /// Sets of random boards, such as 24x24x8:20 for twenty of 24×24 with 8 colours
    #[arg(long, value_delimiter = ',', value_name = "WxHxCOLOURS:COUNT")]
    deal: Vec<Deal>,
    /// Deal the same boards as an earlier run [default: fresh ones]
    #[arg(long, requires = "deal")]
    seed: Option<u64>,
    /// The threads that Floodit may use
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Run each solver this many times, in turn, and report its median
    #[arg(long, default_value = "3")]
    runs: NonZeroUsize,
    /// The build of Floodit to time [default: this checkout's release build]
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// Another build of Floodit to run in the same way. Its bounds must agree with ours
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
    /// Another solver to run beside ours, as NAME=COMMAND. It gets a copy of the set in place of
    /// {}, or else on standard input
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<String>,
    /// More options for `floodit solve`, such as --fast or its limits
    #[arg(last = true)]
    options: Vec<String>,
}

impl Args {
    pub(crate) fn run(&self, sh: &Shell) -> Result<()> {
        let found = self.dir.as_ref().map(|dir| Set::all(dir, &self.only));
        let mut sets = found.transpose()?.unwrap_or_default();
        let peers = self.peers.iter().map(|peer| read_peer(peer)).collect::<Result<Vec<_>>>()?;
        let floodit = self.program.clone().map_or_else(|| program::build(sh, "release"), Ok)?;
        let folder = tempfile::tempdir()?;
        if !self.deal.is_empty() {
            let seed = self.seed.unwrap_or(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
            println!("Dealt with --seed {seed}.\n");
            for deal in &self.deal {
                sets.push(deal.set(sh, &floodit, seed, folder.path())?);
            }
        }
        println!(
            "| Set | Solver | Seconds | Times ours | Peak MiB | Total moves | Total bound | Proved | Times ours by board |"
        );
        println!("| --- | --- |{}", " ---: |".repeat(7));
        sets.iter().try_for_each(|set| self.compare(set, &floodit, &peers))
    }

    /// Prints a row for each solver.
    fn compare(&self, set: &Set, floodit: &Path, peers: &[(&str, Vec<String>)]) -> Result<()> {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let mut others: Vec<Vec<Run>> = peers.iter().map(|_| Vec::new()).collect();
        for _ in 0..self.runs.get() {
            ours.push(self.solve(floodit, set)?);
            theirs.extend(self.against.as_ref().map(|build| self.solve(build, set)).transpose()?);
            for (runs, (_, command)) in others.iter_mut().zip(peers) {
                runs.push(set.run_peer(command)?);
            }
        }
        let ours = Run::median(ours);
        let row = |solver: &str, Run { seconds, mebibytes, .. }: &Run, rest: &str| {
            let (name, times) = (&set.name, seconds / ours.seconds);
            println!("| {name} | {solver} | {seconds:.3} | {times:.2} | {mebibytes:.0} | {rest} |");
        };
        let answers = ours.answers()?;
        if let Some(optima) = &set.optima {
            check(set, &answers, optima.iter().map(|&par| (par, par)))?;
        }
        row("Floodit", &ours, &totals(&answers, &answers));
        if let Some(build) = &self.against {
            let theirs = Run::median(theirs);
            let other = theirs.answers()?;
            check(set, &answers, other.iter().map(|answer| (answer.lower_bound, answer.length)))?;
            row(&build.to_string_lossy(), &theirs, &totals(&other, &answers));
        }
        for (runs, (name, _)) in others.into_iter().zip(peers) {
            row(name, &Run::median(runs), "| | |");
        }
        Ok(())
    }

    fn solve(&self, floodit: &Path, set: &Set) -> Result<Run> {
        let mut command = vec![floodit.to_string_lossy().into(), "solve".into(), "--json".into()];
        command.push(format!("--threads={}", self.threads));
        command.extend(self.centre.contains(&set.name).then(|| "--origin=centre".into()));
        command.extend(self.options.iter().cloned());
        command.extend(set.files.iter().map(|file| file.to_string_lossy().into_owned()));
        Run::of(&command, None)
    }
}

fn read_peer(peer: &str) -> Result<(&str, Vec<String>)> {
    let (name, command) = peer.split_once('=').context("write a peer as NAME=COMMAND")?;
    match shlex::split(command) {
        Some(words) if !words.is_empty() => Ok((name, words)),
        _ => bail!("the command of peer {name} is empty or has an open quote"),
    }
}

/// Fails if an answer contradicts the least and the most that par is `known` to be.
fn check(
    set: &Set,
    answers: &[Answer],
    known: impl ExactSizeIterator<Item = (usize, usize)>,
) -> Result<()> {
    let name = &set.name;
    ensure!(answers.len() == known.len(), "{name}: {} answers, not {}", answers.len(), known.len());
    for (board, (Answer { lower_bound, length, .. }, (least, most))) in
        (1..).zip(answers.iter().zip(known))
    {
        ensure!(
            *lower_bound <= most && least <= *length,
            "{name} board {board}: par is {least} to {most}, not {lower_bound} to {length}"
        );
    }
    Ok(())
}

/// The last cells of a row. The ratio is a geometric mean, so that no hard board outweighs the rest.
fn totals(answers: &[Answer], ours: &[Answer]) -> String {
    let sum = |of: fn(&Answer) -> usize| answers.iter().map(of).sum::<usize>();
    let (moves, bound, proved) =
        (sum(|a| a.length), sum(|a| a.lower_bound), sum(|a| a.optimal.into()));
    // Times are given in whole microseconds.
    let log = |answers: &[Answer]| answers.iter().map(|a| a.seconds.max(1e-6).ln()).sum::<f64>();
    let times = ((log(answers) - log(ours)) / answers.len() as f64).exp();
    format!("{moves} | {bound} | {proved}/{} | {times:.2}", answers.len())
}
