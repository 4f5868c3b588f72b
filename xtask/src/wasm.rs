//! Building the browser's engines.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{
    engine::{self, ENGINES, Engine, FLAGS, TARGET},
    toolchain, tools,
};

const FOLDER: &str = "crates/floodit/web/engine";
/// What the compiler may use, which Binaryen must be told.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-simd",
];

/// Rebuilds each engine whose sources have changed, or `all`, and writes the page's types.
pub(crate) fn run(sh: &Shell, all: bool) -> Result<()> {
    for engine in &ENGINES {
        if all || engine.is_stale(sh)? {
            engine.build(sh)?;
        }
    }
    let types = cmd!(sh, "cargo test --package floodit-wasm --test types");
    Ok(types.env("UPDATE_EXPECT", "1").run()?)
}

/// Debian's is too old to read what the compiler writes.
fn wasm_opt(sh: &Shell) -> Result<PathBuf> {
    let about = cmd!(sh, "wasm-opt --version").read().unwrap_or_default();
    match about.split(' ').find_map(|word| word.parse::<u32>().ok()) {
        Some(121..) => Ok("wasm-opt".into()),
        _ => tools::from_conda(sh, "wasm-opt", "binaryen"),
    }
}

impl Engine {
    fn build(&self, sh: &Shell) -> Result<()> {
        let hash = engine::hash(sh, self.package)?;
        let folder = sh.current_dir().join(FOLDER);
        Bindgen::new()
            .input_path(self.compile(sh)?)
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_producers_section(true)
            .generate(&folder)?;
        let module = folder.join(format!("{}_bg.wasm", self.name));
        sh.remove_path(module.with_extension("wasm.d.ts"))?;

        let (wasm_opt, brotli) = (wasm_opt(sh)?, tools::find(sh, "brotli")?);
        // After compression, -Os gives a smaller file than -Oz. So does keeping like with like.
        let passes = ["-Os", "--reorder-functions-by-name", "--strip-debug"];
        cmd!(sh, "{wasm_opt} {passes...} {FEATURES...} {module} --output {module}").run()?;
        cmd!(sh, "{brotli} --best --force {module}").run()?;
        Ok(sh.write_file(self.hash, hash)?)
    }

    /// Returns the compiled module's path.
    fn compile(&self, sh: &Shell) -> Result<PathBuf> {
        let (root, built) = (sh.current_dir(), sh.current_dir().join("target/engine"));
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
        // Each registry has a folder named after its host.
        let registries = cargo_home.iter().flat_map(|home| sh.read_dir(home.join("registry/src")));
        let private = [root].into_iter().chain(registries.flatten());
        let mut flags = FLAGS.map(String::from).to_vec();
        flags.extend(private.map(|path| format!("--remap-path-prefix={}=", path.display())));

        let cargo = match env::var_os("FLOODIT_WASM_RUST") {
            Some(folder) => toolchain::cargo_in(sh, folder.as_ref(), TARGET),
            None => toolchain::cargo(sh, TARGET, "1.96.0"),
        };
        cargo
            .context("set FLOODIT_WASM_RUST to a toolchain's folder that has the target")?
            .args(["build", "--package", self.package, "--profile", "wasm", "--target", TARGET])
            .env("CARGO_TARGET_DIR", &built)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .run()?;
        Ok(built.join(TARGET).join(format!("wasm/{}.wasm", self.package.replace('-', "_"))))
    }
}
