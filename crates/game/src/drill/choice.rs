//! Which drill a player gets next.

use floodit_core::{Code, Day, Link, Mode, Position};

use super::{Level, Log, habit::Habit};
use crate::{
    Dealer, ReasonKind,
    attempt::{Costly, Finished, latest_games},
    coach::solver,
    store::Document,
};

/// A larger board takes more than a minute to take in.
const MOST_CELLS: usize = 15 * 15;

impl Dealer {
    /// A third of drills are the player's own costly moves and a third are missed ones, as long as
    /// there are any. It is never the `last` one again.
    pub(crate) fn next_drill(
        &mut self,
        document: &Document,
        kind: Option<ReasonKind>,
        last: &Code,
        today: Day,
    ) -> Code {
        let log = Log::of(document);
        let level = log.standing().level();
        // A friend's drill from far above waits until the player gets there.
        let suits = |code: &Code| {
            code.mode() == Mode::Drill && code != last && code.level() <= Some(level.number + 1)
        };
        let chosen = match self.draw() % 3 {
            0 => self.own_drill(&document.finished, level, kind, |code| {
                suits(code) && log.outcomes_of(code).next().is_none()
            }),
            1 if kind.is_none() => log.due(today).find(suits),
            _ => None,
        };
        chosen.unwrap_or_else(|| match kind {
            Some(kind) => self.practice(level, kind),
            None => self.drill_of(level, level.lesson),
        })
    }

    /// The position before one of the player's costly moves, mirrored so that it looks new.
    fn own_drill(
        &mut self,
        games: &[Finished],
        level: Level,
        kind: Option<ReasonKind>,
        is_new: impl Fn(&Code) -> bool,
    ) -> Option<Code> {
        let is_small = |game: &&Finished| game.attempt.code().shape().size().cells() <= MOST_CELLS;
        let suits = |costly: &Costly| {
            level.own_pars().contains(&costly.par) && (kind.is_none() || costly.kind == kind)
        };
        let games = latest_games(games).iter().filter(is_small);
        let mut moves: Vec<_> = games
            .flat_map(|game| game.own_costly().map(|costly| (&game.attempt, costly)))
            .filter(|(_, costly)| suits(costly))
            .collect();
        let first = (self.draw() as usize).checked_rem(moves.len())?;
        moves.rotate_left(first);
        moves.into_iter().find_map(|(attempt, costly)| {
            let game = Link::new(attempt.code().clone(), attempt.moves().get(..costly.made)?);
            let code = Code::mirrored_drill(game.ok()?, costly.par).ok().filter(&is_new)?;
            let (board, colours) = (code.board(), code.shape().colours());
            let position = Position::new(board.clone());
            if level.defeats_greed() && Habit::Greedy.can_win(&position, colours, costly.par) {
                return None;
            }
            // The stored par may have come in a file, so it is proved again.
            let solution = solver().solve(&board);
            (solution.is_optimal() && solution.moves.len() == costly.par).then_some(code)
        })
    }
}
