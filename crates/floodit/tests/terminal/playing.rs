//! The full-screen game in a pseudo-terminal.

use floodit_core::Code;
use portable_pty::CommandBuilder;
use vt100::Color;

use crate::{Home, PROGRAM, TINY, pty::Pty, refusal, says, solution};

#[test]
fn the_bbc_micro_is_won() {
    let (home, keys) = (Home::new(), solution("bbc-1"));
    let mut game = home.terminal(&["play", "bbc-1"]);
    game.shows("Moves: 0/25").send(&keys).shows(&format!("Moves:{}/25 You win!", keys.len()));
}

#[test]
fn the_bbc_micro_is_lost() {
    let home = Home::new();
    let mut game = home.terminal(&["play", "bbc-1"]);
    game.shows("Moves: 0/25").send(&"12".repeat(14)).shows("Moves:25/25 You lose");
}

#[test]
fn the_mouse_plays_cells_and_presses_keys() {
    let home = Home::new();
    let mut game = home.terminal(&["play", TINY]);
    let (column, row) = game.shows("Quit").find("▄▄");
    // Cells are eight columns by four rows, and the origin's mark is in the middle of the first.
    game.click((column + 8, row)).shows("Moves 1/4");
    let undo = game.find("Undo");
    game.click(undo).shows("Moves 0/4").shows("aided");
    game.click((column + 8, row)).click((column, row + 4)).shows("You win!");
}

#[test]
fn the_board_follows_the_window() {
    let home = Home::new();
    let mut game = home.terminal(&["play", "classic-7"]);
    let has_width = |game: &Pty, columns: usize| {
        game.until("the board's border", |screen| {
            let widths = screen.rows(0, 200).map(|row| row.matches('▔').count());
            (widths.max() == Some(columns)).then_some(())
        })
    };
    has_width(&game, 28);
    has_width(game.resize((120, 40)), 56);
    game.resize((30, 10)).shows("needs a window");
    has_width(game.resize((80, 24)), 28);
}

#[test]
fn the_game_and_the_best_score_outlast_the_program() {
    let (home, keys) = (Home::new(), solution("classic-7"));
    let mut game = home.terminal(&["play", "classic-7"]);
    game.shows("Moves 0/25").send(&keys[..5]).send("q").end();

    let (mut game, best) = (home.terminal(&[]), format!("Best score {}", 26 - keys.len()));
    game.shows("classic-7").shows("Moves 5/25").send(&keys[5..]).shows("New best").send("q").end();
    home.terminal(&[]).shows("You win!").send("n").shows("Moves 0/25").shows(&best);
}

#[test]
fn the_screen_outlasts_the_program() {
    let home = Home::new();
    let visit = |args: &[&str], before: &str, keys: &str, after: &str| {
        home.terminal(args).shows(before).send(keys).shows(after).send("q").end();
    };
    visit(&["play", TINY], "Moves 0/4", "21u", "Redo");
    visit(&[], "Moves 1/4", "yr", "Resume that game");
    visit(&[], "Moves 0/4", "z21", "Out of moves");
    visit(&[], "Out of moves", "v", "Move 4: Red");
    visit(&[], "Move 4: Red", "\x1b[D", "Move 3: Green");
    visit(&[], "Move 3: Green", "t", "Moves 2/4");
}

#[test]
fn a_sloppy_game_is_reviewed_and_won_from_its_mistake() {
    let home = Home::new();
    let mut game = home.terminal(&["play", TINY]);
    game.shows("Moves 0/4").send("2121").shows("Out of moves");
    game.send("v").shows("let the win slip away").send("t").shows("Moves 3/4");
    game.send("h").shows("Yellow finishes in 1 move").send("3").shows("You win!");
}

#[test]
fn a_watched_finish_plays_itself() {
    let home = Home::new();
    let mut game = home.terminal(&["play", TINY]);
    game.shows("Moves 0/4").send("h").shows("finishes in 2 moves").send("w").shows("Flooded 100%");
    assert!(home.finished().is_empty());
}

#[test]
fn play_goes_on_while_the_coach_thinks() {
    let home = Home::new();
    let mut game = home.terminal(&["play", "custom-64x64-c16-l999-7"]);
    game.shows("needs a window of 80×37").resize((120, 40)).shows("Moves 0/999");
    game.send("1h2h3").shows("Moves 3/999").send("h").shows("Unproved");
}

#[test]
fn a_pasted_board_opens_and_its_code_is_copied() {
    let home = Home::new();
    let mut game = home.terminal(&[]);
    game.shows("Classic").send("\x1b[200~1 2 2\r3 3 3\r\x1b[201~").shows("Pasted 3×2");
    game.send("oclassic-7\r").shows("Moves 0/25").send("s");
    game.writes("\x1b]52;c;Y2xhc3NpYy03");
}

