//! `floodit-game` for JavaScript. Actions, views, questions and answers cross as JSON.

mod clock;
mod storage;
mod words;

use floodit_game::{Language, Question, Recipe, view::Presenter};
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

    /// Does what the player asked, and returns whether it could. If not, a notice says why.
    /// It throws if `action` is none that the game has.
    pub fn act(&mut self, action: &str, now: &Now) -> Result<bool, JsError> {
        Ok(self.0.act(serde_json::from_str(action)?, now.moment()?).is_ok())
    }

    /// What to draw now.
    pub fn view(&self) -> String {
        json(&self.0.view())
    }

    /// Merges with what is stored and writes the result. Returns whether everything is stored.
    pub fn save(&mut self, mut storage: Storage) -> bool {
        self.0.save(&mut storage)
    }

    /// Merges in an exported document and stores the result, or changes nothing. A notice says which.
    pub fn import(&mut self, mut storage: Storage, text: &str) -> bool {
        self.0.import(&mut storage, text).is_ok()
    }

    /// The whole stored document.
    pub fn export(&self) -> String {
        self.0.export()
    }

    /// What the coach should now be thinking about. Unless the page is on show, it must be urgent.
    pub fn question(&self, is_on_show: bool) -> Option<String> {
        self.0.question().filter(|question| question.is_urgent || is_on_show).as_ref().map(json)
    }

    /// Takes in what `answer` returned.
    #[wasm_bindgen(js_name = takeAnswer)]
    pub fn take_answer(&mut self, answer: &str) -> Result<(), JsError> {
        self.0.take_answer(serde_json::from_str(answer)?);
        Ok(())
    }

    /// Withdraws any answer to what the player did last.
    #[wasm_bindgen(js_name = withdrawReply)]
    pub fn withdraw_reply(&mut self) {
        self.0.notify(None);
    }

    /// What is on the screen, as text to resume.
    pub fn screen(&self) -> String {
        self.0.screen()
    }

    /// The player's settings.
    pub fn settings(&self) -> String {
        json(self.0.settings())
    }

    /// The tag of the language that the game speaks.
    pub fn language(&self) -> String {
        self.0.words().language().tag().into()
    }

    /// A warning, if two of the player's own colours look alike.
    #[wasm_bindgen(js_name = alikeWarning)]
    pub fn alike_warning(&self) -> Option<String> {
        self.present().alike_warning()
    }

    /// A link from the page at this address, or without one the code, and what goes with it.
    pub fn share(&self, page: Option<String>, with_moves: bool) -> String {
        json(&self.present().share(page.as_deref(), with_moves))
    }

    /// The modes to choose from.
    pub fn modes(&self) -> String {
        json(&self.present().modes())
    }

    /// The habits that win, in order.
    pub fn method(&self) -> String {
        json(&self.present().method())
    }

    /// The Dailies of the month that is `months_back` before this one.
    pub fn calendar(&self, months_back: usize) -> String {
        json(&self.present().calendar(months_back))
    }

    /// The records as they now stand.
    pub fn records(&self) -> String {
        json(&self.present().records())
    }

    /// Up to `count` games after the first `skip`: the unfinished, and then the finished.
    pub fn games(&self, skip: usize, count: usize) -> String {
        json(&self.present().games(skip, count))
    }

    fn present(&self) -> Presenter<'_> {
        self.0.present(self.0.words())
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
