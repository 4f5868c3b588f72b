//! Colours as they are typed: by name, by key, or by the start of a name.

use anyhow::{Result, bail};
use floodit_core::{Colour, quote};
use floodit_game::{Words, say, view::View};

/// `text` in lower case, without accents or full-width forms. Other scripts stay as they are.
pub(super) fn fold(text: &str) -> String {
    let letter = |letter: char| match letter {
        '\u{300}'..='\u{36f}' => String::new(),
        '\u{c0}'..='\u{24f}' | '\u{3000}'..='\u{3001}' | '\u{ff01}'..='\u{ff5e}' => {
            deunicode::deunicode_char(letter).unwrap_or_default().into()
        }
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect::<String>().to_lowercase()
}

/// The colours that one [folded](fold) `word` means, if any. Keys may be run together.
pub(super) fn read(word: &str, view: &View, words: Words) -> Result<Option<Vec<Colour>>> {
    let named = |is_meant: &dyn Fn(&str) -> bool| -> Vec<_> {
        let colours = Colour::first(Colour::PLAYABLE).zip(&view.board.swatches);
        colours.filter(|(_, swatch)| is_meant(&fold(swatch.name))).collect()
    };
    if let [(colour, _)] = named(&|name| name == word)[..] {
        return Ok(Some(vec![colour]));
    }
    if let Ok(keys) = view.code.shape().read_colours(word) {
        return Ok(Some(keys));
    }
    match named(&|name| name.starts_with(word))[..] {
        [] => Ok(None),
        [(colour, _)] => Ok(Some(vec![colour])),
        ref several => {
            let names: Vec<_> = several.iter().map(|(_, swatch)| swatch.name).collect();
            bail!(say!(
                words,
                "plain-ambiguous",
                text = quote(word),
                colours = words.any_of(&names)
            ))
        }
    }
}

#[test]
fn accents_and_widths_fold_but_scripts_do_not() {
    let folded = ["Grün", "ŻÓŁTY", "Gru\u{308}n", "１２", "赤\u{3000}緑"].map(fold);
    assert_eq!(folded, ["grun", "zolty", "grun", "12", "赤 緑"]);
}
