//! Pairing each board with its solution.

use anyhow::{Result, bail, ensure};
use floodit_formats::Puzzle;

use super::{
    layout::{Layout, Replay, TRIED},
    lines::Lines,
};
use crate::commands::{
    count, print_to_stderr,
    source::{Puzzles, Reading, Source},
};

/// Each board, and its solution's replay. It ends after its first error.
pub(super) struct Replays {
    source: Source,
    puzzles: Option<Puzzles>,
    lines: Lines,
    layout: Layout,
    boards: usize,
}

impl Replays {
    pub(super) fn new(source: &Source, reading: Reading, solutions: &Source) -> Result<Replays> {
        ensure!(
            !(source.is_stdin() && solutions.is_stdin()),
            "boards and solutions cannot both come from standard input"
        );
        let mut lines = Lines::new(solutions)?;
        let mut puzzles = source.puzzles(reading, print_to_stderr).fuse();
        let first: Vec<_> = puzzles.by_ref().take(TRIED).collect();
        let sample: Vec<_> = first.iter().flatten().collect();
        let layout = Layout::likeliest(&mut lines, &sample);
        let puzzles: Puzzles = Box::new(first.into_iter().chain(puzzles));
        Ok(Replays { source: source.clone(), puzzles: Some(puzzles), lines, layout, boards: 0 })
    }

    fn replay(&mut self, puzzle: Puzzle) -> Result<(Puzzle, Replay)> {
        self.boards += 1;
        let written = self.layout.read(&mut self.lines, 0, &puzzle.labels)?;
        let line = self.lines.number(written.start);
        if let Some(promised) = written.miscount {
            let (promised, found) = (count(promised, "move"), written.moves.len());
            bail!(
                "{}:{line}: the count says {promised}, but the solution has {found}",
                self.lines.name
            );
        }
        // A line that is not there still has a number.
        self.lines.consume(written.end.max(1));
        let replay = Replay { line, ..written.replay(&puzzle) };
        Ok((puzzle, replay))
    }

    fn check_end(&mut self) -> Result<()> {
        let at = self.lines.past_blanks(0)?;
        if self.lines.peek(at)?.is_some() {
            let (place, held) = (self.lines.place(at), count(self.boards, "board"));
            bail!("{place}: a solution too many: {} has {held}", self.source);
        }
        Ok(())
    }
}

/// That `board` of `source`, counted from 1, with its solution added to its moves.
pub(crate) fn played(
    source: &Source,
    reading: Reading,
    solutions: &Source,
    board: usize,
) -> Result<Puzzle> {
    let mut replays = Replays::new(source, reading, solutions)?;
    let found = replays.by_ref().take(board).try_fold(None, |_, replay| replay.map(Some))?;
    let Some((mut puzzle, replay)) = found.filter(|_| replays.boards == board) else {
        bail!("there is no board {board}: {source} has {}", count(replays.boards, "board"));
    };
    ensure!(
        !replay.is_missing,
        "{solutions} has no solution for board {board}: its lines have run out"
    );
    puzzle.moves.extend(replay.moves);
    Ok(puzzle)
}

impl Iterator for Replays {
    type Item = Result<(Puzzle, Replay)>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match self.puzzles.as_mut()?.next() {
            Some(puzzle) => Some(puzzle.and_then(|puzzle| self.replay(puzzle))),
            None => self.check_end().err().map(Err),
        };
        self.puzzles.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}
