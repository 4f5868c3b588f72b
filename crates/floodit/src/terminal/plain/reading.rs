//! The view and the records in words.

use floodit_core::Colour;
use floodit_game::{
    Action, Deal, Game, Words,
    records::{Entry, Records},
    say,
    view::{BoardView, DailyState, Offer, Scene, View},
};

const GAMES_LISTED: usize = 10;

/// What is on offer, and the `command` that takes it.
fn offer(words: Words, offer: &Offer, command: &str) -> String {
    say!(words, "plain-offer", offer = &offer.label, command = command)
}

/// The announcement, and what the coach offers with it.
pub(super) fn position(view: &View, words: Words) -> Vec<String> {
    let offers = view.lesson.iter().flat_map(|lesson| &lesson.offers).map(|it| match it.action {
        Action::WatchFinish(colour) => {
            let name = view.board.swatches[colour.index()].name.to_lowercase();
            offer(words, it, &format!("finish {name}"))
        }
        _ => offer(words, it, "try"),
    });
    [view.announcement.clone()].into_iter().chain(offers).collect()
}

pub(super) fn introduction(view: &View, words: Words) -> Vec<String> {
    let BoardView { width, height, origin, .. } = view.board;
    let shape = [
        say!(
            words,
            "plain-shape",
            rows = height,
            columns = width,
            colours = view.board.swatches.len()
        ),
        match view.limit {
            Some(limit) => say!(words, "plain-limit", limit = limit),
            None => words.plain("plain-no-limit").into(),
        },
        say!(words, "plain-origin", row = origin / width + 1, column = origin % width + 1),
    ];
    let is_told = (view.newcomer || view.drill.is_some()) && view.scene == Scene::Play;
    let review =
        view.review.as_ref().map(|it| say!(words, "plain-in-review", heading = &it.heading));
    let details = [
        Some(words.sentences(shape)),
        is_told.then(|| view.goal.clone()),
        view.drill.as_ref().map(|drill| say!(words, "announce-lead", lead = &drill.standing)),
        view.best.as_ref().map(|best| say!(words, "plain-best", best = best)),
        view.par.as_ref().map(|par| say!(words, "result-par", par = par)),
        view.aided.then(|| words.plain("plain-aided").into()),
        review,
    ];
    let is_titled = view.moves > 0 || view.scene != Scene::Play;
    let title = is_titled.then(|| say!(words, "announce-lead", lead = &view.title));
    let lines = title.into_iter().chain(position(view, words)).chain(details.into_iter().flatten());
    lines.chain(prospects(view, words)).collect()
}

/// What lies around the game: the Daily and a friend's challenge.
fn prospects(view: &View, words: Words) -> impl Iterator<Item = String> + use<> {
    let challenge = view.challenge.as_ref().map(|challenge| {
        let standing = match &challenge.mine {
            Some(mine) => {
                say!(words, "plain-side-by-side", mine = mine, theirs = &challenge.theirs)
            }
            None => say!(words, "announce-lead", lead = &challenge.goal),
        };
        let sentences = [standing, challenge.text.clone(), offer(words, &challenge.see, "friend")];
        words.sentences(sentences.into_iter().chain(challenge.warning.map(Into::into)))
    });
    let lines = [
        view.remark.clone(),
        challenge,
        view.offer.as_ref().map(|it| {
            offer(
                words,
                it,
                if it.action == Action::Switch(Deal::Daily) { "daily" } else { "drill" },
            )
        }),
        view.result.as_ref().and_then(|result| result.next_daily.clone()),
    ];
    lines.into_iter().flatten()
}

/// What picking `colour` did.
pub(super) fn outcome(colour: Colour, before: &View, after: &View, words: Words) -> Vec<String> {
    let swatch = &before.board.swatches[colour.index()];
    if colour == before.board.colour {
        return vec![say!(words, "plain-free", colour = swatch.name)];
    }
    let mut lines = position(after, words);
    let (taken, announcement) = (say!(words, "plain-took", count = swatch.gain), lines[0].clone());
    lines[0] = words.sentences([taken, announcement]);
    if let Some(result) = &after.result {
        lines.extend(result.streak.map(|streak| say!(words, "plain-streak", streak = streak)));
        lines.extend(prospects(after, words));
        lines.push(match &after.drill {
            Some(drill) => {
                words.sentences([result.detail.clone(), offer(words, &drill.next, "new")])
            }
            None => words.plain("plain-after-game").into(),
        });
    } else if after.doomed.is_some() && before.doomed.is_none() {
        lines.push(words.plain("plain-after-game").into());
    }
    lines
}

/// Those that can be resumed, and then the latest to be finished.
pub(super) fn games(game: &Game) -> impl Iterator<Item = Entry> + use<> {
    game.records().unfinished.into_iter().chain(game.history(0, GAMES_LISTED))
}

pub(super) fn records(game: &Game) -> Vec<String> {
    let (Records { played, won, aided, time, bests, streak, chart, .. }, words) =
        (game.records(), game.words());
    let mut lines = vec![
        say!(words, "plain-totals", played = played, won = won, aided = aided, time = time),
        say!(words, "plain-streaks", streak = streak.current, longest = streak.longest),
    ];
    lines.extend(
        bests.iter().map(|it| say!(words, "plain-best-in", title = &it.title, best = &it.value)),
    );
    let bars = chart.iter().filter(|bar| bar.games > 0);
    let bars = words
        .sentences(bars.map(|it| say!(words, "plain-bar", result = it.label, games = it.games)));
    lines.extend(Some(bars).filter(|bars| !bars.is_empty()));
    lines.extend((1_usize..).zip(games(game)).map(|(number, game)| {
        let id = if game.aided { "plain-game-aided" } else { "plain-game" };
        say!(
            words,
            id,
            number = number,
            title = game.title,
            date = game.when,
            summary = game.summary
        )
    }));
    lines
}

pub(super) fn progress(game: &Game) -> Vec<String> {
    let (progress, words) = (game.records().progress, game.words());
    let latest = progress.games.iter().rev().take(GAMES_LISTED);
    let latest = latest.map(|game| say!(words, "announce-lead", lead = &game.label));
    let weakness = progress.weakness.iter();
    let weakness =
        weakness.flat_map(|it| [it.text.clone(), offer(words, &it.practise, "practise")]);
    [progress.summary.clone()].into_iter().chain(weakness).chain(latest).collect()
}

/// The days that have been played.
pub(super) fn calendar(game: &Game, months_back: usize) -> Vec<String> {
    let (calendar, words) = (game.calendar(months_back), game.words());
    let days = calendar.days.into_iter();
    let played = days.filter(|day| !matches!(day.state, DailyState::Future | DailyState::Unplayed));
    let lines = [calendar.title].into_iter().chain(played.map(|day| day.label));
    let lines = lines.map(|line| say!(words, "announce-lead", lead = line));
    lines.chain([words.plain("plain-calendar").into()]).collect()
}
