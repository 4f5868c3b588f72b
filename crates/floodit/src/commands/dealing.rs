//! Which game a MODE or SOURCE argument and its options mean, which `play` and `deal` share.

use anyhow::{Result, ensure};
use floodit_core::{Code, Day, Shape, Size};
use floodit_formats::{Format, Puzzle};
use floodit_game::{Deal, Dealer, Limit, Recipe};

use super::source::{Origin, Reading, Source};

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "The board")]
pub(super) struct Options {
    /// The board's size, or one number for a square: sides of 2 to 64 [default: 14, or detected]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How many colours, in a custom game or a picture: 2 to 16 [default: 6, or detected]
    #[arg(long, alias = "colors", value_name = "K")]
    colours: Option<usize>,
    /// Where the flood starts: top-left, centre, or ROW,COLUMN from 0 [default: top-left, or the
    /// source's]
    #[arg(long, value_name = "PLACE", value_parser = Origin::parse)]
    origin: Option<Origin>,
    /// Read a source's labels that differ only in case, such as b and B, as different colours
    #[arg(long)]
    keep_case: bool,
    /// How many moves a custom game allows [default: medium]
    #[arg(long, value_name = "LEVEL", conflicts_with = "limit")]
    difficulty: Option<Difficulty>,
    /// Allow this many moves, or any number
    #[arg(long, value_name = "N|none", value_parser = limit)]
    limit: Option<Limit>,
    /// A drill's level: 1 to 10
    #[arg(long, value_name = "L")]
    level: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Difficulty {
    /// Enough for taking the most cells to win four games in five
    Gentle,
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

/// What to deal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// One of the game's own.
    Usual(Deal),
    /// A drill of this level.
    Drill(usize),
    /// A custom game from this row and column, which is neither the corner nor the centre.
    From(Recipe, usize, usize),
}

impl Mode {
    pub(super) fn deal(self, dealer: &mut Dealer, day: Day) -> Result<Code> {
        Ok(match self {
            Mode::Usual(deal) => dealer.deal(deal, day),
            Mode::Drill(level) => dealer.drill(level),
            Mode::From(recipe, row, column) => dealer.deal_from(recipe, row, column),
        }?)
    }
}

impl Options {
    pub(super) fn is_custom(self) -> bool {
        self.size.is_some()
            || self.colours.is_some()
            || self.origin.is_some()
            || self.difficulty.is_some()
            || self.limit.is_some()
    }

    /// What to deal, or else the source that `argument` is.
    /// With no argument, the options choose the mode that they are for.
    pub(super) fn mode(self, argument: Option<&Source>) -> Result<Result<Mode, &Source>> {
        let name = match argument {
            Some(argument) => argument.text().to_ascii_lowercase(),
            None if self.level.is_some() => "drill".into(),
            None if self.is_custom() => "custom".into(),
            None => "classic".into(),
        };
        let is_drill = matches!(&name[..], "drill" | "drills");
        ensure!(is_drill || self.level.is_none(), "--level is for the drill mode");
        let mode = match (&name[..], argument) {
            _ if is_drill => self.level.map_or(Mode::Usual(Deal::Drill), Mode::Drill),
            ("practice", _) => Mode::Usual(Deal::Practice),
            ("bbc", _) => Mode::Usual(Deal::Bbc),
            ("daily", _) => Mode::Usual(Deal::Daily),
            ("custom", _) => return self.custom().map(Ok),
            ("classic", _) | (_, None) => Mode::Usual(Deal::Classic),
            (_, Some(source)) => return Ok(Err(source)),
        };
        ensure!(
            !self.is_custom(),
            "--size, --colours, --origin, --difficulty and --limit are for the custom mode"
        );
        Ok(Ok(mode))
    }

    /// How to read a source.
    pub(super) fn reading(self, format: Option<Format>) -> Result<Reading> {
        ensure!(self.difficulty.is_none(), "--difficulty is for the custom mode");
        let Options { origin, size, colours, keep_case, .. } = self;
        Ok(Reading { origin, format, size, colours, keep_case })
    }

    /// `puzzle` with any limit that was asked for.
    pub(super) fn limited(self, mut puzzle: Puzzle) -> Puzzle {
        match self.limit {
            Some(Limit::Moves(moves)) => puzzle.limit = Some(moves),
            Some(_) => puzzle.limit = None,
            None => {}
        }
        puzzle
    }

    fn custom(self) -> Result<Mode> {
        let usual = Recipe::default();
        let size = self.size.unwrap_or(usual.shape.size());
        let shape = Shape::new(size, self.colours.unwrap_or(usual.shape.colours()))?;
        let limit = self.difficulty.map(|difficulty| match difficulty {
            Difficulty::Gentle => Limit::Gentle,
            Difficulty::Easy => Limit::Easy,
            Difficulty::Medium => Limit::Medium,
            Difficulty::Hard => Limit::Hard,
        });
        let limit = limit.or(self.limit).unwrap_or(usual.limit);
        Ok(match self.origin.map_or((0, 0), |origin| origin.on(size)) {
            (0, 0) => Mode::Usual(Deal::Custom(Recipe { shape, limit })),
            cell if cell == Origin::Centre.on(size) => {
                Mode::Usual(Deal::Custom(Recipe { shape: shape.centred(), limit }))
            }
            (row, column) => Mode::From(Recipe { shape, limit }, row, column),
        })
    }
}
