//! Every stored attempt, and how copies of one are joined.

use std::sync::{Arc, OnceLock};

use crate::{attempt::Attempt, json::Json, record::Record};

/// Attempts that were dropped, or undone to their start. They only stop older copies coming back.
const UNLISTED: usize = 20;

/// Oldest first. None leads to another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Games(Vec<Arc<StoredGame>>);

/// The document is copied, compared and written after every move, and few of its games change, so
/// each is shared and remembers its JSON.
#[derive(Debug, Eq)]
struct StoredGame {
    record: Record,
    json: OnceLock<Json>,
}

impl StoredGame {
    fn new(record: Record, json: Option<Json>) -> Arc<StoredGame> {
        Arc::new(StoredGame { record, json: json.map(OnceLock::from).unwrap_or_default() })
    }

    /// In this order, an attempt's copies stand together, each just before any that outranks it.
    fn rank(&self) -> impl Ord {
        let attempt = &self.record.attempt;
        (&attempt.id, &attempt.start, &attempt.trail, self.record.is_finished(), attempt.stamp)
    }
}

impl PartialEq for StoredGame {
    fn eq(&self, other: &StoredGame) -> bool {
        self.record == other.record
    }
}

impl Games {
    /// Each record may come with the JSON that it was stored as.
    pub(super) fn new(records: impl IntoIterator<Item = (Record, Option<Json>)>) -> Games {
        let mut games = Games::default();
        games
            .add(records.into_iter().map(|(record, json)| StoredGame::new(record, json)).collect());
        games
    }

    /// Stores an attempt as it now stands.
    pub(crate) fn keep(&mut self, record: Record) {
        self.add(vec![StoredGame::new(record, None)]);
    }

    pub(super) fn merge(&mut self, other: &Games) {
        if self.0.is_empty() { *self = other.clone() } else { self.add(other.0.clone()) }
    }

    fn add(&mut self, mut copies: Vec<Arc<StoredGame>>) {
        let by_rank = |a: &Arc<StoredGame>, b: &Arc<StoredGame>| a.rank().cmp(&b.rank());
        copies.sort_by(by_rank);
        let is_copied = |game: &mut Arc<StoredGame>| {
            copies.binary_search_by(|it| it.record.attempt.id.cmp(&game.record.attempt.id)).is_ok()
        };
        let ours: Vec<_> = self.0.extract_if(.., is_copied).collect();
        copies.extend(ours);
        copies.sort_by(by_rank);
        for copies in copies.chunk_by(|a, b| a.record.attempt.id == b.record.attempt.id) {
            self.0.extend(join(copies));
        }
        self.0.sort_by(|a, b| {
            a.record.attempt.stamp.cmp(&b.record.attempt.stamp).then_with(|| by_rank(a, b))
        });
        let mut unlisted = self.all().filter(|record| !record.is_listed()).count();
        self.0.retain(|game| {
            let is_crowded_out = unlisted > UNLISTED && !game.record.is_listed();
            unlisted -= usize::from(is_crowded_out);
            !is_crowded_out
        });
    }

    /// Applies `change` to each finished game that `needs` it.
    pub(crate) fn amend(&mut self, needs: impl Fn(&Record) -> bool, change: impl Fn(&mut Record)) {
        for game in self.0.iter_mut().filter(|it| it.record.is_finished() && needs(&it.record)) {
            let mut record = game.record.clone();
            change(&mut record);
            *game = StoredGame::new(record, None);
        }
    }

    pub(crate) fn all(&self) -> impl DoubleEndedIterator<Item = &Record> + Clone {
        self.0.iter().map(|game| &game.record)
    }

    pub(crate) fn finished(&self) -> impl DoubleEndedIterator<Item = &Record> + Clone {
        self.all().filter(|record| record.is_finished())
    }

    /// The attempts that can be resumed, newest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Attempt> + Clone {
        self.all().rev().filter(|it| !it.is_finished() && it.is_listed()).map(|it| &it.attempt)
    }

    /// What `attempt` has become: itself if it still stands, and otherwise its latest successor.
    pub(crate) fn successor(&self, attempt: &Attempt) -> Option<&Record> {
        self.all().rfind(|record| attempt.leads_to(&record.attempt))
    }

    /// Each finished game, or each unfinished one, as it is stored.
    pub(super) fn json(&self, are_finished: bool) -> impl DoubleEndedIterator<Item = &Json> {
        self.0.iter().filter(move |game| game.record.is_finished() == are_finished).map(
            move |game| {
                let record = &game.record;
                let write =
                    || if are_finished { Json::of(record) } else { Json::of(&record.attempt) };
                game.json.get_or_init(write)
            },
        )
    }
}

/// Those of an attempt's copies that none outranks, each with all that the others know.
fn join(copies: &[Arc<StoredGame>]) -> Vec<Arc<StoredGame>> {
    let mut kept = Vec::new();
    for (place, game) in copies.iter().enumerate() {
        let attempt = &game.record.attempt;
        if copies.get(place + 1).is_some_and(|next| attempt.leads_to(&next.record.attempt)) {
            continue;
        }
        let mut joined = None;
        for copy in copies.iter().filter(|copy| copy.record != game.record) {
            let (record, other) = (joined.get_or_insert_with(|| game.record.clone()), &copy.record);
            record.absorb(other);
            // Aid does not reach back to a game that had already ended.
            let is_in_time = !record.is_finished() || other.attempt.stamp <= attempt.stamp;
            record.attempt.aided |= other.attempt.aided && is_in_time;
        }
        let changed = joined.filter(|record| *record != game.record);
        kept.push(changed.map_or_else(|| game.clone(), |record| StoredGame::new(record, None)));
    }
    kept
}
