//! The view and the records in words.

use floodit_core::Colour;
use floodit_game::{
    Game, Words, say,
    view::{
        Badge, BoardView, DailyState, Fact, Message, MessageKind, Offer, OfferKind, Scene, View,
    },
};

use super::board;

const GAMES_LISTED: usize = 10;

/// What is on offer, and the `command` that takes it.
fn offer(words: Words, offer: &Offer, command: &str) -> String {
    say!(words, "plain-offer", offer = &offer.label, command = command)
}

/// A message's offers, each with its command.
fn offers(message: &Message, words: Words) -> impl Iterator<Item = String> {
    message.offers.iter().filter_map(move |it| {
        let command = match it.kind {
            OfferKind::Close => return None,
            OfferKind::TryAgain => "try",
            OfferKind::Reveal => "show",
            OfferKind::Watch => "finish",
            OfferKind::TakeBack => "back",
            OfferKind::Friend => "friend",
            OfferKind::Learn => "learn",
            OfferKind::Yesterday => "yesterday",
            OfferKind::Daily => "daily",
        };
        Some(offer(words, it, command))
    })
}

/// Whether the announcement has what the message says.
fn is_announced(message: &&Message) -> bool {
    use MessageKind::{Bad, Coach, Good, Reason};
    matches!(message.kind, Coach | Good | Bad | Reason)
}

/// The announcement, what the coach offers with it, and the colours that it has ticked.
pub(super) fn position(view: &View, words: Words) -> Vec<String> {
    let mut lines = vec![view.announcement.clone()];
    for message in view.messages.iter().filter(is_announced) {
        lines.extend(message.finishes.iter().map(|line| {
            let finish = say!(words, "count-moves", count = line.len());
            say!(
                words,
                "plain-finish",
                finish = finish,
                colours = board::names(&view.board, words, line)
            )
        }));
        lines.extend(offers(message, words));
    }
    let ticked = view.board.swatches.iter().filter(|it| it.badge == Some(Badge::Clears));
    let value = words.list(ticked.map(|swatch| &swatch.name));
    if !value.is_empty() {
        lines.push(facts(&[Fact { label: words.text("badge-clears"), value }], words));
    }
    lines
}

/// What lies around the game: its task, the Daily, a friend's challenge.
fn remarks(view: &View, words: Words) -> impl Iterator<Item = String> {
    let remarks = view
        .messages
        .iter()
        .filter(|it| matches!(it.kind, MessageKind::Remark | MessageKind::Aside));
    remarks.map(move |it| words.sentences([it.text.clone()].into_iter().chain(offers(it, words))))
}

pub(super) fn introduction(view: &View, words: Words) -> Vec<String> {
    let (BoardView { width, height, origin, .. }, header) = (&view.board, &view.header);
    let shape = [
        say!(
            words,
            "plain-shape",
            rows = *height,
            columns = *width,
            colours = view.board.swatches.len()
        ),
        match header.limit {
            Some(limit) => say!(words, "plain-limit", limit = limit),
            None => words.text("plain-no-limit"),
        },
        say!(words, "plain-origin", row = origin / width + 1, column = origin % width + 1),
    ];
    let details = [
        Some(words.sentences(shape)),
        header.level.as_ref().map(|level| words.sentence(&level.label)),
        header.best.as_ref().map(|best| say!(words, "plain-best", best = best)),
        header.par.as_ref().map(|par| say!(words, "result-par", par = par)),
        header.aided.then(|| words.text("plain-aided")),
        view.scene.review().map(|it| say!(words, "plain-in-review", heading = &it.heading)),
    ];
    let is_titled = header.moves > 0 || !matches!(view.scene, Scene::Play(_));
    let title = is_titled.then(|| words.sentence(&header.title));
    let lines = title.into_iter().chain(position(view, words)).chain(details.into_iter().flatten());
    lines.chain(remarks(view, words)).collect()
}

/// What picking `colour` did.
pub(super) fn outcome(colour: Colour, before: &View, after: &View, words: Words) -> Vec<String> {
    let swatch = &before.board.swatches[colour.index()];
    if colour == before.board.colour {
        return vec![say!(words, "plain-free", colour = &swatch.name)];
    }
    let mut lines = position(after, words);
    lines[0] = words.sentences([say!(words, "plain-took", count = swatch.gain), lines[0].clone()]);
    let is_lost = |view: &View| matches!(view.scene, Scene::Play(play) if play.can_review);
    if after.scene.result().is_some() || is_lost(after) && !is_lost(before) {
        lines.extend(remarks(after, words));
        lines.push(words.text("plain-after-game"));
    }
    lines
}

fn facts(facts: &[Fact], words: Words) -> String {
    words.sentences(
        facts.iter().map(|it| say!(words, "plain-fact", label = &it.label, value = &it.value)),
    )
}

pub(super) fn records(game: &Game) -> Vec<String> {
    let (game, words) = (game.present(game.words()), game.words());
    let records = game.records();
    let bests = records.bests.iter();
    let bests = bests.map(|it| say!(words, "plain-best-in", title = &it.label, best = &it.value));
    let games =
        (1_usize..).zip(game.games(0, records.unfinished + GAMES_LISTED)).map(|(number, game)| {
            say!(
                words,
                "plain-game",
                number = number,
                title = game.title,
                date = game.when,
                summary = game.summary
            )
        });
    [facts(&records.totals, words)].into_iter().chain(bests).chain(games).collect()
}

pub(super) fn progress(game: &Game) -> Vec<String> {
    let (game, words) = (game.present(game.words()), game.words());
    let progress = game.records().progress;
    let habits = progress.habits.into_iter().map(|it| Fact { label: it.name, value: it.chances });
    let habits =
        [words.sentence(&words.text("records-habits")), facts(&habits.collect::<Vec<_>>(), words)];
    let mut lines = vec![progress.advice];
    lines.extend(
        progress.tip.into_iter().chain(progress.practise.map(|it| offer(words, &it, "practise"))),
    );
    lines.extend([words.sentences(habits), facts(&progress.facts, words), progress.summary]);
    lines.extend(
        progress.games.iter().rev().take(GAMES_LISTED).map(|game| words.sentence(&game.label)),
    );
    lines
}

pub(super) fn method(game: &Game) -> Vec<String> {
    let (game, words) = (game.present(game.words()), game.words());
    let tips = game.method();
    let lines =
        tips.iter().map(|tip| words.sentences([words.sentence(&tip.name), tip.text.clone()]));
    lines.chain([offer(words, &tips[0].offer, "learn")]).collect()
}

/// The days that have been played.
pub(super) fn calendar(game: &Game, months_back: usize) -> Vec<String> {
    let (game, words) = (game.present(game.words()), game.words());
    let calendar = game.calendar(months_back);
    let days = calendar.days.into_iter();
    let played = days.filter(|day| !matches!(day.state, DailyState::Future | DailyState::Unplayed));
    let lines = [calendar.title].into_iter().chain(played.map(|day| day.label));
    lines.map(|line| words.sentence(&line)).chain([words.text("plain-calendar")]).collect()
}
