//! Answering the game's questions away from the thread that handles input.

use std::{
    mem, panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    thread,
};

use floodit_game::{Answer, Question};

use super::inbox::Arrival;

pub(super) struct Coach {
    answers: Sender<Arrival>,
    /// What a thread is working on, and the flag that stops it.
    question: Option<Question>,
    dropped: Arc<AtomicBool>,
}

impl Coach {
    pub(super) fn new(answers: Sender<Arrival>) -> Coach {
        Coach { answers, question: None, dropped: Arc::default() }
    }

    /// Thinks about `question`, and about no other.
    pub(super) fn ask(&mut self, question: Option<Question>) {
        if question == self.question {
            return;
        }
        mem::take(&mut self.dropped).store(true, Ordering::Relaxed);
        self.question.clone_from(&question);
        let Some(question) = question else { return };
        let (answers, dropped) = (self.answers.clone(), self.dropped.clone());
        thread::spawn(move || {
            let answer = || question.answer(&|| dropped.load(Ordering::Relaxed));
            if let Some(answer) = panic::catch_unwind(answer).transpose() {
                let _ = answers.send(Arrival::Answer(answer));
            }
        });
    }

    /// Opens what a thread has sent, and carries on its panic if that is what it is.
    pub(super) fn collect(&mut self, answer: thread::Result<Answer>) -> Answer {
        // The game may have reason to ask the same again.
        self.ask(None);
        answer.unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use floodit_game::{Action, Game};

    use super::*;
    use crate::terminal::system;

    #[test]
    fn a_question_is_dropped_only_for_another() {
        let mut game = Game::new(&mut None, 1, system::now());
        let mut coach = Coach::new(mpsc::channel().0);
        coach.ask(game.question());
        let dropped = coach.dropped.clone();
        coach.ask(game.question());
        assert!(!dropped.load(Ordering::Relaxed));
        game.act(Action::NewGame, system::now()).unwrap();
        coach.ask(game.question());
        assert!(dropped.load(Ordering::Relaxed));
    }
}
