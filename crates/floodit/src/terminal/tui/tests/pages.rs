use super::*;

#[test]
fn the_custom_form_deals_what_it_shows() {
    let mut player = Player::at(TINY);
    player
        .keys("m")
        .click("Width")
        .keys("99")
        .press(KeyCode::Enter)
        .sees("Width can be 2 to 64, not 99.");
    player
        .press(KeyCode::Backspace)
        .press(KeyCode::Down)
        .keys("5")
        .press(KeyCode::Down)
        .press(KeyCode::Left);
    player.click("Chosen").click("Moves").keys("40").press(KeyCode::Enter).sees("Dealing").think();
    player.sees("Custom 9×5, 5 colours").sees("Moves 0/40");
}

#[test]
fn each_mode_keeps_its_game() {
    let mut player = Player::at("classic-7");
    player
        .keys("1m")
        .click("Daily")
        .sees("Daily 2026-12-25")
        .keys("m")
        .click("BBC")
        .sees("Moves: 0/25");
    player.keys("m").click("Classic").sees("classic-7").sees("Moves 1/25");
}

#[test]
fn a_bad_code_is_named_without_its_control_characters() {
    let mut player = Player::at(TINY);
    player.keys("2oclassic-x").press(KeyCode::Enter).sees("“x” is not a whole number");
    player
        .press(KeyCode::Esc)
        .send(Event::Paste("classic-\x1b]0;x\x07\u{9b}".into()))
        .sees("is not a game code");
    assert!(!player.text().contains(|c: char| c.is_control() && c != '\n'));
    player.sees("Moves 1/4");
}

#[test]
fn the_examples_to_open_all_open() {
    for text in
        ["bbc-1", "classic-7:6252", "https://example.org/floodit/#classic-7", "3x2:011222,2"]
    {
        let mut player = Player::at(TINY);
        player.keys("o").sees(text).keys(text).press(KeyCode::Enter).sees("Flooded");
    }
}

#[test]
fn share_shows_and_copies_the_same_result() {
    let mut player = Player::at(TINY);
    player.keys("213").think().keys("s");
    let text = format!("Floodit Pasted 3×2, 3 colours\nWon in 3 moves, par 2\n🟩🟥🟩\n{TINY}");
    assert_eq!(player.effect, Some(Effect::Copy(text.clone())));
    let ((column, row), screen) = (player.find("■ ■ ■"), player.screen());
    let squares = [0, 2, 4].map(|x| screen[(column + x, row)].fg);
    assert!(squares[0] == squares[2] && squares[0] != squares[1]);
    assert_eq!(player.click("With my moves").effect, Some(Effect::Copy(text + ":213")));
}

#[test]
fn records_reopen_a_game_from_far_down_the_list() {
    let mut player = Player::at(TINY);
    player
        .keys("2121")
        .keys(&"r23".repeat(30))
        .think()
        .keys("l")
        .sees("1 of 31")
        .sees("Won in 2, par 2");
    player.press(KeyCode::End).sees("31 of 31").click("Lost, par 2").think().sees("Move 4: Red");
}

#[test]
fn settings_apply_at_once_and_leave_the_game_alone() {
    let mut player = Player::at(TINY);
    player.keys("2").think().keys("p");
    assert_eq!(player.screen()[(0, 0)].bg, Color::Reset);
    assert_eq!(player.click("Light").screen()[(0, 0)].bg, Color::Rgb(0xfa, 0xf9, 0xf6));
    player.click("Always").click(" 2 ").press(KeyCode::Enter).keys("12").press(KeyCode::Enter);
    player.sees("is not a colour").keys("ab34").press(KeyCode::Enter).press(KeyCode::Esc);
    player.sees("Moves 1/4").sees("Par 2");
    assert_eq!(player.cell("▄▄").bg, Color::Rgb(0x12, 0xab, 0x34));
}

#[test]
fn every_help_topic_fits_to_its_last_word() {
    let mut player = Player::at(TINY);
    player.keys("?");
    for end in ["range.", "no best.", "right.", "reader.", "2012)."] {
        player.sees(end).press(KeyCode::Right);
    }
    player.click("About").sees("David Payne");
}

#[test]
fn a_notice_stays_until_it_is_dismissed() {
    let mut player = Player::at(TINY);
    player.app.save(&mut Some(r#"{"format":"floodit","version":2}"#.to_owned()));
    player.keys("2").sees("newer version").press(KeyCode::Esc);
    assert!(!player.text().contains("newer version"));
}
