//! `floodit play`: choosing the game, and playing it from a pipe.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use floodit_core::{Link, Round, Status};
use floodit_formats::{Format, Labels, Puzzle};
use floodit_game::{Action, Deal, Dealer, Palette, Rgb, Words, say};
use serde::Serialize;

use super::{
    dealing::{Mode, Options},
    source::{Screenshot, Source, one_of},
};
use crate::terminal::{self, system};

const EXAMPLES: &str = "\
Examples:
  floodit play daily
  floodit play custom --size 20x12 --colours 8 --difficulty hard
  floodit play drill
  floodit play board.txt --origin centre --limit 30
  echo 6252 | floodit play classic-7 --json

The full-screen game and --plain always keep records, wherever their input comes from. With --json, \
or with neither option and input that is not a terminal, play reads moves, prints how the game \
stands, and keeps no record. With a file, --size overrides what is detected and --limit sets the limit.";

#[derive(Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// classic, practice, bbc, daily, custom or drill; or a game code or link, a Tatham game ID, a file or a
    /// screenshot
    /// [default: the game in progress]
    #[arg(value_name = "MODE or SOURCE", value_hint = clap::ValueHint::FilePath)]
    game: Option<Source>,
    /// Play line by line, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Read moves from standard input, and print only how the game stands, as JSON
    #[arg(long, conflicts_with = "plain")]
    json: bool,
    /// The format of the file [default: detected]
    #[arg(long, value_name = "F", value_parser = one_of(Format::ALL), requires = "game")]
    format: Option<Format>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub(super) fn resume(plain: bool) -> Args {
        Args { plain, ..Args::default() }
    }

    pub(super) fn run(self) -> Result<()> {
        let is_piped = self.json || !(self.plain || io::stdin().is_terminal());
        let (link, puzzle, screenshot) = match self.options.mode(self.game.as_ref())? {
            Ok(Mode::Usual(deal)) if !is_piped => {
                let action = if deal == Deal::Drill { Action::Switch } else { Action::Deal };
                let is_chosen = self.game.is_some() || self.options.is_custom();
                return terminal::play(is_chosen.then(|| action(deal)), |_| Vec::new(), self.plain);
            }
            Ok(mode) => {
                let code = mode.deal(&mut Dealer::new(system::seed()?), system::today())?;
                let link = Link::from(code);
                (link.clone(), link.into(), None)
            }
            Err(source) => {
                ensure!(
                    !source.is_stdin(),
                    "play reads moves from standard input, so its board cannot come from there"
                );
                let reading = self.options.reading(self.format)?;
                let (puzzle, screenshot) = source.first_with_screenshot(reading)?;
                let puzzle = self.options.limited(puzzle);
                (puzzle.link().map_err(|remark| source.fault(&remark))?, puzzle, screenshot)
            }
        };
        if is_piped {
            return piped(&link, &puzzle.labels, self.json);
        }
        let screenshot = screenshot.as_ref();
        let notes = |words| notes(&puzzle, screenshot, words);
        terminal::play(Some(opening(link, &puzzle, screenshot)), notes, self.plain)
    }
}

/// A board from another game wears that game's colours, so that a hint can be followed there.
fn opening(mut link: Link, puzzle: &Puzzle, screenshot: Option<&Screenshot>) -> Action {
    let fills = screenshot.map(|it| it.fills.clone());
    if let Some(fills) = fills.or_else(|| puzzle.is_tathams().then(Palette::tathams_fills)) {
        link = link.with_fills(&fills.iter().map(|&Rgb(r, g, b)| [r, g, b]).collect::<Vec<_>>());
    }
    if link.is_over() { Action::Examine(link) } else { Action::Open(link.to_string()) }
}

/// How the board was read. Standard error has been told, but the full screen hides that.
fn notes(puzzle: &Puzzle, screenshot: Option<&Screenshot>, words: Words) -> Vec<String> {
    let mut notes: Vec<_> = puzzle.notes.iter().map(|note| words.diagnostic(note)).collect();
    notes.dedup();
    if let Some(screenshot) = screenshot {
        let size = floodit_game::size(puzzle.board.size());
        notes.push(say!(words, "screenshot-read", size = size, colours = screenshot.fills.len()));
        notes.extend((!screenshot.is_sure).then(|| words.text("screenshot-doubtful")));
    }
    notes
}

#[derive(Serialize)]
struct Standing {
    status: &'static str,
    moves: usize,
    limit: Option<usize>,
    score: Option<usize>,
    flooded: usize,
    cells: usize,
}

fn piped(link: &Link, labels: &Labels, json: bool) -> Result<()> {
    let (mut round, input) = (link.round(), Source::from("-"));
    for (line, number) in floodit_formats::text_lines(input.open()?).zip(1_u64..) {
        let line = line.map_err(|remark| input.fault(&remark))?;
        round.extend(labels.read(&line).with_context(|| format!("{input}:{number}"))?);
    }

    let text = if json {
        serde_json::to_string(&Standing {
            status: round.status().name(),
            moves: round.moves().len(),
            limit: round.limit(),
            score: round.score(),
            flooded: round.position().flooded(),
            cells: link.code().shape().size().cells(),
        })?
    } else {
        describe(&round, labels)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn describe(round: &Round, labels: &Labels) -> String {
    let board = round.position().board();
    let rows = board.cells().chunks(board.size().width()).map(|row| labels.spell(row) + "\n");
    let limit = round.limit().map(|limit| format!("/{limit}")).unwrap_or_default();
    let ending = match (round.status(), round.score()) {
        (Status::Won, Some(score)) => format!("  You win! Score {score}"),
        (Status::Won, None) => "  You win!".into(),
        (Status::Lost, _) => "  Out of moves".into(),
        (Status::Playing, _) => String::new(),
    };
    let (moves, percent) = (round.moves().len(), round.position().percent());
    format!("{}Moves {moves}{limit}  Flooded {percent}%{ending}", rows.collect::<String>())
}
