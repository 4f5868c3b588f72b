use std::collections::BTreeSet;

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};
use serde::{Deserialize, Serialize};

/// The language's tag, the part's name and the text of each file under `words`.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// A language that the game speaks. As text it is its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Language {
    /// British English, which the others are translated from.
    #[default]
    #[serde(rename = "en")]
    English,
    /// German.
    #[serde(rename = "de")]
    German,
    /// Spanish.
    #[serde(rename = "es")]
    Spanish,
    /// French.
    #[serde(rename = "fr")]
    French,
    /// Polish.
    #[serde(rename = "pl")]
    Polish,
    /// Brazilian Portuguese.
    #[serde(rename = "pt-BR")]
    Portuguese,
    /// Japanese.
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    /// Every language, in the order in which to offer them.
    pub const ALL: &[Language] = &[
        Language::English,
        Language::German,
        Language::Spanish,
        Language::French,
        Language::Polish,
        Language::Portuguese,
        Language::Japanese,
    ];

    fn tag_and_name(self) -> (&'static str, &'static str) {
        match self {
            Language::English => ("en", "English"),
            Language::German => ("de", "Deutsch"),
            Language::Spanish => ("es", "Español"),
            Language::French => ("fr", "Français"),
            Language::Polish => ("pl", "Polski"),
            Language::Portuguese => ("pt-BR", "Português"),
            Language::Japanese => ("ja", "日本語"),
        }
    }

    /// Its BCP 47 tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.tag_and_name().0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.tag_and_name().1
    }

    /// The language of the first of `locales` that the game speaks, or else English.
    ///
    /// ```
    /// use floodit_game::Language;
    ///
    /// assert_eq!(Language::choose(["nl", "pt_PT.UTF-8", "de"]), Language::Portuguese);
    /// assert_eq!(Language::choose(["C"]), Language::English);
    /// ```
    pub fn choose<'a>(locales: impl IntoIterator<Item = &'a str>) -> Language {
        fn primary(tag: &str) -> &str {
            tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
        }
        let spoken = |locale| {
            let is_of_locale = |it: &&Language| primary(it.tag()).eq_ignore_ascii_case(locale);
            Language::ALL.iter().find(is_of_locale).copied()
        };
        locales.into_iter().map(primary).find_map(spoken).unwrap_or_default()
    }

    /// The language's messages as one Fluent text, without comments, from the files whose names
    /// are `wanted`. English stands in for any message that is missing or cannot be parsed.
    pub fn catalogue(self, wanted: impl Fn(&str) -> bool) -> String {
        let files = |language: Language| {
            let wanted = &wanted;
            FILES.iter().filter(move |(tag, part, _)| *tag == language.tag() && wanted(part))
        };
        let fallback = files(Language::English).filter(|_| self != Language::English);
        let entries = files(self).chain(fallback).flat_map(|(_, _, text)| {
            parser::parse_runtime(*text).unwrap_or_else(|(parsed, _)| parsed).body
        });
        let mut seen = BTreeSet::new();
        let body = entries.filter(|entry| match entry {
            Entry::Message(message) => seen.insert(("", message.id.name)),
            Entry::Term(term) => seen.insert(("-", term.id.name)),
            _ => false,
        });
        serializer::serialize(&Resource { body: body.collect() })
    }
}
