//! A game that is left once it cannot be won is a loss.

use super::*;

/// After these, `classic-1` has more colours left than moves.
const DEAD: &str = "25136152436526132456";

fn stuck() -> Player {
    let mut player = Player::at("classic-1");
    player.play(&colours(DEAD)).says("cannot be won");
    player
}

#[test]
fn every_way_of_leaving_counts_one_loss_and_the_game_does_not_come_back() {
    let ways: [fn(&mut Player) -> View; 7] = [
        |player| player.act(Action::Review),
        |player| player.act(Action::Restart),
        |player| player.act(Action::NewGame),
        |player| player.choose("bbc"),
        |player| player.choose("classic"),
        |player| player.open("classic-2"),
        |player| player.reload(&mut Disk::default()),
    ];
    for leave in ways {
        let mut player = stuck();
        leave(&mut player);
        player.choose("daily");
        assert_eq!(player.choose("classic").header.moves, 0);
        let records = player.records();
        assert_eq!((records.played, player.totals().won, records.unfinished), (1, 0, 0));
        assert!(!records.progress.games[0].won);
    }
}

#[test]
fn playing_on_to_the_limit_is_the_same_one_loss() {
    let mut player = stuck();
    assert_eq!((player.lose().header.moves, player.totals().played), (25, 1));
}

#[test]
fn undo_takes_the_loss_back_until_the_game_is_left() {
    let mut player = stuck();
    player.act(Action::TryFrom(3));
    assert_eq!((player.totals().played, player.unfinished()), (0, vec![DEAD[..3].into()]));

    let mut player = stuck();
    player.act(Action::Review);
    assert!(player.act(Action::Back).result().lead.ends_with("short"));
    player.act(Action::TryFrom(0));
    assert_eq!(
        (player.win(0).result().won, player.totals().played, player.totals().won),
        (true, 2, 1)
    );
}

#[test]
fn losing_again_from_a_position_that_was_already_lost_is_no_second_loss() {
    let mut player = stuck();
    player.lose();
    player.act(Action::Undo);
    player.act(Action::Undo);
    assert!(!player.play(&colours("343")).result().won);
    player.act(Action::NewGame);
    assert_eq!((player.totals().played, player.records().unfinished), (1, 0));
}

#[test]
fn a_win_that_a_hint_says_is_gone_stays_gone() {
    let mut player = Player::at("bbc-1");
    player.play(&colours(&"12".repeat(6)));
    assert_eq!(player.totals().played, 0);
    player.act(Action::Hint).says("The win is gone.");
    assert!(player.play(&colours("3")).says("The win is gone.").play().can_review);
    player.act(Action::NewGame);
    assert_eq!((player.totals().played, player.records().unfinished), (1, 0));
}
