//! The formats that open with their size: `sized` and `puchert`.

use std::io::Read;

use super::{
    Format, Result,
    canvas::Canvas,
    cells::{self, Row},
    count,
    line::Line,
    lines::Lines,
    puzzle::Found,
    text,
};
use floodit_core::{BoardError, Colour, Size};

/// The numbers of a line that could be a header.
fn numbers(line: &Line) -> Option<Vec<usize>> {
    cells::numbers(&line.text).filter(|numbers| numbers.len() > 1)
}

/// Reads the board if `first` is a header and not a narrow board's top row.
/// Where it could be either, a `size` from the user or an earlier grid settles it.
pub(crate) fn detect<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    size: Option<Size>,
    follows_grid: bool,
) -> Option<Result<Found>> {
    let numbers = numbers(first).filter(|numbers| !numbers.contains(&0))?;
    let is_narrow = |line: &Line| Row::below(&line.text, false).width() == numbers.len();
    let format = if numbers.len() == 3 { Format::Sized } else { Format::Puchert };
    // A Puchert header is two lines of two, so it is the third line that can differ.
    let height = if format == Format::Sized { 1 } else { 2 };
    if !lines.block(1, height).iter().all(|line| is_narrow(line)) {
        return Some(read(lines, first, format));
    }
    if size.is_some_and(|size| numbers[..2] != [size.height(), size.width()]) {
        return None;
    }

    // The first rows fit a grid, so this is a header only if the cells bear it out.
    let promised = Header::read(lines, first, format).ok()?.size.cells();
    let block = lines.block(0, usize::MAX);
    if !block.iter().all(|line| is_narrow(line)) {
        return read(lines, first, format).ok().map(Ok);
    }
    let could_match = match block.len().saturating_sub(height) * numbers.len() {
        0 => {
            format == Format::Sized || !lines.block(block.len() + 1, 1).iter().all(|l| is_narrow(l))
        }
        cells => cells == promised || cells == promised + 1,
    };
    // Two spaces between its cells mark a top row: see `write`.
    if !could_match || follows_grid || first.text.contains("  ") {
        return None;
    }
    let (puzzle, taken) = read(lines, first, format).ok()?;
    let note = "this line is read as a header, since the cells below match it";
    Some(Ok((puzzle.guessed(first.number, note, "--format grid reads it as a row"), taken)))
}

/// What a board's opening numbers say.
struct Header {
    size: Size,
    colours: Option<usize>,
    origin: (usize, usize),
    /// How many lines they fill, and how many words of the line after those.
    lines: usize,
    words: usize,
}

impl Header {
    fn read<R: Read>(lines: &mut Lines<R>, first: &Line, format: Format) -> Result<Header> {
        let (wanted, spelling) = match format {
            Format::Sized => (3, "rows, columns and colours"),
            _ => (4, "rows and columns, then the origin's row and column"),
        };
        let misspelt = |line: &Line| line.remark(format!("a header is whole numbers: {spelling}"));
        let (mut numbers, mut taken, mut words) = (Vec::new(), 0, 0);
        while numbers.len() < wanted {
            taken = lines.past_blank(taken);
            let line = lines.peek(taken)?.ok_or_else(|| misspelt(first))?;
            let all = cells::words(&line.text);
            let is_pair = self::numbers(&line).is_some_and(|numbers| numbers.len() == 2);
            if format == Format::Puchert && numbers.len() == 2 && !is_pair {
                // Many people write a size and no origin.
                numbers.extend([0, 0]);
                break;
            }
            words = all.len().min(wanted - numbers.len());
            for word in &all[..words] {
                numbers.push(text::number(word).ok_or_else(|| misspelt(&line))?);
            }
            if words == all.len() {
                (taken, words) = (taken + 1, 0);
            }
        }
        let size = Size::new(numbers[1], numbers[0]).map_err(|why| first.remark(why))?;
        let (colours, origin) = match numbers[2..] {
            [row, column] => (None, (row, column)),
            _ => (Some(numbers[2]), (0, 0)),
        };
        let (row, column) = origin;
        if size.cell(row, column).is_none() {
            return Err(first.remark(BoardError::Origin { size, row, column }));
        }
        if let Some(colours) = colours.filter(|&colours| colours > Colour::COUNT) {
            return Err(first.remark(format!("{colours} colours are past the limit of 64")));
        }
        Ok(Header { size, colours, origin, lines: taken, words })
    }
}

