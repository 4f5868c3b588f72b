use floodit_game::{DocumentError, Store, Switch, Theme};
use serde_json::json;

use super::*;

#[test]
fn two_tabs_that_finish_one_attempt_keep_both_ends_and_then_agree() {
    let mut disk = Disk::default();
    Player::at("bbc-1").game.save(&mut disk);
    let mut tabs = [Player::with(&mut disk, 2), Player::with(&mut disk, 3)];
    tabs[0].win(0);
    tabs[1].lose();
    for turn in 0..3 {
        tabs[turn % 2].game.save(&mut disk);
    }
    assert_eq!(tabs[0].game.store().export(), tabs[1].game.store().export());
    assert_eq!((tabs[0].records().played, tabs[0].records().won), (2, 1));
}

#[test]
fn importing_twice_changes_nothing() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    let (exported, mut store) = (player.game.store().export(), Store::default());
    assert_eq!(store.import(exported.as_bytes()), Ok(1));
    let once = store.export();
    assert_eq!((store.import(exported.as_bytes()), store.export()), (Ok(0), once));
}

#[test]
fn an_import_takes_no_game_and_changes_no_choice() {
    let mut there = Player::with(&mut None, 2);
    there.millis += 3_600_000;
    there.act(Action::Deal(Deal::Daily));
    there.configure(|it| (it.theme, it.show_par) = (Theme::Light, true));

    let mut here = Player::new();
    here.configure(|it| (it.theme, it.symbols) = (Theme::Dark, Switch::On));
    here.act(Action::Deal(Deal::Daily));
    let line = here.play(&colours(&"123456".repeat(2))).line;
    let view = here.act(Action::Import(there.export()));
    assert_eq!((&view.line, here.unfinished()), (&line, vec![Colour::spell(&line)]));
    let settings = view.settings;
    assert_eq!(
        (settings.theme, settings.symbols, settings.show_par),
        (Theme::Dark, Switch::On, true)
    );
}

#[test]
fn an_import_that_cannot_be_stored_says_so() {
    let (mut there, mut here) = (Player::at("bbc-1"), Player::with(&mut None, 2));
    let mut disk = Disk { is_full: true, ..Disk::default() };
    there.win(0);
    here.game.save(&mut disk);
    here.act(Action::Import(there.export()));
    assert!(!here.game.save(&mut disk));
    assert!(here.game.view().notice.unwrap().contains("could not be saved"));
    disk.is_full = false;
    here.game.save(&mut disk);
    assert_eq!(here.game.view().notice, None);
}

#[test]
fn two_tabs_merge_their_settings_one_by_one() {
    let mut disk = Disk::default();
    let mut tabs = [1, 2].map(|seed| Player::with(&mut disk, seed));
    tabs[0].configure(|it| it.theme = Theme::Dark);
    tabs[1].configure(|it| it.show_par = true);
    for turn in 0..3 {
        tabs[turn % 2].game.save(&mut disk);
    }
    for settings in tabs.map(|tab| tab.game.view().settings) {
        assert_eq!((settings.theme, settings.show_par), (Theme::Dark, true));
    }
}

#[test]
fn what_a_later_release_stores_is_written_back_whole() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    player.open("bbc-42");
    player.play(&colours("31"));
    let mut later = json(&player.export());
    let hexagons = json!({"id": "h", "start": "hexagons-1", "moves": [[0, 1]]});
    let additions = [
        ("", "trophies", json!({"gold": [1.5, null]})),
        ("/settings", "sound", json!(true)),
        ("/settings", "theme", json!("sepia")),
        ("/unfinished/0", "mood", json!("calm")),
        ("/finished/0", "stars", json!(3)),
        ("/finished/0/attempt", "seat", json!(2)),
    ];
    for (object, name, value) in &additions {
        later.pointer_mut(object).unwrap()[name] = value.clone();
    }
    let games = [("unfinished", hexagons.clone()), ("finished", json!({"attempt": hexagons}))];
    for (list, game) in &games {
        later[list].as_array_mut().unwrap().push(game.clone());
    }

    let mut importer = Player::with(&mut None, 2);
    importer.act(Action::Import(later.to_string()));
    for mut player in [Player::with(&mut Some(later.to_string()), 3), importer] {
        player.open("bbc-42");
        assert_eq!(player.play(&colours("2")).line, colours("312"));
        let settings = player.configure(|it| it.show_par = true).settings;
        assert_eq!((settings.theme, player.records().played), (Theme::Auto, 1));
        let mut storage = Some(later.to_string());
        assert!(player.game.save(&mut storage));
        let written = json(&storage.unwrap());
        for (object, name, value) in &additions {
            assert_eq!(&written.pointer(object).unwrap()[name], value, "{name}");
        }
        for (list, game) in &games {
            assert_eq!(written[list].as_array().unwrap()[1..], *std::slice::from_ref(game));
        }
    }
}

#[test]
fn whatever_cannot_be_read_is_set_aside_and_never_imported() {
    let mut player = Player::at("bbc-1");
    player.play(&colours("142"));
    let good = player.game.store().export();
    let cut_short = (0..good.len()).step_by(37).map(|end| good[..end].to_string());
    let altered = [("\"142\"", "\"147\""), ("\"aided\"", "\"aid\""), ("floodit", "other")];
    for bad in cut_short.chain(altered.map(|(from, to)| good.replace(from, to))) {
        assert!(Store::default().import(bad.as_bytes()).is_err(), "{bad}");
        let mut disk = Disk { document: Some(bad.clone().into()), ..Disk::default() };
        let mut player = Player::with(&mut disk, 2);
        assert!(player.game.save(&mut disk));
        assert!(player.game.view().notice.unwrap().contains("set aside"));
        assert_eq!(disk.aside, [bad.into_bytes()]);
    }
}

#[test]
fn a_newer_document_is_left_untouched() {
    let newer = br#"{"format":"floodit","version":3,"games":[]}"#;
    assert_eq!(Store::default().import(newer), Err(DocumentError::Newer(3)));
    let mut disk = Disk { document: Some(newer.into()), ..Disk::default() };
    let mut player = Player::with(&mut disk, 1);
    assert!(player.lose().notice.unwrap().contains("newer version"));
    assert!(!player.game.save(&mut disk));
    assert_eq!((disk.document.unwrap(), disk.aside.len()), (newer.into(), 0));
}

#[test]
fn full_storage_is_mentioned_once_and_caught_up_with_later() {
    let (mut disk, mut player) = (Disk { is_full: true, ..Disk::default() }, Player::new());
    assert!(!player.game.save(&mut disk));
    assert!(player.lose().notice.unwrap().contains("cannot save"));
    player.act(Action::Dismiss);
    player.game.save(&mut disk);
    assert_eq!(player.game.view().notice, None);
    disk.is_full = false;
    assert!(player.game.save(&mut disk));
    assert_eq!(Player::with(&mut disk, 2).records().played, 1);
}
