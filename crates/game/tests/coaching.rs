//! What the coach teaches on the screen, and how it thinks on.

use std::time::Instant;

use floodit_core::{Code, Colour, Link, Position};
use floodit_game::{
    Action, Game, Moment, ReasonKind,
    view::{ReviewView, Scene, View},
};
use floodit_solver::Solver;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// A front end, whose questions and answers cross to a worker as text.
struct Tab {
    game: Game,
    storage: Option<String>,
}

fn now() -> Moment {
    Moment::new(1_798_200_000_000, "2026-12-25".parse().unwrap())
}

fn carried<T: serde::Serialize + serde::de::DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

impl Tab {
    fn at(link: impl ToString) -> Tab {
        let mut tab = Tab { game: Game::new(&mut None, 1, now()), storage: None };
        tab.act(Action::Open(link.to_string()));
        tab
    }

    fn act(&mut self, action: Action) -> View {
        self.game.act(action, now()).unwrap();
        while let Some(question) = self.game.question() {
            self.game.hear(carried(carried(question).answer(&|| false).unwrap()));
        }
        self.game.view()
    }

    fn think_on(&mut self) -> View {
        while let Some(question) = self.game.further_question() {
            self.game.hear(question.answer(&|| false).unwrap());
        }
        self.game.view()
    }

    fn reload(&mut self) -> View {
        assert!(self.game.save(&mut self.storage));
        self.game = Game::new(&mut self.storage, 2, now());
        self.game.view()
    }
}

fn after(position: &Position, colour: Colour) -> Position {
    let mut after = position.clone();
    after.play(colour);
    after
}

fn shortest(position: &Position) -> usize {
    Solver::new().solve(&position.board()).moves.len()
}

fn position_of(view: &View) -> Position {
    view.line.iter().fold(Position::new(view.code.board()), |at, &colour| after(&at, colour))
}

/// The game that always takes the most cells.
fn greedy(code: &str) -> Link {
    let code: Code = code.parse().unwrap();
    let mut round = code.round();
    let colours = || Colour::first(code.shape().colours());
    while round.play(colours().max_by_key(|&c| after(round.position(), c).flooded()).unwrap()) {}
    Link::new(code, round.moves()).unwrap()
}

/// The colours that take something, by whether they are perfect.
fn perfect_and_costly(view: &View) -> (Vec<Colour>, Vec<Colour>) {
    let (position, swatches) = (position_of(view), &view.board.swatches);
    Colour::first(swatches.len())
        .filter(|colour| swatches[colour.index()].gain > 0)
        .partition(|&colour| shortest(&after(&position, colour)) < shortest(&position))
}

fn idle(view: &View) -> Action {
    let is_idle = |&c: &Colour| view.board.swatches[c.index()].gain == 0 && c != view.board.colour;
    Action::Pick(Colour::first(6).find(is_idle).unwrap())
}

#[test]
fn a_review_leads_from_one_costly_move_to_the_next_and_explains_each() {
    let mut kinds = Vec::new();
    for seed in 0..12 {
        let game = greedy(&format!("custom-14x14-c6-{seed}"));
        let over = game.moves().len() - shortest(&Position::new(game.code().board()));
        let mut tab = Tab::at(&game);
        let (mut view, mut visited) = (tab.act(Action::Review), Vec::new());
        assert_eq!(view.review.as_ref().unwrap().headline, format!("{over} over par"));
        loop {
            let (review, lesson) = (view.review.clone().unwrap(), view.lesson.clone().unwrap());
            let (marks, position) = (lesson.marks.unwrap(), position_of(&view));
            let flooded = after(&position, marks.colour);
            assert!(shortest(&flooded) < shortest(&position));
            assert_eq!(marks.taken.len(), flooded.flooded() - position.flooded());
            assert!(marks.taken.iter().all(|&cell| flooded.floods(cell) && !position.floods(cell)));
            assert!(view.announcement.ends_with(&format!("{} {}", lesson.text, marks.description)));
            assert!(!view.announcement.contains(['{', '-']), "{}", view.announcement);
            assert_eq!(lesson.offers.len(), if lesson.kind.is_some() { 0 } else { 2 });
            assert_eq!(tab.act(Action::Watch).watch.unwrap().line[0], marks.colour);
            tab.act(Action::Back);
            assert_eq!(review.previous_costly, visited.last().copied());
            visited.push(review.at);
            kinds.push(lesson.kind);
            let Some(next) = review.next_costly else { break };
            view = tab.act(Action::Step(next));
        }
        assert_eq!(visited.len(), over);
    }
    let expected = [ReasonKind::Clear, ReasonKind::Far, ReasonKind::Nearer, ReasonKind::Opens];
    assert!(expected.map(Some).iter().chain([&None]).all(|kind| kinds.contains(kind)));
}

