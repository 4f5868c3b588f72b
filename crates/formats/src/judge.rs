//! The one place where a reading becomes a board, or is found to be none.

mod colours;
mod shape;

use super::{
    Diagnostic, DiagnosticKind, Labels, Puzzle, Result,
    cells::{self, Row},
    edges::Kind,
    palette,
    reading::{Context, Reading, Style},
    text,
};
use colours::{Colours, spelling};
use floodit_core::{Board, Colour, quote};
use shape::{check_edges, check_lanes, check_variety};

/// What programs write for a cell that has no value.
const MISSING: [&str; 8] = ["null", "none", "nan", "nil", "na", "n/a", "<na>", "undefined"];

pub(crate) fn judge(mut reading: Reading, context: &Context) -> Result<Puzzle> {
    let (colours, size, line) =
        (Colours::of(&reading, context)?, reading.size, reading.rows[0].line);
    context.check_size(line, size)?;
    if let Some(most) =
        reading.most_colours.filter(|most| !(colours.keys.len()..=Colour::COUNT).contains(most))
    {
        let found = colours.keys.len();
        return Err(reading.lines[0].remark(format!(
            "the header says {most} colours, of 64 at most, and the cells have {found}"
        )));
    }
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

/// Accounts for what was dropped from a reading's lines: empty cells, and comments.
fn check_lines(reading: &Reading, colours: &Colours) -> Result<()> {
    let lines = &reading.lines[reading.lines.len().saturating_sub(reading.rows.len())..];
    for line in lines {
        let is_shifted = line.empty[0] != lines[0].empty[0] && line.empty[1] != lines[0].empty[1];
        if is_shifted && reading.style == Style::Grid {
            return Err(line.remark("this row has its empty cells elsewhere than the row above"));
        }
        let is_cell = |cell: &&str| cell.starts_with('#') || colours.labels.contains(cell);
        if let Some((number, comment)) = &line.comment
            && Row::new(0, comment).cells.iter().all(is_cell)
        {
            let why = "this is as much a row as a comment or a rule: give its colours other labels";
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
    let is_suspect = |label: &str| !text::is_character(label) || ["?", "-", "_"].contains(&label);
    for (index, &label) in labels.iter().enumerate().filter(|(_, it)| is_suspect(it)) {
        let numbers = || labels.iter().filter(|label| Kind::of(label) == Kind::Number);
        let is_stray = Kind::of(label) != Kind::Number && 2 * numbers().count() >= labels.len();
        // `*3*` beside `3`, or `red-blue` beside both.
        let parts: Vec<_> = label
            .split(|c| text::is_separator(c) || text::is_sign(c))
            .filter(|part| !part.is_empty())
            .collect();
        let is_part = |part: &&str| {
            *part != label
                && (labels.contains(part) || (parts.len() > 1 && palette::is_colour_word(part)))
        };
        let is_dressed = Kind::of(label) == Kind::Word
            && (parts.iter().all(is_part) || parts.len() > cells::distinct(&parts).len());
        // A word has signs only inside it, and few of those. `:smile:` is an emoji.
        let word = label.strip_prefix(':').and_then(|it| it.strip_suffix(':')).unwrap_or(label);
        let word = word.trim_start_matches(['#', '-']);
        let has_syntax = label.len() > 1
            && text::number(label).is_none()
            && (word.trim_matches(text::is_sign) != word
                || word.contains(|c| text::is_sign(c) && !"-_.,'".contains(c)));
        // Hex digits, such as `00f` beside `000`.
        let is_stray = is_stray && !numbers().any(|it| it.len() == label.len() && it.len() > 2);
        if MISSING.iter().any(|word| word.eq_ignore_ascii_case(label)) {
            return colours.refuse(index, "stands for a cell that is missing");
        } else if label == "..." {
            return colours.refuse(index, "stands for cells that were left out");
        } else if has_syntax || is_dressed {
            return colours.refuse(index, "is no colour's label");
        } else if is_stray && colours.cells_of(index) == 1 {
            return colours.refuse(index, "stands alone among numbers, so it is no colour");
        } else if is_stray {
            let (line, text) = (colours.lines[index], quote(label));
            let stray = Diagnostic::at(line, format!("{text} is read as a colour, among numbers"));
            note = Some(stray.of(DiagnosticKind::OddCells { text }));
        }
    }
    Ok(note)
}
