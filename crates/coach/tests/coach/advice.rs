use floodit_coach::{Advice, Habit, Tally, greedy_choices, solver, trend};
use floodit_core::{Code, Colour, Position};
use floodit_solver::Solver;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{after, code, greedy, naive, play};

fn advice(games: u64, mut choose: impl FnMut(&Position) -> Colour) -> Advice {
    let tally = |code: Code| Tally::new(&code.board(), &play(&code, &mut choose), 0, solver());
    Advice::new(&(0..games).map(Code::classic).map(tally).collect::<Vec<_>>())
}

/// The figures have the share of fifty such runs for each bot.
#[test]
fn a_bot_is_told_the_first_habit_that_it_lacks() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let rungs = [None].into_iter().chain(Habit::LADDER.map(Some));
    let mut wrong = Vec::new();
    for (habit, noise) in rungs.flat_map(|habit| [(habit, 0), (habit, 15)]) {
        let advice = advice(20, |position| {
            let choices = match habit {
                _ if below(100) < noise => naive::moves(position).iter().map(|it| it.0).collect(),
                Some(habit) => habit.choices(position),
                None => greedy_choices(position),
            };
            choices[below(choices.len())]
        });
        if advice.next != Habit::LADDER.into_iter().find(|&next| Some(next) > habit) {
            wrong.push((habit, noise, advice));
        }
    }
    assert!(wrong.len() <= 1, "{wrong:#?}");
}

#[test]
fn a_perfect_player_takes_every_chance_and_is_told_nothing() {
    let advice = advice(5, |position| Solver::new().solve(&position.board()).moves[0]);
    assert_eq!((advice.next, advice.worth()), (None, 0.0));
    assert!(advice.habits.iter().all(|it| it.taken == it.had && it.saved <= it.cost), "{advice:?}");
    assert!(advice.habits[1].had > 0);
}

#[test]
fn one_missed_chance_is_counted_and_three_are_advice() {
    let example = Habit::Clear.example().unwrap();
    let start = Position::new(example.board());
    let (first, tempting) = (Habit::Clear.choices(&start)[0], greedy_choices(&start)[0]);
    let tally = |moves: &[_], from| Tally::new(&example.board(), moves, from, solver());
    let (missed, taken) = (tally(&[tempting], 0), tally(&[first], 0));
    let [clear, ..] = Advice::new(&[missed, taken]).habits;
    assert_eq!((clear.had, clear.taken, clear.saved, clear.cost), (2, 1, 1, 0));
    assert_eq!(Advice::new(&[missed; 2]).next, None);
    let advice = Advice::new(&[missed; 3]);
    assert_eq!((advice.next, advice.worth()), (Some(Habit::Clear), 1.0));
    assert_eq!((tally(&[tempting], 1), tally(&[], 9)), Default::default());
    assert_eq!(Advice::new(&[]).next, None);

    let stored = "[[1,0,1,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";
    assert_eq!(serde_json::to_string(&missed).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Tally>(stored).unwrap(), missed);
}

#[test]
fn skipping_moves_is_starting_after_them() {
    let game = code("classic-3");
    let (start, moves) = (Position::new(game.board()), greedy(&game));
    let tally = |from| Tally::new(&game.board(), &moves, from, solver());
    let later = after(&start, &moves[..12]).board();
    assert_eq!(tally(12), Tally::new(&later, &moves[12..], 0, solver()));
    assert_ne!(tally(12), tally(0));
}

#[test]
fn an_unchanging_player_seldom_has_a_trend_and_a_learner_has_one() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Moves over par, if each of 24 moves is costly one time in so many.
    let mut games = |count, one_in| -> Vec<usize> {
        (0..count).map(|_| (0..24).filter(|_| random.next_u32() % one_in == 0).count()).collect()
    };
    // Each looks at Records after every one of a hundred games.
    let is_ever_told = |all: &[usize]| (0..=100).any(|seen| trend(&all[..seen]).is_some());
    let told = (0..200).filter(|_| is_ever_told(&games(100, 4))).count();
    assert!(told <= 10, "{told} of 200");

    let [before, lately] = trend(&[games(15, 4), games(15, 10)].concat()).unwrap();
    assert!(before > 5.0 && lately < 3.5, "{before}, {lately}");
    assert_eq!(trend(&[3; 40]), None);
}
