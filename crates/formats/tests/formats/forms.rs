//! Any board reads the same in each of the ways that people write one, and only in those.

use floodit_formats::{Format, Puzzle, Reader};
use proptest::prelude::*;

use crate::{check, one, story};

type Rows = [Vec<u8>];

/// Each row as `before`, its cells with `between` them, and `after`. `#` is the row's number from
/// 1, `@` from 0, and `$` its letter.
fn lines(rows: &Rows, [before, between, after]: [&str; 3]) -> String {
    let line = |(at, row): (usize, &Vec<u8>)| {
        let cells: Vec<_> = row.iter().map(u8::to_string).collect();
        counted(before, at) + &cells.join(between) + after
    };
    rows.iter().enumerate().map(line).collect()
}

fn counted(pattern: &str, at: usize) -> String {
    let letter = char::from(b'A' + at as u8).to_string();
    pattern.replace('#', &(at + 1).to_string()).replace('@', &at.to_string()).replace('$', &letter)
}

/// The ways to write a board of any shape.
fn forms(rows: &Rows) -> Vec<String> {
    let (width, height) = (rows[0].len(), rows.len());
    let each = |parts| lines(rows, parts);
    let heads = |pattern| (0..width).map(|at| counted(pattern, at)).collect::<String>();
    let (tight, spaced, csv) = (each(["", "", "\n"]), each(["", " ", "\n"]), each(["", ",", "\n"]));
    let (nested, flat) = (format!("{rows:?}"), format!("{:?}", rows.concat()));
    let (barred, rule) = (each(["| ", " | ", " |\n"]), heads("+---") + "+\n");
    vec![
        // Headers.
        format!("{width} by {height} -> 12\n{tight}"),
        format!("{width}x{height}x10\n{tight}"),
        format!("Size: {height} × {width}\n\n{spaced}"),
        format!("{width} {height}\n{spaced}"),
        format!("{height} {width}\n\n{spaced}"),
        format!("v1\n{spaced}"),
        format!("1\n{height} {width}\n{spaced}0 0\n"),
        format!("1\n{height} {width} 6\n{spaced}"),
        format!("width={width}\nheight={height}\n{spaced}"),
        // Program text.
        format!("let b: [[u8; {width}]; {height}] = {nested};"),
        format!("board:\n{}", each(["  - [", ", ", "]\n"])),
        each(["", "", "\\r\\n"]),
        nested.clone(),
        format!("{rows:#?}"),
        format!("[{nested}]"),
        format!("import numpy as np\n\nboard = np.array({nested}, dtype=np.int8)\nprint(board)\n"),
        format!("board: list[list[int]] = {nested}  # mine\n\nsolve(board)"),
        format!(
            "{{\"name\": \"a [b]\", \"size\": [{width}, {height}], \"grid\": {rows:#?}, \"moves\": [1, 2]}}"
        ),
        format!(
            "{{'colors': [[255, 0, 0], [0, 255, 0]], 'level': {{'id': 3, 'cells': {nested}}}}}"
        ),
        format!("{{\"colors\": [\"red\", \"blue\"], \"start\": [0, 0], \"z\": {nested}}}"),
        format!("{{\"cells\": {flat}, \"width\": {width}, \"height\": {height}}}"),
        format!("{{\"rows\": [{}]}}", each(["\"", "", "\", "])),
        format!("{{\"board\": \"{}\"}}", each(["", "", "\\n"])),
        format!("[{}]", each(["[", " ", "]\n "])),
        format!("array([{}])", each(["[", "., ", ".],\n       "])),
        format!("[{}]", each(["['", "', '", "'], "])),
        format!("[{}]", each(["[np.int64(", "), np.int64(", ")], "])),
        format!("({})", each(["(", ", ", "), "])),
        format!(
            "// Level 1\nstatic const int b[{height}][{width}] = {{\n{}}};",
            each(["  {", ", ", "}, // row\n"])
        ),
        format!("int[][] b = new int[][]{{{}}};", each(["{", ",", "}, /* row */ "])),
        format!("let b = vec![{}];", each(["vec![", ", ", "], "])),
        format!("B = [{}];", each(["", " ", "; "])),
        format!("B = [{}]", each(["", ", ", ";\n"])),
        format!("B = [\n{spaced}]"),
        format!("ans =\n\n{}", each(["   ", "   ", "\n"])),
        format!("b <- rbind({})", each(["c(", ", ", "), "])),
        each(["{", ", ", "},\n"]),
        each(["[", ", ", "]\n"]),
        each(["", " ", "; "]),
        each(["", ",", ";"]),
        each(["", " ", " / "]),
        each(["", "", "/"]),
        // Tables.
        barred.clone(),
        each(["|", "", "|\n"]),
        each(["│", "│", "│\n"]),
        rule.clone() + &barred.replace('\n', &format!("\n{rule}")),
        format!("{}|\n{}|\n{barred}", heads("| $ "), heads("|:-:")),
        format!("{}|\n{}|\n{barred}", heads("| "), heads("|---")),
        barred.replacen('\n', &format!("\n{}|\n", heads("|---")), 1),
        format!(
            "|   {}|\n|--:{}|\n{}",
            heads("| @ "),
            heads("|--:"),
            each(["| @ | ", " | ", " |\n"])
        ),
        format!("{}\n{csv}", heads("$,")),
        format!("{}\n{}", heads(",@"), each(["@,", ",", "\n"])),
        format!("{}\n\n{}", heads(",@"), each(["@,", ",", "\n\n"])),
        format!("{}\n{}", heads("  @"), each(["@  ", "  ", "\n"])),
        format!("row{}\n{}", heads(";c#"), each(["r#;", ";", "\n"])),
        format!("{}\n{}", heads("\t$"), each(["#\t", "\t", "\n"])),
        format!("\"\"{}\n{}", heads(",\"V#\""), each(["\"#\",", ",", "\n"])),
        format!("{}\n{}", heads("\"V#\" "), each(["\"#\" ", " ", "\n"])),
        format!("    {}\n{}", heads(" [,#]"), each(["[#,]    ", "    ", "\n"])),
        format!("My board\n{}\n{}", heads(" #"), each(["$ ", " ", "\n"])),
        each(["$ ", " ", "\n"]),
        // Text that has travelled.
        each(["> ", " ", "\n"]),
        each([">>", "", "\n"]),
        format!("On Monday you wrote:\n> ```\n{}>\n", each(["> #. ", ",", "\n"])),
        each(["#: ", ",", "\n"]),
        each(["* ", "", "\n"]),
        each(["#) ", "", "\n"]),
        each(["Row #: ", " ", "\n"]),
        each(["     #\t", " ", "\n"]),
        each(["# | ", " ", "\n"]),
        each(["", ",", "\r\r\n"]),
        // Rows enough for several squares are read as those.
        each(["", ",", if height > width && height % width == 0 { "\n" } else { "\n\n" }]),
        format!("{tight}\x1a"),
        format!("{}\x1a", spaced.trim_end()),
    ]
}

