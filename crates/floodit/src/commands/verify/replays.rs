//! Pairing each board with its solution.

use std::iter;

use anyhow::{Result, bail, ensure};
use floodit_formats::Puzzle;

use super::{
    layout::{Layout, Replay, TRIED},
    lines::Lines,
};
use crate::commands::{
    count, print_to_stderr,
    source::{Reading, Source},
};

/// Each board, and its solution's replay. Nothing after an error is of any use.
pub(super) fn replays(
    source: &Source,
    reading: Reading,
    solutions: &Source,
) -> Result<impl Iterator<Item = Result<(Puzzle, Replay)>> + use<>> {
    ensure!(
        !(source.is_stdin() && solutions.is_stdin()),
        "boards and solutions cannot both come from standard input"
    );
    let mut lines = Lines::new(solutions)?;
    let mut puzzles = source.puzzles(reading, print_to_stderr).fuse();
    let first: Vec<_> = puzzles.by_ref().take(TRIED).collect();
    let layout = Layout::likeliest(&mut lines, &first.iter().flatten().collect::<Vec<_>>());

    let (source, solutions) = (source.clone(), solutions.clone());
    let (mut puzzles, mut boards) = (first.into_iter().chain(puzzles), 0);
    let mut next = move || {
        let Some(puzzle) = puzzles.next().transpose()? else {
            let at = lines.past_blanks(0)?;
            let (place, held) = (lines.place(at), count(boards, "board"));
            ensure!(lines.peek(at)?.is_none(), "{place}: a solution too many: {source} has {held}");
            return Ok(None);
        };
        let (replay, end) = layout.replay(&mut lines, 0, &puzzle)?;
        if let Some(why) = &replay.miscount {
            bail!("{solutions}:{}: {why}", replay.line);
        }
        // A line that is not there still has a number.
        lines.consume(end.max(1));
        boards += 1;
        Ok(Some((puzzle, replay)))
    };
    Ok(iter::from_fn(move || next().transpose()))
}

/// That `board` of `source`, counted from 1, with its solution added to its moves.
pub(crate) fn played(
    source: &Source,
    reading: Reading,
    solutions: &Source,
    board: usize,
) -> Result<Puzzle> {
    let (mut puzzle, replay) = source.pick(replays(source, reading, solutions)?, board)?;
    if replay.is_missing {
        bail!("{solutions} has no solution for board {board}: its lines have run out");
    }
    puzzle.moves.extend(replay.moves);
    Ok(puzzle)
}