/// Reads a header and the cells that it promises, and says how many lines they took.
pub(crate) fn read<R: Read>(lines: &mut Lines<R>, first: &Line, format: Format) -> Result<Found> {
    // A line such as `17` may be two cells or one, and only the count tells.
    read_cells(lines, first, format, None)
        .or_else(|why| read_cells(lines, first, format, Some(false)).map_err(|_| why))
}

fn read_cells<R: Read>(
    lines: &mut Lines<R>,
    first: &Line,
    format: Format,
    mut run_together: Option<bool>,
) -> Result<Found> {
    let Header { size, colours, origin, lines: mut taken, mut words } =
        Header::read(lines, first, format)?;
    let promise = || {
        let (rows, columns) = (count(size.height(), "row"), count(size.width(), "cell"));
        format!("the header on line {} promises {rows} of {columns}", first.number)
    };
    let surplus = |line: &Line| line.remark(format!("there are too many cells: {}", promise()));
    let is_optimum = |words: &[&str]| {
        format == Format::Sized
            && matches!(words, [word] if text::number(word).is_some_and(|n| n < size.cells()))
    };

    let (mut canvas, mut has_optimum) = (Canvas::new(), false);
    let mut is_transposed = size.width() != size.height() && size.width().min(size.height()) > 1;
    while canvas.cells() < size.cells() {
        taken = lines.past_blank(taken);
        let Some(line) = lines.peek(taken)? else {
            let found = count(canvas.cells(), "cell");
            return Err(first.remark(format!("the board ends after {found}: {}", promise())));
        };
        let run_together = *run_together.get_or_insert_with(|| runs_together(&line, size));
        let mut row = Row::below(&line.text, run_together);
        row.skip(std::mem::take(&mut words));
        let extra = row.cells.split_off(row.width().min(size.cells() - canvas.cells()));
        has_optimum = !row.run_together && is_optimum(&extra);
        if !extra.is_empty() && !has_optimum {
            return Err(surplus(&line));
        }
        canvas.paint(line.number, &row)?;
        if let Some(colours) = colours.filter(|&colours| canvas.colours() > colours) {
            let (found, line_number) = (canvas.colours(), first.number);
            return Err(line.remark(format!(
                "the cells so far have {found} colours: the header on line {line_number} promises {colours}"
            )));
        }
        is_transposed &= row.width() == size.height();
        taken += 1;
    }

    if format == Format::Sized && !has_optimum {
        let next = lines.past_blank(taken);
        if matches!(lines.peek(next), Ok(Some(line)) if is_optimum(&cells::words(&line.text))) {
            taken = next + 1;
        }
    }
    if let Some(line) = lines.block(taken, 1).first().filter(|line| !opens_board(line)) {
        return Err(surplus(line));
    }

    let mut puzzle = canvas.finish(first.number, size.width(), size.height())?;
    if origin != (0, 0) {
        puzzle.board =
            puzzle.board.with_origin(origin.0, origin.1).map_err(|why| first.remark(why))?;
    }
    if is_transposed {
        let (rows, columns) = (size.height(), size.width());
        let note = format!(
            "the board is read as the header's {rows} rows of {columns}, not as the lines' {columns} of {rows}"
        );
        puzzle =
            puzzle.guessed(first.number, note, format!("--size {rows}x{columns} reads the lines"));
    }
    Ok((puzzle, taken))
}

/// Whether a board's first line of cells is a run of them, and not one cell such as `10`.
fn runs_together(line: &Line, size: Size) -> bool {
    let row = Row::new(&line.text);
    row.run_together
        && row.width() > 1
        && (row.width() > 2 || size.width() == 2 || size.cells() == 2)
}

/// Whether `line` can be the next board's header, alone or with its cells after it.
fn opens_board(line: &Line) -> bool {
    let words = cells::words(&line.text);
    let promised = || text::number(words.first()?)?.checked_mul(text::number(words.get(1)?)?);
    numbers(line).is_some()
        || line.text == "0"
        || promised().is_some_and(|cells| matches!(words.len().checked_sub(cells), Some(3 | 4)))
}
