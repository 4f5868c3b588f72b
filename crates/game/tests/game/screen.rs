//! What is on the screen outlives a reload.

use super::*;

#[test]
fn every_screen_looks_the_same_after_a_reload() {
    let (mut player, mut disk) = (Player::at("bbc-1"), Disk::default());
    let mut after = |action: fn(&mut Player) -> View| {
        let before = action(&mut player);
        assert_eq!(player.reload(&mut disk), before);
        before
    };
    after(|player| player.play(&colours("142")));
    assert!(after(|player| player.act(Action::Undo)).can.redo);
    assert!(after(|player| player.act(Action::Hint)).hint.is_some());
    after(|player| player.act(Action::Watch));
    assert_eq!(after(|player| player.act(Action::Tick)).watch.unwrap().shown, 1);
    assert!(after(|player| player.act(Action::Restart)).can.take_back);
    assert_eq!(after(|player| player.win(2)).scene, Scene::Result);
    after(|player| player.act(Action::Review));
    assert_eq!(after(|player| player.act(Action::Step(7))).review.unwrap().at, 7);
    assert_eq!(after(|player| player.act(Action::TryFromHere)).moves, 7);
    assert_eq!(player.records().played, 1);
}

#[test]
fn back_from_a_past_game_returns_to_the_one_in_progress() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    player.open("bbc-42");
    let before = player.play(&colours("31"));
    let past = player.game.history(0, 1).remove(0);
    assert_eq!(player.act(Action::Reopen(past.key)).scene, Scene::Review);
    player.reload(&mut Disk::default());
    assert_eq!(player.act(Action::Back), before);
}

#[test]
fn each_tab_can_return_to_its_own_screen() {
    let mut disk = Disk::default();
    let (mut first, mut second) = (Player::at("bbc-1"), Player::with(&mut None, 2));
    first.win(1);
    let review = first.act(Action::Review);
    first.game.save(&mut disk);
    second.millis = first.millis;
    second.play(&colours("12"));
    second.game.save(&mut disk);
    assert_eq!(first.reload(&mut disk).mode, "classic");
    assert_eq!(first.act(Action::Resume(review.attempt)).review, review.review);
}
