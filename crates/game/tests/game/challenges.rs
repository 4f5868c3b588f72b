use super::*;

/// The link to a game of `bbc-1`, whose par is 20.
fn friends(extra: usize) -> String {
    let mut friend = Player::at("bbc-1");
    friend.win(extra);
    friend.present().share(Some("https://a.example/"), false).text
}

fn challenged(extra: usize) -> Player {
    let mut player = Player::new();
    player.act(Action::Open(format!("Beat this! {}", friends(extra))));
    player
}

#[test]
fn a_finished_game_opens_as_its_fresh_board_with_a_goal() {
    for (extra, goal) in [(3, "Beat 23"), (0, "Match 20"), (9, "Win this one")] {
        let view = challenged(extra).game.view();
        assert_eq!((view.play().can_undo, view.header.aided), (false, false));
        view.says(goal);
    }
}

#[test]
fn a_program_still_opens_the_finished_game() {
    let link = friends(3).lines().last().unwrap().to_owned();
    Player::examining(link).game.view().says("You won in 23 moves.");
}

#[test]
fn both_results_and_both_lines_stand_side_by_side() {
    let mut player = challenged(3);
    player.reload(&mut Disk::default());
    player.win(1).says("You beat your friend. You: 21 moves. Your friend: 23 moves.");
    let totals = player.act(Action::Review).review().friends_totals;
    assert_eq!((totals.len(), totals[23].proved()), (24, Some(23)));
}

#[test]
fn seeing_the_friends_moves_is_warned_of_and_is_an_aid() {
    let mut player = challenged(3);
    player.play(&colours("14")).says("makes this game aided");
    let view = player.accept(OfferKind::Friend);
    assert_eq!((view.review().line.len(), view.header.depth), (23, 1));
    let view = player.act(Action::Back);
    assert!(!view.said().contains("aided"));
    assert_eq!(
        (view.board.line, view.header.aided, player.totals().played),
        (colours("14"), true, 0)
    );
}

#[test]
fn a_link_to_a_board_that_is_finished_shows_both_results_at_once() {
    let mut player = Player::at("bbc-1");
    player.win(4);
    let playing = player.open("bbc-42:31");
    player.open(friends(3)).says("Your friend did better. You: 24 moves. Your friend: 23 moves.");
    player.reload(&mut Disk::default());
    player.open(friends(5)).says("You beat your friend. You: 24 moves. Your friend: 25 moves.");
    assert_eq!((player.act(Action::Back).board, player.totals().played), (playing.board, 1));
}

#[test]
fn a_game_that_cannot_be_won_is_compared_and_is_shared_as_a_challenge() {
    let mut player = challenged(3);
    player.play(&colours(&"12".repeat(10))).says("You: Lost. Your friend: 23 moves.");
    let link = player.present().share(None, false).link;
    assert_eq!(link, format!("bbc-1:{}+lost", "12".repeat(10)));

    let mut friend = Player::at(link);
    friend.game.view().says("Win this one. Your friend lost on this board.");
    assert_eq!(
        (friend.accept(OfferKind::Friend).review().line.len(), friend.totals().played),
        (20, 0)
    );
}

#[test]
fn a_past_game_can_be_shared_and_retried() {
    let mut player = Player::at("bbc-1");
    let line = Colour::spell(&player.win(1).board.line);
    player.act(Action::NewGame);
    assert!(player.act(Action::Reopen(player.entries(true)[0].key.clone())).result().won);
    assert_eq!(player.present().share(None, false).link, format!("bbc-1:{line}"));
    let view = player.act(Action::Restart);
    assert_eq!((&*view.header.code, view.header.moves), ("bbc-1", 0));
}
