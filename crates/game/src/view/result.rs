//! How an attempt ended.

use floodit_core::{Colour, Mode, Position, Status};
use serde::Serialize;

use super::{Fact, Header, Message, MessageKind, Presenter};
use crate::{attempt::Attempt, clock, records::Merit, say};

/// How an attempt ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    /// Whether it was won.
    pub won: bool,
    /// Whether it was a feat: a game won in a proved par.
    pub at_par: bool,
    /// What matters most: `Right on par`, `2 over par` or `3 moves short`.
    pub lead: String,
    /// Whether the coach knows that. Until then the lead is `You win!` or `Out of moves`.
    pub is_measured: bool,
    /// Good news in a word or two, such as `New best`.
    pub badges: Vec<String>,
    /// The score, the time and the streak, as far as it has them.
    pub facts: Vec<Fact>,
    /// What to draw in place of the board.
    pub picture: Option<FloodPicture>,
}

/// How a board was flooded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FloodPicture {
    /// Each cell's colour before any move, row by row.
    pub cells: Vec<Colour>,
    /// How many moves had been made when each cell joined the flood, if it ever did.
    pub taken: Vec<Option<usize>>,
    /// The numbers of the costly moves, counted from 1.
    pub costly: Vec<usize>,
    /// What it shows, in one line.
    pub caption: String,
}

impl Presenter<'_> {
    pub(super) fn result(self) -> ResultView {
        let (words, notes, attempt) = (self.words, &self.table.notes, self.table.attempt());
        let (moves, won) = (attempt.moves(), self.table.status() == Status::Won);
        let over_par =
            self.table.par().filter(|_| won).and_then(|it| moves.len().checked_sub(it.proved()?));
        let spare = attempt.code().limit().map_or(0, |limit| limit - moves.len());
        let short =
            notes.settled(moves).map(|it| it.estimate()).filter(|it| !won && it.least > spare);
        let lost = if attempt.trail.is_conceded() { "summary-lost" } else { "result-lost" };
        let plain = words.text(if won { "result-won" } else { lost });
        let lead = match (over_par, short.map(|it| (it.least - spare, it.most - spare))) {
            _ if won && attempt.is_drill() => self.drill_lead(),
            (Some(over), _) => say!(words, "result-over-par", over = over),
            (_, Some((least, most))) if least == most => say!(words, "result-short", moves = most),
            (_, Some((least, most))) => {
                say!(words, "result-about-short", moves = format!("{least}–{most}"))
            }
            (None, None) => plain.clone(),
        };
        let is_measured = lead != plain;

        let record = self.games.successor(attempt);
        let earlier = self.games.finished().take_while(|&game| Some(game) != record);
        let is_best = record.is_some_and(|it| Merit::of(it) > Merit::best(earlier, attempt.code()));
        let is_game = !attempt.is_drill();
        let badges = [
            (won && is_game && is_measured).then_some(plain),
            is_best.then(|| words.text("new-best")),
        ];
        let score = attempt.code().limit().filter(|_| won && is_game).map(|_| spare + 1);
        let facts = [
            score.map(|score| self.fact("score", score)),
            record.map(|_| self.fact("time", clock(attempt.millis))),
            attempt.code().day().map(|_| self.fact("streak", self.games.streaks(self.now.day).0)),
        ];
        // The BBC Micro keeps its own last screen, and a verdict needs the board.
        let has_picture =
            is_game && attempt.code().mode() != Mode::Bbc && self.table.judged().is_none();
        ResultView {
            won,
            at_par: is_game && over_par == Some(0),
            lead,
            is_measured,
            badges: badges.into_iter().flatten().collect(),
            facts: facts.into_iter().flatten().collect(),
            picture: has_picture.then(|| self.picture(attempt)),
        }
    }

    pub(super) fn picture(self, attempt: &Attempt) -> FloodPicture {
        let board = attempt.code().board();
        let (cells, mut position) = (board.cells().to_vec(), Position::new(board));
        let mut taken: Vec<_> =
            (0..cells.len()).map(|cell| position.floods(cell).then_some(0)).collect();
        for (made, &colour) in (1..).zip(attempt.moves()) {
            let before = position.flooded();
            if position.play(colour) && position.flooded() > before {
                for (cell, taken) in taken.iter_mut().enumerate() {
                    *taken = taken.or(position.floods(cell).then_some(made));
                }
            }
        }
        let review = self.table.notes.review(attempt.moves());
        let costly: Vec<_> = review.iter().flat_map(|it| it.costing(1)).map(|at| at + 1).collect();
        let caption =
            self.words.text(if costly.is_empty() { "picture-key" } else { "picture-key-costly" });
        FloodPicture { cells, taken, costly, caption }
    }

    /// The result in a sentence or two.
    pub(super) fn outcome(self) -> Option<Message> {
        let (table, words) = (self.table, self.words);
        let id = match table.status() {
            _ if table.attempt().is_drill() => return self.drill_outcome(),
            Status::Won => "result-won-detail",
            _ if table.attempt().trail.is_conceded() => "result-conceded-detail",
            _ => "result-lost-detail",
        };
        let outcome =
            say!(words, id, moves = table.moves().len(), percent = table.position.percent());
        let par = table.par().map(|par| say!(words, "result-par", par = par));
        Some(Message::new(MessageKind::Remark, words.sentences([outcome].into_iter().chain(par))))
    }

    pub(super) fn result_in_words(self, result: &ResultView, header: &Header) -> String {
        let is_conceded = self.table.attempt().trail.is_conceded();
        let lost = if is_conceded { "result-conceded-detail" } else { "announce-lost" };
        let (words, id) = (self.words, if result.won { "announce-won" } else { lost });
        let outcome = say!(words, id, moves = header.moves, percent = header.percent);
        let lead = result.is_measured.then(|| words.sentence(&result.lead));
        let facts = result.facts.iter().filter(|fact| fact.label != words.text("time"));
        let facts = facts.map(|fact| words.sentence(&format!("{} {}", fact.label, fact.value)));
        let best = result.badges.iter().filter(|&it| *it == words.text("new-best"));
        words.sentences(
            [outcome].into_iter().chain(lead).chain(facts).chain(best.map(|it| words.sentence(it))),
        )
    }
}
