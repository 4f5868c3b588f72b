//! Boards with heads over their columns or beside their rows, as pandas, R and spreadsheets write.

use std::{io::Read, sync::Arc};

use super::{
    Diagnostic, Result, canvas,
    cells::Row,
    extent::Extent,
    line::{Gap, Line},
    lines::Lines,
    puzzle::Found,
    text::{self, key},
};
use floodit_core::{Colour, Size};

/// Reads the board that opens with `first`, if it has heads. With a size that is `wanted`, heads
/// are whatever counts along an edge and is too much for that size.
pub(crate) fn read<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    top: &Row,
    is_first: bool,
    wanted: Option<Size>,
) -> Option<Result<Found>> {
    let is_counting = counting(&top.cells).is_some();
    if top.is_surely_a_board()
        || wanted
            .is_some_and(|size| !is_counting && [size.width(), size.cells()].contains(&top.width()))
    {
        return None;
    }
    let second = lines.upcoming(1)?;
    let is_underlined = second.after == Gap::Rule;
    let third = lines.upcoming(2).filter(|third| third.number != second.number);
    let has_margin = margin_place(&second).is_some_and(|(stem, at)| {
        let goes_on =
            |third: &Line| margin_place(third).is_some_and(|(_, to)| to.abs_diff(at) == 1);
        let is_backwards = || {
            let above = top.cells.first().and_then(|cell| place(cell));
            above.is_some_and(|(_, above)| above.checked_sub(1) == Some(at))
        };
        !stem.is_empty() || ((at <= 2 || is_backwards()) && third.as_deref().is_none_or(goes_on))
    });
    if !(is_counting
        || is_underlined
        || has_margin
        || (!top.run_together && first.text.contains(text::is_letter)))
    {
        return None;
    }

    let extent =
        Extent::likeliest(lines, is_first, &|rows| Some(Table::new(rows, wanted)?.sides()));
    let table = Table::new(&extent.rows, wanted)?;
    let heads = table.heads.join(" ");
    let rows = &extent.rows[extent.rows.len() - table.body.len()..];
    let puzzle = canvas::of_rows(rows.iter().map(|line| line.number).zip(table.body));
    Some(puzzle.and_then(|mut puzzle| {
        lines.peek(extent.taken)?;
        let note = Diagnostic::skipped(first.number, &heads, "a table's heads");
        puzzle.notes.push(note.advise("--format grid reads every cell"));
        Ok((extent.annotate(puzzle), extent.taken))
    }))
}

/// Whether `top` counts along as heads do, though it is read as a row.
pub(crate) fn could_be_heads(top: &Row, size: Size) -> bool {
    !top.run_together
        && size.width() > 3
        && size.height() == size.width() + 1
        && counting(&top.cells).is_some()
}

