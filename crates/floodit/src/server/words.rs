//! The page's words: a catalogue for each language, and English in the page itself.

use floodit_game::{Language, Words};

const MARK: &str = " data-say";

/// The path and the text of what the page loads to speak `language`.
pub(super) fn catalogue(language: Language) -> (String, Vec<u8>) {
    let text = language.catalogue(|part| part != "terminal");
    (format!("words/{}.ftl", language.tag()), text.into())
}

/// Fills in each empty element with `data-say="id"`, and each attribute named by
/// `data-say-NAME="id"`. The page then has words before any script runs, and if none does.
pub(super) fn fill(page: &str) -> String {
    page.split_inclusive('>').map(fill_tag).collect()
}

/// `text` ends with a tag.
fn fill_tag(text: &str) -> String {
    let (mut attributes, mut content) = (String::new(), String::new());
    let tag = text.rfind('<').map_or("", |start| &text[start..]).replace('\n', " ");
    for marked in tag.split(MARK).skip(1) {
        let Some((name, rest)) = marked.split_once("=\"") else { continue };
        let id = rest.split('"').next().unwrap_or_default();
        let words = escape(Words::ENGLISH.plain(id));
        match name.strip_prefix('-') {
            Some(name) => attributes += &format!(" {name}=\"{words}\""),
            None => content = words,
        }
    }
    match text.strip_suffix('>') {
        Some(open) => format!("{open}{attributes}>{content}"),
        None => text.into(),
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_attributes_are_filled_in_as_text() {
        let page = "<p>a data-say=\"b\" <i\ndata-say=\"colour-red\" data-say-title=\"&\"></i>\n";
        assert_eq!(fill("<p>a > b</p>\n"), "<p>a > b</p>\n");
        let filled = page.replace("\"></i>", "\" title=\"&amp;\">Red</i>");
        assert_eq!(fill(page), filled);
    }
}
