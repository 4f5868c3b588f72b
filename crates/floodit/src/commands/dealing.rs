//! A MODE argument and Custom's options, which `play` and `deal` share.

use anyhow::{Result, ensure};
use floodit_core::{Code, Shape, Size};
use floodit_game::{Deal, Limit, Recipe};

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "Custom games")]
pub(super) struct Custom {
    /// The board's size, or one number for a square: sides of 2 to 64 [default: 14]
    #[arg(long, value_name = "WxH")]
    pub(super) size: Option<Size>,
    /// How many colours: 2 to 16 [default: 6]
    #[arg(long, alias = "colors", value_name = "K")]
    pub(super) colours: Option<usize>,
    /// How many moves to allow [default: medium]
    #[arg(long, value_name = "LEVEL", conflicts_with = "limit")]
    pub(super) difficulty: Option<Difficulty>,
    /// Allow this many moves, or any number
    #[arg(long, value_name = "N|none", value_parser = limit)]
    pub(super) limit: Option<Limit>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Difficulty {
    /// Par + 5
    Easy,
    /// Par + 2
    Medium,
    /// Par
    Hard,
}

fn limit(text: &str) -> Result<Limit, String> {
    match text.parse() {
        Ok(moves @ 1..=Code::HIGHEST_LIMIT) => Ok(Limit::Moves(moves)),
        _ if text.eq_ignore_ascii_case("none") => Ok(Limit::None),
        _ => Err(format!("a limit is 1 to {} moves, or none", Code::HIGHEST_LIMIT)),
    }
}

impl Custom {
    pub(super) fn is_chosen(self) -> bool {
        self.size.is_some()
            || self.colours.is_some()
            || self.difficulty.is_some()
            || self.limit.is_some()
    }

    /// What to deal, unless `argument` is something other than a mode.
    /// With no argument, any of Custom's options chooses Custom.
    pub(super) fn mode(self, argument: Option<&str>) -> Result<Option<Deal>> {
        let usual = if self.is_chosen() { "custom" } else { "classic" };
        let deal = match argument.unwrap_or(usual).to_ascii_lowercase().as_str() {
            "classic" => Deal::Classic,
            "bbc" => Deal::Bbc,
            "daily" => Deal::Daily,
            "custom" => return Ok(Some(Deal::Custom(self.recipe()?))),
            _ => return Ok(None),
        };
        self.refuse()?;
        Ok(Some(deal))
    }

    /// Fails if any of the options was given, where they would do nothing.
    pub(super) fn refuse(self) -> Result<()> {
        ensure!(
            !self.is_chosen(),
            "--size, --colours, --difficulty and --limit are for the custom mode"
        );
        Ok(())
    }

    fn recipe(self) -> Result<Recipe> {
        let usual = Recipe::default();
        let size = self.size.unwrap_or(usual.shape.size());
        let shape = Shape::new(size, self.colours.unwrap_or(usual.shape.colours()))?;
        let limit = self.difficulty.map(|difficulty| match difficulty {
            Difficulty::Easy => Limit::Easy,
            Difficulty::Medium => Limit::Medium,
            Difficulty::Hard => Limit::Hard,
        });
        Ok(Recipe { shape, limit: limit.or(self.limit).unwrap_or(usual.limit) })
    }
}
