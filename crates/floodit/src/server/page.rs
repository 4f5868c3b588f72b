//! What the program writes into the page's HTML: its English words, and its public address.

use std::str::FromStr;

use floodit_game::Words;

const MARK: &str = " data-say";
/// The picture in a link's preview.
const PREVIEW: &str = "icons/icon-512.png";

/// The address of the folder that an export is published in, with its last `/`.
#[derive(Clone)]
pub(crate) struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, &'static str> {
        let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
        let host = rest.and_then(|rest| rest.split('/').next()).unwrap_or_default();
        if host.is_empty() {
            return Err("give a whole address, such as https://example.org/floodit/");
        }
        let is_stray = |c: char| c.is_whitespace() || c.is_control() || "?#\\".contains(c);
        if host.contains('@') || text.contains(is_stray) {
            return Err("give the folder's address, with no space, login, ? or #");
        }
        let folder = text.strip_suffix("/index.html").unwrap_or(text);
        Ok(PublicUrl(format!("{}/", folder.trim_end_matches('/'))))
    }
}

impl PublicUrl {
    /// Adds the Open Graph tags from which a chat or a feed makes a link's preview.
    pub(super) fn add_preview(&self, page: &str) -> String {
        let tags = [
            ("type", "website"),
            ("title", "Floodit"),
            ("description", &Words::ENGLISH.text("page-description")),
            ("url", &self.0),
            ("image", &format!("{}{PREVIEW}", self.0)),
            ("image:width", "512"),
            ("image:height", "512"),
        ]
        .map(|(name, text)| {
            format!("  <meta property=\"og:{name}\" content=\"{}\">\n  ", escape(text))
        });
        page.replace("</head>", &(tags.concat() + "</head>"))
    }

    /// Makes the link to the game work from a page that is shown at any depth.
    pub(super) fn link_home(&self, page: &str) -> String {
        page.replace("href=\"./\"", &format!("href=\"{}\"", escape(&self.0)))
    }
}

/// Fills in each empty element with `data-say="id"`, and each attribute named by
/// `data-say-NAME="id"`. The page then has words before any script runs, and if none does.
pub(super) fn fill_words(page: &str) -> String {
    page.split_inclusive('>').map(fill_tag).collect()
}

/// `text` ends with a tag.
fn fill_tag(text: &str) -> String {
    let (mut attributes, mut content) = (String::new(), String::new());
    let tag = text.rfind('<').map_or("", |start| &text[start..]).replace('\n', " ");
    for marked in tag.split(MARK).skip(1) {
        let Some((name, rest)) = marked.split_once("=\"") else { continue };
        let id = rest.split('"').next().unwrap_or_default();
        let words = escape(&Words::ENGLISH.text(id));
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
        assert_eq!(fill_words("<p>a > b</p>\n"), "<p>a > b</p>\n");
        let filled = page.replace("\"></i>", "\" title=\"&amp;\">Red</i>");
        assert_eq!(fill_words(page), filled);
    }
}
