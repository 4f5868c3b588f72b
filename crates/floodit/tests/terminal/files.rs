//! Locks, links and modes.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use assert_cmd::Command;

use crate::{Home, PROGRAM, TINY, eventually, out, refusal, says};

#[test]
fn a_held_lock_delays_no_key_and_the_game_is_saved_once_it_is_free() {
    let games = [(vec!["play", TINY], "Moves 1/4"), (vec!["play", TINY, "--plain"], "Move 1 of")];
    for (args, moved) in games {
        let home = Home::new();
        let lock = File::create(home.0.path().join("floodit.lock")).unwrap();
        lock.lock().unwrap();
        let mut game = home.terminal(&args);
        let keys = if args.len() > 2 { ["2\n", "3\n"] } else { ["2", "3"] };
        game.shows("3×2").send(keys[0]).shows(moved).send(keys[1]).shows("You win!");
        // Had anything waited out the lock, the game would have said so by now.
        assert!(!String::from_utf8_lossy(&game.written()).contains("cannot"));
        assert!(home.finished().is_empty());
        drop(lock);
        assert!(eventually(|| home.finished().len() == 1), "{args:?}");
    }
}

#[test]
fn a_game_follows_another_at_the_same_attempt() {
    let home = Home::new();
    let mut game = home.terminal(&["play", "classic-7"]);
    game.shows("Quit").send("1").shows("Moves 1/25");
    assert!(eventually(|| home.stored()["unfinished"].to_string().contains(r#""moves":"1""#)));
    home.plain("2 3\n");
    game.shows("Moves 3/25");
}

#[test]
fn saving_keeps_a_link_and_the_files_mode() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let win = format!("open {TINY}\n23\n");
    symlink(elsewhere.document(), home.document()).unwrap();
    home.plain(&win);
    fs::set_permissions(elsewhere.document(), Permissions::from_mode(0o640)).unwrap();
    home.plain(&win);
    assert_eq!(elsewhere.finished().len(), 2);
    assert_eq!(fs::metadata(elsewhere.document()).unwrap().permissions().mode() & 0o777, 0o640);

    fs::write(elsewhere.document(), "{").unwrap();
    says(&home.plain(&win), &["set aside"]);
    assert_eq!((home.document().is_symlink(), elsewhere.finished().len()), (true, 1));
}

#[test]
fn a_failed_export_leaves_the_old_file_whole() {
    let (home, backup) = (Home::new(), Home::new());
    home.plain(&format!("open {TINY}\n23\n").repeat(10));
    fs::write(backup.document(), "the last export").unwrap();
    // Permissions do not bind root, but a limit on the size of files does.
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" stats --export \"$1\"", PROGRAM]);
    command.arg(backup.document()).env("FLOODIT_HOME", home.0.path());
    says(&refusal(&mut command), &["cannot export"]);
    assert_eq!(fs::read_to_string(backup.document()).unwrap(), "the last export");
    assert_eq!(backup.files(), ["floodit.json"]);

    says(&out(&mut home.floodit(&["stats", "--export", "/dev/stdout"])), &[TINY]);
}
