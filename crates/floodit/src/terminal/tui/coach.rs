//! Answering the game's questions away from the thread that handles input.

use std::{
    panic,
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
    thinking: Option<Thinking>,
}

/// A question that a thread is working on. Dropping it stops the thread.
struct Thinking {
    question: Question,
    dropped: Arc<AtomicBool>,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.dropped.store(true, Ordering::Relaxed);
    }
}

impl Coach {
    pub(super) fn new(answers: Sender<Arrival>) -> Coach {
        Coach { answers, thinking: None }
    }

    /// Thinks about `question`, and about no other.
    pub(super) fn ask(&mut self, question: Option<Question>) {
        if question.as_ref() != self.thinking.as_ref().map(|thinking| &thinking.question) {
            self.thinking = question.map(|question| self.think(question));
        }
    }

    /// Opens what a thread has sent, and carries on its panic if that is what it is.
    pub(super) fn collect(&mut self, answer: thread::Result<Answer>) -> Answer {
        // The game may have reason to ask the same again.
        self.thinking = None;
        answer.unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    fn think(&self, question: Question) -> Thinking {
        let dropped = Arc::new(AtomicBool::new(false));
        let thinking = Thinking { question: question.clone(), dropped: dropped.clone() };
        let answers = self.answers.clone();
        thread::spawn(move || {
            let answer = || question.answer(&|| dropped.load(Ordering::Relaxed));
            if let Some(answer) = panic::catch_unwind(answer).transpose() {
                let _ = answers.send(Arrival::Answer(answer));
            }
        });
        thinking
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
        let dropped = coach.thinking.as_ref().unwrap().dropped.clone();
        coach.ask(game.question());
        assert!(!dropped.load(Ordering::Relaxed));
        game.act(Action::NewGame, system::now()).unwrap();
        coach.ask(game.question());
        assert!(dropped.load(Ordering::Relaxed));
    }
}
