//! What users have stored. Every later release must pass these with the fixtures unchanged.

use floodit_game::{Limit, Palette, Rgb, Store, Switch, Theme};

use super::*;

const VERSION_1: &str = include_str!("../fixtures/version-1.json");

#[test]
fn a_version_1_document_opens_whole() {
    let mut player = Player::with(&mut Some(VERSION_1.into()), 1);
    let view = player.game.view();
    assert_eq!(
        (view.code.to_string(), view.line, view.notice),
        ("classic-7".into(), colours("6252"), None)
    );

    let settings = view.settings;
    assert_eq!(
        (settings.theme, settings.palette, settings.own[0]),
        (Theme::Dark, Palette::Own, Rgb(1, 2, 3))
    );
    assert_eq!((settings.symbols, settings.outline), (Switch::On, Switch::Off));
    assert_eq!(
        (settings.touch_cells, settings.show_par, settings.custom.limit),
        (true, true, Limit::Moves(30))
    );

    let records = player.records();
    assert_eq!(
        (records.played, records.won, records.aided, records.unfinished.len()),
        (7, 6, 1, 2)
    );
    assert_eq!((records.streak.current, records.bests.len()), (2, 3));
    for entry in player.game.store().history(0, 7) {
        let view = player.act(Action::Reopen(entry.key));
        assert!(view.review.is_some());
        assert_eq!(view.result.unwrap().won, entry.status == "won");
    }
}

#[test]
fn a_version_1_document_remembers_which_boards_were_coached() {
    let mut player = Player::with(&mut Some(VERSION_1.into()), 1);
    assert!(player.open("bbc-42").aided && !player.open("bbc-1").aided);
}

#[test]
fn no_field_of_a_version_1_document_is_dropped() {
    let mut store = Store::default();
    store.import(VERSION_1.as_bytes()).unwrap();
    let (written, read) = (json(&store.export()), json(VERSION_1));
    for field in ["settings", "coached", "unfinished", "finished"] {
        assert_eq!(written[field], read[field], "{field}");
    }
}

#[test]
fn released_codes_and_links_open_the_same_positions() {
    for line in include_str!("../fixtures/links.txt").lines().filter(|line| !line.starts_with("# "))
    {
        let (text, expected) = line.split_once(' ').unwrap();
        let view = Player::at(text).game.view();
        let limit = view.limit.map_or("none".into(), |limit| limit.to_string());
        let (origin, cells) = (view.board.origin, Colour::spell(&view.board.cells));
        assert_eq!(format!("{limit} {} {origin} {cells}", view.moves), expected, "{text}");
    }
}
