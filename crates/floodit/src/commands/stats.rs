//! `floodit stats`: records and streaks.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use floodit_game::{Store, StoreError, records::Records};

use super::{count, tell};
use crate::terminal::{
    bars,
    files::{self, shown},
    stored::StoredFile,
    system,
};

/// Room for about a million games.
const LARGEST_IMPORT_MIB: u64 = 256;
const LONGEST_BAR: usize = 40;
const LATEST_GAMES: usize = 5;

const EXAMPLES: &str = "\
Examples:
  floodit stats
  floodit stats --export floodit.json
  floodit stats --import floodit.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Write every game and setting to a file that the browser game can import, or - for standard output
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add the games of an exported file to those stored here, or - for standard input
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let mut store = Store::default();
        survive(store.load(&mut StoredFile::lock()))?;
        if let Some(path) = &self.import {
            import(&mut store, path).with_context(|| format!("cannot import {}", shown(path)))?;
        }
        if let Some(path) = &self.export {
            export(&store, path).with_context(|| format!("cannot export to {}", shown(path)))?;
        }
        if self.import.is_none() && self.export.is_none() {
            report(&mut io::stdout().lock(), &store)?;
        }
        Ok(())
    }
}

/// A document that has been set aside is news, but it is no reason to stop.
fn survive(outcome: Result<(), StoreError>) -> Result<(), StoreError> {
    match outcome {
        Err(news @ StoreError::SetAside { .. }) => tell(format_args!("{news}.")),
        outcome => outcome?,
    }
    Ok(())
}

fn import(store: &mut Store, path: &Path) -> Result<()> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (mut bytes, most) = (Vec::new(), LARGEST_IMPORT_MIB << 20);
    floodit_formats::decode(source).take(most + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most, "it is past the limit of {LARGEST_IMPORT_MIB} MiB");
    let games = store.import(&bytes)?;
    survive(store.save(&mut StoredFile::lock()))?;
    tell(format_args!("Imported {}.", count(games, "new finished game")));
    Ok(())
}

fn export(store: &Store, path: &Path) -> Result<()> {
    if path == "-" {
        return Ok(writeln!(io::stdout(), "{}", store.export())?);
    }
    files::write(path, &store.export())?;
    tell(format_args!("Exported to {}", shown(path)));
    Ok(())
}

fn report(out: &mut impl Write, store: &Store) -> io::Result<()> {
    let Records { played, won, aided, time, bests, streak, chart, .. } =
        store.records(system::today());
    if played == 0 {
        return writeln!(out, "No game has been finished yet. Run floodit to play one.");
    }
    writeln!(out, "Played  {played}, of which {aided} aided")?;
    writeln!(out, "Won     {won} ({}%)", 100 * won / played)?;
    writeln!(out, "Time    {time}")?;
    writeln!(out, "Streak  {} (longest {})", streak.current, streak.longest)?;

    if let Some(width) = bests.iter().map(|best| best.title.chars().count()).max() {
        writeln!(out, "\nBest")?;
        for best in bests {
            writeln!(out, "  {:width$}  {}", best.title, best.value)?;
        }
    }

    writeln!(out, "\nAgainst par (░ aided)")?;
    let most = chart.iter().map(|bar| bar.games).max().unwrap_or(0);
    for bar in &chart {
        writeln!(out, "  {:5}{}{}", bar.label, bars::blocks(bar, most, LONGEST_BAR), bar.games)?;
    }

    writeln!(out, "\nLatest")?;
    let latest = store.history(0, LATEST_GAMES);
    let width = latest.iter().map(|game| game.title.chars().count()).max().unwrap_or(0);
    for game in latest {
        let aided = if game.aided { " (aided)" } else { "" };
        writeln!(out, "  {}  {:width$}  {}{aided}", game.date, game.title, game.summary)?;
    }
    Ok(())
}
