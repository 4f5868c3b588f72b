//! `floodit-game` for JavaScript. Actions, views, questions and answers cross as JSON.

mod clock;
mod storage;
mod words;

use floodit_game::{Language, Question, Recipe};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub use crate::words::{language, language_name, language_tags, say, supply};
use crate::{clock::Now, storage::Storage};

/// The game in front of the player, with their records.
#[wasm_bindgen]
pub struct Game(floodit_game::Game);

#[wasm_bindgen]
impl Game {
    /// Returns to what was last on the screen, or deals a game.
    #[wasm_bindgen(constructor)]
    pub fn new(mut storage: Storage, seed: u64, now: &Now, locale: &str) -> Result<Game, JsError> {
        let mut game = floodit_game::Game::new(&mut storage, seed, now.moment()?);
        game.follow_locale(Language::choose([locale]));
        Ok(Game(game))
    }

    /// Does what the player asked, or returns the reason why not, in their language.
    /// It throws if `action` is none that the game has.
    pub fn act(&mut self, action: &str, now: &Now) -> Result<Option<String>, JsError> {
        let refusal = self.0.act(serde_json::from_str(action)?, now.moment()?).err();
        Ok(refusal.map(|refusal| refusal.words(self.0.words())))
    }

    /// What to draw now.
    pub fn view(&self) -> String {
        json(&self.0.view())
    }

    /// Merges with what is stored and writes the result. Returns whether everything is stored.
    pub fn save(&mut self, mut storage: Storage) -> bool {
        self.0.save(&mut storage)
    }

    /// What the coach should now be thinking about.
    pub fn question(&self) -> Option<String> {
        self.0.question().as_ref().map(json)
    }

    /// What it may go on to, while the position is on show.
    #[wasm_bindgen(js_name = furtherQuestion)]
    pub fn further_question(&self) -> Option<String> {
        self.0.further_question().as_ref().map(json)
    }

    /// Takes in what `answer` returned.
    pub fn hear(&mut self, answer: &str) -> Result<(), JsError> {
        self.0.hear(serde_json::from_str(answer)?);
        Ok(())
    }

    /// A link from the page at this address, or without one the code, and the text to go with it.
    pub fn share(&self, page: Option<String>, with_moves: bool) -> String {
        json(&self.0.share(page.as_deref(), with_moves))
    }

    /// The modes to choose from.
    pub fn modes(&self) -> String {
        json(&self.0.modes())
    }

    /// The Dailies of the month that is `months_back` before this one.
    pub fn calendar(&self, months_back: usize) -> String {
        json(&self.0.calendar(months_back))
    }

    /// The records as they now stand.
    pub fn records(&self) -> String {
        json(&self.0.records())
    }

    /// Up to `count` finished attempts, newest first, after skipping `skip`.
    pub fn history(&self, skip: usize, count: usize) -> String {
        json(&self.0.history(skip, count))
    }

    /// The whole stored document.
    pub fn export(&self) -> String {
        self.0.store().export()
    }
}

/// The sides of the square boards that the Custom form offers first.
#[wasm_bindgen]
pub fn sides() -> Vec<usize> {
    Recipe::SIDES.into()
}

/// Answers a game's question. It can take seconds and cannot be interrupted, so use a worker.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    Ok(json(&question.answer(&|| false)))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the game's types have only string keys")
}
