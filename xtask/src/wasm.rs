//! The browser's engines. They are committed, so that playing needs only Rust, and a hash of each
//! one's sources tells when it is stale.

mod sources;

use std::{env, path::PathBuf};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{toolchain, tools};

const TARGET: &str = "wasm32-unknown-unknown";
const FOLDER: &str = "crates/floodit/web/engine";
const FLAGS: [&str; 1] = ["-Ctarget-feature=+simd128"];
/// What the compiler may use, which Binaryen must be told.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-simd",
];

struct Engine {
    /// What its files are called.
    name: &'static str,
    package: &'static str,
    /// Where the hash of its sources is kept.
    hash: &'static str,
}

const ENGINES: [Engine; 2] = [
    Engine { name: "floodit", package: "floodit-wasm", hash: "crates/wasm/engine.sha256" },
    Engine {
        name: "picture",
        package: "floodit-picture-wasm",
        hash: "crates/picture-wasm/engine.sha256",
    },
];

/// Rebuilds each engine whose sources have changed, or `all`, and writes the page's types.
pub(crate) fn run(sh: &Shell, all: bool) -> Result<()> {
    if all { ENGINES.iter().try_for_each(|engine| engine.build(sh)) } else { refresh(sh) }?;
    let types = cmd!(sh, "cargo test --package floodit-wasm --test types");
    Ok(types.env("UPDATE_EXPECT", "1").run()?)
}

/// Rebuilds each engine whose sources have changed. Under `CI=true` that is an error instead.
pub(crate) fn refresh(sh: &Shell) -> Result<()> {
    for engine in &ENGINES {
        if sh.read_file(engine.hash).unwrap_or_default() != sources::hash(sh, engine)? {
            ensure!(
                !env::var("CI").is_ok_and(|ci| ci == "true"),
                "{FOLDER}/{} is stale: run `cargo xtask wasm` and commit the result",
                engine.name
            );
            engine.build(sh)?;
        }
    }
    Ok(())
}

impl Engine {
    fn build(&self, sh: &Shell) -> Result<()> {
        let hash = sources::hash(sh, self)?;
        let folder = sh.current_dir().join(FOLDER);
        Bindgen::new()
            .input_path(self.compile(sh)?)
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
        let module = folder.join(format!("{}_bg.wasm", self.name));
        sh.remove_path(module.with_extension("wasm.d.ts"))?;

        let wasm_opt = tools::from_conda(sh, "wasm-opt", "binaryen")?;
        let brotli = tools::from_conda(sh, "brotli", "brotli")?;
        // After compression, -Os gives a smaller file than -Oz.
        cmd!(sh, "{wasm_opt} -Os {FEATURES...} {module} --output {module}").run()?;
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
