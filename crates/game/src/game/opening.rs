//! Finding the attempt that a deal, a mode or a link asks for.

use floodit_core::{Code, Link, Mode, Status};
use floodit_formats::{Diagnostic, read_one};

use super::Game;
use crate::{
    ActionError, ActionErrorKind, Deal, DealError, Limit, Palette, Recipe, Rgb,
    attempt::{Attempt, Extras},
    modes::Rules,
    notice::Notice,
};

struct Pasted {
    link: Link,
    notes: Vec<Diagnostic>,
    is_tathams: bool,
}

impl Pasted {
    fn read(text: &str) -> Result<Pasted, Diagnostic> {
        let puzzle = read_one(text)?;
        Ok(Pasted { link: puzzle.link()?, is_tathams: puzzle.is_tathams(), notes: puzzle.notes })
    }
}

impl Game {
    /// The latest unfinished attempt that is `wanted`. A fresh start on the screen stands for the
    /// attempt that it left, so that asking for the same thing again changes nothing.
    fn unfinished(&self, wanted: impl Fn(&Attempt) -> bool) -> Option<Attempt> {
        let screen = &self.screen;
        let here = Some(&screen.attempt).filter(|it| !screen.is_over() && wanted(it));
        let drill = self.drill_left();
        let latest = self.document().unfinished.listed().chain(&drill).find(|it| wanted(it));
        let was_just_left = |it: &Attempt| screen.attempt_left.iter().any(|left| left.leads_to(it));
        match (here, latest) {
            (Some(here), Some(latest)) if here.is_touched() || was_just_left(latest) => Some(here),
            _ => latest.or(here),
        }
        .cloned()
    }

    fn is_on_screen(&self, attempt: &Attempt) -> bool {
        self.screen.attempt.leads_to(attempt) && self.screen.attempt.trail == attempt.trail
    }

    /// Resumes an attempt at exactly this position, or for a bare code the player's own attempt.
    fn open(&mut self, link: Link, extras: Extras) {
        let is_asked_for = |attempt: &Attempt| match link.moves() {
            _ if attempt.code() != link.code() => false,
            [] => attempt.start.moves().is_empty(),
            moves => attempt.moves() == moves,
        };
        let found = self.unfinished(is_asked_for);
        if !found.as_ref().is_some_and(|attempt| self.is_on_screen(attempt)) {
            let attempt = found.unwrap_or_else(|| self.fresh(link, Extras::default()));
            self.turn_to(attempt);
        }
        self.pending_deal = None;
        if extras != Extras::default() {
            let before = std::mem::replace(&mut self.screen.attempt.extras, extras);
            self.screen.attempt.extras.fill_from(&before);
            if !self.is_over() {
                self.record();
            }
        }
    }

    pub(super) fn open_text(
        &mut self,
        text: &str,
        fills: Option<Vec<Rgb>>,
    ) -> Result<(), ActionError> {
        let pasted = Pasted::read(text).map_err(ActionErrorKind::Open)?;
        self.open_pasted(pasted, Extras { fills, ..Extras::default() });
        Ok(())
    }

    pub(super) fn visit(&mut self, text: &str) -> Result<(), ActionError> {
        let mut pasted = Pasted::read(text).map_err(ActionErrorKind::Open)?;
        let link = &pasted.link;
        let is_finished = !link.moves().is_empty() && link.round().status() != Status::Playing;
        let start = link.code().clone().into();
        let challenge = is_finished.then(|| std::mem::replace(&mut pasted.link, start));
        self.open_pasted(pasted, Extras { challenge, ..Extras::default() });
        Ok(())
    }

    fn open_pasted(&mut self, pasted: Pasted, mut extras: Extras) {
        extras.fills = extras.fills.or_else(|| pasted.is_tathams.then(Palette::tathams_fills));
        self.open(pasted.link, extras);
        if !pasted.notes.is_empty() {
            self.notice = Some(Notice::Read(pasted.notes));
        }
    }

    pub(super) fn see_challenge(&mut self) {
        let Extras { fills, challenge, .. } = self.screen.attempt.extras.clone();
        if let Some(game) = challenge {
            let attempt = self.fresh(game, Extras { fills, ..Extras::default() });
            self.look_at(attempt);
        }
    }

    pub(super) fn new_game(&mut self) -> Result<(), ActionError> {
        let attempt = &self.screen.attempt;
        let usual = (Rules::of(attempt.code()).next)(attempt.code(), self.document().settings());
        self.deal(attempt.extras.practising.map_or(usual, Deal::Practise))
    }

    /// A standard deal or a drill takes milliseconds at most. Only Custom is left to the coach.
    pub(super) fn deal(&mut self, deal: Deal) -> Result<(), ActionError> {
        match deal {
            Deal::Custom(recipe) => self.deal_custom(recipe),
            Deal::Drill => self.deal_drill(None),
            Deal::Practise(kind) => self.deal_drill(Some(kind)),
            Deal::Classic | Deal::Bbc | Deal::Daily => {
                let code = self.dealer.deal(deal, self.now.day).map_err(ActionErrorKind::Deal)?;
                self.open(code.into(), Extras::default());
            }
        }
        Ok(())
    }

    fn deal_custom(&mut self, recipe: Recipe) {
        self.notice.take_if(|notice| notice.is_about_game());
        let limit = if let Limit::Moves(moves) = recipe.limit { Some(moves) } else { None };
        match Code::custom(recipe.shape, limit, 0) {
            Ok(_) => self.pending_deal = Some((recipe, self.dealer.draw())),
            Err(cause) => self.hear_deal(recipe, Err(cause.into())),
        }
    }

    /// Only a recipe that gave a board is remembered for the next one.
    pub(super) fn hear_deal(&mut self, recipe: Recipe, dealt: Result<Code, DealError>) {
        (self.pending_deal, self.has_acted) = (None, true);
        match dealt {
            Ok(code) => {
                self.configure(|settings| settings.custom = recipe);
                self.open(code.into(), Extras::default());
            }
            Err(cause) => self.notice = Some(Notice::NotDealt(cause)),
        }
    }

    pub(super) fn switch(&mut self, deal: Deal) -> Result<(), ActionError> {
        let today = self.now.day;
        let is_of_kind = |attempt: &Attempt| {
            let code = attempt.code();
            // A friend's position is not the player's game until they move in it.
            let is_own = attempt.is_touched() || attempt.start.moves().is_empty();
            match deal {
                Deal::Classic => is_own && code.mode() == Mode::Classic,
                Deal::Bbc => is_own && code.mode() == Mode::Bbc,
                Deal::Daily => attempt.is_from_deal() && code.day() == Some(today),
                Deal::Custom(recipe) => {
                    is_own && code.mode() == Mode::Custom && code.shape() == recipe.shape
                }
                Deal::Drill => code.mode() == Mode::Drill && attempt.extras.practising.is_none(),
                Deal::Practise(kind) => attempt.extras.practising == Some(kind),
            }
        };
        match self.unfinished(is_of_kind) {
            Some(attempt) if self.is_on_screen(&attempt) => self.pending_deal = None,
            Some(attempt) => self.return_to(attempt),
            None => {
                self.deal(deal)?;
                // Nothing was given up: switching back resumes the game that was left.
                self.screen.attempt_left = None;
            }
        }
        Ok(())
    }
}
