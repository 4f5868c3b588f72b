//! `floodit review`.

use serde_json::{Value, json};

use crate::{Home, TINY, out, refusal, says, solution};

fn review(args: &[&str], input: &str) -> Value {
    let home = Home::new();
    let json = out(home.floodit(&["review", "--json"]).args(args).write_stdin(input));
    assert!(home.files().is_empty());
    serde_json::from_str(&json).unwrap()
}

#[test]
fn json_uses_the_boards_own_labels() {
    let reason = json!({
        "kind": "idle", "colour": "green", "count": 2, "played": 0, "cells": [[0, 1], [0, 2]],
        "route": [], "follow_up": [], "text": "red takes nothing, and green takes 2 cells",
    });
    let expected = json!({"par": 2, "moves": [
        {"colour": "blue", "cost": 0, "remaining": 1, "perfect": ["green", "blue"], "reason": null},
        {"colour": "red", "cost": 1, "remaining": 1, "perfect": ["green"], "reason": reason},
        {"colour": "green", "cost": 0, "remaining": 0, "perfect": ["green"], "reason": null},
    ]});
    assert_eq!(review(&["-", "blue red green"], "red green green\nblue blue blue\n"), expected);
}

#[test]
fn costs_add_up_to_the_moves_over_par() {
    let keys = solution("classic-7");
    let review = review(&["classic-7:1212", &keys], "");
    let moves = review["moves"].as_array().unwrap();
    let costs: u64 = moves.iter().map(|verdict| verdict["cost"].as_u64().unwrap()).sum();
    assert_eq!((&review["par"], moves.len()), (&json!(keys.len()), keys.len() + costs as usize));
    assert_eq!(moves.last().unwrap()["remaining"], 0);
}

#[test]
fn what_is_not_proved_is_null() {
    let expected = json!({"par": null, "moves": []});
    assert_eq!(review(&["custom-64x64-c16-l999-7"], ""), expected);
}

#[test]
fn a_board_past_the_games_limit_is_refused() {
    let board = format!("{}\n", "1 2 ".repeat(33)).repeat(2);
    says(&refusal(Home::new().floodit(&["review", "-", "2"]).write_stdin(board)), &["64"]);
}

#[test]
fn the_table_marks_costly_moves_and_the_slip() {
    let expected = "\
Move  Colour  Left  Best total  Perfect  Verdict
   1  2          1           2  2 3      perfect
   2  1          1           3  3        costs a move
   3  2          1           4  3        costs a move
   4  1          1           5  3        lets the win slip away

Par 2, limit 4. 1 of 4 moves perfect.
";
    assert_eq!(out(&mut Home::new().floodit(&["review", TINY, "2121"])), expected);
}

#[test]
fn reasons_join_the_table_when_asked_for() {
    let expected = "\
Move  Colour  Left  Best total  Perfect  Verdict       Reason
   1  2          1           2  2 3      perfect
   2  1          1           3  3        costs a move  1 takes nothing, and 3 takes 3 cells

Par 2, limit 4. 1 of 2 moves perfect.
";
    assert_eq!(out(&mut Home::new().floodit(&["review", TINY, "21", "--reasons"])), expected);
}

#[test]
fn unknown_moves_are_refused_and_idle_ones_noted() {
    let home = Home::new();
    says(&refusal(&mut home.floodit(&["review", TINY, "29"])), &["“9”"]);
    let note = "note: left out 2 picks of the flood's own colour or after the end\n";
    home.floodit(&["review", TINY, "1231"]).assert().success().stderr(note);
}
