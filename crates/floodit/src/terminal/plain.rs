//! The game line by line, for a screen reader: no colour, no layout, and nothing redrawn.

mod board;
mod colours;
mod commands;
mod console;
mod reading;
mod review;

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use anyhow::{Context, Result, bail, ensure};
use floodit_core::Colour;
use floodit_game::{
    Action, Game, say,
    view::{MessageKind, OfferKind, Scene, View},
};

use super::{
    saver::{RETRY, Saver},
    system::{self, print_to_stderr},
};
use console::Console;

/// Plays `game` until the player quits or the input ends.
pub(crate) fn run(game: Game) -> Result<()> {
    let mut plain = Plain { game, saver: Saver::default(), lines: Vec::new(), owes_result: false };
    let outcome = plain.play();
    let Plain { mut game, saver, .. } = plain;
    game.save(&mut saver.finish());
    game.storage_trouble()
        .into_iter()
        .for_each(|trouble| print_to_stderr(trouble.words(game.words())));
    outcome
}

struct Plain {
    game: Game,
    saver: Saver,
    /// What is still to be printed.
    lines: Vec<String>,
    /// Whether a result has been told before the coach knew its distance from par or from a win.
    owes_result: bool,
}

impl Plain {
    fn play(&mut self) -> Result<()> {
        let mut console = Console::open()?;
        self.read_notices();
        self.game.think();
        if let Scene::Watch(_) = self.game.view().scene {
            self.act(Action::Back)?;
        }
        self.introduce();
        self.say(self.text("plain-welcome"));
        loop {
            self.save();
            console.write(self.lines.drain(..))?;
            if std::mem::take(&mut self.owes_result) {
                self.read_lead();
                continue;
            }
            let before = self.moves_made();
            let Some(line) = self.read_line(&mut console)? else { return Ok(()) };
            self.catch_up()?;
            let has_moved_on = self.moves_made() != before;
            if has_moved_on {
                self.say(self.text("plain-elsewhere"));
                self.say(self.game.view().announcement);
            }
            match self.execute(line.trim(), has_moved_on) {
                Ok(ControlFlow::Break(())) => return Ok(()),
                Ok(ControlFlow::Continue(())) => {}
                Err(cause) => {
                    self.say(say!(self.game.words(), "plain-sorry", cause = cause.to_string()));
                }
            }
        }
    }

    /// Waits for a line. Meanwhile it makes any save that is owed, and the coach thinks on.
    fn read_line(&mut self, console: &mut Console) -> Result<Option<String>> {
        let (has_come, is_live) = (&AtomicBool::new(false), console.is_live());
        let is_over = move || has_come.load(Ordering::Relaxed);
        thread::scope(|scope| {
            scope.spawn(move || {
                while !is_over() {
                    if self.saver.is_owed() {
                        thread::sleep(RETRY);
                    } else {
                        let asked = is_live.then(|| self.game.question()).flatten();
                        let Some(answer) = asked.and_then(|it| it.answer(&is_over)) else { break };
                        self.game.take_answer(answer);
                    }
                    self.save();
                }
            });
            let line = console.read();
            has_come.store(true, Ordering::Relaxed);
            line
        })
    }

    /// Learns the time and what other terminals have done.
    fn catch_up(&mut self) -> Result<()> {
        self.game.act(Action::Refresh, system::now())?;
        if self.saver.is_behind() {
            self.save();
        }
        Ok(())
    }

    /// A review has none, since it may move by itself as the coach thinks on.
    fn moves_made(&self) -> Option<Vec<Colour>> {
        Some(self.game.view())
            .filter(|view| view.scene.review().is_none())
            .map(|view| view.board.line)
    }

    /// Does an `action` that puts another attempt on the table.
    fn begin(&mut self, action: Action) -> Result<()> {
        let (before, after) = (self.game.view(), self.act(action)?);
        // A deal that is refused leaves the game as it was, and a notice says why.
        if after.header.attempt != before.header.attempt
            || after.message(MessageKind::Notice).is_none()
        {
            self.introduce();
        }
        Ok(())
    }

    /// Takes up what is on offer. The method always is.
    fn accept(&mut self, kind: OfferKind) -> Result<()> {
        let method = || self.game.present(self.game.words()).method().swap_remove(0).offer;
        let offer = self.game.view().offer(kind).cloned();
        let offer = offer.or_else(|| (kind == OfferKind::Learn).then(method));
        self.act(offer.context(self.text("plain-no-offer"))?.action)?;
        match kind {
            OfferKind::Friend => self.review(None)?,
            OfferKind::Reveal => self.read_position(),
            _ => self.introduce(),
        }
        Ok(())
    }

    fn text(&self, id: &str) -> String {
        self.game.words().text(id)
    }

    fn say(&mut self, text: impl Into<String>) {
        self.lines.push(text.into());
    }

    fn act(&mut self, action: Action) -> Result<View> {
        if let Err(cause) = self.game.act(action, system::now()) {
            self.game.notify(None);
            bail!(cause.words(self.game.words()));
        }
        // Thinking can take seconds, and the player may not wait.
        if self.game.question().is_some_and(|question| question.is_urgent) {
            self.saver.save(|file| _ = self.game.save(file));
        }
        self.game.think();
        Ok(self.game.view())
    }

    fn save(&mut self) {
        self.saver.save(|file| _ = self.game.save(file));
        self.read_notices();
    }

    fn read_notices(&mut self) {
        while let Some(notice) = self.game.view().message(MessageKind::Notice) {
            self.say(notice);
            let _ = self.game.act(Action::Dismiss, system::now());
        }
    }

    fn introduce(&mut self) {
        self.lines.extend(reading::introduction(&self.game.view(), self.game.words()));
    }

    fn pick(&mut self, colour: Colour) -> Result<()> {
        let before = self.game.view();
        ensure!(matches!(before.scene, Scene::Play(_)), self.text("plain-over"));
        if before.header.coached {
            self.act(Action::Pick(colour))?;
        } else {
            // Without thinking, or the last move would wait for the whole review.
            self.game.act(Action::Pick(colour), system::now())?;
        }
        let after = self.game.view();
        self.owes_result = after.scene.result().is_some_and(|it| !it.is_measured);
        self.lines.extend(reading::outcome(colour, &before, &after, self.game.words()));
        Ok(())
    }

    fn read_lead(&mut self) {
        self.game.think();
        if let Some(result) = self.game.view().scene.result().filter(|it| it.is_measured) {
            self.say(self.game.words().sentence(&result.lead));
        }
    }

    fn hint(&mut self) -> Result<()> {
        self.announce(Action::Hint, |view| matches!(view.scene, Scene::Play(_)), "plain-over")
    }

    /// Does `action` in the game itself, if it `is_possible`, and otherwise gives that `refusal`.
    fn announce(
        &mut self,
        action: Action,
        is_possible: fn(&View) -> bool,
        refusal: &str,
    ) -> Result<()> {
        let before = self.game.view();
        // Leaving the review of a friend's game returns to another, which the player did not mean.
        if before.scene.review().is_some()
            && self.act(Action::Back)?.header.attempt != before.header.attempt
        {
            self.introduce();
            return Ok(());
        }
        ensure!(is_possible(&self.game.view()), self.text(refusal));
        self.act(action)?;
        self.read_position();
        self.warn_if_newly_aided(before.header.aided);
        Ok(())
    }

    fn warn_if_newly_aided(&mut self, was_aided: bool) {
        if self.game.view().header.aided && !was_aided {
            self.say(self.text("plain-aided"));
        }
    }
}
