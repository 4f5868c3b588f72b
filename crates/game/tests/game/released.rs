//! What users have stored. Every later release must pass these with the fixtures unchanged.

use floodit_coach::Habit;
use floodit_game::{Language, Limit, Palette, Rgb, Switch, Theme};

use super::*;

const VERSION_1: &str = include_str!("../fixtures/version-1.json");
const VERSION_2: &str = include_str!("../fixtures/version-2.json");
const VERSION_3: &str = include_str!("../fixtures/version-3.json");

#[test]
fn a_version_1_document_opens_whole() {
    let mut player = Player::with(&mut Some(VERSION_1.into()), 1);
    let view = player.game.view();
    assert_eq!(
        (view.header.code.clone(), view.board.line.clone(), view.notice()),
        ("classic-7".into(), colours("6252"), None)
    );

    let settings = player.game.settings().clone();
    assert_eq!(
        (settings.theme, settings.palette, settings.own[0]),
        (Theme::Dark, Palette::Own, Rgb(1, 2, 3))
    );
    assert_eq!((settings.symbols, settings.outline), (Switch::On, Switch::Off));
    assert_eq!(
        (settings.touch_cells, settings.show_par, settings.custom.limit),
        (true, true, Limit::Moves(30))
    );

    let (records, totals) = (player.records(), player.totals());
    assert_eq!((totals.played, totals.won, totals.aided, records.unfinished), (7, 6, 1, 2));
    assert_eq!((totals.streak, records.bests.len()), (2, 3));
    for entry in player.entries(true) {
        assert_eq!(Some(player.act(Action::Reopen(entry.key)).result().won), entry.won);
        assert!(player.act(Action::Review).scene.review().is_some());
    }
}

#[test]
fn a_version_1_document_remembers_which_boards_were_coached() {
    let mut player = Player::with(&mut Some(VERSION_1.into()), 1);
    assert!(player.open("bbc-42").header.aided && !player.open("bbc-1").header.aided);
}

#[test]
fn no_field_of_a_version_1_document_is_dropped() {
    let mut player = Player::new();
    player.import(VERSION_1);
    let (written, read) = (json(&player.export()), json(VERSION_1));
    for field in ["settings", "coached", "unfinished", "finished"] {
        assert_eq!(written[field], read[field], "{field}");
    }
}

#[test]
fn a_version_2_document_opens_whole() {
    let mut player = Player::with(&mut Some(VERSION_2.into()), 1);
    player.day = "2026-12-27".parse().unwrap();
    // The review is there before the coach has been asked anything.
    let view = player.game.view();
    assert_eq!((view.review().at, player.game.words().language()), (7, Language::Polish));
    player.configure(|it| (it.language, it.palette) = (None, Palette::Auto));
    player.act(Action::Back).says("Your friend: 23 moves");
    let custom = player.game.settings().custom;
    assert_eq!((custom.limit, custom.shape.is_centred()), (Limit::Gentle, true));

    let totals = player.totals();
    assert_eq!((totals.played, totals.won, totals.aided, totals.streak), (9, 8, 1, 3));
    assert_eq!(player.unfinished(), ["45", "2", "6252", "235"]);
    let painted = player.act(Action::Reopen(player.entries(false).remove(1).key));
    assert_eq!((painted.play().can_redo, &*painted.board.swatches[1].name), (true, "Orange"));
    player.choose("drill");
    player.win(0).says("Up to level 2");
}

#[test]
fn no_field_of_a_version_2_document_is_dropped() {
    let mut read = json(VERSION_2);
    read["version"] = 3.into();
    assert_eq!(json(&Player::with(&mut Some(VERSION_2.into()), 1).export()), read);
}

#[test]
fn a_version_2_game_that_could_not_be_won_is_a_loss() {
    let mut document = json(VERSION_2);
    let attempt = |id: &str, start: &str, moves: &str, dropped: bool| {
        serde_json::json!({"id": id, "stamp": 1, "start": start, "moves": moves, "dropped": dropped,
            "date": "2026-12-01", "millis": 0, "aided": start.contains(':'), "repeat": false})
    };
    let (lost, won) = ("25136152436526132456", document["finished"][0]["attempt"].clone());
    let (code, moves) = (won["start"].as_str().unwrap(), won["moves"].as_str().unwrap());
    let undone = &moves[..moves.len() - 1];
    document["unfinished"].as_array_mut().unwrap().extend([
        attempt("left", "classic-1", lost, false),
        attempt("restarted", "classic-1", lost, true),
        attempt("undone", &format!("{code}:{undone}"), undone, false),
    ]);
    let player = Player::with(&mut Some(document.to_string()), 1);
    assert_eq!(
        (player.totals().played, player.totals().won, player.records().unfinished),
        (11, 8, 4)
    );
}

#[test]
fn a_version_2_undo_to_a_position_that_was_already_lost_is_no_second_loss() {
    let dead = "25136152436526132456";
    let attempt = |id: &str, start: &str, end: &str| {
        serde_json::json!({"id": id, "stamp": 1, "start": start, "moves": format!("{dead}{end}"),
            "date": "2026-12-01", "millis": 0, "aided": start.contains(':'), "repeat": false})
    };
    let mut document = json(VERSION_2);
    let loss = serde_json::json!({"attempt": attempt("lost", "classic-1", "21212"), "won": false});
    document["finished"].as_array_mut().unwrap().push(loss);
    let branches = ["1", "3"].map(|end| attempt(end, &format!("classic-1:{dead}"), end));
    document["unfinished"].as_array_mut().unwrap().extend(branches);
    let player = Player::with(&mut Some(document.to_string()), 1);
    assert_eq!((player.totals().played, player.records().unfinished), (10, 4));
}

