use crossterm::event::{KeyEvent, KeyEventKind};
use floodit_core::{Colour, Link};
use ratatui::style::Modifier;

use super::*;

const SLOPPY: &str = "classic-7:123456123456123456";

/// The column and row of each cell of `code` after its moves, with its colour and whether it floods.
fn cells(code: &str) -> Vec<(u16, u16, Colour, bool)> {
    let position = code.parse::<Link>().unwrap().round().position().clone();
    let board = position.board();
    let describe = |(cell, &colour)| {
        let (row, column) = board.size().row_and_column(cell);
        (column as u16, row as u16, colour, position.floods(cell))
    };
    board.cells().iter().enumerate().map(describe).collect()
}

#[test]
fn every_cell_is_two_columns_of_its_colour_at_each_depth() {
    use Color::*;
    let depths = [
        (Depth::True, [1, 2, 3, 4, 5, 6].map(fill)),
        (Depth::Indexed, [88, 35, 226, 25, 177, 159].map(Indexed)),
        (Depth::Sixteen, [Red, Green, LightYellow, Blue, Magenta, LightCyan]),
    ];
    for (depth, fills) in depths {
        let mut player = Player::with(SLOPPY, depth);
        let ((left, top), screen) = (player.find("●"), player.screen());
        for (column, row, colour, _) in cells(SLOPPY) {
            let pair = [0, 1].map(|half| screen[(left + 2 * column + half, top + row)].bg);
            assert_eq!(pair, [fills[colour.index()]; 2], "{depth:?} at {column},{row}");
        }
    }
}

