mod attempts;
mod coaching;
mod drills;
mod moves;
mod opening;
mod questions;
mod saving;
mod screen;

use std::mem::Discriminant;

use floodit_core::Colour;

pub(crate) use screen::{Screen, Showing};

use crate::{
    Action, ActionError, Dealer, Language, Moment, Palette, Recipe, Settings, Storage, Store,
    Words, coach::Notes, notice::Notice, store::Document,
};

/// The game in front of the player, with their records. See the [crate]'s example.
#[derive(Clone, Debug)]
pub struct Game {
    store: Store,
    dealer: Dealer,
    pub(crate) now: Moment,
    pub(crate) screen: Screen,
    /// Whether the player has acted since the screen was stored. A tab that only follows another
    /// must not write over that one's screen.
    has_acted: bool,
    /// What the coach knows of the board on the screen.
    pub(crate) notes: Notes,
    /// The colour that the player is pointing at.
    pub(crate) preview: Option<Colour>,
    /// A Custom game that the coach is dealing, and its seed.
    pub(crate) pending_deal: Option<(Recipe, u64)>,
    pub(crate) notice: Option<Notice>,
    /// The trouble with storage that the player has been told of and that still holds.
    trouble: Option<Discriminant<Notice>>,
    has_unsaved_import: bool,
    /// The language of the browser or the system.
    locale: Language,
}

impl Game {
    /// Returns to what was last on the screen, or deals a Classic game.
    /// Deals and ids follow from `seed`, so it must differ from run to run.
    pub fn new(storage: &mut dyn Storage, seed: u64, now: Moment) -> Game {
        let (mut store, mut dealer) = (Store::default(), Dealer::new(seed));
        let loaded = store.load(storage);
        let document = &store.document;
        let last = document.screens.values().find_map(Screen::restore);
        let has_acted = last.is_none();
        let screen = last.unwrap_or_else(|| {
            let fresh = || attempts::fresh(dealer.classic().into(), document, &mut dealer, now);
            Screen::new(document.in_progress().cloned().unwrap_or_else(fresh))
        });
        let mut game = Game {
            notes: saving::stored_notes(document, screen.attempt.code()),
            store,
            dealer,
            now,
            screen,
            has_acted,
            preview: None,
            pending_deal: None,
            notice: None,
            trouble: None,
            has_unsaved_import: false,
            locale: Language::default(),
        };
        game.report(loaded);
        game.follow();
        game
    }

    /// Does what the player asked. Afterwards, draw, [save](Game::save) and look for a new
    /// [question](Game::question).
    pub fn act(&mut self, action: Action, now: Moment) -> Result<(), ActionError> {
        self.now = now;
        if !matches!(action, Action::Refresh | Action::Dismiss | Action::Preview(_)) {
            (self.has_acted, self.preview) = (true, None);
        }
        match action {
            Action::Pick(colour) => self.pick(colour),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::NewGame => self.new_game()?,
            Action::Deal(deal) => self.deal(deal)?,
            Action::Switch(deal) => self.switch(deal)?,
            Action::TakeBack => self.take_back(),
            Action::Open(text) => self.open_text(&text, None)?,
            Action::OpenPainted { text, fills } => self.open_text(&text, Some(fills))?,
            Action::Visit(text) => self.visit(&text)?,
            Action::SeeChallenge => self.see_challenge(),
            Action::Resume(id) => self.resume(&id)?,
            Action::Reopen(key) => self.reopen(&key)?,
            Action::Hint => self.hint(),
            Action::Watch => self.watch(self.colour_to_watch()),
            Action::WatchFinish(colour) => self.watch(Some(colour)),
            Action::Tick => self.tick(),
            Action::Review => self.review(),
            Action::Step(moves) => self.step(moves),
            Action::TryFromHere => self.try_from_here(),
            Action::Rewind(moves) => self.try_again(moves),
            Action::Preview(colour) => self.point_at(colour),
            Action::Back => self.back(),
            Action::Configure(settings) => self.store.document.configure(settings, now),
            Action::ResetOwnColours => self.configure(|it| it.own = Palette::Default.fills()),
            Action::Import(text) => self.import(&text)?,
            Action::Dismiss => self.notice = None,
            Action::Refresh => {}
        }
        self.note_aid();
        Ok(())
    }

    /// The settings and games, for records and export.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Sets the language to speak unless the player has chosen one. At first it is English.
    pub fn follow_locale(&mut self, language: Language) {
        self.locale = language;
    }

    /// The words in the player's language.
    pub fn words(&self) -> Words {
        Words::of(self.document().settings().language.unwrap_or(self.locale))
    }

    pub(crate) fn document(&self) -> &Document {
        &self.store.document
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.document().settings().clone();
        change(&mut settings);
        self.store.document.configure(settings, self.now);
    }
}
