use super::*;

const VERSION_1: &str = include_str!("../../../../../game/tests/fixtures/version-1.json");

#[test]
fn the_custom_form_deals_what_it_shows() {
    let mut player = Player::at(TINY);
    player.keys("mn").click("21×21").click("Width").keys("99").press(KeyCode::Enter);
    player.sees("sides of 2 to 64").press(KeyCode::Backspace).click("Colours").press(KeyCode::Left);
    player.click("The centre").click("A number").click("Moves allowed").keys("40");
    player.press(KeyCode::Enter).sees("Dealing").think();
    player.sees("Custom 9×21, 5 colours, from the centre").sees("Moves 0/40");
    player
        .keys("mn")
        .click("Small")
        .click("Gentle")
        .press(KeyCode::Enter)
        .think()
        .sees("Custom 8×8");
    assert_eq!(player.app.game().settings().custom.limit, floodit_game::Limit::Gentle);
}

#[test]
fn a_refused_deal_keeps_the_form_open() {
    let mut player = Player::at(TINY);
    player.keys("mn").click("Small").click("A number").click("Moves allowed").keys("0");
    player.press(KeyCode::Enter).think().sees("A limit is 1 to").sees("Moves allowed");
    player.keys("30").press(KeyCode::Enter).press(KeyCode::Esc).think().sees("Moves allowed");
    player.press(KeyCode::Enter).think().sees("Moves 0/30").misses("A limit is");
}

#[test]
fn each_mode_keeps_its_game() {
    let mut player = Player::at("classic-7");
    player
        .keys("1m")
        .click("Daily")
        .sees("Daily, 25 December 2026")
        .keys("m")
        .click("BBC")
        .sees("Moves: 0/25");
    player.keys("m").click("Classic").sees("classic-7").sees("Moves 1/25");
}

#[test]
fn a_bad_code_is_named_without_its_control_characters() {
    let mut player = Player::at(TINY);
    player.keys("2oclassic-x").press(KeyCode::Enter).sees("“x” is not a whole");
    // As the notice says, Esc dismisses it. What was typed is not lost with it.
    player.press(KeyCode::Esc).misses("is not a whole").sees("classic-x");
    player
        .press(KeyCode::Esc)
        .send(Event::Paste("classic-\x1b]0;x\x07\u{9b}".into()))
        .sees("▌ That");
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
    // The squares come later, and are copied when they do.
    player.keys("213s").misses("■").think();
    let text = format!("Floodit Pasted 3×2, 3 colours\nWon in 3 moves, par 2\n🟩🟥🟩\n{TINY}:213");
    assert_eq!(player.effect, Some(Effect::Copy(text)));
    let ((column, row), screen) = (player.find("■ ■ ■"), player.screen());
    let squares = [0, 2, 4].map(|x| screen[(column + x, row)].fg);
    assert!(squares[0] == squares[2] && squares[0] != squares[1]);
    player.misses("Include my moves").press(KeyCode::Esc).keys("r2s");
    assert_eq!(player.click("Include my moves").effect, Some(Effect::Copy(format!("{TINY}:2"))));
}

#[test]
fn records_reopen_a_game_from_far_down_the_list() {
    let mut player = Player::at(TINY);
    player
        .keys("2121")
        .keys(&"r23".repeat(30))
        .think()
        .keys("l")
        .sees("1/31")
        .sees("Won in 2, par 2");
    player.press(KeyCode::End).sees("31/31").click("Lost, par 2").think().sees("1 move short");
}

#[test]
fn a_game_in_records_takes_two_lines_of_the_smallest_window() {
    let mut player = Player::at("classic-7");
    let board = "classic-7".parse::<floodit_core::Code>().unwrap().board();
    let moves = floodit_core::Colour::spell(&floodit_solver::Solver::new().solve(&board).moves);
    player.keys(&moves).think().keys("l").sees("Won in 21, par 21 · 25 December 2026");
}

#[test]
fn settings_apply_at_once_and_leave_the_game_alone() {
    let mut player = Player::at(TINY);
    player.keys("2").think().keys("p");
    assert_eq!(player.screen()[(0, 0)].bg, Color::Reset);
    assert_eq!(player.click("Light").screen()[(0, 0)].bg, Color::Rgb(0xfa, 0xf9, 0xf6));
    player
        .click("Show par")
        .press(KeyCode::Right)
        .click(" 2 ")
        .press(KeyCode::Enter)
        .keys("12")
        .press(KeyCode::Enter);
    player.sees("is not a colour").keys("ab34").press(KeyCode::Enter).press(KeyCode::Esc);
    player.sees("Moves 1/4").sees("Par 2");
    assert_eq!(player.cell("▄▄").bg, Color::Rgb(0x12, 0xab, 0x34));
}

