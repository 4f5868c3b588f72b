//! Which lines are one board's rows, where blank lines may have strayed among them.

use std::{io::Read, sync::Arc};

use super::{Puzzle, cells::Row, line::Line, lines::Lines};
use floodit_core::Size;

/// The width and height of the board that some lines would make.
pub(crate) type Measure<'a> = &'a dyn Fn(&[Arc<Line>]) -> Option<(usize, usize)>;

pub(crate) struct Extent {
    pub(crate) rows: Vec<Arc<Line>>,
    /// How many lines they take, with the blank ones.
    pub(crate) taken: usize,
    /// The side of the square that these rows and all the rest would make, if they were joined.
    could_join: Option<usize>,
}

impl Extent {
    /// The rows up to the first blank line.
    pub(crate) fn block<R: Read>(lines: &mut Lines<R>) -> Extent {
        let rows = lines.block(0, usize::MAX);
        Extent { taken: rows.len(), rows, could_join: None }
    }

    /// Goes on past blank lines if there is one after every row, or if that makes a square of
    /// unequal parts. Equal parts are more likely boards of their own.
    pub(crate) fn likeliest<R: Read>(
        lines: &mut Lines<R>,
        is_first: bool,
        measure: Measure,
    ) -> Extent {
        let mut block = Extent::block(lines);
        let height = block.rows.len();
        let sample = if height == 1 { lines.upcoming(1) } else { block.rows.last().cloned() };
        let Some(sample) = sample else { return block };
        let row = Row::new(&sample.text);
        let width = row.width();
        let is_square = |rows: &[Arc<Line>]| measure(rows).is_some_and(|(w, h)| w == h);
        let is_whole = || measure(&block.rows).map_or(height == width, |(w, h)| w == h);
        if width < 2 || height > width || (height + 1 >= width && is_whole()) {
            return block;
        }

        let (mut rows, mut taken, mut is_even) = (block.rows.clone(), height, true);
        while rows.len() < Size::LONGEST_SIDE {
            let next = lines.block(taken + 1, width + 1);
            let is_wide =
                |line: &Arc<Line>| Row::below(&line.text, row.run_together).width() == width;
            let stays_even = is_even && next.len() == height;
            let is_spaced_out = stays_even && height == 1;
            let may_fit = rows.len() + next.len() <= width + 1 && (is_first || !stays_even);
            if next.is_empty() || !(is_spaced_out || may_fit) || !next.iter().all(is_wide) {
                break;
            }
            (taken, is_even) = (taken + 1 + next.len(), stays_even);
            rows.extend(next);
            if !is_spaced_out && rows.len() + 1 >= width && is_square(&rows) {
                if !is_even {
                    return Extent { rows, taken, could_join: None };
                }
                block.could_join = lines.upcoming(taken).is_none().then_some(width);
                return block;
            }
        }

        let could_be_boards = row.side().is_some() && (row.run_together || width > 16);
        let is_spaced_out = is_even && height == 1 && rows.len() > 1 && measure(&rows).is_some();
        if !is_spaced_out || (could_be_boards && !(is_first && is_square(&rows))) {
            return block;
        }
        if rows.len() % width == 0 && is_square(&rows[..width]) {
            rows.truncate(width);
        }
        Extent { taken: 2 * rows.len() - 1, rows, could_join: None }
    }

    pub(crate) fn is_joined(&self) -> bool {
        self.taken > self.rows.len()
    }

    /// Adds what there is to say of blank lines to the board that the rows made.
    pub(crate) fn annotate(&self, puzzle: Puzzle) -> Puzzle {
        let line = self.rows[0].number;
        if let Some(side) = self.could_join {
            let advice = format!("--size {side} reads them as one board");
            puzzle.guessed(line, "the rows around a blank line are read as separate boards", advice)
        } else if self.is_joined() {
            let advice = "--format grid parts boards at every blank line";
            puzzle.guessed(line, "the rows around a blank line are read as one board", advice)
        } else {
            puzzle
        }
    }
}
