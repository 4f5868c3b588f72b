use crate::{Folder, floodit};

fn boards() -> Folder {
    Folder::new().with("boards", "1 2\n2 3\n\n1 1\n1 1\n\n1 2\n3 4\n")
}

#[test]
fn any_line_that_finishes_its_board_is_right() {
    assert_eq!(boards().run("verify boards -", "23\n\n234\n").ok(), "Total moves: 5\n");
    // The flood's own colour and picks after the end cost nothing, as in the game.
    assert_eq!(
        boards().run("verify boards -", "1 3 2 3 1\r\n\r\n2,3,4\r\n\r\n").ok(),
        "Total moves: 6\n"
    );
    let powershell: Vec<u8> =
        "\u{feff}23\r\n\r\n234".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(boards().run("verify boards -", powershell).ok(), "Total moves: 5\n");
}

#[test]
fn each_wrong_solution_is_named() {
    let verified = boards().with("moves", "2\n\n").run("verify boards moves", "");
    assert_eq!(verified.status, 1);
    assert_eq!(
        verified.out,
        "moves:1: board 1 has 1 cell outside the flood after 1 move\n\
         moves:3: board 3 has no solution: the lines have run out\n\
         Total moves: 0\n"
    );
}

#[test]
fn bad_input_is_refused() {
    boards().run("verify boards -", "23\n7\n").is_refused("<stdin>:2: “7” is not one of");
    boards().run("verify boards -", "23\n\n234\n2\n").is_refused("<stdin>:4: a solution too many");
    boards().run("verify - -", "").is_refused("cannot both");
}

#[test]
fn solutions_are_read_as_other_solvers_print_them() {
    // Many counts here, such as 21, are also two moves that could be made.
    let all = floodit("deal -n 12 --seed 1", "").ok();
    let solved = floodit("solve", &*all).ok();
    for boards in [1, 12] {
        let lines: Vec<_> = solved.lines().take(boards).collect();
        let folder = Folder::new()
            .with("boards", all.split_inclusive('\n').take(boards).collect::<String>());
        let several = ["N\nM", "N\n\nM\n", "N M", "N: M", "N moves: M", "N\n[M]"];
        let patterns = several.iter().flat_map(|it| ["", " ", ", "].map(|gap| (*it, gap)));
        let others = [("N\nM", "\n"), ("['M']", "', '"), ("{\"moves\": [M]}", ",")];
        for (pattern, gap) in patterns.chain(others).chain((boards == 1).then_some(("M", "\n"))) {
            let write = |line: &&str| {
                let moves = line.chars().map(String::from).collect::<Vec<_>>().join(gap);
                let pattern = pattern.replace('N', &line.len().to_string());
                pattern.replace('M', &moves) + "\n"
            };
            let text: String = lines.iter().map(write).collect();
            let total = format!("Total moves: {}\n", lines.concat().len());
            assert_eq!(folder.run("verify boards -", &*text).ok(), total, "{text}");
        }
    }
}

#[test]
fn a_count_is_told_from_a_move() {
    assert_eq!(boards().run("verify boards -", "2\n23\n0\n3\n234").ok(), "Total moves: 5\n");
    let one = |text: &str| floodit("verify board-2x2-r0c0-1223 -", text);
    assert_eq!(one("2\n3").ok(), "Total moves: 2\n");
    assert_eq!(one("2 3 2").ok(), "Total moves: 2\n");
    assert!(one("2 2 3").err.contains("read as a count"));
    assert_eq!(one("3\n2").status, 1);
    one("7\n2 3").is_refused("<stdin>:1: the count says 7 moves, but the solution has 2");
    one("23\n23").is_refused("<stdin>:2: a solution too many");
}

#[test]
fn a_bot_is_graded_against_par() {
    let folder = Folder::new().with("boards", "1 2\n2 3\n\n".repeat(4));
    let graded = folder.run("verify boards - --par", "323\n23\n2\n31323\n");
    assert_eq!(graded.status, 1);
    assert_eq!(
        graded.out,
        "<stdin>:3: board 3 has 1 cell outside the flood after 1 move
Total moves: 10
Total par: 6 (4 moves over, 66.6%)
At par: 1 of 3 boards (33.3%)
Mean over par: 1.33 moves
Over par  Boards
       0       1  #
       1       1  #
       2       0
       3       1  #
Worst boards:
  board 4: 5 moves, par 2 (+3)
    floodit review boards 31323 --board 4
  board 1: 3 moves, par 2 (+1)
    floodit review boards 323 --board 1
Next habit: none that these games show
"
    );
    folder.run("verify boards - --par", "23\n7").is_refused("<stdin>:2: “7” is not one of");
}

