//! Dropping comments, and the fences that Markdown and Python put around text.

use super::{
    line::{Filter, Gap, Line, Next},
    text,
};

const SPREADSHEET_ERRORS: [&str; 8] =
    ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "SPILL!", "VALUE!"];

/// Remembers a line that was only a comment, to tell the next.
#[derive(Default)]
pub(crate) struct Comments {
    gap: Gap,
}

impl Filter for Comments {
    /// What matters in `line`, or nothing if it is only a comment. A fence is a blank line.
    fn pass(&mut self, mut line: Line, _: &mut dyn Next) -> Option<Line> {
        if let Some(at) = hash(&line.text).into_iter().chain(slashes(&line.text)).min() {
            line.text.truncate(at);
            if text::trim(&line.text).is_empty() {
                self.gap = Gap::Comment;
                return None;
            }
        }
        let has_quotes = line.text.bytes().any(|byte| b"\"'`".contains(&byte));
        let text = if has_quotes { unfenced(line.text.trim()) } else { line.text.trim() };
        if text.len() < line.text.len() {
            line.text = text.into();
        }
        Some(Line { after: std::mem::take(&mut self.gap), ..line })
    }
}

fn unfenced(text: &str) -> &str {
    let triple = ["\"\"\"", "'''"].iter().find_map(|quotes| text.split_once(quotes));
    match triple {
        _ if text::trim(text).starts_with("```") => "",
        Some((before, after)) if before.contains('=') => after.trim_matches(['\\', '"', '\'']),
        Some((before, "")) if !before.contains(text::QUOTES) => before,
        // A string that goes on in the next line.
        _ if text.starts_with('"') && text.ends_with(" +") => &text[..text.len() - 2],
        _ => text,
    }
}

/// Where a `//` stands as a word before others.
fn slashes(text: &str) -> Option<usize> {
    let at = text.find('/')?;
    let is_word = text[..at].chars().next_back().is_none_or(char::is_whitespace);
    (is_word && text[at..].starts_with("// ")).then_some(at)
}

/// Where a comment starts: at a `#` that opens a word, unless that word is a cell, such as
/// `#c02010` or a spreadsheet's `#REF!`.
fn hash(text: &str) -> Option<usize> {
    text.match_indices('#').map(|(at, _)| at).find(|&at| {
        let before = text[..at].chars().next_back();
        let word = text[at + 1..].split(text::is_separator).next().unwrap_or_default();
        let in_sentence = || text.split_whitespace().any(|word| !word.starts_with('#'));
        let is_colour = text::is_hex_colour(word) && (text.contains([',', ';']) || !in_sentence());
        let is_failed_formula = SPREADSHEET_ERRORS.contains(&word);
        before.is_none_or(char::is_whitespace) && !is_colour && !is_failed_formula
    })
}
