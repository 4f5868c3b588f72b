//! Fuzzing with cargo-fuzz, on stable Rust.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this one of the targets in fuzz/Cargo.toml
    target: Option<String>,
    /// How long to run each target
    #[arg(long, default_value_t = 180)]
    seconds: u32,
}

impl Args {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        which::which("cargo-fuzz").context("this needs cargo-fuzz: cargo install cargo-fuzz")?;
        let seconds = self.seconds.to_string();
        let targets = self.target.map_or_else(|| cmd!(sh, "cargo fuzz list").read(), Ok)?;
        for name in targets.lines() {
            let seeds = Some(seeds(name)).filter(|folder| sh.path_exists(folder));
            let corpus = sh.create_dir(format!("fuzz/corpus/{name}"))?;
            // There is no unsafe code for a sanitiser to watch, and those need nightly Rust.
            cmd!(
                sh,
                "cargo fuzz run --sanitizer none --debug-assertions {name} {corpus} {seeds...} --"
            )
            .arg(format!("-max_total_time={seconds}"))
            .args(["-timeout=20", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"])
            .run()?;
        }
        Ok(())
    }
}

/// The folder of well-formed inputs that a target starts from.
fn seeds(target: &str) -> String {
    match target {
        "boards" => "crates/formats/tests/formats/files".into(),
        _ => format!("fuzz/seeds/{target}"),
    }
}
