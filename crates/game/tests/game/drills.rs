//! Which drill comes next.

use floodit_coach::{Habit, Level};

use super::*;

#[test]
fn the_players_own_positions_come_after_the_lessons_and_none_twice() {
    let mut player = Player::with_past(1);
    player.act(Action::Switch(Deal::Drill));
    let mut boards = Vec::new();
    for done in 0..24 {
        let code = player.game.view().code();
        if let Some(game) = code.mirrored_from() {
            assert!(done >= 12 && !boards.contains(game.code()), "{code}");
            assert_eq!(code.limit(), Some(shortest(&Position::new(code.board()))), "{code}");
            player.game.view().says("You lost a move here in a game.");
            boards.push(game.code().clone());
        }
        player.climb(1);
    }
    assert!(!boards.is_empty());
}

#[test]
fn a_missed_drill_returns_after_two_days_until_it_is_clean() {
    let mut player = Player::drilling(4);
    let missed = player.slip().code();
    let returns_after = |player: &mut Player, days| {
        player.day = player.day.plus(days).unwrap();
        (0..20).any(|_| player.next() == missed)
    };
    assert!(!returns_after(&mut player, 0) && !returns_after(&mut player, 1));
    assert!(returns_after(&mut player, 1));
    player.slip();
    assert!(!returns_after(&mut player, 1) && returns_after(&mut player, 1));
    assert_eq!(player.finish().result().lead, "Clean finish");
    assert!(!returns_after(&mut player, 5));
}

#[test]
fn practice_keeps_to_its_habit() {
    let mut player = Player::drilling(5);
    for habit in Habit::LADDER {
        player.act(Action::Switch(Deal::Habit(habit)));
        player.advance(1);
        player.act(Action::Restart);
        (0..3).for_each(|_| assert_eq!(Level::lesson(&player.next()), Some(habit)));
    }
}
