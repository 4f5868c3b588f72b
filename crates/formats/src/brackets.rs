//! The lists in program text: JSON, Python, NumPy, C, MATLAB and their like.
//!
//! One grammar covers them all, and is fed a line at a time, so that an endless array can be read
//! as it comes. Brackets make lists, and a word before `:` or `=` names what follows.

use std::mem;

use super::{
    Result,
    cells::{self, Row},
    chunks::Line,
    text,
};

const DEEPEST: usize = 32;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// What is in a pair of brackets, or a single value that has a name.
#[derive(Default)]
pub(crate) struct List {
    pub(crate) line: usize,
    pub(crate) bracket: char,
    /// The name that it is given.
    pub(crate) key: String,
    /// The word just before the bracket: `np.array`.
    pub(crate) call: String,
    pub(crate) words: Vec<String>,
    pub(crate) is_quoted: bool,
    /// The words that stood in brackets of their own.
    pub(crate) marked: Vec<usize>,
    /// The words that follow a `;` or a line end, and whether any follows a `;`.
    pub(crate) breaks: Vec<usize>,
    pub(crate) has_semicolon: bool,
    pub(crate) lists: Vec<List>,
}

impl List {
    pub(crate) fn row(&self) -> Row<'_> {
        let origin = if let [origin] = self.marked[..] { Some(origin) } else { None };
        let cells = self.words.iter().map(|it| &it[..]).collect();
        Row { line: self.line, cells, origin, run_together: false }
    }

    pub(crate) fn is_flat(&self) -> bool {
        self.lists.is_empty()
    }
}

/// Whether `line` opens an array, and is neither a title nor a row with its origin marked.
pub(crate) fn opens_array(line: &str) -> bool {
    let Some(at) = line.bytes().position(|byte| b"[{(".contains(&byte)) else { return false };
    let (before, rest) = line.split_at(at);
    let is_code = before.is_empty()
        || line.contains('=')
        || before.contains("<-")
        || (!before.contains(text::is_separator) && before.starts_with(text::is_letter))
        || (before.trim_end().ends_with(':') && !rest.starts_with('('))
        || ["[[", "{{"].iter().any(|start| rest.starts_with(start));
    // Round brackets can be labels, so they need to show more.
    let is_list = !rest.starts_with('(')
        || rest == "("
        || rest.contains([',', '[', '{', '"', '\''])
        || (rest.starts_with("((") && rest.contains(text::is_digit));
    is_code && is_list && cells::mark(line).is_none()
}

