use serde::{Deserialize, Serialize};

use super::{Fields, Json, Stored, Unreadable};

/// The latest value under each of the `KEPT` keys last written to, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recent<const KEPT: usize>(Vec<Item>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Item {
    key: String,
    stamp: u64,
    value: Json,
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
        for item in other.0.iter().cloned().chain(ours) {
            let is_earlier = |it: &Item| it.stamp < item.stamp;
            if self.0.iter().all(|it| it.key != item.key || is_earlier(it)) {
                self.0.retain(|it| it.key != item.key);
                self.0.insert(self.0.partition_point(|it| !is_earlier(it)), item);
            }
        }
        self.0.truncate(KEPT);
    }
}

impl Stored for Item {
    fn read(mut fields: Fields) -> Result<Item, Unreadable> {
        let (key, stamp, value) =
            (fields.take("key")?, fields.take("stamp")?, fields.take("value")?);
        Ok(Item { key, stamp, value, unknown: fields })
    }

    fn write(&self) -> Fields {
        let fields = self.unknown.clone();
        fields.with("key", &self.key).with("stamp", &self.stamp).with("value", &self.value)
    }
}

impl<const KEPT: usize> Serialize for Recent<KEPT> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Item::write))
    }
}

/// None of this is a record, so an item that is damaged is passed over.
impl<'de, const KEPT: usize> Deserialize<'de> for Recent<KEPT> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::<Json>::deserialize(deserializer)?;
        Ok(Recent(items.iter().filter_map(|item| Item::read(item.parse().ok()?).ok()).collect()))
    }
}
