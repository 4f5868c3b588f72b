//! What the coach teaches on the screen, and how it thinks on.

use std::collections::BTreeSet;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;

/// The colours that take something, by whether they are perfect.
fn perfect_and_costly(view: &View) -> (Vec<Colour>, Vec<Colour>) {
    let position = view.position();
    let taking = view.board.swatches.iter().filter(|it| it.gain > 0).map(|it| it.colour);
    taking.partition(|&colour| shortest(&after(&position, colour)) < shortest(&position))
}

fn idle(view: &View) -> Action {
    let idle = view.board.swatches.iter().find(|it| it.gain == 0 && it.colour != view.board.colour);
    Action::Pick(idle.unwrap().colour)
}

#[test]
fn a_review_leads_from_one_costly_move_to_the_next_and_explains_each_when_asked() {
    let mut reasons = BTreeSet::<&str>::new();
    let kinds = [
        "the last",
        "first, and then",
        "new cells touch",
        "any next move",
        "farthest",
        "No simple rule",
    ];
    for seed in 0..12 {
        let game = greedy(&format!("custom-14x14-c6-{seed}"));
        let over = game.moves().len() - shortest(&Position::new(game.code().board()));
        let mut player = Player::examining(&game);
        let (mut hidden, mut visited) = (player.act(Action::Review), Vec::new());
        assert_eq!(hidden.review().headline, format!("{over} over par"));
        loop {
            assert!(hidden.board.marks.is_none() && hidden.badged(Badge::Perfect).is_empty());
            assert!(!hidden.announcement.contains("was perfect"));
            let view = player.accept(OfferKind::Reveal);
            let (review, position, colour) =
                (view.review(), view.position(), view.board.tried.unwrap());
            let (marks, flooded) = (view.board.marks.clone().unwrap(), after(&position, colour));
            assert_eq!(view.badged(Badge::Perfect), perfect_and_costly(&view).0);
            assert!(shortest(&flooded) < shortest(&position));
            assert_eq!(marks.taken.len(), flooded.flooded() - position.flooded());
            assert!(marks.taken.iter().all(|&cell| flooded.floods(cell) && !position.floods(cell)));
            let reason = view.messages.iter().find(|it| it.kind == MessageKind::Reason).unwrap();
            assert!(view.announcement.ends_with(&format!("{} {}", reason.text, marks.description)));
            assert!(!view.announcement.contains(['{', '-']), "{}", view.announcement);
            let lengths: Vec<_> = reason.finishes.iter().map(Vec::len).collect();
            let both = [shortest(&position), shortest(&position) + 1];
            assert_eq!(lengths, both[..if reason.text.contains(kinds[5]) { 2 } else { 0 }]);
            assert_eq!(player.accept(OfferKind::Watch).watch().line[0], colour);
            assert_eq!(player.act(Action::Back), view);
            assert_eq!(review.previous_costly, visited.last().copied());
            visited.push(review.at);
            reasons.extend(kinds.iter().filter(|kind| reason.text.contains(**kind)));
            let Some(next) = review.next_costly else { break };
            hidden = player.act(Action::Step(next));
        }
        assert_eq!(visited.len(), over);
    }
    assert_eq!(reasons.len(), kinds.len(), "{reasons:?}");
}

#[test]
fn a_reason_gives_its_numbers_and_its_marks_in_words() {
    // Both rows are green, red, yellow, green, yellow, and the flood starts at red.
    let mut player = Player::examining("board-5x2-r0c1-2132321323:2323");
    player.act(Action::Review);
    let expected = "Move 1: Green. This cost a move. Yellow was perfect. \
        Yellow first, and then green, yellow can be finished off in one move each. \
        Marked: the cells that can then be finished off.";
    assert_eq!(player.accept(OfferKind::Reveal).announcement, expected);
    assert_eq!(player.present().review_in_words()[0], expected);
}

