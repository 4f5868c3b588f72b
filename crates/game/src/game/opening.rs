//! Changing the attempt on the table, for the one that a deal, a mode, a link or a key asks for.

use floodit_coach::Habit;
use floodit_core::{Code, Link, Mode, Status};

use super::{Game, stored_notes};
use crate::{
    ActionError, Deal, DealError, Limit, Palette, Recipe, Rgb,
    attempt::{Attempt, Extras},
    drills::Log,
    notices::Reply,
    screen::{Screen, Showing},
    table::Table,
};

impl Game {
    /// A new attempt, which is not yet on the table.
    pub(super) fn fresh(&mut self, start: Link, extras: Extras) -> Attempt {
        let document = &self.store.document;
        let (stamp, repeat) = (document.stamp(self.now), document.was_played(start.code()));
        let mut attempt = Attempt::new(self.dealer.draw(), start, extras, self.now.day);
        (attempt.stamp, attempt.repeat) = (stamp, repeat);
        attempt
    }

    /// Shows `screen` as its attempt now stands, and returns what was on the table.
    fn show(&mut self, screen: Screen) -> Table {
        let notes = match screen.attempt.code() {
            code if code == self.table.code() => self.table.notes.clone(),
            code => stored_notes(&self.store.document, code),
        };
        let before = std::mem::replace(&mut self.table, Table::new(screen, notes));
        self.pending_deal = None;
        self.follow();
        before
    }

    /// Leaves what is on the table for `screen`, and returns it.
    fn leave_for(&mut self, screen: Screen) -> Table {
        self.concede();
        self.keep_screen();
        let before = self.show(screen);
        // A loss that is already in the records keeps its place there.
        let stored = self.store.document.games.successor(self.table.attempt());
        if !self.table.is_over() && !stored.is_some_and(|record| record.is_finished()) {
            self.record();
        }
        before
    }

    /// Turns to `attempt`, and offers to take that back if it leaves a game in mid-play.
    pub(super) fn turn_to(&mut self, attempt: Attempt) {
        let before = self.leave_for(Screen::new(attempt));
        let is_in_play = !before.is_over() && !before.moves().is_empty();
        let left =
            if is_in_play { Some(before.screen.attempt) } else { before.screen.attempt_left };
        self.table.screen.attempt_left = left.filter(|left| !left.leads_to(self.table.attempt()));
    }

    /// Shows `attempt` as it was last seen.
    fn return_to(&mut self, attempt: Attempt) {
        let is_it = |seen: &Screen| {
            (&seen.attempt.id, &seen.attempt.trail) == (&attempt.id, &attempt.trail)
        };
        let seen = Screen::recent(&self.store.document).find(is_it);
        self.leave_for(seen.unwrap_or_else(|| Screen::new(attempt)));
    }

    /// Shows the result of a game. Back then returns to the one before.
    fn look_at(&mut self, attempt: Attempt) {
        let before = self.leave_for(Screen::new(attempt)).screen;
        self.concede();
        let came_from = before.came_from.unwrap_or(before.attempt);
        self.table.screen.came_from =
            Some(came_from).filter(|it| !it.leads_to(self.table.attempt()));
    }

    pub(super) fn back(&mut self) {
        let table = &mut self.table;
        // A friend's game has no result of the player's to go back to.
        let is_last = match table.screen.showing {
            Showing::Review(_) => !table.attempt().is_touched(),
            _ => table.is_at_play(),
        };
        if self.pending_deal.take().is_none() {
            table.back();
            if let Some(attempt) = table.screen.came_from.take_if(|_| is_last) {
                self.return_to(attempt);
            }
        }
    }

    pub(super) fn restart(&mut self) {
        let Attempt { start, extras, .. } = self.table.attempt().clone();
        if self.table.attempt().is_touched() || !self.table.moves().is_empty() {
            let is_restart = !self.table.is_decided() && !self.table.moves().is_empty();
            let attempt = self.fresh(start.code().clone().into(), extras);
            self.turn_to(attempt);
            self.table.screen.is_restart = is_restart;
        }
    }

    pub(super) fn take_back(&mut self) {
        if let Some(attempt) = self.table.screen.attempt_left.take() {
            self.leave_for(Screen::new(attempt));
        }
    }

    /// What was on the table may be another tab's game, so nothing is done to it.
    pub(super) fn resume(&mut self, screen: &str) -> Result<(), ActionError> {
        self.show(Screen::restore(screen).ok_or(ActionError::NoSuchGame)?);
        Ok(())
    }

