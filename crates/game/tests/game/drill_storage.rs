use floodit_coach::Habit;

use floodit_game::view::Records;

use super::*;

#[test]
fn drills_leave_the_records_and_the_game_in_progress_alone() {
    let mut player = Player::with_past(1);
    player.open("custom-8x8-c5-l40-99");
    let (game, records) = (player.advance(2), player.records());
    player.act(Action::Switch(Deal::Drill));
    player.climb(2);
    for _ in 0..60 {
        player.advance(1);
        player.next();
    }
    let drill = player.advance(1);
    assert_eq!(Records { progress: records.progress.clone(), ..player.records() }, records);
    assert_eq!(
        player.act(Action::Reopen(player.entries(false).remove(0).key)).board.line,
        game.board.line
    );
    let back = player.act(Action::Switch(Deal::Drill));
    assert_eq!((back.code(), back.board.line), (drill.code(), drill.board.line));
}

#[test]
fn a_reload_shows_the_same_drill_at_each_stage() {
    let (mut player, mut storage) = (Player::drilling(2), None);
    player.climb(4);
    let stages: [fn(&mut Player) -> _; 5] = [
        |player| player.act(Action::Switch(Deal::Habit(Habit::Ahead))),
        |player| player.advance(1),
        Player::slip,
        |player| player.act(Action::Undo),
        Player::finish,
    ];
    for (seed, stage) in (10..).zip(stages) {
        let view = stage(&mut player);
        player.game.save(&mut storage);
        player = Player::with(&mut storage, seed);
        assert_eq!(player.act(Action::Refresh), view);
    }
    assert_eq!(player.next().level(), Some(3));
}

#[test]
fn the_drills_of_two_tabs_all_count() {
    let (mut tabs, mut storage) = ([Player::drilling(3), Player::drilling(4)], None);
    tabs[0].climb(2);
    tabs[1].millis += 60_000;
    tabs[1].climb(1);
    for tab in [0, 1, 0] {
        tabs[tab].game.save(&mut storage);
    }
    assert_eq!(tabs.map(|tab| tab.standing()), [(2, 0); 2]);
}

#[test]
fn an_import_brings_the_level_and_never_doubles_it() {
    let (mut old, mut new) = (Player::drilling(5), Player::drilling(6));
    old.climb(10);
    new.millis = old.millis;
    new.climb(5);
    let exports = [&new, &old].map(|player| player.export());
    for (mut player, export) in [old, new].into_iter().zip(exports) {
        for _ in 0..2 {
            player.import(&export.clone());
            assert_eq!(player.standing(), (4, 1));
        }
    }
}

#[test]
fn the_document_stops_growing_and_keeps_the_level() {
    let mut player = Player::drilling(7);
    player.climb(4);
    let mut size_after = |pairs| {
        for _ in 0..pairs {
            player.act(Action::Hint);
            player.next();
            player.climb(1);
        }
        player.export().len()
    };
    let (full, later) = (size_after(100), size_after(50));
    assert!(full < 40_000 && later < full + 300, "{full} bytes, and then {later}");
    assert_eq!(player.standing(), (2, 1));
}