#[test]
fn a_files_notes_are_shown_until_the_first_move() {
    let home = Home::new();
    let file = home.0.path().join("board.txt");
    std::fs::write(&file, "My first board\n1 2 2\n3 3 3\n1 1 2\n").unwrap();
    let mut game = home.terminal(&["play", file.to_str().unwrap(), "--origin", "centre"]);
    game.shows("was left out").shows("Flooded 33%").send("1").shows("Moves 1");
    game.until("no note", |screen| (!screen.contents().contains("left out")).then_some(()));
}

#[test]
fn a_board_from_another_game_wears_its_colours() {
    let home = Home::new();
    let button = |game: &Pty| {
        let (column, row) = game.find("2     3");
        game.until("a button", |screen| Some(screen.cell(row, column)?.bgcolor()))
    };
    assert_eq!(button(&home.terminal(&["play", "3x2:011222,2"])), Color::Rgb(255, 255, 0));

    let (board, file) = ("classic-7".parse::<Code>().unwrap().board(), home.0.path().join("shot"));
    let fills =
        [[250, 130, 0], [120, 0, 160], [0, 0, 110], [255, 160, 200], [0, 170, 0], [110, 60, 20]];
    let pixel =
        |x: u32, y: u32| fills[board.cells()[(y / 16 * 14 + x / 16) as usize].index()].into();
    image::RgbImage::from_fn(224, 224, pixel)
        .save_with_format(&file, image::ImageFormat::Png)
        .unwrap();
    let mut game = home.terminal(&["play", file.to_str().unwrap()]);
    let (left, top) = game.shows("read as 14×14, with 6 colours").find("●");
    for (cell, colour) in board.cells().iter().enumerate() {
        let ([red, green, blue], cell) = (fills[colour.index()], cell as u16);
        let fill = |screen: &vt100::Screen| {
            Some(screen.cell(top + cell / 14, left + cell % 14 * 2)?.bgcolor())
        };
        assert_eq!(game.until("a cell", fill), Color::Rgb(red, green, blue));
    }
}

#[test]
fn a_bad_code_is_refused_before_the_game_starts() {
    let home = Home::new();
    let (status, screen) = home.terminal(&["play", "classic-x"]).end();
    assert_eq!(status.exit_code(), 2);
    says(&screen.contents(), &["“x” is not a whole number"]);
    assert!(home.files().is_empty());
    says(&refusal(&mut home.floodit(&["play", "--plain", "bbc-0"])), &["a BBC board is 1 to"]);
}

#[test]
fn colours_are_those_that_the_terminal_has() {
    let cases = [
        ("COLORTERM=truecolor", Color::Rgb(255, 0, 0)),
        ("COLORTERM=truecolor FORCE_COLOR=1 CLICOLOR_FORCE=1", Color::Rgb(255, 0, 0)),
        ("TERM=xterm-256color", Color::Idx(196)),
        ("TERM=xterm-256color NO_COLOR=", Color::Idx(196)),
        ("TERM=linux", Color::Idx(1)),
        ("TERM=vt100", Color::Default),
        ("NO_COLOR=1", Color::Default),
    ];
    for (variables, red) in cases {
        let (home, mut command) = (Home::new(), CommandBuilder::new(PROGRAM));
        command.args(["play", "bbc-1"]);
        command.env_clear();
        command.env("FLOODIT_HOME", home.0.path());
        command.env("TERM", "xterm");
        for (name, value) in variables.split(' ').filter_map(|it| it.split_once('=')) {
            command.env(name, value);
        }
        let game = Pty::run(command, (80, 24));
        let (column, row) = game.find("123");
        assert_eq!(game.until("a key", |screen| Some(screen.cell(row, column)?.bgcolor())), red);
    }
}

#[test]
fn the_system_is_asked_for_the_characters_of_a_locale_that_does_not_name_them() {
    use std::os::unix::fs::PermissionsExt;

    for (charmap, title) in [("UTF-8", "3×2"), ("ISO-8859-1", "3x2")] {
        let home = Home::new();
        let locale = home.0.path().join("locale");
        std::fs::write(&locale, format!("#!/bin/sh\necho {charmap}\n")).unwrap();
        std::fs::set_permissions(locale, std::fs::Permissions::from_mode(0o755)).unwrap();
        let mut game = home.floodit(&["play", TINY, "--plain"]);
        says(&crate::out(game.env("LC_ALL", "en_IN").env("PATH", home.0.path())), &[title]);
    }
}

#[test]
fn an_old_terminal_gets_only_its_own_codes_and_characters() {
    let (home, mut command) = (Home::new(), CommandBuilder::new(PROGRAM));
    command.args(["play", TINY]);
    command.env_clear();
    command.env("FLOODIT_HOME", home.0.path());
    command.env("TERM", "linux");
    command.env("LANG", "en_GB.UTF-8");
    command.env("LC_ALL", "C");
    let mut game = Pty::run(command, (80, 24));
    game.shows("3x2").send("2121").shows("Out of moves").send("v").shows("Try from here");
    game.send("s").shows("clipboard");
    let written = String::from_utf8(game.written()).unwrap();
    assert!(written.is_ascii() && written.contains("\x1b[41m"));
    assert!(!written.contains("8;5;") && !written.contains("8;2;"));
}
