use crossterm::event::{KeyEvent, KeyEventKind};
use floodit_core::{Colour, Link};
use floodit_game::view::MessageKind;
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
    assert_ne!(screen[(left, top)].fg, Color::Rgb(0, 0, 0));
    assert_ne!(screen[(left, top)].fg, Color::Rgb(255, 255, 255));

    let mut player = Player::at("custom-64x64-c16-l999-7");
    player.sees("This needs a window of 80×37").window = (80, 37);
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
    assert_eq!(player.view().header.moves, 19);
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
fn the_row_of_digits_is_read_on_french_and_japanese_keyboards() {
    for keys in ["é\"'(-&", "２３４５６１"] {
        let mut player = Player::at("classic-7:1");
        assert_eq!(Colour::spell(&player.keys(keys).view().board.line), "1234561");
    }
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
    player.keys("2r").sees("Moves 0/4").click("Resume that game").sees("Moves 1/4");
    player
        .keys("u")
        .sees("aided")
        .keys("y3")
        .think()
        .sees("★ Right on par ★")
        .sees("You win! · Score 3");
}

#[test]
fn arrows_show_what_a_colour_would_take_and_enter_picks_it() {
    let mut player = Player::at(TINY);
    player
        .press(KeyCode::Enter)
        .sees("Moves 0/4")
        .press(KeyCode::Right)
        .sees("Green takes 2 cells.");
    assert_eq!(player.text().matches('◆').count(), 2);
    assert_eq!(player.cell("◆").bg, fill(2));
    // The flood's own colour is passed over.
    player.press(KeyCode::Left).sees("Yellow takes 3 cells.").press(KeyCode::Esc).misses("◆");
    player.press(KeyCode::Left).press(KeyCode::Enter).sees("Moves 1/4").misses("◆");
    let view = player.view();
    assert_eq!((Colour::spell(&view.board.line), view.header.aided), ("3".into(), false));
}

#[test]
fn the_strip_has_each_move_in_its_colour_and_a_dot_for_each_left() {
    let mut player = Player::at("classic-7:625");
    let ((column, row), screen) =
        (player.find(&format!("625{} ", "·".repeat(22))), player.screen());
    assert_eq!([0, 1, 2].map(|x| screen[(column + x, row)].bg), [6, 2, 5].map(fill));
}

#[test]
fn a_win_shows_how_the_board_was_flooded() {
    let mut player = Player::at(TINY);
    let (left, top) = player.find("▄▄");
    let screen = player.keys("32").think().screen();
    let light = |place| match screen[place].bg {
        Color::Rgb(red, green, blue) => [red, green, blue].map(u32::from).iter().sum::<u32>(),
        colour => panic!("{colour:?}"),
    };
    assert!(light((left, top)) < light((left, top + 4)));
    assert!(light((left, top + 4)) < light((left + 8, top)));

    let mut bare = Player::examining("board-3x2-r0c0-l4-122333:32", Depth::None);
    let is_reversed = |cell: Cell| cell.modifier.contains(Modifier::REVERSED);
    assert_eq!(
        ["    1    ", "   2   ▏"].map(|number| is_reversed(bare.cell(number))),
        [false, true]
    );
}

#[test]
fn in_a_lost_games_picture_only_the_moves_have_numbers() {
    let mut player = Player::at("board-4x2-r0c0-l1-12345555");
    let text = player.keys("2").think().text();
    let board: String = text.lines().filter_map(|it| it.split(['▕', '▏']).nth(1)).collect();
    assert_eq!(board.replace(' ', ""), "1······");
}

#[test]
fn a_doomed_game_says_so_and_can_be_reviewed() {
    let mut player = Player::at("board-4x2-r0c0-l3-12345555");
    player.keys("4").sees("This game cannot be won").misses("aided").click("Review").think();
    player.sees("Move 1: Blue");
}

#[test]
fn a_watched_finish_pauses_and_leaves_the_game_alone() {
    let mut player = Player::at(TINY);
    player.keys("h").sees("Thinking").think().keys("w ").sees("Space Play").sees("Moves 0/4");
    player.press(KeyCode::End).sees("Flooded 100%").press(KeyCode::Esc).sees("Flooded 16%");
}

#[test]
fn nothing_panics_in_any_window() {
    let windows = [0, 1, 2, 9, 39, 76, 80, 130]
        .map(|width| [0, 1, 4, 19, 21, 24, 40].map(|height| (width, height)));
    for code in
        [TINY, "bbc-1", "board-2x2-r1c1-1221", "board-3x2-r0c0-l1-122333", "custom-64x2-c16-l3-1"]
    {
        let mut player = Player::at(code);
        for keys in
            ["h", "w", &"12".repeat(20), "v", "m", "mn", "mc", "o", "s", "l", "lp", "p", "?"]
        {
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

#[test]
fn nothing_panics_under_careless_keys_and_clicks() {
    use KeyCode::*;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    let named = [Left, Right, Up, Down, Enter, Esc, Esc, Tab, BackTab, Home, End, PageUp, PageDown];
    let keys: Vec<_> =
        "123412341234789 cdhijklmnprstuvwxyz?".chars().map(Char).chain(named).collect();
    let (mut player, mut chance) = (Player::at(TINY), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    let mut below = |count: usize| chance.next_u32() as usize % count;
    let mut scenes = std::collections::HashSet::new();
    for _ in 0..2500 {
        match below(40) {
            0 => player.paste(&format!("{TINY}:213")),
            1 => player.press(Esc).press(Esc).paste(TINY).keys("h").think().keys("w"),
            2..7 => player.click_at((below(80) as u16, below(24) as u16)),
            _ => player.press(keys[below(keys.len())]),
        };
        let view = player.view();
        if view.board.cells.len() < 50
            && view.message(MessageKind::Waiting).is_none_or(|it| !it.contains("Dealing"))
        {
            player.think();
        }
        player.draw();
        scenes.insert(std::mem::discriminant(&view.scene));
    }
    assert_eq!(scenes.len(), 4);
}
