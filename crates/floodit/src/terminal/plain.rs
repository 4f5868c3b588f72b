//! The game line by line, for a screen reader: no colour, no layout, and nothing redrawn.

mod board;
mod colours;
mod console;
mod reading;
mod request;
mod review;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};
use floodit_core::Colour;
use floodit_game::{
    Action, Game, say,
    view::{Scene, View},
};

use super::{
    keeper::{Keeper, RETRY},
    system::{self, tell},
};
use console::Console;
use request::Request;

/// Plays `game` until the player quits or the input ends.
pub(crate) fn run(game: Game, note: Option<String>) -> Result<()> {
    let lines = note.into_iter().collect();
    let mut plain = Plain { game, keeper: Keeper::default(), lines, owes_lead: false };
    let outcome = plain.converse();
    let Plain { mut game, keeper, .. } = plain;
    game.save(&mut keeper.finish());
    game.view().notice.into_iter().for_each(tell);
    outcome
}

struct Plain {
    game: Game,
    keeper: Keeper,
    /// What is still to be printed.
    lines: Vec<String>,
    /// Whether a result has been told without its distance from par or from a win.
    owes_lead: bool,
}

impl Plain {
    fn converse(&mut self) -> Result<()> {
        let mut console = Console::open()?;
        self.think();
        if self.game.view().scene == Scene::Watch {
            self.act(Action::Back)?;
        }
        self.introduce();
        self.say(self.text("plain-welcome"));
        loop {
            self.save();
            console.write(self.lines.drain(..))?;
            if std::mem::take(&mut self.owes_lead) {
                self.tell_lead();
                continue;
            }
            let heard = self.moves_made();
            let Some(line) = self.listen(&mut console)? else { return Ok(()) };
            self.catch_up()?;
            let has_moved_on = self.moves_made() != heard;
            if has_moved_on {
                self.say(self.text("plain-elsewhere"));
                self.say(self.game.view().announcement);
            }
            match Request::read(&line, &self.game.view(), self.game.words()) {
                Ok(Request::Quit) => return Ok(()),
                // They were chosen for another position.
                Ok(Request::Picks(_)) if has_moved_on => {}
                request => {
                    if let Err(cause) = request.and_then(|request| self.obey(request)) {
                        self.say(say!(self.game.words(), "plain-sorry", cause = cause.to_string()));
                    }
                }
            }
        }
    }

