//! Nothing that was stored is lost when the game is killed or the disk is full.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use assert_cmd::Command;
use nix::sys::signal::Signal;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{Home, PROGRAM, TINY, leaving::signal, out, pty::PATIENCE, says};

/// `FLOODIT_KILLS=1000` makes a longer run of it.
#[test]
fn kills_while_saving_lose_no_finished_game() {
    let kills = std::env::var("FLOODIT_KILLS").map_or(40, |kills| kills.parse().unwrap());
    let (mut home, mut chance, mut mid_write) = (Home::new(), ChaCha8Rng::seed_from_u64(1), 0);
    for kill in 0..kills {
        // A long history would make a long run slow, and no more telling.
        if kill % 20 == 0 {
            home = Home::new();
        }
        let (mut game, before) = (home.terminal(&["play", TINY]), home.finished());
        // Restart, win, and so on: far more than can be saved before the kill.
        game.shows("Quit").send(&"r23".repeat(300));
        let start = Instant::now();
        let seen = loop {
            let seen = home.finished();
            if seen.len() > before.len() {
                break seen;
            }
            assert!(start.elapsed() < PATIENCE, "no game was saved");
            thread::yield_now();
        };
        thread::sleep(Duration::from_micros(chance.next_u64() % 20_000));
        signal(&game, Signal::SIGKILL);
        game.end();

        let attempts = |games: &[serde_json::Value]| -> Vec<_> {
            games.iter().map(|game| game["attempt"].clone()).collect()
        };
        let after = attempts(&home.finished());
        assert!(
            after.starts_with(&attempts(&seen)) && after.starts_with(&attempts(&before)),
            "kill {kill}"
        );
        says(&out(&mut home.floodit(&["stats"])), &[&format!("Played  {},", after.len())]);
        let mut files = home.files();
        mid_write += files.extract_if(.., |name| name == "floodit.json.new").count();
        assert_eq!(files, ["floodit.json", "floodit.lock"]);
    }
    println!("{kills} kills survived, {mid_write} of them in the middle of a write");
}

#[test]
fn full_storage_is_told_once_and_spoils_nothing() {
    let (home, win) = (Home::new(), format!("open {TINY}\n23\n"));
    home.plain(&win.repeat(10));
    let before = fs::read(home.document()).unwrap();

    // Permissions do not bind root, but a limit on the size of files does.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" --plain";
    let mut command = Command::new("sh");
    command.args(["-c", script, PROGRAM]).env("FLOODIT_HOME", home.0.path());
    let said = out(command.write_stdin(win.repeat(2)));
    assert_eq!(
        (said.matches("cannot save").count(), said.matches("cells. You win!").count()),
        (1, 2)
    );
    assert_eq!(fs::read(home.document()).unwrap(), before);
    assert_eq!(home.files(), ["floodit.json", "floodit.lock"]);
}

#[test]
fn the_full_screen_game_tells_of_a_document_set_aside() {
    let home = Home::new();
    fs::write(home.document(), "{\"format\":\"floo").unwrap();
    let mut game = home.terminal(&["play", TINY]);
    game.shows("could not be read").send("23").shows("You win!").send("q").end();
    assert_eq!(home.finished().len(), 1);
}
