use super::*;

/// The link to a game of `bbc-1`, whose par is 20.
fn friends(extra: usize) -> String {
    let mut friend = Player::at("bbc-1");
    friend.win(extra);
    friend.game.share(Some("https://a.example/"), true).text
}

fn challenged(extra: usize) -> Player {
    let mut player = Player::new();
    player.act(Action::Visit(format!("Beat this! {}", friends(extra))));
    player
}

#[test]
fn a_finished_game_opens_as_its_fresh_board_with_a_goal() {
    for (extra, goal) in [(3, "Beat 23"), (0, "Match 20"), (9, "Win this one")] {
        let view = challenged(extra).game.view();
        assert_eq!((view.scene, view.moves, view.aided), (Scene::Play, 0, false));
        assert_eq!(view.challenge.unwrap().goal, goal);
    }
}

#[test]
fn a_program_still_opens_the_finished_game() {
    assert_eq!(Player::at(&friends(3)).game.view().result.unwrap().moves, 23);
}

#[test]
fn both_results_and_both_lines_stand_side_by_side() {
    let mut player = challenged(3);
    player.reload(&mut Disk::default());
    let challenge = player.win(1).challenge.unwrap();
    assert_eq!((&*challenge.theirs, &*challenge.mine.unwrap()), ("23 moves", "21 moves"));
    assert_eq!(challenge.text, "You beat your friend.");
    let totals = player.act(Action::Review).challenge.unwrap().totals.unwrap();
    assert_eq!((totals.len(), totals[23].proved()), (24, Some(23)));
}

#[test]
fn seeing_the_friends_moves_is_warned_of_and_is_an_aid() {
    let mut player = challenged(3);
    let challenge = player.play(&colours("14")).challenge.unwrap();
    assert!(challenge.warning.is_some());
    assert_eq!(player.act(challenge.see.action).review.unwrap().moves.len(), 23);
    let view = player.act(Action::Back);
    assert_eq!((view.line, view.aided), (colours("14"), true));
    assert_eq!((view.challenge.unwrap().warning, player.records().played), (None, 0));
}
