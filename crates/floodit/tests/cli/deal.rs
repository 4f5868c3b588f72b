use crate::floodit;

#[test]
fn a_code_is_written_in_each_format() {
    let deal = |format| floodit(&format!("deal board-2x2-r0c0-l3-123a --format {format}"), "").ok();
    assert_eq!(deal("line"), "123a\n");
    assert_eq!(deal("grid"), "1 2\n3 a\n");
    assert_eq!(deal("tatham"), "2x2:0129,3\n");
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
fn what_cannot_be_dealt_is_refused() {
    for (arguments, cause) in [
        ("chess", "deal takes classic, bbc, daily, custom or a code"),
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
