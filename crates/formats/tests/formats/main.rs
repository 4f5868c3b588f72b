//! Every format gives the right board however it was saved, and a bad one names its line and cause.

mod forms;
mod strange;

use std::io::{self, Read};

use floodit_core::{Board, Code, Colour, Link, Shape, Size};
use floodit_formats::{DiagnosticKind, Format, Puzzle, Reader, decode, read_one, write};
use proptest::prelude::*;

const BOARD: &str = "7x5 42232331322442431423432421324212333";
const SAVE: &str = include_str!("files/tatham-save.sav");
const FILES: [&str; 7] = [
    include_str!("files/grid.txt"),
    include_str!("files/grid.csv"),
    include_str!("files/grid-padded.txt"),
    include_str!("files/puchert.txt"),
    include_str!("files/sized.txt"),
    include_str!("files/tatham.txt"),
    SAVE,
];

fn link_of(text: &str) -> Result<Link, floodit_formats::Diagnostic> {
    read_one(text)?.link()
}

fn spell(board: &Board) -> String {
    format!("{} {}", board.size(), Colour::spell(board.cells()))
}

fn one(text: &str) -> Puzzle {
    let mut all: Vec<_> = Reader::new(text.as_bytes()).collect::<Result<_, _>>().unwrap();
    assert_eq!(all.len(), 1, "{text}");
    all.remove(0)
}

/// Each board, note and error, in order.
fn story(reader: Reader<impl Read>) -> String {
    let tell = |puzzle: Puzzle| {
        let notes = puzzle.notes.iter().map(|note| format!("({note}) "));
        notes.collect::<String>() + &spell(&puzzle.board)
    };
    let parts = reader.map(|read| read.map_or_else(|error| format!("! {error}"), tell));
    parts.collect::<Vec<_>>().join(" / ")
}

