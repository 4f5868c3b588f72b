//! Colours as they are typed: by name, by key, or by the start of a name.

use anyhow::{Result, bail};
use floodit_core::{Colour, quote};
use floodit_game::{Words, say, view::View};

/// `text` in lower case, and without the full-width forms that a Japanese keyboard gives.
pub(super) fn lower(text: &str) -> String {
    respell(text, |letter| matches!(letter, '\u{3000}' | '\u{3001}' | '\u{ff01}'..='\u{ff5e}'))
}

/// `text` in lower case, and without accents. Other scripts than Latin stay as they are.
pub(super) fn bare(text: &str) -> String {
    respell(text, |letter| ('\u{c0}'..='\u{36f}').contains(&letter))
}

fn respell(text: &str, is_changed: fn(char) -> bool) -> String {
    let letter = |letter| match deunicode::deunicode_char(letter) {
        Some(plain) if is_changed(letter) => plain.into(),
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect::<String>().to_lowercase()
}

/// The colours that one `word` in [`lower`] case means, if any. Keys may be run together.
pub(super) fn read(word: &str, view: &View, words: Words) -> Result<Option<Vec<Colour>>> {
    let names: Vec<_> = view.board.swatches.iter().map(|swatch| swatch.name.as_str()).collect();
    let meant = matching(word, &names);
    let is_whole = meant.iter().any(|&index| bare(names[index]) == bare(word));
    let key = |key| Colour::from_symbol(key).filter(|colour| colour.index() < names.len());
    match (word.chars().map(key).collect(), &meant[..]) {
        (Some(keys), _) if !is_whole => Ok(Some(keys)),
        (_, []) => Ok(None),
        (_, &[index]) => Ok(Colour::new(index).map(|colour| vec![colour])),
        (_, several) => {
            let names: Vec<_> = several.iter().map(|&index| names[index]).collect();
            bail!(say!(words, "plain-ambiguous", text = quote(word), colours = words.any_of(names)))
        }
    }
}

/// Which of `names` is `word`, or else which begin with it. Accents count only to tell two apart.
fn matching(word: &str, names: &[&str]) -> Vec<usize> {
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|name| bare(name) == bare(word), &|name| lower(name).starts_with(word), &|name| {
            !bare(word).is_empty() && bare(name).starts_with(&bare(word))
        }];
    let passing =
        |test: &dyn Fn(&str) -> bool| (0..names.len()).filter(|&it| test(names[it])).collect();
    tests.into_iter().map(passing).find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
}

#[test]
fn a_name_is_matched_whole_then_as_written_then_without_accents() {
    let names = ["Zielony", "Żółty", "Grün", "Gelb", "Rosa", "Rosado", "赤"];
    let cases: [(&str, &[usize]); 10] = [
        ("z", &[0]),
        ("Ż", &[1]),
        ("zol", &[1]),
        ("Gru\u{308}n", &[2]),
        ("ｇ", &[2, 3]),
        ("rosa", &[4]),
        ("rosad", &[5]),
        ("赤", &[6]),
        ("chi", &[]),
        ("\u{308}", &[]),
    ];
    for (word, meant) in cases {
        assert_eq!(matching(&lower(word), &names), meant, "{word}");
    }
}
