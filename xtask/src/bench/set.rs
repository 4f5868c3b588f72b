use std::{
    fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use super::Run;

/// Boards that are timed together.
pub(super) struct Set {
    pub name: String,
    pub files: Vec<PathBuf>,
    pub optima: Option<Vec<usize>>,
}

impl Set {
    /// The sets in `dir`, or those of them that `only` names.
    pub(super) fn all(dir: &Path, only: &[String]) -> Result<Vec<Set>> {
        let paths = sorted_entries(dir)?;
        let is =
            |path: &Path, extension: &str| path.extension().is_some_and(|own| own == extension);
        let has_optima = paths.iter().any(|path| is(path, "optima"));
        let mut sets = Vec::new();
        for path in paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let optima = path.with_extension("optima");
            if path.is_dir() {
                sets.push(Set { name, files: sorted_entries(&path)?, optima: None });
            } else if is(&path, "txt") && (optima.exists() || !has_optima) {
                let optima = has_optima.then(|| read_optima(&optima)).transpose()?;
                sets.push(Set { name, files: vec![path], optima });
            }
        }
        if let Some(missing) = only.iter().find(|&name| sets.iter().all(|set| set.name != *name)) {
            bail!("{} has no set called {missing}", dir.display());
        }
        sets.retain(|set| !set.files.is_empty() && (only.is_empty() || only.contains(&set.name)));
        ensure!(!sets.is_empty(), "{} has no sets of boards", dir.display());
        Ok(sets)
    }

    /// Runs `command` on a copy, since some solvers write beside their input.
    pub(super) fn run_peer(&self, command: &[String]) -> Result<Run> {
        let [file] = &self.files[..] else {
            bail!("a peer takes one file; {} has more", self.name)
        };
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join(format!("{}.txt", self.name));
        fs::write(&copy, fs::read(file)?)?;
        let words: Vec<_> =
            command.iter().map(|word| word.replace("{}", &copy.to_string_lossy())).collect();
        Run::of(&words, (words == command).then_some(&copy))
    }
}

/// Some random boards of one shape.
#[derive(Clone)]
pub(super) struct Deal {
    size: String,
    colours: String,
    count: String,
}

impl FromStr for Deal {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Deal, Self::Err> {
        let parts = text.split_once(':').and_then(|(shape, count)| {
            let (size, colours) = shape.rsplit_once('x')?;
            Some(Deal { size: size.into(), colours: colours.into(), count: count.into() })
        });
        parts.ok_or("write a shape and a count, such as 24x24x8:20")
    }
}

impl Deal {
    /// Has `floodit` deal them to a file in `folder`.
    pub(super) fn set(&self, sh: &Shell, floodit: &Path, seed: u64, folder: &Path) -> Result<Set> {
        let (Deal { size, colours, count }, seed) = (self, seed.to_string());
        let floodit = std::path::absolute(floodit)?;
        let deal = cmd!(sh, "{floodit} deal custom --size {size} --colours {colours} --limit none");
        let boards = deal.args(["--count", count, "--seed", &seed]).read()?;
        let file = folder.join(format!("{size}x{colours}-{count}.txt"));
        fs::write(&file, boards)?;
        Ok(Set { name: format!("{size}x{colours}"), files: vec![file], optima: None })
    }
}

fn sorted_entries(dir: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(dir).with_context(|| format!("cannot read {}", dir.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn read_optima(path: &Path) -> Result<Vec<usize>> {
    let optima: Result<_, _> =
        fs::read_to_string(path)?.split_whitespace().map(str::parse).collect();
    optima.with_context(|| format!("{} is not a list of numbers", path.display()))
}