    /// A key from before another tab's move still names the attempt.
    pub(super) fn reopen(&mut self, key: &str) -> Result<(), ActionError> {
        let id = key.rsplit_once('-').map(|(id, _)| id);
        let copies = self.store.document.games.all().filter(|it| Some(&*it.attempt.id) == id);
        let record = copies.max_by_key(|it| it.attempt.key() == key).cloned();
        match record.filter(|it| it.attempt.link().is_some()).ok_or(ActionError::NoSuchGame)? {
            record if record.is_finished() => self.look_at(record.attempt),
            record => self.turn_to(record.attempt),
        }
        Ok(())
    }

    pub(super) fn examine(&mut self, game: &Link) {
        let (start, mut extras) = parts(game);
        let own = self.table.attempt().extras.clone();
        let is_friends = own.challenge.as_ref() == Some(game);
        extras.fills = extras.fills.or(own.fills.filter(|_| is_friends));
        let mut attempt = self.fresh(start, extras);
        if game.round().status() == Status::Playing {
            attempt.trail.concede();
        }
        if is_friends {
            self.look_at(attempt);
            self.review();
        } else {
            self.turn_to(attempt);
        }
    }

    pub(super) fn open_text(&mut self, text: &str) -> Result<(), ActionError> {
        let puzzle = floodit_formats::read_one(text)?;
        let link = puzzle.link()?;
        let (start, mut extras) = parts(&link);
        extras.fills = extras.fills.or_else(|| puzzle.is_tathams().then(Palette::tathams_fills));
        if link.is_over() {
            self.concede();
            extras.challenge = Some(link.clone());
            match self.store.document.games.result_on(link.code()) {
                Some(own) if own.attempt.link().is_some() => {
                    self.look_at(own.attempt.clone());
                    self.add_extras(extras);
                }
                _ => self.open(link.code().clone().into(), extras),
            }
        } else {
            self.open(start, extras);
        }
        self.notices.reply = (!puzzle.notes.is_empty()).then_some(Reply::Read(puzzle.notes));
        Ok(())
    }

    /// Resumes an attempt at exactly this position, or for a bare code the player's own attempt.
    fn open(&mut self, link: Link, extras: Extras) {
        let is_asked_for = |attempt: &Attempt| match link.moves() {
            _ if attempt.code() != link.code() => false,
            [] => attempt.start.moves().is_empty(),
            moves => attempt.moves() == moves,
        };
        match self.unfinished(is_asked_for) {
            Some(attempt) if self.is_on_table(&attempt) => self.pending_deal = None,
            Some(attempt) => self.turn_to(attempt),
            None => {
                let mut attempt = self.fresh(link, extras.clone());
                // Until recording it shows that it retraces no finished game.
                attempt.dropped = true;
                self.turn_to(attempt);
            }
        }
        self.add_extras(extras);
    }

    fn add_extras(&mut self, mut extras: Extras) {
        extras.fill_from(&self.table.attempt().extras);
        let before = std::mem::replace(&mut self.table.screen.attempt.extras, extras);
        if before != self.table.attempt().extras && !self.table.is_over() {
            self.record();
        }
    }

    /// The latest unfinished attempt that is `wanted`. A fresh start on the table stands for the
    /// attempt that it left, so that asking for the same thing again changes nothing.
    fn unfinished(&self, wanted: impl Fn(&Attempt) -> bool) -> Option<Attempt> {
        let (table, document) = (&self.table, &self.store.document);
        let here = Some(table.attempt()).filter(|it| !table.is_over() && wanted(it));
        // A drill is stored with the screen alone.
        let drill = Screen::recent(document).map(|it| it.attempt).find(Attempt::is_drill);
        let is_open = |it: &Attempt| it.status(&it.position_after(usize::MAX)) == Status::Playing;
        let drill = drill.filter(|it| !table.attempt().is_drill() && is_open(it));
        let latest = document.games.unfinished().chain(&drill).find(|it| wanted(it));
        let was_just_left = |it| table.screen.attempt_left.iter().any(|left| left.leads_to(it));
        match (here, latest) {
            (Some(here), Some(latest)) if here.is_touched() || was_just_left(latest) => Some(here),
            _ => latest.or(here),
        }
        .cloned()
    }

