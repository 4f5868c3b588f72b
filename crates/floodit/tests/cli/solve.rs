use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{Folder, checkout, floodit};

/// No solver proves this one.
const HARD: &str = "custom-64x64-c16-1";

#[test]
fn every_format_of_one_board_has_the_same_par() {
    for file in std::fs::read_dir(checkout().join("crates/formats/tests/formats/files")).unwrap() {
        let path = file.unwrap().path();
        let par = if path.extension().unwrap() == "sav" { 5 } else { 7 };
        let folder = Folder::new().with("board", std::fs::read(&path).unwrap());
        let moves = folder.run("solve board", "").ok();
        assert_eq!(folder.run("verify board -", moves).ok(), format!("Total moves: {par}\n"));
    }
}

#[test]
fn sources_are_answered_in_order_and_in_their_own_symbols() {
    let folder = Folder::new().with("names", "red blue\nblue green\n").with("plain", "1111");
    let solved = folder.run("solve names - plain 2x2:0112,3 board-2x2-r0c0-1223:2", "07 10\n10 10");
    assert!(solved.err.contains("5 boards") && solved.err.contains("6 moves, all proved"));
    assert_eq!(solved.ok(), "blue green\n10\n\n12\n3\n");
}

#[test]
fn json_has_the_stated_fields() {
    let line = floodit("solve --json", "1223").ok();
    let start = r#"{"moves":["2","3"],"length":2,"optimal":true,"lower_bound":2,"seconds":"#;
    assert!(line.starts_with(start), "{line}");
}

#[test]
fn the_origin_can_be_moved() {
    for (origin, moves) in [("top-left", "234\n"), ("0,3", "321\n")] {
        assert_eq!(floodit(&format!("solve --format grid --origin {origin}"), "1234").ok(), moves);
    }
    assert_eq!(floodit("solve --origin center", "1 1 1 1\n1 1 2 1").ok(), "1\n");
    floodit("solve --origin 2,0", "1223").is_refused("board 1: the origin 2,0 is off");
}

#[test]
fn answers_do_not_depend_on_the_threads() {
    let boards = floodit("deal --size 20 --count 6 --seed 1", "").ok()
        + &floodit("deal --count 300 --seed 1", "").ok();
    for options in ["", "--fast"] {
        let solve =
            |threads| floodit(&format!("solve --threads {threads} {options}"), &*boards).ok();
        let alone = solve(1);
        assert_eq!(alone.lines().count(), 306);
        assert_eq!((solve(2), solve(7)), (alone.clone(), alone));
    }
}

#[test]
fn a_board_that_outgrows_its_share_of_memory_gets_all_of_it() {
    let boards = floodit("deal --size 22 --count 6 --seed 1", "").ok();
    let solve = |options| floodit(&format!("solve {options}"), &*boards);
    let shared = solve("--threads 64 --memory-limit 64");
    assert!(shared.err.contains("all proved"), "{}", shared.err);
    assert_eq!(shared.ok(), solve("--threads 1").ok());
}

#[test]
fn large_boards_wait_their_turn_for_the_memory() {
    let large =
        floodit("deal custom --size 64 --colours 8 --limit none --count 3 --seed 1", "").ok();
    let small = floodit("deal --count 20 --seed 1", "").ok();
    let boards = [&small, &large, &small].map(String::as_str).concat();
    let solve = |options| floodit(&format!("solve --fast {options}"), &*boards).ok();
    assert_eq!(solve("--threads 16 --memory-limit 9"), solve("--threads 1"));
}

#[test]
fn a_limit_gives_a_valid_solution_and_a_bound() {
    for limit in
        ["--time-limit 0.2", "--time-limit 1e-12", "--memory-limit 1 --time-limit 2", "--fast"]
    {
        let solved = floodit(&format!("solve {HARD} 2x2:0112,3 --json {limit}"), "");
        assert!(solved.err.contains("1 unproved"), "{}", solved.err);
        let first = solved.out.lines().next().unwrap();
        floodit(&format!("verify {HARD} -"), first).ok();
        let answer = &solved.json()[0];
        assert_eq!(answer["optimal"], json!(false));
        assert!(
            (16..answer["length"].as_u64().unwrap())
                .contains(&answer["lower_bound"].as_u64().unwrap())
        );
    }
}