#[test]
fn without_colour_cells_are_digits_and_the_flood_is_reversed() {
    let mut player = Player::with(SLOPPY, Depth::None);
    let ((left, top), screen) = (player.find("●"), player.screen());
    for (column, row, colour, floods) in cells(SLOPPY) {
        let cell = &screen[(left + 2 * column + 1, top + row)];
        assert_eq!(cell.symbol(), Colour::spell(&[colour]));
        assert_eq!(cell.modifier.contains(Modifier::REVERSED), floods);
    }
    for keys in ["h", "12345678", "v", "p"] {
        let screen = player.keys(keys).think().screen();
        assert!(
            screen.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn the_outline_lies_on_the_floods_edge_and_nowhere_else() {
    let mut player = Player::at(SLOPPY);
    let ((left, top), screen, cells) = (player.find("●"), player.screen(), cells(SLOPPY));
    let is = |x, y, block| screen[(x, y)].symbol() == block;
    for (cell, &(column, row, _, floods)) in cells.iter().enumerate() {
        let (x, y) = (left + 2 * column + 1, top + row);
        if column < 13 {
            assert_eq!(
                is(x, y, "▕") || is(x + 1, y, "▏"),
                floods != cells[cell + 1].3,
                "{column},{row}"
            );
        }
        if row < 13 {
            let is_drawn = (x - 1..=x).any(|x| is(x, y, "▁") || is(x, y + 1, "▔"));
            assert_eq!(is_drawn, floods != cells[cell + 14].3, "{column},{row}");
        }
    }
}

#[test]
fn a_large_board_is_half_blocks_and_a_larger_one_a_message() {
    let code = "custom-40x40-c6-l99-7";
    let mut player = Player::at(code);
    let ((left, top), screen) = (player.find("▀"), player.screen());
    for (column, row, colour, _) in cells(code).into_iter().filter(|cell| !cell.3) {
        let cell = &screen[(left + column, top + row / 2)];
        assert_eq!(if row % 2 == 0 { cell.fg } else { cell.bg }, fill(colour.index() + 1));
    }

    let mut player = Player::at("custom-64x64-c16-l999-7");
    player.sees("This board needs a window of 80×37").window = (80, 37);
    player.sees("▀▀▀▀").sees("Moves 0/999");
}

#[test]
fn the_bbc_micro_has_its_own_screen() {
    let [black, white] = [0, 255].map(|level| Color::Rgb(level, level, level));
    let pure = [(255, 0, 0), (0, 255, 0), (255, 255, 0), (0, 0, 255), (255, 0, 255), (0, 255, 255)];
    let pure = pure.map(|(red, green, blue)| Color::Rgb(red, green, blue));
    let mut player = Player::at("bbc-1");
    let ((left, bottom), (keys, top)) = (player.find("Moves: 0/25"), player.find("123"));
    let screen = player.screen();
    for (column, row, colour, _) in cells("bbc-1") {
        for half in 0..2 {
            let cell = &screen[(left + 2 * column + half, top + row)];
            assert_eq!((cell.symbol(), cell.bg), (" ", pure[colour.index()]));
        }
    }
    for (key, fill) in (0..).zip(pure) {
        let cell = &screen[(keys + key % 3, top + key / 3)];
        assert_eq!((cell.symbol(), cell.fg, cell.bg), (&*(key + 1).to_string(), black, fill));
    }
    assert_eq!((screen[(left, bottom)].fg, screen[(left, bottom)].bg), (white, black));
    assert_eq!(screen[(keys, bottom)].bg, black);
}

#[test]
fn a_move_is_counted_at_once_and_ripples_outwards() {
    let mut player = Player::at(SLOPPY);
    let (left, top) = player.find("●");
    let (column, row, ..) = cells(SLOPPY).into_iter().rfind(|cell| cell.3).unwrap();
    let ends = |screen: Buffer| [screen[(left, top)].bg, screen[(left + 2 * column, top + row)].bg];
    assert_eq!(ends(player.keys("1").draw()), [fill(1), fill(6)]);
    assert_eq!(player.app.game().view().moves, 19);
    assert_eq!(ends(player.screen()), [fill(1), fill(1)]);
    assert_eq!(player.app.next_frame(), None);
}

#[test]
fn buttons_play_and_the_floods_is_ringed() {
    let mut player = Player::at("classic-7");
    player.click("  4  ").sees("Moves 1/25");
    assert_eq!(player.cell("  4  ┃").bg, fill(4));
}

#[test]
fn no_command_takes_a_colours_key() {
    let mut player = Player::at("custom-12x12-c16-l99-7:3");
    player.keys("123456789abcdefG").sees("Moves 17/99");
}

#[test]
fn releases_and_chords_are_not_moves() {
    let mut player = Player::at("custom-12x12-c16-l99-7:34");
    let key = |key, modifiers, kind| {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(key), modifiers, kind))
    };
    player.send(key('u', KeyModifiers::NONE, KeyEventKind::Press));
    player.send(key('u', KeyModifiers::NONE, KeyEventKind::Release));
    player.send(key('d', KeyModifiers::CONTROL, KeyEventKind::Press)).sees("Moves 1/99");
}

#[test]
fn a_restart_is_taken_back_and_an_undo_redone() {
    let mut player = Player::at(TINY);
    player.keys("2r").sees("Moves 0/4").click("Take back").sees("Moves 1/4");
    player.keys("u").sees("aided").keys("y3").think().sees("★ You win! ★").sees("Score 3");
}

#[test]
fn the_review_marks_costly_moves_and_the_slip() {
    let mut player = Player::at(TINY);
    player.keys("2121").sees("Out of moves").keys("v").sees("Reviewing").think();
    player.sees("25% perfect").sees("Move 4: Red").sees(" ×  ×  ! ");
    let (column, row) = player.find("Perfect here");
    assert_eq!(player.screen()[(column + 13, row)].bg, fill(3));

    // Each move's bar stands over it, green up to the limit and red past it.
    let ((slip, marks), (_, limit)) = (player.find("!"), player.find("4 ▁"));
    let screen = player.press(KeyCode::Home).sees("Move 1: Green").screen();
    let (good, bad) = (player.cell("25%").fg, player.cell("×  ×").fg);
    let bar = |x, y| (screen[(x, y)].symbol().to_owned(), screen[(x, y)].fg);
    assert_eq!([bar(slip, limit), bar(slip, marks - 1)], [("█".into(), bad), ("█".into(), good)]);
    assert_eq!(
        [bar(slip - 3, limit), bar(slip - 3, limit + 1)],
        [("▁".into(), bad), ("█".into(), good)]
    );

    player
        .press(KeyCode::Tab)
        .sees("Move 2: Red")
        .click_at((slip - 3, marks + 1))
        .sees("Move 3: Green");
    player.click("Try from here").sees("Moves 2/4");
}

#[test]
fn a_watched_finish_pauses_and_leaves_the_game_alone() {
    let mut player = Player::at(TINY);
    player.keys("h").sees("Thinking").think().keys("w ").sees("Space Play").sees("Moves 0/4");
    player.press(KeyCode::End).sees("Flooded 100%").press(KeyCode::Esc).sees("Flooded 16%");
}

#[test]
fn nothing_panics_in_any_window() {
    let windows = [0, 1, 2, 9, 39, 67, 76, 80, 200]
        .map(|width| [0, 1, 4, 19, 21, 24, 60].map(|height| (width, height)));
    for code in
        [TINY, "bbc-1", "board-2x2-r1c1-1221", "board-3x2-r0c0-l1-122333", "custom-64x2-c16-l3-1"]
    {
        let mut player = Player::at(code);
        for keys in ["h", "w", &"12".repeat(20), "v", "m", "o", "s", "l", "p", "?"] {
            if keys != "w" {
                player.press(KeyCode::Esc);
            }
            player.keys(keys).think();
            for window in windows.into_iter().flatten() {
                player.window = window;
                assert_eq!(player.draw().area.as_size(), window.into());
            }
        }
    }
}