/// Whether `line` is more of a program, and not a board of another layout.
pub(crate) fn is_code(line: &str) -> bool {
    let is_remark = ["//", "/*", "%", "return"].iter().any(|start| line.starts_with(start));
    is_remark || (line.contains(['[', ']', '{', '}', '(', ')', '=']) && cells::mark(line).is_none())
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
            let names = left.split(':').next().unwrap_or(left).split_whitespace();
            let name = names
                .filter_map(|word| word.split('[').next())
                .rfind(|it| it.contains(text::is_letter));
            (self.key, rest) = (name.unwrap_or("").into(), right);
        }
        while !rest.is_empty() {
            rest =
                self.token(line, rest)?.trim_start_matches(|c| c != ';' && text::is_separator(c));
        }
        if let Some(list) = self.open.last_mut() {
            list.breaks.push(list.words.len());
            return Ok(());
        }
        // Words outside brackets are no cells, but `[3][1][2]` is a row.
        let (words, marked) =
            (mem::take(&mut self.outside.words), mem::take(&mut self.outside.marked));
        if marked.len() > 1 && marked.len() < words.len() {
            return Err(line.remark("this line has cells both in brackets and out of them"));
        } else if !words.is_empty() && marked.len() == words.len() {
            self.outside.lists.push(List { line: line.number, words, ..List::default() });
        }
        self.outside.breaks.clear();
        Ok(())
    }

    /// Takes in what `text` opens with, and gives the rest.
    fn token<'a>(&mut self, line: &Line, text: &'a str) -> Result<&'a str> {
        if self.in_comment || text.starts_with("/*") {
            let end = text.split_once("*/");
            self.in_comment = end.is_none();
            return Ok(end.map_or("", |(_, rest)| rest));
        }
        // MATLAB's `...` carries a row on to the next line.
        if text.starts_with("//") || text.starts_with('%') || text == "..." {
            return Ok("");
        }
        if let Some(rest) = text.strip_prefix(CLOSERS) {
            self.close();
            return Ok(rest);
        }
        if let Some(rest) = text.strip_prefix(';') {
            let list = self.innermost();
            list.has_semicolon = true;
            list.breaks.push(list.words.len());
            return Ok(rest);
        }
        let (word, is_quoted, rest) = word(text);
        let after_name = |mark| rest.trim_start().strip_prefix(mark);
        if let Some(rest) = ["=>", "<-", "=", ":"].into_iter().find_map(after_name) {
            self.key = word;
            return Ok(rest);
        }
        let list = List { line: line.number, key: mem::take(&mut self.key), ..List::default() };
        let can_call = !is_quoted && text::number(&word).is_none();
        match rest.chars().next().filter(|c| can_call && OPENERS.contains(c)) {
            Some(_) if self.open.len() == DEEPEST => {
                return Err(line.remark("these brackets are nested too deeply"));
            }
            Some(bracket) => {
                self.open.push(List { bracket, call: word, ..list });
                return Ok(&rest[1..]);
            }
            None if word == "..." && !self.open.is_empty() => {
                return Err(line.remark("“...” stands for cells that were left out"));
            }
            None if word == "new" || (word.is_empty() && !is_quoted) => self.key = list.key,
            None if word == ".T" => self.innermost().lists.push(List { call: word, ..list }),
            None if list.key.is_empty() => {
                self.innermost().is_quoted |= is_quoted;
                self.innermost().words.push(word);
            }
            None => self.innermost().lists.push(List { words: vec![word], is_quoted, ..list }),
        }
        Ok(rest)
    }

    fn innermost(&mut self) -> &mut List {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    fn close(&mut self) {
        let Some(mut list) = self.open.pop() else { return };
        let is_outermost = self.open.is_empty();
        // A call, such as `np.array([3, 1], dtype=int)`, stands for its one list.
        list.lists.retain(|it| it.key != "dtype");
        if list.bracket == '('
            && list.lists.len() == 1
            && list.lists[0].key.is_empty()
            && !list.words.iter().any(|it| it.contains(text::is_digit))
        {
            list = List { key: list.key, call: list.call, ..list.lists.remove(0) };
        }
        let is_flat = list.is_flat();
        let is_statement = !list.is_quoted
            && !["", "c", "vec!"].contains(&&list.call[..])
            && (list.bracket == '(' || list.words.len() == 1 && list.bracket == '[');
        if is_flat && list.words.is_empty() && !list.call.starts_with('.') {
            // The `[]` of `new int[]{3, 1}`.
            self.key = if list.call.is_empty() { String::new() } else { list.key };
        } else if let Some(method) = list.call.strip_prefix('.') {
            // What a method is given says more of the list before it.
            let parent = self.innermost();
            let Some(subject) = parent.lists.last_mut() else { return };
            if subject.bracket != '.' {
                let (line, key) = (subject.line, mem::take(&mut subject.key));
                let lists = vec![mem::take(subject)];
                *subject = List { line, key, bracket: '.', lists, ..List::default() };
            }
            subject.lists.push(List { key: method.into(), ..list });
        } else if is_flat && is_outermost && list.key.is_empty() && is_statement {
            // `print(board)`, or a fact such as `cell(1, 2, 3)`.
        } else if is_flat && list.words.len() == 1 && list.key.is_empty() {
            let (parent, is_marked) = (self.innermost(), list.bracket == '[' || is_outermost);
            parent.marked.extend(is_marked.then_some(parent.words.len()));
            parent.is_quoted |= list.is_quoted;
            parent.words.append(&mut list.words);
        } else {
            self.innermost().lists.push(list);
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
