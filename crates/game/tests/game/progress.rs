//! The chart of the latest games, and the next habit.

use floodit_coach::Habit;

use super::*;

#[test]
fn a_newcomer_has_nothing_to_chart() {
    let progress = Player::new().records().progress;
    assert_eq!((progress.games, progress.practise), (vec![], None));
    assert_eq!(progress.summary, "Finish a game without help to see how near to par you come.");
}

#[test]
fn the_chart_matches_a_plain_count() {
    let (mut player, mut points) = (Player::new(), Vec::new());
    for seed in 0..20 {
        let view = player.play_greedily(&format!("custom-6x6-c4-l8-{seed}"));
        let (par, left) =
            (shortest(&Position::new(view.code().board())), shortest(&view.position()));
        points.push((view.header.moves + left - par, left == 0));
    }
    assert!(points.iter().any(|point| point.1) && points.iter().any(|point| !point.1));
    player.think_on();
    player.reload(&mut None);
    let progress = player.records().progress;
    assert_eq!(progress.games.iter().map(|it| (it.over_par, it.won)).collect::<Vec<_>>(), points);
    assert_eq!(
        progress.facts[0].value,
        format!("{} of 20", points.iter().filter(|it| it.1).count())
    );
}

#[test]
fn the_next_habit_is_found_from_the_stored_moves_of_games_that_were_never_reviewed() {
    let mut there = Player::new();
    for seed in 1..=12 {
        let code = format!("classic-{seed}");
        there.hurry(Action::Open(code.clone()));
        greedy(&code).moves().iter().for_each(|&colour| there.hurry(Action::Pick(colour)));
    }
    let mut player = Player::with(&mut None, 2);
    player.import(&there.export());
    assert_eq!(player.records().progress.advice, "Looking through your latest games…");
    assert!(!player.act(Action::Refresh).said().contains("…"));
    player.think_on();
    let progress = player.records().progress;
    assert_eq!(player.present().next_habit(), Some(Habit::Clear));
    assert!(progress.advice.starts_with("Your next habit: Finish off a colour. It is worth about"));
    assert!(progress.habits[0].next && progress.habits[0].percent < 50);
    assert_eq!(player.act(progress.practise.unwrap().action).header.title, "Finish off a colour");
    player.open("bbc-1");
    player.lose().says("Your next habit: Finish off a colour.");
}

#[test]
fn only_the_latest_hundred_are_charted_and_a_clear_change_is_told() {
    let mut player = Player::new();
    for game in 0..110 {
        player.open(format!("custom-4x4-c5-l20-{game}"));
        for _ in 0..if game < 60 { 2 } else { 1 } {
            player.slip();
        }
        player.finish();
    }
    let progress = player.records().progress;
    let overs: Vec<_> = progress.games.iter().map(|game| game.over_par).collect();
    assert_eq!(overs, [[2; 50], [1; 50]].concat());
    assert_eq!(progress.summary, "Lately you finish 1 move over par. Before, it was 2.");
}
