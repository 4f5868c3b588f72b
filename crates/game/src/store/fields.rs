//! JSON objects, read a field at a time, so that what is left over can be written back whole.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

/// A value, as its very text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Json(Box<RawValue>);

/// An object's fields, or those of them that have not been taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fields(pub BTreeMap<String, Json>);

/// Why a part of the document was not read.
#[derive(Debug)]
pub(crate) enum Unreadable {
    /// It is a kind of game that this version does not know.
    Unknown,
    Damaged(String),
}

/// An object of the document. It holds on to the fields that it does not know.
pub(crate) trait Stored: Sized {
    fn read(fields: Fields) -> Result<Self, Unreadable>;

    fn write(&self) -> Fields;
}

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Json {
        Json(to_raw_value(value).expect("a document has only string keys"))
    }

    pub(crate) fn text(&self) -> &str {
        self.0.get()
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.text())
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Json) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Json {}

impl Fields {
    /// Removes a field and reads it. One that is missing reads as `null`.
    pub(crate) fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Unreadable> {
        let value = self.0.remove(name);
        serde_json::from_str(value.as_ref().map_or("null", Json::text)).map_err(|_| {
            let fault = if value.is_some() { "has the wrong kind of value" } else { "is missing" };
            Unreadable::Damaged(format!("the field {name} {fault}"))
        })
    }

    pub(crate) fn take_or_default<T: DeserializeOwned + Default>(
        &mut self,
        name: &str,
    ) -> Result<T, Unreadable> {
        self.take(name).map(Option::unwrap_or_default)
    }

    pub(crate) fn with(mut self, name: &str, value: &impl Serialize) -> Fields {
        self.0.insert(name.into(), Json::of(value));
        self
    }

    pub(crate) fn with_unless_default<T>(self, name: &str, value: &T) -> Fields
    where
        T: Serialize + Default + PartialEq,
    {
        if *value == T::default() { self } else { self.with(name, value) }
    }

    /// Adds the fields of `other` that are not here.
    pub(crate) fn fill_from(&mut self, other: &Fields) {
        for (name, value) in &other.0 {
            self.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }
}
