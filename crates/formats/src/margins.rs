//! Dropping what text gathers down its left side as it travels: `>`, bullets and line numbers.

use super::{
    line::{Filter, Line, Next},
    text,
};

/// Drops the `>` of quoted mail, but not that of a board of arrows.
#[derive(Default)]
pub(crate) struct Quoting {
    is_quoting: bool,
    length_above: usize,
}

impl Filter for Quoting {
    fn pass(&mut self, mut line: Line, next: &mut dyn Next) -> Option<Line> {
        let text = line.text.trim();
        let length_above = std::mem::replace(&mut self.length_above, text.len());
        if !text.starts_with('>') {
            self.is_quoting = false;
            return Some(line);
        }
        let rest = text.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        self.is_quoting = self.is_quoting
            || (length_above != text.len()
                && !is_signs(rest)
                && next.text().chars().next().is_none_or(|c| c == '>'));
        if self.is_quoting {
            line.text = rest.into();
        }
        Some(line)
    }
}

/// Whether `text` is from a board that could have `>` among its colours.
fn is_signs(text: &str) -> bool {
    let is_sign = |c: char| "+-/=:~*.".contains(c) || text::is_separator(c);
    text.replace("->", "").contains(['<', '>', '^'])
        || (text.len() > 1 && text.chars().all(is_sign))
}

/// Drops the bullets of a list of rows, unless a cell of the first looks like one.
#[derive(Default)]
pub(crate) struct Bullets {
    is_list: bool,
    follows_row: bool,
}

impl Filter for Bullets {
    fn pass(&mut self, mut line: Line, next: &mut dyn Next) -> Option<Line> {
        let is_row = !line.is_blank() && !line.text.ends_with(':');
        let follows_row = std::mem::replace(&mut self.follows_row, is_row);
        let bullet = ["- ", "* ", "• "].into_iter().find(|bullet| line.text.starts_with(bullet));
        self.is_list = bullet.is_some_and(|bullet| {
            let rest = &line.text[bullet.len()..];
            let is_cells =
                rest.contains(|c: char| c.is_ascii_digit()) && !rest.contains(['-', '*']);
            self.is_list || (!follows_row && is_cells && next.text().starts_with(bullet))
        });
        if let Some(bullet) = bullet.filter(|_| self.is_list) {
            line.text = line.text[bullet.len()..].into();
        }
        Some(line)
    }
}

/// Drops numbers that are marked as such and count on: `1:`, `2.`, `3)`, `Row 4:`, R's `[5,]`.
#[derive(Default)]
pub(crate) struct Numbering {
    expected: Option<usize>,
}

impl Filter for Numbering {
    fn pass(&mut self, mut line: Line, next: &mut dyn Next) -> Option<Line> {
        if is_r_heads(&line.text) {
            return None;
        }
        if let Some((number, rest)) = numbered(&line.text) {
            let mut counts_on = || match next.text() {
                "" => number <= 1 && !line.text.starts_with(['[', '(']),
                next => numbered(next).is_some_and(|(next, _)| next == number + 1),
            };
            if self.expected == Some(number) || counts_on() {
                (self.expected, line.text) = (Some(number + 1), rest.into());
            }
        } else if !line.is_blank() {
            self.expected = None;
        }
        Some(line)
    }
}

/// Whether `text` is the `[,1] [,2]` that R prints over a matrix.
fn is_r_heads(text: &str) -> bool {
    text.starts_with("[,1]") && text.split_whitespace().all(|word| word.starts_with("[,"))
}

/// The number that `text` opens with, and what follows its mark.
fn numbered(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let text = text.trim_start().trim_start_matches(['[', '(']);
    let digits = text.bytes().take(6).take_while(u8::is_ascii_digit).count();
    let (number, marked) = (text[..digits].parse().ok()?, text[digits..].trim_start());
    let marks = [",]", "]:", "]", "):", ")", ":", ".", "-"];
    let (mark, rest) = marks.iter().find_map(|&mark| Some((mark, marked.strip_prefix(mark)?)))?;
    let is_spaced = rest.starts_with(text::is_separator);
    let is_number = match mark {
        // Neither `1.0`, nor NumPy's `1. 2. 3.`, nor a dash among cells.
        "." | "-" => is_spaced && !rest.contains(mark),
        // Not a Tatham game ID, `12:0123,5`.
        ":" => is_spaced || rest.matches(',').count() != 1,
        _ => is_spaced && !rest.contains(['[', '(']),
    };
    let rest = rest.trim_start();
    (is_number && !rest.is_empty()).then_some((number, rest))
}
