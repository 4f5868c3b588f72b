//! Taking off what text gathers as it travels: mail's `>`, comments, fences, list marks and rules.

use super::{cells, palette, text};

const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];

/// What a line of the input is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Text,
    Comment,
    /// A table's rule: `|---|---|`.
    Rule,
    /// What parts boards: a blank line, a fence, or a plain rule under several rows.
    Blank,
}

#[derive(Default)]
pub(crate) struct Tidy {
    is_quoting: bool,
    /// The number that the line above had as its mark.
    number: Option<usize>,
    /// How many lines of text there are since the last blank line or rule, and the last of them.
    rows: usize,
    above: String,
}

impl Tidy {
    /// What `line` is, and its text without those marks.
    pub(crate) fn tidy<'a>(&mut self, line: &'a str) -> (Role, &'a str) {
        let (role, text) = if text::is_plain(line) && !text::trim(line).is_empty() {
            (self.is_quoting, self.number) = (false, None);
            (Role::Text, line)
        } else {
            self.strip(line)
        };
        if role != Role::Comment {
            self.rows = if role == Role::Text { self.rows + 1 } else { 0 };
            self.above.replace_range(.., text);
        }
        (role, text)
    }

    fn strip<'a>(&mut self, line: &'a str) -> (Role, &'a str) {
        // A board of arrows has `>` too.
        let (text, rest) = (line.trim(), line.trim().trim_start_matches(['>', ' ']));
        let is_row = text.len() == self.above.len()
            || rest.replace("->", "").contains(['<', '>', '^'])
            || (rest.len() > 1 && rest.chars().all(|c| "+-/=:~*. ".contains(c)));
        self.is_quoting = text.starts_with('>') && (self.is_quoting || !is_row);
        let line = if self.is_quoting { rest } else { line };

        let text = line[..comment(line).unwrap_or(line.len())].trim_matches(' ');
        if text::trim(text).is_empty() {
            return (if text::trim(line).is_empty() { Role::Blank } else { Role::Comment }, line);
        } else if text::trim(text).starts_with("```") || text.starts_with("[,1]") {
            // Markdown's fence, or R's heads.
            return (Role::Blank, "");
        } else if is_ruled(text.trim()) && !self.is_row(text) {
            let is_plain = self.rows > 1 && text.chars().all(|c| text.starts_with(c));
            return (if is_plain { Role::Blank } else { Role::Rule }, text);
        }
        (Role::Text, self.unlisted(text).unwrap_or(text))
    }

    /// `text` without its bullet or its number: `-`, `1:`, `2.`, `3)`, `Row 4:` or R's `[5,]`.
    fn unlisted<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (text, above) = (text.trim(), self.number.take().filter(|_| self.rows > 0));
        if let Some((bullet @ ("-" | "*" | "•"), rest)) = text.split_once(' ') {
            // Among signs and single letters, it is more likely a cell.
            let is_item =
                rest.contains(text::is_digit) || rest.starts_with('[') || text::has_word(rest);
            let is_cell = self.above.starts_with(bullet) && self.rows > 0
                || cells::words(rest).contains(&bullet);
            return (is_item && !is_cell).then_some(rest);
        }
        let text = text.trim_start_matches(['R', 'r', 'o', 'w', ' ', '[']);
        let (digits, marked) = text.split_at(text.find(|c| !text::is_digit(c))?);
        let mark = [",]", ")", ":", ".", " | ", "|", "\t"]
            .into_iter()
            .find(|mark| marked.starts_with(mark))?;
        let (number, rest) = (digits.parse().ok()?, &marked[mark.len()..]);
        // Neither `1.0`, nor NumPy's `1. 2. 3.`, nor a Tatham game ID, nor a table's first cell.
        let is_item = if mark.contains(['|', '\t']) {
            !rest.contains(mark.trim_matches(' ')) && rest.matches([' ', ',']).count() > 1
        } else {
            rest.starts_with(text::is_separator)
                && !rest.contains(if mark == ":" { ": " } else { mark })
        };
        let is_next = above.is_none_or(|above| above.abs_diff(number) == 1);
        self.number = Some(number).filter(|_| is_item);
        Some(rest.trim_start()).filter(|rest| is_item && is_next && !text::trim(rest).is_empty())
    }

    /// Whether the dashes of `text` are cells, as those of the row above could be.
    fn is_row(&self, text: &str) -> bool {
        let is_letters = !self.above.contains(|c| text::is_separator(c) || text::is_digit(c));
        let is_like = self.above.contains(['-', '=']) || (is_letters && self.rows > 1);
        is_like && self.rows > 0 && self.above.len() == text.len() && !self.above.contains('|')
    }
}

/// Where a comment starts: at a `#` or `//` that opens a word outside quotes, unless that word is
/// a cell, such as `#c02010` or a spreadsheet's `#REF!`.
fn comment(line: &str) -> Option<usize> {
    // Such words as `#add` and `#123` open sentences too.
    let is_sentence = || {
        let mut words = line.split_whitespace().skip(1);
        line.matches('#').count() == 1
            && words.any(|word| !palette::is_colour_word(word))
            && !line.contains([',', ';'])
    };
    let (mut quote, mut before, indent) = (None, ' ', line.len() - line.trim_start().len());
    for (at, c) in line.char_indices() {
        let opens_word = std::mem::replace(&mut before, c).is_whitespace();
        match c {
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != c),
            '"' | '\'' if opens_word || c == '"' => quote = Some(c),
            '/' if opens_word && line[at..].starts_with("// ") => return Some(at),
            '#' if opens_word => {
                let end = line[at + 1..].find(|c: char| !c.is_ascii_alphanumeric());
                let word = &line[at..end.map_or(line.len(), |end| at + 1 + end)];
                // Among other cells, and with more of them, `#` is meant as a colour.
                let is_cell = at > indent && line[at + 1..].contains('#') && !text::has_word(line);
                let is_colour =
                    is_cell || (text::is_hex_colour(word) && (at > indent || !is_sentence()));
                if !is_colour && !SPREADSHEET_ERRORS.iter().any(|it| line[at..].starts_with(it)) {
                    return Some(at);
                }
            }
            _ => {}
        }
    }
    None
}

fn is_ruled(text: &str) -> bool {
    let is_box = |c| matches!(c, '─'..='╿');
    text.chars().all(|c| "-=+|: ".contains(c) || is_box(c))
        && !["-=", "=-", "++"].iter().any(|cells| text.contains(cells))
        && (text.contains(is_box)
            || ["--", "==", "|-", ":-", "+-+"].iter().any(|part| text.contains(part)))
}
