//! What the coach says of the position on show, in words and as marks on the board and its colours.

use floodit_coach::{Effect, Finish, Reason, Review};
use floodit_core::Colour;

use super::{Badge, Marks, Message, MessageKind, OfferKind, Presenter, reason::Wording};
use crate::{Action, say, screen::Showing};

pub(super) struct Commentary<'a> {
    view: Presenter<'a>,
    wording: Wording,
    pub messages: Vec<Message>,
    pub marks: Option<Marks>,
    /// Of two for one colour, the later stands.
    pub badges: Vec<(Colour, Badge)>,
}

impl<'a> Presenter<'a> {
    pub(super) fn commentary(self) -> Commentary<'a> {
        let (table, (messages, marks, badges)) = (self.table, Default::default());
        let mut coach = Commentary { view: self, wording: self.wording(), messages, marks, badges };
        if let Showing::Watch { from, line, .. } = &table.screen.showing {
            coach.watch(*from, line);
        } else if let Some(at) = table.under_review()
            && let Some(review) = table.reviewed()
        {
            coach.review(at, &review);
        } else {
            coach.play();
            coach.messages.extend(self.level_change());
        }
        coach
    }
}

impl Commentary<'_> {
    fn say(&mut self, kind: MessageKind, text: String) {
        self.messages.push(Message::new(kind, text));
    }

    /// Adds a button to the last thing said.
    fn offer(&mut self, kind: OfferKind, label: String, action: Action) {
        let last = self.messages.pop();
        self.messages.extend(last.map(|last| last.offering(kind, label, action)));
    }

    fn offer_to_watch(&mut self, colour: Colour) {
        let label = say!(self.view.words, "offer-watch", colour = self.wording.name(colour));
        self.offer(OfferKind::Watch, label, Action::Watch(colour));
    }

    fn offer_to_reveal(&mut self) {
        self.offer(OfferKind::Reveal, self.view.words.text("offer-reveal"), Action::Reveal);
    }

    fn play(&mut self) {
        let (table, words) = (self.view.table, self.view.words);
        let (attempt, made) = (table.attempt(), table.moves().len());
        let is_practice = attempt.is_practice() && !table.is_over();
        if is_practice {
            let colours = Colour::first(table.code().shape().colours());
            let clearable = colours.filter(|&colour| Effect::new(&table.position, colour).clears);
            self.badges.extend(clearable.map(|colour| (colour, Badge::Clears)));
        }
        let hint = table.hinted();
        self.badges.extend(hint.as_ref().and_then(|it| Some((*it.line.first()?, Badge::Hint))));
        if let Some(colour) = table.preview.filter(|_| !table.is_over()) {
            return self.preview(made, colour);
        }
        let too_many = attempt.too_many_colours(&table.position, made).filter(|_| !table.is_over());
        let mut way_back = None;
        if let Some(finish) = hint {
            self.hint(&finish);
        } else if let Some((at, review)) = table.judged() {
            way_back = self.verdict(at, &review).then_some(at);
        } else if let Some((colours, limit)) = too_many.zip(table.code().limit()) {
            self.say(
                MessageKind::Bad,
                say!(words, "doomed", colours = colours, moves = limit - made),
            );
        } else if attempt.win_gone && !table.is_over() {
            self.say(MessageKind::Bad, words.text("win-gone"));
        } else if is_practice && !attempt.is_touched() && made == 0 {
            self.say(MessageKind::Coach, words.text("practice-start"));
        } else if table.is_coached()
            && attempt.is_touched()
            && !attempt.trail.ends_in_move()
            && !table.is_over()
        {
            self.say(MessageKind::Coach, say!(words, "practice-again", number = made + 1));
        }
        if table.is_win_gone() {
            way_back = table.reviewed().and_then(|it| it.last_chance(table.code().limit()));
        }
        if let Some(moves) = way_back {
            let label = say!(words, "offer-rewind", number = moves + 1);
            self.offer(OfferKind::TryAgain, label, Action::TryFrom(moves));
        }
    }

    fn hint(&mut self, finish: &Finish) {
        let (table, words) = (self.view.table, self.view.words);
        let (Some(&colour), moves) = (finish.line.first(), finish.line.len()) else { return };
        let (made, total) = (table.moves().len(), table.moves().len() + moves);
        let id = if finish.is_proved() { "hint-finish" } else { "hint-finish-unproved" };
        let text = say!(words, id, colour = self.wording.name(colour), moves = moves);
        let fit = match table.code().limit() {
            None => say!(words, "hint-no-limit", finish = text),
            Some(limit) if total <= limit => {
                say!(words, "hint-spare", finish = text, spare = limit - total)
            }
            Some(limit) => say!(words, "hint-past-limit", finish = text, past = total - limit),
        };
        let gone = table.is_win_gone().then(|| words.text("win-gone"));
        let doubt = (!finish.is_proved()).then(|| words.text("hint-unproved"));
        self.say(
            MessageKind::Coach,
            words.sentences([gone, Some(fit), doubt].into_iter().flatten()),
        );
        if let Some(reason) = Reason::in_favour(&table.position, colour, &[]) {
            self.explain(made, &reason);
        }
        self.offer_to_watch(colour);
    }

    /// Judges the move just made, and says whether it was costly.
    fn verdict(&mut self, at: usize, review: &Review) -> bool {
        let (table, words, verdict) = (self.view.table, self.view.words, &review.moves[at]);
        let (kind, id) = match verdict.cost {
            _ if table.slip(review) == Some(at) => (MessageKind::Bad, "verdict-slip"),
            Some(0) if table.is_win_gone() => (MessageKind::Coach, "verdict-too-late"),
            Some(0) => (MessageKind::Good, "verdict-perfect"),
            Some(_) => (MessageKind::Bad, "verdict-costly"),
            None => (MessageKind::Coach, "verdict-unproved"),
        };
        self.say(
            kind,
            say!(words, id, number = at + 1, colour = self.wording.name(verdict.colour)),
        );
        let is_costly = verdict.cost == Some(1);
        if kind == MessageKind::Good {
            self.praise(at, review, verdict.colour);
            // The board has moved on, and the player needs to see it.
            self.marks = None;
        } else if is_costly && table.attempt().is_drill() && table.screen.tried.is_none() {
            self.offer_to_reveal();
        } else if let Some(colour) = table.taught(at, review).filter(|_| is_costly) {
            self.correct(at, review, colour);
        }
        is_costly
    }

    /// At a costly move the player looks for a better one, and only that one reveals the rest.
    fn review(&mut self, at: usize, review: &Review) {
        let (table, words) = (self.view.table, self.view.words);
        let Some(verdict) = review.moves.get(at) else {
            self.say(MessageKind::Coach, self.view.ending(review));
            return review.known_perfect(at).iter().for_each(|&it| self.offer_to_watch(it));
        };
        let (tried, is_costly) = (table.screen.tried, verdict.cost == Some(1));
        let perfect = review.known_perfect(at);
        let found = tried.filter(|colour| perfect.contains(colour) && verdict.cost.is_some());
        let is_hidden = is_costly && found.is_none();
        let (kind, text) = self.wording.judgement(review, at, table.slip(review), is_hidden);
        self.say(kind, text);
        if !is_hidden && verdict.cost.is_some() {
            self.badges.extend(perfect.iter().map(|&colour| (colour, Badge::Perfect)));
        }
        let wrong = tried.filter(|_| found.is_none() && verdict.perfect.is_some());
        let wrong = wrong.into_iter().chain(is_costly.then_some(verdict.colour));
        self.badges.extend(wrong.map(|colour| (colour, Badge::Costly)));

        match (table.preview, tried, found) {
            (Some(colour), ..) => self.preview(at, colour),
            (.., Some(colour)) if is_costly => self.correct(at, review, colour),
            (_, Some(colour), _) => self.alternative(at, review, colour),
            _ if is_costly => self.say(MessageKind::Reason, words.text("review-find")),
            _ => {
                if verdict.cost == Some(0) {
                    self.praise(at, review, verdict.colour);
                }
                self.offer_to_watch(verdict.colour);
            }
        }
        if is_hidden {
            self.offer_to_reveal();
        }
    }

    /// Why the move at `at` was right, if a simple rule shows it.
    fn praise(&mut self, at: usize, review: &Review, colour: Colour) -> bool {
        let position = self.view.table.attempt().position_after(at);
        let reason = Reason::in_favour(&position, colour, review.known_perfect(at));
        reason.inspect(|reason| self.explain(at, reason)).is_some()
    }

    /// Why `colour` was better than the move at `at`. Without a reason, both finishes show it.
    fn correct(&mut self, at: usize, review: &Review, colour: Colour) {
        let (table, played) = (self.view.table, review.moves[at].colour);
        let reason = review.reason(at, &table.attempt().position_after(at));
        match reason {
            Some(reason) if reason.colour == colour => self.explain(at, &reason),
            Some(_) if self.praise(at, review, colour) => {}
            _ => {
                self.preview(at, colour);
                let finishes =
                    [colour, played].into_iter().filter_map(|it| table.finish_with(at, it));
                let finishes = finishes.map(|finish| finish.line).collect();
                let text = say!(
                    self.view.words,
                    "reason-none",
                    colour = self.wording.name(colour),
                    rival = self.wording.name(played)
                );
                self.messages.pop();
                self.messages.push(Message { finishes, ..Message::new(MessageKind::Reason, text) });
            }
        }
        if table.under_review().is_some() {
            self.offer_to_watch(colour);
        }
    }

    fn explain(&mut self, at: usize, reason: &Reason) {
        let position = self.view.table.attempt().position_after(at);
        self.say(MessageKind::Reason, self.wording.reason(reason));
        self.marks = Some(Marks {
            taken: Effect::new(&position, reason.colour).taken,
            cells: reason.cells.clone(),
            route: reason.route.clone(),
            description: self.wording.marks(reason),
        });
    }

    /// What a colour would take after `made` moves. Anyone can count that, so it is no aid. Where
    /// the coach is at hand, it counts what the colour would touch too.
    fn preview(&mut self, made: usize, colour: Colour) {
        let (table, words, name) = (self.view.table, self.view.words, self.wording.name(colour));
        let position = table.attempt().position_after(made);
        let Effect { taken, touched, .. } = Effect::new(&position, colour);
        let (id, marks, cells) = if colour == position.colour() {
            ("preview-own", "marks-taken", taken.clone())
        } else if !touched.is_empty() && (table.is_coached() || table.is_over()) {
            ("preview-touches", "marks-opens", touched)
        } else {
            ("preview-takes", "marks-taken", taken.clone())
        };
        let description = say!(words, marks, colour = name, count = cells.len());
        let text = say!(words, id, colour = name, count = taken.len(), touched = cells.len());
        self.say(MessageKind::Reason, text);
        self.marks =
            (!taken.is_empty()).then(|| Marks { taken, cells, route: Vec::new(), description });
    }

    /// What a colour would have done in place of the move at `at`, and the finish that it leaves.
    fn alternative(&mut self, at: usize, review: &Review, colour: Colour) {
        self.preview(at, colour);
        let Some(finish) = self.view.table.finish_with(at, colour) else { return };
        let (words, total) = (self.view.words, finish.estimate().plus(at));
        let text = match review.finish(at).estimate().proved().zip(finish.estimate().proved()) {
            Some((best, this)) if this == best => say!(words, "preview-perfect", total = total),
            Some(_) => say!(words, "preview-costly", total = total),
            None => say!(words, "preview-unproved", total = total),
        };
        let first = self.messages.pop().map(|message| message.text);
        self.say(MessageKind::Reason, words.sentences(first.into_iter().chain([text])));
        self.offer_to_watch(colour);
    }

    fn watch(&mut self, from: usize, line: &[Colour]) {
        let (table, Some(&first), moves) = (self.view.table, line.first(), line.len()) else {
            return;
        };
        let is_as_short = |finish: Option<Finish>| finish.is_some_and(|it| it.least == moves);
        let id = if is_as_short(table.notes.known(&table.moves()[..from])) {
            "watch-shortest"
        } else if is_as_short(table.finish_with(from, first)) {
            "watch-starting"
        } else {
            "watch-unproved"
        };
        let text = say!(self.view.words, id, colour = self.wording.name(first), moves = moves);
        self.say(MessageKind::Coach, text);
    }
}
