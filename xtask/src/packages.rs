//! The Node and Python packages that test and lint, installed in the checkout when first needed.

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

/// `npm`, once the locked packages are installed.
pub(crate) fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    // On Windows it is a script, which only a search of the PATH finds.
    let npm = which::which("npm").context("this needs Node.js 20 or later, with npm")?;
    let install = || Ok(cmd!(sh, "{npm} ci --no-audit --no-fund").run()?);
    keep_up(sh, "package-lock.json", "node_modules/.installed-lock.json", install)?;
    Ok(sh.cmd(npm))
}

/// `python -m`, in an environment that has the tools.
pub(crate) fn python(sh: &Shell) -> Result<Cmd<'_>> {
    let (environment, list) = ("target/python/environment", "crates/python/requirements.txt");
    let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    let python = sh.current_dir().join(environment).join(program);
    // Its link dangles once the system's Python has been replaced.
    if !python.exists() {
        let system = which::which("python3").or_else(|_| which::which("python"));
        let system = system.context("this needs Python 3.10 or later")?;
        cmd!(sh, "{system} -m venv --clear {environment}").run()?;
    }
    // Few of their files are ever imported, so compiling them all is wasted.
    let options = ["--quiet", "--no-compile", "--disable-pip-version-check"];
    let install = || Ok(cmd!(sh, "{python} -m pip install {options...} -r {list}").run()?);
    keep_up(sh, list, &format!("{environment}/installed.txt"), install)?;
    Ok(cmd!(sh, "{python} -m"))
}

/// Runs `install`, unless `list` is still the same as the `copy` that was made last time.
fn keep_up(sh: &Shell, list: &str, copy: &str, install: impl Fn() -> Result<()>) -> Result<()> {
    let wanted = sh.read_file(list)?;
    if !sh.read_file(copy).is_ok_and(|installed| installed == wanted) {
        install()?;
        sh.write_file(copy, wanted)?;
    }
    Ok(())
}
