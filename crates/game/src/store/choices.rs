use std::collections::BTreeMap;

use crate::{
    Settings,
    json::{Fields, Json},
};

pub(super) type Stamps = BTreeMap<String, u64>;

/// The settings as they are stored: each by itself, with the time at which it was chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Choices {
    /// Names and values that this version does not know are among them.
    pub values: Fields,
    pub stamps: Stamps,
    settings: Settings,
}

fn fields_of(settings: &Settings) -> Fields {
    Json::of(settings).parse().expect("the settings are an object")
}

impl Choices {
    /// A value that this version cannot read leaves its setting at the default.
    pub(super) fn new(values: Fields, stamps: Stamps) -> Choices {
        let mut settings = Settings::default();
        for (name, value) in &values {
            let mut fields = fields_of(&settings);
            fields.insert(name.clone(), value.clone());
            settings = Json::of(&fields).parse().unwrap_or(settings);
        }
        Choices { values, stamps, settings }
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn latest_stamp(&self) -> u64 {
        self.stamps.values().copied().max().unwrap_or(0)
    }

    /// Stores only what differs, so that the rest can still follow another tab.
    pub(super) fn choose(&mut self, settings: Settings, stamp: u64) {
        let before = fields_of(&self.settings);
        for (name, value) in fields_of(&settings) {
            if before.get(&name) != Some(&value) {
                self.stamps.insert(name.clone(), stamp);
                self.values.insert(name, value);
            }
        }
        self.settings = settings;
    }

    /// Takes each of `other`'s settings that `prefers` to ours, going by their stamp and ours.
    pub(super) fn merge(&mut self, other: &Choices, prefers: fn(Option<u64>, Option<u64>) -> bool) {
        let Choices { mut values, mut stamps, .. } = std::mem::take(self);
        for (name, value) in &other.values {
            let (theirs, ours) = (other.stamps.get(name).copied(), stamps.get(name).copied());
            if !values.contains_key(name) || prefers(theirs, ours) {
                values.insert(name.clone(), value.clone());
                stamps.extend(theirs.map(|stamp| (name.clone(), stamp)));
            }
        }
        *self = Choices::new(values, stamps);
    }
}
