//! The command line: one module for each command, with its options and what it does.

mod deal;
mod dealing;
mod manual;
mod picture;
mod play;
mod review;
mod solve;
mod source;
mod stats;
mod verify;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::terminal::system::print_to_stderr;

const EXAMPLES: &str = "\
Examples:
  floodit                             Play in the terminal
  floodit web                         Play in the browser
  floodit play daily                  Play today's board
  floodit solve classic-7             Find a shortest solution
  floodit deal -n 9 | floodit solve   Deal nine boards and solve them

The exit status is 0 for success, 1 when verify finds a wrong solution, and 2 for bad usage or input.";

/// Flood-It for the browser and the terminal, with a coach and an exact solver.
///
/// With no command, it resumes the game in progress or deals a Classic one.
#[derive(Parser)]
#[command(name = "floodit", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Play line by line, for a screen reader
    #[arg(long)]
    plain: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal, or play moves from a pipe
    Play(play::Args),
    /// Play in the browser, or write the browser game as a static site
    Web(web::Args),
    /// Print fresh boards, or those of a code, a file or a screenshot
    Deal(deal::Args),
    /// Print a shortest solution for each board
    Solve(solve::Args),
    /// Check that solutions finish their boards, and grade them against par
    Verify(verify::Args),
    /// Show which moves of a game were perfect, and which cost a move
    Review(review::Args),
    /// Show, export or import records and streaks
    Stats(stats::Args),
    /// Print a completion script for a shell
    Completions(manual::Completions),
    /// Print the manual page
    Man(manual::Man),
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode> {
        match self.command.unwrap_or_else(|| Command::Play(play::Args::resume(self.plain))) {
            Command::Play(args) => args.run()?,
            Command::Web(args) => args.run()?,
            Command::Deal(args) => args.run()?,
            Command::Solve(args) => args.run()?,
            Command::Verify(args) => return args.run(),
            Command::Review(args) => args.run()?,
            Command::Stats(args) => args.run()?,
            Command::Completions(args) => args.run()?,
            Command::Man(args) => args.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// `1 move`, `2 moves`.
fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
