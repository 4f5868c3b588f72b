//! The files under `words`, built in.

use std::collections::BTreeSet;

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};
use include_dir::{Dir, File, include_dir};

use super::Language;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/words");

impl Language {
    /// The language's messages as one Fluent text, without comments, from the files whose names
    /// are `wanted`. English stands in for any message that is missing or cannot be parsed.
    pub fn catalogue(self, wanted: impl Fn(&str) -> bool) -> String {
        let languages = [self].into_iter().chain((self != Self::English).then_some(Self::English));
        let files = languages.filter_map(|it| FOLDERS.get_dir(it.tag())).flat_map(Dir::files);
        let part = |file: &File<'static>| file.path().file_name()?.to_str()?.strip_suffix(".ftl");
        let texts =
            files.filter(|it| part(it).is_some_and(&wanted)).filter_map(File::contents_utf8);
        let entries = texts
            .flat_map(|text| parser::parse_runtime(text).unwrap_or_else(|(read, _)| read).body);
        let mut seen = BTreeSet::new();
        let body = entries.filter(|entry| match entry {
            Entry::Message(message) => seen.insert(("", message.id.name)),
            Entry::Term(term) => seen.insert(("-", term.id.name)),
            _ => false,
        });
        serializer::serialize(&Resource { body: body.collect() })
    }
}