/// Ways to write a board that the manual does not promise to read.
fn strange_forms(rows: &Rows) -> Vec<String> {
    let (width, height, flat) = (rows[0].len(), rows.len(), format!("{:?}", rows.concat()));
    let each = |parts| lines(rows, parts);
    let heads = |pattern| (0..width).map(|at| counted(pattern, at)).collect::<String>();
    let (spaced, csv) = (each(["", " ", "\n"]), each(["", ",", "\n"]));
    vec![
        format!("{height}\n{width}\n6\n{spaced}-1"),
        format!("matrix(c({}), nrow = {height})", &flat[1..flat.len() - 1]),
        format!("np.matrix('{}')", each(["", " ", "; "])),
        format!("({})", each(["(", " ", ") "])),
        each(["\"", "", "\" +\n"]),
        format!("np.array({flat}).reshape({height}, {width})"),
        format!("board = \"\"\"\n{spaced}\"\"\""),
        each(["row# = [", ", ", "]\n"]),
        each(["[", "][", "]\n"]),
        format!("{}\n\n{csv}", heads("col#,")),
        each(["# - ", " ", "\n"]),
        each(["@:", " ", "\n"]),
        each(["(#) ", " ", "\n"]),
        each(["# ", "", "\n"]),
    ]
}

/// The ways to write a square board, and how many times each has it.
fn square_forms(rows: &Rows) -> Vec<(String, usize)> {
    let side = rows.len();
    let (tight, spaced) = (lines(rows, ["", "", "\n"]), lines(rows, ["", " ", "\n"]));
    let (nested, flat) = (format!("{rows:?}"), format!("{:?}", rows.concat()));
    let line = lines(rows, ["", "", ""]);
    vec![
        (format!("{side}\n\n{tight}"), 1),
        (format!("{side}\n{spaced}{side}\n{spaced}0\n"), 2),
        (format!("{side} 6\n{spaced}{side} 6\n{tight}0 0\n"), 2),
        (format!("{side}\n{side}\n{spaced}"), 1),
        (format!("{side} 6 25\n{spaced}"), 1),
        (format!("3\n{side}\n{tight}{side}\n{tight}\n{side}\n{tight}"), 3),
        (format!("2\n\n{side} 6\n{spaced}\n{side} 6\n{spaced}"), 2),
        (format!("2\n{spaced}\n{spaced}"), 2),
        (format!("Case 1:\n{side}\n{spaced}Case 2:\n{side}\n{spaced}"), 2),
        (format!("{side}x{side}\n{tight}{side}x{side}\n{tight}"), 2),
        (format!("n = {side}\n{spaced}"), 1),
        (spaced.replacen('\n', "\n\n", 1), 1),
        (format!("{spaced}{spaced}").replace('\n', "\n\n"), 2),
        (format!("{spaced}-----\n{spaced}"), 2),
        (format!("[{nested}, {nested}]\n{nested}"), 3),
        (format!("{{\"grid\": {nested}}}\n{{\"grid\": {flat}}}\n{{\"board\": \"{line}\"}}"), 3),
        (
            format!(
                "{{\"boards\": [{{\"id\": 1, \"b\": {nested}}}, {{\"id\": 2, \"b\": {nested}}}]}}"
            ),
            2,
        ),
        (flat.clone(), 1),
        (lines(rows, ["", " ", " "]), 1),
        (lines(rows, ["", "", " "]), 1),
        (lines(rows, ["", "", ","]), 1),
        ((lines(rows, ["", "", "/"]) + "\n").repeat(3), 3),
    ]
}

