use floodit_core::{Code, Position};
use floodit_game::{Action, Deal, Reason, ReasonKind};

use crate::{naive, player::Player};

fn deal(player: &mut Player, count: usize) -> Vec<Code> {
    (0..count).map(|_| player.next()).collect()
}

#[test]
fn a_third_are_the_players_costly_moves_mirrored() {
    let mut player = Player::with_past(1);
    player.act(Action::Switch(Deal::Drill));
    let mut own = deal(&mut player, 150);
    own.retain(|code| code.mirrored_from().is_some());
    assert!((35..=65).contains(&own.len()), "{}", own.len());
    own.sort();
    own.dedup();
    for code in own {
        let before = code.mirrored_from().unwrap().round().position().clone();
        let greedy = naive::moves(&before).into_iter().max_by_key(|(_, after)| after.flooded());
        assert_eq!(code.limit(), Some(naive::par(&Position::new(code.board()))), "{code}");
        assert_eq!(code.limit(), Some(naive::par(&greedy.unwrap().1)), "{code}");
        for (row, mirrored) in before.board().cells().chunks(8).zip(code.board().cells().chunks(8))
        {
            assert!(row.iter().eq(mirrored.iter().rev()), "{code}");
        }
    }
}

#[test]
fn from_level_3_taking_the_most_cells_fails_on_the_players_own_too() {
    let mut player = Player::with_past(2);
    player.act(Action::Switch(Deal::Drill));
    player.climb(6);
    let codes = deal(&mut player, 40);
    assert!(codes.iter().any(|code| code.mirrored_from().is_some()));
    for code in codes {
        assert!(!naive::wins(&code, |_, after| after.flooded() as f64), "{code}");
    }
}

#[test]
fn a_stored_par_that_is_wrong_gives_no_drill() {
    let mut document: serde_json::Value =
        serde_json::from_str(&Player::with_past(3).game.store().export()).unwrap();
    for game in document["finished"].as_array_mut().unwrap() {
        for costly in game["costly"].as_array_mut().into_iter().flatten() {
            costly["par"] = (costly["par"].as_u64().unwrap() + 1).into();
        }
    }
    let mut player = Player::drilling(3);
    player.act(Action::Import(document.to_string()));
    assert!(deal(&mut player, 30).iter().all(|code| code.mirrored_from().is_none()));
}

#[test]
fn a_missed_drill_returns_after_two_days_until_it_is_clean() {
    let mut player = Player::drilling(4);
    let missed = player.slip().code;
    let returns_after = |player: &mut Player, days| {
        player.day = player.day.plus(days).unwrap();
        (0..20).any(|_| player.next() == missed)
    };
    assert!(!returns_after(&mut player, 0) && !returns_after(&mut player, 1));
    assert!(returns_after(&mut player, 1));
    player.slip();
    assert!(!returns_after(&mut player, 1) && returns_after(&mut player, 1));
    assert_eq!(player.finish().result.unwrap().lead, "Clean finish");
    assert!(!returns_after(&mut player, 5));
}

/// Whether `kind` is the reason against a tempting move here, or up to `later` perfect moves on.
fn turns_on(kind: ReasonKind, position: &Position, later: usize) -> bool {
    let perfect = naive::perfect(position);
    let reason = naive::tempting(position).and_then(|it| Reason::new(position, it, &perfect));
    let mut next = naive::moves(position).into_iter().filter(|it| perfect.contains(&it.0));
    reason.is_some_and(|reason| reason.kind == kind)
        || later > 0 && next.any(|(_, after)| turns_on(kind, &after, later - 1))
}

#[test]
fn practice_keeps_to_its_kind_at_any_level() {
    use ReasonKind::{Clear, Far, Nearer, Opens};
    let mut player = Player::drilling(5);
    for (climb, levels) in [(0, [1, 2, 3, 4]), (12, [5; 4])] {
        player.act(Action::Switch(Deal::Drill));
        player.climb(climb);
        for (kind, level) in [Clear, Far, Nearer, Opens].into_iter().zip(levels) {
            player.act(Action::Switch(Deal::Practise(kind)));
            player.act(Action::Restart);
            for code in deal(&mut player, 3) {
                let later = if level == 5 && matches!(kind, Clear | Opens) {
                    code.limit().unwrap() - 1
                } else {
                    0
                };
                assert!(turns_on(kind, &Position::new(code.board()), later), "{code}");
                assert_eq!(code.level(), Some(level));
            }
        }
    }
}
