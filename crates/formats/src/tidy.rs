//! Taking off what text gathers as it travels: mail's `>`, comments, fences, list marks and rules.

use std::io::Read;

use super::{Result, cells, lines::Lines, palette, text};

const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];

/// What a line of the input is.
pub(crate) enum Tidied {
    Text(String),
    Comment(String),
    /// A table's rule: `|---|---|`.
    Rule,
    /// What parts boards: a blank line, a fence, or a plain rule under several rows.
    Blank,
}

pub(crate) struct Tidy<R> {
    pub(crate) lines: Lines<R>,
    /// The next line and its number, if it had to be seen early.
    peeked: Option<(usize, Result<String>)>,
    is_quoting: bool,
    length_above: usize,
    /// The mark of the list that is being read.
    item: Option<Item>,
    /// How many lines there are since the last blank line or rule.
    rows: usize,
    /// The length of the last of those that has a dash among its cells.
    dashed_length: Option<usize>,
}

#[derive(Clone, Copy)]
enum Item {
    Bullet,
    Number(usize),
}

impl Item {
    fn leads_to(self, next: Item) -> bool {
        match (self, next) {
            (Item::Number(this), Item::Number(next)) => this.abs_diff(next) == 1,
            (this, next) => matches!((this, next), (Item::Bullet, Item::Bullet)),
        }
    }
}

impl<R: Read> Tidy<R> {
    pub(crate) fn new(input: R) -> Tidy<R> {
        let (lines, peeked, item, dashed_length) = (Lines::new(input), None, None, None);
        Tidy { lines, peeked, is_quoting: false, length_above: 0, item, rows: 0, dashed_length }
    }

    /// The next line and its number.
    pub(crate) fn next(&mut self) -> Option<(usize, Result<Tidied>)> {
        let (number, text) = self.peeked.take().or_else(|| self.unquoted())?;
        Some((number, text.map(|text| self.tidy(text))))
    }

    /// A line without the `>` of quoted mail, but with that of a board of arrows.
    fn unquoted(&mut self) -> Option<(usize, Result<String>)> {
        let line = self.lines.next()?.map(text::plain).map(|line| {
            let text = line.trim();
            let is_like_above = std::mem::replace(&mut self.length_above, text.len()) == text.len();
            let rest = text.trim_start_matches(['>', ' ']);
            let is_arrows = || {
                rest.replace("->", "").contains(['<', '>', '^'])
                    || (rest.len() > 1 && rest.chars().all(|c| "+-/=:~*. ".contains(c)))
            };
            self.is_quoting =
                text.starts_with('>') && (self.is_quoting || !(is_like_above || is_arrows()));
            if self.is_quoting { rest.into() } else { line }
        });
        Some((self.lines.number, line))
    }

    /// The line after the one in hand. Asking waits for it, so that is seldom done.
    fn following(&mut self) -> &str {
        self.peeked = self.peeked.take().or_else(|| self.unquoted());
        if let Some((_, Ok(text))) = &self.peeked { text.trim() } else { "" }
    }

    fn tidy(&mut self, line: String) -> Tidied {
        let is_blank = text::trim(&line).is_empty();
        if !is_blank
            && line.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ' || byte == b',')
        {
            (self.rows, self.item) = (self.rows + 1, None);
            return Tidied::Text(line);
        }
        let text = &line[..comment(&line).unwrap_or(line.len())];
        if text::trim(text).is_empty() && !is_blank {
            return Tidied::Comment(text::trim(&line).into());
        }
        let text = self.unlisted(unfenced(text.trim_matches(' ')));
        let core = text::trim(text);
        let is_rule = is_ruled(text.trim()) && !self.is_row(text);
        if is_rule || core.is_empty() {
            let is_plain = self.rows > 1 && text.chars().all(|c| text.starts_with(c));
            (self.rows, self.dashed_length) = (0, None);
            return if is_rule && !is_plain { Tidied::Rule } else { Tidied::Blank };
        }
        self.rows += 1;
        self.dashed_length = core.contains(['-', '=']).then_some(text.len()).or(self.dashed_length);
        Tidied::Text(text.into())
    }

