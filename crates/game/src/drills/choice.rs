//! Which drill a player gets next.

use floodit_coach::Level;
use floodit_core::{Code, Day, Link, Mode};

use super::Log;
use crate::{Dealer, store::Games};

/// How many of the latest games drills are taken from, and how many are searched for each.
const OWN_GAMES: usize = 100;
const TRIES: usize = 8;

impl Log {
    /// A third of drills are the player's own costly moves and a third are missed ones, as long as
    /// there are any. It is none of those `just_seen`, which need have no outcome.
    pub(crate) fn next(
        &self,
        games: &Games,
        just_seen: &[Code],
        dealer: &mut Dealer,
        today: Day,
    ) -> Code {
        let level = self.standing().level();
        // A friend's drill from far above waits until the player gets there.
        let suits = |code: &Code| {
            let is_last = just_seen.first() == Some(code);
            code.mode() == Mode::Drill && !is_last && code.level() <= Some(level.number + 1)
        };
        let chosen = match dealer.draw() % 3 {
            0 => self.own_drill(level, games, just_seen, dealer),
            1 => self.due(today).find(suits),
            _ => None,
        };
        chosen.unwrap_or_else(|| level.deal(dealer.draw()))
    }

    /// A board gives only one, since the positions of a game are much alike.
    fn own_drill(
        &self,
        level: Level,
        games: &Games,
        seen: &[Code],
        dealer: &mut Dealer,
    ) -> Option<Code> {
        let drilled = self.0.iter().filter_map(|it| it.code.parse().ok()).chain(seen.to_vec());
        let used: Vec<_> =
            drilled.filter_map(|drill| drill.mirrored_from().map(Link::code).cloned()).collect();
        let latest = games.finished().rev().take(OWN_GAMES).map(|game| &game.attempt);
        let mut unused: Vec<_> =
            latest.filter(|it| it.start.moves().is_empty() && !used.contains(it.code())).collect();
        let first = (dealer.draw() as usize).checked_rem(unused.len())?;
        unused.rotate_left(first);
        unused.iter().take(TRIES).find_map(|game| level.own_drills(&game.link()?).pop())
    }
}
