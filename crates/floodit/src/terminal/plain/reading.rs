//! The view in words.

use anyhow::{Result, ensure};
use floodit_core::{Board, Colour, Position, Size};
use floodit_game::{
    Store,
    records::{Entry, Records},
    view::{BoardView, View},
};

use crate::terminal::system;

pub(super) const AIDED: &str = "This attempt is aided, so it sets no best.";
const GAMES_LISTED: usize = 10;

pub(super) fn introduction(view: &View) -> Vec<String> {
    let BoardView { width, height, origin, .. } = view.board;
    let limit = view.limit.map_or("No limit".into(), |limit| format!("Limit {limit}"));
    let (row, column) = (origin / width + 1, origin % width + 1);
    let shape = format!(
        "{height} rows, {width} columns, {} colours. {limit}. The origin is row {row}, column {column}.",
        view.board.swatches.len()
    );
    let title = (view.moves > 0).then(|| format!("{}.", view.title));
    let lines = [
        title,
        Some(view.announcement.clone()),
        Some(shape),
        view.best.as_ref().map(|best| format!("Your best is {best}.")),
        view.par.as_ref().map(|par| format!("Par is {par}.")),
        view.remark.clone(),
        view.aided.then(|| AIDED.into()),
    ];
    lines.into_iter().flatten().collect()
}

/// What a pick did.
pub(super) fn outcome(before: &View, after: &View) -> String {
    if after.moves == before.moves {
        return format!("The flood is {} already. That is free.", names(&[after.board.colour]));
    }
    let flooded = |view: &View| view.board.flood.iter().flatten().count();
    let taken = cells(flooded(after) - flooded(before));
    let next = if after.result.is_some() { " Type review, restart or new." } else { "" };
    format!("Took {taken}. {}{next}", after.announcement)
}

pub(super) fn names(colours: &[Colour]) -> String {
    colours.iter().filter_map(|colour| colour.name()).collect::<Vec<_>>().join(", ")
}

pub(super) fn colours(board: &BoardView) -> String {
    let keys = board.swatches.iter().map(|swatch| format!("{} {}", swatch.symbol, swatch.name));
    format!("{}.", keys.collect::<Vec<_>>().join(", "))
}

pub(super) fn board(board: &BoardView) -> impl Iterator<Item = String> {
    (1..=board.height).flat_map(|number| row(board, number))
}

/// Runs of one colour are counted, which makes a row far shorter to hear.
pub(super) fn row(board: &BoardView, row: usize) -> Result<String> {
    ensure!(row <= board.height, "the last row is {}", board.height);
    let names: Vec<_> =
        (0..board.width).map(|x| name(board, (row - 1) * board.width + x)).collect();
    let runs = names.chunk_by(|a, b| a == b).map(|run| match run.len() {
        1 => run[0].into(),
        count => format!("{count} {}", run[0]),
    });
    Ok(format!("Row {row}: {}.", runs.collect::<Vec<String>>().join(", ")))
}

pub(super) fn cell(board: &BoardView, row: usize, column: usize) -> Result<String> {
    ensure!(row <= board.height, "the last row is {}", board.height);
    ensure!(column <= board.width, "the last column is {}", board.width);
    let cell = (row - 1) * board.width + column - 1;
    let flooded = if board.flood[cell].is_some() { ", flooded" } else { "" };
    Ok(format!("Row {row}, column {column}: {}{flooded}.", names(&board.cells[cell..=cell])))
}

fn name(board: &BoardView, cell: usize) -> &'static str {
    if board.flood[cell].is_some() {
        "flooded"
    } else {
        board.swatches[board.cells[cell].index()].name
    }
}

/// What a sighted player takes in at a glance: the cells that each colour would gain.
pub(super) fn touching(board: &BoardView) -> String {
    let BoardView { width, height, origin, .. } = *board;
    let grid = Size::new(width, height).and_then(|size| Board::new(size, board.cells.clone()));
    let grid = grid.and_then(|grid| grid.with_origin(origin / width, origin % width));
    let now = Position::new(grid.expect("a view is of a board"));
    let gains = Colour::first(board.swatches.len()).filter_map(|colour| {
        let mut after = now.clone();
        after.play(colour);
        let gain = after.flooded() - now.flooded();
        (gain > 0).then(|| format!("{} takes {}.", names(&[colour]), cells(gain)))
    });
    gains.reduce(|all, gain| format!("{all} {gain}")).unwrap_or("The board is one colour.".into())
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// Those that can be resumed, and then the latest to be finished.
pub(super) fn games(store: &Store) -> impl Iterator<Item = Entry> + use<> {
    store.records(system::today()).unfinished.into_iter().chain(store.history(0, GAMES_LISTED))
}

pub(super) fn records(store: &Store) -> Vec<String> {
    let Records { played, won, aided, time, bests, streak, chart, .. } =
        store.records(system::today());
    let mut lines = vec![
        format!("Played {played}, won {won}, aided {aided}. Time {time}."),
        format!("Daily streak {}, longest {}.", streak.current, streak.longest),
    ];
    lines.extend(bests.iter().map(|best| format!("Best in {}: {}.", best.title, best.value)));
    let bars = chart.iter().filter(|bar| bar.games > 0);
    let bars = bars.map(|bar| format!("{}: {}.", bar.label, bar.games));
    lines.extend(bars.reduce(|all, bar| format!("{all} {bar}")));
    lines.extend((1..).zip(games(store)).map(|(number, game)| {
        let aided = if game.aided { ", aided" } else { "" };
        format!("Game {number}: {}, {}. {}{aided}.", game.title, game.date, game.summary)
    }));
    lines
}
