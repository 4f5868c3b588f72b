//! The project's chores, run as `cargo xtask NAME`.

mod bench;
mod dailies;
mod dist;
mod fuzz;
mod growth;
mod installs;
mod lint;
mod npm;
mod package;
mod ports;
mod program;
mod python;
mod terminal;
mod test;
mod toolchain;
mod tools;
mod wasm;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// The time that the terminal game is told.
const NOW: &str = "2027-03-10T12:00:00+00:00[UTC]";

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Runs every test, first installing what the browser's tests lack
    Test,
    /// Checks formatting, lints, doc comments and types
    Lint,
    /// Runs the solver's tests on emulated aarch64, and type-checks for Windows and macOS
    Ports,
    /// Times the solver on sets of boards, in turn with other builds and other solvers
    Bench(bench::Args),
    /// Charts how the solver's time grows with the board's side
    Growth,
    /// Proves that every Daily from 2000 to 2100 can be won
    Dailies,
    /// Builds an archive of the program, its manual page, completions and the static site
    Dist,
    /// Packages the crates, with the release profile in the program's
    Package {
        /// Upload them to the registry
        #[arg(long)]
        publish: bool,
    },
    /// Installs from git, from the packaged crates and from the archive, and tries each
    Installs,
    /// Runs the fuzz targets, one after another
    Fuzz(fuzz::Args),
    /// Retakes the picture of the terminal game
    TerminalPicture,
    /// Times the terminal game's start and its moves
    TerminalTimes,
    /// Rebuilds the browser's engines, and the types of what crosses to them
    Wasm {
        /// Only those whose sources have changed; under CI=true, fail instead
        #[arg(long)]
        if_stale: bool,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Test => test::run(&sh),
        Task::Lint => lint::run(&sh),
        Task::Ports => ports::run(&sh),
        Task::Bench(args) => args.run(&sh),
        Task::Growth => growth::run(&sh),
        Task::Dailies => dailies::run(),
        Task::Dist => dist::run(&sh).map(|archive| println!("{}", archive.display())),
        Task::Package { publish } => package::run(&sh, publish).map(drop),
        Task::Installs => installs::run(&sh),
        Task::Fuzz(args) => args.run(&sh),
        Task::TerminalPicture => terminal::picture(&sh),
        Task::TerminalTimes => terminal::time(&sh),
        Task::Wasm { if_stale } => wasm::run(&sh, !if_stale),
    }
}

/// The checkout's top folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the checkout")
}
