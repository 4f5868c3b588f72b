//! `floodit review`: the coach's review of a game.

use std::io::{self, Write};

use anyhow::Result;
use floodit_core::format::{Labels, Puzzle};
use floodit_game::{Review, Verdict};
use serde::Serialize;

use super::{
    count,
    source::{Reading, Source},
    tell,
};

const EXAMPLES: &str = "\
Examples:
  floodit review classic-7:6252
  floodit review board.txt 'red blue green' --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A game code or link, a Tatham game ID, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    source: Source,
    /// Moves in the board's own symbols, played after any that the source carries
    moves: Option<String>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let Puzzle { board, labels, limit, mut moves, .. } = self.source.first(self.reading)?;
        moves.extend(labels.read(&self.moves.unwrap_or_default())?);
        let review = Review::new(board, &moves);
        if let idle @ 1.. = moves.len() - review.moves.len() {
            let picks = count(idle, "pick");
            tell(format_args!("note: left out {picks} of the flood's own colour or after the end"));
        }
        let text = if self.json { json(&review, &labels)? } else { table(&review, &labels, limit) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn json(review: &Review, labels: &Labels) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Game<'a> {
        par: Option<usize>,
        moves: Vec<Move<'a>>,
    }
    #[derive(Serialize)]
    struct Move<'a> {
        colour: &'a str,
        cost: Option<usize>,
        remaining: Option<usize>,
        perfect: Option<Vec<&'a str>>,
    }
    let moves = review.moves.iter().map(|verdict| Move {
        colour: labels.of(verdict.colour),
        cost: verdict.cost,
        remaining: verdict.remaining.proved(),
        perfect: perfect(verdict, labels),
    });
    serde_json::to_string(&Game { par: review.par.proved(), moves: moves.collect() })
}

fn perfect<'a>(verdict: &Verdict, labels: &'a Labels) -> Option<Vec<&'a str>> {
    Some(verdict.perfect.as_ref()?.iter().map(|&colour| labels.of(colour)).collect())
}

fn table(review: &Review, labels: &Labels, limit: Option<usize>) -> String {
    let against = limit.map(|limit| format!(", limit {limit}")).unwrap_or_default();
    let par = format!("Par {}{against}.", review.par);
    if review.moves.is_empty() {
        return format!("{par} No moves were made.");
    }
    let (totals, slip) = (review.totals(), limit.and_then(|limit| review.slip(limit)));
    let heading = ["Move", "Colour", "Left", "Best total", "Perfect", "Verdict"].map(String::from);
    let mut rows = vec![heading];
    rows.extend(review.moves.iter().enumerate().map(|(index, verdict)| {
        let outcome = match verdict.cost {
            _ if slip == Some(index) => "lets the win slip away",
            Some(0) => "perfect",
            Some(_) => "costs a move",
            None => "unproved",
        };
        [
            (index + 1).to_string(),
            labels.of(verdict.colour).into(),
            verdict.remaining.to_string(),
            totals[index + 1].to_string(),
            perfect(verdict, labels).map_or("?".into(), |perfect| perfect.join(" ")),
            outcome.into(),
        ]
    }));

    let costing = |cost| review.moves.iter().filter(|verdict| verdict.cost == cost).count();
    let (perfect, moves) = (costing(Some(0)), count(review.moves.len(), "move"));
    let unproved = match costing(None) {
        0 => String::new(),
        unproved => format!(", {unproved} unproved"),
    };
    let lines = align(&rows, [true, false, true, true, false, false]);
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