#[test]
fn any_colour_in_a_review_is_judged_and_its_finish_watched() {
    let mut player = Player::examining(greedy("custom-9x9-c5-3"));
    let review = player.act(Action::Review).review();
    for at in 0..review.line.len() {
        let position = player.act(Action::Step(at)).position();
        for colour in Colour::first(5) {
            let view = player.act(Action::Pick(colour));
            if colour == position.colour() {
                assert!(view.says("already.").offer(OfferKind::Watch).is_none());
                continue;
            }
            let left = shortest(&after(&position, colour));
            let is_perfect = left < shortest(&position);
            assert!(
                view.badged(if is_perfect { Badge::Perfect } else { Badge::Costly })
                    .contains(&colour)
            );
            let is_hidden = review.costs[at] == Some(1) && !is_perfect;
            assert_eq!(view.offer(OfferKind::Reveal).is_some(), is_hidden);
            assert!(is_perfect || view.said().contains(&format!(": {} in all.", at + 1 + left)));
            let view = player.accept(OfferKind::Watch);
            assert_eq!((view.watch().line[0], view.watch().line.len()), (colour, left + 1));
            assert_eq!(view.said().starts_with("A shortest"), is_perfect);
            assert_eq!(player.act(Action::Step(left + 1)).header.percent, 100);
            assert_eq!(player.act(Action::Back).review().at, at);
        }
    }
}

#[test]
fn a_preview_during_play_tells_only_what_anyone_can_count() {
    let mut player = Player::at("board-3x2-r0c0-122333");
    let view = player.act(Action::Preview(Colour::from_symbol('2')));
    assert_eq!(view.announcement, "Green takes 2 cells.");
    assert_eq!((view.board.marks.unwrap().taken, view.header.aided), (vec![1, 2], false));
    assert!(!player.act(Action::Watch(Colour::new(1).unwrap())).play().can_undo);
}

#[test]
fn a_practice_game_judges_each_move_and_marks_what_can_be_finished_off() {
    let mut player = Player::new();
    let mut view = player.choose("practice");
    assert!(view.header.aided && view.header.name == "Practice");
    let (mut marked, mut praised) = (0, 0);
    while view.scene.result().is_none() {
        let (position, cells) = (view.position(), &view.board.cells);
        let outside =
            |at: &Position, colour| (0..196).any(|cell| !at.floods(cell) && cells[cell] == colour);
        let clears = |&colour: &Colour| {
            outside(&position, colour) && !outside(&after(&position, colour), colour)
        };
        assert_eq!(view.badged(Badge::Clears), Colour::first(6).filter(clears).collect::<Vec<_>>());
        marked += view.badged(Badge::Clears).len();

        let (perfect, costly) = perfect_and_costly(&view);
        let in_reach = |at: &Position| {
            at.flooded()
                + Colour::first(6).map(|it| after(at, it).flooded() - at.flooded()).sum::<usize>()
        };
        let preview = match in_reach(&after(&position, perfect[0])) - in_reach(&position) {
            0 => "cell".into(),
            touched => format!("and brings {touched} into touch."),
        };
        player.act(Action::Preview(Some(perfect[0]))).says(&preview);
        for colour in costly {
            let judged = player.act(Action::Pick(colour));
            assert!(judged.message(MessageKind::Bad).is_some() && judged.board.marks.is_some());
            let again = player.accept(OfferKind::TryAgain);
            let prompt =
                format!("Your move {} again: look for the best colour.", view.header.moves + 1);
            assert_eq!((again.said(), again.board.line), (prompt, view.board.line.clone()));
        }
        view = player.act(Action::Pick(perfect[0]));
        assert_eq!(view.message(MessageKind::Good).is_some(), view.header.percent < 100);
        praised += usize::from(view.message(MessageKind::Reason).is_some());
    }
    assert!(marked > 3 && praised > 8, "{marked}, {praised}");
    assert_eq!(player.act(Action::NewGame).header.name, "Practice");
    assert_eq!(player.choose("classic").header.name, "Classic");
}

#[test]
fn try_from_here_is_a_practice_game_and_says_so() {
    let mut player = Player::at("bbc-1");
    player.win(2);
    player.act(Action::Review);
    let view = player.act(Action::TryFrom(1));
    assert_eq!((&*view.header.name, &*view.header.title), ("Practice", "Practice: BBC Micro"));
    assert_eq!(view.said(), "Your move 2 again: look for the best colour.");
    assert_eq!(player.act(Action::NewGame).header.name, "BBC Micro");
}

#[test]
fn a_drill_is_judged_without_being_aided_and_hides_the_better_move_until_asked() {
    let game: Link = "classic-7".parse().unwrap();
    let par = shortest(&Position::new(game.code().board()));
    let mut player = Player::at(Code::mirrored_drill(game, par).unwrap());
    let view = player.act(idle(&player.game.view()));
    assert!(!view.says("let the win slip away.").header.aided && view.board.marks.is_none());
    let view = player.accept(OfferKind::Reveal);
    assert_eq!(&player.reload(&mut None), view.says("takes no cells here"));

    let view = player.act(Action::Pick(perfect_and_costly(&view).0[0]));
    view.says("Move 2 was perfect, but the win was already gone.");
    assert_eq!(view.offered(OfferKind::TryAgain).action, Action::TryFrom(0));
}

