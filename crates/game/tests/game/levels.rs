use floodit_coach::Habit;
use floodit_game::Dealer;

use super::*;

fn result(view: View) -> (String, String) {
    (view.result().lead, view.said())
}

#[test]
fn three_clean_finishes_make_a_level_up_to_the_tenth() {
    let mut player = Player::drilling(1);
    for done in 0..33 {
        let level = (done / 3 + 1).min(10);
        assert_eq!(player.standing(), (level, (done - 3 * (level - 1)).min(3)));
        assert_eq!(player.game.view().header.title, format!("Drill, level {level}"));
        let (lead, detail) = result(player.finish());
        let expected = match done % 3 {
            _ if level == 10 => "You are at the top level.".into(),
            2 => format!("Up to level {}!", level + 1),
            steps => format!("{} more to reach level {}.", 2 - steps, level + 1),
        };
        assert_eq!((lead.as_str(), detail), ("Clean finish", expected));
        player.next();
    }
}

#[test]
fn a_costly_move_a_hint_or_an_undo_is_one_miss_however_the_drill_ends() {
    let faults: [fn(&mut Player); 4] = [
        |player| drop((player.slip(), player.act(Action::Undo))),
        |player| drop((player.slip(), player.act(Action::Restart))),
        |player| drop((player.advance(1), player.act(Action::Undo))),
        |player| drop(player.act(Action::Hint)),
    ];
    for fault in faults {
        let mut player = Player::drilling(2);
        player.climb(3);
        assert_eq!(player.standing(), (2, 0));
        fault(&mut player);
        assert_eq!(player.standing(), (1, 2));
        player.game.view().says("Back to level 1.");
        let (lead, detail) = result(player.finish());
        assert_eq!((lead.as_str(), player.standing()), ("Finished", (1, 2)));
        assert!(detail.contains("Back to level 1."), "{detail}");
    }
}

#[test]
fn a_miss_that_spans_midnight_counts_once() {
    let mut player = Player::drilling(3);
    player.climb(2);
    player.act(Action::Hint);
    player.day = player.day.next().unwrap();
    player.finish();
    assert_eq!(player.standing(), (1, 1));
}

#[test]
fn skipping_repeating_or_opening_a_finish_moves_nothing() {
    let mut player = Player::drilling(4);
    player.climb(1);
    player.advance(1);
    player.next();
    assert_eq!(player.standing(), (1, 1));

    player.finish();
    player.act(Action::Restart);
    assert_eq!(result(player.finish()).1, "Only the day’s first try counts.");
    assert_eq!(player.standing(), (1, 2));

    let mut friend = Player::drilling(5);
    friend.finish();
    let game = friend.present().share(None, true).link.parse().unwrap();
    assert!(player.act(Action::Examine(game)).result().won);
    assert_eq!(player.standing(), (1, 2));
}

#[test]
fn an_easier_drill_cannot_raise_the_level_nor_a_harder_lower_it() {
    let (mut player, mut dealer) = (Player::drilling(6), Dealer::new(60));
    player.climb(4);
    player.open(dealer.drill(1).unwrap());
    assert_eq!(result(player.finish()).1, "This one is below your level, so it is no step up.");
    player.open(dealer.drill(5).unwrap());
    player.slip();
    assert_eq!(player.standing(), (2, 1));
}

#[test]
fn a_long_position_from_a_game_can_raise_a_low_level_but_not_lower_it() {
    let mut player = Player::drilling(7);
    player.climb(1);
    player.open("drill-l18-classic-7-6252");
    player.act(Action::Hint);
    assert_eq!(player.standing(), (1, 1));
    player.open("drill-l21-classic-7-0");
    player.finish();
    assert_eq!(player.standing(), (1, 2));
}

#[test]
fn a_looser_limit_or_the_practice_of_a_habit_moves_no_level_either_way() {
    let mut player = Player::drilling(8);
    player.climb(1);
    let loose = player.game.view().header.code.replace("-l3-", "-l9-");
    for deal in [Action::Open(loose), Action::Deal(Deal::Habit(Habit::Clear))] {
        player.act(deal.clone());
        player.finish();
        player.act(deal);
        player.slip();
        assert_eq!(player.standing(), (1, 1));
    }
}

#[test]
fn the_task_and_its_whole_rule_stay_on_the_screen() {
    let mut player = Player::drilling(9);
    assert!(player.game.view().said().starts_with("Pick colours"));
    player.climb(3);
    let task = "Flood the board in 5 moves. Finish off a colour if you can. Otherwise bring";
    player.advance(1).says(task);
    player.act(Action::Restart).says(task);
    player.advance(1);
    player.act(Action::NewGame).says(task);
    player.slip().says(task);
}

#[test]
fn the_method_is_offered_after_the_first_loss_and_leads_to_a_practice_game() {
    let mut player = Player::with(&mut None, 8);
    player.open("bbc-1");
    player.lose().says("finish off a colour when you can");
    assert_eq!(player.accept(OfferKind::Learn).header.title, "Finish off a colour");
    assert_eq!(player.finish().result().lead, "Clean finish");
    assert_eq!(player.act(Action::NewGame).header.title, "Touch the most cells");
    player.finish();
    assert_eq!(player.act(Action::NewGame).header.name, "Practice");
    assert_eq!(player.totals().played, 1);
}
