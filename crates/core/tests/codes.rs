//! Codes give the same boards for ever, and a bad one names its fault.

use floodit_core::{Code, CodeErrorKind, Colour, Day, Link};

fn cells(code: &str) -> String {
    Colour::spell(code.parse::<Code>().unwrap().board().cells())
}

#[test]
fn bbc_boards_are_the_originals() {
    let vectors: Vec<_> = include_str!("bbc.txt").lines().skip(1).collect();
    assert_eq!(vectors.len(), 6);
    for vector in vectors {
        let fields: Vec<_> = vector.split(' ').collect();
        assert_eq!(cells(&format!("bbc-{}", fields[0])), fields[2]);
    }
}

/// The vectors come from a separate implementation of ChaCha8, by the recipe in the manual.
#[test]
fn dealt_boards_are_pinned() {
    for vector in include_str!("dealt.txt").lines() {
        let (code, board) = vector.split_once(' ').unwrap();
        assert_eq!(cells(code), board, "{code}");
    }
}

#[test]
fn links_are_written_as_they_are_read() {
    for text in [
        "classic-18446744073709551615",
        "bbc-1:14",
        "daily-2028-02-29",
        "custom-64x2-c16-l99999-0",
        "custom-2x3-c2-5",
        "board-3x2-r1c2-12233g:2",
        "board-2x2-r0c0-l1-1111",
        "custom-20x12-c8-mid-l30-7",
        "custom-2x3-c2-mid-5",
        "drill-2-5x5-c4-mid-l4-9",
        "drill-10-9x9-c6-l12-0",
        "drill-3-7x7-c4-l6-12345-3142:1",
        "drill-l18-classic-7-6252:1",
        "drill-l20-daily-2026-12-25-0",
        "drill-l2-board-3x2-r1c2-l9-122334-3",
    ] {
        assert_eq!(text.parse::<Link>().unwrap().to_string(), text);
    }
}

#[test]
fn links_are_read_as_people_pass_them_on() {
    for text in [" BBC-1:14\n", "#bbc-1%3A14", "http://127.0.0.1:14625/#bbc-1:14", "bbc-01:6114"] {
        assert!(Link::resembles(text));
        assert_eq!(text.parse::<Link>().unwrap().to_string(), "bbc-1:14");
    }
}

#[test]
fn a_bad_link_names_the_cause() {
    for (text, cause) in [
        ("chess-1", "starts with classic-"),
        ("classic-", "number is missing"),
        ("classic-+7", "not a whole number"),
        ("classic-18446744073709551616", "too large"),
        ("bbc-0", "1 to 2147483647"),
        ("bbc-2147483648", "1 to 2147483647"),
        ("daily-2027-02-29", "not a date"),
        ("custom-65x2-c6-1", "sides of 2 to 64"),
        ("custom-9x9-c17-1", "2 to 16 colours"),
        ("custom-9x9-c6-l0-1", "a limit is 1 to"),
        ("custom-9x9-1", "is written as"),
        ("board-2x2-r2c0-1212", "off the 2x2 board"),
        ("board-2x2-r0c0-121", "4 cells, but there are 3"),
        ("classic-7:17", "“7” is not one of the colours 123456"),
        ("board-2x2-r0c0-1222:21", "won after 1 of 2 moves"),
        ("drill-11-7x7-c4-l6-1", "level is 1 to 10"),
        ("drill-3-7x7-c4-1", "is written as"),
        ("drill-3-7x7-c4-l6-1-", "is written as"),
        ("drill-3-7x7-c4-l6-1-5", "not one of the colours"),
        ("drill-l6-classic-7", "is written as"),
        ("drill-l6-drill-l6-classic-7-1-2", "from another drill"),
        ("https://example.org/", "no game code"),
        ("classic-7:1+won", "“+won” is neither +lost nor 6 colours"),
        ("classic-7+ff0000-00ff00", "nor 6 colours"),
        ("board-2x2-r0c0-1221+ff0000-00ff0", "nor 2 colours"),
        ("classic-\u{1b}[2J", r"\u{1b}[2J"),
    ] {
        let message = text.parse::<Link>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_link_keeps_its_tags() {
    let bare: Link = "board-2x2-r0c0-1221:2".parse().unwrap();
    let fills = [[255, 0, 10], [0, 1, 2], [9, 9, 9]];
    let tagged = bare.clone().with_fills(&fills).given_up();
    assert_eq!(tagged.to_string(), "board-2x2-r0c0-1221:2+lost+ff000a-000102");
    assert_eq!((tagged.is_given_up(), tagged.fills()), (true, Some(&fills[..2])));
    assert_eq!(format!("https://example.org/#{tagged}").parse(), Ok(tagged));
    assert_eq!(bare.clone().with_fills(&fills[..1]), bare);
    assert!(!"board-2x2-r0c0-1221:21+lost".parse::<Link>().unwrap().is_given_up());
}

#[test]
fn a_code_gives_its_origin() {
    for (code, origin) in [
        ("custom-5x9-c6-1", (0, 0)),
        ("custom-5x9-c6-mid-1", (4, 2)),
        ("custom-20x12-c6-mid-1", (6, 10)),
        ("drill-l9-classic-7-62", (0, 13)),
        ("drill-l9-custom-20x12-c6-mid-1-0", (6, 9)),
    ] {
        let board = code.parse::<Code>().unwrap().board();
        assert_eq!(board.size().row_and_column(board.origin()), origin, "{code}");
    }
}

#[test]
fn a_bad_link_has_a_kind() {
    for (text, kind) in [
        ("hello", CodeErrorKind::NoCode),
        ("https://example.org/", CodeErrorKind::NoCode),
        ("daily-2027-02-29", CodeErrorKind::Misspelt),
        ("board-2x2-r0c0-121z", CodeErrorKind::Misspelt),
        ("custom-65x2-c6-1", CodeErrorKind::Sides),
        ("custom-9x9-c17-1", CodeErrorKind::Colours),
        ("custom-9x9-c6-l0-1", CodeErrorKind::Limit),
        ("classic-7:17", CodeErrorKind::Moves),
        ("board-2x2-r0c0-1222:21", CodeErrorKind::Moves),
    ] {
        assert_eq!(text.parse::<Link>().unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn days_are_counted_across_months_and_stop_at_the_calendars_ends() {
    let day = |text: &str| text.parse::<Day>().unwrap();
    let leap = day("2028-02-29");
    assert_eq!((leap.year(), leap.month(), leap.day(), leap.weekday()), (2028, 2, 29, 2));
    assert_eq!((leap.days_in_month(), day("2028-03-01").previous()), (29, Some(leap)));
    assert_eq!(leap.plus(-431), Some(day("2026-12-25")));
    assert_eq!(day("2026-12-25").days_since(leap), -431);
    assert_eq!([day("0001-01-01").previous(), leap.plus(i32::MAX), leap.plus(i32::MIN)], [None; 3]);
}
