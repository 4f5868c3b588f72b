//! Every test: the Rust ones, then the page's in Chromium, Firefox and WebKit.

use std::env::{self, consts::EXE_SUFFIX};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{npm::npm, python, tools, wasm};

/// Each names a folder of others' data, without which its tests are ignored.
const DATA: [&str; 3] = ["FLOODIT_BOARDS", "FLOODIT_INPUTS", "FLOODIT_PICTURES"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    // Each crate's tests run in its own folder, where a relative path would mean another place.
    for variable in DATA {
        if let Some(folder) = env::var_os(variable) {
            sh.set_var(variable, std::path::absolute(folder)?);
        }
    }
    wasm::refresh(sh)?;
    cmd!(sh, "cargo test --workspace --locked --target-dir target").run()?;
    python::test(sh)?;

    // Building the program alone would compile it again, for a different set of features.
    sh.set_var("FLOODIT", sh.current_dir().join(format!("target/debug/floodit{EXE_SUFFIX}")));
    provide_chromium(sh)?;
    provide_other_browsers(sh);
    Ok(npm(sh)?.arg("test").run()?)
}

fn is_on_path(name: &str) -> bool {
    which::which(name).is_ok()
}

/// The tests skip a browser that is still lacking after this, but under `CI=true` they fail.
fn provide_other_browsers(sh: &Shell) {
    let wanted = [
        ("firefox-esr", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("Xvfb", "xvfb"),
    ];
    let lacking = wanted.into_iter().filter(|(program, _)| !is_on_path(program));
    let packages: Vec<_> = lacking.map(|(_, package)| package).collect();
    if !packages.is_empty() && tools::from_apt(sh, &packages).is_err() {
        eprintln!("Could not install {}.", packages.join(", "));
    }
    match tools::from_conda(sh, "geckodriver", "geckodriver") {
        Ok(driver) => sh.set_var("GECKODRIVER", driver),
        Err(error) => eprintln!("Could not test in Firefox: {error}."),
    }
}

/// Prefers the headless shell, in which the tests take half the time.
fn provide_chromium(sh: &Shell) -> Result<()> {
    const SHELL: &str = "chromium-headless-shell";
    if env::var_os("CHROMIUM").is_some()
        || is_on_path(SHELL)
        || tools::from_apt(sh, &[SHELL, "chromium"]).is_ok()
        || ["chromium", "chromium-browser"].into_iter().any(is_on_path)
    {
        return Ok(());
    }
    let install = npm(sh)?.args(["exec", "--", "playwright", "install", "chromium"]).run();
    install.context("found no Chromium: install one, and put it on the PATH or in $CHROMIUM")
}
