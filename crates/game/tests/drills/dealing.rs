use floodit_core::{Code, Position};
use floodit_game::{Dealer, Reason, ReasonKind};
use floodit_solver::Solver;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::naive;

fn drills(level: usize, count: usize) -> Vec<Code> {
    let mut dealer = Dealer::new(level as u64);
    (0..count).map(|_| dealer.drill(level).unwrap()).collect()
}

/// Numbers spread evenly from 0 to 1.
fn noise(seed: u64) -> impl FnMut() -> f64 {
    let mut stream = ChaCha8Rng::seed_from_u64(seed);
    move || f64::from(stream.next_u32()) / f64::from(u32::MAX)
}

#[test]
fn every_limit_is_par() {
    for level in Code::DRILL_LEVELS {
        for code in drills(level, 10) {
            let code: Code = code.to_string().parse().unwrap();
            assert_eq!(code.level(), Some(level));
            // Larger boards are beyond a plain search.
            let par = match level {
                ..=5 => naive::par(&Position::new(code.board())),
                _ => Solver::new().solve(&code.board()).lower_bound,
            };
            assert_eq!(code.limit(), Some(par), "{code}");
        }
    }
}

#[test]
fn from_level_3_taking_the_most_cells_fails_however_ties_fall() {
    let mut noise = noise(1);
    for code in (3..=10).flat_map(|level| drills(level, 20)) {
        assert!(!naive::wins(&code, |_, after| after.flooded() as f64 + noise() / 2.0), "{code}");
    }
}

#[test]
fn the_first_levels_each_teach_one_reason() {
    use ReasonKind::{Clear, Far, Nearer, Opens};
    for (level, kind) in (1..).zip([Clear, Far, Nearer, Opens]) {
        for code in drills(level, 20) {
            let position = Position::new(code.board());
            let (tempting, perfect) =
                (naive::tempting(&position).unwrap(), naive::perfect(&position));
            assert_eq!(Reason::new(&position, tempting, &perfect).unwrap().kind, kind, "{code}");
        }
    }
}

/// `--nocapture` prints the share of each level that the player wins.
#[test]
fn a_noisy_player_does_worse_at_higher_levels() {
    let mut noise = noise(2);
    let mut percent_won = |level| {
        let mut rate = |before: &Position, after: &Position| {
            let taken = after.flooded() - before.flooded();
            let opened = naive::in_touch(after) + taken - naive::in_touch(before);
            (taken + opened) as f64 * (0.5 + noise())
        };
        let codes = drills(level, 60);
        let won = codes.iter().cycle().take(300).filter(|code| naive::wins(code, &mut rate));
        won.count() as f64 / 3.0
    };
    let won: Vec<_> = Code::DRILL_LEVELS.map(&mut percent_won).collect();
    println!("{won:?}");
    assert!(won[0] > 1.5 * won[4] && won[4] > 1.5 * won[9], "{won:?}");
}

#[test]
fn there_are_ten_levels() {
    for level in [0, 11] {
        let error = Dealer::new(1).drill(level).unwrap_err().to_string();
        assert_eq!(error, format!("a drill's level is 1 to 10, not {level}"));
    }
}
