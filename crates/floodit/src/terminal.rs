//! The game in a terminal, full-screen or line by line, and the file that it is stored in.

pub(crate) mod bars;
pub(crate) mod files;
mod keeper;
pub(crate) mod locale;
mod plain;
pub(crate) mod stored;
pub(crate) mod system;
mod tui;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::{Result, ensure};
use floodit_game::{Action, Game};

use stored::StoredFile;
use system::tell;

/// Resumes the game in progress, does the `first` action, and plays until the player leaves.
pub(crate) fn play(first: Option<Action>, is_plain: bool) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(
        is_plain || io::stdout().is_terminal() && !is_dumb,
        "the full-screen game needs a terminal to draw on: for lines of text, use --plain"
    );
    let seed = system::seed()?;
    // Reading needs no lock, and the first save does whatever else is left to do.
    let mut game = Game::new(&mut StoredFile::lock_within(Duration::ZERO), seed, system::now());
    if let Some(Err(refusal)) = first.map(|action| game.act(action, system::now())) {
        // It may be the only word of a document that was set aside.
        game.view().notice.into_iter().for_each(tell);
        return Err(refusal.into());
    }
    if is_plain { plain::run(game) } else { tui::run(game) }
}
