//! Finding the boards in program text: JSON, Python, NumPy, C, MATLAB and their like.
//!
//! No language is parsed. Brackets make lists, a list of lists is a board, and names only choose
//! among an object's arrays. Each board is given as soon as it is known, so memory stays flat.

use std::{collections::VecDeque, io::Read, mem};

use super::{
    Diagnostic, Puzzle, Result,
    array::{self, Flat},
    decoder::MOST_BYTES,
    line::Line,
    lines::Lines,
    text,
    tokens::{self, Token},
};
use floodit_core::Size;

const DEEPEST: usize = 32;

/// Parts of the names that boards are given.
const BOARDS: [&str; 9] =
    ["board", "grid", "cell", "rows", "field", "puzzle", "matrix", "data", "tiles"];
/// The names of arrays that stand beside boards, but are none.
const OTHERS: [&str; 9] =
    ["moves", "solution", "solutions", "palette", "size", "shape", "index", "columns", "path"];
const ORIGINS: [&str; 2] = ["origin", "start"];
const WIDTHS: [&str; 6] = ["width", "w", "cols", "columns", "ncol", "ncols"];

fn names_board(key: &str) -> bool {
    BOARDS.iter().any(|name| key.contains(name))
}

/// Whether `key` is for what a board is called, as `board_id` is.
fn names_label(key: &str) -> bool {
    key.contains("name") || (key.ends_with("id") && !key.ends_with("grid"))
}

/// A bracket that is still open, or the text outside them all.
#[derive(Default)]
struct List {
    bracket: char,
    /// The name just before the bracket.
    name: String,
    /// Whether nothing in it is a board.
    is_other: bool,
    own: Flat,
    /// The name of the value that comes next.
    key: Option<String>,
    is_object: bool,
    lists: Vec<Flat>,
    /// The boards that are its named values. They wait, as a better name or an origin may follow.
    held: Vec<(String, Result<Puzzle>)>,
    has_board: bool,
    width: Option<usize>,
    origin: Option<(usize, [usize; 2])>,
}

pub(crate) struct Program {
    first: usize,
    size: Option<Size>,
    outside: List,
    open: Vec<List>,
    found: VecDeque<Result<Puzzle>>,
    /// How much text there has been since the last board.
    bytes: usize,
    has_board: bool,
    has_ended: bool,
}

impl Program {
    pub(crate) fn new(first: &Line, size: Option<Size>) -> Program {
        let (outside, open, found) = (List::default(), Vec::new(), VecDeque::new());
        Program {
            first: first.number,
            size,
            outside,
            open,
            found,
            bytes: 0,
            has_board: false,
            has_ended: false,
        }
    }

    /// The next board, or nothing where the program text ends.
    pub(crate) fn next<R: Read>(&mut self, lines: &mut Lines<R>) -> Result<Option<Puzzle>> {
        while self.found.is_empty() && !self.has_ended {
            match (lines.peek(0)?, self.open.last()) {
                (None, Some(list)) => {
                    return Err(Diagnostic::at(
                        list.own.line,
                        format!("this {} is never closed", list.bracket),
                    ));
                }
                (Some(line), open)
                    if open.is_some()
                        || tokens::is_code(&line.text)
                        || tokens::opens_array(&line.text) =>
                {
                    self.feed(&line)?;
                    lines.consume(1);
                }
                _ => {
                    let outside = mem::take(&mut self.outside);
                    self.found.extend(outside.boards(self.size));
                    self.has_ended =
                        !lines.upcoming(0).is_some_and(|line| tokens::is_code(&line.text));
                    let blank = if self.has_ended { 0 } else { lines.past_blank(0) };
                    lines.consume(blank);
                }
            }
        }
        let found = self.found.pop_front().transpose()?;
        (self.has_board, self.bytes) = (self.has_board || found.is_some(), 0);
        if !self.has_board && lines.upcoming(0).is_none() {
            let text = "there is no board in these brackets: it should be a list of rows".into();
            return Err(Diagnostic { line: Some(self.first), text, ..Diagnostic::no_board() });
        }
        Ok(found)
    }

    fn feed(&mut self, line: &Line) -> Result<()> {
        self.bytes += line.text.len();
        if self.bytes > MOST_BYTES {
            return Err(line.remark("this board is past the limit of 4 MiB"));
        }
        let earlier = (self.outside.lists.len(), self.outside.held.len());
        for token in tokens::tokens(&line.text) {
            let depth = self.open.len();
            let list = self.open.last_mut().unwrap_or(&mut self.outside);
            match token {
                Token::Open { .. } if depth == DEEPEST => {
                    return Err(line.remark("these brackets are nested too deeply"));
                }
                Token::Open { bracket, name } => {
                    let key = list.key.take().unwrap_or_default();
                    let is_other = list.is_other || OTHERS.contains(&&key[..]);
                    let own = Flat { line: line.number, key, ..Flat::default() };
                    self.open.push(List {
                        bracket,
                        name: name.into(),
                        is_other,
                        own,
                        ..List::default()
                    });
                }
                Token::Close => self.close(),
                Token::Word { text: "...", .. } if depth > 0 => {
                    return Err(line.remark("“...” stands for cells that were left out"));
                }
                Token::Word { text, is_quoted } => list.add(line.number, text, is_quoted),
                Token::Is => {
                    // What came just before was a type, such as `[[u8; 5]; 5]`.
                    if depth == 0 && list.own.values.is_empty() {
                        list.lists.truncate(earlier.0);
                        list.held.truncate(earlier.1);
                    }
                    list.key = list
                        .own
                        .values
                        .pop()
                        .map(|key| key.to_ascii_lowercase())
                        .or(list.key.take());
                    list.own.values.clear();
                    list.own.marked.clear();
                    list.is_object |= depth > 0;
                }
                Token::Break => {
                    list.own.has_semicolon = true;
                    list.own.breaks.push(list.own.values.len());
                }
            }
        }
        match self.open.last_mut() {
            Some(list) => list.own.breaks.push(list.own.values.len()),
            None => self.end_statement(line),
        }
        Ok(())
    }