fn rows_of(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let row =
        |row: &[_]| row.iter().map(|&cell| puzzle.labels.of(cell).parse().unwrap_or(99)).collect();
    puzzle.board.cells().chunks(puzzle.board.size().width()).map(row).collect()
}

fn misread(text: &str, rows: &Rows, times: usize) -> Option<String> {
    let read: Vec<_> = Reader::new(text.as_bytes()).map(|read| read.map(|p| rows_of(&p))).collect();
    (read != vec![Ok(rows.to_vec()); times])
        .then(|| format!("{text:?}\n=> {}\n", story(Reader::new(text.as_bytes()))))
}

fn board(width: usize, height: usize, lowest: u8) -> impl Strategy<Value = Vec<Vec<u8>>> {
    prop::collection::vec(prop::collection::vec(lowest..lowest + 4, width), height)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        max_shrink_iters: 0,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_reads_back_from_every_form(rows in (4..13_usize, 4..13_usize, 0..2_u8).prop_flat_map(|(w, h, lowest)| board(w, h, lowest))) {
        let wrong: String = forms(&rows).iter().filter_map(|text| misread(text, &rows, 1)).collect();
        prop_assert!(wrong.is_empty(), "{}", wrong);
    }

    #[test]
    fn a_strange_form_gives_no_other_board(rows in (5..13_usize, 5..13_usize).prop_flat_map(|(w, h)| board(w, h, 1))) {
        for text in strange_forms(&rows) {
            let is_right = Reader::new(text.as_bytes()).flatten().all(|it| rows_of(&it) == rows);
            prop_assert!(is_right, "{:?}", text);
        }
    }

    #[test]
    fn a_square_reads_back_from_contest_input(rows in (4..15_usize, 0..2_u8).prop_flat_map(|(side, lowest)| board(side, side, lowest))) {
        let all = square_forms(&rows).into_iter().chain(forms(&rows).into_iter().map(|text| (text, 1)));
        let wrong: String = all.filter_map(|(text, times)| misread(&text, &rows, times)).collect();
        prop_assert!(wrong.is_empty(), "{}", wrong);
    }
}

#[test]
fn contests_may_have_the_smallest_sides() {
    check(&[
        ("2\n1 1\n1 2\n3\n1 2 3\n2 2 2\n1 1 1\n0", "2x2 1112 / 3x3 123222111"),
        ("3\n1 2 3\n2 2 2\n1 1 1\n0", "3x3 123222111"),
        ("3\n1\n4\n2\n12\n21\n1\n3", "1x1 4 / 2x2 1221 / 1x1 3"),
        ("2\n2\n12\n21\n2\n11\n12", "2x2 1221 / 2x2 1112"),
        ("2\n3 3\n123\n231\n312\n3 3\n111\n222\n333", "3x3 123231312 / 3x3 111222333"),
    ]);
}

