use floodit_game::{Action, Reason, ReasonKind};

use crate::{naive, player::Player};

#[test]
fn a_newcomer_has_nothing_to_chart() {
    let progress = Player::new(&mut None, 1).game.records().progress;
    assert_eq!((progress.games, progress.weakness), (vec![], None));
    assert_eq!(progress.summary, "Finish a game without help to see how near to par you come.");
}

#[test]
fn the_chart_and_the_weakness_match_a_plain_count() {
    let (mut player, mut storage) = (Player::new(&mut None, 1), None);
    let (mut points, mut kinds) = (Vec::new(), Vec::new());
    for seed in 0..25 {
        let view = player.play_greedily(&format!("custom-6x6-c4-l8-{seed}"));
        let mut round = view.code.round();
        let par = naive::par(round.position());
        for &colour in &view.line {
            let perfect = naive::perfect(round.position());
            if !perfect.contains(&colour) {
                kinds.push(Reason::new(round.position(), colour, &perfect).map(|it| it.kind));
            }
            round.play(colour);
        }
        let left = naive::par(round.position());
        points.push((view.line.len() + left - par, left == 0));
    }
    assert!(points.iter().any(|point| point.1) && points.iter().any(|point| !point.1));
    player.game.save(&mut storage);
    let mut player = Player::new(&mut storage, 2);
    let progress = player.game.records().progress;
    assert_eq!(progress.games.iter().map(|it| (it.over_par, it.won)).collect::<Vec<_>>(), points);

    let cost = |kind| kinds.iter().filter(|&&it| it == Some(kind)).count();
    let weakness = progress.weakness.unwrap();
    assert_eq!(weakness.moves, cost(weakness.kind));
    assert!(ReasonKind::ALL.iter().all(|&kind| cost(kind) <= weakness.moves));
    let share = format!("{} of your {} costly moves.", weakness.moves, kinds.len());
    assert!(weakness.text.ends_with(&share), "{}", weakness.text);
    assert!(player.act(weakness.practise.action).drill.is_some());
}

#[test]
fn only_the_latest_hundred_count_and_their_halves_are_compared() {
    let mut player = Player::new(&mut None, 1);
    for game in 0..110 {
        player.open(format!("custom-4x4-c5-l20-{game}"));
        for _ in 0..if game < 60 { 2 } else { 1 } {
            player.slip();
        }
        player.finish();
    }
    let progress = player.game.records().progress;
    let overs: Vec<_> = progress.games.iter().map(|game| game.over_par).collect();
    assert_eq!(overs, [[2; 50], [1; 50]].concat());
    assert_eq!(progress.summary, "Lately you finish 1 move over par. Before, it was 2.");
    assert!(progress.weakness.unwrap().text.ends_with("of your 150 costly moves."));
    let mut storage = None;
    player.game.save(&mut storage);
    let stored: serde_json::Value = serde_json::from_str(&storage.unwrap()).unwrap();
    let games = stored["finished"].as_array().unwrap();
    let kept: Vec<_> = games.iter().map(|game| game.get("costly").is_some()).collect();
    assert_eq!(kept, [vec![false; 10], vec![true; 100]].concat());
}

#[test]
fn a_later_releases_kind_of_reason_is_kept() {
    let export = Player::with_past(1).game.store().export().replace("\"far\"", "\"new\"");
    let mut player = Player::new(&mut None, 2);
    player.act(Action::Import(export.clone()));
    assert_eq!(player.game.records().played, 20);
    let count = |text: &str| text.matches("\"kind\":\"new\"").count();
    assert!(count(&export) > 0 && count(&player.game.store().export()) == count(&export));
}
