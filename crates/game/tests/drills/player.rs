use floodit_core::{Code, Colour, Day, Position};
use floodit_game::{
    Action, Deal, Game, Moment,
    view::{DrillView, View},
};
use floodit_solver::Solver;

use crate::naive;

/// A player at one tab, whose every action takes a second.
pub(crate) struct Player {
    pub game: Game,
    pub millis: u64,
    pub day: Day,
}

impl Player {
    pub(crate) fn new(storage: &mut Option<String>, seed: u64) -> Player {
        let (millis, day) = (1_798_200_000_000, "2026-12-25".parse().unwrap());
        Player { game: Game::new(storage, seed, Moment::new(millis, day)), millis, day }
    }

    pub(crate) fn drilling(seed: u64) -> Player {
        let mut player = Player::new(&mut None, seed);
        player.act(Action::Switch(Deal::Drill));
        player
    }

    /// Acts, and does not wait for the coach.
    pub(crate) fn hurry(&mut self, action: Action) {
        self.millis += 1000;
        self.game.act(action, Moment::new(self.millis, self.day)).unwrap();
    }

    pub(crate) fn act(&mut self, action: Action) -> View {
        self.hurry(action);
        while let Some(question) = self.game.question() {
            self.game.hear(question.answer(&|| false).unwrap());
        }
        self.game.view()
    }

    pub(crate) fn open(&mut self, code: impl ToString) -> View {
        self.act(Action::Open(code.to_string()))
    }

    pub(crate) fn next(&mut self) -> Code {
        self.hurry(Action::NewGame);
        self.game.view().code
    }

    pub(crate) fn drill(&self) -> DrillView {
        self.game.view().drill.unwrap()
    }

    pub(crate) fn standing(&self) -> (usize, usize) {
        let drill = self.drill();
        (drill.level, drill.steps)
    }

    fn position(&self) -> Position {
        let view = self.game.view();
        let mut round = view.code.round();
        round.extend(view.line);
        round.position().clone()
    }

    fn play(&mut self, moves: &[Colour]) -> View {
        moves.iter().for_each(|&colour| self.hurry(Action::Pick(colour)));
        self.act(Action::Refresh)
    }

    /// Makes at most `moves` of a shortest finish.
    pub(crate) fn advance(&mut self, moves: usize) -> View {
        let mut line = Solver::new().solve(&self.position().board()).moves;
        line.truncate(moves);
        self.play(&line)
    }

    pub(crate) fn finish(&mut self) -> View {
        self.advance(usize::MAX)
    }

    /// Plays perfectly until a move can cost one, and makes it.
    pub(crate) fn slip(&mut self) -> View {
        let par = |position: &Position| Solver::new().solve(&position.board()).moves.len();
        loop {
            let position = self.position();
            assert!(!position.is_finished());
            let is_costly = |&colour: &Colour| {
                let mut after = position.clone();
                after.play(colour) && par(&after) == par(&position)
            };
            match Colour::first(self.game.view().code.shape().colours()).find(is_costly) {
                Some(colour) => return self.play(&[colour]),
                None => drop(self.advance(1)),
            }
        }
    }

    /// Finishes so many drills cleanly, and deals another.
    pub(crate) fn climb(&mut self, drills: usize) {
        for _ in 0..drills {
            self.finish();
            self.next();
        }
    }

    /// Plays a game to its end by taking the most cells.
    pub(crate) fn play_greedily(&mut self, code: &str) -> View {
        self.hurry(Action::Open(code.into()));
        let mut round = code.parse::<Code>().unwrap().round();
        while let Some((colour, _)) =
            naive::moves(round.position()).into_iter().max_by_key(|(_, after)| after.flooded())
            && round.play(colour)
        {}
        self.play(round.moves())
    }

    /// Plays a few small games badly.
    pub(crate) fn with_past(seed: u64) -> Player {
        let mut player = Player::new(&mut None, seed);
        for seed in 0..20 {
            player.play_greedily(&format!("custom-8x8-c5-l40-{seed}"));
        }
        player
    }
}
