use floodit_game::{DealError, Dealer, Limit, Switch};

use super::*;

#[test]
fn every_fresh_deal_is_unfinished_and_can_be_won_with_the_promised_room() {
    let (mut dealer, today) = (Dealer::new(1), Player::new().day);
    for (deal, room) in [
        (Deal::Classic, None),
        (Deal::Bbc, None),
        (recipe("2", 2, Limit::Hard), Some(0)),
        (recipe("9x12", 7, Limit::Medium), Some(2)),
        (recipe("12x3", 16, Limit::Easy), Some(5)),
        (recipe("14", 6, Limit::Moves(18)), None),
    ] {
        for _ in 0..25 {
            let code = dealer.deal(deal, today).unwrap();
            let (par, limit) =
                (Solver::new().solve(&code.board()).moves.len(), code.limit().unwrap());
            assert!((1..=limit).contains(&par), "{code}");
            assert!(room.is_none_or(|room| limit == par + room), "{code}");
        }
    }
}

#[test]
fn a_limit_too_low_names_the_shortest_solution_seen() {
    let dealt = Dealer::new(1).deal(recipe("12", 6, Limit::Moves(3)), Player::new().day);
    assert!(
        matches!(dealt, Err(DealError::TooFewMoves { limit: 3, shortest: 9..=16 })),
        "{dealt:?}"
    );
}

#[test]
fn a_typed_code_that_cannot_be_won_says_so() {
    let view = Player::at("board-3x2-r0c0-l1-122333").game.view();
    view.says("This board cannot be won in 1 move: par is 2.");
}

#[test]
fn the_bbc_line_is_the_originals() {
    let mut player = Player::at("bbc-1");
    assert_eq!(player.game.view().board.bbc_line.unwrap(), "Moves: 0/25");
    assert_eq!(player.win(0).board.bbc_line.unwrap(), "Moves:20/25 You win!");
    player.act(Action::Restart);
    assert_eq!(player.lose().board.bbc_line.unwrap(), "Moves:25/25 You lose");
}

#[test]
fn undo_and_redo_walk_the_line_until_another_move_is_made() {
    let mut player = Player::at("bbc-1");
    assert!(!player.play(&colours("142")).header.aided);
    player.act(Action::Undo);
    assert!(player.act(Action::Undo).header.aided);
    assert_eq!(player.act(Action::Redo).board.line, colours("14"));
    assert!(!player.play(&colours("5")).play().can_redo);
    assert!(!player.act(Action::Restart).header.aided);
}

#[test]
fn undo_after_the_end_begins_an_aided_attempt_and_the_result_stands() {
    let mut player = Player::at("bbc-1");
    player.win(2);
    assert!(player.act(Action::Undo).header.aided);
    assert!(player.act(Action::Redo).result().won);
    let (records, totals) = (player.records(), player.totals());
    assert_eq!((totals.played, totals.aided, &*records.bests[0].value), (1, 0, "4"));
    assert_eq!(records.unfinished, 0);
}

#[test]
fn another_win_after_undo_counts_no_time_twice() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    player.act(Action::Undo);
    player.win(1);
    assert_eq!((player.totals().millis, player.totals().aided), (19_000 + 1000, 1));
}

#[test]
fn undo_after_a_win_leaves_no_unfinished_game() {
    let mut player = Player::at("bbc-1");
    player.win(0);
    player.act(Action::Undo);
    player.act(Action::NewGame);
    assert_eq!((player.totals().played, player.records().unfinished), (1, 0));
}

#[test]
fn a_finish_watched_past_the_limit_is_no_win_on_the_bbc() {
    let mut player = Player::at("bbc-1");
    player.play(&colours(&"12".repeat(6)));
    player.act(Action::Hint);
    player.accept(OfferKind::Watch);
    let view = player.act(Action::Step(99));
    assert!(view.header.moves > 25);
    assert_eq!(view.board.bbc_line.unwrap(), format!("Moves:{}/25", view.header.moves));
}

#[test]
fn a_refused_limit_is_not_remembered() {
    let mut player = Player::new();
    player.act(Action::Deal(recipe("6", 4, Limit::Hard)));
    for moves in [0, 1] {
        let _ = player.game.act(Action::Deal(recipe("12", 6, Limit::Moves(moves))), player.now());
        let view = player.act(Action::Refresh);
        assert!(view.notice().is_some());
        assert_eq!((view.board.width, player.game.settings().custom.limit), (6, Limit::Hard));
    }
    let before = player.game.view().code();
    let view = player.act(Action::NewGame);
    assert!(view.notice().is_none() && view.code() != before && view.board.width == 6);
}