#[test]
fn every_help_topic_scrolls_to_its_last_word() {
    let mut player = Player::at(TINY);
    player.keys("?");
    for end in ["flood’s border.", "again.", "no best.", "by line.", "anywhere."] {
        player.press(KeyCode::End).sees(end).press(KeyCode::Right);
    }
    player.click("About").sees("David Payne");
}

#[test]
fn a_notice_stays_until_it_is_dismissed() {
    let mut player = Player::at(TINY);
    player.app.save(&mut Some(r#"{"format":"floodit","version":99}"#.to_owned()));
    player.keys("2").sees("newer version").press(KeyCode::Esc);
    assert!(!player.text().contains("newer version"));
}

#[test]
fn own_colours_that_are_alike_are_told_and_can_be_reset() {
    let mut player = Player::at(TINY);
    player.keys("p").click(" 2 ").press(KeyCode::Enter).keys("e04033").press(KeyCode::Enter);
    player.sees("Colours 1 and 2 are hard to tell apart.").click("Reset").misses("tell apart");
    assert_eq!(player.app.game().settings().own, Palette::Default.fills());
}

#[test]
fn a_friends_game_is_a_challenge_that_spoils_nothing() {
    let mut player = Player::at("classic-7");
    player.paste(&format!("Beat this! {TINY}:213")).think().sees("Beat 3").sees("Moves 0/4");
    player.sees("makes this game aided").keys("23").think().sees("You: 2 moves. Your friend: 3");
    player.keys("v").think().sees("◆ Friend").press(KeyCode::Esc);
    player.keys("x").think().sees("Move 2: Red").press(KeyCode::Esc).sees("You beat your friend.");
}

#[test]
fn the_daily_is_offered_and_an_idle_game_notices_the_next() {
    let mut player = Player::at(TINY);
    player
        .keys("23")
        .think()
        .click("Play today’s Daily")
        .sees("Daily, 25 December 2026")
        .misses("Play today’s");
    player.keys(&"12".repeat(13)).think().sees("midnight").misses("Play today’s");
    let tomorrow = Moment::new(86_400_000, "2026-12-26".parse().unwrap());
    player.app.animate(Instant::now() + Duration::from_secs(3600), tomorrow);
    player.sees("Play today’s Daily");
}

#[test]
fn the_calendar_reviews_a_played_day_and_opens_any_other_up_to_today() {
    let mut player = Player::of(Game::new(&mut Some(VERSION_1.into()), 1, now()), Depth::True);
    player
        .keys("mc")
        .sees("24★+1    25★Par   26 ")
        .press(KeyCode::Down)
        .sees("25 December 2026: Won in 19");
    player.click("24★").think().sees("Daily, 24 December 2026").sees("1 over par");
    player.keys("lc");
    [KeyCode::Up; 4].into_iter().for_each(|code| _ = player.press(code));
    player
        .sees("27 November 2026")
        .press(KeyCode::Enter)
        .sees("daily-2026-11-27")
        .sees("Moves 0/25");
}

#[test]
fn progress_charts_each_game() {
    let mut player = Player::at(TINY);
    player.keys("213").think().keys("r23").think().keys("lp").sees("on par");
    let ((_, par), (_, over)) = (player.find("   0 "), player.find("  +1 "));
    let rows: Vec<_> = player.text().lines().map(str::to_owned).collect();
    assert!(rows[usize::from(par)].contains('★') && rows[usize::from(over)].contains('■'));
    player.press(KeyCode::Left).sees("1 over par");
}

#[test]
fn records_name_the_next_habit_and_lead_to_its_drills() {
    let mut player = Player::at(TINY);
    for seed in 0..8 {
        player.paste(&format!("custom-8x8-c5-l60-{seed}")).keys(&"12345".repeat(12));
    }
    player.think().keys("l").sees("Your next habit").click("Practise this in Drills");
    assert!(player.sees("Moves 0/").view().header.level.is_some());
}
