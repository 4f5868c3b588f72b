//! What users have stored. Every later release must pass these with the fixtures unchanged.

use floodit_game::{Language, Limit, Palette, Rgb, Store, Switch, Theme};

use super::*;

const VERSION_1: &str = include_str!("../fixtures/version-1.json");
const VERSION_2: &str = include_str!("../fixtures/version-2.json");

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
fn a_version_2_document_opens_whole() {
    let mut player = Player::with(&mut Some(VERSION_2.into()), 1);
    player.day = "2026-12-27".parse().unwrap();
    // The review is there before the coach has been asked anything.
    let view = player.game.view();
    assert_eq!((view.review.unwrap().at, view.language), (7, Language::Polish));
    let view = player.configure(|it| it.language = None);
    assert_eq!(view.challenge.unwrap().goal, "Beat 23");
    let custom = view.settings.custom;
    assert_eq!((custom.limit, custom.shape.is_centred()), (Limit::Gentle, true));

    let records = player.records();
    assert_eq!((records.played, records.won, records.aided, records.streak.current), (9, 8, 1, 3));
    assert_eq!(records.progress.weakness.unwrap().moves, 4);
    assert_eq!(player.unfinished(), ["45", "2", "6252", "235"]);
    let painted = player.act(Action::Reopen(records.unfinished[1].key.clone()));
    assert_eq!((painted.can.redo, painted.board.swatches[1].name), (true, "Orange"));
    player.choose("drill");
    assert!(player.win(0).result.unwrap().detail.contains("Up to level 2"));
}

#[test]
fn no_field_of_a_version_2_document_is_dropped() {
    let mut store = Store::default();
    store.load(&mut Some(VERSION_2.into())).unwrap();
    assert_eq!(json(&store.export()), json(VERSION_2));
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
