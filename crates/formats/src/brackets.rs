//! The lists in program text: JSON, Python, NumPy, C, MATLAB and their like.
//!
//! One grammar covers them all, and is fed a line at a time, so that an endless array can be read
//! as it comes. Brackets make lists, and a word before `:` or `=` names what follows.

use std::mem;

use super::{Result, cells, chunks::Line, keys::has_part, text};
use floodit_core::quote;

const DEEPEST: usize = 32;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// Parts of the names of functions that would make it another board.
const CHANGES: &str = "transpose reverse flip rot90 swapaxes reshape cbind";

/// What is in a pair of brackets, or a single value that has a name.
#[derive(Default)]
pub(crate) struct List {
    pub(crate) line: usize,
    pub(crate) bracket: char,
    /// The name that it is given.
    pub(crate) key: String,
    /// Whether it is what a function is given, or an index: `cell(1, 2)` or `board[1]`.
    pub(crate) is_called: bool,
    pub(crate) words: Vec<String>,
    pub(crate) is_quoted: bool,
    /// The words that follow a `;` or a line end, and whether any follows a `;`.
    pub(crate) breaks: Vec<usize>,
    pub(crate) has_semicolon: bool,
    pub(crate) lists: Vec<List>,
}

/// Whether `line` opens an array, and is neither a title nor a row with its origin marked.
pub(crate) fn opens_array(line: &str) -> bool {
    let Some(at) = line.bytes().position(|byte| b"[{(".contains(&byte)) else { return false };
    let (before, rest) = line.split_at(at);
    let is_code = before.is_empty()
        || line.contains('=')
        || before.contains("<-")
        || (!before.contains(text::is_separator) && before.starts_with(text::is_letter))
        || (before.trim_end().ends_with(':') && !rest.starts_with('('));
    // Round brackets can be labels, so they need to show more.
    let is_list = !rest.starts_with('(') || rest == "(" || rest.contains([',', '[', '{']);
    is_code && is_list && cells::mark(line).is_none()
}

#[derive(Default)]
pub(crate) struct Parser {
    /// What stands outside all brackets.
    pub(crate) outside: List,
    /// The lists that are still open, the outermost first.
    pub(crate) open: Vec<List>,
    /// The name of the value that comes next.
    key: String,
    in_comment: bool,
}

impl Parser {
    pub(crate) fn feed(&mut self, line: &Line) -> Result<()> {
        let mut rest = &line.text[..];
        // The brackets of `int board[5][5] =` are a type.
        if let Some((left, right)) = rest.split_once('=').filter(|_| self.open.is_empty())
            && left.matches(OPENERS).count() == left.matches(CLOSERS).count()
            && !left.contains(text::QUOTES)
        {
            let words = left.split(':').next().unwrap_or(left).split_whitespace();
            let mut names = words.filter_map(|word| word.split('[').next());
            (self.key, rest) = (names.rfind(|it| !it.is_empty()).unwrap_or("").into(), right);
        }
        while !rest.is_empty() {
            rest = self.token(line, rest)?;
            rest = rest.trim_start_matches(|c| c != ';' && text::is_separator(c));
        }
        if let Some(list) = self.open.last_mut() {
            list.breaks.push(list.words.len());
        }
        // Words outside brackets are no cells.
        self.outside.words.clear();
        Ok(())
    }