#[test]
fn wins_are_counted_within_a_limit() {
    let folder = Folder::new().with("boards", "2x2:0112,2\n2x2:0112,3\n2x2:0112,2\n2x2:0112,9\n");
    let won = |options| folder.run(&format!("verify boards - {options}"), "212\n212\n12\n1\n");
    assert!(won("--par").out.contains("\nWon: 2 of 4\n"));
    assert!(won("--par --limit 2").out.contains("\nWon: 1 of 4\n"));
    won("--limit 2").is_refused("--par");
}

#[test]
fn a_bot_that_cycles_is_told_its_first_habit() {
    let folder =
        Folder::new().with("boards", floodit("deal custom --size 7 -n 9 --seed 1", "").ok());
    let graded = folder.run("verify boards - --par", ("123456".repeat(14) + "\n").repeat(9)).ok();
    assert!(graded.contains("\nNext habit: clear ("), "{graded}");
}

#[test]
#[cfg(unix)]
fn the_printed_command_reviews_the_worst_board() {
    let (boards, moves) = ("0 1\n1 2\n\n-1 0\n0 2\n", "1 0\n-1 0 -1\n");
    let folder = Folder::new().with("my $(boards)'", boards).with("-moves", moves);
    let shell = |command: &str| {
        let mut shell = std::process::Command::new("sh");
        let script = format!("floodit() {{ \"$0\" \"$@\"; }}; {command}");
        let output = shell.args(["-c", &script, crate::PROGRAM]).current_dir(folder.0.path());
        String::from_utf8(output.output().unwrap().stdout).unwrap()
    };
    for verify in ["my* ./-moves", "my* - < ./-moves", "- ./-moves < \"$(ls my*)\""] {
        let graded = shell(&format!("floodit verify --par --origin centre {verify}"));
        let command = graded.lines().find(|line| line.contains("floodit review")).expect(&graded);
        let review = shell(command);
        assert!(review.ends_with("Par 2. 2 of 3 moves perfect.\n"), "{command}\n{review}");
    }
}

#[test]
fn one_board_of_many_is_reviewed_with_its_solution() {
    let folder = boards().with("moves", "23\n\n4234\nTotal moves = 6\n");
    assert_eq!(folder.run("verify boards moves", "").ok(), "Total moves: 6\n");
    let review = |arguments| folder.run(&format!("review boards {arguments}"), "23\n");
    assert_eq!(review("moves --board 3 --json").json()[0]["moves"][0]["cost"], 1);
    assert_eq!(review("moves --board 3").ok(), review("4234 --board 3").ok());
    review("moves --board 4").is_refused("there is no board 4: boards has 3 boards");
    review("23 --board 4").is_refused("there is no board 4: boards has 3 boards");
    review("- --board 3").is_refused("<stdin> has no solution for board 3");
    review("moves").is_refused("say which --board");
    review("lost.txt --board 1").is_refused("lost.txt is no file");
}

#[test]
fn a_file_name_stays_text() {
    for command in ["solve", "deal", "review", "verify classic-7", "stats --import"] {
        let refused = floodit(&format!("{command} a\u{1b}[2J\u{202e}\u{9b}.txt"), "");
        refused.is_refused("a\u{fffd}[2J\u{fffd}\u{fffd}.txt");
        assert!(!refused.err.contains(['\u{1b}', '\u{202e}', '\u{9b}']), "{command}");
    }
}

#[test]
fn both_cases_of_a_letter_are_noted_or_kept_apart() {
    let folder = Folder::new().with("board", "b b B\nB B b\nb B B\n");
    assert!(folder.run("solve board", "").err.contains("one colour (--keep-case"));
    let solved = folder.run("solve board --keep-case", "").ok();
    assert_eq!(solved, "Bb\n");
    assert_eq!(folder.run("verify board - --keep-case", solved).ok(), "Total moves: 2\n");
}

#[test]
fn json_has_one_object_a_board() {
    let verify = |options| boards().run(&format!("verify boards - {options}"), "323\n\n2");
    assert_eq!(verify("--json").status, 1);
    let objects = [r#"true,"length":3"#, r#"true,"length":0"#, r#"false,"length":1"#];
    assert_eq!(verify("--json").out, objects.map(|it| format!("{{\"valid\":{it}}}\n")).concat());
    let with_par = objects
        .iter()
        .zip([2, 0, 3])
        .map(|(it, par)| format!("{{\"valid\":{it},\"par\":{par}}}\n"));
    assert_eq!(verify("--json --par").out, with_par.collect::<String>());
}

#[test]
fn an_unproved_par_is_not_given() {
    let moves = "123456789abcdefg".repeat(128);
    let verify = |options| {
        floodit(&format!("verify custom-64x64-c16-1 - --par --time-limit 0.05 {options}"), &*moves)
    };
    assert!(verify("--json").json()[0]["par"].is_null());
    assert!(verify("").ok().ends_with("as par was not proved: 1 board\n"));
}
