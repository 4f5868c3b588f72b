//! `cargo xtask`. This program runs the tests and the linters, and is quick to build. It hands any
//! other chore to `chores.rs`, which links wasm-bindgen and a terminal emulator.

mod engine;
mod lint;
mod packages;
mod test;
mod tools;

use std::{
    env,
    process::{Command, ExitCode},
};

use anyhow::Result;

fn main() -> Result<ExitCode> {
    let (sh, arguments) = (tools::shell()?, env::args_os().skip(1).collect::<Vec<_>>());
    match &arguments[..] {
        [name] if name == "test" => test::run(&sh)?,
        [name] if name == "lint" => lint::run(&sh)?,
        _ => return Ok(u8::from(!chore().args(arguments).status()?.success()).into()),
    }
    Ok(ExitCode::SUCCESS)
}

/// The other program, which Cargo builds first.
fn chore() -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args("run --quiet --package xtask --features chores --bin chores --".split(' '));
    cargo
}
