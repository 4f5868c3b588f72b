//! `floodit review`: the coach's review of a game.

use std::{
    io::{self, Write},
    num::NonZero,
};

use anyhow::{Result, ensure};
use floodit_coach::{Reason, Review, Verdict};
use floodit_core::{Shape, Size};
use floodit_formats::{Labels, Puzzle};
use serde_json::{Value, json};

use super::{
    count, print_to_stderr,
    source::{Reading, Source},
    verify,
};

const EXAMPLES: &str = "\
Examples:
  floodit review classic-7:6252
  floodit review classic-7:6252 --reasons
  floodit review board.txt 'red blue green' --json
  floodit review boards.txt solutions.txt --board 114";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A game code or link, a Tatham game ID, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    source: Source,
    /// Moves in the board's own symbols, played after any that the source carries; or with
    /// --board, a file of solutions as verify reads it, or - for standard input
    #[arg(value_name = "MOVES|SOLUTIONS", value_hint = clap::ValueHint::FilePath)]
    moves: Option<Source>,
    /// Which of the source's boards to review, counted from 1
    #[arg(long, value_name = "N")]
    board: Option<NonZero<usize>>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
    /// Add to the table why each costly move cost one (the JSON always has it)
    #[arg(long)]
    reasons: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    /// The board that is meant, with all its moves.
    fn game(&self) -> Result<Puzzle> {
        let Args { source, moves, reading, .. } = self;
        let solutions = moves.as_ref().filter(|moves| !moves.is_missing());
        let mut puzzle = match (self.board, solutions) {
            (Some(board), Some(file)) => {
                return verify::played(source, *reading, file, board.get());
            }
            (Some(board), None) => source.nth(*reading, board.get())?,
            (None, _) => source.first(*reading)?,
        };
        let Some(moves) = moves else { return Ok(puzzle) };
        match puzzle.labels.read(moves.text()) {
            Ok(moves) => puzzle.moves.extend(moves),
            Err(_) if solutions.is_some() => {
                anyhow::bail!("{moves} is a file: say which --board to review")
            }
            Err(why) if self.board.is_some() => anyhow::bail!("{moves} is no file, and {why}"),
            Err(why) => return Err(why.into()),
        }
        Ok(puzzle)
    }

    pub(super) fn run(self) -> Result<()> {
        let Puzzle { board, labels, limit, moves, .. } = self.game()?;
        let (size, longest) = (board.size(), *Shape::SIDES.end());
        ensure!(
            size.width().max(size.height()) <= longest,
            "a review takes sides of up to {longest} cells, not {size}"
        );
        let review = Review::new(board.clone(), &moves);
        if let idle @ 1.. = moves.len() - review.moves.len() {
            let picks = count(idle, "pick");
            print_to_stderr(format_args!(
                "note: left out {picks} of the flood's own colour or after the end"
            ));
        }
        let text = if self.json {
            json(&review, review.reasons(&board), &labels, size).to_string()
        } else {
            let why = |reason: Option<Reason>| {
                reason.map_or("no simple rule shows it".into(), |it| explain(&it, &labels, size))
            };
            let reasons = self.reasons.then(|| review.reasons(&board).map(why).collect());
            table(&review, reasons, &labels, limit)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn json(
    review: &Review,
    reasons: impl Iterator<Item = Option<Reason>>,
    labels: &Labels,
    size: Size,
) -> Value {
    let places =
        |cells: &[usize]| Value::from_iter(cells.iter().map(|&it| json!(size.row_and_column(it))));
    let why = |reason: Reason| {
        json!({
            "kind": reason.kind,
            "colour": labels.of(reason.colour),
            "follow_up": Value::from_iter(reason.follow_up.iter().map(|&it| labels.of(it))),
            "count": reason.count,
            "played": reason.rival_count,
            "cells": places(&reason.cells),
            "route": places(&reason.route),
            "text": explain(&reason, labels, size),
        })
    };
    let moves = review.moves.iter().zip(reasons).map(|(verdict, reason)| {
        json!({
            "colour": labels.of(verdict.colour),
            "cost": verdict.cost,
            "remaining": verdict.remaining.proved(),
            "perfect": perfect(verdict, labels),
            "reason": reason.map(why),
        })
    });
    json!({ "par": review.par.proved(), "moves": Value::from_iter(moves) })
}

fn perfect<'a>(verdict: &Verdict, labels: &'a Labels) -> Option<Vec<&'a str>> {
    Some(verdict.perfect.as_ref()?.iter().map(|&colour| labels.of(colour)).collect())
}

/// A reason in the board's own labels, with a cell's place where the game would mark it.
fn explain(reason: &Reason, labels: &Labels, size: Size) -> String {
    reason.text(size, |colour| labels.of(colour).into())
}

fn table(
    review: &Review,
    reasons: Option<Vec<String>>,
    labels: &Labels,
    limit: Option<usize>,
) -> String {
    let against = limit.map(|limit| format!(", limit {limit}")).unwrap_or_default();
    let par = format!("Par {}{against}.", review.par);
    if review.moves.is_empty() {
        return format!("{par} No moves were made.");
    }
    let (totals, slip) = (review.totals(), limit.and_then(|limit| review.slip(limit)));
    let last = if reasons.is_some() { "Reason" } else { "" };
    let heading = ["Move", "Colour", "Left", "Best total", "Perfect", "Verdict", last];
    let mut rows = vec![heading.map(String::from)];
    rows.extend(review.moves.iter().enumerate().map(|(index, verdict)| {
        let outcome = match verdict.cost {
            _ if slip == Some(index) => "lets the win slip away",
            Some(0) => "perfect",
            Some(_) => "costs a move",
            None => "unproved",
        };
        let reason = reasons.as_ref().filter(|_| verdict.cost == Some(1));
        [
            (index + 1).to_string(),
            labels.of(verdict.colour).into(),
            verdict.remaining.to_string(),
            totals[index + 1].to_string(),
            perfect(verdict, labels).map_or("?".into(), |perfect| perfect.join(" ")),
            outcome.into(),
            reason.map(|reasons| reasons[index].clone()).unwrap_or_default(),
        ]
    }));

    let costing = |cost| review.moves.iter().filter(|verdict| verdict.cost == cost).count();
    let (perfect, moves) = (costing(Some(0)), count(review.moves.len(), "move"));
    let unproved = match costing(None) {
        0 => String::new(),
        unproved => format!(", {unproved} unproved"),
    };
    let lines = align(&rows, [true, false, true, true, false, false, false]);
    format!("{lines}\n{par} {perfect} of {moves} perfect{unproved}.")
}

/// Pads each column to one width, on the left if it holds numbers.
fn align<const N: usize>(rows: &[[String; N]], are_numbers: [bool; N]) -> String {
    // A label may be an emoji, which is two columns wide.
    let width = |cell: &String| textwrap::core::display_width(cell);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| width(&row[column])).fold(0, usize::max)
    });
    let line = |row: &[String; N]| {
        let cells: [String; N] = std::array::from_fn(|column| {
            let (cell, padding) = (&row[column], " ".repeat(widths[column] - width(&row[column])));
            if are_numbers[column] { padding + cell } else { format!("{cell}{padding}") }
        });
        format!("{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
