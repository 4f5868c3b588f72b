use std::{
    collections::BTreeMap,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use floodit_core::Code;

use super::{Json, Stored};
use crate::attempt::{Attempt, Finished, latest_games};

/// Every finished attempt, oldest first. The document is copied, compared and written after every
/// move, but this part changes only once a game, so it is shared and remembers each game's JSON.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    games: Arc<Vec<Finished>>,
    json: Arc<OnceLock<Vec<Json>>>,
    /// The last state that had its JSON. Most of its games are still here, in the same places.
    earlier: Option<Arc<History>>,
}

impl History {
    /// Games as they were stored, each with its text.
    pub(super) fn read(games: Vec<(Finished, Json)>) -> History {
        let (games, json): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        let mut history =
            History { games: games.into(), json: Arc::new(json.into()), earlier: None };
        if !history.is_sorted_by(|a, b| name(a) < name(b)) {
            tidy(history.edit());
        }
        history
    }

    pub(super) fn of(game: Finished) -> History {
        History { games: vec![game].into(), ..History::default() }
    }

    /// Adds the games that are not here yet. Of two copies, the one added is preferred.
    pub(super) fn merge(&mut self, copies: &History) {
        if self.is_empty() {
            *self = copies.clone(); // With the JSON that it remembers.
        } else if !copies.is_empty() && copies != self {
            let games = self.edit();
            games.splice(..0, copies.iter().cloned());
            tidy(games);
        }
    }

    /// Marks as aided each game of which another copy was aided before it ended.
    pub(super) fn share_aid<'a>(&mut self, unfinished: impl Iterator<Item = &'a Attempt>) {
        let mut aided_since = BTreeMap::new();
        let mut note = |attempt: &Attempt| {
            if attempt.aided {
                let since = aided_since.entry(attempt.id.clone()).or_insert(u64::MAX);
                *since = attempt.stamp.min(*since);
            }
        };
        unfinished.for_each(&mut note);
        self.games.iter().map(|game| &game.attempt).for_each(&mut note);
        let was_aided = |it: &Attempt| aided_since.get(&it.id).is_some_and(|&at| at <= it.stamp);
        self.amend(
            |game| !game.attempt.aided && was_aided(&game.attempt),
            |game| game.attempt.aided = true,
        );
    }

    pub(crate) fn learn_par(&mut self, code: &Code, par: usize) {
        let lacks_it = |game: &Finished| game.par.is_none() && game.attempt.code() == code;
        self.amend(lacks_it, |game| game.par = Some(par));
    }

    /// Applies `change` to each game that `needs` it.
    pub(crate) fn amend(
        &mut self,
        needs: impl Fn(&Finished) -> bool,
        change: impl Fn(&mut Finished),
    ) {
        if self.games.iter().any(&needs) {
            self.edit().iter_mut().filter(|game| needs(game)).for_each(change);
        }
    }

    /// The games that have the id of one of `attempts`.
    pub(super) fn copies_of(&self, attempts: &[Attempt]) -> Vec<&Attempt> {
        let mut ids: Vec<_> = attempts.iter().map(|attempt| &attempt.id).collect();
        ids.sort_unstable();
        let all = self.games.iter().map(|game| &game.attempt);
        all.filter(|attempt| ids.binary_search(&&attempt.id).is_ok()).collect()
    }

    pub(super) fn json(&self) -> &[Json] {
        let write = |(at, game): (usize, &Finished)| match &self.earlier {
            Some(earlier) if earlier.get(at) == Some(game) => earlier.json()[at].clone(),
            _ => Json::of(&game.write()),
        };
        self.json.get_or_init(|| self.games.iter().enumerate().map(write).collect())
    }

    fn edit(&mut self) -> &mut Vec<Finished> {
        let json = std::mem::take(&mut self.json);
        if json.get().is_some() {
            let games = self.games.clone();
            self.earlier = Some(Arc::new(History { games, json, earlier: None }));
        }
        Arc::make_mut(&mut self.games)
    }
}

fn name(game: &Finished) -> impl Ord {
    (game.attempt.stamp, &game.attempt.id, &game.attempt.start, &game.attempt.trail)
}

/// Puts `games` in order, and joins the copies of each.
fn tidy(games: &mut Vec<Finished>) {
    games.sort_by(|a, b| name(a).cmp(&name(b)));
    games.dedup_by(|copy, kept| {
        let is_same = name(copy) == name(kept);
        if is_same {
            kept.absorb(copy);
        }
        is_same
    });
    // Nothing reads these, a review finds them again, and they would double the document.
    let old = games.len() - latest_games(games).len();
    games[..old].iter_mut().for_each(|game| game.costly.clear());
}

impl Deref for History {
    type Target = [Finished];

    fn deref(&self) -> &[Finished] {
        &self.games
    }
}

impl PartialEq for History {
    fn eq(&self, other: &History) -> bool {
        self.games == other.games
    }
}
