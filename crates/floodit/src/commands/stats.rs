//! `floodit stats`: records and streaks.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use floodit_game::{
    Game, StoreError, Words, clock,
    view::{Bar, Entry, Presenter, Totals},
};
use serde_json::json;

use super::{count, print_to_stderr};
use crate::terminal::{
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
  floodit stats --json
  floodit stats --export floodit.json
  floodit stats --import floodit.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Print the totals and the next habit to learn as one JSON object
    #[arg(long, conflicts_with = "export")]
    json: bool,
    /// Write every game and setting to a file that the browser game can import, or - for standard output
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add the games of an exported file to those stored here, or - for standard input
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let mut game = Game::new(&mut StoredFile::lock(), 0, system::now());
        match game.storage_trouble() {
            // That leaves no records to export, but is no reason to stop anything else.
            Some(trouble @ StoreError::SetAside { .. }) if self.export.is_none() => {
                print_to_stderr(trouble.words(Words::ENGLISH))
            }
            Some(trouble) => bail!(trouble.words(Words::ENGLISH)),
            None => {}
        }
        if let Some(path) = &self.import {
            import(&mut game, path).with_context(|| format!("cannot import {}", shown(path)))?;
        }
        if let Some(path) = &self.export {
            export(&game, path).with_context(|| format!("cannot export to {}", shown(path)))?;
        } else if self.json || self.import.is_none() {
            game.assess();
            let print = if self.json { print_json } else { print_report };
            print(&mut io::stdout().lock(), game.present(Words::ENGLISH))?;
        }
        Ok(())
    }
}

fn read(source: impl Read) -> Result<String> {
    let most = LARGEST_IMPORT_MIB << 20;
    let text = io::read_to_string(floodit_formats::decode(source).take(most + 1))?;
    ensure!(text.len() as u64 <= most, "it is past the limit of {LARGEST_IMPORT_MIB} MiB");
    Ok(text)
}

fn import(game: &mut Game, path: &Path) -> Result<()> {
    let text = if path == "-" { read(io::stdin()) } else { read(File::open(path)?) }?;
    let games = game.import(&mut StoredFile::lock(), &text)?;
    print_to_stderr(format_args!("Imported {}.", count(games, "new finished game")));
    Ok(())
}

fn export(game: &Game, path: &Path) -> Result<()> {
    if path == "-" {
        return Ok(writeln!(io::stdout(), "{}", game.export())?);
    }
    // An earlier export may be all that is left of records that were lost here.
    let is_file = fs::metadata(path).is_ok_and(|it| it.is_file());
    let earlier = is_file.then(|| read(File::open(path).ok()?).ok()).flatten();
    if let Some(missing @ 1..) = earlier.map(|text| game.games_lacking(&text)) {
        bail!(
            "it holds {} not stored here: import it first, or name another file",
            count(missing, "game")
        );
    }
    files::write(path, &game.export())?;
    print_to_stderr(format_args!("Exported to {}", shown(path)));
    Ok(())
}

fn print_json(out: &mut dyn Write, game: Presenter) -> io::Result<()> {
    let Totals { played, won, aided, millis, streak, longest_streak, .. } = game.totals();
    let object = json!({
        "played": played,
        "won": won,
        "lost": played - won,
        "aided": aided,
        "seconds": millis / 1000,
        "streak": streak,
        "longest_streak": longest_streak,
        "next_habit": game.next_habit(),
    });
    writeln!(out, "{object}")
}

fn print_report(out: &mut dyn Write, game: Presenter) -> io::Result<()> {
    let Totals { played, won, aided, millis, streak, longest_streak, against_par } = game.totals();
    if played == 0 {
        return writeln!(out, "No game has been finished yet. Run floodit to play one.");
    }
    writeln!(out, "Played  {played}, of which {aided} aided")?;
    writeln!(out, "Won     {won} ({}%)", 100 * won / played)?;
    writeln!(out, "Time    {}", clock(millis))?;
    writeln!(out, "Streak  {streak} (longest {longest_streak})")?;

    let records = game.records();
    if let Some(width) = records.bests.iter().map(|best| best.label.chars().count()).max() {
        writeln!(out, "\nBest")?;
        for best in records.bests {
            writeln!(out, "  {:width$}  {}", best.label, best.value)?;
        }
    }

    writeln!(out, "\nAgainst par (░ aided)")?;
    let most = against_par.iter().map(|bar| bar.games).max().unwrap_or(0);
    for (label, bar) in ["Par", "+1", "+2", "+3", "+4", "+5", "+6…", "Lost"].iter().zip(against_par)
    {
        writeln!(out, "  {label:5}{}{}", blocks(bar, most), bar.games)?;
    }

    writeln!(out, "\nLatest")?;
    let latest = game.games(records.unfinished, LATEST_GAMES);
    let title = |it: &Entry| it.code.day().map_or(it.title.clone(), |day| format!("Daily {day}"));
    let width = latest.iter().map(|game| title(game).chars().count()).max().unwrap_or(0);
    for game in latest {
        writeln!(out, "  {}  {:width$}  {}", game.date, title(&game), game.summary)?;
    }
    let tip = records.progress.tip;
    tip.into_iter().try_for_each(|tip| writeln!(out, "\n{}\n{tip}", records.progress.advice))
}

/// `bar` as blocks and a space, where `most` games would be the longest. Aided games are shaded.
fn blocks(bar: Bar, most: usize) -> String {
    let length = |games: usize| (games * LONGEST_BAR).div_ceil(most.max(1));
    let (all, unaided) = (length(bar.games), length(bar.games - bar.aided));
    let space = if all > 0 { " " } else { "" };
    format!("{}{}{space}", "▇".repeat(unaided), "░".repeat(all - unaided))
}
