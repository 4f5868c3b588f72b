//! Cutting a line of program text into the few things that matter to an array, in any language.

use super::{cells, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Token<'a> {
    /// A bracket, with the name just before it: `np.array(`.
    Open {
        bracket: char,
        name: &'a str,
    },
    Close,
    Word {
        text: &'a str,
        is_quoted: bool,
    },
    /// The `:` or `=` after a name.
    Is,
    /// The `;` between MATLAB's rows.
    Break,
}

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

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
        || (rest.starts_with("((") && rest.contains(|c: char| c.is_ascii_digit()));
    is_code && is_list && cells::mark(line).is_none()
}

/// Whether `line` is more of a program, and not a board of another format.
pub(crate) fn is_code(line: &str) -> bool {
    let is_remark = ["//", "/*", "%", "return"].iter().any(|start| line.starts_with(start));
    is_remark || (line.contains(['[', ']', '{', '}', '(', ')', '=']) && cells::mark(line).is_none())
}

pub(crate) fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c| c != ';' && text::is_separator(c));
            let Some(comment) = rest.strip_prefix("/*") else { break };
            rest = comment.split_once("*/")?.1;
        }
        // MATLAB's `...` carries a row on to the next line.
        if rest.starts_with("//") || rest.starts_with('%') || rest == "..." {
            return None;
        }
        let first = rest.chars().next()?;
        let (token, length) = match first {
            ';' => (Token::Break, 1),
            ':' | '=' => (Token::Is, 1),
            '<' if rest.starts_with("<-") => (Token::Is, 2),
            _ if CLOSERS.contains(&first) => (Token::Close, 1),
            '"' | '\'' if let Some(end) = closing_quote(rest, first) => {
                (Token::Word { text: &rest[1..end], is_quoted: true }, end + 1)
            }
            _ => {
                let ends_word = |c| {
                    text::is_separator(c)
                        || OPENERS.contains(&c)
                        || CLOSERS.contains(&c)
                        || ":=".contains(c)
                };
                let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                match after.chars().next().filter(|c| OPENERS.contains(c)) {
                    Some(bracket) if text::number(word).is_none() => {
                        (Token::Open { bracket, name: word }, word.len() + 1)
                    }
                    _ => (Token::Word { text: word, is_quoted: false }, word.len()),
                }
            }
        };
        rest = &rest[length..];
        Some(token)
    })
}

fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let was_escaped = is_escaped;
        is_escaped = c == '\\' && !was_escaped;
        c == quote && !was_escaped
    };
    text.char_indices().skip(1).find(closes).map(|(at, _)| at)
}
