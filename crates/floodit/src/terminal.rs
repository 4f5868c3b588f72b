//! The game in a terminal, full-screen or line by line, and the file that it is stored in.

pub(crate) mod files;
pub(crate) mod locale;
mod plain;
mod saver;
pub(crate) mod stored;
pub(crate) mod system;
mod tui;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::{Result, ensure};
use floodit_game::{Action, Game, Words};

use stored::StoredFile;
use system::print_to_stderr;

/// Returns to what was last on the screen, does the `first` action, and plays until the player
/// leaves. `notes` words whatever they should know of how that action's board was read.
pub(crate) fn play(
    first: Option<Action>,
    notes: impl FnOnce(Words) -> Vec<String>,
    is_plain: bool,
) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(
        is_plain || io::stdout().is_terminal() && !is_dumb,
        "the full-screen game needs a terminal to draw on: for lines of text, use --plain"
    );
    let seed = system::seed()?;
    // Reading needs no lock, and the first save does whatever else is left to do.
    let mut game = Game::new(&mut StoredFile::lock_within(Duration::ZERO), seed, system::now());
    game.follow_locale(locale::language());
    if let Some(Err(refusal)) = first.map(|action| game.act(action, system::now())) {
        // It may be the only word of a document that was set aside.
        game.storage_trouble()
            .into_iter()
            .for_each(|trouble| print_to_stderr(trouble.words(game.words())));
        return Err(refusal.into());
    }
    let note = game.words().sentences(notes(game.words()));
    game.notify(Some(note).filter(|note| !note.is_empty()));
    if is_plain { plain::run(game) } else { tui::run(game) }
}
