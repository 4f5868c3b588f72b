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
        let several =
            ["N\nM", "N\n\nM\n", "N M", "N: M", "N moves: M", "Moves: N\nSolution: M", "N\n[M]"];
        let patterns = several.iter().flat_map(|it| ["", " ", ", "].map(|gap| (*it, gap)));
        let others =
            [("N\nM", "\n"), ("['M']", "', '"), ("Case #1: M", " -> "), ("{\"moves\": [M]}", ",")];
        for (pattern, gap) in patterns.chain(others).chain((boards == 1).then_some(("M", "\n"))) {
            let write = |line: &&str| {
                let moves = line.chars().map(String::from).collect::<Vec<_>>().join(gap);
                let pattern =
                    pattern.replace("Moves", "moves").replace('N', &line.len().to_string());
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
Over par  Boards
       0       1  #
       1       1  #
       2       0
       3       1  #
Worst boards:
  board 4: 5 moves, par 2 (+3)
  board 1: 3 moves, par 2 (+1)
"
    );
    folder.run("verify boards - --par", "23\n7").is_refused("<stdin>:2: “7” is not one of");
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
