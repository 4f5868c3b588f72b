use super::*;

fn bests(player: &Player) -> Vec<String> {
    player.records().bests.iter().map(|best| format!("{}: {}", best.label, best.value)).collect()
}

#[test]
fn only_an_unaided_win_on_a_dealt_board_sets_a_best() {
    let mut player = Player::at("bbc-1");
    player.lose();
    player.open("bbc-42:1");
    player.win(0);
    player.open("board-3x2-r0c0-l9-122333");
    player.win(0);
    player.open("bbc-1000");
    player.act(Action::Hint);
    player.win(0);
    assert_eq!((player.totals().played, player.totals().won), (4, 3));
    assert!(bests(&player).is_empty());

    for (extra, is_new) in [(3, true), (3, false), (1, true), (2, false)] {
        player.open("bbc-1");
        assert_eq!(player.win(extra).result().badges.contains(&"New best".into()), is_new);
    }
    player.open("custom-9x8-c6-1");
    player.win(2);
    assert_eq!(bests(&player), ["BBC Micro: 5", "Custom 9×8, 6 colours: Par +2"]);
}

#[test]
fn playing_time_leaves_out_time_away() {
    let mut player = Player::at("bbc-1");
    player.play(&colours("1"));
    player.millis += 86_400_000;
    assert_eq!(player.lose().fact("Time").unwrap(), "2:23");
}
