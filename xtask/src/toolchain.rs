//! Finding a Rust that can compile for another target.

use std::{env, path::Path};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

/// A `cargo` that has the `target`: the usual one, or this `version` of conda-forge's.
pub(crate) fn cargo<'a>(sh: &'a Shell, target: &str, version: &str) -> Result<Cmd<'a>> {
    if has_target(sh, Path::new("rustc"), target) {
        return Ok(sh.cmd("cargo"));
    }
    let conda = sh.current_dir().join(format!("target/tools/rust-{target}"));
    if !has_target(sh, &conda.join("bin/rustc"), target) {
        if cmd!(sh, "rustup target add {target}").run().is_ok() {
            return Ok(sh.cmd("cargo"));
        }
        cmd!(sh, "micromamba create --quiet --yes --prefix {conda} --channel conda-forge")
            .args([format!("rust={version}"), format!("rust-std-{target}={version}")])
            .run()
            .with_context(|| format!("neither rustup nor micromamba installed {target}"))?;
    }
    cargo_in(sh, &conda, target)
}

/// The `cargo` of the toolchain in `folder`: the one that holds `bin/cargo` and `bin/rustc`.
pub(crate) fn cargo_in<'a>(sh: &'a Shell, folder: &Path, target: &str) -> Result<Cmd<'a>> {
    let (bin, path) = (folder.join("bin"), env::var_os("PATH").unwrap_or_default());
    let rustc = bin.join("rustc");
    ensure!(has_target(sh, &rustc, target), "{} has no Rust for {target}", folder.display());
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
    Ok(sh.cmd(bin.join("cargo")).env("PATH", path).env("RUSTC", rustc))
}

fn has_target(sh: &Shell, rustc: &Path, target: &str) -> bool {
    let library = cmd!(sh, "{rustc} --print target-libdir --target {target}").read();
    library.is_ok_and(|folder| sh.path_exists(folder))
}