struct Table<'a> {
    /// Those over the columns, or else those beside the rows.
    heads: Vec<&'a str>,
    body: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    fn new(lines: &'a [Arc<Line>], wanted: Option<Size>) -> Option<Table<'a>> {
        let fits = |table: &Table| {
            wanted.is_none_or(|size| table.sides() == (size.width(), size.height()))
        };
        let (top, under) = lines.split_first().filter(|(_, under)| !under.is_empty())?;
        let is_underlined =
            under[0].after == Gap::Rule && under.get(1).is_none_or(|line| line.after != Gap::Rule);
        let top = Row::new(&top.text);
        (Table::with_both(&top, under, is_underlined).filter(fits))
            .or_else(|| Table::with_margin(lines, wanted.is_some()).filter(fits))
            .or_else(|| Table::with_top(top, under, is_underlined, wanted.is_some()).filter(fits))
    }

    /// Heads both ways, with a corner that is empty or no colour.
    fn with_both(top: &Row<'a>, under: &'a [Arc<Line>], is_underlined: bool) -> Option<Table<'a>> {
        let (beside, body) = margins(under)?;
        let width = body[0].width();
        let (corner, heads) =
            top.cells.split_at(top.width().checked_sub(width).filter(|&extra| extra <= 2)?);
        let is_corner = |cell: &&str| {
            let counts_too = || counting(&top.cells).is_some() && strangers(heads, &body) > 0;
            strangers(&[cell], &body) == 1
                && (text::number(cell).is_none() || (width > 3 && counts_too()))
        };
        let is_named = |heads: &[&str]| {
            !body[0].run_together
                && heads.iter().all(|head| head.contains(text::is_letter))
                && strangers(heads, &body) == heads.len()
        };
        let is_margin = counting(&beside).is_some() || (corner.is_empty() && is_named(&beside));
        // Words over a square are its title, though its first column happens to count.
        let is_title = body.len() == width + 1 && strangers(&beside, &body) == 0;
        let is_top = counting(heads).is_some() || is_underlined || (is_named(heads) && !is_title);
        // The `A` of `A B C` heads a column of cells, even one that happens to count.
        let is_a_head = counting(&top.cells).is_some() && body.len() != width;
        let is_cornered = corner.first().is_none_or(|cell| is_corner(cell) && !is_a_head);
        (is_margin && is_top && is_cornered && width > 1 && under.len() > 1)
            .then(|| Table { heads: heads.to_vec(), body })
    }

    fn with_margin(lines: &'a [Arc<Line>], is_sure: bool) -> Option<Table<'a>> {
        let (heads, body) = margins(lines)?;
        // `1 31121` and `1 | 3 1 1 2 1` show where the board starts.
        let (_, rest) = margin(&lines[0].text)?;
        let gap = &lines[0].text[heads[0].len()..lines[0].text.len() - rest.len()];
        let is_set_apart = body[0].width() > 2
            && heads.len() > 2
            && (body[0].run_together
                || gap.contains(|c| text::DELIMITERS.contains(&c) && !rest.contains(c)));
        let is_heads = counting(&heads)
            .is_some_and(|count| is_sure || is_set_apart || count.outweighs(&heads, &body));
        is_heads.then_some(Table { heads, body })
    }

    fn with_top(
        top: Row<'a>,
        under: &'a [Arc<Line>],
        is_underlined: bool,
        is_sure: bool,
    ) -> Option<Table<'a>> {
        if !is_underlined && counting(&top.cells).is_none() && !top.is_prose() {
            return None;
        }
        let body = cut(under.iter().map(|line| &line.text[..]));
        if body[0].width() != top.width() || top.origin.is_some() || body.len() < 2 {
            return None;
        }
        let (heads, is_square) = (&top.cells, body.len() == top.width());
        let strangers = strangers(heads, &body);
        let is_short = |cell: &&str| cell.len() < 2 || text::number(cell).is_some();
        let is_heads = match counting(heads) {
            Some(Count::Numbers) if top.run_together => false,
            Some(count) => is_sure || (is_underlined && is_square) || count.outweighs(heads, &body),
            None => false,
        };
        let is_named = strangers == heads.len()
            && top.is_prose()
            && body.iter().all(|row| row.width() == top.width() && row.cells.iter().all(is_short));
        // Markdown needs heads, so a board's top row is often put there.
        let is_marked =
            is_underlined && (2 * strangers > heads.len()) && (is_square || repeats(&body));
        (is_heads || is_named || is_marked).then_some(Table { heads: top.cells, body })
    }

    fn sides(&self) -> (usize, usize) {
        (self.body[0].width(), self.body.len())
    }
}

/// How heads count.
#[derive(Clone, Copy)]
enum Count {
    /// `0 1 2` or `1 2 3`, which could well be cells.
    Numbers,
    /// `A B C`, or `V1 V2 V3`.
    Names,
}

impl Count {
    /// Whether `heads` that count in this way are more likely that than cells of `body`.
    fn outweighs(self, heads: &[&str], body: &[Row]) -> bool {
        let (length, strangers) = (heads.len(), strangers(heads, body));
        let is_square = body.len() == body[0].width();
        let is_numbers =
            || body.iter().all(|row| row.cells.iter().all(|cell| text::number(cell).is_some()));
        let is_symbol = |head: &&str| head.len() == 1 && head.as_bytes()[0].is_ascii_lowercase();
        let is_foreign = match self {
            Count::Numbers => length > 4 && strangers > 2 && repeats(body),
            Count::Names if length > 2 => strangers == length && (repeats(body) || is_numbers()),
            Count::Names => is_numbers() && !heads.iter().all(is_symbol),
        };
        let is_telling = length > 3 || (length == 3 && heads[0] != "1");
        body[0].width() > 1
            && (is_foreign
                || (is_square && is_telling && repeats(body) && (strangers > 0 || length > 4)))
    }
}

