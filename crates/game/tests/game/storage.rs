use floodit_game::{ActionError, DocumentError, Switch, Theme};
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
    assert_eq!(tabs[0].export(), tabs[1].export());
    assert_eq!((tabs[0].totals().played, tabs[0].totals().won), (2, 1));
}

#[test]
fn importing_twice_changes_nothing() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    let (exported, mut game) = (player.export(), Player::with(&mut None, 2).game);
    assert_eq!(game.import(&mut None, &exported), Ok(1));
    let once = game.export();
    assert_eq!((game.import(&mut None, &exported), game.export()), (Ok(0), once));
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
    let line = here.play(&colours(&"123456".repeat(2))).board.line;
    let view = here.import(&there.export());
    assert_eq!((&view.board.line, here.unfinished()), (&line, vec![Colour::spell(&line)]));
    let settings = here.game.settings();
    assert_eq!(
        (settings.theme, settings.symbols, settings.show_par),
        (Theme::Dark, Switch::On, true)
    );
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_says_so() {
    let (mut here, mut disk) =
        (Player::with(&mut None, 2), Disk { room: Some(4000), ..Disk::default() });
    here.game.save(&mut disk);
    let before = here.export();
    assert!(here.game.import(&mut disk, &Player::with_past(1).export()).is_err());
    here.game.view().says("Nothing was imported. Floodit cannot save here");
    assert_eq!((&here.export(), disk.document.as_ref()), (&before, Some(&before)));
    here.play_greedily("board-3x2-r0c0-l4-122333");
    assert!(here.game.save(&mut disk));
    assert_eq!(Player::with(&mut disk, 3).totals().played, 1);
}

#[test]
fn a_game_that_was_restarted_elsewhere_stays_here() {
    let (mut here, mut disk) = (Player::at("bbc-1"), Disk::default());
    here.play(&colours("142"));
    here.game.save(&mut disk);
    let mut there = Player::with(&mut disk, 2);
    there.act(Action::Restart);
    there.play(&colours("53"));
    here.import(&there.export());
    assert_eq!(here.unfinished(), ["53", "142"]);
}

#[test]
fn an_imported_win_is_replayed_before_it_is_believed() {
    let mut there = Player::at("bbc-1");
    there.win(0);
    let mut document = json(&there.export());
    document["finished"][0]["attempt"]["moves"] = "1".into();
    let mut here = Player::with(&mut None, 2);
    here.import(&document.to_string());
    assert_eq!(
        (here.totals().played, here.records().bests, here.unfinished()),
        (0, vec![], vec!["1".into()])
    );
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
    for settings in tabs.map(|tab| tab.game.settings().clone()) {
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
    importer.import(&later.to_string());
    for mut player in [Player::with(&mut Some(later.to_string()), 3), importer] {
        player.open("bbc-42");
        assert_eq!(player.play(&colours("2")).board.line, colours("312"));
        player.configure(|it| it.show_par = true);
        assert_eq!((player.game.settings().theme, player.totals().played), (Theme::Auto, 1));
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
    let good = player.export();
    let cut_short = (0..good.len()).step_by(37).map(|end| good[..end].to_string());
    let altered = [("\"142\"", "\"147\""), ("\"aided\"", "\"aid\""), ("floodit", "other")];
    for bad in cut_short.chain(altered.map(|(from, to)| good.replace(from, to))) {
        assert!(Player::new().game.import(&mut None, &bad).is_err(), "{bad}");
        let mut disk = Disk { document: Some(bad.clone()), ..Disk::default() };
        let mut player = Player::with(&mut disk, 2);
        assert!(player.game.save(&mut disk));
        assert!(player.game.view().notice().unwrap().contains("set aside"));
        assert_eq!(disk.aside, [bad]);
    }
}

#[test]
fn the_cause_of_damage_is_legible_and_stays_text() {
    let mut player = Player::at("bbc-1");
    player.play(&colours("142"));
    let bad = player.export().replace("2026-12-25", "25 déc\u{202e}\u{9b}");
    let cause = player.game.import(&mut None, &bad).unwrap_err().to_string();
    assert!(cause.contains(r"“25 déc\u{202e}\u{9b}” is not a date"), "{cause}");
}

#[test]
fn a_newer_document_is_left_untouched() {
    let newer = r#"{"format":"floodit","version":4,"games":[]}"#;
    assert_eq!(
        Player::new().game.import(&mut None, newer),
        Err(ActionError::Import(DocumentError::Newer(4)))
    );
    let mut disk = Disk { document: Some(newer.into()), ..Disk::default() };
    let mut player = Player::with(&mut disk, 1);
    assert!(player.lose().notice().unwrap().contains("newer version"));
    assert!(!player.game.save(&mut disk));
    assert_eq!((disk.document.unwrap(), disk.aside.len()), (newer.into(), 0));
}

#[test]
fn full_storage_is_mentioned_once_and_caught_up_with_later() {
    let (mut disk, mut player) = (Disk { room: Some(0), ..Disk::default() }, Player::new());
    assert!(!player.game.save(&mut disk));
    assert!(player.lose().notice().unwrap().contains("cannot save"));
    player.act(Action::Dismiss);
    player.game.save(&mut disk);
    assert_eq!(player.game.view().notice(), None);
    disk.room = None;
    assert!(player.game.save(&mut disk));
    assert_eq!(Player::with(&mut disk, 2).totals().played, 1);
}
