//! The method that wins, habit by habit.

use floodit_coach::{Effect, Habit};
use floodit_core::Position;
use serde::Serialize;

use super::{BoardView, Marks, Message, MessageKind, Offer, OfferKind, Presenter};
use crate::{Action, Deal, say};

/// One habit of the method.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tip {
    /// What it is called.
    pub name: String,
    /// What to do, and why.
    pub text: String,
    /// For the first habits, a small board marked to show it.
    pub board: Option<BoardView>,
    /// Opens that board, or else a drill.
    pub offer: Offer,
}

/// The ids of a habit's name, its tip, and the whole rule of one who has it and those before it.
fn ids(habit: Habit) -> [&'static str; 3] {
    match habit {
        Habit::Clear => ["habit-clear", "tip-clear", "rule-clear"],
        Habit::Opens => ["habit-opens", "tip-opens", "rule-opens"],
        Habit::Ahead => ["habit-ahead", "tip-ahead", "rule-ahead"],
        Habit::Far => ["habit-far", "tip-far", "rule-far"],
    }
}

impl Presenter<'_> {
    pub(super) fn habit_name(self, habit: Habit) -> String {
        self.words.text(ids(habit)[0])
    }

    pub(super) fn habit_tip(self, habit: Habit) -> String {
        self.words.text(ids(habit)[1])
    }

    pub(super) fn habit_rule(self, habit: Habit) -> String {
        self.words.text(ids(habit)[2])
    }

    /// Every habit, in the order to learn them.
    pub fn method(self) -> Vec<Tip> {
        let tip = |habit: Habit| {
            let board = habit.example().map(|example| {
                let start = Position::new(example.board());
                let first = habit.choices(&start)[0];
                let Effect { taken, touched, clears } = Effect::new(&start, first);
                let board = self.plain_board(&example, &start);
                let (id, cells) =
                    if clears { ("marks-taken", taken.clone()) } else { ("marks-opens", touched) };
                let colour = &board.swatches[first.index()].name;
                let description = say!(self.words, id, colour = colour, count = cells.len());
                BoardView {
                    marks: Some(Marks { taken, cells, route: Vec::new(), description }),
                    ..board
                }
            });
            let (label, action) = (self.words.text("offer-try"), Action::Deal(Deal::Method(habit)));
            let offer = Offer { kind: OfferKind::Learn, label, action };
            Tip { name: self.habit_name(habit), text: self.habit_tip(habit), board, offer }
        };
        Habit::LADDER.map(tip).into()
    }

    /// After a loss, what to do differently: the method, until the games show which habit is next.
    pub(super) fn next_step(self) -> Option<Message> {
        let (table, words) = (self.table, self.words);
        let is_own = self.games.successor(table.attempt()).is_some_and(|it| it.won == Some(false));
        if !is_own
            || table.screen.came_from.is_some()
            || table.is_coached()
            || table.hinted().is_some()
        {
            return None;
        }
        let is_first = self.games.finished().filter(|game| !game.is_won()).nth(1).is_none();
        let (wins, games) =
            (self.games.latest().filter(|it| it.is_won()).count(), self.games.latest().count());
        let (text, label, deal) = match self.games.advice().next.filter(|_| !is_first) {
            Some(habit) => {
                let text = say!(words, "habit-next", habit = self.habit_name(habit));
                (text, "progress-practise", Deal::Habit(habit))
            }
            None if is_first || 2 * wins < games => {
                (words.text("method-in-short"), "method-learn", Deal::Method(Habit::LADDER[0]))
            }
            None => return None,
        };
        Some(Message::new(MessageKind::Remark, text).offering(
            OfferKind::Learn,
            words.text(label),
            Action::Switch(deal),
        ))
    }
}
