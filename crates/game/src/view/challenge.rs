//! A friend's result on this board, to be beaten. It gives away none of their moves.

use std::cmp::Ordering;

use floodit_core::Status;

use super::{Message, MessageKind, OfferKind, Presenter};
use crate::{Action, say};

impl Presenter<'_> {
    pub(super) fn challenge(self) -> Option<Message> {
        let (table, words) = (self.table, self.words);
        let game = table.attempt().extras.challenge.as_ref()?;
        let theirs = (game.round().status() == Status::Won).then_some(game.moves().len());
        let sentences = if table.is_decided() {
            let mine = (table.status() == Status::Won).then_some(table.moves().len());
            let result = |won_in: Option<usize>| match won_in {
                Some(moves) => say!(words, "count-moves", count = moves),
                None => words.text("challenge-lost"),
            };
            let id = match mine.unwrap_or(usize::MAX).cmp(&theirs.unwrap_or(usize::MAX)) {
                Ordering::Less => "challenge-ahead",
                Ordering::Equal => "challenge-level",
                Ordering::Greater => "challenge-behind",
            };
            vec![
                words.text(id),
                say!(words, "challenge-both", mine = result(mine), theirs = result(theirs)),
            ]
        } else {
            let is_par = theirs == table.par().and_then(|par| par.proved());
            let (goal, news) = match theirs {
                None => ("challenge-win", "challenge-they-lost"),
                Some(_) if is_par => ("challenge-match", "challenge-they-won"),
                Some(_) => ("challenge-beat", "challenge-they-won"),
            };
            let [goal, news] = [goal, news].map(|id| say!(words, id, moves = game.moves().len()));
            let warning = (!table.attempt().aided).then(|| words.text("challenge-warning"));
            [words.sentence(&goal), news].into_iter().chain(warning).collect()
        };
        let message = Message::new(MessageKind::Remark, words.sentences(sentences));
        Some(message.offering(
            OfferKind::Friend,
            words.text("challenge-see"),
            Action::Examine(game.clone()),
        ))
    }
}
