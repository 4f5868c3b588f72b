use floodit_coach::{ReasonKind, Review, perfect_colours};
use floodit_core::{Code, Colour, Position};
use floodit_solver::Solver;
use proptest::{collection::vec, prelude::*};

use crate::{after, code, colours, greedy, naive, seeded};

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_review_agrees_with_brute_force(seed: u32, picks in vec(0..4usize, 0..20)) {
        let board = code(&format!("custom-6x4-c4-{seed}")).board();
        let picks: Vec<_> = picks.into_iter().filter_map(Colour::new).collect();
        let review = Review::new(board.clone(), &picks);
        let reasons: Vec<_> = review.reasons(&board).collect();
        let (solver, mut position) = (Solver::new(), Position::new(board.clone()));
        prop_assert_eq!(review.par.proved(), Some(naive::par(&position)));
        let found = perfect_colours(&board, &solver.solve(&board), solver);
        prop_assert_eq!(found, Some(naive::perfect(&position)));
        for (index, verdict) in review.moves.iter().enumerate() {
            let perfect = naive::perfect(&position);
            prop_assert_eq!(&reasons[index], &review.reason(index, &position));
            prop_assert!(after(&position, &review.finish(index).line).is_finished());
            position.play(verdict.colour);
            prop_assert_eq!(verdict.remaining.proved(), Some(naive::par(&position)));
            prop_assert_eq!(verdict.cost, Some(usize::from(!perfect.contains(&verdict.colour))));
            prop_assert_eq!(verdict.perfect.as_ref(), Some(&perfect));
        }
        prop_assert_eq!(review.over_par().proved(), Some(review.costing(1).count()));
    }
}

#[test]
fn a_review_finds_where_the_win_slipped_away() {
    // Par is 20, and neither colour touches the flood, so the sixth move loses.
    let board = Code::bbc(1).unwrap().board();
    let start = Position::new(board.clone());
    let is_idle =
        |&it: &Colour| it != start.colour() && after(&start, &[it]).flooded() == start.flooded();
    let moves: Vec<_> = Colour::first(6).filter(is_idle).take(2).cycle().take(8).collect();
    let review = Review::new(board, &moves);
    assert_eq!((review.slip(25), review.last_chance(Some(25))), (Some(5), Some(5)));
    assert_eq!((review.slip(28), review.last_chance(Some(28))), (None, None));
    assert_eq!(review.totals()[6].proved(), Some(26));
}

#[test]
fn a_very_long_game_is_judged_whole() {
    let game = code("custom-8x8-c4-1");
    let mut moves: Vec<_> = colours("12").into_iter().cycle().take(100_000).collect();
    let rest = after(&Position::new(game.board()), &moves).board();
    moves.extend(greedy(&Code::pasted(rest, None).unwrap()));
    let review = Review::new(game.board(), &moves);
    let over = review.moves.len() - review.par.proved().unwrap();
    assert_eq!(review.over_par().proved(), Some(over));
    let reasons = review.reasons(&game.board()).flatten();
    assert!(reasons.filter(|reason| reason.kind == ReasonKind::Idle).count() > 99_900);
}

#[test]
fn a_stopped_review_is_unproved_and_still_true() {
    let game = code("custom-20x20-c8-1");
    let moves = greedy(&game);
    let review = Review::with_solver(game.board(), &moves, Solver::new().stop_when(&|| true));
    let par = Solver::new().solve(&game.board()).moves.len();
    assert!(review.par.least < par && par <= review.par.most, "{}", review.par);
    let over = review.over_par();
    assert!((over.least..=over.most).contains(&(moves.len() - par)), "{over}");
    assert_eq!(review.moves[0].cost, None);
}
