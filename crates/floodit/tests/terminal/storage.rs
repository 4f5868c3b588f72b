//! The stored file, and `floodit stats`.

use std::{fs, thread};

use crate::{Home, TINY, out, refusal, says, solution};

const NEWER: &str = r#"{"format":"floodit","version":99,"games":[]}"#;

/// As the first release wrote it.
const VERSION_1: &str = include_str!("../../../game/tests/fixtures/version-1.json");

fn win(home: &Home, times: usize) -> String {
    home.plain(&format!("open {TINY}\n23\n").repeat(times))
}

/// Each with what the player is told of it.
fn unreadable_documents() -> Vec<(Vec<u8>, &'static str)> {
    let home = Home::new();
    win(&home, 1);
    let whole = fs::read(home.document()).unwrap();
    vec![
        (whole[..whole.len() / 2].into(), "it is damaged"),
        (whole[..whole.len() - 1].into(), "it is damaged"),
        (Vec::new(), "not a Floodit document"),
        (br#"{"version":1,"scores":[3]}"#.into(), "not a Floodit document"),
        (b"\xff\xfe\x1b[2J".into(), "not a Floodit document"),
        (br#"{"format":"floodit","version":1,"\u001b[2J":0}"#.into(), "it is damaged"),
    ]
}

#[test]
fn games_at_once_keep_each_others_results() {
    let home = Home::new();
    // Each on its own board, since a game resumes any unfinished attempt at the one it opens.
    let play = |limit| home.plain(&format!("open board-3x2-r0c0-l{limit}-122333\n23\n").repeat(25));
    thread::scope(|scope| {
        for limit in 2..5 {
            scope.spawn(move || assert!(!play(limit).contains("cannot save")));
        }
    });
    assert_eq!(home.finished().len(), 75);
}

#[test]
fn denied_storage_is_told_once_and_the_game_plays_on() {
    let home = Home::new();
    let file = home.0.path().join("a file");
    fs::write(&file, "").unwrap();
    let mut game = home.floodit(&["--plain"]);
    let said = out(game
        .env("FLOODIT_HOME", file.join("home"))
        .write_stdin(format!("open {TINY}\n2\n3\n")));
    assert_eq!(said.matches("cannot save").count(), 1);
    says(&said, &["a file", "You win!"]);
}

#[test]
fn without_the_lock_records_are_read_but_not_written() {
    let home = Home::new();
    win(&home, 1);
    let (lock, before) = (home.0.path().join("floodit.lock"), home.stored());
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    says(&home.plain("records\n"), &["cannot save", "Played: 1"]);
    assert_eq!(home.stored(), before);
}

#[test]
fn each_unreadable_document_is_set_aside_under_its_own_name() {
    let (home, documents) = (Home::new(), unreadable_documents());
    for (bytes, cause) in &documents {
        fs::write(home.document(), bytes).unwrap();
        let said = win(&home, 1);
        says(&said, &[cause, "set aside as", "unreadable-", "You win!"]);
        assert!(!said.contains('\x1b'));
        assert_eq!(home.finished().len(), 1);
    }
    let aside = home.files().into_iter().filter(|name| name.starts_with("unreadable-"));
    let kept: Vec<_> = aside.map(|name| fs::read(home.0.path().join(name)).unwrap()).collect();
    assert_eq!(kept, documents.into_iter().map(|(bytes, _)| bytes).collect::<Vec<_>>());
}

#[test]
fn a_newer_document_is_left_untouched() {
    let (home, other) = (Home::new(), Home::new());
    fs::write(home.document(), NEWER).unwrap();
    says(&win(&home, 1), &["newer version", "You win!"]);
    win(&other, 1);
    let mut import = home.floodit(&["stats", "--import"]);
    says(&refusal(import.arg(other.document())), &["newer version"]);
    assert_eq!(fs::read_to_string(home.document()).unwrap(), NEWER);
    assert_eq!(home.files(), ["floodit.json", "floodit.lock"]);
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let home = Home::new();
    win(&home, 1);
    let before = home.stored();
    for (bytes, cause) in
        unreadable_documents().into_iter().chain([(NEWER.into(), "newer version")])
    {
        let said = refusal(home.floodit(&["stats", "--import", "-"]).write_stdin(bytes));
        says(&said, &["cannot import", cause]);
        assert!(!said.contains('\x1b'));
        assert_eq!(home.stored(), before);
    }
    says(&refusal(&mut home.floodit(&["stats", "--import", "missing.json"])), &["missing.json"]);
}

#[test]
fn a_version_1_document_opens_whole_in_place_and_by_import() {
    let (in_place, imported) = (Home::new(), Home::new());
    fs::write(in_place.document(), VERSION_1).unwrap();
    out(imported.floodit(&["stats", "--import", "-"]).write_stdin(VERSION_1));
    let old: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    for home in [in_place, imported] {
        let said = home.plain("records\nshare moves\ngame 2\nshare moves\ngame 3\nshare moves\n");
        // Par is shown and the first colour is black only if the settings are kept.
        says(
            &said,
            &["Move 4 of 25.", "Par is", "Played: 7. Won: 6.", "Longest streak: 2", "Game 9:"],
        );
        says(&said, &["classic-7:6252", "bbc-1000:235", "board-3x2-r1c2-l9-122334:213"]);
        says(&home.plain("open bbc-42\ncolours\n"), &["aided", "1 Black"]);
        let moves = |games: &[serde_json::Value]| -> Vec<_> {
            games.iter().map(|it| (it["attempt"]["moves"].clone(), it["par"].clone())).collect()
        };
        assert_eq!(moves(&home.finished()), moves(old["finished"].as_array().unwrap()));
        #[cfg(unix)]
        home.terminal(&[]).shows("bbc-42").send("l").shows("Played 7").shows("Longest streak 2");
    }
}

#[test]
fn an_export_imports_once() {
    let (from, to) = (Home::new(), Home::new());
    win(&from, 2);
    win(&to, 1);
    let file = from.0.path().join("export.json");
    out(from.floodit(&["stats", "--export"]).arg(&file));
    for news in ["Imported 2 new finished games.\n", "Imported 0 new finished games.\n"] {
        to.floodit(&["stats", "--import"]).arg(&file).assert().success().stderr(news);
        assert_eq!(to.finished().len(), 3);
    }
}

#[test]
fn an_export_as_powershell_saves_it_imports() {
    let (from, to) = (Home::new(), Home::new());
    win(&from, 2);
    let text = format!("\u{feff}{}", out(&mut from.floodit(&["stats", "--export", "-"])));
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    out(to.floodit(&["stats", "--import", "-"]).write_stdin(bytes));
    assert_eq!(to.finished(), from.finished());
}

#[test]
fn a_damaged_document_never_costs_the_backup() {
    let home = Home::new();
    win(&home, 2);
    let backup = home.0.path().join("backup.json");
    out(home.floodit(&["stats", "--export"]).arg(&backup));
    let before = fs::read(&backup).unwrap();
    fs::write(home.document(), "{").unwrap();
    // By the second time, the damaged document has been set aside.
    for cause in ["could not be read", "2 games not stored here"] {
        says(&refusal(home.floodit(&["stats", "--export"]).arg(&backup)), &[cause]);
        assert_eq!(fs::read(&backup).unwrap(), before);
    }
}

#[test]
fn a_clock_far_in_the_future_is_no_trouble() {
    let mut game = Home::new().floodit(&["--plain"]);
    game.env("FLOODIT_NOW", "9999-12-30T12:00:00+00:00[UTC]");
    says(&out(game.write_stdin("daily\ncalendar\ndrill\n1\nrecords\n")), &["9999", "Played"]);
}

#[test]
fn json_counts_a_game_left_unwinnable_and_names_the_next_habit() {
    let home = Home::new();
    let stats = || -> serde_json::Value {
        serde_json::from_str(&out(&mut home.floodit(&["stats", "--json"]))).unwrap()
    };
    assert_eq!((&stats()["played"], &stats()["next_habit"]), (&0.into(), &().into()));
    home.plain("open classic-1\n25136152436526132456\nnew\n");
    assert_eq!((&stats()["played"], &stats()["lost"]), (&1.into(), &1.into()));
    let game = |seed| format!("open custom-8x8-c5-l60-{seed}\n{}\n", "12345".repeat(12));
    home.plain(&(0..8).map(game).collect::<String>());
    assert_eq!(stats()["next_habit"], "clear");
}

#[test]
fn stats_show_totals_bests_and_the_chart() {
    let (home, keys) = (Home::new(), solution("classic-7"));
    says(&out(&mut home.floodit(&["stats"])), &["No game has been finished"]);
    home.plain(&format!("open classic-7\n{keys}\nopen {TINY}\n2121\nundo\n3\n"));
    let (full, shaded) = ("▇".repeat(40), "░".repeat(40));
    says(
        &out(&mut home.floodit(&["stats"])),
        &[
            "Played  3, of which 1 aided\nWon     2 (66%)",
            &format!("Best\n  Classic  {}\n", 26 - keys.len()),
            &format!("Par  {full} 1\n  +1   0\n  +2   {shaded} 1\n"),
            &format!("Lost {full} 1\n"),
            "Won in 4, par 2 (aided)",
        ],
    );
}
