//! Finding the boards among a program's lists. A list of lists is a board, and names choose among
//! those that stand side by side.

use super::{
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

impl List {
    fn row(&self) -> Row<'_> {
        Row::of(self.line, self.words.iter().map(|it| &it[..]).collect())
    }

    /// Gives `keys` what this says, and says whether all of it was understood.
    pub(crate) fn tell(&self, prefix: &str, keys: &mut Keys) -> bool {
        let key = format!("{prefix}{}", self.key);
        if self.key.is_empty() || self.lists.is_empty() {
            return !self.key.is_empty() && keys.take(self.line, &key, &self.row().cells);
        }
        self.lists.iter().filter(|it| !it.tell(&key, keys)).count() == 0
    }

    /// Its words as rows, if they are strings that are too long to be labels.
    fn strings(&self) -> Option<Vec<Row<'_>>> {
        let (words, height) = (&self.words, self.words.len());
        let top = Row::new(self.line, words.first().filter(|_| self.is_quoted)?);
        if let [text] = &words[..] {
            return flat::rows(self.line, text::trim(text), true).or(Some(vec![top]));
        }
        let is_label = top.width() < height.min(3) || top.is_prose();
        if is_label || words.iter().any(|word| palette::is_colour_word(word)) {
            return None;
        }
        let rows = cells::rows(words.iter().map(|word| (self.line, text::trim(word))));
        // Words such as `apple` are labels, as they differ in length or come again and again.
        let is_even = rows.len() == height && rows.iter().all(|row| row.width() == top.width());
        let repeats = 2 * cells::distinct(words).len() <= height && top.width() != height;
        (!top.run_together || !text::has_word(&words[0]) || (is_even && !repeats)).then_some(rows)
    }

    /// Its rows, if they are parted as MATLAB's are.
    fn broken(&self) -> Option<Vec<Row<'_>>> {
        let (cells, ends) =
            (self.row().cells, [&[0], &self.breaks[..], &[self.words.len()]].concat());
        let parts =
            ends.windows(2).map(|ends| Row::of(self.line, cells[ends[0]..ends[1]].to_vec()));
        let rows: Vec<_> = parts.filter(|row| row.width() > 0).collect();
        let is_even = rows.iter().all(|row| row.width() == rows[0].width() && row.width() > 1);
        (is_even || self.has_semicolon).then_some(rows)
    }
}

/// Rows that could be a board, with the nearest name over them and what its neighbours say.
struct Array<'a> {
    name: &'a str,
    rows: Vec<Row<'a>>,
    keys: Keys,
}

impl<'a> Array<'a> {
    /// How much like a board it is, if it is at all. Only the likeliest are read.
    fn rank(&self) -> Option<[bool; 2]> {
        let (top, has_rows) = (self.rows.first()?, self.rows.len() > 1);
        let is_named = self.name.is_empty() || keys::names_board(self.name);
        // Under another name, one list is more likely inks or moves, unless it fills a board.
        let fills = top.width() > 8 && !top.run_together && top.side().is_some();
        (has_rows || fills || (is_named && top.width() > 1)).then_some([is_named, has_rows])
    }

    /// As a rule one board, of which these are the rows. But each may hold all of a board's cells.
    fn readings(self, context: &Context) -> Vec<Result<Reading<'a>>> {
        let (top, height) = (&self.rows[0], self.rows.len());
        let width = context.size.map(Size::width).or(self.keys.width);
        let is_square = top.side().is_some_and(|side| side > 4) && top.width() != height;
        if height > 1 && top.width() == 1 {
            return vec![Err(Diagnostic::at(top.line, "these brackets hold no rows"))];
        } else if height > 1 && !width.map_or(is_square, |width| top.width() > width) {
            let is_stated = width.is_some();
            return vec![Reading::of_rows(self.rows).map(|it| Reading { is_stated, ..it })];
        }
        let shaped = |row: Row<'a>| {
            let size = width.and_then(|it| Size::new(it, row.width().checked_div(it)?).ok());
            match size.filter(|size| size.cells() == row.width()) {
                Some(size) => Ok(Reading { is_stated: true, ..Reading::new(vec![row], size) }),
                None if row.width() > 4 && row.side().is_some() => flat::guess(row),
                None => flat::square(row),
            }
        };
        self.rows.into_iter().map(shaped).collect()
    }
}

