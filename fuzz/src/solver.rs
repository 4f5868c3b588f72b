//! Every answer of the solver, against brute force. Six bytes choose the board's shape, its origin
//! and a budget, and the rest are its cells.
#![no_main]

use std::collections::HashSet;

use floodit_core::{Board, Colour, Position, Size};
use floodit_solver::{Solution, Solver};

/// Brute force gives up on a board with more floods than this.
const MOST_FLOODS: usize = 300_000;

/// Breadth first over the sets of flooded cells.
fn par(board: &Board) -> Option<usize> {
    let (width, cells) = (board.size().width(), board.cells());
    let set = |has: &dyn Fn(usize) -> bool| {
        (0..cells.len()).filter(|&cell| has(cell)).fold(0u128, |set, cell| set | 1 << cell)
    };
    let of_colour = |colour| set(&|cell| cells[cell] == colour);
    let (not_first, not_last) = (set(&|c| c % width > 0), set(&|c| c % width < width - 1));
    let play = |mut flood: u128, colour: u128| loop {
        let beside = (flood & not_first) >> 1 | (flood & not_last) << 1;
        match flood | (beside | flood >> width | flood << width) & colour {
            grown if grown == flood => return flood,
            grown => flood = grown,
        }
    };
    let colours: Vec<_> = Colour::first(board.colours()).map(of_colour).collect();
    let start = play(1 << board.origin(), of_colour(cells[board.origin()]));
    let (whole, mut seen, mut layer) = (set(&|_| true), HashSet::new(), vec![start]);
    let mut moves = 0;
    while !layer.contains(&whole) {
        let children = layer.iter().flat_map(|&flood| colours.iter().map(move |&c| play(flood, c)));
        layer = children.filter(|&child| seen.insert(child)).collect();
        if seen.len() > MOST_FLOODS {
            return None;
        }
        moves += 1;
    }
    Some(moves)
}

fn check(board: &Board, par: usize, solution: &Solution) {
    let mut position = Position::new(board.clone());
    assert!(solution.moves.iter().all(|&colour| !position.is_finished() && position.play(colour)));
    assert!(position.is_finished());
    assert!((solution.lower_bound..=solution.moves.len()).contains(&par), "{par}: {solution:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choices, cells)) = bytes.split_first_chunk::<6>() else { return };
    let [width, height, colours, origin, work, memory] = choices.map(usize::from);
    let (size, colours) = (Size::new(1 + width % 11, 1 + height % 11).unwrap(), 1 + colours % 8);
    let Some(cells) = cells.get(..size.cells()) else { return };
    let cells = cells.iter().map(|&cell| Colour::new(usize::from(cell) % colours).unwrap());
    let (row, column) = size.row_and_column(origin % size.cells());
    let board = Board::new(size, cells.collect()).unwrap().with_origin(row, column).unwrap();
    let Some(par) = par(&board) else { return };

    let solved = Solver::new().solve(&board);
    check(&board, par, &solved);
    assert!(solved.is_optimal());
    check(&board, par, &Solver::new().fast(&board));
    check(&board, par, &Solver::new().work(400 * work as u64).solve(&board));
    check(&board, par, &Solver::new().memory(400 * memory).solve(&board));
    for limit in par.saturating_sub(2)..par + 2 {
        let answer = Solver::new().within(&board, limit, &[]);
        check(&board, par, &answer);
        assert!(answer.moves.len() <= limit || answer.lower_bound > limit);
    }
});
