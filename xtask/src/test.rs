//! Every test: the Rust ones, the Python module's, and the page's in Chromium, Firefox and WebKit.

use std::{
    env::{
        self,
        consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX},
    },
    path::PathBuf,
    process::Command,
    thread,
};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{
    engine::ENGINES,
    packages::{npm, python},
    tools,
};

/// Each names a folder of others' data, without which its tests are ignored.
const DATA: [&str; 3] = ["FLOODIT_BOARDS", "FLOODIT_INPUTS", "FLOODIT_PICTURES"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    // Each crate's tests run in its own folder, where a relative path would mean another place.
    for variable in DATA {
        if let Some(folder) = env::var_os(variable) {
            sh.set_var(variable, std::path::absolute(folder)?);
        }
    }
    refresh_engines(sh)?;

    // Installing mostly waits for the network, and so costs little beside the compiler.
    let installing = thread::spawn(|| install(&tools::shell()?));
    let built =
        cmd!(sh, "cargo build --workspace --lib --tests --locked --target-dir target").run();
    let geckodriver = installing.join().expect("the panic has been reported")?;
    built?;

    // These often leave a core idle, so the page's tests run meanwhile.
    let rust = cmd!(sh, "cargo test --workspace --locked --target-dir target");
    let others = [rust, pytest(sh)?].map(Command::from);
    let others = thread::spawn(|| others.into_iter().try_for_each(run_apart));
    // Building the program alone would compile it again, for a different set of features.
    let program = sh.current_dir().join(format!("target/debug/floodit{EXE_SUFFIX}"));
    let driver = geckodriver.map(|path| ("GECKODRIVER", path));
    let page = npm(sh)?.arg("test").env("FLOODIT", program).envs(driver).run();
    others.join().expect("the panic has been reported")?;
    Ok(page?)
}

/// Holds back the output, so that it is not mixed with another's. A failure's is shown last.
fn run_apart(mut command: Command) -> Result<()> {
    let output = command.output()?;
    let text = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    ensure!(output.status.success(), "these tests failed:\n{text}");
    print!("{text}");
    Ok(())
}

/// Rebuilds each engine whose sources have changed. Under `CI=true` that is an error instead.
fn refresh_engines(sh: &Shell) -> Result<()> {
    for engine in &ENGINES {
        if engine.is_stale(sh)? {
            ensure!(
                !env::var("CI").is_ok_and(|ci| ci == "true"),
                "the engine `{}` is stale: run `cargo xtask wasm` and commit the result",
                engine.name
            );
            ensure!(crate::chore().args(["wasm", "--if-stale"]).status()?.success());
        }
    }
    Ok(())
}

/// Puts the module together from what is built already, all of which maturin would build again.
fn pytest(sh: &Shell) -> Result<Cmd<'_>> {
    let site = sh.current_dir().join("target/python/site");
    sh.remove_path(&site)?;
    let package = sh.create_dir(site.join("floodit"))?;
    for file in sh.read_dir("crates/python/floodit")?.iter().filter(|file| file.is_file()) {
        sh.copy_file(file, &package)?;
    }
    let native = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    let built = format!("target/debug/{DLL_PREFIX}floodit_python{DLL_SUFFIX}");
    sh.copy_file(built, package.join(native))?;
    Ok(python(sh)?.args(["pytest", "--quiet"]).env("PYTHONPATH", site))
}

/// Installs what the tests lack, and returns Firefox's driver. The tests skip Firefox or WebKit if
/// it is still lacking after this, but under `CI=true` they fail.
fn install(sh: &Shell) -> Result<Option<PathBuf>> {
    python(sh).and_then(|_| npm(sh)).map(drop)?;
    let wanted = [
        // In the headless shell the tests take half the time.
        ("chromium-headless-shell", "chromium-headless-shell"),
        ("chromium", "chromium"),
        ("firefox-esr", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("Xvfb", "xvfb"),
    ];
    let is_on_path = |name: &str| which::which(name).is_ok();
    let lacking = wanted.into_iter().filter(|(program, _)| !is_on_path(program));
    let packages: Vec<_> = lacking.map(|(_, package)| package).collect();
    if !packages.is_empty() && from_apt(sh, &packages).is_err() {
        eprintln!("Could not install {}.", packages.join(", "));
    }
    let chromiums = ["chromium-headless-shell", "chromium", "chromium-browser"];
    if env::var_os("CHROMIUM").is_none() && !chromiums.into_iter().any(is_on_path) {
        let install = npm(sh)?.args(["exec", "--", "playwright", "install", "chromium"]).run();
        install
            .context("found no Chromium: install one, and put it on the PATH or in $CHROMIUM")?;
    }
    let driver = tools::find(sh, "geckodriver");
    Ok(driver.inspect_err(|error| eprintln!("Could not test in Firefox: {error}.")).ok())
}

/// Installs Debian's `packages`, if that needs no password.
fn from_apt(sh: &Shell, packages: &[&str]) -> Result<()> {
    which::which("apt-get")?;
    let is_root = cmd!(sh, "id -u").read()? == "0";
    let apt = || {
        let command = if is_root { sh.cmd("env") } else { cmd!(sh, "sudo --non-interactive env") };
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"])
    };
    // One unreachable source fails the update, though the others may have what we need.
    apt().arg("update").ignore_status().run()?;
    Ok(apt().args(["install", "--yes", "--no-install-recommends"]).args(packages).run()?)
}