    /// Takes in what `text` opens with, and gives the rest.
    fn token<'a>(&mut self, line: &Line, text: &'a str) -> Result<&'a str> {
        if self.in_comment || text.starts_with("/*") {
            let end = text.split_once("*/");
            self.in_comment = end.is_none();
            return Ok(end.map_or("", |(_, rest)| rest));
        } else if text.starts_with("//") || text.starts_with('%') {
            return Ok("");
        } else if let Some(rest) = text.strip_prefix(CLOSERS) {
            self.close(rest);
            return Ok(rest);
        } else if let Some(rest) = text.strip_prefix(';') {
            if let Some(list) = self.open.last_mut() {
                list.has_semicolon = true;
                list.breaks.push(list.words.len());
            }
            return Ok(rest);
        }
        let (word, is_quoted, rest) = word(text);
        let after_name = |mark| rest.trim_start().strip_prefix(mark);
        if let Some(rest) = ["=>", "<-", "=", ":"].into_iter().find_map(after_name) {
            self.key = word;
            return Ok(rest);
        }
        let list = List { line: line.number, key: mem::take(&mut self.key), ..List::default() };
        let bracket = rest.chars().next().filter(|c| !is_quoted && OPENERS.contains(c));
        // R's `matrix` is filled by columns.
        let is_change = has_part(&word, CHANGES) || word == "t" || text.starts_with("matrix(c(");
        if word == ".T" || (is_change && bracket.is_some()) {
            let why = "would rearrange the cells: write them as they are";
            return Err(line.remark(format!("{} {why}", quote(&word))));
        }
        match bracket {
            Some(_) if self.open.len() == DEEPEST => {
                return Err(line.remark("these brackets are nested too deeply"));
            }
            Some(bracket) => {
                let is_called = !["", "c", "vec!"].contains(&&word[..]);
                self.open.push(List { bracket, is_called, ..list });
                return Ok(&rest[1..]);
            }
            None if word == "new" || (word.is_empty() && !is_quoted) => self.key = list.key,
            None => self.add(List { words: vec![word], is_quoted, ..list }),
        }
        Ok(rest)
    }

    fn close(&mut self, rest: &str) {
        let Some(mut list) = self.open.pop() else { return };
        list.lists.retain(|it| it.key != "dtype");
        match (list.bracket, &list.words[..], &mut list.lists[..]) {
            // The `[]` of `new int[]{3, 1}`.
            ('[', [], []) if rest.starts_with(OPENERS) => self.key = list.key,
            (_, [], []) => {}
            // A call, such as `np.array([3, 1])` or `np.int64(3)`, stands for what it is given.
            ('(', [], [only]) if only.key.is_empty() => {
                self.add(List { key: list.key, ..mem::take(only) });
            }
            ('(', [_], []) => self.add(List { bracket: '\0', ..list }),
            // `solve(board, 3)`, or a fact such as `cell(1, 2, 3)`.
            (_, _, []) if list.is_called && self.open.is_empty() && list.key.is_empty() => {}
            _ => self.add(list),
        }
    }

    /// Puts a list, or a single value, in the innermost list that is open.
    fn add(&mut self, mut value: List) {
        let parent = self.open.last_mut().unwrap_or(&mut self.outside);
        if value.bracket == '\0' && value.key.is_empty() {
            parent.is_quoted |= value.is_quoted;
            parent.words.append(&mut value.words);
        } else {
            parent.lists.push(value);
        }
    }
}

/// The word or the string that `text` opens with, whether it is a string, and the rest.
fn word(text: &str) -> (String, bool, &str) {
    if let Some(quote) = text.chars().next().filter(|c| text::QUOTES.contains(c)) {
        let mut is_escaped = false;
        let closes = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == quote && !was_escaped
        };
        // A string that is never closed takes the rest of its line.
        let end = text[1..].find(closes).map_or(text.len(), |at| at + 1);
        let (string, inside) = (text.get(..=end).unwrap_or(""), &text[1..end]);
        let unescaped = inside.contains("\\u").then(|| serde_json::from_str::<String>(string).ok());
        let unescaped = unescaped.flatten().map(|it| text::plain(it.replace('\n', "\\n")));
        let rest = text.get(end + 1..).unwrap_or("");
        return (unescaped.unwrap_or_else(|| inside.into()), true, rest);
    }
    // `Colour::Red` is one word.
    let ends = |&(at, c): &(usize, char)| {
        let is_path = text[at..].starts_with("::") || text[..at].ends_with(':');
        text::is_separator(c) || "[{()}]=".contains(c) || (c == ':' && !is_path)
    };
    let (word, rest) =
        text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at));
    (word.rsplit("::").next().unwrap_or(word).into(), false, rest)
}
