//! Reviews, reasons, coached play and drills.

use floodit_game::view::{MessageKind, Scene};

use super::*;

/// Lost, with a costly move of most kinds.
pub(super) const LOST: &str = "classic-7:5631214236251643256136215";

#[test]
fn the_review_marks_costly_moves_and_goes_from_one_to_another() {
    let mut player = Player::at(TINY);
    player.keys("2121").sees("Out of moves").keys("v").sees("Reviewing").think();
    player.sees("3 over par").sees("Move 4: Red").sees(" ×  ×  ! ").misses("Moves 3/4");
    player.sees("Which colour was better?").misses("3★").keys("j").think();
    assert_eq!(player.cell("3★").bg, fill(3));
    player.press(KeyCode::BackTab).sees("Move 3: Green").press(KeyCode::Home).sees("Move 1: Green");
    let (slip, marks) = player.press(KeyCode::Tab).sees("Move 2: Red").find("!");
    player.click_at((slip - 3, marks + 1)).sees("Move 3: Green");
    player.click("Try from here").sees("Moves 2/4");
}

#[test]
fn the_chart_rises_with_each_costly_move_and_turns_red_past_the_limit() {
    let mut player = Player::at(TINY);
    player.keys("2121v").think().press(KeyCode::End);
    let ((slip, marks), screen) = (player.find("!"), player.screen());
    let columns = [9, 6, 3, 0].map(|back| slip - back);
    let heights = columns.map(|x| (0..marks).filter(|&y| screen[(x, y)].symbol() == "█").count());
    assert!(heights.is_sorted_by(|before, after| before < after), "{heights:?}");
    let (good, bad) = (Color::Rgb(0x20, 0x98, 0x5c), player.cell("×  ×").fg);
    assert_eq!(columns.map(|x| screen[(x, marks - 1)].fg), [good, good, good, bad]);
}

#[test]
fn each_reason_marks_its_cells_and_no_others_with_or_without_colour() {
    for depth in [Depth::True, Depth::None] {
        let (mut player, mut routes) = (Player::examining(LOST, depth), Vec::new());
        player.keys("v").think().press(KeyCode::Home);
        for _ in 0..25 {
            let view = player.keys("j").think().view();
            if let Some(marks) = &view.board.marks {
                let screen = player.screen();
                let (left, top) = player.find("▕");
                let glyph = |cell: usize| {
                    screen[(left + 1 + 2 * (cell % 14) as u16, top + (cell / 14) as u16)].symbol()
                };
                let counted: Vec<_> = (0..196).filter(|&cell| "◆★".contains(glyph(cell))).collect();
                let mut cells = marks.cells.clone();
                cells.sort();
                assert_eq!(counted, cells);
                // Following the arrows from the flood leads to the star.
                if let Some(&start) = marks.route.first() {
                    let step = |&cell: &usize| match glyph(cell) {
                        "→" => Some(cell + 1),
                        "←" => Some(cell - 1),
                        "↓" => Some(cell + 14),
                        "↑" => Some(cell - 14),
                        _ => None,
                    };
                    let route: Vec<_> =
                        std::iter::successors(Some(start), step).take(196).collect();
                    assert_eq!((&route, glyph(cells[0])), (&marks.route, "★"));
                }
                player.sees(&view.message(MessageKind::Reason).unwrap()[..12]);
                routes.push(!marks.route.is_empty());
            }
            player.press(KeyCode::Right);
        }
        assert!(routes.contains(&true) && routes.contains(&false));
    }
}

#[test]
fn a_colour_in_a_review_is_looked_at_and_its_finish_watched() {
    let mut player = Player::at(TINY);
    player.keys("213v").think().press(KeyCode::Home).keys("3").think();
    player.sees("Yellow takes 3 cells. It is perfect").click("Watch yellow").sees("Space Pause");
    assert!(matches!(player.view().scene, Scene::Watch(it) if it.line[0].symbol() == Some('3')));
    player.press(KeyCode::Esc).keys("3").think().press(KeyCode::Esc).misses("Yellow takes");
    player.sees("Move 1: Green");
}

#[test]
fn after_try_from_here_a_costly_move_is_explained_and_taken_back() {
    let mut player = Player::at(TINY);
    player
        .keys("213v")
        .think()
        .keys("t1")
        .think()
        .sees("Red cost a move.")
        .sees("Red takes no cells");
    player.keys("t").think().sees("Moves 1/4").misses("cost a move");
    player.sees("Your move 2 again").sees("Practice");
}

#[test]
fn practice_ticks_a_colour_that_can_be_finished_off() {
    let mut player = Player::at(TINY);
    player.keys("m").click("Practice").sees("Each move is judged").sees("Moves 0/25");
    player.paste(TINY).keys("213v").think().press(KeyCode::Home).keys("t").think();
    assert_eq!(player.text().matches('✓').count(), 2);
}

#[test]
fn a_first_loss_leads_to_the_method() {
    let mut player = Player::at("classic-1");
    player.keys(&"12".repeat(13)).think().sees("finish off a colour").keys("k").think();
    player.sees("Finish off a colour").sees("Moves 0/2");
}

#[test]
fn drills_follow_one_another_and_the_level_rises() {
    let mut player = Player::at(TINY);
    player.keys("m").click("Drills");
    for standing in ["Level 1 ■□□", "Level 1 ■■□", "Up to level 2!"] {
        player.sees("Drill, level 1").sees("Finish off");
        let code: floodit_core::Code = player.view().header.code.parse().unwrap();
        let moves = floodit_solver::Solver::new().solve(&code.board()).moves;
        player
            .keys(&floodit_core::Colour::spell(&moves))
            .think()
            .sees("Clean finish")
            .sees(standing);
        player.click("Next drill");
    }
    player.sees("Drill, level 2").keys("l").sees("Played 0");
}
