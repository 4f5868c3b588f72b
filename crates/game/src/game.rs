//! The game as a front end has it: actions and answers in, views and questions out.

mod opening;
mod playing;

use std::collections::BTreeSet;

use floodit_coach::Notes;
use floodit_core::{Code, Colour};

use crate::{
    Action, ActionError, Answer, Dealer, Language, Moment, Palette, Question, Recipe, Settings,
    Storage, StoreError, Words,
    attempt::{Attempt, Extras},
    json::Json,
    notices::{Notices, Reply},
    question::{Found, Job},
    record::Record,
    screen::Screen,
    store::{Document, Store},
    table::Table,
    view::{Presenter, View},
};

/// The game in front of the player, with their records. See the [crate]'s example.
#[derive(Clone, Debug)]
pub struct Game {
    table: Table,
    store: Store,
    notices: Notices,
    dealer: Dealer,
    /// A Custom game that the coach is dealing, and its seed.
    pending_deal: Option<(Recipe, u64)>,
    /// Whether the player has acted since the screen was stored. A tab that only follows another
    /// must not write over that one's screen.
    has_acted: bool,
    now: Moment,
    /// The language of the browser or the system.
    locale: Language,
}

fn stored_notes(document: &Document, code: &Code) -> Notes {
    let text = document.notes.get(&code.to_string()).and_then(|json| json.parse::<String>().ok());
    Notes::read(code.board(), &text.unwrap_or_default())
}

impl Game {
    /// Returns to what was last on the screen, or deals a Classic game.
    /// Deals and ids follow from `seed`, so it must differ from run to run.
    pub fn new(storage: &mut dyn Storage, seed: u64, now: Moment) -> Game {
        let (mut store, mut notices, mut dealer) =
            (Store::default(), Notices::default(), Dealer::new(seed));
        notices.report_load(store.load(storage));
        let document = &store.document;
        let last = Screen::recent(document).next();
        let has_acted = last.is_none();
        let screen = last.unwrap_or_else(|| {
            let latest = document.games.all().next_back();
            let in_progress = latest.filter(|it| !it.is_finished() && it.is_listed());
            Screen::new(in_progress.map(|it| it.attempt.clone()).unwrap_or_else(|| {
                let code = dealer.classic();
                Attempt::new(dealer.draw(), code.into(), Extras::default(), now.day)
            }))
        });
        let notes = stored_notes(document, screen.attempt.code());
        let (table, locale) = (Table::new(screen, notes), Language::default());
        let mut game =
            Game { table, store, notices, dealer, pending_deal: None, has_acted, now, locale };
        game.follow();
        game
    }

    /// Does what the player asked. Afterwards, draw, [save](Game::save) and look for a new
    /// [question](Game::question).
    pub fn act(&mut self, action: Action, now: Moment) -> Result<(), ActionError> {
        self.now = now;
        if !matches!(action, Action::Refresh | Action::Dismiss | Action::Preview(_)) {
            (self.has_acted, self.table.preview) = (true, None);
            self.notices.reply.take_if(|_| !matches!(action, Action::Configure(_)));
        }
        let outcome = self.perform(action);
        self.note_consequences();
        outcome.inspect_err(|cause| self.notices.reply = Some(Reply::Refused(cause.clone())))
    }

    fn perform(&mut self, action: Action) -> Result<(), ActionError> {
        match action {
            Action::Pick(colour) => self.pick(colour),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::NewGame => self.deal(self.next_deal())?,
            Action::Deal(deal) => self.deal(deal)?,
            Action::Switch(deal) => self.switch(deal)?,
            Action::TakeBack => self.take_back(),
            Action::Open(text) => self.open_text(&text)?,
            Action::Examine(game) => self.examine(&game),
            Action::Resume(screen) => self.resume(&screen)?,
            Action::Reopen(key) => self.reopen(&key)?,
            Action::Hint => self.table.hint(),
            Action::Watch(colour) => self.table.watch(colour),
            Action::Review => self.review(),
            Action::Step(moves) => self.table.step(moves),
            Action::Reveal => self.table.reveal(),
            Action::TryFrom(moves) => self.rewind(moves, true),
            Action::Preview(colour) => self.table.point_at(colour),
            Action::Back => self.back(),
            Action::Configure(settings) => self.store.document.configure(settings, self.now),
            Action::ResetOwnColours => self.configure(|it| it.own = Palette::Default.fills()),
            Action::Dismiss => self.notices.dismiss(),
            Action::Refresh => {}
        }
        Ok(())
    }

    /// What to draw now.
    pub fn view(&self) -> View {
        self.present(self.words())
            .view(self.notices.first(self.words()), self.pending_deal.is_some())
    }

