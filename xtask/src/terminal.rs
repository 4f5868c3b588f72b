//! The terminal game's picture and timings, both taken from the real program in a pseudo-terminal.

// The tests use more of it than these chores do.
#[allow(dead_code)]
#[path = "../../crates/floodit/tests/terminal/pty.rs"]
mod pty;
mod svg;
mod timing;

use std::{thread, time::Duration};

use anyhow::Result;
use xshell::Shell;

use crate::program;
use pty::Pty;
pub(crate) use timing::time;

const PICTURE: &str = "docs/pictures/terminal.svg";
const GAME: &str = "classic-7:5631214236251643256136215";

/// Takes a picture of a review, with a reason on show.
pub(crate) fn picture(sh: &Shell) -> Result<()> {
    let (program, home) = (program::build(sh, "dev")?, sh.create_temp_dir()?);
    let mut game = Pty::floodit(&program, &["play", GAME], home.path(), (120, 34));
    game.shows("Review").send("v").shows("Show me").send("j").shows("Watch green");
    // Nothing marks the end of that frame.
    thread::sleep(Duration::from_secs(1));
    let screen = game.until("a screen", |screen| Some(screen.clone()));
    sh.write_file(PICTURE, svg::draw(&screen))?;
    eprintln!("Wrote {PICTURE}");
    Ok(())
}
