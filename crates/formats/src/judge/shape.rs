//! What shows, by where the labels stand, that some cells are no board.

use super::colours::{Colours, doubt};
use crate::{
    Diagnostic, DiagnosticKind, Result, cells,
    edges::{self, Edge, Kind},
    palette,
    reading::{Context, Reading, Style},
    text,
};
use floodit_core::{Size, quote};

/// Refuses a separator, a frame or a rule that has become a colour. It shows by keeping to its
/// own columns or rows, or to every other place in a line, where no other colour comes.
pub(super) fn check_lanes(reading: &Reading, colours: &Colours) -> Result<()> {
    let (width, height, labels) = (reading.size.width(), reading.size.height(), &colours.labels);
    let is_tight = reading.rows[0].run_together && reading.rows.len() > 2;
    if labels.len() < 3 || (!is_tight && edges::are_symbols(labels)) {
        return Ok(());
    }
    let refuse = |set: u64| {
        let why = "stands among the cells as a separator or a margin does";
        colours.refuse(set.trailing_zeros() as usize, why)
    };
    let of_kind = |kind| colours.set(&|label| Kind::of(label) == kind);
    let (all, signs) = (colours.set(&|_| true), of_kind(Kind::Sign));
    // The other signs are often colours.
    let gaps = signs & colours.set(&|label| !".*+@".contains(label));
    // A line by itself has no columns to go by.
    let is_mixed = signs != colours.set(&|label| label != "v") && labels.len() < 32;
    if gaps != 0 && is_mixed && reading.style == Style::Line {
        return refuse(gaps);
    }

    let (mut columns, mut rows, mut turns) = (vec![0_u64; width], vec![0_u64; height], [0_u64; 2]);
    for (row, cells) in colours.cells.chunks(width).enumerate() {
        let first_turn = if reading.rows.len() == 1 { row * width } else { 0 };
        for (column, &cell) in cells.iter().enumerate() {
            columns[column] |= 1 << cell;
            rows[row] |= 1 << cell;
            turns[(first_turn + column) % 2] |= 1 << cell;
        }
    }
    let half = colours.cells.len() / 2;
    let is_plain = |lanes: &[u64]| lanes.iter().all(|lane| lane.is_power_of_two());
    let is_stripes = is_plain(&columns) || is_plain(&rows);

    // Each set of colours, with how long its lanes must be to rule out chance.
    let by_kind = if signs == 0 && !edges::are_symbols(labels) { 3 } else { 7 };
    let compounds = colours.set(&|label| label.contains(|c| c == ' ' || text::is_sign(c)));
    let frame = rows[0] | rows[height - 1] | columns[0] | columns[width - 1];
    let is_marks = frame & !compounds == 0 && compounds != all && width.min(height) > 3;
    let framed = || colours.cells.iter().filter(|&&cell| frame >> cell & 1 == 1).count();
    if is_marks && framed() == 2 * (width + height - 2) {
        return refuse(frame);
    }
    let mut suspects = vec![(gaps, 2), (signs, 5), (compounds, 4)];
    suspects.extend([Kind::Word, Kind::Letter, Kind::Picture].map(|kind| (of_kind(kind), by_kind)));
    if !is_stripes && half >= 8 {
        let words = colours.set(&|label| text::has_word(label) && !palette::is_colour_word(label));
        let shortest = if width > 5 { 3 } else { 4 };
        suspects.extend((0..labels.len()).map(|index| ((signs | words) & 1 << index, shortest)));
    }
    for (set, shortest) in suspects.into_iter().filter(|&(set, _)| set != 0 && set != all) {
        let keeps_apart = |lanes: &[u64], length| {
            length >= shortest && lanes.iter().all(|lane| lane & set == 0 || lane & !set == 0)
        };
        if keeps_apart(&columns, height) || keeps_apart(&rows, width) || keeps_apart(&turns, half) {
            return refuse(set);
        }
    }

    // Labels of two characters, run together: `c1c2`, or `0102` with a colour `00` too.
    let is_padded = turns[0].is_power_of_two()
        && turns[1].count_ones() > 2
        && 2 * colours.cells_of(turns[0].trailing_zeros() as usize) < 3 * half;
    if is_tight && half >= 9 && !is_stripes && (turns[0] & turns[1] == 0 || is_padded) {
        return refuse(if turns[1].is_power_of_two() { turns[1] } else { turns[0] });
    }
    Ok(())
}

/// Refuses heads and totals at any edge, and columns that are coordinates.
pub(super) fn check_edges(reading: &Reading) -> Result<Option<Diagnostic>> {
    let (width, height) = (reading.size.width(), reading.size.height());
    if reading.rows.len() != height || height < 2 || width < 2 {
        return Ok(None);
    }
    let rows = reading.cells();
    let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>();
    let part = |from, to| rows.iter().map(|row| &row[from..to]).collect::<Vec<_>>();
    let (top, bottom) = (reading.rows[0].line, reading.rows[height - 1].line);
    let is_run = |cell: &str| cell.len() > if height > 2 { 3 } else { 8 } && is_word(cell);
    let are_rows = |cells: &[&str]| {
        cells.iter().all(|it| it.len() == cells[0].len() && is_run(it))
            && 4 * cells::distinct(cells).len() > 3 * height
    };
    if (3..=4).contains(&width) && height > width && rows.iter().any(|row| row.contains(&"255")) {
        return Err(doubt(top, "these lines are more like colours in RGB than rows".into()));
    }
    if width < 4 && (0..width).any(|at| are_rows(&column(at))) {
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

/// Whether `label` is several characters, and no colour that is known.
fn is_word(label: &str) -> bool {
    !text::is_character(label) && !palette::is_colour_word(label)
}

/// Whether two columns name each place of a grid once: in order, or too many times for chance.
fn are_places(a: &[&str], b: &[&str]) -> bool {
    let (rows, columns) = (cells::distinct(a).len(), cells::distinct(b).len());
    let runs = |cells: &[&str]| 1 + cells.windows(2).filter(|pair| pair[0] != pair[1]).count();
    rows.min(columns) > 1
        && rows * columns == a.len()
        && (a.len() >= 12 || (a.len() >= 6 && (runs(a) == rows || runs(b) == columns)))
        && (1..a.len()).all(|at| (0..at).all(|before| (a[before], b[before]) != (a[at], b[at])))
}

/// Refuses prose, rows that were taken for labels, and the moves or the inks beside a board.
pub(super) fn check_variety(reading: &Reading, colours: &Colours, context: &Context) -> Result<()> {
    let (labels, cells, line) = (&colours.labels, colours.cells.len(), reading.rows[0].line);
    let are_runs = labels.iter().all(|label| label.len() > 2 && label.chars().all(text::is_digit));
    let are_words = labels.iter().any(|it| it.len() > 2 && is_word(it));
    let is_thin = reading.size.width().min(reading.size.height()) == 1;
    let is_scrap = is_thin || (reading.rows.len() == 1 && cells < 25 && !reading.lines.is_empty());
    let is_jumble = !Kind::all(labels).is_power_of_two() && !edges::are_symbols(labels);
    let follows_board = |(size, style): (Size, Style)| {
        size != reading.size && style != Style::Line && size.width().min(size.height()) > 1
    };
    let why = if (is_thin && (is_jumble || context.titles > 0))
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
