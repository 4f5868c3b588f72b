//! Text in a form that the reader may not know is read as its board or refused, and never as another.

use floodit_formats::{Puzzle, Reader};
use proptest::{prelude::*, sample::select};

use crate::{check, one, story};

const LABELS: [&str; 10] = [
    "1 2 3 4",
    "0 1 2 3",
    "a b c d",
    "R G B Y",
    "01 02 03 04",
    "c1 c2 c3 c4",
    "red green blue yellow",
    "#f00 #0f0 #00f #ff0",
    "🟥 🟩 🟦 🟨",
    "🇯🇵 🇫🇷 👩‍🚀 e\u{301}",
];
const SEPARATORS: [&str; 20] = [
    " ", " ", " ", ",", ", ", ";", "\t", "|", " | ", "-", " - ", ":", "/", "_", " & ", "->", "、",
    "\u{a0}", " and ", ";;",
];
/// In these, `_` is what they surround, `$` a row's number, and `^` a head for each column.
const QUOTES: [&str; 12] =
    ["_", "_", "_", "_", "_", "\"_\"", "'_'", "`_`", "(_)", "<_>", "“_”", "<td>_</td>"];
const MARGINS: [&str; 26] = [
    "_",
    "_",
    "_",
    "_",
    "_",
    "_",
    "> _",
    "- _",
    "% _",
    "$ _",
    "$: _",
    "$→_",
    "row$=_",
    "Row $: _",
    "INFO _",
    "_ $",
    "_ # row $",
    "_;",
    "_ \\\\",
    "[_],",
    "(_)",
    "| _ |",
    "<tr>_</tr>",
    "row(_).",
    "\"_\\n\" +",
    "add([_])",
];
const WRAPPERS: [&str; 18] = [
    "_",
    "_",
    "_",
    "_",
    "My board\n_",
    "sep=;\n_",
    "^\n_",
    "_^",
    "```\n_```",
    "_\nPar 7",
    "_\n1 2 1 3 1",
    "board = [\n_]",
    "<table>\n_</table>",
    "{\\rtf1\n_}",
    "~~~\n_~~~",
    "colours: 4\n_",
    "INKS = ['red', 'tan', 'sky', 'ash']\n\n_",
    "\\begin{matrix}\n_\\end{matrix}",
];

/// Each cell's colour, numbered in order of first appearance.
fn pattern<T: PartialEq>(cells: &[T]) -> Vec<usize> {
    cells.iter().map(|cell| cells.iter().position(|first| first == cell).unwrap()).collect()
}

fn rows() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let rows =
        |(width, height)| prop::collection::vec(prop::collection::vec(0..4_usize, width), height);
    (5..10_usize, 5..10_usize).prop_flat_map(rows)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        max_shrink_iters: 0,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_in_any_form_is_read_or_refused(
        rows in rows(),
        labels in select(&LABELS[..]),
        separator in select(&SEPARATORS[..]),
        quotes in select(&QUOTES[..]),
        margin in select(&MARGINS[..]),
        wrapper in select(&WRAPPERS[..]),
    ) {
        let (labels, width): (Vec<_>, _) = (labels.split(' ').collect(), rows[0].len());
        let line = |(row, number): (&Vec<usize>, usize)| {
            let cells: Vec<_> = row.iter().map(|&cell| quotes.replace('_', labels[cell])).collect();
            margin.replace('$', &number.to_string()).replace('_', &cells.join(separator)) + "\n"
        };
        let heads: Vec<_> = (1..=width).map(|column| format!("col{column}")).collect();
        let lines: String = rows.iter().zip(1..).map(line).collect();
        let text = wrapper.replace('_', &lines).replace('^', &heads.join(separator));

        let boards: Vec<_> = Reader::new(text.as_bytes()).flatten().map(|it| it.board).collect();
        let read: Vec<_> = boards.iter().map(|it| (it.size().width(), it.origin(), pattern(it.cells()))).collect();
        let is_right = read.is_empty() || read == [(width, 0, pattern(&rows.concat()))];
        prop_assert!(is_right, "{:?}\n=> {}", text, story(Reader::new(text.as_bytes())));
    }
}

