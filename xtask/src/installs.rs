//! The proof that each way to install gives a working program, away from the checkout.

use std::{
    env::consts::EXE_SUFFIX,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{
    dist,
    package::{self, CRATES},
    root,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Installs into the shell's folder, and returns the folder that then holds the program.
type Install = fn(&Shell) -> Result<PathBuf>;

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let changes = cmd!(sh, "git status --porcelain").read()?;
    ensure!(
        changes.is_empty(),
        "commit first: an install from git would not have these:\n{changes}"
    );
    // The three builds share their compiled dependencies.
    sh.set_var("CARGO_TARGET_DIR", root().join("target"));
    let ways: [(&str, Install); 3] =
        [("git", from_git), ("the packaged crates", from_crates), ("the archive", from_archive)];
    for (way, install) in ways {
        let (sources, elsewhere) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let name = format!("floodit{EXE_SUFFIX}");
        sh.change_dir(sources.path());
        sh.copy_file(install(sh)?.join(&name), elsewhere.path())?;
        sh.change_dir(elsewhere.path());
        sources.close()?;
        exercise(sh, &elsewhere.path().join(name))
            .with_context(|| format!("installed from {way}"))?;
        println!("Installed from {way}: it plays, solves and serves the page.");
    }
    Ok(())
}

fn from_git(sh: &Shell) -> Result<PathBuf> {
    let (checkout, here) = (root(), sh.current_dir());
    cmd!(sh, "git clone --quiet --bare {checkout} floodit.git").run()?;
    let path = here.join("floodit.git").display().to_string().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    cmd!(sh, "cargo install --locked --git {url} floodit --root {here}").run()?;
    Ok(here.join("bin"))
}

fn from_crates(sh: &Shell) -> Result<PathBuf> {
    let here = sh.current_dir();
    let packages = {
        let _in_checkout = sh.push_dir(root());
        package::run(sh, false)?
    };
    for name in CRATES {
        let package = packages.join(format!("{name}-{VERSION}.crate"));
        cmd!(sh, "tar -xzf {package}").run()?;
        expect_files(&here.join(format!("{name}-{VERSION}")), &[])?;
    }
    // The unpacked libraries stand in for the published ones.
    let [libraries @ .., _] = CRATES;
    let patches = libraries.map(|name| format!("{name}.path = '{name}-{VERSION}'\n"));
    sh.write_file(".cargo/config.toml", format!("[patch.crates-io]\n{}", patches.concat()))?;
    let _in_package = sh.push_dir(format!("floodit-{VERSION}"));
    ensure!(sh.read_file("Cargo.toml")?.contains("[profile.release]"), "the profile is left out");
    cmd!(sh, "cargo fetch").run()?;
    cmd!(sh, "cargo install --locked --path . --root {here}").run()?;
    Ok(here.join("bin"))
}

fn from_archive(sh: &Shell) -> Result<PathBuf> {
    let archive = {
        let _in_checkout = sh.push_dir(root());
        dist::run(sh)?
    };
    cmd!(sh, "tar -xzf {archive}").run()?;
    let folder = sh.read_dir(".")?.pop().context("the archive is empty")?;
    expect_files(&folder, &["man/floodit.1", "completions/_floodit", "site/index.html"])?;
    Ok(folder)
}

fn expect_files(folder: &Path, files: &[&str]) -> Result<()> {
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].iter().chain(files) {
        let length = folder.join(file).metadata().map_or(0, |file| file.len());
        // A link that git checked out as a file holds only a path.
        ensure!(length > 100, "{} lacks {file}", folder.display());
    }
    Ok(())
}

fn exercise(sh: &Shell, program: &Path) -> Result<()> {
    let moves = cmd!(sh, "{program} solve classic-7").read()?;
    let standing = cmd!(sh, "{program} play classic-7 --json").stdin(moves).read()?;
    ensure!(standing.contains(r#""status":"won""#), "its own solution gave {standing}");

    let mut server = Command::from(cmd!(sh, "{program} web --port 0 --no-open"));
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let served = server.stdout.take().context("the server has no output").and_then(fetch_page);
    server.kill()?;
    server.wait()?;
    served
}

fn fetch_page(output: impl Read) -> Result<()> {
    let address = BufReader::new(output).lines().next().context("the server did not start")??;
    let host = address.trim_start_matches("http://");
    for (path, content) in [("/", "<title>Floodit"), ("/engine/floodit_bg.wasm", "\0asm")] {
        let (mut stream, mut answer) = (TcpStream::connect(host)?, Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n")?;
        stream.read_to_end(&mut answer)?;
        ensure!(String::from_utf8_lossy(&answer).contains(content), "{path} is not served");
    }
    Ok(())
}