    /// Everything else that there is to show, in these words.
    pub fn present(&self, words: Words) -> Presenter<'_> {
        let (table, document) = (&self.table, &self.store.document);
        Presenter { table, document, games: &document.games, now: self.now, words }
    }

    /// What the coach should now be thinking about. When this changes, drop the question before.
    pub fn question(&self) -> Option<Question> {
        let (games, deal) = (&self.store.document.games, self.pending_deal);
        let shared = self.present(Words::ENGLISH).attempt_to_share().moves();
        let first = deal.map(|(recipe, seed)| Job::Deal(recipe, seed));
        let first = first.or_else(|| self.table.first_job(shared));
        let is_urgent = first.is_some();
        let job =
            first.or_else(|| games.assessment_due()).or_else(|| self.table.further_job(shared));
        Some(Question { job: job?, is_urgent })
    }

    /// Takes in an answer. One to a question that no longer matters does no harm.
    pub fn take_answer(&mut self, answer: Answer) {
        match answer.0 {
            Found::Deal(seed, dealt) => {
                if let Some((recipe, _)) = self.pending_deal.take_if(|pending| pending.1 == seed) {
                    self.finish_dealing(recipe, dealt);
                }
            }
            Found::Notes(code, notes) if code == *self.table.code() => {
                self.table.notes.merge(&notes);
                let notes = Json::of(&self.table.notes.for_storage());
                self.store.document.notes.put(&code.to_string(), notes, self.now.millis);
                self.learn_par();
            }
            Found::Notes(..) => {}
            Found::Assessment(game, from, assessment, par) => {
                let is_it = |Record { attempt, .. }: &Record| {
                    let moves: &[Colour] = attempt.moves();
                    (attempt.code(), moves, attempt.start.moves().len())
                        == (game.code(), game.moves(), from)
                };
                self.store.document.games.amend(is_it, |record| {
                    (record.assessment, record.par) =
                        (Some(Json::of(&assessment)), par.or(record.par));
                });
            }
        }
        self.note_consequences();
    }

    /// Answers every urgent question, on this thread.
    pub fn think(&mut self) {
        self.answer_all(|game| game.question().filter(|question| question.is_urgent));
    }

    /// Assesses the latest games on this thread, so that the records name the next habit.
    pub fn assess(&mut self) {
        let due = |game: &Game| game.store.document.games.assessment_due();
        self.answer_all(|game| Some(Question { job: due(game)?, is_urgent: true }));
    }

    fn answer_all(&mut self, next: impl Fn(&Game) -> Option<Question>) {
        while let Some(answer) = next(self).and_then(|question| question.answer(&|| false)) {
            self.take_answer(answer);
        }
    }

    /// Merges with what is stored and writes the result; call it too when another tab has written.
    /// The game plays on through any trouble, which becomes a notice once.
    /// Returns whether everything is now stored.
    pub fn save(&mut self, storage: &mut dyn Storage) -> bool {
        if std::mem::take(&mut self.has_acted) {
            self.keep_screen();
        }
        let written = self.load(storage).and_then(|()| self.store.write(storage));
        self.notices.report(written.clone().err());
        written.is_ok()
    }

    /// Merges an exported document into the records and stores them, or else changes nothing.
    /// Returns how many finished games were new.
    pub fn import(&mut self, storage: &mut dyn Storage, text: &str) -> Result<usize, ActionError> {
        let loaded = self.load(storage);
        let (mut store, count) =
            (self.store.clone(), |it: &Store| it.document.games.finished().count());
        let outcome =
            Document::read_import(text).map_err(ActionError::Import).and_then(|imported| {
                store.document.merge_imported(&imported);
                loaded.and_then(|()| store.write(storage)).map_err(ActionError::NotImported)?;
                Ok(count(&store).saturating_sub(count(&self.store)))
            });
        if outcome.is_ok() {
            self.store = store;
            self.follow();
        }
        self.notices.reply = Some(outcome.clone().map_or_else(Reply::Refused, Reply::Imported));
        outcome
    }

    /// What another tab has done can change this attempt, so it is followed before any writing.
    fn load(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let loaded = self.store.load(storage);
        self.follow();
        self.notices.report_load(loaded.clone());
        loaded.map(drop)
    }

    /// The whole stored document, as JSON.
    pub fn export(&self) -> String {
        self.store.document.write()
    }

    /// How many of the finished games in an `exported` document are not here in any form.
    pub fn games_lacking(&self, exported: &str) -> usize {
        let here: BTreeSet<_> = self.store.document.games.all().map(|it| &it.attempt.id).collect();
        let exported = Document::read_import(exported).unwrap_or_default();
        exported.games.finished().filter(|game| !here.contains(&game.attempt.id)).count()
    }

    /// What is wrong with storage, unless the player has dismissed that.
    pub fn storage_trouble(&self) -> Option<&StoreError> {
        self.notices.storage()
    }

    /// Answers the player in a front end's own words, until they do something else. With none, it
    /// withdraws any answer, such as a refusal of what a form no longer holds.
    pub fn notify(&mut self, text: Option<String>) {
        self.notices.reply = text.map(Reply::Other);
    }

    /// What is on the screen, as text for [`Action::Resume`].
    pub fn screen(&self) -> String {
        Json::of(&self.table.screen).text().into()
    }

    fn keep_screen(&mut self) {
        let screen = &self.table.screen;
        self.store.document.screens.put(&screen.attempt.id, Json::of(screen), self.now.millis);
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.store.document.settings
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.store.document.configure(settings, self.now);
    }

    /// Sets the language to speak unless the player has chosen one. At first it is English.
    pub fn follow_locale(&mut self, language: Language) {
        self.locale = language;
    }

    /// The words in the player's language.
    pub fn words(&self) -> Words {
        Words::of(self.settings().language.unwrap_or(self.locale))
    }
}
