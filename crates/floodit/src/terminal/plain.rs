//! The game line by line, for a screen reader: no colour, no layout, and nothing redrawn.

mod console;
mod reading;
mod request;

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

use anyhow::{Context, Result, ensure};
use floodit_game::{Action, Game, view::View};

use super::{
    keeper::{Keeper, RETRY},
    system::{self, tell},
};
use console::Console;
use request::{HELP, Request};

/// Plays `game` until the player quits or the input ends.
pub(crate) fn run(game: Game) -> Result<()> {
    let mut plain = Plain { game, keeper: Keeper::default(), lines: Vec::new() };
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
}

impl Plain {
    fn converse(&mut self) -> Result<()> {
        let mut console = Console::open()?;
        self.think();
        self.introduce();
        self.say("Type a colour’s name or key to play it, or help.");
        loop {
            self.save();
            console.write(self.lines.drain(..))?;
            let Some(line) = self.listen(&mut console)? else { return Ok(()) };
            match Request::read(&line, &self.game.view()) {
                Ok(Request::Quit) => return Ok(()),
                request => {
                    if let Err(cause) = request.and_then(|request| self.obey(request)) {
                        self.say(format!("Sorry, {cause}."));
                    }
                }
            }
        }
    }

    /// Waits for a line, and meanwhile for the lock if a save is owed.
    fn listen(&mut self, console: &mut Console) -> Result<Option<String>> {
        if !self.keeper.is_owed() {
            return console.read();
        }
        let (listening, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while self.keeper.is_owed()
                    && ended.recv_timeout(RETRY) == Err(RecvTimeoutError::Timeout)
                {
                    self.save();
                }
            });
            let line = console.read();
            drop(listening);
            line
        })
    }

    fn obey(&mut self, request: Request) -> Result<()> {
        let view = self.game.view();
        match request {
            Request::Picks(colours) => {
                for colour in colours {
                    let before = self.game.view();
                    ensure!(before.can.pick, "this game is over: type review, restart or new");
                    // Without thinking, or the last move would wait for the whole review.
                    self.game.act(Action::Pick(colour), system::now())?;
                    self.say(reading::outcome(&before, &self.game.view()));
                }
            }
            Request::Begin(action) => {
                let is_possible = action != Action::TakeBack || view.can.take_back;
                ensure!(is_possible, "there is no game to go back to");
                self.act(action)?;
                self.introduce();
            }
            Request::Undo => {
                self.announce(Action::Undo, view.can.undo, "there is no move to undo")?
            }
            Request::Redo => {
                self.announce(Action::Redo, view.can.redo, "there is no move to redo")?
            }
            Request::Hint => self.announce(Action::Hint, view.can.pick, "this game is over")?,
            Request::Finish => self.finish(&view)?,
            Request::Review(only) => self.review(only)?,
            Request::Try(number) => {
                self.open_review(Some(number))?;
                self.act(Action::TryFromHere)?;
                self.introduce();
            }
            Request::Reopen(number) => {
                let game = reading::games(self.game.store()).nth(number - 1);
                self.act(Action::Reopen(game.context("there is no such game")?.key))?;
                self.act(Action::Back)?;
                self.introduce();
            }
            Request::Status => self.introduce(),
            Request::Board => self.lines.extend(reading::board(&view.board)),
            Request::Row(row) => self.say(reading::row(&view.board, row)?),
            Request::Cell(row, column) => self.say(reading::cell(&view.board, row, column)?),
            Request::Touching => self.say(reading::touching(&view.board)),
            Request::Colours => self.say(reading::colours(&view.board)),
            Request::Records => self.lines.extend(reading::records(self.game.store())),
            Request::Share { with_moves } => {
                self.think();
                self.say(self.game.share(None, with_moves).text);
            }
            Request::Help => self.say(HELP),
            Request::Quit => {}
        }
        Ok(())
    }

    fn say(&mut self, text: impl Into<String>) {
        self.lines.push(text.into());
    }

    fn act(&mut self, action: Action) -> Result<View> {
        self.game.act(action, system::now())?;
        // Thinking can take seconds, and the player may not wait.
        if self.game.question().is_some() {
            self.save();
        }
        self.think();
        Ok(self.game.view())
    }

    /// Nothing else can happen between two lines, so the coach needs no thread.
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
        self.lines.extend(reading::introduction(&self.game.view()));
    }

    fn announce(&mut self, action: Action, is_possible: bool, otherwise: &str) -> Result<()> {
        ensure!(is_possible, "{otherwise}");
        let was_aided = self.game.view().aided;
        let view = self.act(action)?;
        self.say(view.announcement);
        if view.aided && !was_aided {
            self.say(reading::AIDED);
        }
        Ok(())
    }

    fn finish(&mut self, view: &View) -> Result<()> {
        self.announce(Action::Hint, view.can.pick, "this game is over")?;
        let watch = self.act(Action::Watch)?.watch.context("no finish is known")?;
        self.say(format!("{}. {}.", watch.text, reading::names(&watch.line)));
        self.act(Action::Back).map(drop)
    }

    /// Opens the review, at the position before move `number` if one is given.
    fn open_review(&mut self, number: Option<usize>) -> Result<usize> {
        let view = self.game.view();
        let moves = view.result.context("a review comes after the end of a game")?.moves;
        ensure!(number.is_none_or(|number| number <= moves), "the last move was number {moves}");
        self.act(Action::Review)?;
        self.act(Action::Step(number.unwrap_or(1) - 1))?;
        Ok(moves)
    }

    /// Reads out move `only`, or else the summary and every move that was not perfect.
    fn review(&mut self, only: Option<usize>) -> Result<()> {
        let moves = self.open_review(only)?;
        for at in only.map_or(0..=moves, |number| number - 1..=number - 1) {
            let view = self.act(Action::Step(at))?;
            let review = view.review.context("no review could be made")?;
            if at == 0 && only.is_none() {
                self.say(review.summary);
            }
            if only.is_some() || review.moves.get(at).is_none_or(|verdict| verdict.cost != Some(0))
            {
                self.say(view.announcement);
            }
        }
        self.act(Action::Back).map(drop)
    }
}
