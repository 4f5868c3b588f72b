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
    assert!(after(|player| player.act(Action::Undo)).play().can_redo);
    assert!(after(|player| player.act(Action::Hint)).hint().is_some());
    after(|player| player.accept(OfferKind::Watch));
    assert_eq!(after(|player| player.act(Action::Step(1))).watch().at, 1);
    assert!(after(|player| player.act(Action::Restart)).can_take_back());
    assert!(after(|player| player.win(2)).result().won);
    after(|player| player.act(Action::Review));
    assert_eq!(after(|player| player.act(Action::Step(7))).review().at, 7);
    assert_eq!(after(|player| player.act(Action::TryFrom(7))).header.moves, 7);
    assert_eq!(player.totals().played, 1);
}

#[test]
fn back_from_a_past_game_returns_to_the_one_in_progress() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    player.open("bbc-42");
    let before = player.play(&colours("31"));
    assert!(player.act(Action::Reopen(player.entries(true).remove(0).key)).result().won);
    assert_eq!(player.act(Action::Review).header.depth, 2);
    player.reload(&mut Disk::default());
    player.act(Action::Back);
    assert_eq!(player.act(Action::Back), before);
}

#[test]
fn each_tab_can_return_to_its_own_screen() {
    let mut disk = Disk::default();
    let (mut first, mut second) = (Player::at("bbc-1"), Player::with(&mut None, 2));
    first.win(1);
    let review = first.act(Action::Review);
    let screen = first.game.screen();
    first.game.save(&mut disk);
    second.millis = first.millis;
    second.play(&colours("12"));
    second.game.save(&mut disk);
    assert_eq!(first.reload(&mut disk).header.name, "Classic");
    assert_eq!(first.act(Action::Resume(screen)).scene, review.scene);
}

#[test]
fn two_tabs_that_have_parted_each_return_to_their_own_game() {
    let (mut first, mut disk) = (Player::at("bbc-1:14"), Disk::default());
    first.game.save(&mut disk);
    let mut tabs = [(Player::with(&mut disk, 2), "143"), (first, "142")];
    let screens = tabs.each_mut().map(|(tab, line)| {
        tab.play(&colours(&line[2..]));
        tab.game.screen()
    });
    for ((mut tab, line), screen) in tabs.into_iter().zip(screens) {
        tab.reload(&mut disk);
        assert_eq!(tab.act(Action::Resume(screen)).board.line, colours(line));
    }
}
