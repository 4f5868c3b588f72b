//! Input as contests and courses set it: a count of cases, a line with each board's side, and a
//! closing `0`.

use std::{io::Read, sync::Arc};

use super::{
    Diagnostic, Result,
    cells::{self, Row},
    count, grid,
    line::Line,
    lines::Lines,
    puzzle::Found,
};
use floodit_core::{Size, quote};

/// What an input has shown of itself so far.
#[derive(Default)]
pub(crate) struct Contest {
    /// How many numbers stood over the last board that had its side there.
    style: Option<usize>,
    has_headers: bool,
    count: Option<Count>,
}

struct Count {
    line: usize,
    promised: usize,
    found: usize,
    /// Whether it may only have been the height of the one board so far.
    is_height: bool,
}

/// What a line says of the board under it.
struct Promise {
    size: Size,
    /// How many more lines of numbers stand between it and the board.
    more: usize,
    /// What the line is read as and what else it could be, where that needs saying.
    doubt: Option<(String, &'static str)>,
}

impl Contest {
    /// Reads the board under `first`, if that line gives its size.
    pub(crate) fn board<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        first: &Line,
        wanted: Option<Size>,
    ) -> Option<Result<Found>> {
        let promise = self.promise(lines, 0, wanted)?;
        let style = cells::numbers(&first.text).map(|numbers| numbers.len());
        let read = read(lines, first, promise, style);
        self.has_headers = true;
        self.style = style.filter(|_| read.is_ok()).or(self.style);
        Some(read)
    }

    /// Whether `first` is a count of the boards to come, which is then held against them.
    /// If it `could_be_side`, only a header under it shows that it is not.
    pub(crate) fn counts<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        first: &Line,
        is_first: bool,
        could_be_side: bool,
    ) -> bool {
        let is_due = self.count.as_ref().map_or(is_first, |count| count.found >= count.promised);
        let Some(&[promised @ 1..10_000_000]) = is_due.then(|| numbers(first)).flatten().as_deref()
        else {
            return false;
        };
        let start = lines.past_blank(1);
        let widths: Vec<_> =
            lines.block(start, 4).iter().map(|line| Row::new(&line.text).width()).collect();
        let is_unlike = widths.iter().any(|&width| width != first.text.len());
        let style = self.style.replace(1);
        let has_header =
            self.promise(lines, start, None).is_some_and(|next| is_unlike || next.size.cells() > 1);
        self.style = style;
        let next = lines.upcoming(1);
        let has_numbers = next
            .and_then(|line| cells::numbers(&line.text))
            .is_some_and(|numbers| numbers.len() > 1)
            && widths.iter().skip(1).any(|&width| width != widths[0]);
        let is_over_wide = widths.first().is_some_and(|&width| {
            width > 2 * first.text.len() || (first.text.len() == 1 && width > 1)
        });
        let is_count = has_header || has_numbers || (is_over_wide && !could_be_side);
        if is_count {
            self.count = Some(Count { line: first.number, promised, found: 0, is_height: false });
        }
        is_count
    }

    /// Notes that a board had a header of another format.
    pub(crate) fn saw_header(&mut self) {
        self.has_headers = true;
    }

    /// Whether the next line is the zeros that stand in place of another header.
    pub(crate) fn is_closed_by<R: Read>(&self, lines: &mut Lines<R>) -> bool {
        self.has_headers && closes(lines, 0)
    }

    pub(crate) fn tally(&mut self, size: Size) {
        if let Some(count) = &mut self.count {
            count.found += 1;
            count.is_height = count.found == 1 && count.promised == size.height();
        }
    }

    /// Checks, at the end of the input, that it had the boards that it promised.
    pub(crate) fn end(&self) -> Result<()> {
        match self.count {
            Some(Count { line, promised, found, is_height: false }) if found < promised => {
                Err(Diagnostic::at(
                    line,
                    format!(
                        "{promised} is neither the board's side nor the count of boards, as the input has {}",
                        count(found, "board")
                    ),
                ))
            }
            _ => Ok(()),
        }
    }

    fn promise<R: Read>(
        &self,
        lines: &mut Lines<R>,
        at: usize,
        wanted: Option<Size>,
    ) -> Option<Promise> {
        let line = lines.filled(at).ok()??;
        let numbers = numbers(&line);
        let (a, b) = match numbers.as_deref() {
            Some(&[side]) => (side, side),
            Some(&[a, b, ..]) => (a, b),
            _ => stated_sides(&line.text)?,
        };
        Size::new(a, 1).ok()?;
        if numbers.as_ref().is_some_and(|numbers| numbers.len() == 1)
            && let Some(more) = lone_numbers(lines, at + 1, a)
        {
            let doubt = "the numbers over a board are read as its side and colours".into();
            let doubt = Some((doubt, "--format grid reads them as cells"));
            return Some(Promise { size: Size::new(a, a).ok()?, more, doubt });
        }
        let under = lines.awaited(at + 1)?;
        let top = Row::new(&under.text);
        let width = top.width();
        let promise = |width, height, doubt| {
            Some(Promise { size: Size::new(width, height).ok()?, more: 0, doubt })
        };
        let is_in_style = self.style.is_some() && self.style == numbers.as_ref().map(Vec::len);
        let header = quote(&line.text);

        match numbers.as_deref() {
            None if under.text.contains(['x', 'X', '*']) && !line.text.contains(' ') => None,
            None if width == a => promise(a, b, None),
            None if width == b => promise(b, a, None),
            None if width == a * b && a == b => promise(a, b, None),
            None => None,
            Some([_]) if a == 1 && !is_in_style && self.count.is_none() => None,
            Some([_]) if width == a && a > 16 && top.run_together && top.side().is_some() => {
                let doubt = format!("{header} is read as the side of one board");
                promise(a, a, Some((doubt, "--format line reads it as a count of boards")))
            }
            Some([_]) if width == a => promise(a, a, None),
            Some([_])
                if width == a * a
                    && lines.block(at + 1, 2).iter().all(|line| {
                        line.number == under.number
                            || cells::numbers(&line.text)
                                .is_some_and(|n| n[0] <= Size::LONGEST_SIDE)
                    })
                    && a > 4 =>
            {
                promise(a, a, None)
            }
            Some([_]) => None,
            // These are rows, or the header of another format.
            Some(_) if width != a || b == 0 => None,
            Some(numbers) if numbers.len() == a && !top.run_together => {
                promise(a, a, None).filter(|_| is_in_style || self.count.is_some())
            }
            Some(numbers) => {
                let (rows, is_pair) =
                    (height(lines, at + 1, &top, a.min(b), a.max(b)), numbers.len() == 2);
                let is_wanted = wanted.is_some() && wanted == Size::new(a, b).ok();
                if a != b && rows == b && a > 2 && (is_pair || is_wanted) {
                    let doubt = format!("{header} is read as columns and rows, as the lines are");
                    promise(a, b, Some((doubt, "--format puchert reads it as rows and columns")))
                } else if a == b {
                    promise(a, a, None).filter(|_| is_pair && rows == a && a > 2)
                } else if rows == a {
                    let doubt = "the numbers over a board are read as its side and colours".into();
                    promise(
                        a,
                        a,
                        Some((doubt, "--format puchert or sized reads them as rows and columns")),
                    )
                } else {
                    None
                }
            }
        }
    }
}

