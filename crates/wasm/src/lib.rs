//! `floodit-game` for JavaScript. Actions, views, questions and answers cross as JSON.

mod storage;
mod words;

use floodit_game::{Moment, Question};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::storage::Storage;
pub use crate::words::{language, say, supply};

/// The game in front of the player, with their records.
#[wasm_bindgen]
pub struct Game(floodit_game::Game);

#[wasm_bindgen]
impl Game {
    /// Resumes the stored game in progress, or deals one. `day` is the local date.
    #[wasm_bindgen(constructor)]
    pub fn new(mut storage: Storage, seed: u64, millis: f64, day: &str) -> Result<Game, JsError> {
        Ok(Game(floodit_game::Game::new(&mut storage, seed, moment(millis, day)?)))
    }

    /// Does what the player asked, or throws the reason why not.
    pub fn act(&mut self, action: &str, millis: f64, day: &str) -> Result<(), JsError> {
        // A position in JSON that the player never saw would only puzzle them.
        let action = serde_json::from_str(action).map_err(|error| {
            JsError::new(error.to_string().split(" at line ").next().unwrap_or_default())
        })?;
        Ok(self.0.act(action, moment(millis, day)?)?)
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

    /// Takes in what `answer` returned.
    pub fn hear(&mut self, answer: &str) -> Result<(), JsError> {
        self.0.hear(serde_json::from_str(answer)?);
        Ok(())
    }

    /// A link from the page at this address, or without one the code, and the text to go with it.
    pub fn share(&self, page: Option<String>, with_moves: bool) -> String {
        json(&self.0.share(page.as_deref(), with_moves))
    }

    /// The records as they stand on `day`.
    pub fn records(&self, day: &str) -> Result<String, JsError> {
        Ok(json(&self.0.store().records(day.parse()?)))
    }

    /// Up to `count` finished attempts, newest first, after skipping `skip`.
    pub fn history(&self, skip: usize, count: usize) -> String {
        json(&self.0.store().history(skip, count))
    }

    /// The whole stored document.
    pub fn export(&self) -> String {
        self.0.store().export()
    }
}

/// Answers a game's question. It can take seconds and cannot be interrupted, so use a worker.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    Ok(json(&question.answer(&|| false)))
}

fn moment(millis: f64, day: &str) -> Result<Moment, JsError> {
    Ok(Moment::new(millis as u64, day.parse()?))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the game's types have only string keys")
}
