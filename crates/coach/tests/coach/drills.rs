use floodit_coach::{Effect, Habit, Level, Reason};
use floodit_core::{Code, Link, Position};
use floodit_solver::Solver;

use crate::{code, greedy, naive};

fn drills(level: Level, count: u64) -> impl Iterator<Item = (Code, Position)> {
    (0..count).map(move |seed| {
        let drill = code(&level.deal(seed).to_string());
        let start = Position::new(drill.board());
        (drill, start)
    })
}

#[test]
fn every_limit_is_par_and_beyond_greed() {
    for level in Level::ALL {
        for (drill, start) in drills(level, 8) {
            // Larger boards are beyond a plain search.
            let par = match level.number {
                ..=5 => naive::par(&start),
                _ => Solver::new().solve(&drill.board()).lower_bound,
            };
            assert_eq!((drill.level(), drill.limit()), (Some(level.number), Some(par)), "{drill}");
            assert_eq!(level.rate(&drill, par), Some(level.number));
            assert_eq!(Level::lesson(&drill), level.habit);
            assert!(naive::lengths(None, &start).0 > par, "{drill}");
        }
    }
}

#[test]
fn the_words_of_a_level_win_its_drills_and_those_of_the_level_before_are_told_why_not() {
    let mut before = None;
    for (number, habit) in (1..).zip(Habit::LADDER) {
        let level = Level::teaching(habit);
        assert_eq!((level.number, level.habit), (number, Some(habit)));
        for (drill, start) in drills(level, 20) {
            assert_eq!(naive::lengths(Some(habit), &start).1, level.par, "{drill}");
            let perfect = naive::perfect(&start);
            for played in naive::choices(before, &start) {
                assert!(!perfect.contains(&played), "{drill}");
                let reason = Reason::new(&start, played, &perfect).unwrap();
                assert_eq!(reason.kind.habit(), Some(habit), "{drill}");
            }
        }
        before = Some(habit);
    }
}

#[test]
fn a_method_board_is_won_by_its_habit_and_lost_by_the_larger_move() {
    for habit in [Habit::Clear, Habit::Opens] {
        let example = habit.example().unwrap();
        let (start, limit) = (Position::new(example.board()), example.limit().unwrap());
        let (first, tempting) = (habit.choices(&start)[0], naive::choices(None, &start)[0]);
        assert_eq!((naive::par(&start), naive::perfect(&start)), (limit, vec![first]));
        assert_eq!(naive::lengths(Some(habit), &start).1, limit);
        let taken = |colour| Effect::new(&start, colour).taken.len();
        assert!(taken(tempting) > taken(first));
        let reason = Reason::new(&start, tempting, &[first]).unwrap();
        assert_eq!((reason.kind.habit(), Level::lesson(&example)), (Some(habit), Some(habit)));
    }
}

#[test]
fn a_players_own_position_fits_the_level_and_has_a_reason() {
    let mut found = 0;
    for game in (0..12).map(|seed| code(&format!("custom-8x8-c4-{seed}"))) {
        let moves = greedy(&game);
        let game = Link::new(game, &moves).unwrap();
        assert_eq!(Level::nearest(4).own_drills(&game), []);
        let level = Level::nearest(5);
        for drill in level.own_drills(&game) {
            let (start, made) = (Position::new(drill.board()), drill.mirrored_from().unwrap());
            let (par, perfect) = (naive::par(&start), naive::perfect(&start));
            assert!((5..=7).contains(&par) && drill.limit() == Some(par), "{drill}");
            assert_eq!(level.rate(&drill, par), Some(5));
            let played = moves[made.moves().len()];
            assert!(!perfect.contains(&played) && Reason::new(&start, played, &perfect).is_some());
            found += 1;
        }
    }
    assert!(found >= 3, "{found}");
}

#[test]
fn a_link_that_is_easier_than_it_claims_counts_as_no_level() {
    let rate = |text, par| Level::nearest(6).rate(&code(text), par);
    assert_eq!(rate("drill-3-7x7-c4-l6-12345-3142", 6), Some(3));
    assert_eq!(rate("drill-3-7x7-c4-l9-12345-3142", 6), None);
    assert_eq!(rate("drill-10-7x7-c4-l6-12345-3142", 6), None);
    assert_eq!(rate("drill-l3-classic-7-6252", 3), Some(1));
    assert_eq!(rate("drill-l19-classic-7-6252", 18), None);
}

#[test]
fn an_old_drill_claims_a_lesson_only_if_the_rule_wins_it() {
    for seed in 0..40 {
        let drill = code(&format!("drill-2-5x5-c4-l5-{seed}"));
        let is_won = naive::lengths(Some(Habit::Opens), &Position::new(drill.board())).1 <= 5;
        assert_eq!(Level::lesson(&drill), is_won.then_some(Habit::Opens), "{drill}");
    }
}