#[test]
fn a_hint_that_finds_the_win_gone_offers_the_last_position_that_could_be_won() {
    // Par is 20 and the limit 25, so the sixth idle move loses.
    let mut player = Player::at("bbc-1");
    for _ in 0..8 {
        assert_eq!(player.act(idle(&player.game.view())).said(), "");
    }
    let view = player.act(Action::Hint);
    assert!(view.said().starts_with("The win is gone."));
    assert_eq!(view.offered(OfferKind::TryAgain).label, "Try move 6 again");
    assert!(
        player.accept(OfferKind::TryAgain).header.coached
            && player.reload(&mut None).header.coached
    );
    let view = player.act(Action::Hint);
    assert!(
        view.says("finishes in 20 moves, with none to spare.").offer(OfferKind::TryAgain).is_none()
    );
    assert_eq!(player.act(Action::TryFrom(usize::MAX)).header.moves, 5);
}

#[test]
fn an_unproved_review_opens_where_a_win_is_known_and_admits_to_being_over_par() {
    let mut player = Player::examining(
        "custom-24x24-c8-l43-458184023:3436135271564732586123471853614287536124783",
    );
    let review = player.act(Action::Review).review();
    assert!(review.totals[review.at].most <= 43);
    assert!(review.totals[review.at + 1..].iter().all(|total| total.most > 43));
    assert!(review.headline.ends_with("over par"));
}

#[test]
fn the_coach_thinks_on_and_forgets_nothing() {
    let hinted = |seed| {
        let mut player = Player::at(format!("custom-30x30-c6-{seed}"));
        (!player.act(Action::Hint).hint()?.2).then_some(player)
    };
    let mut player = (0..20).find_map(hinted).unwrap();
    player.game.view().says("Still thinking");
    let firm = player.think_on();
    let (colour, moves, is_proved) = firm.hint().unwrap();
    assert!(is_proved && !firm.said().contains("thinking"));
    assert_eq!(player.reload(&mut None).hint(), firm.hint());

    player.act(Action::Pick(colour));
    player.hurry(Action::Hint);
    assert_eq!(player.game.question(), None);
    assert_eq!(player.game.view().hint().map(|it| (it.1, it.2)), Some((moves - 1, true)));
}

#[test]
fn a_move_does_not_interrupt_the_search_for_par() {
    let mut player = Player::at("custom-40x40-c16-1");
    let further = player.game.question().unwrap();
    player.act(idle(&player.game.view()));
    assert_eq!(player.game.question(), Some(further));
}

#[test]
fn whatever_the_player_presses_each_offer_does_something_and_a_reload_changes_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut offers_taken = 0;
    for seed in 0..20 {
        let (mut player, mut storage) = (Player::at(format!("custom-6x6-c4-l9-{seed}")), None);
        for _ in 0..100 {
            let colour = Colour::new(below(5)).unwrap();
            let action = match below(16) {
                0 => Action::Hint,
                1 | 2 => Action::Review,
                3 => Action::Reveal,
                4 => Action::Undo,
                5 => Action::Watch(colour),
                6 => Action::Step(below(12)),
                7 => Action::TryFrom(below(20)),
                8 => Action::Preview(Some(colour)),
                9 => Action::Back,
                _ => Action::Pick(colour),
            };
            let view = player.act(action);
            assert!(!(view.said() + &view.announcement).contains('{'), "{}", view.said());
            let offers: Vec<_> = view.offers().filter(|it| it.kind != OfferKind::Daily).collect();
            assert!(offers.iter().all(|offer| view.offer(offer.kind) == Some(offer)), "{offers:?}");
            if let Some(offer) = offers.get(below(6)) {
                assert_ne!(player.act(offer.action.clone()), view, "{offer:?}");
                offers_taken += 1;
            } else if view.board.preview.is_none() && below(4) == 0 {
                assert_eq!(player.reload(&mut storage).announcement, view.announcement);
            }
        }
    }
    assert!(offers_taken > 20, "{offers_taken}");
}