/// How `heads` count, if they go up from the start or down to it.
fn counting(heads: &[&str]) -> Option<Count> {
    let [first, .., last] = heads else { return None };
    let ((stem, from), (_, to)) = (place(first)?, place(last)?);
    let expected =
        |index: usize| if from < to { from.checked_add(index) } else { from.checked_sub(index) };
    let counts = (from.min(to) <= 1)
        && heads
            .iter()
            .enumerate()
            .all(|(index, head)| place(head) == expected(index).map(|at| (stem, at)));
    // Short runs backwards are too often cells.
    let is_backwards = from > to && heads.len() < 5;
    (counts && !is_backwards).then_some(if stem.is_empty() { Count::Numbers } else { Count::Names })
}

/// What a head counts in, and how far: `V3` is the third `V`, and `C` the third letter.
fn place(head: &str) -> Option<(&str, usize)> {
    if let Some(number) = text::number(head) {
        return Some(("", number));
    }
    let head = head.trim_matches(['*', '`', ':', '.', ')', '"']);
    let stem = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let letter = |byte: &u8| usize::from(byte.to_ascii_uppercase() - b'@');
    match head.as_bytes() {
        letters @ ([_] | [_, _]) if letters.iter().all(u8::is_ascii_alphabetic) => {
            Some(("letter", letters.iter().fold(0, |sum, byte| 26 * sum + letter(byte))))
        }
        _ => Some((stem, head[stem.len()..].parse().ok()?)),
    }
}

/// The first word of a line, and the rest. `Row 1` is one word.
fn margin(text: &str) -> Option<(&str, &str)> {
    let skip =
        if text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("row ")) { 4 } else { 0 };
    let (head, rest) = text.split_at(skip + text[skip..].find(text::is_separator)?);
    Some((head, rest.trim_start_matches(text::is_separator)))
}

fn margin_place(line: &Line) -> Option<(&str, usize)> {
    place(margin(&line.text)?.0)
}

fn margins(lines: &[Arc<Line>]) -> Option<(Vec<&str>, Vec<Row<'_>>)> {
    let parts: Vec<_> = lines.iter().map(|line| margin(&line.text)).collect::<Option<_>>()?;
    let heads: Vec<_> = parts.iter().map(|(head, _)| *head).collect();
    let is_distinct = (1..heads.len()).all(|at| !heads[..at].contains(&heads[at]));
    is_distinct.then(|| (heads, cut(parts.iter().map(|(_, rest)| *rest))))
}

/// Rows that are too wide are cut short, as they will be refused.
fn cut<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for text in texts {
        let mut row = Row::below(text, rows.first().is_none_or(|top| top.run_together));
        row.cells.truncate(Size::LONGEST_SIDE + 1);
        row.cells.shrink_to_fit();
        rows.push(row);
    }
    rows
}

/// The colours of `body`, or more of them than a board can have.
fn colours<'a>(body: &[Row<'a>]) -> Vec<&'a str> {
    let mut colours = Vec::new();
    for &cell in body.iter().flat_map(|row| &row.cells) {
        if colours.len() <= Colour::COUNT && !colours.contains(&cell) {
            colours.push(cell);
        }
    }
    colours
}

/// How many of `heads` are no colour of `body`.
fn strangers(heads: &[&str], body: &[Row]) -> usize {
    let colours: Vec<_> = colours(body).into_iter().map(key).collect();
    heads.iter().filter(|head| !colours.contains(&key(head))).count()
}

/// Whether `body` has few colours for its cells, so that one missing from it means something.
fn repeats(body: &[Row]) -> bool {
    2 * colours(body).len() <= body.len() * body[0].width()
}