#[test]
fn other_separators_and_quoting_are_understood() {
    check(&[
        ("1-2-2\n2-3-1", "3x2 122231"),
        ("3:2:2\n4:3:1", "3x2 322431"),
        ("1,0;2,0\n2,0;3,0", "2x2 1223"),
        ("red,\"blue, dark\"\n\"blue, dark\",red", "2x2 1221"),
        ("🇫🇷🇯🇵\n🇯🇵🇯🇵", "2x2 1222"),
        ("#f00 #0f0 # top\n#0f0 #0f0", "2x2 2111"),
        (r#"{"name": "Level #3", "grid": ["\u0031\u0032", "23"]}"#, "2x2 1223"),
        ("sep=,\n1,2,2,1\n2,3,1,1", "(line 1: “sep=” is skipped as a title) 4x2 12212311"),
    ]);
}

#[test]
fn what_is_no_board_is_refused_with_its_cause() {
    for (text, cause) in [
        ("1,2,2\n3,NaN,1", "line 2: “NaN” stands for a cell that is missing"),
        ("[['red', None],\n['red', 'tan']]", "line 1: “None” stands for a cell"),
        (",1,2\n2,1,", "line 2: this row has its empty cells elsewhere"),
        ("1,2,3\n2,1\n3,1,2", "line 2: row has 2 cells"),
        ("1 2 | 2 1\n2 2 | 1 1", "is several cells"),
        ("1 2 = 2 1\n2 2 = 1 3", "“=” stands among the cells as a separator"),
        ("*****\n*123*\n*231*\n*****", "“*” stands among the cells as a separator or a margin"),
        ("x..x\n#..x\n.xx.", "line 2: this is as much a row as a comment"),
        ("0,0,2\n0,1,1\n0,2,1\n1,0,2\n1,1,2\n1,2,1", "give each cell's place"),
        ("+--+-\n-----\n++-++", "line 2: this is as much a row as a comment or a rule"),
        (". # o # .\no # . # o", "cell 2 is “#”"),
        ("1 2 3\n2 ? 1\n1 1 2", "line 2: “?” stands alone among numbers"),
        ("255,0,0\n0,255,0\n255,0,0\n0,0,255", "colours in RGB"),
        (r#"{"size": "8x2", "cells": "1231233121231231"}"#, "size that is stated here"),
        ("[[0] * 3, [1, 2, 1]]", "stands among rows"),
        ("cell(1,1,3).\ncell(1,2,1).", "no board in these brackets"),
        (
            "[[[0, 0, 255], [255, 0, 0]], [[0, 0, 255], [0, 0, 255]]]",
            "may be colours, rows or boards",
        ),
        ("np.array([[1, 2], [2, 2]]).T", "would rearrange the cells"),
        ("matrix(c(1, 2, 2, 2), nrow = 2)", "would rearrange the cells"),
        (r#"{"height": 3, "grid": [[1, 2], [2, 2]]}"#, "size that is stated here"),
        ("Size: 3x3\n1 2 2\n2 3 1", "ends after 2 rows"),
        ("12\n21\n\n2 1 2", "2x2 1221 / ! line 4: “2 1 2” is more like a list of moves"),
    ] {
        let story = story(Reader::new(text.as_bytes()));
        assert!(story.contains(cause), "{text:?}\n=> {story}");
    }
}

#[test]
fn a_key_that_bears_on_the_answer_is_used_or_named() {
    let with = |keys: &str| one(&format!("{{{keys}, \"grid\": [[1, 2, 2], [2, 3, 1]]}}"));
    for keys in [
        r#""origin": {"row": 1, "col": 2}"#,
        r#""start": {"x": 2, "y": 1}"#,
        "startRow: 1, startCol: 2",
        "settings: {name: 1, origin: [1, 2]}",
    ] {
        assert_eq!(with(keys).board.origin(), 5, "{keys}");
    }
    assert_eq!(one("origin: 1, 2\n122\n231").board.origin(), 5);
    let texts = |puzzle: Puzzle| puzzle.notes.into_iter().map(|note| note.text).collect::<String>();
    assert_eq!(texts(with(r#""targetColor": 2, "id": 7"#)), "“targetColor” is not used");
    assert_eq!(texts(with(r#""portals": [{"pair": [[0, 1], [1, 2]]}]"#)), "“portals” is not used");
    let wide = format!("{{\"width\": 36, \"grid\": {:?}}}", [[1, 2].repeat(18), [2, 1].repeat(18)]);
    assert_eq!(one(&wide).board.size().to_string(), "36x2");
}

#[test]
fn what_only_the_end_shows_is_said_there() {
    let last_notes = |text: &str| {
        let mut reader = Reader::new(text.as_bytes());
        let boards = reader.by_ref().map(Result::unwrap).count();
        (boards, reader.notes().iter().map(ToString::to_string).collect::<String>())
    };
    let line = "1234".repeat(25) + "\n";
    let note = "line 1: 100 lines of 100 cells are read as a 10x10 board each";
    assert_eq!(last_notes(&line.repeat(100)), (100, note.into()));
    assert_eq!(last_notes(&line.repeat(101)), (101, String::new()));
    let (boards, note) = last_notes("3\n123\n231\n312\n0\n3\n111\n222\n333");
    assert_eq!((boards, note.starts_with("line 6: “3” is skipped")), (1, true));
}

#[test]
fn a_column_in_another_format_of_number_is_still_cells() {
    let rows = [",1,3,4,2,4", ",4,3,1,1,2", ",2,2,4,3,1", ",3,1,2,4,4", ",2,4,1,3,3", ",1,2,3,1,2"];
    let board = |suffix: &str| {
        let rows =
            [1, 2, 1, 3, 1, 4].iter().zip(rows).map(|(n, row)| format!("{n}{suffix}{row}\n"));
        one(&rows.collect::<String>()).board
    };
    assert_eq!(board("E+00"), board(""));
    assert_eq!(board(".00"), board(""));
}
