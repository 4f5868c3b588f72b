//! The `floodit` program: the terminal game, the browser game's server, and the solver's commands.

mod commands;
mod server;
mod terminal;

use std::{io, process::ExitCode};

use clap::Parser;

const BAD_USAGE_OR_INPUT: u8 = 2;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::system::print_to_stderr(format_args!("error: {error:#}"));
            ExitCode::from(BAD_USAGE_OR_INPUT)
        }
    }
}

/// Whether the reader of our output has left, as `head` does once it has enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