    /// Words outside brackets are no cells, but `[3][1][2]` is a row.
    fn end_statement(&mut self, line: &Line) {
        let own = mem::take(&mut self.outside.own);
        if !own.values.is_empty() && own.marked.len() == own.values.len() {
            self.outside.lists.push(Flat { line: line.number, ..own });
        }
        if self.outside.lists.len() + self.outside.held.len() > Size::LONGEST_SIDE {
            self.found.extend(mem::take(&mut self.outside).boards(self.size));
        }
    }

    fn close(&mut self) {
        let Some(mut list) = self.open.pop() else { return };
        let is_outermost = self.open.is_empty();
        let parent = self.open.last_mut().unwrap_or(&mut self.outside);
        let numbers: Option<Vec<_>> =
            list.own.values.iter().take(3).map(|value| text::number(value)).collect();
        let is_flat =
            list.lists.is_empty() && list.held.is_empty() && !list.has_board && !list.is_object;
        // The `[5]` of `int board[5][5]`, or the brackets of `print(board)`.
        let is_syntax = is_outermost
            && !list.name.is_empty()
            && (list.own.values.len() == 1 || (list.bracket == '[' && !list.name.ends_with('!')));

        match numbers.as_deref() {
            Some(&[_, width]) if list.name == ".reshape" => parent.width = Some(width),
            Some(&[row, column]) if ORIGINS.contains(&&list.own.key[..]) => {
                parent.origin = Some((list.own.line, [row, column]))
            }
            _ if list.is_other || list.name.starts_with('.') => {}
            _ if is_flat && (list.own.values.is_empty() || (is_syntax && !list.own.is_quoted)) => {}
            _ if is_flat && list.own.values.len() == 1 && list.own.key.is_empty() => {
                if list.bracket == '[' || is_outermost {
                    parent.own.marked.push(parent.own.values.len());
                }
                parent.own.is_quoted |= list.own.is_quoted;
                parent.own.values.append(&mut list.own.values);
            }
            _ if is_flat => parent.lists.push(list.own),
            // A call, such as `np.array([3, 1])`, stands for its one list.
            _ if list.bracket == '(' && list.lists.len() == 1 && !list.has_board => {
                parent.width = parent.width.or(list.width);
                parent
                    .lists
                    .extend(list.lists.pop().map(|only| Flat { key: list.own.key, ..only }));
            }
            _ => {
                let (mut key, had_board) = (mem::take(&mut list.own.key), list.has_board);
                // What holds a named board is as good as named.
                if !key.is_empty() && list.held.iter().any(|(key, _)| names_board(key)) {
                    key = BOARDS[0].into();
                }
                let boards = list.boards(self.size);
                parent.has_board |= had_board || (key.is_empty() && !boards.is_empty());
                if key.is_empty() {
                    self.found.extend(boards);
                } else {
                    parent.held.extend(boards.into_iter().map(|board| (key.clone(), board)));
                }
            }
        }
    }
}

impl List {
    fn add(&mut self, line: usize, text: &str, is_quoted: bool) {
        match self.key.take() {
            None => {
                self.own.is_quoted |= is_quoted;
                self.own.values.push(text.into());
            }
            Some(key) if WIDTHS.contains(&&key[..]) => self.width = text::number(text),
            Some(key) if is_quoted && names_board(&key) && !names_label(&key) => {
                self.lists.push(Flat {
                    line,
                    key,
                    values: vec![text.into()],
                    is_quoted,
                    ..Flat::default()
                });
            }
            Some(_) => {}
        }
    }

    /// The boards that are directly in this list. Where some are named as boards, the rest are not.
    fn boards(mut self, size: Option<Size>) -> Vec<Result<Puzzle>> {
        let has_named = self.held.iter().any(|(key, _)| names_board(key));
        let has_named_list = self.lists.iter().any(|list| names_board(&list.key));
        let is_named = self.lists.iter().any(|list| !list.key.is_empty());
        self.held.retain(|(key, _)| !has_named || names_board(key));
        let mut boards: Vec<_> = self.held.into_iter().map(|(_, board)| board).collect();
        if has_named || (self.has_board && is_named) || (!boards.is_empty() && !has_named_list) {
            self.lists.clear();
        } else if has_named_list {
            self.lists.retain(|list| names_board(&list.key));
            boards.clear();
        } else if self.is_object && self.lists.len() == 1 {
            // Under an unknown name, a short list is more likely something else.
            self.lists.retain(|list| list.values.iter().map(String::len).sum::<usize>() > 8);
        }
        boards.extend(array::boards(&self.lists, self.width, size));

        let Some((line, [row, column])) = self.origin.filter(|(_, at)| *at != [0, 0]) else {
            return boards;
        };
        let place = |board: Result<Puzzle>| {
            let mut puzzle = board?;
            puzzle.board =
                puzzle.board.with_origin(row, column).map_err(|why| Diagnostic::at(line, why))?;
            Ok(puzzle.guessed(
                line,
                "the origin is read as a row and a column, from 0",
                "--origin ROW,COLUMN gives another",
            ))
        };
        boards.into_iter().map(place).collect()
    }
}
