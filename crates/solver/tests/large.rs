//! Boards past the reach of brute force.

use floodit_core::{Board, Code, Colour, Position, Size};
use floodit_solver::Solver;

fn pattern(width: usize, height: usize, colour_at: impl Fn(usize, usize) -> usize) -> Board {
    let size = Size::new(width, height).unwrap();
    let colour = |cell| Colour::new(colour_at(cell / width, cell % width)).unwrap();
    Board::new(size, (0..size.cells()).map(colour).collect()).unwrap()
}

fn scramble(row: usize, column: usize) -> usize {
    (row * 256 + column + 1).pow(3) % 1_000_003
}

fn dealt(code: &str) -> Board {
    code.parse::<Code>().unwrap().board()
}

#[test]
fn patterns_whose_par_is_the_distance_to_the_far_corner_are_proved() {
    for (board, par) in [
        (pattern(256, 256, |row, column| (row + column) % 2), 510),
        (pattern(256, 256, |row, _| row % 7), 255),
        (pattern(256, 1, |_, column| column % 64), 255),
        (pattern(256, 256, |row, column| (row + column) % 64), 510),
        (pattern(256, 256, |_, _| 63), 0),
    ] {
        let solution = Solver::new().solve(&board);
        assert_eq!((solution.moves.len(), solution.lower_bound), (par, par));
    }
}

#[test]
fn a_budget_still_gives_a_solution_and_a_bound() {
    for board in [
        pattern(256, 256, |row, column| scramble(row, column) % 64),
        pattern(100, 100, |row, column| scramble(row, column) % 30),
        pattern(31, 31, |row, column| (row + 3 * column) % 31).with_origin(15, 15).unwrap(),
    ] {
        for solver in [Solver::new().work(30_000_000), Solver::new().memory(200_000)] {
            let solution = solver.solve(&board);
            let mut position = Position::new(board.clone());
            assert!(solution.moves.iter().all(|&colour| position.play(colour)));
            assert!(position.is_finished());
            assert!((board.colours() - 1..=solution.moves.len()).contains(&solution.lower_bound));
        }
    }
}

/// Turning a board over renumbers its regions, so the search merges quite other states.
#[test]
fn par_is_the_same_for_a_board_and_its_mirror_image() {
    for seed in 0..40 {
        let board = dealt(&format!("custom-20x17-c6-{seed}"));
        let mirror = pattern(17, 20, |row, column| board.cells()[column * 20 + row].index());
        let (one, other) = (Solver::new().solve(&board), Solver::new().solve(&mirror));
        assert!(one.is_optimal() && other.is_optimal());
        assert_eq!(one.moves.len(), other.moves.len());
    }
}

/// These are what every processor must count. A change to the search changes them.
#[test]
fn the_signature_is_the_same_everywhere() {
    let signature = |code: String| {
        let solution = Solver::new().work(100_000_000).solve(&dealt(&code));
        (solution.lower_bound, solution.moves.len(), solution.nodes)
    };
    let codes = ["14x14-c6-1", "27x27-c6-1", "20x20-c8-1", "17x17-c10-1", "50x50-c10-1"];
    let expected =
        [(20, 20, 428), (33, 33, 41052), (32, 32, 14807), (33, 33, 24699), (70, 87, 69450)];
    assert_eq!(codes.map(|code| signature(format!("custom-{code}"))), expected);
}

#[test]
fn more_work_never_loosens_a_bound_and_soon_tightens_both() {
    let board = dealt("custom-50x50-c10-2");
    let works = [0, 1, 2, 4, 7, 12, 20, 40].map(|millions| millions * 1_000_000);
    let solutions = works.map(|work| Solver::new().work(work).solve(&board));
    assert!(solutions.is_sorted_by(|a, b| a.moves.len() >= b.moves.len()));
    assert!(solutions.is_sorted_by_key(|solution| solution.lower_bound));
    let [first, .., last] = solutions;
    assert!(last.lower_bound > first.lower_bound && last.moves.len() < first.moves.len());
}

/// Landmarks that stay where they start give the first line, and a beam by them is little better.
#[test]
fn landmarks_that_move_on_shorten_a_large_board() {
    let board = pattern(100, 100, |row, column| scramble(row, column) % 20);
    let [fixed, moving, beam] =
        [0, 8_000_000, u64::MAX].map(|work| Solver::new().work(work).fast(&board).moves.len());
    assert!(moving * 100 < fixed * 94 && beam * 100 < fixed * 88, "{fixed}, {moving}, {beam}");
}

#[test]
fn more_memory_never_loosens_a_bound() {
    let board = dealt("custom-30x30-c8-1");
    let limits = [0, 300, 400, 600, 1000, 2000].map(|kibibytes| kibibytes << 10);
    let solutions = limits.map(|bytes| Solver::new().memory(bytes).solve(&board));
    assert!(solutions.is_sorted_by(|a, b| a.moves.len() >= b.moves.len()));
    assert!(solutions.is_sorted_by_key(|solution| solution.lower_bound));
    let [none, .., most] = solutions;
    assert!(none.work == 0 && most.lower_bound > none.lower_bound);
}

#[cfg(feature = "threads")]
#[test]
fn threads_change_nothing() {
    // The second is large enough for the landmarks to move, and runs out of memory.
    for (code, memory) in [("custom-27x27-c6-1", usize::MAX), ("custom-32x32-c8-1", 8 << 20)] {
        let (board, solver) = (dealt(code), Solver::new().memory(memory));
        let alone = solver.solve(&board);
        assert!(alone.nodes > 20_000, "too easy to be shared out: {}", alone.nodes);
        for threads in [2, 5] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert_eq!(pool.install(|| solver.parallel(true).solve(&board)), alone);
        }
    }
}
