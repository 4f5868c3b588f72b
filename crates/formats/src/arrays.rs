//! Finding the boards among a program's lists. A list of lists is a board, and names choose among
//! those that stand side by side.

use super::{
    Diagnostic, Puzzle, Result,
    brackets::List,
    cells::{self, Row},
    judge::judge,
    keys::{self, Keys, has_part},
    layouts::flat,
    palette,
    reading::{Context, Reading},
    text,
};
use floodit_core::{Size, quote};

/// Parts of the names that boards are given.
const BOARDS: &str = "board grid cell rows field puzzle matrix data tiles";
/// Parts of the names of what stands beside boards, but is none.
const OTHERS: &str = "move solution solved target goal final palette size shape index columns \
    path mask visited flooded portal wall history name end";
/// Parts of the names of functions that would make it another board.
const CHANGES: &str = "transpose reverse flip rot90 swapaxes";

/// How much like a board some lists are. Of those side by side, only the likeliest are read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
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
    rank: Rank,
    pub(crate) boards: Vec<Result<Puzzle>>,
    /// What was left out.
    pub(crate) notes: Vec<Diagnostic>,
}

impl Found {
    fn new(rank: Rank, readings: Vec<Result<Reading>>, keys: Keys, context: &Context) -> Found {
        let judge = |reading: Result<Reading>| keys.apply(judge(reading?, context)?);
        Found { rank, boards: readings.into_iter().map(judge).collect(), notes: Vec::new() }
    }

    fn error(line: usize, why: impl ToString) -> Found {
        let boards = vec![Err(Diagnostic::at(line, why))];
        Found { rank: Rank::FewRows, boards, notes: Vec::new() }
    }
}

impl List {
    fn row(&self) -> Row<'_> {
        let origin = if let [origin] = self.marked[..] { Some(origin) } else { None };
        Row {
            line: self.line,
            cells: self.words.iter().map(|it| &it[..]).collect(),
            origin,
            run_together: false,
        }
    }

    fn is_flat(&self) -> bool {
        self.lists.is_empty()
    }

    /// Whether nothing in it is a board, by its name.
    pub(crate) fn is_other(&self) -> bool {
        let key = keys::plain(&self.key);
        has_part(&key, OTHERS) || (key.ends_with("id") && !key.ends_with("grid"))
    }

    /// Gives `keys` what this says, and says whether all of it was understood.
    pub(crate) fn tell(&self, prefix: &str, keys: &mut Keys) -> bool {
        let key = format!("{prefix}{}", self.key);
        if self.is_flat() {
            return self.words.len() < 3 && keys.take(self.line, &key, &self.row().cells);
        }
        let is_part = |it: &List| it.is_flat() && !it.key.is_empty() && it.tell(&key, keys);
        !key.is_empty() && self.lists.iter().all(is_part)
    }
}

