//! Finding the boards among a program's lists. A list of lists is a board, and names choose among
//! those that stand side by side.

mod words;

use super::{
    Puzzle,
    brackets::List,
    keys::{self, Keys, has_part},
    reading::Context,
    text,
};
use floodit_core::quote;
pub(crate) use words::Found;
use words::{Rank, of_cells, of_rows};

/// Parts of the names of functions that would make it another board.
const CHANGES: &str = "transpose reverse flip rot90 swapaxes";

impl List {
    /// Gives `keys` what this says, and says whether all of it was understood.
    pub(crate) fn tell(&self, prefix: &str, keys: &mut Keys) -> bool {
        let key = format!("{prefix}{}", self.key);
        if self.is_flat() {
            return self.words.len() < 3 && keys.take(self.line, &key, &self.row().cells);
        }
        let mut is_part = |it: &List| it.is_flat() && !it.key.is_empty() && it.tell(&key, keys);
        !key.is_empty() && self.lists.iter().filter(|it| is_part(it)).count() == self.lists.len()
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
        let stray =
            list.words.first().or(others.iter().find(|it| it.key.is_empty()).map(|it| &it.call));
        let found = match stray.filter(|word| rows.len() > 1 || !word.is_empty()) {
            Some(word) => Found::error(list.line, format!("{} stands among rows", quote(word))),
            None => of_rows(&rows, keys, context),
        };
        all.push((*top, found));
    }
    for part in others {
        let mut found = match part {
            _ if keys::names_other(&part.key) => Found::default(),
            _ if is_array && context.size.is_none() && are_tuples(&part.lists) => Found::error(
                part.line,
                "each cell here is a list, such as red, green and blue: give each one label",
            ),
            _ => search(part, keys, context),
        };
        found.rank = match found.rank {
            rank if rank == Rank::Nothing || !keys::names_board(&part.key) => rank,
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
        let why = "these lists may be rows or boards: write a board as a plain list of rows";
        return Found::error(list.line, why);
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
            || part.words.len() > 1
            || found.rank > Rank::Nothing
        {
            best.notes.push(keys::unused(part.line, &part.key));
        }
    }
    best
}

/// Whether `lists` are more like colours in RGB, or one-hot vectors, than the rows of a board.
fn are_tuples(lists: &[List]) -> bool {
    let top = lists.first().filter(|it| it.is_flat() && it.key.is_empty());
    let Some(width) = top.map(|it| it.words.len()) else { return false };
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
