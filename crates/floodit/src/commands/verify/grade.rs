//! How a run of solutions compares with par and with the limit, and what to look at next.

use std::{cmp::Reverse, collections::BTreeMap};

use floodit_coach::{Advice, Habit, Tally, solver};
use floodit_core::Colour;
use floodit_formats::Puzzle;

use super::layout::Replay;
use crate::commands::{
    count,
    source::{Reading, Source, shell_word},
};

const MOST_WORST: usize = 5;
const MOST_BARS: usize = 16;
const LONGEST_BAR: usize = 40;

#[derive(Default)]
pub(super) struct Grades {
    /// The arguments of `floodit review`. A source that cannot be read again has none.
    source: Option<String>,
    solutions: Option<String>,
    options: String,
    limit: Option<usize>,
    /// How many boards have a limit, and how many of those are won within it.
    limited: usize,
    won: usize,
    /// The habits shown in the first games.
    tallies: Vec<Tally>,
    /// The total par of the boards where that is proved.
    par: usize,
    unproved: usize,
    /// How many solutions are each number of moves over par.
    by_excess: BTreeMap<usize, usize>,
    /// The excess, number, par and review command of the boards that are furthest over, the worst first.
    worst: Vec<(Reverse<usize>, usize, usize, Option<String>)>,
}

impl Grades {
    pub(super) fn new(
        source: &Source,
        reading: Reading,
        solutions: &Source,
        limit: Option<usize>,
    ) -> Grades {
        let (source, solutions) = (source.argument(), solutions.argument());
        Grades { source, solutions, options: reading.arguments(), limit, ..Grades::default() }
    }

    pub(super) fn add(
        &mut self,
        board: usize,
        puzzle: &Puzzle,
        replay: &Replay,
        par: Option<usize>,
    ) {
        let (moves, is_finished) = (&replay.moves, replay.left == 0);
        if let Some(limit) = self.limit.or(puzzle.limit) {
            self.limited += 1;
            self.won += usize::from(is_finished && puzzle.moves.len() + moves.len() <= limit);
        }
        if self.tallies.len() < Advice::GAMES && !moves.is_empty() {
            self.tallies.push(Tally::new(&puzzle.position().board(), moves, 0, solver()));
        }
        if !is_finished {
            return;
        }
        let Some(par) = par else { return self.unproved += 1 };
        let excess = moves.len() - par;
        self.par += par;
        *self.by_excess.entry(excess).or_default() += 1;
        let to_beat = self.worst.get(MOST_WORST - 1).map_or(0, |(Reverse(excess), ..)| *excess);
        if excess > to_beat {
            self.worst.push((Reverse(excess), board, par, self.review(board, puzzle, moves)));
            self.worst.sort_unstable();
            self.worst.truncate(MOST_WORST);
        }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend((self.limited > 0).then(|| format!("Won: {} of {}", self.won, self.limited)));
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
        lines.push(format!("Mean over par: {:.2} moves", excess as f64 / boards as f64));
        lines.push("Over par  Boards".into());
        lines.extend(self.histogram());
        lines.extend((!self.worst.is_empty()).then(|| "Worst boards:".into()));
        for (Reverse(excess), board, par, command) in &self.worst {
            let moves = count(par + excess, "move");
            lines.push(format!("  board {board}: {moves}, par {par} (+{excess})"));
            lines.extend(command.iter().map(|command| format!("    {command}")));
        }
        lines.extend((excess > 0).then(|| self.next_habit()));
        lines
    }

    fn next_habit(&self) -> String {
        let advice = Advice::new(&self.tallies);
        let Some(habit) = advice.next else {
            return "Next habit: none that these games show".into();
        };
        let rule = match habit {
            Habit::Clear => "finish a colour off whenever one move can",
            Habit::Opens => "bring the most new cells into touch",
            Habit::Ahead => "look two moves on",
            Habit::Far => "bring the farthest cell nearer",
        };
        let (name, worth) = (habit.name(), advice.worth());
        format!("Next habit: {name} ({rule}), worth about {worth:.1} moves a game")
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

    /// The command that reviews this `board`. It spells out whatever came down a pipe.
    fn review(&self, board: usize, puzzle: &Puzzle, moves: &[Colour]) -> Option<String> {
        let Some(source) = &self.source else {
            let link = shell_word(&puzzle.link().ok()?.to_string())?;
            return Some(format!("floodit review {link} {}", Colour::spell(moves)));
        };
        let spelt = puzzle.labels.spell(moves);
        // The space keeps such a move as -1 from being an option.
        let spelt = if spelt.starts_with('-') { format!(" {spelt}") } else { spelt };
        let moves = self.solutions.clone().or_else(|| shell_word(&spelt))?;
        Some(format!("floodit review {source} {moves} --board {board}{}", self.options))
    }
}

/// Rounded down, so that only all is 100%.
fn percent(part: usize, whole: usize) -> String {
    let tenths = 1000 * part / whole.max(1);
    format!("{}.{}%", tenths / 10, tenths % 10)
}
