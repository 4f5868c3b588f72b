//! The game through a pipe.

use crate::{Folder, floodit};

#[test]
fn json_says_how_the_game_stands() {
    for (moves, standing) in [
        ("1 1\n2", r#""playing","moves":1,"limit":2,"score":null,"flooded":3"#),
        ("2312", r#""won","moves":2,"limit":2,"score":1,"flooded":6"#),
        ("312", r#""lost","moves":2,"limit":2,"score":null,"flooded":4"#),
    ] {
        let played = floodit("play board-3x2-r0c0-l2-122333 --json", moves).ok();
        assert_eq!(played, format!("{{\"status\":{standing},\"cells\":6}}\n"));
    }
}

#[test]
fn a_file_is_played_in_its_own_symbols_and_nothing_is_stored() {
    let folder = Folder::new().with("board", "red blue\nblue green\n");
    assert_eq!(
        folder.run("play board", "Blue").ok(),
        "blue blue\nblue green\nMoves 1  Flooded 75%\n"
    );
    let won = folder.run("play board --limit 3", "blue green").ok();
    assert!(won.ends_with("Moves 2/3  Flooded 100%  You win! Score 2\n"), "{won}");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_flood_starts_at_the_origin_given() {
    let folder = Folder::new().with("board", "123\n456\n789");
    assert!(folder.run("play board --origin centre", "2").ok().starts_with("123\n426\n789\n"));
}

#[test]
fn each_mode_is_dealt() {
    for (mode, cells, limit) in [
        ("", 196, 25),
        ("bbc", 225, 25),
        ("daily", 196, 25),
        ("custom --size 5x4 --limit 30", 20, 30),
    ] {
        let standing = &floodit(&format!("play {mode} --json"), "").json()[0];
        assert!(standing["cells"] == cells && standing["limit"] == limit, "{standing}");
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    floodit("play classic-7", "12\n7").is_refused("<stdin>:2: “7” is not one of");
    floodit("play -", "1221").is_refused("cannot come from there");
    floodit("play classic-7 --colours 3", "").is_refused("for the custom mode");
    Folder::new()
        .with("tall", "12\n".repeat(65))
        .run("play tall", "")
        .is_refused("sides of 2 to 64");
}
