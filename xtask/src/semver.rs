//! The promise that programs written against the released libraries still compile.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The commit of the first release.
const RELEASED: &str = "234bba0";
const LIBRARIES: [&str; 3] = ["floodit-core", "floodit-solver", "floodit-game"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo semver-checks --version")
        .read()
        .context("this needs `cargo install --locked cargo-semver-checks`")?;
    let packages = LIBRARIES.iter().flat_map(|name| ["--package", name]);
    // A minor release may add anything, and take away nothing.
    cmd!(sh, "cargo semver-checks --baseline-rev {RELEASED} --release-type minor")
        .args(packages)
        .run()?;
    Ok(())
}
