//! Other processors and systems, as far as an x86-64 Linux machine can try them.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{toolchain, tools};

const ARM: &str = "aarch64-unknown-linux-gnu";
const LINKER: &str = "aarch64-linux-gnu-gcc";
const EMULATOR: &str = "qemu-aarch64";
const SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    // Another compiler may be used, whose work would displace the usual one's.
    sh.set_var("CARGO_TARGET_DIR", sh.current_dir().join("target/ports"));
    test_on_arm(sh)?;
    for target in SYSTEMS {
        toolchain::cargo(sh, target, "1.96.0")?
            .args(["check", "--locked", "--package", "floodit", "--target", target])
            .run()?;
    }
    Ok(())
}

/// The solver's tests state node counts, and hold NEON against scalar code.
fn test_on_arm(sh: &Shell) -> Result<()> {
    if [LINKER, EMULATOR].iter().any(|program| which::which(program).is_err()) {
        tools::from_apt(sh, &["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross", "qemu-user"])
            .with_context(|| format!("this needs {LINKER} and {EMULATOR} on the PATH"))?;
    }
    let libc = cmd!(sh, "{LINKER} -print-file-name=libc.so.6").read()?;
    let system = libc.strip_suffix("/lib/libc.so.6").context("found no C library for aarch64")?;
    // Not every mirror of conda-forge has a later Rust for this target. The solver needs none.
    Ok(toolchain::cargo(sh, ARM, "1.94.0")?
        .args(["test", "--locked", "--ignore-rust-version", "--target", ARM])
        .args(["--package", "floodit-solver", "--features", "threads", "--tests"])
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", LINKER)
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", EMULATOR)
        .env("QEMU_LD_PREFIX", system)
        .run()?)
}