fn check(cases: &[(&str, &str)]) {
    let mut wrong = String::new();
    for (text, expected) in cases {
        let told = story(Reader::new(text.as_bytes()));
        wrong.extend((told != *expected).then(|| format!("{text:?}\n=> {told}\n")));
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn one_board_is_read_from_every_format_however_it_is_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for file in FILES {
        let savings: [Vec<u8>; 11] = [
            file.into(),
            file.replace('\n', "\r\n").into(),
            file.replace('\n', "\r").into(),
            file.replace('\n', " \t\n").into(),
            file.trim_end().into(),
            format!("\u{feff}{file}").into(),
            format!("\n \n# a comment\n{file}\n\n").into(),
            format!("```\n{file}```\n").into(),
            [b"# caf\xe9\n", file.as_bytes()].concat(),
            utf16(&format!("\u{feff}{file}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{file}"), u16::to_be_bytes),
        ];
        for bytes in savings {
            assert_eq!(
                story(Reader::new(decode(&bytes[..]))),
                BOARD,
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
        let titled = story(Reader::new(format!("My red board\n{file}").as_bytes()));
        assert_eq!(titled, format!("(line 1: “My red board” is skipped as a title) {BOARD}"));
    }
    assert_eq!(story(Reader::new(FILES.join("\n").as_bytes())), [BOARD; 7].join(" / "));
}

#[test]
fn cells_are_parted_and_labelled_in_any_way() {
    check(&[
        ("\"1\";\"2\";\"\";\n\"2\";\"3\";\"\";\n;;;\n", "2x2 1223"),
        ("0, 1.0,,\n1E+00,\t\n", "! line 2: row has 1 cell, the rows above have 2"),
        ("0, 1.0,,\n1E+00, ２\n", "2x2 1223"),
        ("Red BLUE # top\nblue gray", "2x2 1448"),
        ("light blue,red\nred,\"Light Blue\"", "2x2 2112"),
        ("🟥⬛\u{fe0f}\n⬛🟪", "2x2 1775"),
        ("#c02010 #FFF\n#fff #38a870", "2x2 3112"),
        ("RG\nbY", "2x2 1243"),
        ("Жж\nЯa", "(line 1: “Ж” and “ж” are read as one colour) 2x2 2231"),
        ("19\nag", "2x2 19ag"),
        ("100 20\n3 3", "2x2 3211"),
    ]);
}

#[test]
fn moves_are_spelt_in_the_boards_own_symbols() {
    for (text, typed, spelt) in [
        ("0a\nAz", "A z,0", "az0"),
        ("01 02\n02 10", "2 10", "02 10"),
        ("Red,light blue\nred,red", "LIGHT_BLUE red", "light_blue Red"),
        ("1.0,2.0\n2.0,3E+00", "2 3", "23"),
        ("🟥🟩\n🟩🟦", "🟩🟦", "🟩🟦"),
    ] {
        let labels = one(text).labels;
        assert_eq!(labels.spell(&labels.read(typed).unwrap()), spelt);
        assert!(labels.read("7").unwrap_err().text.starts_with("“7” is not one of"));
    }
}

#[test]
fn lines_of_a_square_length_are_read_by_the_stated_rule() {
    for (width, height, boards, is_noted) in [
        (4, 1, 1, false),
        (4, 3, 1, true),
        (16, 20, 1, true),
        (25, 24, 24, true),
        (25, 25, 1, true),
        (25, 26, 26, true),
        (64, 64, 1, true),
        (81, 81, 81, false),
        (24, 30, 1, false),
    ] {
        let text = format!("{}2\n", "1".repeat(width - 1)).repeat(height);
        let all: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        let notes: usize = all.iter().map(|puzzle| puzzle.notes.len()).sum();
        assert_eq!((all.len(), notes), (boards, is_noted.into()), "{width} by {height}");
    }
}

#[test]
fn a_header_is_told_from_a_narrow_row() {
    let both = "(line 1: this line is read as a header, since the cells below match it) 3x2 123321";
    check(&[
        ("2 3 3\n1 2 3\n3 2 1", both),
        ("2 3 2\n1 2 3\n3 2 1", "3x3 232123321"),
        ("2 3 3\n1 2 3\n3 2 1\n1 1 1", "3x4 233123321111"),
        ("2 3 3\n1 2 3\n3 2 1\n2\n2 2 2\n1 2\n2 1 0", &format!("{both} / 2x2 1221")),
        ("2 4 2\n1122\n\n2211\n\n1", "4x2 11222211"),
        ("2 3\n1 2 3\n3 2 1", "3x2 123321"),
        ("2 2\n1 1\n\n1 2\n2 1", "2x2 2211 / 2x2 1221"),
        ("2 3 2\n1 2 1\n\n1 2 2\n2 1 1", "3x2 232121 / 3x2 122211"),
    ]);
    assert_eq!(one("2 3\n1 2\na b c\nc b a").board.origin(), 5);
}

#[test]
fn a_doubtful_reading_is_noted() {
    for (text, note) in [
        ("12121", "lone row is read as a 5x1 board"),
        ("1,2,wall\n3,wall,1", "line 1: “wall” is read as a colour"),
        ("121\n# next\n212", "line 3: the rows around a comment"),
        ("4 2 2\n1 2 1 2\n2 1 2 1", "read as columns and rows, as the lines are"),
    ] {
        assert!(one(text).notes[0].to_string().contains(note), "{text}");
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    let (line, mut wrong) = ("12".repeat(50), String::new());
    let many: Vec<_> = (0..66).map(|label| label.to_string()).collect();
    for (text, cause) in [
        (" \n# nothing\n", "! there is no board"),
        ("123\n12\n123", "line 2: row has 2 cells, the rows above have 3"),
        ("red blue\nred blue red", "line 2: row has 3 cells"),
        (
            &format!("{line}\n{}", &line[1..]),
            "12 / ! line 2: line has 99 cells, which is not a square",
        ),
        (&line[1..], "line 1: line has 99 cells"),
        ("this is no board", "is not a board"),
        ("#DIV/0!,1\n1,2\n2,1", "line 1: cell 1 is “#DIV/0!”"),
        ("1,,2\n1,2,2", "line 1: cell 2 is empty"),
        ("1 2]\n2 1", "has a stray bracket"),
        ("[[1, 2],\n[2, 1, 1]]", "line 2: row has 3 cells"),
        ("[\n[1, 2],\n[2, 1]", "line 1: this [ is never closed"),
        ("[[1 2 ... 1]\n [2 1 ... 1]]", "line 1: “...” stands for cells"),
        ("{\"id\": 1, \"tags\": [\"a\", \"b\"]}", "no board in these brackets"),
        (&"[".repeat(99), "nested too deeply"),
        ("[3] 2 1\n2 [1] 1", "line 2: a second cell is marked"),
        ("3\n123\n231", "line 2: this board ends after 2 rows"),
        ("3\n123\n231\n312\n123", "line 5: there are too many cells"),
        ("2\n3\n123\n231\n312", "312 / ! line 1: 2 is neither"),
        ("a b\nb \u{1b}[2Jc", r"line 2: cell 2 is “\u{1b}[2Jc”, which has a control character"),
        ("12\n1\0", "line 2: this has a NUL byte"),
        ("2 4 2\n1 2 1 2\n1 2", "line 1: the board ends after 6 cells"),
        ("1 4 2\n1 2 1 2\n1 2 1 2", "! line 3: there are too many cells"),
        ("1 4 2\n1 2 3 2", "line 1: the header says 2 colours"),
        ("2 3\n2 0\na b c\nc b a", "origin 2,0 is off"),
        ("99999 99999 6\n1 2 3 4", "sides are 1 to 256"),
        (&"12\n".repeat(257), "line 257: this board is past the limit of 256 rows"),
        (&"1".repeat(257 * 257), "limit of 256"),
        (&many.join(" "), "past the limit of 64"),
        ("12x12c6m5#123", "Copy the game ID instead"),
        ("2x2:011,3", "has 4 cells, but there are 3"),
        ("2x2:0112", "cut short"),
        (&SAVE.replace(":5:Flood", ":5:Mines"), "line 3: GAME is “Mines”, not Flood"),
        (&SAVE.replace("M2", "M7"), "line 11: MOVE is “M7”, which is not a colour"),
        (&SAVE[..SAVE.len() - 28], "STATEPOS is “3”, but the states are 1 to 2"),
    ] {
        let story = story(Reader::new(decode(text.as_bytes())));
        wrong.extend((!story.contains(cause)).then(|| format!("{cause}\n=> {story}\n")));
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn an_endless_line_or_board_is_refused() {
    assert!(story(Reader::new(io::repeat(b'1'))).contains("line is past the limit of 4 MiB"));
    let padded = format!("256 256 2\n{}", format!("1{}2\n", " ".repeat(999)).repeat(5000));
    assert!(story(Reader::new(padded.as_bytes())).contains("board is past the limit of 4 MiB"));
}

#[test]
fn a_size_or_a_format_overrides_what_is_detected() {
    let read = |text: &str, format, size: &str| {
        story(Reader::new(text.as_bytes()).format(format).size(size.parse().ok()))
    };
    assert_eq!(
        read("123321\n123\n231\n1 1 1\n2 2 2", None, "3x2"),
        "3x2 123321 / 3x2 123231 / 3x2 111222"
    );
    assert_eq!(read("2 3 3\n1 2 3\n3 2 1", None, "3"), "3x3 233123321");
    assert_eq!(read("2 3 3\n1 2 3\n3 2 1", Some(Format::Grid), ""), "3x3 233123321");
    assert_eq!(read("2 2 2 1 2 2 1 2", Some(Format::Sized), ""), "2x2 1221");
    assert_eq!(read("1221\n2112", Some(Format::Line), ""), "2x2 1221 / 2x2 2112");
    assert!(read(FILES[0], None, "5x7").contains("line 1: line has 7 cells"));
    assert!(read(FILES[4], None, "5x7").contains("this board is 7x5, not 5x7"));
}

#[test]
fn a_save_file_has_its_moves_up_to_the_state_shown() {
    let moves = |text: &str| Colour::spell(&one(text).moves);
    assert_eq!((moves(SAVE).as_str(), one(SAVE).limit), ("23", Some(9)));
    let longer = SAVE.replace("STATEPOS:1:3", "STATEPOS:1:7");
    assert_eq!(moves(&format!("{longer}RESTART :1:x\nSOLVE   :4:S1,2\nMOVE    :2:M1\n")), "2");
}

#[test]
fn any_pasted_text_of_one_board_opens() {
    let small = "board-3x2-r0c0-l4-122333";
    for (text, link) in [
        (" #Classic-7%3A62\n", "classic-7:62"),
        ("Floodit Classic 7\nWon in 2 moves\n🟩🟥\nhttps://example.org/#classic-7", "classic-7"),
        ("Beat this! https://example.org/#classic-7:62.", "classic-7:62"),
        ("Beat it: https://example.org/#classic-7:62%2Blost!", "classic-7:62+lost"),
        ("board-2x2-r0c0-1221+FF0000-00ff00", "board-2x2-r0c0-1221+ff0000-00ff00"),
        ("Try this\nboard-game: classic-7", "classic-7"),
        ("[classic-7](https://example.org/#classic-7:6), at https://example.com", "classic-7:6"),
        ("Stuck on “3x2:011222,4”, help?", small),
        ("# from classic-7\n12\n21", "board-2x2-r0c0-1221"),
        ("[[1,2],[2,1]]", "board-2x2-r0c0-1221"),
        ("3x2c3m0:011222,4", small),
        ("https://example.org/flood.html#3x2%3A011222%2C4", small),
        ("1221", "board-2x2-r0c0-1221"),
        (SAVE, "board-7x5-r0c0-l9-42232331322442431423432421324212333:23"),
    ] {
        assert_eq!(link_of(text).unwrap().to_string(), link);
    }
    for (text, cause) in [
        ("", "no board"),
        ("chess-1", "“chess-1” is not a game code"),
        ("oops", "“oops” is not a game code"),
        ("<u>7</u>x", "is no colour's label"),
        ("classic-x", "not a whole number"),
        ("https://example.org/", "no game code"),
        ("#12x12c6m5%23123", "random seed"),
        ("12\n21\n\n12\n21", "several boards"),
        ("classic-1\nclassic-2", "several boards"),
        ("classic-1 or classic-2?", "not a game code"),
        ("# from classic-7\n123\n21", "row has 2 cells"),
        (&"12\n".repeat(65), "sides of 2 to 64"),
    ] {
        assert!(link_of(text).unwrap_err().text.contains(cause), "{text}");
    }
}

#[test]
fn a_save_that_was_played_past_its_limit_opens_without_one() {
    let pasted = read_one(&SAVE.replace("222,9", "222,1")).unwrap();
    assert_eq!(
        (pasted.link().unwrap().code().limit(), pasted.link().unwrap().moves().len()),
        (None, 2)
    );
    assert_eq!(pasted.notes[0].kind, DiagnosticKind::PastLimit { limit: 1 });
    assert!(pasted.is_tathams() && !read_one(FILES[0]).unwrap().is_tathams());
}

#[test]
fn what_reaches_a_player_has_a_kind() {
    for (text, kind) in [
        ("oops", DiagnosticKind::NoBoard),
        ("classic-1\nclassic-2", DiagnosticKind::SeveralBoards),
        ("123\n12", DiagnosticKind::Ragged { cells: 2, expected: 3 }),
        ("classic-x", DiagnosticKind::BadCode { cause: "“x” is not a whole number".into() }),
        ("2x2:0112,0", DiagnosticKind::BadLimit),
        ("11\n11", DiagnosticKind::Unplayable),
        ("board-2x2-r0c0-1111", DiagnosticKind::Unplayable),
        ("12x12#123", DiagnosticKind::TathamSeed),
        (&"12\n".repeat(65), DiagnosticKind::Unplayable),
    ] {
        assert_eq!(link_of(text).unwrap_err().kind, kind, "{text}");
    }
    let size = Size::new(3, 3).unwrap();
    assert_eq!(
        read_one("123\n\n231\n312").unwrap().notes[0].kind,
        DiagnosticKind::Guessed { size }
    );
}

#[test]
fn a_column_of_long_labels_is_not_cut_up() {
    let read = Reader::new("2 1\n1 0\n17\n11".as_bytes()).format(Some(Format::Puchert));
    let Puzzle { board, labels, .. } = read.map(Result::unwrap).next().unwrap();
    assert_eq!((board.origin(), labels.spell(board.cells())), (1, "17 11".into()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Narrow boards of few colours are the ones whose top row can pass for a header.
    #[test]
    fn what_is_written_reads_back(width in 2..7_usize, height in 2..7_usize, colours in prop_oneof![2..5_usize, 2..=16_usize], seed: u64) {
        let shape = Shape::new(Size::new(width, height).unwrap(), colours).unwrap();
        let link = Link::from(Code::custom(shape, Some(9), seed).unwrap());
        let cells = Colour::spell(link.code().board().cells());
        for format in [Format::Grid, Format::Sized, Format::Tatham, Format::Code] {
            if format == Format::Tatham && colours > 10 {
                prop_assert!(write(&link, format).is_err());
                continue;
            }
            let Puzzle { board, labels, .. } = one(&write(&link, format).unwrap());
            let numbered = |&cell| Colour::new(labels.of(cell).parse::<usize>().unwrap() - 1).unwrap();
            let read = match format {
                Format::Grid => labels.spell(board.cells()),
                Format::Sized => Colour::spell(&board.cells().iter().map(numbered).collect::<Vec<_>>()),
                _ => Colour::spell(board.cells()),
            };
            prop_assert_eq!((board.size(), &read), (shape.size(), &cells));
        }
    }
}
