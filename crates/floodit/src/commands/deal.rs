//! `floodit deal`: fresh boards, or those of a source.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use floodit_core::Link;
use floodit_formats::Format;
use floodit_game::{Deal, Dealer, Limit};

use super::{
    dealing::{Mode, Options},
    print_to_stderr,
    source::{Source, one_of},
};
use crate::terminal::system;

const EXAMPLES: &str = "\
Examples:
  floodit deal --count 1000 --seed 1 > boards.txt
  floodit deal custom --size 20x12 --colours 8 --format code
  floodit deal drill --level 3 --count 10 --format code
  floodit deal bbc-1 --format grid
  floodit deal shot.png";

const WRITTEN: &[Format] =
    &[Format::Line, Format::Grid, Format::Sized, Format::Tatham, Format::Code];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// classic, bbc, daily, custom or drill; or a game code or link, a Tatham game ID, a file, a
    /// screenshot, or - for standard input [default: classic]
    #[arg(value_name = "MODE or SOURCE", value_hint = clap::ValueHint::FilePath)]
    game: Option<Source>,
    /// How many boards; for daily, how many days from today
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,
    /// Makes the whole run of deals repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to write the boards [default: line for dealt squares from 9x9 up, otherwise grid]
    #[arg(long, value_name = "F", value_parser = one_of(WRITTEN))]
    format: Option<Format>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let mut output = Output { has_grid: false };
        match self.options.mode(self.game.as_ref())? {
            Ok(mode) => self.deal(mode, &mut output),
            Err(source) => self.convert(source, &mut output),
        }
    }

    fn deal(&self, mut mode: Mode, output: &mut Output) -> Result<()> {
        // A difficulty takes a search and changes only the limit, which these formats leave out.
        if let Mode::Usual(Deal::Custom(recipe)) | Mode::From(recipe, ..) = &mut mode
            && !matches!(self.format, Some(Format::Tatham | Format::Code))
            && !matches!(recipe.limit, Limit::Moves(_))
        {
            recipe.limit = Limit::None;
        }
        let mut dealer = Dealer::new(self.seed.map_or_else(system::seed, Ok)?);
        let mut day = system::today();
        for dealt in 0..self.count {
            if mode == Mode::Usual(Deal::Daily) && dealt > 0 {
                day = day.next().context("the calendar ends")?;
            }
            output.link(&mode.deal(&mut dealer, day)?.into(), self.format)?;
        }
        Ok(())
    }

    fn convert(&self, source: &Source, output: &mut Output) -> Result<()> {
        let reading = self.options.reading(None)?;
        if source.is_missing() {
            // Such text as `1221` is a board too.
            let link = floodit_formats::read_one(source.text()).and_then(|it| it.link()).with_context(|| {
                format!("{source} is no file, and deal takes classic, bbc, daily, custom, drill or a source")
            })?;
            return self.convert(&link.to_string().into(), output);
        }
        let is_code = source.named().is_some();
        let held =
            if is_code { "a code is one board" } else { "all of a file's boards are printed" };
        ensure!(self.count == 1, "{held}: --count needs a mode");
        ensure!(!is_code || reading.size.is_none(), "--size is for the custom mode and for files");

        for puzzle in source.puzzles(reading, print_to_stderr) {
            let puzzle = self.options.limited(puzzle?);
            if !is_code && matches!(self.format, None | Some(Format::Grid)) {
                output.print(&floodit_formats::write_grid(&puzzle), Format::Grid)?;
            } else {
                output.link(&puzzle.link().map_err(|why| source.fault(&why))?, self.format)?;
            }
        }
        Ok(())
    }
}

struct Output {
    has_grid: bool,
}

impl Output {
    fn link(&mut self, link: &Link, format: Option<Format>) -> Result<()> {
        let format = format.unwrap_or_else(|| unambiguous(link));
        self.print(&floodit_formats::write(link, format)?, format)
    }

    fn print(&mut self, board: &str, format: Format) -> Result<()> {
        let gap = if self.has_grid { "\n" } else { "" };
        self.has_grid = format == Format::Grid;
        Ok(io::stdout().write_all((gap.to_owned() + board).as_bytes())?)
    }
}

/// Shorter lines could be the rows of one board, and no line has an origin.
fn unambiguous(link: &Link) -> Format {
    let board = link.code().board();
    let (size, is_from_corner) = (board.size(), board.origin() == 0);
    let is_line = size.width() == size.height() && size.width() >= 9 && is_from_corner;
    if is_line { Format::Line } else { Format::Grid }
}
