use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;

fn picks(most: usize, colours: usize) -> impl Strategy<Value = Vec<Colour>> {
    vec((0..colours).prop_map(|index| Colour::new(index).unwrap()), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn hints_finish_in_exactly_the_promised_moves(seed: u32, opening in picks(12, 6)) {
        let mut player = Player::at(format!("custom-14x14-c6-{seed}"));
        player.play(&opening);
        let (_, promise, is_proved) = player.act(Action::Hint).hint().unwrap();
        prop_assert!(is_proved);
        for left in (1..=promise).rev() {
            let (colour, moves, _) = player.act(Action::Hint).hint().unwrap();
            prop_assert_eq!(moves, left);
            player.play(&[colour]);
        }
        prop_assert!(player.game.view().result().won);
    }

    #[test]
    fn the_costs_of_a_won_game_add_up_to_its_moves_over_par(seed: u32, opening in picks(20, 6)) {
        let mut player = Player::at(format!("custom-14x14-c6-{seed}"));
        player.play(&opening);
        let view = player.win(0);
        let review = player.act(Action::Review).review();
        let cost: usize = review.costs.iter().map(|cost| cost.unwrap()).sum();
        prop_assert_eq!(cost, view.header.moves - Solver::new().solve(&view.code().board()).moves.len());
    }
}

#[test]
fn unproved_hints_say_so_and_never_take_more_than_they_promised() {
    let mut player = Player::at("custom-14x14-c16-1");
    let (_, first, is_proved) = player.act(Action::Hint).hint().unwrap();
    assert!(!is_proved);
    let (mut promised, mut unproved) = (first, 0);
    while let Some((colour, moves, is_proved)) = player.act(Action::Hint).hint() {
        unproved += usize::from(!is_proved);
        assert!(moves <= promised);
        promised = moves - 1;
        player.play(&[colour]);
    }
    assert!(player.game.view().result().won && player.game.view().header.moves <= first);
    assert!(unproved > 2, "{unproved}");
}

#[test]
fn a_review_opens_where_the_win_slipped_away_and_play_resumes_from_there() {
    let mut player = Player::at("bbc-1");
    assert!(!player.win(7).result().won);
    let review = player.act(Action::Review).review();
    assert_eq!((review.slip, review.at), (Some(5), 5));
    assert_eq!(review.totals[6].proved(), Some(26));

    player.accept(OfferKind::Reveal);
    let finish = player.accept(OfferKind::Watch).watch().line;
    assert_eq!(player.act(Action::Step(finish.len())).header.percent, 100);
    player.act(Action::Back);
    assert!(player.act(Action::TryFrom(5)).header.aided);
    assert_eq!(player.play(&finish).fact("Score").unwrap(), "1");
    assert!(player.records().bests.is_empty());
}

#[test]
fn a_board_that_the_coach_has_shown_is_aided_under_any_code() {
    let mut player = Player::at("custom-9x9-c4-l30-1");
    player.act(Action::Hint);
    assert!(player.act(Action::Restart).header.aided);
    assert!(player.open("custom-9x9-c4-l31-1").header.aided);
    assert!(!player.open("custom-9x9-c4-l31-2").header.aided);
}

#[test]
fn a_late_answer_is_not_taken_for_the_question_of_the_moment() {
    let mut player = Player::new();
    let late = player.game.question().unwrap().answer(&|| false).unwrap();
    player
        .game
        .act(Action::Open("bbc-1000".into()), Moment::new(player.millis, player.day))
        .unwrap();
    player.game.take_answer(late);
    assert_eq!(player.act(Action::Hint).hint().unwrap().1, 23);
}
