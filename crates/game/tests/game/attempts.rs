//! The ways in which a game in progress could be lost.

use floodit_game::Limit;

use super::*;

const TWELVE: &str = "142536142536";

#[test]
fn take_back_outlives_whatever_is_not_a_move() {
    let asides: [fn(&mut Player) -> View; 3] = [
        |player| player.reload(&mut Disk::default()),
        |player| player.act(Action::Hint),
        |player| player.choose("bbc"),
    ];
    for aside in asides {
        let mut player = Player::at("bbc-1");
        player.play(&colours(TWELVE));
        player.act(Action::Restart);
        assert!(aside(&mut player).can.take_back);
        assert_eq!(player.unfinished(), [TWELVE]);
        assert_eq!(player.act(Action::TakeBack).line, colours(TWELVE));
    }
}

#[test]
fn only_restart_gives_a_game_up_and_only_at_the_next_move() {
    for (leave, kept) in [(Action::Restart, 0), (Action::NewGame, 1)] {
        let mut player = Player::at("bbc-1");
        player.play(&colours(TWELVE));
        player.act(leave);
        player.play(&colours("12"));
        assert_eq!(player.unfinished().iter().filter(|line| *line == TWELVE).count(), kept);
    }
}

/// Two tabs at move 3 of one attempt.
fn two_tabs(disk: &mut Disk) -> [Player; 2] {
    let mut first = Player::at("bbc-1");
    first.play(&colours("142"));
    first.game.save(disk);
    [first, Player::with(disk, 2)]
}

#[test]
fn a_tab_follows_another_at_the_same_attempt() {
    let disk = &mut Disk::default();
    let [mut behind, mut ahead] = two_tabs(disk);
    let line = ahead.play(&colours("536142536142")).line;
    ahead.game.save(disk);
    behind.act(Action::Hint);
    behind.game.save(disk);
    assert_eq!((behind.game.view().line, behind.unfinished().len()), (line, 1));
    ahead.act(Action::Undo);
    ahead.game.save(disk);
    behind.game.save(disk);
    assert_eq!(behind.game.view().moves, 14);
}

#[test]
fn two_tabs_that_part_keep_both_games() {
    let disk = &mut Disk::default();
    let [mut behind, mut ahead] = two_tabs(disk);
    ahead.play(&colours("536142536142"));
    ahead.game.save(disk);
    behind.play(&colours("6"));
    behind.game.save(disk);
    assert_eq!(Player::with(disk, 3).unfinished(), ["142536142536142", "1426"]);
}

#[test]
fn undo_in_one_tab_makes_a_finish_in_the_other_aided() {
    let disk = &mut Disk::default();
    let [mut finisher, mut undoer] = two_tabs(disk);
    undoer.act(Action::Undo);
    undoer.game.save(disk);
    finisher.win(0);
    finisher.game.save(disk);
    let records = finisher.records();
    assert_eq!((records.won, records.aided, records.bests.len()), (1, 1, 0));
}

#[test]
fn blank_attempts_take_no_place() {
    let (mut player, mut disk) = (Player::at("bbc-1"), Disk::default());
    player.play(&colours("142"));
    for seed in 0..60 {
        player.open(&format!("custom-3x3-c3-{seed}"));
        player.reload(&mut disk);
    }
    assert_eq!(player.unfinished(), ["142"]);
    assert_eq!(json(&player.export())["unfinished"].as_array().unwrap().len(), 1);
}

#[test]
fn the_latest_fifty_unfinished_games_are_kept() {
    let mut player = Player::new();
    for seed in 0..55 {
        player.open(&format!("custom-5x5-c6-{seed}"));
        player.play(&colours("12"));
    }
    assert_eq!(player.records().unfinished.len(), 50);
    assert!(player.open("custom-5x5-c6-5").moves > 0 && player.open("custom-5x5-c6-4").moves == 0);
}

#[test]
fn each_mode_resumes_its_game_even_after_a_reload() {
    let (mut player, mut games) = (Player::new(), Vec::new());
    for deal in [Deal::Classic, recipe("9", 5, Limit::Easy), Deal::Daily, Deal::Bbc] {
        player.act(Action::Deal(deal));
        games.push(player.play(&colours("1234")));
    }
    for game in games {
        player.reload(&mut Disk::default());
        let view = player.choose(game.mode);
        assert_eq!((view.attempt, view.line), (game.attempt, game.line));
    }
}

#[test]
fn a_position_link_opens_that_position_each_time() {
    let mut player = Player::at("bbc-1:142");
    player.play(&colours("53"));
    assert_eq!(player.open("bbc-1:142").line, colours("142"));
    assert!(player.unfinished().contains(&"14253".into()));
}

#[test]
fn a_hint_that_never_came_is_no_aid() {
    let mut player = Player::at("bbc-1");
    player.play(&colours("12"));
    player.game.act(Action::Hint, player.now()).unwrap();
    assert!(player.game.view().waiting.is_some());
    player.game.act(Action::Back, player.now()).unwrap();
    assert!(!player.play(&colours("3")).aided);
}
