//! The boards that lists of plain words are.

use crate::{
    Diagnostic, Puzzle, Result,
    brackets::List,
    cells::{self, Row},
    judge::judge,
    keys::{self, Keys},
    layouts::flat,
    palette,
    reading::{Context, Reading},
    text,
};
use floodit_core::Size;

/// How much like a board some lists are. Of those side by side, only the likeliest are read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    #[default]
    Nothing,
    Cells,
    FewRows,
    Rows,
    NamedCells,
    NamedRows,
}

#[derive(Default)]
pub(crate) struct Found {
    pub(super) rank: Rank,
    pub(crate) boards: Vec<Result<Puzzle>>,
    /// What was left out.
    pub(crate) notes: Vec<Diagnostic>,
}

impl Found {
    fn new(rank: Rank, readings: Vec<Result<Reading>>, keys: Keys, context: &Context) -> Found {
        let judge = |reading: Result<Reading>| keys.apply(judge(reading?, context)?);
        Found { rank, boards: readings.into_iter().map(judge).collect(), notes: Vec::new() }
    }

    pub(super) fn error(line: usize, why: impl ToString) -> Found {
        let boards = vec![Err(Diagnostic::at(line, why))];
        Found { rank: Rank::FewRows, boards, notes: Vec::new() }
    }
}

/// The boards in lists of words: as a rule one, of which they are the rows.
pub(super) fn of_rows(lists: &[&List], keys: Keys, context: &Context) -> Found {
    let (top, height) = (lists[0], lists.len());
    let width = context.size.map(Size::width).or(keys.width);
    let is_strings =
        strings(top).is_some_and(|rows| rows.len() == rows[0].width() && rows.len() != height);
    let are_boards = match width {
        _ if height == 1 => true,
        Some(width) if top.words.len() == width && !is_strings => false,
        Some(width) if top.words.len() > width => true,
        _ => {
            is_strings
                || is_flat_board(&top.row(), height)
                || (top.has_semicolon && broken(top).is_some())
        }
    };
    if are_boards {
        let mut all = Found::default();
        for found in lists.iter().map(|list| of_cells(list, keys, context)) {
            all.rank = all.rank.max(found.rank);
            all.boards.extend(found.boards);
        }
        return all;
    }
    if top.words.len() < 2 {
        return Found::error(top.line, "these brackets hold no rows");
    }
    let rows: Vec<_> = lists.iter().map(|list| list.row()).collect();
    let is_few = top.words.len() < 3 || top.words.iter().any(|word| word == "255");
    let rank = if is_few { Rank::FewRows } else { Rank::Rows };
    let is_stated = width.is_some();
    let reading = Reading::of_rows(rows).map(|reading| Reading { is_stated, ..reading });
    Found::new(rank, vec![reading], keys, context)
}

/// Whether `row`, as one of `height`, is more likely a square board than a board's row.
fn is_flat_board(row: &Row, height: usize) -> bool {
    row.side().is_some_and(|side| side > 4) && row.width() != height
}