#[test]
fn answers_before_a_bad_board_are_printed() {
    let folder =
        Folder::new().with("boards.txt", "Some small boards\n1 2\n2 3\n\n123\n12\n\n1 2\n2 1\n");
    let solved = folder.run("solve boards.txt", "");
    solved.is_refused("boards.txt:6: row has 2 cells, the rows above have 3");
    assert!(solved.err.starts_with("note: boards.txt:1: “Some small boards” is skipped"));
    assert_eq!(solved.out, "23\n");
}

#[test]
fn each_answer_comes_before_the_next_board_is_sent() {
    for threads in [1, 3] {
        let mut solver = Folder::new().start(&format!("solve --threads {threads}"));
        let mut answers = BufReader::new(solver.0.stdout.take().unwrap()).lines();
        for (board, moves) in [
            ("1".repeat(80) + "2\n", "2"),
            ("\n1 2\n2 3\n\n".into(), "23"),
            ("1 1 1 2 3\r\n1 1 1 2 2\r\n1 1 1 1 1\r\n\r\n".into(), "23"),
            ("r r r\nr r r\nr r g\n\n\n".into(), "g"),
            ("1".repeat(24) + "2\n\n", "2"),
            ("2 3\n0 0\n1 1 1\n1 1 2\n\n".into(), "2"),
            ("2x2:0112,3\n".into(), "12"),
        ] {
            solver.0.stdin.as_ref().unwrap().write_all(board.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), moves);
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_so_far_and_the_summary() {
    for (threads, boards) in
        [(1, "2x2:0112,3\n".into()), (2, format!("{HARD}\n2x2:0112,3\nA longer title\n12\n23\n\n"))]
    {
        let mut solver = Folder::new().start(&format!("solve --time-limit 0 --threads {threads}"));
        solver.0.stdin.as_ref().unwrap().write_all(boards.as_bytes()).unwrap();
        let mut out = BufReader::new(solver.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut err = BufReader::new(solver.0.stderr.take().unwrap()).lines().map(Result::unwrap);
        // An answer, or a note about a later board, shows that the first board has been taken.
        let sign = if threads == 1 { out.next() } else { err.next() };
        assert!(sign.is_some());

        let pid = solver.0.id().to_string();
        assert!(
            std::process::Command::new("kill").args(["-INT", &pid]).status().unwrap().success()
        );
        let summary = err.next().unwrap();
        assert!(summary.starts_with("Interrupted after"), "{summary}");
        let answers: Vec<_> = out.collect();
        assert_eq!(solver.0.wait().unwrap().code(), Some(0));
        if threads > 1 {
            assert!(summary.contains("1 unproved"), "{summary}");
            floodit(&format!("verify {HARD} -"), &*answers[0]).ok();
        }
    }
}

#[test]
fn the_perfect_colours_are_those_that_leave_one_move_fewer() {
    let par =
        |link: &str| floodit(&format!("solve {link} --json"), "").json()[0]["length"].as_u64();
    for link in ["classic-7:", "classic-7:6252", "bbc-1:"] {
        let fewer = par(link).map(|par| par - 1);
        let perfect: Vec<_> = ["1", "2", "3", "4", "5", "6"]
            .into_iter()
            .filter(|colour| par(&format!("{link}{colour}")) == fewer)
            .collect();
        let answers = floodit(&format!("solve {link} --json --perfect"), "").json();
        assert_eq!(answers[0]["perfect"], serde_json::json!(perfect), "{link}");
    }
    let cut_short = floodit("solve custom-64x64-c16-1 --json --perfect --time-limit 0.05", "");
    assert!(cut_short.ok().contains(r#""perfect":null"#));
    assert!(floodit("solve --json --perfect", "1111").ok().contains(r#""perfect":[]"#));
    floodit("solve classic-7 --perfect", "").is_refused("--json");
}
