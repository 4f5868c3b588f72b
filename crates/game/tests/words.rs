//! The catalogue against the sources that use it, and each translation against the English.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use floodit_game::{Language, Words};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use regex_lite::Regex;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// What a message's text refers to.
#[derive(Debug, Default)]
struct Uses {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    /// The keys of each choice.
    choices: Vec<BTreeSet<String>>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(it) } => self.value(it),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.value(selector);
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name } => name.to_owned(),
                        VariantKey::NumberLiteral { value } => value.to_owned(),
                    });
                    self.choices.push(keys.collect());
                    variants.iter().for_each(|variant| self.pattern(&variant.value));
                }
            }
        }
    }

    fn value(&mut self, value: &InlineExpression<&str>) {
        match value {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.value(argument));
            }
            _ => {}
        }
    }
}

/// Every message of a language's own files, each of which must parse.
fn messages(language: Language) -> BTreeMap<String, Uses> {
    let mut messages = BTreeMap::new();
    for file in files_under(&Path::new(CRATE).join("words").join(language.tag())) {
        let text = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        let resource =
            parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (id, mut uses) = (message.id.name, Uses::default());
                uses.pattern(&message.value.unwrap());
                assert!(messages.insert(id.to_owned(), uses).is_none(), "{file:?} repeats {id}");
            }
        }
    }
    messages
}

/// The first group of each match of `pattern` in the code of the game and its front ends.
fn in_sources(pattern: &str) -> BTreeSet<String> {
    let folders = ["src", "../floodit/src", "../floodit/web", "../wasm/src"];
    let files = folders.iter().flat_map(|folder| files_under(&Path::new(CRATE).join(folder)));
    let text: String = files.filter_map(|file| fs::read_to_string(file).ok()).collect();
    let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    Regex::new(pattern)
        .unwrap()
        .captures_iter(&code.join("\n"))
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn every_message_is_used() {
    let (english, quoted) =
        (messages(Language::English), in_sources(r#"["'{]([a-z][a-z0-9-]*)["'}]"#));
    let is_used =
        |id: &&String| quoted.contains(*id) || english.values().any(|it| it.messages.contains(*id));
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_message_is_missing() {
    let english = messages(Language::English);
    let asked =
        in_sources(r#"(?:\btext\(|\bsay\(|\bsay!\([^,;]+,|data-say[a-z-]*=)\s*"([a-z0-9-]+)""#);
    let referred = english.values().flat_map(|uses| &uses.messages);
    let missing: Vec<_> =
        asked.iter().chain(referred).filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty() && asked.len() > 100, "{missing:?} of {}", asked.len());
}

#[test]
fn every_translation_is_complete() {
    let (english, mut faults) = (messages(Language::English), Vec::new());
    for &language in &Language::ALL[1..] {
        let (own, tag) = (messages(language), language.tag());
        for id in english.keys().chain(own.keys()).collect::<BTreeSet<_>>() {
            let fault = match (english.get(id), own.get(id)) {
                (None, _) => "is not in the English",
                (_, None) => "is missing",
                (Some(english), Some(own)) if english.variables != own.variables => {
                    "has other variables"
                }
                (_, Some(uses)) if uses.messages.iter().any(|id| !own.contains_key(id)) => {
                    "refers to nothing"
                }
                (_, Some(uses))
                    if tag == "pl"
                        && uses
                            .choices
                            .iter()
                            .any(|keys| keys.contains("one") && !keys.contains("few")) =>
                {
                    "lacks a plural form"
                }
                _ => continue,
            };
            faults.push(format!("{tag}: {id} {fault}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn colour_names_are_single_and_distinct_words_in_every_language() {
    let english = messages(Language::English);
    let first = english.keys().filter(|id| id.starts_with("colour-"));
    let ids: Vec<_> = first.filter(|id| !Words::ENGLISH.text(id).contains([' ', '{'])).collect();
    for words in Language::ALL.iter().copied().map(Words::of) {
        let names: BTreeSet<_> = ids.iter().map(|id| words.text(id).to_lowercase()).collect();
        assert!(names.len() == ids.len() && names.iter().all(|it| !it.contains(' ')), "{names:?}");
    }
}
