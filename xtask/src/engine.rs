//! The browser's engines. They are committed, so that playing needs only Rust, and a hash of each
//! one's sources tells when it is stale.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const FLAGS: [&str; 1] = ["-Ctarget-feature=+simd128"];

pub(crate) struct Engine {
    /// What its files are called.
    pub(crate) name: &'static str,
    pub(crate) package: &'static str,
    /// Where the hash of its sources is kept.
    pub(crate) hash: &'static str,
}

pub(crate) const ENGINES: [Engine; 2] = [
    Engine { name: "floodit", package: "floodit-wasm", hash: "crates/wasm/engine.sha256" },
    Engine {
        name: "picture",
        package: "floodit-picture-wasm",
        hash: "crates/picture-wasm/engine.sha256",
    },
];

impl Engine {
    pub(crate) fn is_stale(&self, sh: &Shell) -> Result<bool> {
        Ok(sh.read_file(self.hash).unwrap_or_default() != hash(sh, self.package)?)
    }
}

/// A line that changes with the engine's sources. It covers only the crates that the engine uses,
/// so that others can change freely.
pub(crate) fn hash(sh: &Shell, package: &str) -> Result<String> {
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