    /// Waits for a line. Meanwhile it makes any save that is owed, and the coach thinks on.
    fn listen(&mut self, console: &mut Console) -> Result<Option<String>> {
        let (has_come, is_live) = (&AtomicBool::new(false), console.is_live());
        let is_over = move || has_come.load(Ordering::Relaxed);
        thread::scope(|scope| {
            scope.spawn(move || {
                while !is_over() {
                    if self.keeper.is_owed() {
                        thread::sleep(RETRY);
                    } else {
                        let asked = self.game.question().or_else(|| self.game.further_question());
                        let asked = asked.filter(|_| is_live);
                        let Some(answer) = asked.and_then(|it| it.answer(&is_over)) else { break };
                        self.game.hear(answer);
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
        if self.keeper.is_behind() {
            self.save();
        }
        Ok(())
    }

    /// A review has none, since it may move by itself as the coach thinks on.
    fn moves_made(&self) -> Option<Vec<Colour>> {
        Some(self.game.view()).filter(|view| view.scene != Scene::Review).map(|view| view.line)
    }

    fn obey(&mut self, request: Request) -> Result<()> {
        let (view, words) = (self.game.view(), self.game.words());
        match request {
            Request::Picks(colours) if view.scene == Scene::Review => {
                colours.into_iter().try_for_each(|colour| self.look(colour))?;
            }
            Request::Picks(colours) => colours.into_iter().try_for_each(|it| self.pick(it))?,
            Request::Look(colour) => self.look(colour)?,
            Request::Begin(action) => {
                self.act(action)?;
                // A deal that is refused leaves the game as it was, and a notice says why.
                let after = self.game.view();
                if after.attempt != view.attempt || after.notice.is_none() {
                    self.introduce();
                }
            }
            Request::Back => {
                let is_review = view.scene == Scene::Review;
                ensure!(is_review || view.can.take_back, self.text("plain-no-way-back"));
                self.act(if is_review { Action::Back } else { Action::TakeBack })?;
                self.introduce();
            }
            Request::Undo => self.announce(Action::Undo, |it| it.can.undo, "plain-no-undo")?,
            Request::Redo => self.announce(Action::Redo, |it| it.can.redo, "plain-no-redo")?,
            Request::Hint => self.announce(Action::Hint, |it| it.can.pick, "plain-over")?,
            Request::Finish(colour) => self.finish(colour)?,
            Request::Review(only) => self.review(only)?,
            Request::Costly { is_next } => self.go_to_costly(is_next)?,
            Request::Try(number) => self.try_again(number)?,
            Request::Reopen(number) => {
                let game = reading::games(&self.game).nth(number - 1);
                self.act(Action::Reopen(game.context(self.text("error-no-such-game"))?.key))?;
                self.introduce();
            }
            Request::Friend => {
                let challenge = view.challenge.context(self.text("plain-no-friend"))?;
                self.act(challenge.see.action)?;
                self.review(None)?;
            }
            Request::Practise => {
                let progress = self.game.records().progress;
                let weakness = progress.weakness.context(self.text("plain-no-weakness"))?;
                self.obey(Request::Begin(weakness.practise.action))?;
            }
            Request::Language(language) => {
                let mut settings = view.settings;
                settings.language = language;
                self.act(Action::Configure(settings))?;
                self.introduce();
            }
            Request::Status => {
                self.think();
                self.introduce();
            }
            Request::Board => self.lines.extend(board::rows(&view, words)),
            Request::Row(row) => self.say(board::row(&view, words, row)?),
            Request::Cell(row, column) => self.say(board::cell(&view.board, words, row, column)?),
            Request::Marks => self.lines.extend(board::marks(&view, words)?),
            Request::Touching => self.say(board::touching(&view.board, words)),
            Request::Colours => self.say(board::colours(&view.board, words)),
            Request::Records => self.lines.extend(reading::records(&self.game)),
            Request::Progress => self.lines.extend(reading::progress(&self.game)),
            Request::Calendar(back) => self.lines.extend(reading::calendar(&self.game, back)),
            Request::Share { with_moves } => {
                self.think();
                self.say(self.game.share(None, with_moves).text);
            }
            Request::Help => self.say(self.text("plain-help")),
            Request::Quit => {}
        }
        Ok(())
    }

    fn text(&self, id: &str) -> &'static str {
        self.game.words().plain(id)
    }

    fn say(&mut self, text: impl Into<String>) {
        self.lines.push(text.into());
    }

    fn act(&mut self, action: Action) -> Result<View> {
        let words = self.game.words();
        self.game.act(action, system::now()).map_err(|cause| anyhow!(cause.words(words)))?;
        // Thinking can take seconds, and the player may not wait.
        if self.game.question().is_some() {
            self.keeper.save(|file| _ = self.game.save(file));
        }
        self.think();
        Ok(self.game.view())
    }

    /// Answers what the player is waiting for.
    fn think(&mut self) {
        while let Some(answer) = self.game.question().and_then(|asked| asked.answer(&|| false)) {
            self.game.hear(answer);
        }
    }

    fn save(&mut self) {
        self.keeper.save(|file| _ = self.game.save(file));
        if let Some(notice) = self.game.view().notice {
            self.say(notice);
            let _ = self.game.act(Action::Dismiss, system::now());
        }
    }

    fn introduce(&mut self) {
        self.lines.extend(reading::introduction(&self.game.view(), self.game.words()));
    }

    fn pick(&mut self, colour: Colour) -> Result<()> {
        let before = self.game.view();
        ensure!(before.can.pick, self.text("plain-over"));
        if before.coached {
            self.act(Action::Pick(colour))?;
        } else {
            // Without thinking, or the last move would wait for the whole review.
            self.game.act(Action::Pick(colour), system::now())?;
        }
        let after = self.game.view();
        self.owes_lead = after.result.as_ref().is_some_and(|it| it.lead == it.headline);
        self.lines.extend(reading::outcome(colour, &before, &after, self.game.words()));
        Ok(())
    }

    fn tell_lead(&mut self) {
        self.think();
        if let Some(result) = self.game.view().result.filter(|it| it.lead != it.headline) {
            self.say(say!(self.game.words(), "announce-lead", lead = result.lead));
        }
    }

    /// Does `action` in the game itself, if it `is_possible`, and otherwise gives that `refusal`.
    fn announce(
        &mut self,
        action: Action,
        is_possible: fn(&View) -> bool,
        refusal: &str,
    ) -> Result<()> {
        let before = self.game.view();
        // Leaving the review of a past game returns to another, which the player did not mean.
        if before.scene == Scene::Review && self.act(Action::Back)?.attempt != before.attempt {
            self.introduce();
            return Ok(());
        }
        ensure!(is_possible(&self.game.view()), self.text(refusal));
        let view = self.act(action)?;
        self.lines.extend(reading::position(&view, self.game.words()));
        if view.aided && !before.aided {
            self.say(self.text("plain-aided"));
        }
        Ok(())
    }
}