/// The boards in `list`, of which the lists around it have said `keys`.
pub(crate) fn search(list: &List, mut keys: Keys, context: &Context) -> Found {
    let changes = |it: &List| has_part(&it.call, CHANGES) || ["t", ".T"].contains(&&it.call[..]);
    if let Some(change) = list.lists.iter().find(|it| changes(it)) {
        let why =
            format!("{} would rearrange the cells: write them as they are", quote(&change.call));
        return Found { rank: Rank::NamedRows, ..Found::error(change.line, why) };
    }
    if list.call == "matrix"
        && list.lists.iter().any(|it| it.key.starts_with('n'))
        && !list.lists.iter().any(|it| it.key == "byrow" && it.words.concat().starts_with('T'))
    {
        return Found::error(list.line, "R fills this matrix by columns: add byrow = TRUE");
    }
    if list.is_flat() {
        return of_cells(list, keys, context);
    }
    let parts: Vec<_> = list.lists.iter().filter(|it| !it.tell("", &mut keys)).collect();

    // Rows have no names, or names such as `row1`, or all have the same one.
    let wording = |it: &List| text::wording(&keys::plain(&it.key));
    let is_repeated = parts.len() > 1 && parts[0].key == parts[1].key;
    let is_row = |it: &&List| {
        let is_numbered =
            it.key.contains(text::is_digit) && ["", "r", "row", "line"].contains(&&wording(it)[..]);
        it.is_flat()
            && (it.key.is_empty() || is_numbered || (is_repeated && it.key == parts[0].key))
    };
    let (rows, others): (Vec<_>, Vec<_>) = parts.iter().copied().partition(is_row);
    let is_array = list.bracket != '\0' && list.lists.iter().all(|it| it.key.is_empty());
    let mut all = Vec::new();
    if let Some(top) = rows.first() {
        let found = match list
            .words
            .first()
            .or_else(|| others.iter().find(|it| it.key.is_empty()).map(|it| &it.call))
        {
            Some(word) if rows.len() > 1 => {
                Found::error(list.line, format!("{} stands among rows, and is none", quote(word)))
            }
            _ => of_rows(&rows, keys, context),
        };
        all.push((*top, found));
    }
    for part in others {
        let mut found = match part {
            _ if part.is_other() => Found::default(),
            _ if is_array && context.size.is_none() && are_tuples(&part.lists) => Found::error(
                part.line,
                "each cell here is a list, such as red, green and blue: give each one label",
            ),
            _ => search(part, keys, context),
        };
        found.rank = match found.rank {
            rank if rank == Rank::Nothing || !has_part(&keys::plain(&part.key), BOARDS) => rank,
            Rank::Cells | Rank::NamedCells => Rank::NamedCells,
            _ => Rank::NamedRows,
        };
        all.push((part, found));
    }

    let rank = all.iter().map(|(_, found)| found.rank).max().unwrap_or_default();
    let is_short = |found: &Found| {
        let is_short = |it: &Puzzle| it.board.cells().len() < 25 || it.board.size().height() == 1;
        matches!(found.rank, Rank::Cells | Rank::NamedCells)
            && found.boards.iter().flatten().all(is_short)
    };
    if is_array && all.len() > 1 && context.size.is_none() && all.iter().all(|(_, it)| is_short(it))
    {
        return Found::error(
            list.line,
            "these lists may be rows or boards: write a board as a plain list of rows",
        );
    }
    let mut best = Found { rank, ..Found::default() };
    for (part, found) in all {
        if found.rank > Rank::Nothing && (found.rank == rank || part.key.is_empty()) {
            best.boards.extend(found.boards);
            best.notes.extend(found.notes);
        } else if part.key.is_empty() {
            best.notes.extend(found.notes);
        } else if keys::is_rule(&part.key)
            || !part.is_flat()
            || part.words.len() > 2
            || found.rank > Rank::Nothing
        {
            best.notes.push(keys::unused(part.line, &part.key));
        }
    }
    best
}

/// Whether `lists` are more like colours in RGB, or one-hot vectors, than the rows of a board.
fn are_tuples(lists: &[List]) -> bool {
    let Some(width) =
        lists.first().filter(|it| it.is_flat() && it.key.is_empty()).map(|it| it.words.len())
    else {
        return false;
    };
    let is_level = |word: &String| {
        word.starts_with(text::is_digit) && text::number(word).is_none_or(|it| it > 63)
    };
    let is_hot =
        |it: &List| it.words.iter().filter(|word| text::number(word) != Some(0)).count() == 1;
    let has_levels = lists.iter().any(|it| it.words.iter().any(is_level));
    (width <= 4 && has_levels)
        || (width <= 3 && lists.len() > width + 1)
        || (width > 2 && lists.iter().all(is_hot))
}

/// The boards in lists of words: as a rule one, of which they are the rows.
fn of_rows(lists: &[&List], keys: Keys, context: &Context) -> Found {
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
fn of_cells<'a>(list: &'a List, keys: Keys, context: &Context) -> Found {
    let (line, is_named) = (list.line, has_part(&keys::plain(&list.key), BOARDS));
    let is_board = |text: &String| {
        flat::rows(line, text, false).is_some()
            || is_flat_board(&Row::new(line, text), list.words.len())
    };
    let is_sized =
        keys.width.is_some() || context.size.is_some_and(|it| it.cells() == list.words.len());
    let is_keyed = !list.key.is_empty();
    let (rank, readings) = match &list.words[..] {
        [] => return Found::default(),
        [text]
            if is_keyed
                && !(is_named
                    && list.is_quoted
                    && !Row::new(line, text).is_prose()
                    && (!text::has_word(text) || text.len() > 8)) =>
        {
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
        words
            if is_keyed
                && !is_named
                && !(words.len() > 8 && (is_sized || list.row().side().is_some())) =>
        {
            return Found::default();
        }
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
