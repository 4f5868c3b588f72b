//! The one thing that the coach is teaching now, in words and as marks on the board.

use floodit_core::{Colour, Position};
use serde::Serialize;

use super::{Offer, View};
use crate::{Action, Game, Reason, ReasonKind, Review, Words, coach::Reach, say};

/// Why a move was costly or a hint is good, or what the colour pointed at would do.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Lesson {
    /// A sentence or two. It is empty where there are only offers.
    pub text: String,
    /// The kind of reason, if it gives one.
    pub kind: Option<ReasonKind>,
    /// What to show on the board.
    pub marks: Option<Marks>,
    /// What the player can do about it.
    pub offers: Vec<Offer>,
}

/// The cells that a [`Lesson`] is about, as indices into the board's cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Marks {
    /// The colour that it speaks of.
    pub colour: Colour,
    /// The cells that this colour takes.
    pub taken: Vec<usize>,
    /// The cells that the sentence counts, or the farthest cell.
    pub cells: Vec<usize>,
    /// Neighbouring cells that lead from one in the flood to the farthest, or none.
    pub route: Vec<usize>,
    /// These marks in words.
    pub description: String,
}

impl Game {
    pub(super) fn lesson(&self) -> Option<Lesson> {
        let (round, at) = (&self.screen.round, self.under_review());
        let mut lesson = match (self.preview, at) {
            (Some(colour), Some(at)) if at < round.moves().len() => self.alternative(at, colour),
            (Some(colour), None) if self.is_at_play() && !self.is_over() => {
                self.preview_of(round.position(), colour)
            }
            (_, Some(at)) => self.mistake(&self.reviewed()?, at)?,
            (_, None) => {
                let verdict = || self.judged().and_then(|(at, review)| self.mistake(&review, at));
                self.hint_lesson().or_else(verdict).unwrap_or_default()
            }
        };
        lesson.offers.splice(..0, self.way_back());
        Some(lesson).filter(|lesson| *lesson != Lesson::default())
    }

    fn hint_lesson(&self) -> Option<Lesson> {
        let (position, colour) = (self.screen.round.position(), *self.hinted()?.line.first()?);
        Some(self.explain(position, Reason::of_hint(position, colour)?))
    }

    /// Why the move at the index `at` cost one, if it did.
    fn mistake(&self, review: &Review, at: usize) -> Option<Lesson> {
        let played = review.moves.get(at).filter(|verdict| verdict.cost == Some(1))?.colour;
        let (round, &perfect) =
            (self.screen.attempt.round_after(at), review.known_perfect(at).first()?);
        Some(match review.reason(at, round.position()) {
            Some(reason) => self.explain(round.position(), reason),
            None => Lesson {
                text: say!(self.words(), "reason-none", colour = self.colour_name(perfect)),
                offers: vec![self.offer_to_watch(perfect), self.offer_to_watch(played)],
                ..self.preview_of(round.position(), perfect)
            },
        })
    }

    fn explain(&self, position: &Position, reason: Reason) -> Lesson {
        let Reason { kind, colour, rival, count, rival_count, cells, route } = reason;
        let (sentence, marks) = match kind {
            ReasonKind::Idle => ("reason-idle", "marks-taken"),
            ReasonKind::Clear => ("reason-clear", "marks-taken"),
            ReasonKind::Far => ("reason-far", "marks-far"),
            ReasonKind::Nearer => ("reason-nearer", "marks-nearer"),
            ReasonKind::Opens => ("reason-opens", "marks-opens"),
        };
        let (words, board) = (self.words(), position.board());
        let (name, rival) = (self.colour_name(colour), self.colour_name(rival));
        let mut steps: Vec<_> = route.iter().skip(1).map(|&cell| board.cells()[cell]).collect();
        steps.dedup();
        let steps: Vec<_> = steps.into_iter().map(|colour| self.colour_name(colour)).collect();
        let (row, column) = board.size().row_and_column(cells[0]);
        let description = say!(
            words,
            marks,
            colour = name,
            count = count,
            row = row + 1,
            column = column + 1,
            route = words.list(&steps)
        );
        let taken = Reach::new(position).effect(colour).taken();
        Lesson {
            text: say!(
                words,
                sentence,
                colour = name,
                rival = rival,
                count = count,
                other = rival_count
            ),
            kind: Some(kind),
            marks: Some(Marks { colour, taken, cells, route, description }),
            offers: Vec::new(),
        }
    }

    /// What a colour would take. Anyone can count that, so it is no aid.
    fn preview_of(&self, position: &Position, colour: Colour) -> Lesson {
        let (words, name) = (self.words(), self.colour_name(colour));
        let taken = Reach::new(position).effect(colour).taken();
        let id = if colour == position.colour() { "preview-own" } else { "preview-takes" };
        let text = say!(words, id, colour = name, count = taken.len());
        let description = say!(words, "marks-taken", colour = name, count = taken.len());
        let marks = Marks { colour, cells: taken.clone(), taken, route: Vec::new(), description };
        Lesson { text, marks: Some(marks).filter(|it| !it.taken.is_empty()), ..Lesson::default() }
    }

    /// What a colour would have taken in place of the move at `at`, and the finish that it leaves.
    fn alternative(&self, at: usize, colour: Colour) -> Lesson {
        let words = self.words();
        let lesson = self.preview_of(self.screen.attempt.round_after(at).position(), colour);
        let before = self.notes.known(&self.screen.round.moves()[..at]);
        let Some((before, after)) = before.zip(self.finish_after(at, colour)) else {
            return lesson;
        };
        let (left, total) = (after.estimate(), after.estimate().plus(at + 1));
        let finish = match before.estimate().proved().zip(left.proved()) {
            Some((before, left)) => {
                let id = if left < before { "preview-perfect" } else { "preview-costly" };
                say!(words, id, left = left, total = total)
            }
            None => say!(words, "preview-unproved", left = left, total = total),
        };
        let text = words.sentences([lesson.text, finish]);
        Lesson { text, offers: vec![self.offer_to_watch(colour)], ..lesson }
    }

    fn offer_to_watch(&self, colour: Colour) -> Offer {
        let label = say!(self.words(), "offer-watch", colour = self.colour_name(colour));
        Offer { label, action: Action::WatchFinish(colour) }
    }

    /// Back to the last position that could be won or, if the win is not gone, before a costly move.
    fn way_back(&self) -> Option<Offer> {
        let round = &self.screen.round;
        let moves = if self.is_win_gone() {
            self.reviewed()?.last_chance(round.limit())?
        } else {
            self.judged().filter(|(at, review)| review.moves[*at].cost == Some(1))?.0
        };
        let id = if moves + 1 == round.moves().len() { "offer-undo" } else { "offer-rewind" };
        let label = say!(self.words(), id, number = moves + 1);
        Some(Offer { label, action: Action::Rewind(moves) })
    }
}

impl View {
    /// An announcement, followed by what the coach adds. A preview stands alone.
    pub(super) fn with_lesson(&self, announcement: String, words: Words) -> String {
        let lesson = self.lesson.as_ref();
        let text = lesson.map(|lesson| lesson.text.clone()).filter(|text| !text.is_empty());
        if let Some(text) = text.as_ref().filter(|_| self.preview.is_some()) {
            return text.clone();
        }
        let verdict = self.verdict.as_ref().map(|verdict| verdict.text.clone());
        let marks = lesson.and_then(|lesson| Some(lesson.marks.as_ref()?.description.clone()));
        words.sentences([Some(announcement), verdict, text, marks].into_iter().flatten())
    }
}
