//! The chores other than `test` and `lint`, run as `cargo xtask NAME`.

mod bench;
mod dist;
mod engine;
mod program;
mod terminal;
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
    /// Times the solver on sets of boards, in turn with other builds and other solvers
    Bench(Box<bench::Args>),
    /// Builds the release archive, and tries the program in it away from the checkout
    Dist,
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
        Task::Bench(args) => args.run(&sh),
        Task::Dist => dist::run(&sh),
        Task::TerminalPicture => terminal::picture(&sh),
        Task::TerminalTimes => terminal::time(&sh),
        Task::Wasm { if_stale } => wasm::run(&sh, !if_stale),
    }
}
