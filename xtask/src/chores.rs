//! The chores other than `test` and `lint`, run as `cargo xtask NAME`.

mod bench;
mod dailies;
mod dist;
mod engine;
mod fuzz;
mod growth;
mod ports;
mod program;
mod terminal;
mod toolchain;
mod tools;
mod wasm;

use anyhow::Result;
use clap::Parser;

/// The time that the terminal game is told.
const NOW: &str = "2027-03-10T12:00:00+00:00[UTC]";

/// The project's chores, besides `test`, which runs every test, and `lint`.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Runs the solver's tests on emulated aarch64, and type-checks for Windows and macOS
    Ports,
    /// Times the solver on sets of boards, in turn with other builds and other solvers
    Bench(bench::Args),
    /// Charts how the solver's time grows with the board's side
    Growth,
    /// Proves that every Daily from 2000 to 2100 can be won
    Dailies,
    /// Builds the release archive, and tries the program in it away from the checkout
    Dist(dist::Args),
    /// Runs the fuzz targets, one after another
    Fuzz(fuzz::Args),
    /// Retakes the picture of the terminal game
    TerminalPicture,
    /// Times the terminal game's start and its moves
    TerminalTimes,
    /// Rebuilds the browser's engines, and the types of what crosses to them
    Wasm {
        /// Only those whose sources have changed
        #[arg(long)]
        if_stale: bool,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = tools::shell()?;
    match task {
        Task::Ports => ports::run(&sh),
        Task::Bench(args) => args.run(&sh),
        Task::Growth => growth::run(&sh),
        Task::Dailies => dailies::run(),
        Task::Dist(args) => args.run(&sh),
        Task::Fuzz(args) => args.run(&sh),
        Task::TerminalPicture => terminal::picture(&sh),
        Task::TerminalTimes => terminal::time(&sh),
        Task::Wasm { if_stale } => wasm::run(&sh, !if_stale),
    }
}
