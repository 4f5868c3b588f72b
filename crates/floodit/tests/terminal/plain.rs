//! The game line by line.

use crate::{Home, TINY, out, says};

fn tiny(lines: &str) -> String {
    out(Home::new().floodit(&["play", TINY, "--plain"]).write_stdin(lines))
}

#[test]
fn a_game_is_read_out_and_won() {
    let expected = "\
Pasted 3×2, 3 colours. The flood is Red. No moves yet.
2 rows, 3 columns, 3 colours. Limit 4. The origin is row 1, column 1.
Type a colour’s name or key to play it, or help.
Row 1: flooded, 2 Green.
Row 2: 3 Yellow.
Green takes 2 cells. Yellow takes 3 cells.
The flood is Red already. That is free.
Took 2 cells. Green. Move 1 of 4. Flooded 50%.
Row 1, column 3: Green, flooded.
Row 1: 3 flooded.
Took 3 cells. You win! 2 moves. Score 3. That is par. Type review, restart or new.
";
    assert_eq!(tiny("board\ntouching\nred\r\nGREEN\ncell 1 3\nrow 1\n3\nquit\nboard\n"), expected);
}

#[test]
fn the_coach_hints_reviews_and_resumes() {
    says(
        &tiny("hint\n2\nundo\nredo\nfinish\n121\nreview\nreview 1\ntry 4\n3\n"),
        &[
            "finishes in 2 moves, with 2 to spare.\nThis attempt is aided",
            "No moves yet.",
            "Green. Move 1 of 4.",
            "A shortest finish: 1 move. Yellow.",
            "Out of moves.",
            "1 of 4 moves perfect. The win slipped away at move 4.\nMove 2: Red. This cost a move.",
            "The end.",
            "Move 1: Green. Perfect.",
            "Move 3 of 4.",
            "You win!",
        ],
    );
}

#[test]
fn every_mode_is_dealt_and_a_game_is_taken_back() {
    says(
        &tiny("2\nnew\nback\nnew bbc\nnew daily\nnew custom 5x4 3 none\nshare\n"),
        &[
            "Classic.",
            "Move 1 of 4.",
            "BBC Micro.",
            "Daily 2",
            "4 rows, 5 columns, 3 colours. No limit.",
            "custom-5x4-c3-",
        ],
    );
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let lines = "2 blue\n\x1b[2J\nrow 3\ncell 1 0\nundo\nreview\nback\nopen classic-x\nnew custom 99\ngame 7\n\n";
    let said = tiny(lines);
    assert_eq!(said.matches("Sorry, ").count(), 10);
    says(&said, &["“2 blue”", "“\\u{1b}[2J”", "last row is 2", "“x”", "2 to 64", "No moves yet"]);
}

#[test]
fn a_finished_game_is_shared_with_its_squares() {
    says(&tiny("213\nshare moves\n"), &["Won in 3 moves, par 2\n🟩🟥🟩\n", ":213\n"]);
}

#[test]
fn records_are_kept_and_games_reopen() {
    let home = Home::new();
    home.plain(&format!("open {TINY}\n23\nrestart\n3\n"));
    says(
        &home.plain("records\ngame 2\nreview\n"),
        &[
            "Yellow. Move 1 of 4.",
            "Played 1, won 1",
            "Game 2: Pasted 3×2",
            "Every move was perfect.",
        ],
    );
}

#[cfg(unix)]
#[test]
fn at_a_terminal_lines_are_edited_and_recalled() {
    let home = Home::new();
    let mut game = home.terminal(&["play", TINY, "--plain"]);
    game.shows(">").send("ow 2\x01r\r\x1b[A\x7f1\rquit\r");
    let (status, screen) = game.end();
    says(&screen.contents(), &["Row 2: 3 Yellow.", "Row 1: flooded"]);
    assert!(status.success());
}
