//! A player, their storage, and what they see.

use std::io;

use floodit_game::{
    Settings, Storage,
    view::{Entry, Offer, PlayView, Presenter, Records, ResultView, ReviewView, Totals, WatchView},
};

use super::*;

#[derive(Default)]
pub(crate) struct Disk {
    pub document: Option<String>,
    pub aside: Vec<String>,
    /// The most bytes that it holds.
    pub room: Option<usize>,
}

impl Storage for Disk {
    fn read(&mut self) -> io::Result<Option<String>> {
        Ok(self.document.clone())
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        if self.room.is_some_and(|room| document.len() > room) {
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
pub(crate) struct Player {
    pub game: Game,
    pub millis: u64,
    pub day: Day,
}

/// As it crosses to or from a worker.
fn carried<T: serde::Serialize + serde::de::DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

impl Player {
    pub(crate) fn new() -> Player {
        Player::with(&mut None, 1)
    }

    pub(crate) fn with(storage: &mut dyn Storage, seed: u64) -> Player {
        let (millis, day) = (1_798_200_000_000, "2026-12-25".parse().unwrap());
        Player { game: Game::new(storage, seed, Moment::new(millis, day)), millis, day }
    }

    pub(crate) fn at(text: impl ToString) -> Player {
        let mut player = Player::new();
        player.open(text);
        player
    }

    /// One who looks at a game that is not theirs.
    pub(crate) fn examining(game: impl ToString) -> Player {
        let mut player = Player::new();
        player.act(Action::Examine(game.to_string().parse().unwrap()));
        player
    }

    pub(crate) fn drilling(seed: u64) -> Player {
        let mut player = Player::with(&mut None, seed);
        player.act(Action::Switch(Deal::Drill));
        player
    }

    /// One who has played a few small games badly.
    pub(crate) fn with_past(seed: u64) -> Player {
        let mut player = Player::with(&mut None, seed);
        (0..20).for_each(|seed| _ = player.play_greedily(&format!("custom-8x8-c5-l40-{seed}")));
        player
    }

    pub(crate) fn now(&self) -> Moment {
        Moment::new(self.millis, self.day)
    }

    /// Saves, and starts again from what is stored.
    pub(crate) fn reload(&mut self, storage: &mut dyn Storage) -> View {
        self.game.save(storage);
        self.game = Game::new(storage, self.millis, self.now());
        self.act(Action::Refresh)
    }

    /// Acts, and does not wait for the coach.
    pub(crate) fn hurry(&mut self, action: Action) {
        self.millis += 1000;
        self.game.act(action, self.now()).unwrap();
    }

    /// Acts, and waits for the coach's first answers.
    pub(crate) fn act(&mut self, action: Action) -> View {
        self.hurry(action);
        while let Some(question) = self.game.question().filter(|it| it.is_urgent) {
            self.game.take_answer(carried(carried(question).answer(&|| false).unwrap()));
        }
        self.game.view()
    }

    /// Waits until the coach has nothing more to think about.
    pub(crate) fn think_on(&mut self) -> View {
        while let Some(question) = self.game.question() {
            self.game.take_answer(carried(carried(question).answer(&|| false).unwrap()));
        }
        self.game.view()
    }

    #[track_caller]
    pub(crate) fn accept(&mut self, kind: OfferKind) -> View {
        self.act(self.game.view().offered(kind).action)
    }

    pub(crate) fn open(&mut self, text: impl ToString) -> View {
        self.act(Action::Open(text.to_string()))
    }

    pub(crate) fn import(&mut self, text: &str) -> View {
        self.game.import(&mut None, text).unwrap();
        self.game.view()
    }

    pub(crate) fn play(&mut self, moves: &[Colour]) -> View {
        moves.iter().for_each(|&colour| self.hurry(Action::Pick(colour)));
        self.millis -= 1000;
        self.act(Action::Refresh)
    }

    pub(crate) fn play_greedily(&mut self, code: &str) -> View {
        self.hurry(Action::Open(code.into()));
        self.play(greedy(code).moves())
    }

    /// Wastes `extra` moves on colours that gain nothing, and then wins unaided.
    pub(crate) fn win(&mut self, extra: usize) -> View {
        let view = self.game.view();
        let mut position = view.position();
        let finish = Solver::new().solve(&position.board()).moves;
        let mut line = Vec::new();
        for _ in 0..extra {
            let is_idle = |&colour: &Colour| {
                colour != position.colour()
                    && after(&position, colour).flooded() == position.flooded()
            };
            let idle = Colour::first(view.board.swatches.len()).find(is_idle).unwrap();
            position.play(idle);
            line.push(idle);
        }
        self.play(&[line, finish].concat())
    }

    pub(crate) fn lose(&mut self) -> View {
        self.play(&colours(&"12".repeat(Code::STANDARD_LIMIT)))
    }

    /// Makes at most `moves` of a shortest finish.
    pub(crate) fn advance(&mut self, moves: usize) -> View {
        let mut line = Solver::new().solve(&self.game.view().position().board()).moves;
        line.truncate(moves);
        self.play(&line)
    }

    pub(crate) fn finish(&mut self) -> View {
        self.advance(usize::MAX)
    }

    /// Plays perfectly until a move can cost one, and makes it.
    pub(crate) fn slip(&mut self) -> View {
        loop {
            let view = self.game.view();
            let position = view.position();
            assert!(!position.is_finished());
            let is_costly = |&it: &Colour| {
                it != position.colour() && shortest(&after(&position, it)) == shortest(&position)
            };
            match Colour::first(view.board.swatches.len()).find(is_costly) {
                Some(colour) => return self.play(&[colour]),
                None => drop(self.advance(1)),
            }
        }
    }

    /// Deals the next game or drill.
    pub(crate) fn next(&mut self) -> Code {
        self.hurry(Action::NewGame);
        self.game.view().code()
    }

    /// Finishes so many drills cleanly, and deals another.
    pub(crate) fn climb(&mut self, drills: usize) {
        for _ in 0..drills {
            self.finish();
            self.next();
        }
    }

    /// The level in Drills, and the steps taken in it.
    pub(crate) fn standing(&self) -> (usize, usize) {
        let level = self.game.view().header.level.unwrap();
        (level.name[6..].parse().unwrap(), level.steps.iter().filter(|&&taken| taken).count())
    }

    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> View {
        let mut settings = self.game.settings().clone();
        change(&mut settings);
        self.act(Action::Configure(settings))
    }

    /// Chooses from the list of modes.
    pub(crate) fn choose(&mut self, mode: &str) -> View {
        let entry = self.present().modes().into_iter().find(|entry| entry.mode == mode);
        self.act(entry.unwrap().action.unwrap())
    }

    pub(crate) fn present(&self) -> Presenter<'_> {
        self.game.present(self.game.words())
    }

    pub(crate) fn records(&self) -> Records {
        self.present().records()
    }

    pub(crate) fn totals(&self) -> Totals {
        let mut game = self.game.clone();
        game.act(Action::Refresh, self.now()).unwrap();
        game.present(game.words()).totals()
    }

    /// The games that Records lists as unfinished, or as finished.
    pub(crate) fn entries(&self, are_finished: bool) -> Vec<Entry> {
        let games = self.present().games(0, usize::MAX).into_iter();
        games.filter(|entry| entry.won.is_some() == are_finished).collect()
    }

    /// The moves of each game that Records lists as unfinished.
    pub(crate) fn unfinished(&self) -> Vec<String> {
        let line = |entry: Entry| {
            let mut game = self.game.clone();
            game.act(Action::Reopen(entry.key), self.now()).unwrap();
            Colour::spell(&game.view().board.line)
        };
        self.entries(false).into_iter().map(line).collect()
    }

    pub(crate) fn export(&self) -> String {
        self.game.export()
    }
}

/// Each of these panics if the view has no such thing.
pub(crate) trait Seen {
    fn view(&self) -> &View;

    fn code(&self) -> Code {
        self.view().header.code.parse::<Link>().unwrap().code().clone()
    }

    fn position(&self) -> Position {
        self.view()
            .board
            .line
            .iter()
            .fold(Position::new(self.code().board()), |at, &it| after(&at, it))
    }

    /// Every message, one after another.
    fn said(&self) -> String {
        let texts = self.view().messages.iter().map(|it| &*it.text).filter(|it| !it.is_empty());
        texts.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn says(&self, text: &str) -> &View {
        assert!(self.said().contains(text), "{text:?} is not in {:?}", self.said());
        self.view()
    }

    fn notice(&self) -> Option<String> {
        self.view().message(MessageKind::Notice).map(String::from)
    }

    #[track_caller]
    fn offered(&self, kind: OfferKind) -> Offer {
        self.view().offer(kind).unwrap().clone()
    }

    fn can_take_back(&self) -> bool {
        self.view().offer(OfferKind::TakeBack).is_some()
    }

    fn badged(&self, badge: Badge) -> Vec<Colour> {
        self.view()
            .board
            .swatches
            .iter()
            .filter(|it| it.badge == Some(badge))
            .map(|it| it.colour)
            .collect()
    }

    /// The hint's colour, the moves that it promises, and whether they are proved.
    fn hint(&self) -> Option<(Colour, usize, bool)> {
        let (colour, said) = (*self.badged(Badge::Hint).first()?, self.said());
        let promise = said.split("finishes in ").nth(1)?.split(' ').find_map(|it| it.parse().ok());
        Some((colour, promise?, !said.contains("Unproved")))
    }

    fn fact(&self, label: &str) -> Option<String> {
        self.result().facts.into_iter().find(|fact| fact.label == label).map(|fact| fact.value)
    }

    #[track_caller]
    fn play(&self) -> PlayView {
        let Scene::Play(play) = self.view().scene else { panic!("{:?}", self.view().scene) };
        play
    }

    #[track_caller]
    fn result(&self) -> ResultView {
        self.view().scene.result().unwrap().clone()
    }

    #[track_caller]
    fn review(&self) -> ReviewView {
        self.view().scene.review().unwrap().clone()
    }

    #[track_caller]
    fn watch(&self) -> WatchView {
        let Scene::Watch(watch) = &self.view().scene else { panic!("{:?}", self.view().scene) };
        watch.clone()
    }
}

impl Seen for View {
    fn view(&self) -> &View {
        self
    }
}