    fn is_on_table(&self, attempt: &Attempt) -> bool {
        self.table.attempt().leads_to(attempt) && self.table.attempt().trail == attempt.trail
    }

    /// What New game deals. The method's boards lead to one another, and then to a practice game.
    pub(super) fn next_deal(&self) -> Deal {
        let (code, extras) = (self.table.code(), &self.table.attempt().extras);
        match (code.mode(), extras.habit) {
            (_, Some(habit)) if habit.example().as_ref() == Some(code) => {
                let mut later = Habit::LADDER.into_iter().filter(|&it| it > habit);
                later.find(|it| it.example().is_some()).map_or(Deal::Practice, Deal::Method)
            }
            (_, Some(habit)) => Deal::Habit(habit),
            (Mode::Drill, _) => Deal::Drill,
            (Mode::Bbc, _) => Deal::Bbc,
            (Mode::Custom, _) => Deal::Custom(self.settings().custom.like(code)),
            _ if extras.practice => Deal::Practice,
            _ => Deal::Classic,
        }
    }

    /// A standard deal or a drill takes milliseconds at most. Only Custom is left to the coach.
    pub(super) fn deal(&mut self, deal: Deal) -> Result<(), ActionError> {
        let (document, today) = (&self.store.document, self.now.day);
        let code = match deal {
            Deal::Custom(recipe) => {
                if let Limit::Moves(moves) = recipe.limit {
                    Code::custom(recipe.shape, Some(moves), 0).map_err(DealError::from)?;
                }
                self.pending_deal = Some((recipe, self.dealer.draw()));
                return Ok(());
            }
            Deal::Drill => {
                let earlier = Screen::recent(document).map(|it| it.attempt.code().clone());
                let seen: Vec<_> = [self.table.code().clone()].into_iter().chain(earlier).collect();
                Log::of(document).next(&document.games, &seen, &mut self.dealer, today)
            }
            _ => self.dealer.deal(deal, today)?,
        };
        let habit = if let Deal::Habit(it) | Deal::Method(it) = deal { Some(it) } else { None };
        let extras = Extras { habit, practice: deal == Deal::Practice, ..Extras::default() };
        self.open(code.into(), extras);
        Ok(())
    }

    /// Only a recipe that gave a board is remembered for the next one.
    pub(super) fn finish_dealing(&mut self, recipe: Recipe, dealt: Result<Code, DealError>) {
        self.has_acted = true;
        match dealt {
            Ok(code) => {
                self.configure(|settings| settings.custom = recipe);
                self.open(code.into(), Extras::default());
            }
            Err(cause) => self.notices.reply = Some(Reply::Refused(cause.into())),
        }
    }

    pub(super) fn switch(&mut self, deal: Deal) -> Result<(), ActionError> {
        let today = self.now.day;
        let is_of_kind = |attempt: &Attempt| {
            let (code, Extras { practice, habit, .. }) = (attempt.code(), &attempt.extras);
            // A friend's position is not the player's game until they move in it.
            let is_own = |mode| {
                code.mode() == mode && (attempt.is_touched() || attempt.start.moves().is_empty())
            };
            match deal {
                Deal::Classic => is_own(Mode::Classic) && !practice,
                Deal::Practice => *practice,
                Deal::Bbc => is_own(Mode::Bbc),
                Deal::Daily => attempt.is_daily_of(today),
                Deal::Custom(recipe) => is_own(Mode::Custom) && code.shape() == recipe.shape,
                Deal::Drill => attempt.is_drill() && habit.is_none(),
                Deal::Habit(wanted) => *habit == Some(wanted),
                Deal::Method(_) => false,
            }
        };
        // Choosing a mode leaves a game that cannot be won, even one of that mode.
        self.concede();
        match self.unfinished(is_of_kind) {
            Some(attempt) if self.is_on_table(&attempt) => self.pending_deal = None,
            Some(attempt) => self.return_to(attempt),
            None => {
                self.deal(deal)?;
                // Nothing was given up: switching back resumes the game that was left.
                self.table.screen.attempt_left = None;
            }
        }
        Ok(())
    }
}

/// The position that `link` names, and what else it says of the board.
fn parts(link: &Link) -> (Link, Extras) {
    let start = Link::new(link.code().clone(), link.moves()).expect("a link's moves are legal");
    let fills = link.fills().map(|fills| fills.iter().map(|&[r, g, b]| Rgb(r, g, b)).collect());
    (start, Extras { fills, ..Extras::default() })
}
