//! How soon the game is on screen, and each move, with no history and with a long one.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use super::Pty;
use crate::program;

const RUNS: usize = 20;
/// As quick as a person plays, so that each move interrupts the last one's ripple.
const PACE: Duration = Duration::from_millis(100);

pub(crate) fn time(sh: &Shell) -> Result<()> {
    let program = program::build(sh, "release")?;
    println!("Games stored  Start: median, worst  Key to screen: median, 99th percentile");
    for games in [0, 10_000] {
        let home = sh.create_temp_dir()?;
        fill(sh, &program, home.path(), games)?;
        let (mut starts, mut moves) = (Vec::new(), Vec::new());
        for run in 0..RUNS {
            let (code, start) = (format!("classic-{run}:12"), Instant::now());
            let mut game = Pty::floodit(&program, &["play", &code], home.path(), (80, 24));
            starts.push(game.shows("Quit").until("the time", |_| Some(start.elapsed())));
            for key in ["1", "2"].repeat(5) {
                thread::sleep(PACE);
                let (before, start) = (counter(&game), Instant::now());
                game.send(key).shows(&format!("Moves {}/", before + 1));
                moves.push(start.elapsed());
            }
            game.send("q").end();
        }
        let [start, worst_start] = percentiles(starts);
        let [key, worst_key] = percentiles(moves);
        println!(
            "{games:12}  {start:>11.1?}, {worst_start:>7.1?}  {key:>21.1?}, {worst_key:>7.1?}"
        );
    }
    Ok(())
}

fn counter(game: &Pty) -> usize {
    game.until("the moves", |screen| {
        screen.contents().split("Moves ").nth(1)?.split('/').next()?.parse().ok()
    })
}

/// The 50th and the 99th.
fn percentiles(mut times: Vec<Duration>) -> [Duration; 2] {
    times.sort();
    [50, 99].map(|percent| times[times.len() * percent / 100])
}

/// Stores this many lost games of Classic: one that is played, copied onto other boards.
fn fill(sh: &Shell, program: &Path, home: &Path, games: usize) -> Result<()> {
    let play = cmd!(sh, "{program} play classic-0 --plain").env("FLOODIT_HOME", home);
    play.stdin("12".repeat(13)).read()?;
    let path = home.join("floodit.json");
    let mut document: Value = serde_json::from_str(&sh.read_file(&path)?)?;
    let copy = |number: usize| {
        let mut game = document["finished"][0].clone();
        game["attempt"]["stamp"] = json!(1_700_000_000_000 + number as u64);
        game["attempt"]["id"] = json!(format!("{number:016x}"));
        game["attempt"]["start"] = json!(format!("classic-{}", 1_000_000_000 + number));
        // As the game keeps them.
        if number + 100 < games {
            game.as_object_mut().and_then(|fields| fields.remove("costly"));
        }
        game
    };
    document["finished"] = (0..games).map(copy).collect();
    Ok(sh.write_file(path, document.to_string())?)
}
