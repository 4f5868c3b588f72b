//! Testing and linting the Python module, with tools in an environment under `target`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

const REQUIREMENTS: &str = "crates/python/requirements.txt";
const ENVIRONMENT: &str = "target/python/environment";
/// A copy of the requirements that the tools were installed from.
const INSTALLED: &str = "target/python/environment/installed.txt";
/// Where the module is put together for the tests.
const SITE: &str = "target/python/site";

pub(crate) fn test(sh: &Shell) -> Result<()> {
    // With the features of `cargo test --workspace`, everything but the module is built already.
    // maturin would build it all again.
    cmd!(sh, "cargo build --workspace --lib --tests --locked --target-dir target").run()?;
    sh.remove_path(SITE)?;
    let package = sh.create_dir(format!("{SITE}/floodit"))?;
    for file in sh.read_dir("crates/python/floodit")?.iter().filter(|file| file.is_file()) {
        sh.copy_file(file, &package)?;
    }
    let native = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    let built = format!("target/debug/{DLL_PREFIX}floodit_python{DLL_SUFFIX}");
    sh.copy_file(built, package.join(native))?;
    Ok(tool(sh, "pytest")?.arg("--quiet").env("PYTHONPATH", sh.current_dir().join(SITE)).run()?)
}

pub(crate) fn lint(sh: &Shell) -> Result<()> {
    tool(sh, "ruff")?.args(["check", "crates/python"]).run()?;
    tool(sh, "ruff")?.args(["format", "--check", "crates/python"]).run()?;
    Ok(tool(sh, "mypy")?.run()?)
}

/// `python -m name`, once the tools are installed.
fn tool<'a>(sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    let python = sh.current_dir().join(ENVIRONMENT).join(program);
    let wanted = sh.read_file(REQUIREMENTS)?;
    if !python.exists() || !sh.read_file(INSTALLED).is_ok_and(|installed| installed == wanted) {
        let system = which::which("python3").or_else(|_| which::which("python"));
        let system = system.context("this needs Python 3.10 or later")?;
        cmd!(sh, "{system} -m venv --clear {ENVIRONMENT}").run()?;
        // Few of their files are ever imported, so compiling them all is wasted.
        let options = ["--quiet", "--no-compile", "--disable-pip-version-check"];
        cmd!(sh, "{python} -m pip install {options...} --requirement {REQUIREMENTS}").run()?;
        sh.write_file(INSTALLED, wanted)?;
    }
    Ok(cmd!(sh, "{python} -m {name}"))
}
