//! JSON that is kept without being understood.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

/// An object's fields by name. Each stored object holds in one those that it does not know.
pub(crate) type Fields = std::collections::BTreeMap<String, serde_json::Value>;

/// A value, as its very text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Json(Box<RawValue>);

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

/// Adds the fields of `other` that `fields` lacks.
pub(crate) fn fill(fields: &mut Fields, other: &Fields) {
    for (name, value) in other {
        fields.entry(name.clone()).or_insert_with(|| value.clone());
    }
}

/// Whether a field has nothing to say, and so is not written.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
