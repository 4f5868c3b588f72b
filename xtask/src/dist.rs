//! A release: the archive and the crates, and the proof that each gives a working program.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::program;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Every archive and crate has these.
const PAPERS: [&str; 3] = ["README.md", "LICENSE-MIT", "LICENSE-APACHE"];
/// Each shell, and the name under which it looks for a completion script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "floodit.bash"),
    ("elvish", "floodit.elv"),
    ("fish", "floodit.fish"),
    ("powershell", "_floodit.ps1"),
    ("zsh", "_floodit"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Also package the last commit's crates, and try an install from them and one from git
    #[arg(long)]
    crates: bool,
    /// Then upload the crates to the registry
    #[arg(long, requires = "crates")]
    publish: bool,
}

impl Args {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        if self.crates {
            let changes = cmd!(sh, "git status --porcelain").read()?;
            ensure!(changes.is_empty(), "commit first, or these would be left out:\n{changes}");
        }
        archive(sh)?;
        if self.crates { crates(sh, self.publish) } else { Ok(()) }
    }
}

/// Writes the archive for the platform that builds it, and prints its path.
fn archive(sh: &Shell) -> Result<()> {
    let (program, scratch) = (program::build(sh, "release")?, sh.create_temp_dir()?);
    let name = format!("floodit-{VERSION}-{ARCH}-{OS}");
    let folder = sh.create_dir(scratch.path().join(&name))?;
    sh.copy_file(&program, &folder)?;
    for file in
        cmd!(sh, "git ls-files {PAPERS...} ARCHITECTURE.md CHANGELOG.md docs").read()?.lines()
    {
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

/// Cargo heeds profiles only in a workspace's root, and leaves those out of a member's package. So
/// this works on a clone, in which the program's own manifest is given the release profile.
fn crates(sh: &Shell, publish: bool) -> Result<()> {
    let (checkout, scratch) = (sh.current_dir(), sh.create_temp_dir()?);
    let scratch = scratch.path();
    // The builds share their compiled dependencies.
    sh.set_var("CARGO_TARGET_DIR", checkout.join("target"));
    sh.remove_path("target/package")?;
    sh.change_dir(scratch);
    cmd!(sh, "git clone --quiet {checkout} clone").run()?;
    let url = format!("file://{}/clone", scratch.display());
    cmd!(sh, "cargo install --locked --git {url} floodit --root git").run()?;
    try_out(sh, &scratch.join("git/bin")).context("installed from git")?;

    sh.change_dir("clone");
    let (root, program) = (sh.read_file("Cargo.toml")?, "crates/floodit/Cargo.toml");
    let profile = root.split("\n[").filter(|table| table.starts_with("profile.release"));
    let profile: String = profile.map(|table| format!("\n[{table}")).collect();
    sh.write_file(program, sh.read_file(program)? + &profile)?;
    // The workspace's default members are the published crates.
    cmd!(sh, "cargo package --locked --allow-dirty --no-verify").run()?;

    sh.change_dir(sh.create_dir(scratch.join("unpacked"))?);
    let mut patches = String::from("[patch.crates-io]\n");
    for package in sh.read_dir(checkout.join("target/package"))? {
        let file = package.file_name().unwrap_or_default().to_string_lossy();
        let Some(name) = file.strip_suffix(&format!("-{VERSION}.crate")) else { continue };
        cmd!(sh, "tar -xzf {package}").run()?;
        for paper in PAPERS {
            // A link that git checked out as a file holds only a path.
            let text = sh.read_file(format!("{name}-{VERSION}/{paper}"))?;
            ensure!(text.len() > 100, "{name} lacks {paper}");
        }
        // The unpacked libraries stand in for the published ones.
        patches.extend((name != "floodit").then(|| format!("{name}.path = '{name}-{VERSION}'\n")));
    }
    sh.write_file(".cargo/config.toml", patches)?;
    sh.change_dir(format!("floodit-{VERSION}"));
    ensure!(sh.read_file("Cargo.toml")?.contains("[profile.release"), "the profile is left out");
    cmd!(sh, "cargo fetch").run()?;
    cmd!(sh, "cargo install --locked --path . --root {scratch}").run()?;
    sh.change_dir(scratch.join("clone"));
    sh.remove_path(scratch.join("unpacked"))?;
    try_out(sh, &scratch.join("bin")).context("installed from the packaged crates")?;

    if publish {
        cmd!(sh, "cargo publish --locked --allow-dirty").run()?;
    }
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
