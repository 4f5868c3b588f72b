//! Every linter, with warnings as errors.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::packages::{npm, python};

pub(crate) fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(
        sh,
        "cargo clippy --workspace --all-targets --features xtask/chores --locked -- -D warnings"
    )
    .run()?;
    cmd!(sh, "cargo doc --workspace --no-deps --locked")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;

    // Without their default feature the fuzz targets are checked with no C++ compiler.
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    cmd!(sh, "cargo fmt {fuzz...} --check").run()?;
    cmd!(sh, "cargo clippy {fuzz...} --no-default-features --target-dir target -- -D warnings")
        .run()?;

    for linter in ["ruff check crates/python", "ruff format --check crates/python", "mypy"] {
        python(sh)?.args(linter.split(' ')).run()?;
    }
    Ok(npm(sh)?.args(["run", "lint"]).run()?)
}