#[test]
fn a_reason_gives_its_numbers_and_its_marks_in_words() {
    // Both rows are green, red, yellow, green, yellow, and the flood starts at red.
    let view = Tab::at("board-5x2-r0c1-2132321323:2323").act(Action::Review);
    assert_eq!(
        view.announcement,
        "Move 1: Green. This cost a move. Yellow was perfect. \
         The farthest cell is 3 moves away. Yellow makes that 2; green gets no nearer. \
         Marked: the farthest cell, in row 1, column 5, and the route to it: Yellow, Green, Yellow."
    );
}

#[test]
fn any_colour_in_a_review_shows_the_finish_that_it_leaves() {
    let mut tab = Tab::at(greedy("custom-9x9-c5-3"));
    let moves = tab.act(Action::Review).review.unwrap().moves.len();
    for at in 0..moves {
        let position = position_of(&tab.act(Action::Step(at)));
        for colour in Colour::first(5) {
            let lesson = tab.act(Action::Preview(Some(colour))).lesson.unwrap();
            if colour == position.colour() {
                assert!(lesson.text.ends_with("already.") && lesson.offers.is_empty());
                continue;
            }
            let left = shortest(&after(&position, colour));
            let is_perfect = left < shortest(&position);
            assert_eq!(lesson.text.contains("is perfect"), is_perfect, "{}", lesson.text);
            assert!(left == 0 || lesson.text.ends_with(&format!(": {} in all.", at + 1 + left)));
            let watch = tab.act(lesson.offers[0].action.clone()).watch.unwrap();
            assert_eq!((watch.line[0], watch.line.len()), (colour, left + 1));
            assert_eq!(watch.text.starts_with("A shortest"), is_perfect);
            assert_eq!(tab.act(Action::Step(left + 1)).percent, 100);
            assert_eq!(tab.act(Action::Back).review.unwrap().at, at);
        }
    }
}

#[test]
fn a_preview_during_play_tells_only_what_anyone_can_count() {
    let mut tab = Tab::at("board-3x2-r0c0-122333");
    let view = tab.act(Action::Preview(Colour::from_symbol('2')));
    let lesson = view.lesson.unwrap();
    assert_eq!((&*lesson.text, lesson.marks.unwrap().taken), ("Green takes 2 cells.", vec![1, 2]));
    assert!(lesson.offers.is_empty() && !view.aided);
    assert_eq!(tab.act(Action::WatchFinish(Colour::new(1).unwrap())).scene, Scene::Play);
}

#[test]
fn after_try_from_here_each_move_is_judged_and_a_costly_one_can_be_undone() {
    let mut tab = Tab::at(greedy("custom-14x14-c6-1"));
    tab.act(Action::Review);
    let mut view = tab.act(Action::TryFromHere);
    assert!(view.coached && view.verdict.is_none() && view.lesson.is_none());
    while view.result.is_none() {
        let (perfect, costly) = perfect_and_costly(&view);
        for colour in costly {
            let judged = tab.act(Action::Pick(colour));
            assert_eq!(judged.verdict.as_ref().unwrap().cost, Some(1));
            let lesson = judged.lesson.unwrap();
            let marks = lesson.marks.unwrap();
            assert!(perfect.contains(&marks.colour));
            assert!(marks.cells.iter().all(|&cell| judged.board.flood[cell].is_none()));
            if let Some(watch) = lesson.offers.get(1) {
                assert_eq!(tab.act(watch.action.clone()).line, view.line);
                assert_eq!(tab.act(Action::Back).verdict, judged.verdict);
            }
            assert_eq!(tab.act(lesson.offers[0].action.clone()).line, view.line);
        }
        view = tab.act(Action::Pick(perfect[0]));
        assert!(view.lesson.is_none());
        assert_eq!(
            view.verdict.as_ref().map(|it| it.cost),
            (view.percent < 100).then_some(Some(0))
        );
    }
}

#[test]
fn a_drill_is_judged_without_being_aided() {
    let game: Link = "classic-7".parse().unwrap();
    let par = shortest(&Position::new(game.code().board()));
    let mut tab = Tab::at(Code::mirrored_drill(game, par).unwrap());
    let view = tab.act(idle(&tab.game.view()));
    assert!(view.verdict.as_ref().unwrap().text.ends_with("let the win slip away.") && !view.aided);
    assert_eq!(view.lesson.as_ref().unwrap().kind, Some(ReasonKind::Idle));
    assert_eq!(tab.reload().lesson, view.lesson);

    let view = tab.act(Action::Pick(perfect_and_costly(&view).0[0]));
    assert_eq!(view.verdict.unwrap().text, "Move 2 was perfect, but the win was already gone.");
    assert_eq!(view.lesson.unwrap().offers[0].action, Action::Rewind(0));
}

