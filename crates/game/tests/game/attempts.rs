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
        assert!(aside(&mut player).can_take_back());
        assert_eq!(player.unfinished(), [TWELVE]);
        assert_eq!(player.act(Action::TakeBack).board.line, colours(TWELVE));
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
    let line = ahead.play(&colours("536142536142")).board.line;
    ahead.game.save(disk);
    behind.act(Action::Hint);
    behind.game.save(disk);
    assert_eq!((behind.game.view().board.line, behind.unfinished().len()), (line, 1));
    ahead.act(Action::Undo);
    ahead.game.save(disk);
    behind.game.save(disk);
    assert_eq!(behind.game.view().header.moves, 14);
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
    let totals = finisher.totals();
    assert_eq!((totals.won, totals.aided, finisher.records().bests.len()), (1, 1, 0));
}

#[test]
fn blank_attempts_take_no_place() {
    let (mut player, mut disk) = (Player::at("bbc-1"), Disk::default());
    player.play(&colours("142"));
    for seed in 0..60 {
        player.open(format!("custom-3x3-c3-{seed}"));
        player.reload(&mut disk);
    }
    assert_eq!(player.unfinished(), ["142"]);
    assert_eq!(json(&player.export())["unfinished"].as_array().unwrap().len(), 1);
}

#[test]
fn every_unfinished_game_is_kept() {
    let mut player = Player::new();
    for seed in 0..120 {
        player.hurry(Action::Open(format!("custom-5x5-c6-{seed}")));
        player.play(&colours("12"));
    }
    assert_eq!(player.records().unfinished, 120);
    assert!(player.open("custom-5x5-c6-0").header.moves > 0);
}

#[test]
fn a_pasted_board_is_kept_before_any_move() {
    let mut player = Player::at("board-3x2-r0c0-l9-122333");
    player.act(Action::Hint);
    player.act(Action::NewGame);
    assert_eq!(player.unfinished(), [""]);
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
        let view = player.choose(game.code().mode().name());
        assert_eq!((view.header.attempt, view.board.line), (game.header.attempt, game.board.line));
    }
}

#[test]
fn a_position_link_opens_that_position_each_time() {
    let mut player = Player::at("bbc-1:142");
    player.play(&colours("53"));
    assert_eq!(player.open("bbc-1:142").board.line, colours("142"));
    assert!(player.unfinished().contains(&"14253".into()));
}

#[test]
fn a_listed_position_stays_listed_when_a_game_through_it_is_finished_and_reviewed() {
    let mut player = Player::at("bbc-1:121");
    player.open("bbc-1");
    player.lose();
    player.act(Action::Review);
    assert!(player.open("bbc-1:121").header.aided);
    player.play(&colours("2"));
    assert_eq!(player.unfinished(), ["1212"]);
    // One that is opened only now is no game of its own.
    player.open("bbc-1:12");
    assert_eq!(player.records().unfinished, 1);
}

#[test]
fn a_hint_that_never_came_is_no_aid() {
    let mut player = Player::new();
    player.hurry(Action::Open("bbc-1".into()));
    colours("12").into_iter().for_each(|colour| player.hurry(Action::Pick(colour)));
    player.game.act(Action::Hint, player.now()).unwrap();
    assert!(player.game.view().message(MessageKind::Waiting).is_some());
    player.game.act(Action::Back, player.now()).unwrap();
    assert!(!player.play(&colours("3")).header.aided);
}
