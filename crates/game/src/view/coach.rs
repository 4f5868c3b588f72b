use floodit_core::{Colour, Round};
use serde::Serialize;

use crate::{Game, game::Showing, say};

/// A colour that starts the shortest finish known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HintView {
    /// The colour to pick.
    pub colour: Colour,
    /// Following hints finishes in this many moves or, if it is not proved, perhaps fewer.
    pub moves: usize,
    /// Whether no finish is shorter.
    pub proved: bool,
    /// Whether this finish is within the limit.
    pub fits: bool,
    /// All of that in words.
    pub text: String,
}

/// A move, judged as it was made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct VerdictView {
    /// 0 for a perfect move and otherwise 1, if that is proved.
    pub cost: Option<usize>,
    /// That in words.
    pub text: String,
}

/// A finish being played to the player, whose own game is untouched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WatchView {
    /// The whole finish.
    pub line: Vec<Colour>,
    /// How many of its moves are on the board.
    pub shown: usize,
    /// `A shortest finish: 13 moves`.
    pub text: String,
}

impl Game {
    /// The round as far as the board shows it.
    pub(super) fn on_show(&self) -> Round {
        let attempt = &self.screen.attempt;
        if let Showing::Watch { from, line, shown, .. } = &self.screen.showing {
            // A finish is played to its end even past the limit.
            let mut round = Round::new(attempt.code().board(), None);
            round.extend(self.screen.round.moves()[..*from].iter().chain(&line[..*shown]).copied());
            return round;
        }
        self.under_review().map_or_else(|| self.screen.round.clone(), |at| attempt.round_after(at))
    }

    pub(super) fn hint_view(&self) -> Option<HintView> {
        let (finish, round, words) = (self.hinted()?, &self.screen.round, self.words());
        let (colour, moves, proved) =
            (*finish.line.first()?, finish.line.len(), finish.is_proved());
        let total = round.moves().len() + moves;
        let id = if proved { "hint-finish" } else { "hint-finish-unproved" };
        let finish = say!(words, id, colour = self.colour_name(colour), moves = moves);
        let fit = match round.limit() {
            None => say!(words, "hint-no-limit", finish = finish),
            Some(limit) if total <= limit => {
                say!(words, "hint-spare", finish = finish, spare = limit - total)
            }
            Some(limit) => say!(words, "hint-past-limit", finish = finish, past = total - limit),
        };
        let gone = self.is_win_gone().then(|| words.plain("win-gone").into());
        let doubt = (!proved).then(|| words.plain("hint-unproved").into());
        Some(HintView {
            colour,
            moves,
            proved,
            fits: round.limit().is_none_or(|limit| total <= limit),
            text: words.sentences([gone, Some(fit), doubt].into_iter().flatten()),
        })
    }

    pub(super) fn verdict_view(&self) -> Option<VerdictView> {
        let ((index, review), words) = (self.judged()?, self.words());
        let verdict = &review.moves[index];
        let slip = self.screen.round.limit().and_then(|limit| review.slip(limit));
        let id = match verdict.cost {
            _ if slip == Some(index) => "verdict-slip",
            Some(0) if self.is_win_gone() => "verdict-too-late",
            Some(0) => "verdict-perfect",
            Some(_) => "verdict-costly",
            None => "verdict-unproved",
        };
        let text = say!(words, id, number = index + 1, colour = self.colour_name(verdict.colour));
        Some(VerdictView { cost: verdict.cost, text })
    }

    pub(super) fn watch_view(&self) -> Option<WatchView> {
        let Showing::Watch { from, line, shown, .. } = &self.screen.showing else { return None };
        let (&first, moves) = (line.first()?, line.len());
        let shortest = self.notes.known(&self.screen.round.moves()[..*from]);
        let id = if shortest.is_some_and(|finish| finish.least == moves) {
            "watch-shortest"
        } else if self.finish_after(*from, first).is_some_and(|rest| rest.least + 1 == moves) {
            "watch-starting"
        } else {
            "watch-unproved"
        };
        let text = say!(self.words(), id, colour = self.colour_name(first), moves = moves);
        Some(WatchView { line: line.clone(), shown: *shown, text })
    }
}