/// The boards that a list of words is by itself: its cells, its rows as strings, or a board each.
pub(super) fn of_cells<'a>(list: &'a List, keys: Keys, context: &Context) -> Found {
    let (line, is_named) = (list.line, keys::names_board(&list.key));
    let is_board = |text: &String| {
        flat::rows(line, text, false).is_some()
            || is_flat_board(&Row::new(line, text), list.words.len())
    };
    let is_sized =
        keys.width.is_some() || context.size.is_some_and(|it| it.cells() == list.words.len());
    let is_keyed = !list.key.is_empty();
    let fills = list.words.len() > 8 && (is_sized || list.row().side().is_some());
    let could_be_cells =
        |text| !Row::new(line, text).is_prose() && (!text::has_word(text) || text.len() > 8);
    let (rank, readings) = match &list.words[..] {
        [] => return Found::default(),
        [text] if is_keyed && !(is_named && list.is_quoted && could_be_cells(text)) => {
            return Found::default();
        }
        [text, ..] if list.words.len() == 1 || (list.is_quoted && is_board(text)) => {
            let read = |text| match flat::rows(line, text::trim(text), true) {
                Some(rows) => Reading::of_rows(rows),
                None => shaped(Row::new(line, text::trim(text)), keys, context, is_keyed),
            };
            (Rank::Cells, list.words.iter().map(|text| read(text)).collect())
        }
        words if list.marked.len() == words.len() => {
            let row = |word| Row { line, cells: vec![word], ..Row::default() };
            (Rank::Cells, vec![Reading::of_rows(list.row().cells.into_iter().map(row).collect())])
        }
        _ if let Some(rows) = strings(list).or_else(|| broken(list).filter(|_| !is_sized)) => {
            let is_wrapped = !list.has_semicolon
                && list.row().side().is_some_and(|side| side != rows.len())
                && rows[0].width() * rows.len() == list.words.len();
            let note = |it: Reading<'a>| {
                it.guessed(line, "each line is read as a row", "--size N reads a square")
            };
            (
                Rank::Rows,
                vec![Reading::of_rows(rows).map(|it| if is_wrapped { note(it) } else { it })],
            )
        }
        // Under another name, a list is more likely inks or moves, unless it fills the size.
        _ if is_keyed && !is_named && !fills => return Found::default(),
        _ => (Rank::Cells, vec![shaped(list.row(), keys, context, is_keyed)]),
    };
    Found::new(rank, readings, keys, context)
}

/// A board's cells in the shape that was stated, or else in the likeliest.
fn shaped<'a>(row: Row<'a>, keys: Keys, context: &Context, is_keyed: bool) -> Result<Reading<'a>> {
    let (line, cells) = (row.line, row.width());
    let width = context
        .size
        .map(Size::width)
        .or(keys.width)
        .or(keys.height.and_then(|it| cells.checked_div(it)));
    match width.filter(|&width| width > 0 && cells.is_multiple_of(width)) {
        Some(width) => {
            let size = Size::new(width, cells / width).map_err(|why| Diagnostic::at(line, why))?;
            Ok(Reading { is_stated: true, ..Reading::new(vec![row], size) })
        }
        None if cells == 4 || (is_keyed && row.side().is_none()) => flat::square(row),
        None => flat::guess(row),
    }
}

/// A list's rows, if they are parted as MATLAB's are.
fn broken(list: &List) -> Option<Vec<Row<'_>>> {
    let (whole, mut rows, mut start) = (list.row(), Vec::new(), 0);
    for &end in list.breaks.iter().chain([&list.words.len()]) {
        if let Some(cells) = whole.cells.get(start..end).filter(|cells| !cells.is_empty()) {
            let origin = whole.origin.filter(|at| (start..end).contains(at)).map(|at| at - start);
            rows.push(Row { cells: cells.to_vec(), origin, line: list.line, run_together: false });
            start = end;
        }
    }
    let is_even = rows.iter().all(|row| row.width() == rows[0].width());
    (rows.len() > 1 && rows[0].width() > 1 && (is_even || list.has_semicolon)).then_some(rows)
}

/// A list's words as rows, if they are too long to be labels.
fn strings(list: &List) -> Option<Vec<Row<'_>>> {
    let words = &list.words;
    let top = Row::new(list.line, words.first()?);
    let (width, height) = (top.width(), words.len());
    let is_square = words.iter().all(|word| word.len() == height);
    let is_rows = width > 2 || (width == 2 && height == 2 && list.is_quoted);
    if !is_rows
        || top.is_prose()
        || !(list.is_quoted || is_square)
        || words
            .iter()
            .any(|it| palette::is_colour_word(it) || (!list.is_quoted && it.contains('.')))
    {
        return None;
    }
    let texts: Vec<_> = words
        .iter()
        .take(Size::LONGEST_SIDE + 1)
        .map(|it| (list.line, text::trim(it.trim_end_matches("\\n"))))
        .collect();
    let rows = cells::rows(&texts);
    // Words such as `apple` are labels, as they differ in length or come again and again.
    let is_even = rows.iter().all(|row| row.width() == rows[0].width());
    let repeats = 2 * cells::distinct(&[&list.row().cells]).len() <= height && !is_square;
    (!top.run_together || !text::has_word(&words[0]) || (is_even && !repeats)).then_some(rows)
}
