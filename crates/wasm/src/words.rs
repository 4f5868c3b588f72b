//! The catalogue, which the page fetches and hands over.

use floodit_game::{Argument, Language, Words};
use wasm_bindgen::prelude::*;

/// The tag of the first of `locales` that the game speaks, or else English's.
#[wasm_bindgen]
pub fn language(locales: Vec<String>) -> String {
    Language::choose(locales.iter().map(String::as_str)).tag().into()
}

/// The tag of every language, in the order in which to offer them.
#[wasm_bindgen(js_name = languageTags)]
pub fn language_tags() -> Vec<String> {
    Language::ALL.iter().map(|language| language.tag().into()).collect()
}

/// What a language calls itself.
#[wasm_bindgen(js_name = languageName)]
pub fn language_name(tag: &str) -> String {
    Language::choose([tag]).name().into()
}

/// Gives a language the text of its catalogue.
#[wasm_bindgen]
pub fn supply(locale: &str, catalogue: String) {
    Words::supply(Language::choose([locale]), catalogue);
}

/// A message, with each of `names` standing for the text or the count at its place in `values`.
#[wasm_bindgen]
pub fn say(locale: &str, id: &str, names: Vec<String>, values: Vec<JsValue>) -> String {
    let values = values.iter().map(|value| match value.as_f64() {
        Some(count) => Argument::Number(count as usize),
        None => Argument::Text(value.as_string().unwrap_or_default()),
    });
    let arguments: Vec<_> = names.iter().map(String::as_str).zip(values).collect();
    Words::of(Language::choose([locale])).say(id, &arguments)
}