#[test]
fn a_version_2_streak_keeps_a_daily_that_was_opened_on_its_day_and_played_on_the_next() {
    let mut document = json(VERSION_2);
    for game in document["finished"].as_array_mut().unwrap() {
        let attempt = &mut game["attempt"];
        if let Some(day) = attempt["start"].as_str().unwrap().strip_prefix("daily-") {
            let day: Day = day.parse().unwrap();
            attempt["begun"] = day.to_string().into();
            attempt["date"] = day.next().unwrap().to_string().into();
        }
    }
    let mut importer = Player::new();
    importer.import(&document.to_string());
    for player in [importer, Player::with(&mut Some(document.to_string()), 1)] {
        assert_eq!(player.totals().longest_streak, 3);
    }
}

/// A player in Drills whose version 2 document has only this outcome, from some days ago.
fn after_version_2_drill(code: &str, clean: bool, level: usize, before: usize) -> Player {
    let mut document = json(VERSION_2);
    document["drills"] = serde_json::json!([{"key": "a", "stamp": 1, "value":
        {"code": code, "date": "2026-12-01", "clean": clean, "level": level, "before": before}}]);
    document["screens"] = json("[]");
    document["settings"]["language"] = Value::Null;
    let mut player = Player::with(&mut Some(document.to_string()), 1);
    player.choose("drill");
    player
}

#[test]
fn a_version_2_level_stands_even_if_its_drill_would_now_move_none() {
    for level in 1..10 {
        let loose = format!("drill-{level}-4x4-c4-l40-9");
        assert_eq!(
            after_version_2_drill(&loose, true, level, 3 * level - 1).standing(),
            (level + 1, 0)
        );
    }
}

#[test]
fn a_version_2_miss_that_would_now_move_no_level_returns_only_once() {
    for try_again in [Player::finish, Player::slip] {
        let loose: Code = "drill-1-4x4-c4-l40-9".parse().unwrap();
        let mut player = after_version_2_drill(&loose.to_string(), false, 1, 2);
        assert!((0..20).any(|_| player.next() == loose));
        try_again(&mut player);
        player.day = player.day.plus(5).unwrap();
        assert!((0..20).all(|_| player.next() != loose));
        assert_eq!(player.standing(), (1, 1));
    }
}

#[test]
fn a_version_3_document_opens_whole() {
    let mut player = Player::with(&mut Some(VERSION_3.into()), 1);
    // The drill's verdict and the next habit are there before the coach has been asked anything.
    let view = player.game.view();
    assert_eq!((&*view.header.title, player.standing()), ("Touch the most cells", (1, 2)));
    assert!(view.offer(OfferKind::Reveal).is_some() && view.notice().is_none());
    assert_eq!(player.present().next_habit(), Some(Habit::Clear));
    assert_eq!(player.act(Action::NewGame).code().level(), Some(2));

    let totals = player.totals();
    assert_eq!((totals.played, totals.won, totals.aided, totals.streak), (10, 4, 1, 1));
    let mut reopen = |code: &str| {
        let games = player.present().games(0, usize::MAX);
        let game = games.into_iter().find(|it| it.code.to_string().starts_with(code)).unwrap();
        (game.won, player.act(Action::Reopen(game.key)))
    };
    for (code, moves) in [("classic-1", 20), ("bbc-1", 12)] {
        let (won, view) = reopen(code);
        assert_eq!((won, view.header.moves, view.result().won), (Some(false), moves, false));
    }
    reopen("bbc-42").1.says("Your friend: ");
    let (won, painted) = reopen("board-");
    assert_eq!((won, painted.board.swatches[1].fill), (None, Rgb(255, 128, 0)));
    let practice = player.choose("practice");
    assert_eq!((&*practice.header.name, practice.play().can_redo), ("Practice", true));
}

#[test]
fn no_field_of_a_version_3_document_is_dropped() {
    let read = json(VERSION_3);
    assert_eq!(json(&Player::with(&mut Some(VERSION_3.into()), 1).export()), read);
    // An import writes each game afresh.
    let mut player = Player::new();
    player.import(VERSION_3);
    let written = json(&player.export());
    for field in ["settings", "coached", "unfinished", "finished", "drills"] {
        assert_eq!(written[field], read[field], "{field}");
    }
}

#[test]
fn released_codes_and_links_open_the_same_positions() {
    for line in include_str!("../fixtures/links.txt").lines().filter(|line| !line.starts_with("# "))
    {
        let (text, expected) = line.split_once(' ').unwrap();
        let is_over = floodit_formats::read_one(text).unwrap().link().unwrap().is_over();
        let view = if is_over { Player::examining(text) } else { Player::at(text) }.game.view();
        let limit = view.header.limit.map_or("none".into(), |limit| limit.to_string());
        let (origin, cells) = (view.board.origin, Colour::spell(&view.board.cells));
        assert_eq!(format!("{limit} {} {origin} {cells}", view.header.moves), expected, "{text}");
    }
}
