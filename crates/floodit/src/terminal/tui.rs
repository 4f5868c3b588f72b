//! The full-screen game. It turns keys and clicks into the game's actions, and draws its view.

mod app;
mod appearance;
mod canvas;
mod chart;
mod coach;
mod command;
mod context;
mod grid;
mod inbox;
mod key;
mod pages;
mod play;
mod ripple;
mod screen;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use floodit_game::Game;

use super::{
    locale::Charset,
    saver::{RETRY, Saver},
    system::{self, print_to_stderr},
};
use app::App;
use appearance::Depth;
use coach::Coach;
use command::Effect;
use inbox::{Arrival, Inbox};
use screen::Screen;

/// Keys typed ahead are played together, but no more than this between two saves.
const MOST_AT_ONCE: usize = 32;
/// How often an idle game looks at its terminal, the date, and what other games have saved.
const PULSE: Duration = Duration::from_millis(500);

/// Plays `game` until the player quits or a signal ends the program.
pub(crate) fn run(game: Game) -> Result<()> {
    let mut app = App::new(game, Depth::detect(), Charset::detect());
    let mut saver = Saver::default();
    // Signals are caught before the terminal is changed, so that none can leave it changed.
    let inbox = Inbox::open().context("cannot listen for signals")?;
    let outcome = event_loop(&mut app, &inbox, &mut saver);
    let known = app.game().storage_trouble().cloned();
    app.save(&mut saver.finish());
    if let Some(trouble) = app.game().storage_trouble().filter(|&it| Some(it) != known.as_ref()) {
        print_to_stderr(trouble.words(app.game().words()));
    }
    if let Some(signal) = outcome.context("cannot use the terminal")? {
        inbox::raise(signal)?;
    }
    Ok(())
}

/// Returns the signal that ended the game, if one did.
fn event_loop(app: &mut App, inbox: &Inbox, saver: &mut Saver) -> std::io::Result<Option<i32>> {
    let mut screen = Screen::enter()?;
    let mut coach = Coach::new(inbox.sender());
    inbox.read_terminal();
    while !screen.is_gone() {
        app.animate(Instant::now(), system::now());
        screen.draw(|buffer| app.draw(buffer))?;
        if app.is_unsaved() || saver.is_owed() || saver.is_behind() {
            saver.save(|file| app.save(file));
            screen.draw(|buffer| app.draw(buffer))?;
        }
        coach.ask(app.game().question());
        let idle = if saver.is_owed() { RETRY } else { PULSE };
        let patience = app.next_frame().map_or(idle, |frame| frame.min(idle));
        for arrival in inbox.wait(patience).take(MOST_AT_ONCE) {
            let effect = match arrival {
                Arrival::Terminal(event) => app.handle(event?, system::now()),
                Arrival::Answer(answer) => app.take_answer(coach.collect(answer)),
                Arrival::Signal(signal) => return Ok(Some(signal)),
                Arrival::Effect(effect) => Some(effect),
            };
            match effect {
                Some(Effect::Quit) => return Ok(None),
                Some(Effect::Copy(text)) => screen.copy(&text)?,
                Some(Effect::Redraw) => screen.leave_during(|| Ok(()))?,
                Some(Effect::Suspend) => {
                    saver.save(|file| app.save(file));
                    screen.leave_during(inbox::suspend)?;
                }
                None => {}
            }
        }
    }
    Ok(None)
}
