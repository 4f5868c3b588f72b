//! Reasons and verdicts as sentences.

use floodit_coach::{Reason, ReasonKind, Review};
use floodit_core::{Board, Colour};

use super::{MessageKind, Presenter};
use crate::{Words, say};

/// The coach's words for one board.
pub(super) struct Wording {
    words: Words,
    board: Board,
    names: Vec<String>,
}

impl Presenter<'_> {
    pub(super) fn wording(self) -> Wording {
        Wording { words: self.words, board: self.table.code().board(), names: self.colour_names() }
    }
}

impl Wording {
    pub(super) fn name(&self, colour: Colour) -> &str {
        self.names.get(colour.index()).map_or("?", String::as_str)
    }

    pub(super) fn reason(&self, reason: &Reason) -> String {
        let id = match reason.kind {
            ReasonKind::Idle => "reason-idle",
            ReasonKind::Clear => "reason-clear",
            ReasonKind::Setup => "reason-setup",
            ReasonKind::Opens => "reason-opens",
            ReasonKind::Pair => "reason-pair",
            ReasonKind::Far => "reason-far",
            ReasonKind::Nearer => "reason-nearer",
        };
        let (colour, rival) = (self.name(reason.colour), self.name(reason.rival));
        let next = self.words.list(reason.follow_up.iter().map(|&it| self.name(it)));
        say!(
            self.words,
            id,
            colour = colour,
            rival = rival,
            next = next,
            count = reason.count,
            other = reason.rival_count
        )
    }

    /// A reason's marks, for someone who cannot see them.
    pub(super) fn marks(&self, reason: &Reason) -> String {
        let id = match reason.kind {
            ReasonKind::Idle | ReasonKind::Clear => "marks-taken",
            ReasonKind::Setup => "marks-setup",
            ReasonKind::Opens | ReasonKind::Pair => "marks-opens",
            ReasonKind::Far => "marks-far",
            ReasonKind::Nearer => "marks-nearer",
        };
        let mut steps: Vec<_> =
            reason.route.iter().skip(1).map(|&it| self.board.cells()[it]).collect();
        steps.dedup();
        let route = self.words.list(steps.into_iter().map(|colour| self.name(colour)));
        let (row, column) =
            self.board.size().row_and_column(reason.cells.first().copied().unwrap_or(0));
        let (colour, count) = (self.name(reason.colour), reason.cells.len());
        say!(
            self.words,
            id,
            colour = colour,
            count = count,
            row = row + 1,
            column = column + 1,
            route = route
        )
    }

    /// `Move 7: Blue`, or `The end`.
    pub(super) fn heading(&self, review: &Review, at: usize) -> String {
        match review.moves.get(at) {
            Some(it) => {
                say!(self.words, "review-move", number = at + 1, colour = self.name(it.colour))
            }
            None => self.words.text("review-end"),
        }
    }

    /// The verdict on the move at `at`. It names the perfect colours, unless they are hidden.
    pub(super) fn judgement(
        &self,
        review: &Review,
        at: usize,
        slip: Option<usize>,
        is_hidden: bool,
    ) -> (MessageKind, String) {
        let (verdict, words) = (&review.moves[at], self.words);
        let others = review.known_perfect(at).iter().filter(|&&colour| colour != verdict.colour);
        let others = words.any_of(others.map(|&colour| self.name(colour)));
        let (kind, id) = match verdict.cost {
            None => (MessageKind::Coach, "review-move-unproved"),
            Some(0) if !others.is_empty() => (MessageKind::Good, "review-move-as-good"),
            Some(0) if verdict.perfect.is_some() => (MessageKind::Good, "review-move-only"),
            Some(0) => (MessageKind::Good, "review-move-perfect"),
            Some(_) if slip == Some(at) => (MessageKind::Bad, "review-move-slip"),
            Some(_) => (MessageKind::Bad, "review-move-costly"),
        };
        let better = (kind == MessageKind::Bad && !is_hidden)
            .then(|| say!(words, "review-better", colours = &others));
        let sentences =
            [words.sentence(&self.heading(review, at)), say!(words, id, colours = others)];
        (kind, words.sentences(sentences.into_iter().chain(better)))
    }
}
