//! The game, driven as a front end drives it.

mod attempts;
mod challenges;
mod coach;
mod colours;
mod daily;
mod model;
mod play;
mod records;
mod released;
mod screen;
mod storage;

use std::io;

use floodit_core::{Code, Colour, Day};
use floodit_game::{
    Action, Deal, Game, Moment, Settings, Storage,
    records::Records,
    view::{Scene, View},
};
use floodit_solver::Solver;
use serde_json::Value;

#[derive(Default)]
struct Disk {
    document: Option<Vec<u8>>,
    aside: Vec<Vec<u8>>,
    is_full: bool,
}

impl Storage for Disk {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.document.clone())
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        if self.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.document = Some(document.into());
        Ok(())
    }

    fn set_aside(&mut self) -> io::Result<String> {
        self.aside.extend(self.document.take());
        Ok("aside".into())
    }
}

/// A player at one tab or terminal, whose every action takes a second.
struct Player {
    game: Game,
    millis: u64,
    day: Day,
}

impl Player {
    fn new() -> Player {
        Player::with(&mut None, 1)
    }

    fn with(storage: &mut dyn Storage, seed: u64) -> Player {
        let (millis, day) = (1_798_200_000_000, "2026-12-25".parse().unwrap());
        Player { game: Game::new(storage, seed, Moment::new(millis, day)), millis, day }
    }

    fn at(text: &str) -> Player {
        let mut player = Player::new();
        player.open(text);
        player
    }

    fn now(&self) -> Moment {
        Moment::new(self.millis, self.day)
    }

    /// Saves, and starts again from what is stored.
    fn reload(&mut self, storage: &mut dyn Storage) -> View {
        self.game.save(storage);
        self.game = Game::new(storage, self.millis, self.now());
        self.act(Action::Refresh)
    }

    /// Acts, and waits for the coach.
    fn act(&mut self, action: Action) -> View {
        self.millis += 1000;
        self.game.act(action, self.now()).unwrap();
        while let Some(question) = self.game.question() {
            self.game.hear(question.answer(&|| false).unwrap());
        }
        self.game.view()
    }

    fn open(&mut self, text: &str) -> View {
        self.act(Action::Open(text.into()))
    }

    fn play(&mut self, moves: &[Colour]) -> View {
        for &colour in moves {
            self.act(Action::Pick(colour));
        }
        self.game.view()
    }

    /// Wastes `extra` moves on colours that gain nothing, and then wins unaided.
    fn win(&mut self, extra: usize) -> View {
        let view = self.game.view();
        let mut round = view.code.round();
        round.extend(view.line);
        let finish = Solver::new().solve(&round.position().board()).moves;
        let mut line = Vec::new();
        for _ in 0..extra {
            let idle = Colour::first(view.board.swatches.len()).find(|&colour| {
                let mut after = round.position().clone();
                after.play(colour) && after.flooded() == round.position().flooded()
            });
            round.play(idle.unwrap());
            line.push(idle.unwrap());
        }
        self.play(&[line, finish].concat())
    }

    fn lose(&mut self) -> View {
        self.play(&colours(&"12".repeat(Code::STANDARD_LIMIT)))
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> View {
        let mut settings = self.game.view().settings;
        change(&mut settings);
        self.act(Action::Configure(settings))
    }

    /// Chooses from the list of modes.
    fn choose(&mut self, mode: &str) -> View {
        let entry = self.game.modes().into_iter().find(|entry| entry.mode == mode);
        self.act(entry.unwrap().action.unwrap())
    }

    fn records(&self) -> Records {
        self.game.store().records(self.day)
    }

    /// The moves of each game that Records lists as unfinished.
    fn unfinished(&self) -> Vec<String> {
        let line = |key| {
            let mut game = self.game.clone();
            game.act(Action::Reopen(key), self.now()).unwrap();
            Colour::spell(&game.view().line)
        };
        self.records().unfinished.into_iter().map(|entry| line(entry.key)).collect()
    }

    fn export(&self) -> String {
        self.game.store().export()
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn recipe(size: &str, colours: usize, limit: floodit_game::Limit) -> Deal {
    let shape = floodit_core::Shape::new(size.parse().unwrap(), colours).unwrap();
    Deal::Custom(floodit_game::Recipe { shape, limit })
}

fn colours(symbols: &str) -> Vec<Colour> {
    symbols.chars().map(|symbol| Colour::from_symbol(symbol).unwrap()).collect()
}
