//! Finding drills: short positions, to be finished in exactly par, in which greed is a temptation.

use floodit_core::{Code, Colour, Link, Mode, Position};
use floodit_solver::Solver;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    budget::{WORK, solver},
    distances::Distances,
    habit::{Habit, Rule},
    level::Level,
    perfect::perfect_colours,
    reason::Reason,
    steps::Steps,
};

/// Seeds of six digits keep codes short, and still give more drills than anyone will play.
const SEEDS: u64 = 1_000_000;
/// A larger board takes more than a minute to take in.
const MOST_CELLS: usize = 15 * 15;

impl Level {
    /// A drill whose limit is its proved par, and which taking the most cells never wins. If the
    /// level has a habit, that habit's rule wins however ties fall, and the rule before does not.
    ///
    /// ```
    /// let code = floodit_coach::Level::nearest(1).deal(7);
    /// assert_eq!((code.level(), code.limit()), (Some(1), Some(3)));
    /// ```
    pub fn deal(self, seed: u64) -> Code {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        loop {
            if let Some(code) = self.find(seeds.next_u64() % SEEDS) {
                return code;
            }
        }
    }

    /// The habit that `drill` teaches, if it is of a level with one and that habit's rule wins it.
    /// A code from a link or an older release may be any position.
    pub fn lesson(drill: &Code) -> Option<Habit> {
        let level = Level::nearest(drill.level()?);
        let limit = drill.limit().filter(|&limit| limit <= level.par)?;
        let start = Distances::new(&Position::new(drill.board()));
        level.habit.filter(|habit| habit.rule().must_win(&start, limit))
    }

    /// Drills from the positions in which `game` lost a move, mirrored so that they look new. Each
    /// is about as long as this level's, defeats greed and has a reason. There are none until the
    /// lessons are past.
    pub fn own_drills(self, game: &Link) -> Vec<Code> {
        let code = game.code();
        let is_large = code.shape().size().cells() > MOST_CELLS;
        if self.habit.is_some() || is_large || code.mode() == Mode::Drill {
            return Vec::new();
        }
        let (start, solver) = (Position::new(code.board()), solver().work(WORK / 20));
        let moves = Steps::new(&start, game.moves()).moves;
        let drill = |(made, position, par): (usize, Position, usize)| {
            let &played = moves.get(made).filter(|_| self.own_pars().contains(&par))?;
            reason_against(&position, played, solver).filter(|_| defeats_greed(&position, par))?;
            Code::mirrored_drill(Link::new(code.clone(), &moves[..made]).ok()?, par).ok()
        };
        endings(&start, &moves, self.par, solver).filter_map(drill).collect()
    }

    /// A drill from a greedy game on the board of this seed, if it has one.
    fn find(self, seed: u64) -> Option<Code> {
        let start = Position::new(Code::custom(self.shape(), None, seed).ok()?.board());
        let (mut end, mut moves) = (Distances::new(&start), Vec::new());
        while let Some(&colour) = Rule::GREEDY.choices(&end).first() {
            end = end.after(colour);
            moves.push(colour);
        }
        // Greed wins from any later position.
        let latest = moves.len().checked_sub(self.par + 1)?;
        let mut endings = endings(&start, &moves[..latest], self.par, Solver::new());
        let (made, ..) = endings.find(|&(_, ref at, par)| {
            par == self.par
                && self.habit.is_none_or(|habit| teaches(habit, at, par))
                && defeats_greed(at, par)
        })?;
        Code::drill(self.number, self.shape(), self.par, seed, &moves[..made]).ok()
    }
}

/// Each position of a game with its index and par, from the last back, while par is at most `most`.
fn endings<'a>(
    start: &'a Position,
    moves: &'a [Colour],
    most: usize,
    solver: Solver<'a>,
) -> impl Iterator<Item = (usize, Position, usize)> {
    (0..=moves.len()).rev().map_while(move |made| {
        let position = Steps::new(start, &moves[..made]).end;
        let solution = solver.solve(&position.board());
        let par = solution.moves.len();
        (solution.is_optimal() && par <= most).then_some((made, position, par))
    })
}

/// Whether taking the most cells cannot finish in `par`, however its ties fall.
fn defeats_greed(position: &Position, par: usize) -> bool {
    !Rule::GREEDY.can_win(&Distances::new(position), par)
}

/// Whether `habit` wins, while a player without it goes wrong at once and is told of that habit.
fn teaches(habit: Habit, position: &Position, par: usize) -> bool {
    let start = Distances::new(position);
    let [right, wrong] = [habit.rule(), habit.rule_before()].map(|rule| rule.choices(&start));
    let is_told = |&colour: &Colour| {
        let reason = reason_against(position, colour, Solver::new());
        reason.is_some_and(|reason| reason.kind.habit() == Some(habit))
    };
    !wrong.iter().any(|colour| right.contains(colour))
        && wrong.iter().all(is_told)
        && habit.rule().must_win(&start, par)
}

/// The coach's reason, if `played` is costly and it has one.
fn reason_against(position: &Position, played: Colour, solver: Solver) -> Option<Reason> {
    let board = position.board();
    let perfect = perfect_colours(&board, &solver.solve(&board), solver)?;
    Reason::new(position, played, &perfect).filter(|_| !perfect.contains(&played))
}
