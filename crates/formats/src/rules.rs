//! Dropping the rules of a table: `|---|---|`, `+---+` and `─────`.

use super::{
    line::{Filter, Gap, Line, Next},
    text,
};

/// A plain rule under several rows parts boards, as a blank line does.
#[derive(Default)]
pub(crate) struct Rules {
    /// How many lines there are since the last blank line or rule.
    rows: usize,
    /// The length of the last line since a blank one that has a dash among its cells.
    dashed_length: Option<usize>,
    follows_rule: bool,
}

impl Filter for Rules {
    fn pass(&mut self, mut line: Line, next: &mut dyn Next) -> Option<Line> {
        if is_ruled(&line.text) && !self.is_row(&line.text, next) {
            let is_plain = line.text.chars().all(|c| line.text.starts_with(c));
            let parts_boards = is_plain && self.rows > 1;
            *self = Rules { follows_rule: !parts_boards, ..Rules::default() };
            return parts_boards.then(|| Line { text: String::new(), ..line });
        }
        if std::mem::take(&mut self.follows_rule) {
            line.after = Gap::Rule;
        }
        self.rows += 1;
        if text::trim(&line.text).is_empty() {
            *self = Rules::default();
        } else if line.text.contains('-') || line.text.contains('=') {
            self.dashed_length = Some(line.text.len());
        }
        Some(line)
    }
}

impl Rules {
    /// Whether the dashes of `text` are cells, as those of the rows around it are.
    fn is_row(&self, text: &str, next: &mut dyn Next) -> bool {
        if !text.is_ascii() || text.contains('|') {
            return false;
        }
        let next = next.text();
        let is_like = next.len() == text.len() && !next.contains('|');
        self.dashed_length == Some(text.len())
            || (is_like && next.contains(['-', '=']))
            || (is_like
                && !next.contains(text::is_separator)
                && !next.contains(|c: char| c.is_ascii_digit()))
    }
}

fn is_ruled(text: &str) -> bool {
    let is_box = |c| matches!(c, '\u{2500}'..='\u{257f}');
    text.chars().all(|c| "-=+|: ".contains(c) || is_box(c))
        && !["-=", "=-", "++"].iter().any(|cells| text.contains(cells))
        && (text.contains(is_box)
            || ["--", "==", "|-", ":-", "+-+"].iter().any(|part| text.contains(part)))
}
