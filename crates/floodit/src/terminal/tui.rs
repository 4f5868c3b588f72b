//! The full-screen game. It turns keys and clicks into the game's actions, and draws its view.

mod app;
mod canvas;
mod coach;
mod grid;
mod input;
mod key;
mod look;
mod news;
mod page;
mod paint;
mod ripple;
mod screen;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use floodit_game::Game;

use super::{
    keeper::{Keeper, RETRY},
    locale::Charset,
    system::{self, tell},
};
use app::{App, Effect};
use coach::Coach;
use look::Depth;
use news::{Inbox, News};
use screen::Screen;

/// Keys typed ahead are played together, but no more than this between two saves.
const MOST_AT_ONCE: usize = 32;
/// How often an idle game looks at its terminal, the date, and what other games have saved.
const PULSE: Duration = Duration::from_millis(500);

/// Plays `game` until the player quits or a signal ends the program.
pub(crate) fn run(game: Game, note: Option<String>) -> Result<()> {
    let mut app = App::new(game, note, Depth::detect(), Charset::detect());
    let mut keeper = Keeper::default();
    // Signals are caught before the terminal is changed, so that none can leave it changed.
    let inbox = Inbox::open().context("cannot listen for signals")?;
    let outcome = play(&mut app, &inbox, &mut keeper);
    let told = app.notice().map(str::to_owned);
    app.save(&mut keeper.finish());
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
fn play(app: &mut App, inbox: &Inbox, keeper: &mut Keeper) -> std::io::Result<Option<i32>> {
    let mut screen = Screen::enter()?;
    let mut coach = Coach::new(inbox.sender());
    inbox.read_terminal();
    while !screen.is_gone() {
        app.animate(Instant::now(), system::now());
        screen.draw(|buffer| app.draw(buffer))?;
        if app.is_unsaved() || keeper.is_owed() || keeper.is_behind() {
            keeper.save(|file| app.save(file));
            screen.draw(|buffer| app.draw(buffer))?;
        }
        coach.ask(app.game().question().or_else(|| app.game().further_question()));
        let idle = if keeper.is_owed() { RETRY } else { PULSE };
        let patience = app.next_frame().map_or(idle, |frame| frame.min(idle));
        for news in inbox.wait(patience).take(MOST_AT_ONCE) {
            let effect = match news {
                News::Terminal(event) => app.handle(event?, system::now()),
                News::Answer(answer) => app.hear(coach.collect(answer), system::now()),
                News::Signal(signal) => return Ok(Some(signal)),
                News::Suspend => Some(Effect::Suspend),
                News::Continued => Some(Effect::Redraw),
            };
            match effect {
                Some(Effect::Quit) => return Ok(None),
                Some(Effect::Copy(text)) => screen.copy(&text)?,
                Some(Effect::Redraw) => screen.leave_during(|| Ok(()))?,
                Some(Effect::Suspend) => {
                    keeper.save(|file| app.save(file));
                    screen.leave_during(news::suspend)?;
                }
                None => {}
            }
        }
    }
    Ok(None)
}