#[test]
fn a_marked_cell_is_the_origin() {
    for text in [
        "1 2 3\n2 [3] 1\n3 1 2",
        "1 2 3\n2[3]1\n3 1 2",
        "123\n2[3]1\n312",
        "{\"grid\": [[1, 2, 3], [2, 3, 1], [3, 1, 2]], \"origin\": [1, 1]}",
        "3\n1 2 3\n2 [3] 1\n3 1 2",
    ] {
        let puzzle = one(text);
        assert_eq!(
            (puzzle.board.origin(), puzzle.labels.spell(puzzle.board.cells())),
            (4, "123231312".into()),
            "{text}"
        );
    }
    assert_eq!(one("1 2 [3]\n2 3 1").board.origin(), 2);
    assert_eq!(one("[1]23\n231").board.size().to_string(), "3x2");
}

#[test]
fn cells_that_only_look_like_something_else_stay_cells() {
    for (text, cells) in [
        ("0 1 2 3\n1 2 3 0\n2 3 0 1\n3 0 1 2", 16),
        ("1 2 3 4 5\n2 3 4 5 1\n3 4 5 1 2\n4 5 1 2 3\n5 1 2 3 4", 25),
        ("a b c\nd e f\ng h i", 9),
        ("1 2 3\n1 1 2\n2 2 1\n1 2 1", 12),
        (">v<\n>^v\n<<>", 9),
        ("a-a\n---\nbab", 9),
        ("(()\n)((\n())", 9),
        ("1. 2. 1.\n2. 1. 1.", 6),
        ("10 20 30", 3),
        ("1\n2\n3", 3),
        ("02\n03\n13", 6),
        ("c4, c7\nc6, c1\nc5, c4", 6),
        ("---=-=---", 9),
        ("> + +\n> / /\n+ / >", 9),
        ("- 1 -\n- 2 1\n1 1 2", 9),
        ("My puzzle\n1 2 3\n2 3 1\n3 1 2", 9),
        ("My first puzzle\n1 2 3\n2 3 1\n3 1 2", 9),
    ] {
        assert_eq!(one(text).board.cells().len(), cells, "{text}");
    }
    assert_eq!(one("Board [easy]\n12\n21").board.cells().len(), 4);
}

#[test]
fn the_spaces_of_a_quoted_row_are_no_cells() {
    assert_eq!(one("'1 2 2'\n\"2 3 1\"").board, one("122\n231").board);
    assert_eq!(one("'10  20'").board.cells().len(), 2);
}

#[test]
fn a_line_of_no_cells_over_a_table_is_an_error() {
    assert!(Reader::new("''\n5 1 2\n6 2 1".as_bytes()).any(|read| read.is_err()));
}

#[test]
fn a_guess_names_the_option_for_the_other_reading() {
    let sizes = |text: &str, option: &str| {
        let (name, value) = option.split_once(' ').unwrap_or_default();
        let value = value.split(' ').next().unwrap();
        let format = Format::ALL.iter().copied().find(|format| format.name() == value);
        let reader = Reader::new(text.as_bytes()).format(format);
        let reader = reader.size(value.parse().ok().filter(|_| name == "--size"));
        reader.map(|read| read.unwrap().board.size().to_string()).collect::<Vec<_>>().join(" ")
    };
    for (text, likelier, other) in [
        ("123\n\n231\n312", "3x3", "3x1 3x2"),
        ("1 2 3 1\n2 3 1 1\n\n3 1 2 2\n1 1 1 1", "4x2 4x2", "4x4"),
        ("A,B,C\n1,2,3\n2,3,1\n3,1,2", "3x3", "3x4"),
        ("0,1,2,3\n1,2,3,1\n2,3,1,1\n3,1,2,2\n1,1,1,1", "4x4", "4x5"),
        ("1,2,3,4\n1,2,3,4\n2,3,1,1\n3,1,2,2\n1,1,1,1", "4x5", "4x4"),
        ("0,1,2,3,4\n1,1,2,3,1\n2,2,3,1,1\n3,3,1,2,2\n4,1,1,1,1", "4x4", "5x5"),
        ("4 2\n1 2 1 2\n2 1 2 1", "4x2", "2x4"),
        ("4 2 2\n1 2 1 2\n2 1 2 1", "4x2", "2x4"),
    ] {
        let first = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        let advice = first.notes.iter().find_map(|note| note.advice.clone()).expect(text);
        assert_eq!((&*sizes(text, ""), &*sizes(text, &advice)), (likelier, other), "{text}");
    }
}

#[test]
fn an_endless_array_of_boards_is_read_as_it_comes() {
    let text = format!("[{}", "{\"grid\": [[1, 2],\n[2, 1]]},\n".repeat(3));
    assert_eq!(
        story(Reader::new(text.as_bytes())),
        "2x2 1221 / 2x2 1221 / 2x2 1221 / ! line 1: this [ is never closed"
    );
}
