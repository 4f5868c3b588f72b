//! Prints the coach's tables in `docs/figures.md`. Each argument names one: `ladder`, `reasons`,
//! `advice`, `drills`, `large` or `long`. All but the times are the same on every machine.

use std::time::Instant;

use floodit_coach::{Advice, Effect, Habit, Level, Reason, ReasonKind, Review, Tally};
use floodit_coach::{greedy_choices, solver};
use floodit_core::{Code, Colour, Position};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// Boards that nothing was tuned on.
const FIRST_SEED: u64 = 1_000_000;

/// A player with every habit up to one, who breaks ties by chance.
struct Bot {
    habit: Option<Habit>,
    /// The percentage of its moves that are any colour that takes something.
    noise: u32,
    random: ChaCha8Rng,
}

impl Bot {
    fn new(habit: Option<Habit>, noise: u32) -> Bot {
        Bot { habit, noise, random: ChaCha8Rng::seed_from_u64(1) }
    }

    /// Its moves to the end of the board, whatever the limit.
    fn play(&mut self, code: &Code) -> Vec<Colour> {
        let (mut position, mut moves) = (Position::new(code.board()), Vec::new());
        while !position.is_finished() {
            let choices = match self.habit {
                _ if self.random.next_u32() % 100 < self.noise => touching(&position),
                Some(habit) => habit.choices(&position),
                None => greedy_choices(&position),
            };
            let colour = choices[self.random.next_u32() as usize % choices.len()];
            position.play(colour);
            moves.push(colour);
        }
        moves
    }
}

fn touching(position: &Position) -> Vec<Colour> {
    let colours = Colour::first(position.board().colours());
    colours.filter(|&colour| !Effect::new(position, colour).taken.is_empty()).collect()
}

fn rungs() -> impl Iterator<Item = (Option<Habit>, &'static str)> {
    [(None, "greedy")].into_iter().chain(Habit::LADDER.map(|habit| (Some(habit), habit.name())))
}

fn classics(count: u64) -> Vec<Code> {
    (FIRST_SEED..FIRST_SEED + count).map(Code::classic).collect()
}

fn percent<T>(all: &[T], is_counted: impl FnMut(&&T) -> bool) -> String {
    format!("{:5.1}%", 100.0 * all.iter().filter(is_counted).count() as f64 / all.len() as f64)
}

fn ladder() {
    let codes = classics(1000);
    let pars: usize = codes.iter().map(|code| solver().solve(&code.board()).lower_bound).sum();
    for (habit, name) in rungs() {
        let mut bot = Bot::new(habit, 0);
        let lengths: Vec<_> = codes.iter().map(|code| bot.play(code).len()).collect();
        let over = (lengths.iter().sum::<usize>() - pars) as f64 / codes.len() as f64;
        let wins = percent(&lengths, |&&length| length <= Code::STANDARD_LIMIT);
        println!("{name:6} wins {wins}, {over:.2} over par");
    }
}

fn reasons() {
    for (habit, name) in rungs().step_by(2) {
        let (mut bot, mut given, mut praised, mut pairs) =
            (Bot::new(habit, 0), Vec::new(), Vec::new(), Vec::new());
        for code in classics(1000) {
            let mut at = Position::new(code.board());
            for verdict in Review::new(code.board(), &bot.play(&code)).moves {
                let (played, perfect) = (verdict.colour, verdict.perfect.expect("it is small"));
                let kind = |against, perfect: &[_]| Some(Reason::new(&at, against, perfect)?.kind);
                match perfect.contains(&played) {
                    true => praised.push(Reason::in_favour(&at, played, &perfect).is_some()),
                    false => given.push(kind(played, &perfect)),
                }
                for costly in touching(&at).into_iter().filter(|it| !perfect.contains(it)) {
                    for &good in &perfect {
                        let right = kind(costly, &[good]).map(|kind| (kind, true));
                        let wrong = kind(good, &[costly]).map(|kind| (kind, false));
                        pairs.extend(right.into_iter().chain(wrong).min());
                    }
                }
                at.play(played);
            }
        }
        println!("{name}: {} costly moves", given.len());
        for kind in ReasonKind::ALL.into_iter().skip(1) {
            let told: Vec<_> = pairs.iter().filter(|pair| pair.0 == kind).collect();
            let share = percent(&given, |&&it| it == Some(kind));
            println!("  {:6} {share}, right way {}", kind.name(), percent(&told, |pair| pair.1));
        }
        let first_five = percent(&given, |kind| kind.is_some_and(|kind| kind < ReasonKind::Far));
        println!("  first five {first_five}, none {}", percent(&given, |kind| kind.is_none()));
        println!("  perfect moves with a reason {}", percent(&praised, |&&has| has));
    }
}

fn advice() {
    for ((habit, name), noise) in rungs().flat_map(|rung| [(rung, 0), (rung, 20)]) {
        let (mut bot, codes) = (Bot::new(habit, noise), classics(50 * Advice::GAMES as u64));
        let tally = |code: &Code| Tally::new(&code.board(), &bot.play(code), 0, solver());
        let tallies: Vec<_> = codes.iter().map(tally).collect();
        let told: Vec<_> = tallies.chunks(Advice::GAMES).map(Advice::new).collect();
        let lacking = Habit::LADDER.into_iter().find(|&next| Some(next) > habit);
        let worth = told.iter().map(Advice::worth).sum::<f64>() / told.len() as f64;
        let right = percent(&told, |advice| advice.next == lacking);
        println!("{name:6} noise {noise:2}%: told right {right}, worth {worth:.1}");
    }
}

fn drills() {
    for level in Level::ALL {
        let start = Instant::now();
        let codes: Vec<_> = (0..200).map(|seed| level.deal(seed)).collect();
        print!("level {:2}: {:.1?} a deal; won by", level.number, start.elapsed() / 200);
        for (habit, name) in rungs() {
            let mut bot = Bot::new(habit, 0);
            print!(" {name} {}", percent(&codes, |code| bot.play(code).len() <= level.par));
        }
        println!();
    }
}

fn large() {
    let mut bot = Bot::new(None, 0);
    let is_judged_whole = |seed: &u64| {
        let code: Code = format!("custom-28x28-c6-{seed}").parse().expect("this is a code");
        Review::new(code.board(), &bot.play(&code)).moves.iter().all(|it| it.cost.is_some())
    };
    let judged = (FIRST_SEED..FIRST_SEED + 20).filter(is_judged_whole).count();
    println!("{judged} of 20 judged whole");
}

/// Games that go back and forth between two colours before they finish.
fn long() {
    let code = Code::classic(7);
    for count in [3_000, 30_000, 300_000] {
        let dither = Colour::first(2).cycle().take(count);
        let moves: Vec<_> = dither.chain(Colour::first(6).cycle().take(200)).collect();
        let start = Instant::now();
        let reasons = Review::new(code.board(), &moves).reasons(&code.board()).flatten().count();
        println!("{count} moves, {reasons} reasons: {:.1?}", start.elapsed());
    }
}

fn main() -> Result<(), String> {
    for table in std::env::args().skip(1) {
        match table.as_str() {
            "ladder" => ladder(),
            "reasons" => reasons(),
            "advice" => advice(),
            "drills" => drills(),
            "large" => large(),
            "long" => long(),
            _ => return Err(format!("there is no table called {table}")),
        }
    }
    Ok(())
}