/// The numbers of a line that could be a header. `02` is more likely two cells.
fn numbers(line: &Line) -> Option<Vec<usize>> {
    cells::numbers(&line.text).filter(|_| !line.text.starts_with('0'))
}

/// How many lines from `start` have one small number each, if a row of `width` cells follows them.
fn lone_numbers<R: Read>(lines: &mut Lines<R>, start: usize, width: usize) -> Option<usize> {
    let is_small = |line: &&Arc<Line>| line.text.len() < 3 && numbers(line).is_some();
    let block = lines.block(start, 3);
    let count = block.iter().take_while(is_small).count();
    // The side again is more likely the header of the first of that many boards.
    let is_count = count == 1 && numbers(&block[0]) == Some(vec![width]);
    let is_over_row = Row::new(&block.get(count)?.text).width() == width;
    (count > 0 && width > 2 && is_over_row && !is_count).then_some(count)
}

/// Whether the line `at` is the zeros, or the -1, that close an input.
fn closes<R: Read>(lines: &mut Lines<R>, at: usize) -> bool {
    let is_zeros = |line: &Line| {
        cells::numbers(&line.text).is_some_and(|all| all.iter().all(|&n| n == 0))
            && !line.text.contains("00")
    };
    matches!(lines.filled(at), Ok(Some(line)) if is_zeros(&line) || line.text == "-1")
        && lines.block(at + 1, 1).is_empty()
}

/// How many lines from `start` are as wide as `top`. Blank lines end them after the `least`.
fn height<R: Read>(
    lines: &mut Lines<R>,
    start: usize,
    top: &Row,
    least: usize,
    most: usize,
) -> usize {
    let (mut height, mut at) = (0, start);
    while height <= most.min(Size::LONGEST_SIDE) {
        let is_spaced_out = at - start + 1 >= 2 * height;
        if height < least || is_spaced_out {
            at = lines.past_blank(at);
        }
        let is_row = |line: &Line| {
            let row = Row::new(&line.text);
            row.width() == top.width() && row.run_together == top.run_together
        };
        if !matches!(lines.filled(at), Ok(Some(line)) if is_row(&line)) {
            break;
        }
        (height, at) = (height + 1, at + 1);
    }
    height
}

/// The sides in a header such as `6x6x10`, `5 by 5 -> 12` or `Size: 14 × 14`.
fn stated_sides(text: &str) -> Option<(usize, usize)> {
    let is_digit = |c: char| c.is_ascii_digit();
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse().ok()?, rest.trim_start()))
    }
    let (a, rest) = number(&text[text.find(is_digit)?..]).filter(|_| text.len() < 60)?;
    let rest = ["x", "X", "×", "*", "by"].iter().find_map(|mark| rest.strip_prefix(mark))?;
    let (b, _) = number(rest.trim_start())?;
    Size::new(a, b).is_ok().then_some((a, b))
}

/// Reads the board under `first`, and checks that what follows is not more of it.
fn read<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    promise: Promise,
    style: Option<usize>,
) -> Result<Found> {
    let start = lines.past_blank(1 + promise.more);
    let (mut puzzle, taken) = grid::of_size(lines, first, start, promise.size)?;
    if let Some(next) = lines.filled(taken)? {
        let contest = Contest { style, ..Contest::default() };
        let is_title = Row::new(&next.text).is_prose() || next.text.starts_with("Case");
        let has_header = cells::numbers(&next.text).is_some_and(|numbers| numbers.len() > 1)
            && Row::new(&next.text).width() != promise.size.width();
        if !(is_title
            || has_header
            || closes(lines, taken)
            || contest.promise(lines, taken, None).is_some())
        {
            let (line, size) = (first.number, promise.size);
            return Err(next.remark(format!(
                "there are too many cells: the header on line {line} promises a {size} board"
            )));
        }
    }
    if let Some((doubt, advice)) = promise.doubt {
        puzzle = puzzle.guessed(first.number, doubt, advice);
    } else if style.is_none() {
        puzzle.notes.push(Diagnostic::skipped(first.number, &first.text, "a header"));
    }
    Ok((puzzle, taken))
}