#[test]
fn new_game_keeps_no_limit_and_the_centre() {
    let view = Player::at("custom-7x7-c4-mid-1").act(Action::NewGame);
    assert_eq!((view.header.limit, view.board.origin), (None, 24));
}

#[test]
fn greedy_play_wins_about_four_gentle_games_in_five() {
    let (mut dealer, today) = (Dealer::new(1), Player::new().day);
    for (size, count) in [("8", 4), ("14", 6)] {
        let mut wins = 0;
        for _ in 0..100 {
            let code = dealer.deal(recipe(size, count, Limit::Gentle), today).unwrap();
            let mut position = Position::new(code.board());
            for _ in 0..code.limit().unwrap() {
                let children = Colour::first(count).map(|colour| {
                    let mut child = position.clone();
                    child.play(colour);
                    child
                });
                position = children.min_by_key(|child| !child.flooded()).unwrap();
            }
            wins += usize::from(position.is_finished());
        }
        assert!((70..=90).contains(&wins), "{size}: {wins}");
    }
}

#[test]
fn a_result_leads_with_the_distance_from_par() {
    let lead = |extra| Player::at("bbc-1").win(extra).result().lead;
    assert_eq!(
        [0, 4, 6, 8].map(lead),
        ["Right on par", "4 over par", "1 move short", "3 moves short"]
    );
}

#[test]
fn a_result_tells_when_each_cell_was_taken() {
    let view = Player::at("board-3x2-r0c0-l2-122341").play(&colours("23"));
    let picture = view.result().picture.unwrap();
    assert_eq!(picture.cells, colours("122341"));
    assert_eq!(picture.taken, [Some(0), Some(1), Some(1), Some(2), None, None]);
}

#[test]
fn more_colours_than_moves_is_said_and_is_no_aid() {
    let mut player = Player::at("board-3x2-r0c0-l4-123412");
    assert!(!player.game.view().play().can_review);
    let view = player.play(&colours("3"));
    view.says("This game cannot be won: 4 colours are left, and only 3 moves.");
    assert_eq!((view.header.aided, view.play().can_review), (false, true));
    assert_eq!(player.act(Action::Review).review().line, colours("3"));
}

#[test]
fn restart_and_new_game_can_be_taken_back_until_a_move_is_made() {
    for stray in [Action::Restart, Action::NewGame] {
        let mut player = Player::at("bbc-1");
        let before = player.play(&colours("142"));
        player.act(stray.clone());
        assert_eq!(player.act(stray.clone()).header.moves, 0);
        assert_eq!(player.act(Action::TakeBack), before);
        player.act(stray);
        assert!(!player.play(&colours("12")).can_take_back());
    }
}

#[test]
fn a_link_never_destroys_a_game() {
    let mut player = Player::at("bbc-1");
    player.play(&colours("142"));
    assert_eq!(player.open("bbc-1:53").board.line, colours("53"));
    for _ in 0..30 {
        player.act(Action::NewGame);
    }
    let mine = player.entries(false).into_iter().find(|entry| entry.summary == "3 moves made");
    assert_eq!(player.act(Action::Reopen(mine.unwrap().key)).board.line, colours("142"));
}

#[test]
fn bad_text_and_new_settings_leave_the_game_alone() {
    let mut player = Player::at("bbc-1");
    let before = player.play(&colours("142"));
    assert!(player.game.act(Action::Open("bbc-0".into()), player.now()).is_err());
    assert!(player.game.view().notice().is_some());
    assert_eq!(player.act(Action::Dismiss), before);

    let after = player.configure(|settings| settings.symbols = Switch::On);
    assert_eq!(
        (after.board.line, after.header.aided, after.board.symbols),
        (before.board.line, false, true)
    );
}

#[test]
fn the_shared_text_spoils_nothing() {
    let mut player = Player::at("bbc-1");
    let line = player.win(1).board.line;
    let squares = format!("🟥{}\n{}\n🟩", "🟩".repeat(9), "🟩".repeat(10));
    let link = format!("https://a.example/#bbc-1:{}", Colour::spell(&line));
    let text = format!("Floodit BBC Micro\nWon in 21 moves, par 20\n{squares}\n{link}");
    assert_eq!(player.present().share(Some("https://a.example/"), false).text, text);

    let mut friend = Player::examining(link);
    assert_eq!((friend.act(Action::Review).review().line, friend.totals().played), (line, 0));
}

#[test]
fn a_results_picture_marks_the_costly_moves_and_a_drill_has_none() {
    let picture = Player::at("board-3x2-r0c0-l4-122333").play(&colours("213")).result().picture;
    assert_eq!(picture.unwrap().costly, [2]);
    assert_eq!(Player::drilling(1).finish().result().picture, None);
}
