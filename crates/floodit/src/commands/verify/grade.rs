//! How a run of right solutions compares with par.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::commands::count;

const MOST_WORST: usize = 5;
const MOST_BARS: usize = 16;
const LONGEST_BAR: usize = 40;

#[derive(Default)]
pub(super) struct Grades {
    /// The total par of the boards where that is proved.
    par: usize,
    unproved: usize,
    /// How many solutions are each number of moves over par.
    by_excess: BTreeMap<usize, usize>,
    /// The excess, number and par of the boards that are furthest over, the worst first.
    worst: Vec<(Reverse<usize>, usize, usize)>,
}

impl Grades {
    pub(super) fn add(&mut self, board: usize, length: usize, par: Option<usize>) {
        let Some(par) = par else { return self.unproved += 1 };
        let excess = length - par;
        self.par += par;
        *self.by_excess.entry(excess).or_default() += 1;
        if excess > 0 {
            self.worst.push((Reverse(excess), board, par));
            self.worst.sort_unstable();
            self.worst.truncate(MOST_WORST);
        }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.unproved > 0 {
            let boards = count(self.unproved, "board");
            lines.push(format!("Left out below, as par was not proved: {boards}"));
        }
        let boards: usize = self.by_excess.values().sum();
        if boards == 0 {
            return lines;
        }
        let excess = self.by_excess.iter().map(|(excess, boards)| excess * boards).sum();
        let (par, at_par) = (self.par, self.by_excess.get(&0).copied().unwrap_or(0));
        let (over, share) = (percent(excess, par), percent(at_par, boards));
        lines.push(format!("Total par: {par} ({} over, {over})", count(excess, "move")));
        lines.push(format!("At par: {at_par} of {} ({share})", count(boards, "board")));
        lines.push("Over par  Boards".into());
        lines.extend(self.histogram());
        lines.extend((!self.worst.is_empty()).then(|| "Worst boards:".into()));
        lines.extend(self.worst.iter().map(|(Reverse(excess), board, par)| {
            format!("  board {board}: {}, par {par} (+{excess})", count(par + excess, "move"))
        }));
        lines
    }

    /// A bar for each excess, or for each run of them where there are many.
    fn histogram(&self) -> impl Iterator<Item = String> {
        let highest = self.by_excess.keys().next_back().copied().unwrap_or(0);
        let step = highest / MOST_BARS + 1;
        let bars: Vec<usize> = (0..=highest)
            .step_by(step)
            .map(|from| self.by_excess.range(from..from + step).map(|(_, boards)| boards).sum())
            .collect();
        let tallest = bars.iter().copied().fold(LONGEST_BAR, usize::max);
        bars.into_iter().enumerate().map(move |(index, boards)| {
            let (from, to) = (index * step, (index + 1) * step - 1);
            let label = if step == 1 { from.to_string() } else { format!("{from}-{to}") };
            let bar = "#".repeat((boards * LONGEST_BAR).div_ceil(tallest));
            format!("{label:>8}  {boards:>6}  {bar}").trim_end().into()
        })
    }
}

/// Rounded down, so that only all is 100%.
fn percent(part: usize, whole: usize) -> String {
    let tenths = 1000 * part / whole.max(1);
    format!("{}.{}%", tenths / 10, tenths % 10)
}
