use std::collections::BTreeMap;

use super::{Fields, Json, Unreadable};
use crate::Settings;

/// The settings as they are stored: each by itself, with the time at which it was chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// Names and values that this version does not know are among them.
    values: Fields,
    stamps: BTreeMap<String, u64>,
    settings: Settings,
}

fn fields_of(settings: &Settings) -> Fields {
    Json::of(settings).parse().expect("the settings are an object")
}

impl Choices {
    pub(super) fn take_from(document: &mut Fields) -> Result<Choices, Unreadable> {
        let mut choices = Choices {
            values: document.take("settings")?,
            stamps: document.take("settingsStamps")?,
            settings: Settings::default(),
        };
        choices.apply();
        Ok(choices)
    }

    pub(super) fn put_in(&self, document: Fields) -> Fields {
        document.with("settings", &self.values).with("settingsStamps", &self.stamps)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn latest_stamp(&self) -> u64 {
        self.stamps.values().copied().max().unwrap_or(0)
    }

    /// Stores only what differs, so that the rest can still follow another tab.
    pub(super) fn choose(&mut self, settings: Settings, stamp: u64) {
        let before = fields_of(&self.settings);
        for (name, value) in fields_of(&settings).0 {
            if before.0.get(&name) != Some(&value) {
                self.stamps.insert(name.clone(), stamp);
                self.values.0.insert(name, value);
            }
        }
        self.settings = settings;
    }

    /// Takes each of `other`'s settings that `prefers` to ours, going by their stamp and ours.
    pub(super) fn merge(&mut self, other: &Choices, prefers: fn(Option<u64>, Option<u64>) -> bool) {
        for (name, value) in &other.values.0 {
            let (theirs, ours) = (other.stamps.get(name).copied(), self.stamps.get(name).copied());
            if !self.values.0.contains_key(name) || prefers(theirs, ours) {
                self.values.0.insert(name.clone(), value.clone());
                self.stamps.extend(theirs.map(|stamp| (name.clone(), stamp)));
            }
        }
        self.apply();
    }

    /// A value that this version cannot read leaves its setting at the default.
    fn apply(&mut self) {
        self.settings = Settings::default();
        for (name, value) in &self.values.0 {
            if let Ok(settings) = Json::of(&fields_of(&self.settings).with(name, value)).parse() {
                self.settings = settings;
            }
        }
    }
}
