//! Building the browser's engines.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

use crate::{
    engine::{self, ENGINES, Engine, FLAGS, TARGET},
    tools,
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

/// A `cargo` that has the target: the one that is named, the usual one, or conda-forge's.
fn cargo(sh: &Shell) -> Result<Cmd<'_>> {
    let has_target = |rustc: &Path| {
        let library = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").read();
        library.is_ok_and(|folder| sh.path_exists(folder))
    };
    let named = env::var_os("FLOODIT_WASM_RUST").map(PathBuf::from);
    let conda = sh.current_dir().join(format!("target/tools/rust-{TARGET}"));
    let bin = named.as_ref().unwrap_or(&conda).join("bin");
    let rustc = bin.join("rustc");
    if named.is_none() && !has_target(&rustc) {
        if has_target("rustc".as_ref()) || cmd!(sh, "rustup target add {TARGET}").run().is_ok() {
            return Ok(sh.cmd("cargo"));
        }
        cmd!(sh, "micromamba create --quiet --yes --prefix {conda} --channel conda-forge")
            .args(["rust=1.96.0", &format!("rust-std-{TARGET}=1.96.0")])
            .run()?;
    }
    ensure!(has_target(&rustc), "{} has no Rust for {TARGET}", bin.display());
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
    Ok(sh.cmd(bin.join("cargo")).env("PATH", path).env("RUSTC", rustc))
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

        cargo(sh)
            .context("set FLOODIT_WASM_RUST to a toolchain's folder that has the target")?
            .args(["build", "--package", self.package, "--profile", "wasm", "--target", TARGET])
            .env("CARGO_TARGET_DIR", &built)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .run()?;
        Ok(built.join(TARGET).join(format!("wasm/{}.wasm", self.package.replace('-', "_"))))
    }
}
