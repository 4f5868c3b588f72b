use serde::{Deserialize, Serialize};

use crate::json::{Fields, Json};

/// The latest value under each of the `KEPT` keys last written to, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Json>")]
pub(crate) struct Recent<const KEPT: usize>(Vec<Item>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Item {
    key: String,
    stamp: u64,
    value: Json,
    #[serde(flatten)]
    unknown: Fields,
}

impl<const KEPT: usize> Recent<KEPT> {
    pub(crate) fn get(&self, key: &str) -> Option<&Json> {
        self.0.iter().find(|item| item.key == key).map(|item| &item.value)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &Json> {
        self.0.iter().map(|item| &item.value)
    }

    /// `millis` is the time now. The item comes first even if the clock has gone back.
    pub(crate) fn put(&mut self, key: &str, value: Json, millis: u64) {
        if self.0.first().is_some_and(|item| item.key == key && item.value == value) {
            return;
        }
        let stamp = self.0.first().map_or(0, |item| item.stamp).saturating_add(1).max(millis);
        let before = self.0.iter().find(|item| item.key == key);
        let unknown = before.map(|item| item.unknown.clone()).unwrap_or_default();
        self.merge(&Recent(vec![Item { key: key.into(), stamp, value, unknown }]));
    }

    pub(super) fn merge(&mut self, other: &Recent<KEPT>) {
        let ours = std::mem::take(&mut self.0);
        other.0.iter().cloned().chain(ours).for_each(|item| insert(&mut self.0, item, KEPT));
    }
}

fn insert(items: &mut Vec<Item>, item: Item, kept: usize) {
    let is_earlier = |it: &Item| it.stamp < item.stamp;
    if items.iter().all(|it| it.key != item.key || is_earlier(it)) {
        items.retain(|it| it.key != item.key);
        items.insert(items.partition_point(|it| !is_earlier(it)), item);
        items.truncate(kept);
    }
}

/// None of this is a record, so an item that is damaged is passed over.
impl<const KEPT: usize> From<Vec<Json>> for Recent<KEPT> {
    fn from(items: Vec<Json>) -> Recent<KEPT> {
        Recent(items.iter().filter_map(|item| item.parse().ok()).collect())
    }
}
