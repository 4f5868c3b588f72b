use crate::{Folder, floodit};

#[test]
fn a_code_is_written_in_each_format() {
    let deal = |format| floodit(&format!("deal board-2x2-r0c0-l3-123a --format {format}"), "").ok();
    assert_eq!(deal("line"), "123a\n");
    assert_eq!(deal("grid"), "1 2\n3 a\n");
    assert_eq!(deal("sized"), "2 2 10\n1 2 3 10\n");
    assert_eq!(deal("tatham"), "2x2c10:0129,3\n");
    assert_eq!(deal("code"), "board-2x2-r0c0-l3-123a\n");
}

#[test]
fn a_seed_repeats_the_run_in_every_format() {
    let deal = |options| floodit(&format!("deal custom --colors 4 --count 3 {options}"), "").ok();
    assert_ne!(deal("--seed 1"), deal("--seed 2"));
    assert_ne!(deal(""), deal(""));
    let codes = deal("--seed 1 --format code");
    let boards: String =
        codes.lines().map(|code| floodit(&format!("deal {code}"), "").ok()).collect();
    assert_eq!(boards, deal("--seed 1"));
}

#[test]
fn a_difficulty_sets_the_limit_from_par() {
    for (difficulty, score) in [("easy", 6), ("medium", 3), ("hard", 1)] {
        let id =
            floodit(&format!("deal --size 9x7 --difficulty {difficulty} --format tatham"), "").ok();
        let moves = floodit("solve", &*id).ok();
        assert_eq!(floodit(&format!("play {id} --json"), moves).json()[0]["score"], score);
    }
}

#[test]
fn solve_reads_every_deal_as_it_was_meant() {
    for size in ["2", "3", "2x4", "3x4", "4", "5", "8", "9", "16x2", "25x3"] {
        let deal = format!("deal --size {size} --colours 3 --count 150 --seed 3 --limit none");
        let solved = floodit("solve", floodit(&deal, "").ok());
        assert!(!solved.err.contains("note:"), "{}", solved.err);
        assert_eq!(
            solved.ok(),
            floodit("solve", floodit(&(deal + " --format code"), "").ok()).ok()
        );
    }
}

#[test]
fn a_gentle_limit_is_more_than_an_easy_one_on_a_large_board() {
    let limit = |level| {
        let code =
            floodit(&format!("deal --size 21 --difficulty {level} --seed 1 --format code"), "");
        floodit(&format!("play {} --json", code.ok()), "").json()[0]["limit"].as_u64().unwrap()
    };
    assert!(limit("gentle") > limit("easy"));
}

#[test]
fn the_origin_is_dealt_with_a_limit_that_is_its_own() {
    for (origin, mark) in [("top-left", "-c4-l"), ("centre", "-mid-"), ("1,5", "-r1c5-")] {
        let deal = format!(
            "deal --size 9x7 --colours 4 --origin {origin} --difficulty hard -n 9 --seed 2"
        );
        let codes = floodit(&format!("{deal} --format code"), "").ok();
        let solved = floodit("solve", &*codes).ok();
        for (code, moves) in codes.lines().zip(solved.lines()) {
            assert!(code.contains(mark), "{code}");
            assert_eq!(floodit(&format!("play {code} --json"), moves).json()[0]["score"], 1);
        }
        assert_eq!(floodit("solve", floodit(&deal, "").ok()).ok(), solved);
    }
    let moved = floodit("deal board-2x2-r0c0-1234 --origin 1,0", "").ok();
    assert_eq!(moved, "1 2\n[3] 4\n");
}

#[test]
fn a_drill_is_dealt_at_its_par() {
    let deal = |options| floodit(&format!("deal drill --level 4 -n 5 --seed 1 {options}"), "").ok();
    let codes = deal("--format code");
    let solved = floodit("solve", deal("")).ok();
    assert_eq!((codes.lines().count(), solved.lines().count()), (5, 5));
    for (code, moves) in codes.lines().zip(solved.lines()) {
        assert!(code.starts_with("drill-4-"), "{code}");
        assert_eq!(floodit(&format!("play {code} --json"), moves).json()[0]["score"], 1);
    }
}

#[test]
fn a_file_is_printed_as_it_was_read() {
    let folder =
        Folder::new().with("boards", "[['red', 'tan'], ['tan', 'tan']]\n\n1: 0 1\n2: 2 0\n");
    assert_eq!(folder.run("deal boards", "").ok(), "red tan\ntan tan\n\n0 1\n2 0\n");
    assert_eq!(
        folder.run("deal boards --format tatham --limit 3", "").ok(),
        "2x2:0111,3\n2x2:0120,3\n"
    );
    assert_eq!(folder.run("deal - --size 3x2", "122333").ok(), "1 2 2\n3 3 3\n");
    assert_eq!(folder.run("deal 1221", "").ok(), "1 2\n2 1\n");
    folder.run("deal boards --colours 3", "").is_refused("for pictures");
    folder.run("deal boards -n 2", "").is_refused("--count needs a mode");
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    for (arguments, cause) in [
        ("chess", "deal takes classic, bbc, daily, custom, drill or a source"),
        ("drill --level 11", "1 to 10, not 11"),
        ("classic --level 2", "for the drill mode"),
        ("drill --size 9", "are for the custom mode"),
        ("--size 5 --origin 5,0", "origin 5,0 is off"),
        ("--colours 11 --format tatham", "up to 10 colours, not 11"),
        ("classic-7 --size 9", "--size is for"),
        ("bbc --size 9", "are for the custom mode"),
        ("custom --size 65", "sides of 2 to 64"),
        ("custom --size 9x8 --format line", "is for square boards"),
        ("custom --limit none --format tatham", "needs a limit"),
        ("classic-7 --count 2", "a code is one board"),
        ("board-2x2-r1c1-1234 --format line", "origin"),
    ] {
        floodit(&format!("deal {arguments}"), "").is_refused(cause);
    }
}
