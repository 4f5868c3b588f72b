//! Moving every function that a rehearsal does not run to a second module, which loads later.
//! The page's `js/engine.js` joins the two.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::FEATURES;
use crate::tools;

/// The glue's own start has no way to take the placeholders, so its two steps are laid open.
const STEPS: [(&str, &str); 2] = [
    ("js", "export { __wbg_get_imports as imports, __wbg_finalize_init as attach };\n"),
    (
        "d.ts",
        "export function imports(): WebAssembly.Imports;\n\
         export function attach(instance: WebAssembly.Instance, module: WebAssembly.Module): void;\n",
    ),
];

/// Splits the engine `name` in `folder`, and returns the second module's path. Each imports from
/// the other under the name `bond`.
pub(super) fn run(
    sh: &Shell,
    folder: &Path,
    name: &str,
    rehearsal: &str,
    bond: &str,
) -> Result<PathBuf> {
    for (extension, text) in STEPS {
        let glue = folder.join(name).with_extension(extension);
        sh.write_file(&glue, sh.read_file(&glue)? + text)?;
    }
    let [first, rest] = ["bg", "rest"].map(|part| folder.join(format!("{name}_{part}.wasm")));
    let scratch = sh.create_temp_dir()?;
    let [counting, profile] = ["counting.wasm", "profile"].map(|file| scratch.path().join(file));

    let split = tools::from_conda(sh, "wasm-split", "binaryen")?;
    cmd!(sh, "{split} --instrument {FEATURES...} {first} --output {counting}").run()?;
    let node = which::which("node").context("this needs Node.js 20 or later")?;
    cmd!(sh, "{node} {rehearsal} {counting} {profile}").run()?;
    cmd!(sh, "{split} {FEATURES...} {first} --profile {profile} -o1 {first} -o2 {rest}")
        .args(["--import-namespace", bond, "--placeholder-namespace", bond])
        .run()?;
    Ok(rest)
}
