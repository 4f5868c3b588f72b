//! The one place where a reading becomes a board, or is found to be none.

use super::{
    Diagnostic, DiagnosticKind, Labels, Puzzle, Result,
    cells::{self, Row},
    edges::{self, Edge, Kind},
    palette,
    reading::{Context, Reading, Style},
    text,
};
use floodit_core::{Board, Colour, Size, is_unprintable, quote};

const LONGEST_LABEL: usize = 32;
/// What programs write for a cell that has no value.
const MISSING: [&str; 8] = ["null", "none", "nan", "nil", "na", "n/a", "<na>", "undefined"];

pub(crate) fn judge(mut reading: Reading, context: &Context) -> Result<Puzzle> {
    let (colours, size, line) =
        (Colours::of(&reading, context)?, reading.size, reading.rows[0].line);
    context.check_size(line, size)?;
    let mut notes = std::mem::take(&mut reading.notes);
    notes.extend(colours.folded.clone());
    check_lines(&reading, &colours)?;
    // Whoever names the format vouches for the labels, and whoever gives the size for the shape.
    if context.format.is_none() {
        notes.extend(check_labels(&colours)?);
        // Whoever marks the origin has written a board on purpose: see `write`.
        let is_marked = colours.origin.is_some() && reading.rows.len() > 1;
        if !(reading.is_stated || is_marked || context.size.is_some()) {
            check_lanes(&reading, &colours)?;
            notes.extend(check_edges(&reading)?);
            check_variety(&reading, &colours, context)?;
        }
    }

    let assigned = palette::assign(&colours.keys);
    let cells = colours.cells.iter().map(|&index| assigned[usize::from(index)]).collect();
    let (row, column) = size.row_and_column(colours.origin.unwrap_or(0));
    let board = Board::new(size, cells).and_then(|board| board.with_origin(row, column));
    let board = board.map_err(|why| Diagnostic::at(line, why))?;
    let labels = colours.labels.iter().map(|&label| spelling(label));
    let labels = Labels::new(assigned.into_iter().zip(labels));
    Ok(Puzzle { notes, ..Puzzle::new(board, labels) })
}

/// A reading's cells, sorted into colours.
#[derive(Default)]
struct Colours<'a> {
    /// Each cell, as an index into the lists below.
    cells: Vec<u8>,
    keys: Vec<String>,
    /// How each colour was first spelt, and on which line.
    labels: Vec<&'a str>,
    lines: Vec<usize>,
    origin: Option<usize>,
    /// The note that a letter stands in both cases.
    folded: Option<Diagnostic>,
}

