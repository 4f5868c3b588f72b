//! The release archive, and the proof that the program in it works.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::program;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each shell, and the name under which it looks for a completion script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "floodit.bash"),
    ("elvish", "floodit.elv"),
    ("fish", "floodit.fish"),
    ("powershell", "_floodit.ps1"),
    ("zsh", "_floodit"),
];

/// Writes the archive for the platform that builds it, and prints its path.
pub(crate) fn run(sh: &Shell) -> Result<()> {
    let (program, scratch) = (program::build(sh, "release")?, sh.create_temp_dir()?);
    let name = format!("floodit-{VERSION}-{ARCH}-{OS}");
    let folder = sh.create_dir(scratch.path().join(&name))?;
    sh.copy_file(&program, &folder)?;
    let papers = cmd!(sh, "git ls-files :(glob)*.md LICENSE-MIT LICENSE-APACHE docs").read()?;
    for file in papers.lines() {
        sh.write_file(folder.join(file), sh.read_binary_file(file)?)?;
    }
    sh.write_file(folder.join("man/floodit.1"), cmd!(sh, "{program} man").output()?.stdout)?;
    for (shell, file) in COMPLETIONS {
        let script = cmd!(sh, "{program} completions {shell}").output()?.stdout;
        sh.write_file(folder.join("completions").join(file), script)?;
    }
    cmd!(sh, "{program} web --export").arg(folder.join("site")).run()?;

    let archive = sh.create_dir("target/dist")?.join(format!("{name}.tar.gz"));
    let _in_scratch = sh.push_dir(scratch.path());
    cmd!(sh, "tar -czf {name}.tar.gz {name}").run()?;
    sh.remove_path(&folder)?;
    cmd!(sh, "tar -xzf {name}.tar.gz").run()?;
    try_out(sh, &folder).context("unpacked from the archive")?;
    sh.copy_file(format!("{name}.tar.gz"), &archive)?;
    println!("{}", archive.display());
    Ok(())
}

/// The program in `folder` must solve, play and have the page, with no other file beside it.
fn try_out(sh: &Shell, folder: &Path) -> Result<()> {
    let elsewhere = sh.create_temp_dir()?;
    let _there = sh.push_dir(elsewhere.path());
    let name = format!("floodit{EXE_SUFFIX}");
    sh.copy_file(folder.join(&name), &name)?;
    let program = elsewhere.path().join(name);

    let moves = cmd!(sh, "{program} solve classic-7").read()?;
    let standing = cmd!(sh, "{program} play classic-7 --json").stdin(moves).read()?;
    ensure!(standing.contains(r#""status":"won""#), "its own solution gave {standing}");
    cmd!(sh, "{program} web --export site").run()?;
    let engine = sh.read_binary_file("site/engine/floodit_bg.wasm")?;
    ensure!(engine.starts_with(b"\0asm"), "its page has no engine");
    Ok(())
}
