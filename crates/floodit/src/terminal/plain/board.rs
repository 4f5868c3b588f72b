//! The board in words.

use anyhow::{Context, Result, ensure};
use floodit_core::Colour;
use floodit_game::{
    Words, say,
    view::{BoardView, View},
};

pub(super) fn names(board: &BoardView, words: Words, colours: &[Colour]) -> String {
    words.list(colours.iter().map(|it| &board.swatches[it.index()].name))
}

pub(super) fn colours(board: &BoardView, words: Words) -> String {
    let keys = board.swatches.iter().map(|swatch| format!("{} {}", swatch.symbol, swatch.name));
    words.sentence(&words.list(keys))
}

pub(super) fn rows(view: &View, words: Words) -> impl Iterator<Item = String> {
    (1..=view.board.height).flat_map(move |number| row(view, words, number))
}

/// Runs of one colour are counted, which makes a row far shorter to hear. A won board is all one
/// colour, so it gives the move that took each cell instead.
pub(super) fn row(view: &View, words: Words, row: usize) -> Result<String> {
    let board = &view.board;
    ensure!(row <= board.height, say!(words, "plain-last-row", number = board.height));
    let cells = (row - 1) * board.width..row * board.width;
    if let Some(picture) =
        view.scene.result().filter(|it| it.won).and_then(|it| it.picture.as_ref())
    {
        let moves = picture.taken[cells].iter().flatten().map(usize::to_string);
        return Ok(say!(words, "plain-row-taken", row = row, moves = words.list(moves)));
    }
    let name = |cell: usize| match board.flood[cell] {
        Some(_) => words.text("cell-flooded"),
        None => board.swatches[board.cells[cell].index()].name.clone(),
    };
    let names: Vec<_> = cells.map(name).collect();
    let runs = names.chunk_by(|a, b| a == b);
    let runs = runs.map(|run| say!(words, "plain-run", count = run.len(), colour = &run[0]));
    Ok(say!(words, "plain-row", row = row, cells = words.list(runs)))
}

pub(super) fn cell(board: &BoardView, words: Words, row: usize, column: usize) -> Result<String> {
    ensure!(row <= board.height, say!(words, "plain-last-row", number = board.height));
    ensure!(column <= board.width, say!(words, "plain-last-column", number = board.width));
    let cell = (row - 1) * board.width + column - 1;
    let id = if board.flood[cell].is_some() { "plain-cell-flooded" } else { "plain-cell" };
    let colour = &board.swatches[board.cells[cell].index()].name;
    Ok(say!(words, id, row = row, column = column, colour = colour))
}

/// Where the coach's marks are, row by row.
pub(super) fn marks(view: &View, words: Words) -> Result<Vec<String>> {
    let marks = view.board.marks.as_ref();
    let (marks, width) = (marks.context(words.text("plain-no-marks"))?, view.board.width);
    let mut cells = marks.cells.clone();
    cells.sort();
    let rows = cells.chunk_by(|a, b| a / width == b / width).map(|cells| {
        let columns = words.list(cells.iter().map(|cell| (cell % width + 1).to_string()));
        say!(
            words,
            "plain-marked",
            row = cells[0] / width + 1,
            count = cells.len(),
            columns = columns
        )
    });
    Ok([marks.description.clone()].into_iter().chain(rows).collect())
}

/// What a sighted player takes in at a glance: the cells that each colour would gain.
pub(super) fn touching(board: &BoardView, words: Words) -> String {
    let gains = board.swatches.iter().filter(|swatch| swatch.gain > 0);
    let gains = words.sentences(
        gains.map(|it| say!(words, "preview-takes", colour = &it.name, count = it.gain)),
    );
    if gains.is_empty() { words.text("plain-one-colour") } else { gains }
}