impl<'a> Colours<'a> {
    fn of(reading: &Reading<'a>, context: &Context) -> Result<Colours<'a>> {
        let cells = Vec::with_capacity(reading.size.cells());
        let mut colours = Colours { cells, origin: reading.origin, ..Colours::default() };
        // Most boards are written in single bytes, which need looking up only once.
        let mut by_byte = [None; 128];
        for Row { line, cells, origin, .. } in &reading.rows {
            if origin.is_some_and(|at| colours.origin.replace(colours.cells.len() + at).is_some()) {
                return Err(Diagnostic::at(*line, "a second cell is marked as the origin"));
            }
            for (column, &cell) in cells.iter().enumerate() {
                let known = if cell.len() == 1 {
                    &mut by_byte[usize::from(cell.as_bytes()[0])]
                } else {
                    &mut None
                };
                let fault = |why| Diagnostic::at(*line, format!("cell {} {why}", column + 1));
                let index = match *known {
                    Some(index) => index,
                    None => {
                        *known.insert(colours.index(cell, *line, context).map_err(fault)? as u8)
                    }
                };
                colours.cells.push(index);
            }
        }
        Ok(colours)
    }

    fn index(&mut self, cell: &'a str, line: usize, context: &Context) -> Fault<usize> {
        if let Some(index) = self.labels.iter().position(|&label| label == cell) {
            return Ok(index);
        }
        check_spelling(cell)?;
        let is_kept = context.keeps_case && text::number(cell).is_none();
        let key = if is_kept { spelling(cell) } else { text::key(&spelling(cell)) };
        if let Some(index) = self.keys.iter().position(|known| *known == key) {
            if Kind::of(cell) == Kind::Letter && self.folded.is_none() {
                let (first, second) = (quote(self.labels[index]), quote(cell));
                let note =
                    Diagnostic::at(line, format!("{first} and {second} are read as one colour"));
                let note = note.advise("--keep-case keeps them apart");
                self.folded = Some(note.of(DiagnosticKind::BothCases { first, second }));
            }
            return Ok(index);
        }
        if self.keys.len() == Colour::COUNT {
            return Err(format!("is a colour past the limit of {}", Colour::COUNT));
        }
        self.keys.push(key);
        self.labels.push(cell);
        self.lines.push(line);
        Ok(self.keys.len() - 1)
    }

    /// The colours that pass `test`, as bits.
    fn set(&self, test: &dyn Fn(&str) -> bool) -> u64 {
        self.labels.iter().rev().fold(0, |set, label| set << 1 | u64::from(test(label)))
    }

    fn cells_of(&self, index: usize) -> usize {
        self.cells.iter().filter(|&&cell| usize::from(cell) == index).count()
    }

    fn refuse<T>(&self, index: usize, why: &str) -> Result<T> {
        Err(doubt(self.lines[index], format!("{} {why}", quote(self.labels[index]))))
    }
}

/// Why a cell is none, as the end of a sentence.
type Fault<T> = std::result::Result<T, String>;

/// A refusal of what could be a board after all.
fn doubt(line: usize, why: String) -> Diagnostic {
    Diagnostic::at(line, why)
        .advise("write a row a line, as in 1 2 2; --format grid takes every cell as it stands")
}

/// How moves spell `label`. They are parted by spaces, so it cannot keep its own, and nobody
/// wants them spelt `3.0`, though `03` may be the point.
fn spelling(label: &str) -> String {
    if let Some(number) = text::number(label).filter(|_| !text::is_bare(label)) {
        return number.to_string();
    }
    let words: Vec<_> = label.split(text::is_separator).filter(|word| !word.is_empty()).collect();
    words.join("_")
}

/// Refuses what no label can be. What passes is safe to print.
fn check_spelling(label: &str) -> Fault<()> {
    let is_phrase = || label.split(text::is_separator).next().is_some_and(text::has_word);
    let why = if label.is_empty() {
        return Err("is empty".into());
    } else if (label.len() == 1 && text::is_bare(label)) || text::number(label).is_some() {
        return Ok(());
    } else if label.contains(char::REPLACEMENT_CHARACTER) {
        "is not UTF-8 or UTF-16 text"
    } else if label.chars().nth(LONGEST_LABEL).is_some() {
        "is past the limit of 32 characters for a label"
    } else if label.contains(is_unprintable) {
        "has a control character"
    } else if label.contains('#') && !text::is_hex_colour(label) {
        "has a #, which is only for comments and for colours such as #c02010"
    } else if label.contains(['[', ']', '{', '}', '|', '"', ';']) {
        "has a stray bracket, quote or separator"
    } else if label.contains(text::is_separator) && !is_phrase() {
        "is several cells, parted otherwise than the rest"
    } else if text::is_character(label) && text::is_character(&label.repeat(2)) {
        "is only part of a character"
    } else {
        return Ok(());
    };
    Err(format!("is {}, which {why}", quote(label)))
}

/// Accounts for what was dropped from a reading's lines: empty cells, and comments.
fn check_lines(reading: &Reading, colours: &Colours) -> Result<()> {
    let lines = &reading.lines[reading.lines.len().saturating_sub(reading.rows.len())..];
    for line in lines.iter().filter(|_| reading.style == Style::Grid) {
        if line.empty[0] != lines[0].empty[0] && line.empty[1] != lines[0].empty[1] {
            return Err(line.remark("this row has its empty cells elsewhere than the row above"));
        }
        let is_cell = |cell: &&str| cell.starts_with('#') || colours.labels.contains(cell);
        if let Some((number, comment)) = &line.comment
            && Row::new(0, comment).cells.iter().all(is_cell)
        {
            let why = "this is as much a row as a comment: give the colour # another label";
            return Err(Diagnostic::at(*number, why));
        }
    }
    Ok(())
}

/// Refuses labels that are scraps of syntax, or stand for no cell.
fn check_labels(colours: &Colours) -> Result<Option<Diagnostic>> {
    let labels = &colours.labels;
    let mut note = None;
    // Only among arrows and other signs is a bracket a colour.
    if let Some(index) = labels.iter().position(|it| ["(", "<", "«", "'", "`", "\\"].contains(it))
        && labels.iter().any(|label| Kind::of(label) != Kind::Sign && *label != "v")
    {
        return colours.refuse(index, "is no colour's label");
    }
    for (index, &label) in labels.iter().enumerate().filter(|(_, it)| !text::is_character(it)) {
        let numbers = || labels.iter().filter(|label| Kind::of(label) == Kind::Number);
        let is_stray = Kind::of(label) != Kind::Number && 2 * numbers().count() >= labels.len();
        // `*3*` beside `3`, or `red-blue` beside both.
        let parts: Vec<_> = label
            .split(|c| text::is_separator(c) || text::is_sign(c))
            .filter(|part| !part.is_empty())
            .collect();
        let is_part = |part: &&str| {
            *part != label && (labels.contains(part) || palette::is_colour_word(part))
        };
        let is_dressed = Kind::of(label) == Kind::Word
            && (parts.iter().all(is_part) || parts.len() > cells::distinct(&[&parts]).len());
        // `:smile:` is an emoji.
        let is_emoji = label.starts_with(':') && label.ends_with(':');
        let has_syntax = label.contains(['(', ')', '<', '>', '=', '\\', '&', '`'])
            || (label.contains([':', '/']) && !is_emoji);
        if MISSING.iter().any(|word| word.eq_ignore_ascii_case(label)) {
            return colours.refuse(index, "stands for a cell that is missing");
        } else if has_syntax || is_dressed || label == "..." {
            return colours.refuse(index, "is no colour's label");
        } else if is_stray && numbers().any(|number| number.len() == label.len() && label.len() > 2)
        {
            // Hex digits.
        } else if is_stray && colours.cells_of(index) == 1 {
            return colours.refuse(index, "stands alone among numbers, so it is no colour");
        } else if is_stray {
            let text = quote(label);
            let stray = format!("{text} is read as a colour, among numbers");
            note = Some(
                Diagnostic::at(colours.lines[index], stray).of(DiagnosticKind::OddCells { text }),
            );
        }
    }
    Ok(note)
}

/// Refuses a separator, a margin or a rule that has become a colour. It shows by keeping to its
/// own columns or rows, or to every other place in a line, where no other colour comes.
fn check_lanes(reading: &Reading, colours: &Colours) -> Result<()> {
    let (width, height, labels) = (reading.size.width(), reading.size.height(), &colours.labels);
    let is_tight = reading.rows[0].run_together && reading.rows.len() > 2;
    let signs = colours.set(&|label| Kind::of(label) == Kind::Sign);
    let refuse = |set: u64| {
        let why = "stands among the cells as a separator or a margin does";
        colours.refuse(set.trailing_zeros() as usize, why)
    };
    // A line by itself has no columns to go by.
    let gaps = signs & colours.set(&|label| !".*+@".contains(label));
    let is_mixed = signs != colours.set(&|label| label != "v");
    if gaps != 0 && is_mixed && reading.style == Style::Line && (3..32).contains(&labels.len()) {
        return refuse(gaps);
    }
    if labels.len() < 3 || (edges::are_symbols(labels) && reading.rows.len() == 1) {
        return Ok(());
    }
    let (mut columns, mut rows, mut turns) = (vec![0_u64; width], vec![0_u64; height], [0_u64; 2]);
    let written = reading.rows[0].width();
    for (at, &cell) in colours.cells.iter().enumerate() {
        columns[at % width] |= 1 << cell;
        rows[at / width] |= 1 << cell;
        turns[at % written % 2] |= 1 << cell;
    }
    let half = colours.cells.len() / 2;
    let is_stripes =
        [&columns, &rows].iter().any(|it| it.iter().all(|lane| lane.is_power_of_two()));
    let all = colours.set(&|_| true);
    let of_kind = |kind| colours.set(&|label| Kind::of(label) == kind);
    // Each set of colours, with how long its lanes must be to rule out chance.
    let by_kind = if edges::are_symbols(labels) {
        7
    } else if signs == 0 {
        3
    } else {
        5
    };
    let mut suspects = vec![(gaps, 2), (signs, 5)];
    suspects.extend([Kind::Word, Kind::Letter, Kind::Picture].map(|kind| (of_kind(kind), by_kind)));
    suspects.push((colours.set(&|label| label.contains(|c| c == ' ' || text::is_sign(c))), 4));
    let words = colours.set(&|label| text::has_word(label) && !palette::is_colour_word(label));
    let singles = if is_stripes || half < 8 { 0 } else { signs | words };
    suspects.extend(
        (0..labels.len()).map(|index| (singles & 1 << index, if width > 5 { 3 } else { 4 })),
    );
    for (set, shortest) in suspects.into_iter().filter(|&(set, _)| set != 0 && set != all) {
        let keeps_apart = |lanes: &[u64], length| {
            length >= shortest && lanes.iter().all(|lane| lane & set == 0 || lane & !set == 0)
        };
        if keeps_apart(&columns, height) || keeps_apart(&rows, width) || keeps_apart(&turns, half) {
            return refuse(set);
        }
    }
    // Labels of two characters, run together: `c1c2`, or `0102` with a colour `00` too.

    let is_padding = || {
        let share = colours.cells_of(turns[0].trailing_zeros() as usize);
        turns[0].is_power_of_two() && turns[1].count_ones() > 2 && 2 * share < 3 * half
    };
    if is_tight && half >= 9 && !is_stripes && (turns[0] & turns[1] == 0 || is_padding()) {
        return refuse(if turns[1].is_power_of_two() { turns[1] } else { turns[0] });
    }
    Ok(())
}

/// Refuses heads and totals at any edge, and columns that are coordinates.
fn check_edges(reading: &Reading) -> Result<Option<Diagnostic>> {
    let (width, height) = (reading.size.width(), reading.size.height());
    if reading.rows.len() != height || height < 2 || width < 2 {
        return Ok(None);
    }
    let rows: Vec<_> = reading.rows.iter().map(|row| &row.cells[..]).collect();
    let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>();
    let part = |from, to| rows.iter().map(|row| &row[from..to]).collect::<Vec<_>>();
    let (top, bottom) = (reading.rows[0].line, reading.rows[height - 1].line);
    let is_run =
        |cell: &str| cell.len() > 3 && !palette::is_colour_word(cell) && !text::is_character(cell);
    let are_rows = |cells: &[&str]| {
        cells.iter().all(|it| it.len() == cells[0].len() && is_run(it))
            && 4 * cells::distinct(&[cells]).len() > 3 * height
    };
    if width < 4 && height > 2 && (0..width).any(|at| are_rows(&column(at))) {
        return Err(doubt(top, "these lines have more on them than a row of cells".into()));
    }
    if width < 6 && (1..width).any(|at| are_places(&column(at - 1), &column(at))) {
        return Err(doubt(top, "these lines give each cell's place, and are no rows".into()));
    }
    let mut note = None;
    for (name, line, edge, body, is_column) in [
        ("top row", top, rows[0], &rows[1..], false),
        ("first column", top, &column(0), &part(1, width), true),
        ("last column", top, &column(width - 1), &part(0, width - 1), true),
        ("last row", bottom, rows[height - 1], &rows[..height - 1], false),
    ] {
        let text = || quote(&edge.join(" "));
        match edges::weigh(edge, body, is_column) {
            Edge::Heads | Edge::Odd => {
                let why =
                    format!("the {name}, {}, is more like heads or totals than cells", text());
                return Err(doubt(line, why));
            }
            Edge::Doubtful if note.is_none() && !name.starts_with("last") => {
                let (width, height) = (width - usize::from(is_column), body.len());
                let doubt = format!("the {name}, {}, is read as cells", text());
                let advice = format!("--size {width}x{height} reads it as heads");
                let kind = DiagnosticKind::OddCells { text: text() };
                note = Some(Diagnostic::at(line, doubt).advise(advice).of(kind));
            }
            _ => {}
        }
    }
    Ok(note)
}

/// Whether two columns name each place of a grid once: in order, or too many times for chance.
fn are_places(a: &[&str], b: &[&str]) -> bool {
    let (rows, columns) = (cells::distinct(&[a]).len(), cells::distinct(&[b]).len());
    let runs = |cells: &[&str]| 1 + cells.windows(2).filter(|pair| pair[0] != pair[1]).count();
    rows.min(columns) > 1
        && rows * columns == a.len()
        && (a.len() >= 12 || (a.len() >= 6 && (runs(a) == rows || runs(b) == columns)))
        && (1..a.len()).all(|at| (0..at).all(|before| (a[before], b[before]) != (a[at], b[at])))
}

/// Refuses prose, rows that were taken for labels, and the moves or the inks beside a board.
fn check_variety(reading: &Reading, colours: &Colours, context: &Context) -> Result<()> {
    let (labels, cells, line) = (&colours.labels, colours.cells.len(), reading.rows[0].line);
    let are_runs = labels.iter().all(|label| label.len() > 2 && label.chars().all(text::is_digit));
    let are_words = labels
        .iter()
        .any(|it| it.len() > 2 && !palette::is_colour_word(it) && !text::is_character(it));
    let is_thin = reading.size.width().min(reading.size.height()) == 1;
    let is_scrap = is_thin || (reading.rows.len() == 1 && cells < 25 && !reading.lines.is_empty());
    let is_jumble = is_thin && !Kind::all(labels).is_power_of_two() && !edges::are_symbols(labels);
    let follows_board = |(size, style): (Size, Style)| {
        size != reading.size && style != Style::Line && size.width().min(size.height()) > 1
    };
    let why = if is_jumble
        || (are_runs && cells > 2 && 4 * labels.len() > 3 * cells)
        || (are_words && (cells > 4 || is_thin) && 8 * labels.len() > 7 * cells)
    {
        "is not a board"
    } else if is_scrap && context.previous.is_some_and(follows_board) {
        "is more like a list of moves than another board"
    } else {
        return Ok(());
    };
    let row = &reading.rows[0];
    let text = quote(&row.cells.join(if row.run_together { "" } else { " " }));
    Err(doubt(line, format!("{text} {why}")).of(DiagnosticKind::NoBoard))
}
