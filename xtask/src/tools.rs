//! The chores' shell, and the programs that they need, installed when they are lacking.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// A shell in the checkout's top folder.
pub(crate) fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has moved")?);
    Ok(sh)
}

/// Finds `program` on the PATH, or else takes it from conda-forge's package of that name.
pub(crate) fn find(sh: &Shell, program: &str) -> Result<PathBuf> {
    which::which(program).or_else(|_| from_conda(sh, program, program))
}

/// The `program` in conda-forge's `package`, which is installed under `target`.
pub(crate) fn from_conda(sh: &Shell, program: &str, package: &str) -> Result<PathBuf> {
    let prefix = sh.current_dir().join("target/tools").join(package);
    let find = || which::which_in(program, Some(prefix.join("bin")), ".");
    find().or_else(|_| {
        cmd!(sh, "micromamba create --quiet --yes --prefix {prefix} -c conda-forge {package}")
            .run()
            .with_context(|| format!("this needs a recent {program} on the PATH, or micromamba"))?;
        Ok(find()?)
    })
}
