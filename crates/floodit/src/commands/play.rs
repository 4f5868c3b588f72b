//! `floodit play`: choosing the game, and playing it from a pipe.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use floodit_core::{
    Link, Round, Status,
    format::{self, Format, Labels, Puzzle},
};
use floodit_game::{Action, Deal, Dealer, Limit};
use serde::Serialize;

use super::{
    dealing::Custom,
    source::{Reading, Source, one_of},
};

const EXAMPLES: &str = "\
Examples:
  floodit play daily
  floodit play custom --size 20x12 --colours 8 --difficulty hard
  floodit play board.txt --limit 30
  echo 6252 | floodit play classic-7 --json

The full-screen game and --plain always keep records, wherever their input comes from. With --json, \
or with neither option and input that is not a terminal, play reads moves, prints how the game \
stands, and keeps no record. With a file, --size overrides what is detected and --limit sets the limit.";

#[derive(Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// classic, bbc, daily or custom; or a game code or link, a Tatham game ID or a file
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
    custom: Custom,
}

enum Choice {
    Mode(Deal),
    Board(Link, Labels),
}

impl Args {
    pub(super) fn resume(plain: bool) -> Args {
        Args { plain, ..Args::default() }
    }

    pub(super) fn run(self) -> Result<()> {
        let choice = self.choice()?;
        if self.json || !(self.plain || io::stdin().is_terminal()) {
            return piped(choice, self.json);
        }
        let action = match choice {
            _ if self.game.is_none() && !self.custom.is_chosen() => None,
            Choice::Mode(deal) => Some(Action::Deal(deal)),
            Choice::Board(link, _) => Some(Action::Open(link.to_string())),
        };
        crate::terminal::play(action, |_| Vec::new(), self.plain)
    }

    fn choice(&self) -> Result<Choice> {
        if let Some(deal) = self.custom.mode(self.game.as_ref().map(Source::text))? {
            return Ok(Choice::Mode(deal));
        }
        let source = self.game.as_ref().context("there is no game to play")?;
        let Custom { size, colours, difficulty, limit } = self.custom;
        ensure!(
            !source.is_stdin(),
            "play reads moves from standard input, so its board cannot come from there"
        );
        ensure!(
            colours.is_none() && difficulty.is_none(),
            "--colours and --difficulty are for the custom mode"
        );

        let mut puzzle = source.first(Reading { format: self.format, size, origin: None })?;
        match limit {
            Some(Limit::Moves(moves)) => puzzle.limit = Some(moves),
            Some(_) => puzzle.limit = None,
            None => {}
        }
        Ok(Choice::Board(puzzle.link().map_err(|remark| source.fault(&remark))?, puzzle.labels))
    }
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

fn piped(choice: Choice, json: bool) -> Result<()> {
    let (link, labels) = match choice {
        Choice::Board(link, labels) => (link, labels),
        Choice::Mode(deal) => {
            let mut dealer = Dealer::new(crate::terminal::system::seed()?);
            let link = Link::from(dealer.deal(deal, crate::terminal::system::today())?);
            (link.clone(), Puzzle::from(link).labels)
        }
    };
    let (mut round, input) = (link.round(), Source::from("-"));
    for (line, number) in format::text_lines(input.open()?).zip(1_u64..) {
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
        describe(&round, &labels)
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
