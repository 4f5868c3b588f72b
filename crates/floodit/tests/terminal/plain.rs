//! The game line by line.

use floodit_game::{Language, Words};

use crate::{Home, TINY, out, says};

fn tiny(lines: &str) -> String {
    out(Home::new().floodit(&["play", TINY, "--plain"]).write_stdin(lines))
}

#[test]
fn a_game_is_read_out_and_won() {
    let expected = "\
Pasted 3×2, 3 colours. The flood is Red. No moves yet.
2 rows, 3 columns, 3 colours. Limit 4. The origin is row 1, column 1.
Pick colours to flood out from the top-left corner. Make the board one colour within 4 moves.
Play today’s Daily: type daily.
Type a colour’s name or key to play it, or help.
Row 1: flooded, 2 Green.
Row 2: 3 Yellow.
Green takes 2 cells. Yellow takes 3 cells.
The flood is Red already. That is free.
Took 2 cells. Green. Move 1 of 4. Flooded 50%.
Row 1, column 3: Green, flooded.
Row 1: 3 flooded.
Took 3 cells. You win! 2 moves. Right on par. Score 3.
You won in 2 moves. Par is 2.
Play today’s Daily: type daily.
Type review, restart or new.
Row 1 was taken at moves 0, 1, 1.
";
    assert_eq!(
        tiny("board\ntouching\nred\r\nGREEN\ncell 1 3\nrow 1\n3\nrow 1\nquit\nboard\n"),
        expected
    );
}

#[test]
fn the_coach_hints_reviews_and_resumes() {
    says(
        &tiny("hint\n2\nundo\nredo\nfinish\n121\nreview\nreview 1\ntry 4\n3\n"),
        &[
            "finishes in 2 moves, with 2 to spare.",
            "This game is aided",
            "No moves yet.",
            "Green. Move 1 of 4.",
            "A shortest finish: 1 move. Yellow.",
            "Out of moves.",
            "1 move short.",
            "3 over par. 3 moves were costly. The win slipped away at move 4.",
            "Move 2: Red. This cost a move. Yellow was perfect. Red takes no cells here",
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
        &tiny("2\nnew\nback\nnew bbc\nnew daily\nnew custom 5x4 3 none centre\nshare\ndrill\n"),
        &[
            "Classic.",
            "Move 1 of 4.",
            "BBC Micro.",
            "Daily, ",
            "4 rows, 5 columns, 3 colours. No limit. The origin is row 3, column 3.",
            "custom-5x4-c3-",
            "Drill, level 1",
            "Level 1, step 0 of 3.",
        ],
    );
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let lines = "2 blue\n\x1b[2J\nrow 3\ncell 1 0\nundo\nreview\nback\nopen classic-x\nnew custom 99\ngame 7\n\n";
    let said = tiny(lines);
    assert_eq!(said.matches("Sorry. ").count(), 10);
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
            "Played: 1. Won: 1.",
            "Game 2: Pasted 3×2",
            "Every move was perfect.",
        ],
    );
}

#[test]
fn a_colour_is_taken_by_its_initial_before_any_command() {
    says(&tiny("y\nr\nG\n"), &["Yellow. Move 1", "Red. Move 2", "You win!"]);
    let said = tiny("open custom-9x9-c11-l99-1\nbl\nblu\nw\nb\nh\n");
    says(
        &said,
        &["“bl” could be Blue or Black.", "Blue. Move", "White. Move", "Brown. Move", "finishes"],
    );
}

#[test]
fn every_language_follows_the_locale_and_takes_its_own_colours() {
    for &language in Language::ALL {
        let (home, words) = (Home::new(), Words::of(language));
        let locale = format!("{}.UTF-8", language.tag().replace('-', "_"));
        let [green, yellow] = ["colour-green", "colour-yellow"].map(|id| words.text(id));
        let lines = format!("{}\n{}\nlanguage en\n", green.to_lowercase(), yellow.to_uppercase());
        let said =
            out(home.floodit(&["play", TINY, "--plain"]).env("LC_ALL", &locale).write_stdin(lines));
        says(&said, &[&words.text("plain-welcome"), &words.text("plain-after-game"), "You win!"]);
        says(
            &out(home.floodit(&["stats"]).env("LC_ALL", &locale)),
            &["Played  1,", "Won in 2, par 2"],
        );
    }
}

#[test]
fn a_review_stays_open_to_look_at_colours_and_marks() {
    says(
        &tiny("213\nnext\nshow\nmarks\nnext\nreview 1\nyellow\nfinish yellow\nnext\ntry\n1\ntry\n"),
        &[
            "Move 2: Red.",
            "Marked: the 3 cells that yellow takes.\nRow 2, columns 1, 2, 3.",
            "no costly move",
            "Yellow takes 3 cells. It is perfect",
            "2 moves. Yellow, Green.",
            "Move 1 of 4.",
            "Red cost a move.",
            "Try move 2 again: type try.",
            "Move 1 of 4.",
        ],
    );
}

#[test]
fn the_method_is_read_out_and_practised() {
    says(
        &tiny("method\nlearn\nnew practice\nlook 1\n"),
        &["Finish off a colour", "Touch the most cells", "Limit 2.", "Each move is judged."],
    );
}

#[test]
fn practice_names_the_colours_that_are_ticked() {
    says(
        &tiny("213\ntry 1\n2\n"),
        &["Can be finished off: Green, Yellow.", "finished off: Yellow."],
    );
}

#[test]
fn a_finish_is_read_without_its_hint() {
    let said = tiny("finish\n");
    says(&said, &["This game is aided", "A shortest finish: 2 moves."]);
    assert!(!said.contains("type finish"), "{said}");
}

#[test]
fn a_friends_game_is_a_challenge() {
    says(
        &tiny(&format!("open Beat this! {TINY}:213\n23\nfriend\nback\nprogress\n")),
        &[
            "No moves yet.",
            "Beat 3.",
            "You: 2 moves. Your friend: 3 moves.",
            "Move 2: Red.",
            "You win!",
            "on par",
        ],
    );
}

#[cfg(unix)]
#[test]
fn a_move_is_not_played_into_a_game_that_has_moved_on_elsewhere() {
    let home = Home::new();
    let mut game = home.terminal(&["play", "classic-7:1", "--plain"]);
    game.shows(">").send("2\r").shows("Move 2 of 25");
    home.plain("3 4\n");
    game.send("5\r").shows("moved on in another terminal").send("6\r").shows("Cyan. Move 5 of 25");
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
