//! The full-screen game. It turns keys and clicks into the game's actions, and draws its view.

mod app;
mod canvas;
mod coach;
mod grid;
mod input;
mod look;
mod news;
mod page;
mod ripple;
mod screen;
#[cfg(test)]
mod tests;

use std::time::Instant;

use anyhow::{Context, Result};
use floodit_game::Game;

use super::{
    stored::StoredFile,
    system::{self, tell},
};
use app::{App, Effect};
use coach::Coach;
use look::Depth;
use news::{Inbox, News};
use screen::Screen;

/// Keys typed ahead are played together, but no more than this between two saves.
const MOST_AT_ONCE: usize = 32;

/// Plays `game` until the player quits or a signal ends the program.
pub(crate) fn run(game: Game) -> Result<()> {
    let mut app = App::new(game, Depth::detect());
    // Signals are caught before the terminal is changed, so that none can leave it changed.
    let inbox = Inbox::open().context("cannot listen for signals")?;
    let outcome = play(&mut app, &inbox);
    let told = app.notice().map(str::to_owned);
    app.save(&mut StoredFile::lock());
    if let Some(news) = app.notice()
        && told.as_deref() != Some(news)
    {
        tell(news);
    }
    if let Some(signal) = outcome.context("cannot use the terminal")? {
        news::obey(signal)?;
    }
    Ok(())
}

/// Returns the signal that ended the game, if one did.
fn play(app: &mut App, inbox: &Inbox) -> std::io::Result<Option<i32>> {
    let mut screen = Screen::enter()?;
    let mut coach = Coach::new(inbox.sender());
    inbox.read_terminal();
    loop {
        app.animate(Instant::now(), system::now());
        screen.draw(|frame| app.draw(frame))?;
        coach.ask(app.game().question());
        if app.is_unsaved() {
            app.save(&mut StoredFile::lock());
            screen.draw(|frame| app.draw(frame))?;
        }
        for news in inbox.wait(app.next_frame()).take(MOST_AT_ONCE) {
            match news {
                News::Terminal(event) => match app.handle(event?, system::now()) {
                    Some(Effect::Quit) => return Ok(None),
                    Some(Effect::Copy(text)) => screen.copy(&text)?,
                    Some(Effect::Redraw) => screen.forget()?,
                    Some(Effect::Suspend) => {
                        app.save(&mut StoredFile::lock());
                        screen.leave_during(news::suspend)?;
                    }
                    None => {}
                },
                News::Answer(answer) => app.hear(coach.collect(answer)),
                News::Signal(signal) => return Ok(Some(signal)),
            }
        }
    }
}
