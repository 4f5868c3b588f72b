//! What an engine is built from.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use super::{Engine, FLAGS, TARGET};

/// A line that changes with the engine's sources. It covers only the crates that the engine uses,
/// so that others can change freely.
pub(super) fn hash(sh: &Shell, engine: &Engine) -> Result<String> {
    let package = engine.package;
    let tree = cmd!(sh, "cargo tree --package {package} --target {TARGET}")
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"])
        .read()?;
    let (mut texts, mut paths) = (FLAGS.map(String::from).to_vec(), Vec::new());
    for line in tree.lines().collect::<BTreeSet<_>>() {
        // One of our own crates has its folder after its version.
        let (version, folder) = line.split_once(" (").unwrap_or((line, ""));
        texts.push(version.into());
        paths.extend(folder.strip_suffix(')').map(|folder| PathBuf::from(folder).join("src")));
    }
    let manifest = sh.read_file("Cargo.toml")?;
    let profiles = manifest.split("\n[").filter(|table| table.starts_with("profile.wasm"));
    texts.extend(profiles.map(String::from));

    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(sh.read_dir(path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            texts.push(sh.read_file(path)?);
        }
    }

    let mut hash = Sha256::new();
    for line in texts.iter().flat_map(|text| text.lines()) {
        hash.update(line);
        hash.update("\n");
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n")
}
