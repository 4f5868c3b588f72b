//! Playing drills. An attempt at one is stored with the screen alone, and only its outcome lasts.

use floodit_core::{Mode, Status};

use super::{Game, Screen};
use crate::{
    ReasonKind,
    attempt::{Attempt, Costly, Extras, Finished},
    drill::Log,
};

impl Game {
    pub(crate) fn is_drill(&self) -> bool {
        self.screen.attempt.code().mode() == Mode::Drill
    }

    pub(super) fn deal_drill(&mut self, practising: Option<ReasonKind>) {
        let (document, last) = (&self.store.document, self.screen.attempt.code());
        let code = self.dealer.next_drill(document, practising, last, self.now.day);
        let attempt = self.fresh(code.into(), Extras { practising, ..Extras::default() });
        self.turn_to(attempt);
    }

    /// The latest drill, if the player left it unfinished for another mode.
    pub(super) fn drill_left(&self) -> Option<Attempt> {
        let mut screens = self.document().screens.values().filter_map(Screen::restore);
        let latest = screens.find(|screen| screen.attempt.code().mode() == Mode::Drill)?;
        (!self.is_drill() && !latest.is_over()).then_some(latest.attempt)
    }

    /// A drill is missed at its first costly move, hint or undo, so starting again hides nothing.
    pub(super) fn note_drill(&mut self) {
        self.screen.attempt.aided |= !self.is_over() && self.is_showing_moves();
        let Screen { attempt, round, .. } = &self.screen;
        // Moves that came in a link are not the player's.
        if !attempt.is_from_deal() {
            return;
        }
        let least = |moves| self.notes.known(moves).map(|finish| finish.least);
        let total = least(round.moves()).map(|least| least + round.moves().len());
        let has_slipped = !round.moves().is_empty() && total > round.limit();
        let is_missed = attempt.aided || has_slipped || round.status() == Status::Lost;
        if is_missed || round.status() == Status::Won {
            Log::note(&mut self.store.document, attempt, !is_missed, self.now.millis);
        }
    }

    /// Keeps a finished game's costly moves with it, for Progress and for drills.
    pub(super) fn learn_costly(&mut self) {
        let Some(review) = self.is_over().then(|| self.reviewed()).flatten() else { return };
        let attempt = &self.screen.attempt;
        let verdicts = review.moves.iter().zip(review.reasons(&attempt.code().board()));
        let costly = verdicts.enumerate().filter(|(_, (verdict, _))| verdict.cost == Some(1));
        // A costly move leaves the shortest finish as long as it was.
        let costly: Vec<_> = costly
            .map(|(made, (verdict, reason))| Costly {
                made,
                par: verdict.remaining.most,
                kind: reason.map(|reason| reason.kind),
            })
            .collect();
        let learns = |game: &Finished| {
            game.attempt.code() == attempt.code()
                && game.attempt.moves() == attempt.moves()
                && game.would_learn(&costly)
        };
        self.store.document.finished.amend(learns, |game| game.costly = costly.clone());
    }
}