#[test]
fn a_hint_that_finds_the_win_gone_offers_the_last_position_that_could_be_won() {
    // Par is 20 and the limit 25, so the sixth idle move loses.
    let mut tab = Tab::at("bbc-1");
    for _ in 0..8 {
        assert!(tab.act(idle(&tab.game.view())).verdict.is_none());
    }
    let view = tab.act(Action::Hint);
    assert!(view.hint.unwrap().text.starts_with("The win is gone."));
    let offer = view.lesson.unwrap().offers.remove(0);
    assert_eq!((&*offer.label, &offer.action), ("Try move 6 again", &Action::Rewind(5)));
    assert!(tab.act(offer.action).coached && tab.reload().coached);
    let view = tab.act(Action::Hint);
    assert!(view.hint.unwrap().text.ends_with("finishes in 20 moves, with none to spare."));
    assert!(view.lesson.unwrap().offers.is_empty());
    assert_eq!(tab.act(Action::Rewind(usize::MAX)).moves, 5);
}

#[test]
fn an_unproved_review_opens_where_a_win_is_known_and_admits_to_being_over_par() {
    let mut tab =
        Tab::at("custom-24x24-c8-l43-458184023:3436135271564732586123471853614287536124783");
    let review = tab.act(Action::Review).review.unwrap();
    assert!(review.totals[review.at].most <= 43);
    assert!(review.totals[review.at + 1..].iter().all(|total| total.most > 43));
    assert!(review.accuracy < Some(100) && review.headline.ends_with("over par"));
}

#[test]
fn the_coach_thinks_on_and_forgets_nothing() {
    let hinted = |seed| {
        let mut tab = Tab::at(format!("custom-28x28-c6-{seed}"));
        (!tab.act(Action::Hint).hint?.proved).then_some(tab)
    };
    let mut tab = (0..20).find_map(hinted).unwrap();
    assert!(tab.game.view().thinking.is_some());
    let firm = tab.think_on();
    let hint = firm.hint.unwrap();
    assert!(hint.proved && firm.thinking.is_none());
    assert_eq!(tab.reload().hint.as_ref(), Some(&hint));

    tab.act(Action::Pick(hint.colour));
    tab.game.act(Action::Hint, now()).unwrap();
    assert_eq!(tab.game.question().or(tab.game.further_question()), None);
    assert_eq!(tab.game.view().hint.map(|it| (it.moves, it.proved)), Some((hint.moves - 1, true)));
}

#[test]
fn a_move_does_not_interrupt_the_search_for_par() {
    let mut tab = Tab::at("custom-40x40-c16-1");
    let further = tab.game.further_question().unwrap();
    tab.act(idle(&tab.game.view()));
    assert_eq!(tab.game.further_question(), Some(further));
}

#[test]
fn whatever_the_player_presses_each_offer_does_something_and_a_reload_changes_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut offers_taken = 0;
    for seed in 0..20 {
        let mut tab = Tab::at(format!("custom-6x6-c4-l9-{seed}"));
        for _ in 0..100 {
            let colour = Colour::new(below(5)).unwrap();
            let action = match below(16) {
                0 => Action::Hint,
                1 | 2 => Action::Review,
                3 => Action::TryFromHere,
                4 => Action::Watch,
                5 => Action::WatchFinish(colour),
                6 => Action::Step(below(12)),
                7 => Action::Rewind(below(20)),
                8 => Action::Preview(Some(colour)),
                9 => Action::Back,
                _ => Action::Pick(colour),
            };
            let view = tab.act(action);
            assert!(!view.announcement.contains('{'), "{}", view.announcement);
            let offers = view.lesson.as_ref().map_or(&[][..], |lesson| &lesson.offers);
            if let Some(offer) = offers.get(below(6)) {
                let next = tab.act(offer.action.clone());
                assert!(next.scene == Scene::Watch || next.moves < view.moves, "{offer:?}");
                offers_taken += 1;
            } else if view.preview.is_none() && below(4) == 0 {
                assert_eq!(tab.reload().announcement, view.announcement);
            }
        }
    }
    assert!(offers_taken > 20, "{offers_taken}");
}

/// How many greedy games on the largest boards of other Flood-Its are judged whole.
#[test]
#[ignore = "prints figures"]
fn figures() {
    let games = std::env::var("GAMES").map_or(20, |games| games.parse().unwrap());
    for shape in ["24x24-c8", "28x28-c6"] {
        let mut judged = 0;
        for seed in 1_000_000..1_000_000 + games {
            let (game, start) = (greedy(&format!("custom-{shape}-{seed}")), Instant::now());
            let mut tab = Tab::at(&game);
            let mut review = tab.act(Action::Review).review.unwrap();
            let unproved = |it: &ReviewView| it.moves.iter().filter(|it| it.cost.is_none()).count();
            while let Some(question) = tab.game.further_question().filter(|_| unproved(&review) > 0)
            {
                tab.game.hear(question.answer(&|| false).unwrap());
                review = tab.game.view().review.unwrap();
            }
            let (code, par, unproved) = (game.code(), review.totals[0], unproved(&review));
            judged += usize::from(unproved == 0);
            println!("{code}: par {par}, {unproved} unproved, {:.1?}", start.elapsed());
        }
        println!("{shape}: {judged} of {games} judged whole");
    }
}