    /// `text` without its bullet or number, if the line above or below has the one next to it.
    fn unlisted<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((this, rest)) = item(text) else {
            self.item.take_if(|_| !text.is_empty());
            return text;
        };
        let is_list = self.item.is_some_and(|above| above.leads_to(this))
            || match self.following() {
                "" => matches!(this, Item::Number(0 | 1)) && !text.starts_with(['[', '(']),
                below => item(below).is_some_and(|(below, _)| this.leads_to(below)),
            };
        self.item = is_list.then_some(this);
        if is_list { rest } else { text }
    }

    /// Whether the dashes of `text` are cells, as those of the rows around it are.
    fn is_row(&mut self, text: &str) -> bool {
        let is_like = |below: &str| {
            let is_letters = !below.contains(|c| text::is_separator(c) || text::is_digit(c));
            let is_dashed = below.contains(['-', '=']) && !below.contains('|');
            below.len() == text.len() && (is_dashed || is_letters)
        };
        text.is_ascii()
            && !text.contains('|')
            && (self.dashed_length == Some(text.len()) || is_like(self.following()))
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
                let is_colour = text::is_hex_colour(word) && (at > indent || !is_sentence());
                if !is_colour && !SPREADSHEET_ERRORS.iter().any(|it| line[at..].starts_with(it)) {
                    return Some(at);
                }
            }
            _ => {}
        }
    }
    None
}

/// `text` without the fences that Markdown and Python put around lines, or R's `[,1] [,2]`.
fn unfenced(text: &str) -> &str {
    let triple = ["\"\"\"", "'''"].iter().find_map(|quotes| text.split_once(quotes));
    match triple {
        _ if text::trim(text).starts_with("```") || text.starts_with("[,1]") => "",
        Some((before, after)) if before.is_empty() || before.contains('=') => {
            after.trim_matches(['\\', '"', '\''])
        }
        Some((before, "")) if !before.contains(text::QUOTES) => before,
        _ => text,
    }
}

/// The mark that `text` opens with, and the rest: `-`, `1:`, `2.`, `3)`, `Row 4:` or R's `[5,]`.
fn item(text: &str) -> Option<(Item, &str)> {
    let text = text.trim_start();
    if let Some((bullet @ ("-" | "*" | "•"), rest)) = text.split_once(' ') {
        // Among signs and single letters, it is more likely a cell.
        let is_item =
            rest.contains(text::is_digit) || rest.starts_with('[') || text::has_word(rest);
        return (is_item && !cells::words(rest).contains(&bullet)).then_some((Item::Bullet, rest));
    }
    let text = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let text = text.trim_start().trim_start_matches(['[', '(']);
    let digits = text.bytes().take(6).take_while(u8::is_ascii_digit).count();
    let (number, marked) = (text[..digits].parse().ok()?, text[digits..].trim_start());
    let marks = [",]", "]:", "]", "):", ")", ":", ".", "-"];
    let (mark, rest) = marks.iter().find_map(|&mark| Some((mark, marked.strip_prefix(mark)?)))?;
    let is_spaced = rest.starts_with(text::is_separator);
    let is_number = match mark {
        // Neither `1.0`, nor NumPy's `1. 2. 3.`, nor a sign between all the cells.
        "." | "-" => is_spaced && !rest.contains(mark),
        // Nor a Tatham game ID, `12:0123,5`.
        ":" => !rest.contains(mark) && (is_spaced || rest.matches(',').count() != 1),
        _ => is_spaced && !rest.contains(['[', '(', ']', ')']),
    };
    let rest = rest.trim_start();
    (is_number && !rest.is_empty()).then_some((Item::Number(number), rest))
}

fn is_ruled(text: &str) -> bool {
    let is_box = |c| matches!(c, '─'..='╿');
    text.chars().all(|c| "-=+|: ".contains(c) || is_box(c))
        && !["-=", "=-", "++"].iter().any(|cells| text.contains(cells))
        && (text.contains(is_box)
            || ["--", "==", "|-", ":-", "+-+"].iter().any(|part| text.contains(part)))
}
