//! The solver, held against a plain breadth-first search over whole boards.

use std::collections::HashSet;

use floodit_core::{Board, Colour, Position, Size};
use floodit_solver::{Solution, Solver};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn par(board: &Board) -> usize {
    let mut seen = HashSet::new();
    let mut layer = vec![Position::new(board.clone())];
    for moves in 0.. {
        if layer.iter().any(Position::is_finished) {
            return moves;
        }
        let children = layer.iter().flat_map(|position| {
            Colour::first(board.colours()).map(|colour| {
                let mut child = position.clone();
                child.play(colour);
                child
            })
        });
        let flood = |p: &Position| {
            (0..board.cells().len()).fold(0u64, |set, c| set << 1 | u64::from(p.floods(c)))
        };
        layer = children.filter(|child| seen.insert(flood(child))).collect();
    }
    unreachable!()
}

fn finishes(board: &Board, solution: &Solution) -> bool {
    let mut position = Position::new(board.clone());
    solution.moves.iter().all(|&colour| !position.is_finished() && position.play(colour))
        && position.is_finished()
}

fn boards() -> impl Strategy<Value = Board> {
    (1..=9usize, 1..=9usize, 1..=9usize)
        .prop_filter("brute force is slow", |(w, h, colours)| w * h <= 64 && w * h * colours <= 190)
        .prop_flat_map(|(w, h, colours)| (Just((w, h)), vec(0..colours, w * h), 0..h, 0..w))
        .prop_map(|((width, height), cells, row, column)| {
            let cells = cells.into_iter().map(|index| Colour::new(index).unwrap()).collect();
            let board = Board::new(Size::new(width, height).unwrap(), cells).unwrap();
            board.with_origin(row, column).unwrap()
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_answer_agrees_with_brute_force(board in boards(), work in 0..40_000u64, memory in 0..90_000usize) {
        let par = par(&board);
        let solved = Solver::new().solve(&board);
        prop_assert!(finishes(&board, &solved));
        prop_assert_eq!((solved.moves.len(), solved.lower_bound), (par, par));

        for cut_short in [
            Solver::new().work(work).solve(&board),
            Solver::new().memory(memory).solve(&board),
            Solver::new().stop_when(&|| true).solve(&board),
            Solver::new().fast(&board),
        ] {
            prop_assert!(finishes(&board, &cut_short));
            prop_assert!(cut_short.lower_bound <= par);
        }
        prop_assert!(Solver::new().work(work).solve(&board).work <= work);

        for limit in par.saturating_sub(2)..par + 2 {
            let answer = Solver::new().within(&board, limit, &[]);
            prop_assert!(finishes(&board, &answer) && answer.lower_bound <= par);
            prop_assert_eq!(answer.moves.len() <= limit, par <= limit);
            prop_assert_eq!(answer.lower_bound > limit, par > limit);
        }

        let kept = Solver::new().work(0).improve(&board, &solved.moves);
        prop_assert!(finishes(&board, &kept) && kept.moves.len() == par);
        let unfinished = &solved.moves[..par.saturating_sub(1)];
        prop_assert!(finishes(&board, &Solver::new().work(0).improve(&board, unfinished)));
    }
}
