//! `floodit deal`: fresh boards, or the board of a code.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use floodit_core::{
    Link, Size,
    format::{self, Format},
};
use floodit_game::{Deal, Dealer, Limit};

use super::{dealing::Custom, source::one_of};

const EXAMPLES: &str = "\
Examples:
  floodit deal --count 1000 --seed 1 > boards.txt
  floodit deal custom --size 20x12 --colours 8 --format code
  floodit deal bbc-1 --format grid";

const WRITTEN: &[Format] = &[Format::Line, Format::Grid, Format::Tatham, Format::Code];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// classic, bbc, daily or custom, or a game code or link [default: classic]
    #[arg(value_name = "MODE or CODE")]
    game: Option<String>,
    /// How many boards; for daily, how many days from today
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,
    /// Makes the whole run of deals repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to write the boards [default: line for squares from 9x9 up, otherwise grid]
    #[arg(long, value_name = "F", value_parser = one_of(WRITTEN))]
    format: Option<Format>,
    #[command(flatten)]
    custom: Custom,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let Some(mut deal) = self.custom.mode(self.game.as_deref())? else {
            let link = format::read_link(self.game.as_deref().unwrap_or_default())
                .context("deal takes classic, bbc, daily, custom or a code")?;
            self.custom.refuse()?;
            ensure!(self.count == 1, "a code is one board: --count needs a mode");
            return self.print(&link, true);
        };

        // A difficulty takes a search and changes only the limit, which these formats leave out.
        if let (Deal::Custom(recipe), None | Some(Format::Line | Format::Grid)) =
            (&mut deal, self.format)
            && !matches!(recipe.limit, Limit::Moves(_))
        {
            recipe.limit = Limit::None;
        }
        let mut dealer = Dealer::new(self.seed.map_or_else(crate::terminal::system::seed, Ok)?);
        let mut day = crate::terminal::system::today();
        for dealt in 0..self.count {
            if deal == Deal::Daily && dealt > 0 {
                day = day.next().context("the calendar ends")?;
            }
            self.print(&dealer.deal(deal, day)?.into(), dealt == 0)?;
        }
        Ok(())
    }

    fn print(&self, link: &Link, is_first: bool) -> Result<()> {
        let format = self.format.unwrap_or(unambiguous(link.code().shape().size()));
        let gap = if format == Format::Grid && !is_first { "\n" } else { "" };
        Ok(io::stdout().write_all((gap.to_owned() + &format::write(link, format)?).as_bytes())?)
    }
}

/// Shorter lines could be the rows of one board.
fn unambiguous(size: Size) -> Format {
    if size.width() == size.height() && size.width() >= 9 { Format::Line } else { Format::Grid }
}