/// Adds the arrays in `list`, of which the lists around it have said `keys`.
fn gather<'a>(
    list: &'a List,
    name: &'a str,
    mut keys: Keys,
    all: &mut Vec<Array<'a>>,
) -> Result<()> {
    let name = if list.key.is_empty() { name } else { &list.key };
    if keys::names_other(name) {
        all.push(Array { name, rows: Vec::new(), keys });
    } else if list.lists.is_empty() {
        let rows = list.strings().or_else(|| list.broken().filter(|_| keys.width.is_none()));
        all.push(Array { name, rows: rows.unwrap_or_else(|| vec![list.row()]), keys });
    } else {
        let parts: Vec<_> = list.lists.iter().filter(|it| !it.tell("", &mut keys)).collect();
        let is_square = |rows: Vec<Row>| rows.len() == rows[0].width() && rows.len() != parts.len();
        let is_row = |it: &&List| {
            let is_board =
                it.has_semicolon || parts.len() == 1 || it.strings().is_some_and(is_square);
            it.key.is_empty() && it.lists.is_empty() && !is_board
        };
        let (rows, others): (Vec<_>, Vec<_>) = parts.iter().copied().partition(is_row);
        let is_mixed = !rows.is_empty() && others.iter().any(|it| it.key.is_empty());
        if is_mixed || (!list.words.is_empty() && parts.iter().any(|it| it.key.is_empty())) {
            return Err(Diagnostic::at(
                parts[0].line,
                "something that is no row stands among rows",
            ));
        }
        if !rows.is_empty() {
            all.push(Array { name, rows: rows.into_iter().map(List::row).collect(), keys });
        }
        others.into_iter().try_for_each(|part| gather(part, name, keys, all))?;
    }
    Ok(())
}

/// The boards in `list`. What is left out and may matter goes into `notes`.
pub(crate) fn search(
    list: &List,
    keys: Keys,
    context: &Context,
    notes: &mut Vec<Diagnostic>,
) -> Result<Vec<Result<Puzzle>>> {
    let (mut all, mut boards) = (Vec::new(), Vec::new());
    gather(list, "", keys, &mut all)?;
    let best = all.iter().filter_map(Array::rank).max();
    let (chosen, rest): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|it| best.is_some() && it.rank() == best);
    let line = chosen.first().map_or(list.line, |it| it.rows[0].line);
    let is_list = |row: &Row| row.width() > 2 && !row.run_together && !row.is_prose();
    let matters =
        |it: &&Array| keys::is_rule(it.name) || it.rows.len() > 1 || it.rows.iter().any(is_list);
    let unused = rest.iter().filter(matters).take(Size::LONGEST_SIDE.saturating_sub(notes.len()));
    notes.extend(unused.map(|it| keys::unused(line, it.name)));

    let count = chosen.len();
    for array in chosen {
        let keys = array.keys;
        if count > 1
            && context.size.is_none()
            && keys.width.is_none()
            && is_part(&array.rows, count)
        {
            let why = "these lists may be colours, rows or boards: write a board as a list of rows, with one label for each cell";
            return Err(Diagnostic::at(line, why));
        }
        let judge = |reading: Result<Reading>| keys.apply(judge(reading?, context)?);
        boards.extend(array.readings(context).into_iter().map(judge));
    }
    Ok(boards)
}

/// Whether `rows`, as one of `count` arrays, are more likely one row of a board: a list of cells,
/// or of colours in RGB or as one-hot vectors.
fn is_part(rows: &[Row], count: usize) -> bool {
    let is_level =
        |cell: &&str| text::number(cell).is_some_and(|it| it > 63) || cell.starts_with("0.");
    let is_hot =
        |row: &Row| row.cells.iter().filter(|cell| text::number(cell) != Some(0)).count() == 1;
    let width = rows[0].width();
    (rows.len() == 1 && (width < 25 || width == count))
        || (width <= 4 && rows.iter().any(|row| row.cells.iter().any(is_level)))
        || (width <= 3 && rows.len() > width + 1)
        || (width > 2 && rows.iter().all(is_hot))
}
