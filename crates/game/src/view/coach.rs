use floodit_core::{Colour, Round, Status};
use serde::Serialize;

use crate::{Estimate, Game, Review, Verdict, game::Showing, say};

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

/// A review, open at one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewView {
    /// The position on show is after this many moves, so `moves[at]` is the move made from it.
    pub at: usize,
    /// One verdict for each move.
    pub moves: Vec<Verdict>,
    /// The best total still possible at each position: one more than there are moves.
    pub totals: Vec<Estimate>,
    /// The index of the move where the win slipped away.
    pub slip: Option<usize>,
    /// The share of perfect moves among those with a proved cost, rounded down.
    pub accuracy: Option<usize>,
    /// The whole game in a sentence or two.
    pub summary: String,
    /// `Move 7: Blue`, or `The end`.
    pub heading: String,
    /// The verdict on that move, in words.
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
        if let Showing::Watch { from, line, shown } = &self.screen.showing {
            // A finish is played to its end even past the limit.
            let mut round = Round::new(attempt.code().board(), None);
            round.extend(self.screen.round.moves()[..*from].iter().chain(&line[..*shown]).copied());
            return round;
        }
        self.under_review().map_or_else(|| self.screen.round.clone(), |at| attempt.round_after(at))
    }

    pub(super) fn hint_view(&self) -> Option<HintView> {
        let (finish, round) = (self.hinted()?, &self.screen.round);
        let (colour, moves, proved) =
            (*finish.line.first()?, finish.line.len(), finish.is_proved());
        let total = round.moves().len() + moves;
        let fit = match round.limit().map(|limit| (limit.checked_sub(total), limit)) {
            None => String::new(),
            Some((Some(0), _)) => ", with none to spare".into(),
            Some((Some(spare), _)) => format!(", with {spare} to spare"),
            Some((None, limit)) => format!(", {} past the limit", total - limit),
        };
        let (name, length) = (self.colour_name(colour), count(moves));
        let text = if proved {
            format!("{name} finishes in {length}{fit}.")
        } else {
            format!(
                "{name} finishes in at most {length}{fit}. Unproved: there may be a shorter way."
            )
        };
        Some(HintView {
            colour,
            moves,
            proved,
            fits: round.limit().is_none_or(|l| total <= l),
            text,
        })
    }

    pub(super) fn watch_view(&self) -> Option<WatchView> {
        let Showing::Watch { from, line, shown } = &self.screen.showing else { return None };
        let proved = self.notes.known(&self.screen.round.moves()[..*from])?.is_proved();
        let what = if proved { "A shortest finish" } else { "The best finish found" };
        let text = format!("{what}: {}", count(line.len()));
        Some(WatchView { line: line.clone(), shown: *shown, text })
    }

    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let (at, review, round) = (self.under_review()?, self.reviewed()?, &self.screen.round);
        let slip = round.limit().and_then(|limit| review.slip(limit));
        let costing = |cost| review.moves.iter().filter(|v| v.cost == Some(cost)).count();
        let (perfect, judged) = (costing(0), costing(0) + costing(1));
        let (heading, text) = match review.moves.get(at) {
            Some(verdict) => (
                format!("Move {}: {}", at + 1, self.colour_name(verdict.colour)),
                judge(self, verdict, slip == Some(at)),
            ),
            None => ("The end".into(), ending(review, round)),
        };
        Some(ReviewView {
            at,
            moves: review.moves.clone(),
            totals: review.totals(),
            slip,
            accuracy: (100 * perfect).checked_div(judged),
            summary: summarise(perfect, judged, review.moves.len(), slip),
            heading,
            text,
        })
    }
}

fn count(moves: usize) -> String {
    say!(crate::Words::ENGLISH, "count-moves", count = moves)
}

fn summarise(perfect: usize, judged: usize, moves: usize, slip: Option<usize>) -> String {
    let tally = if perfect == moves {
        "Every move was perfect.".into()
    } else if judged == 0 {
        "No move could be judged: this board is too hard to prove.".into()
    } else if judged == moves {
        format!("{perfect} of {} perfect.", count(moves))
    } else {
        format!("{perfect} of {} perfect; {} more unproved.", count(judged), moves - judged)
    };
    match slip {
        Some(slip) => format!("{tally} The win slipped away at move {}.", slip + 1),
        None => tally,
    }
}

fn judge(game: &Game, verdict: &Verdict, is_slip: bool) -> String {
    let mut others = verdict.perfect.clone().unwrap_or_default();
    others.retain(|&colour| colour != verdict.colour);
    let loss = if is_slip { "This let the win slip away." } else { "This cost a move." };
    match (
        verdict.cost,
        game.words().any_of(&others.iter().map(|&it| game.colour_name(it)).collect::<Vec<_>>()),
    ) {
        (None, _) => "Unproved: this position is too hard to judge.".into(),
        (Some(0), _) if verdict.perfect.is_none() => "Perfect.".into(),
        (Some(0), _) if others.is_empty() => "Perfect, and the only perfect move.".into(),
        (Some(0), others) => format!("Perfect. {others} was as good."),
        (_, _) if others.is_empty() => loss.into(),
        (_, others) => format!("{loss} {others} was perfect."),
    }
}

fn ending(review: &Review, round: &Round) -> String {
    let (moves, par) = (count(round.moves().len()), review.par);
    match review.moves.last() {
        Some(last) if round.status() == Status::Lost => {
            format!("Out of moves, with {} more needed. Par is {par}.", last.remaining)
        }
        _ => format!("Won in {moves}. Par is {par}."),
    }
}
