//! The crates as a registry gets them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// The published crates, each after those that it needs.
pub(crate) const CRATES: [&str; 6] = [
    "floodit-core",
    "floodit-formats",
    "floodit-solver",
    "floodit-game",
    "floodit-picture",
    "floodit",
];

/// Packages the last commit, or publishes it. Returns the folder of the `.crate` files.
///
/// Cargo heeds profiles only in a workspace's root, and leaves those out of a member's package. So
/// this works on a clone, in which the program's own manifest is given the release profile.
pub(crate) fn run(sh: &Shell, publish: bool) -> Result<PathBuf> {
    let changes = cmd!(sh, "git status --porcelain").read()?;
    ensure!(changes.is_empty(), "commit first, or these would be left out:\n{changes}");
    let (target, clone) = (sh.current_dir().join("target"), tempfile::tempdir()?);
    cmd!(sh, "git clone --quiet .").arg(clone.path()).run()?;
    let _in_clone = sh.push_dir(clone.path());

    let (root, program) = (sh.read_file("Cargo.toml")?, "crates/floodit/Cargo.toml");
    let profile = root.split("\n\n").find(|table| table.starts_with("[profile.release]"));
    let profile = profile.context("the workspace has no release profile")?;
    sh.write_file(program, format!("{}\n{profile}\n", sh.read_file(program)?))?;

    let verb: &[_] = if publish { &["publish"] } else { &["package", "--no-verify"] };
    let packages = CRATES.iter().flat_map(|name| ["--package", name]);
    cmd!(sh, "cargo {verb...} --locked --allow-dirty --target-dir {target} {packages...}").run()?;
    Ok(target.join("package"))
}
