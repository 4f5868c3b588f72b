use floodit_coach::{Notes, Task, solver};
use floodit_core::Position;

use crate::{after, code, colours, greedy};

fn judged(text: &str) -> Notes {
    let (game, mut notes) = (code(text), Notes::new(code(text).board()));
    notes.run(&greedy(&game), Task::Judge(0), solver());
    notes
}

#[test]
fn notes_cross_as_text_and_lose_nothing() {
    let (game, notes) = (code("classic-7"), judged("classic-7"));
    let (moves, mut merged) = (greedy(&game), Notes::new(game.board()));
    assert_eq!(merged.review(&moves), None);
    merged.merge(&notes.to_string());
    for copy in [merged, Notes::read(game.board(), &notes.for_storage())] {
        assert_eq!(copy.review(&moves), Some(notes.review(&moves).unwrap()));
        assert_eq!(copy.next_in_review(&moves), None);
    }
}

#[test]
fn notes_that_do_not_hold_are_dropped() {
    let known = |text| Notes::read(code("board-3x2-r0c0-122333").board(), text).known(&[]);
    assert_eq!(known(":23:23:2:1:1:0").unwrap().line, colours("23"));
    // A line that does not finish, a bound above its line, a colour off the board, and nonsense.
    for text in [":2:-:1:1:0:0", ":23:-:3:1:0:0", ":23:9:2:1:1:0", ":23:-:99999999999:1:0:0", "é"]
    {
        assert_eq!(known(text), None, "{text}");
    }
    assert_eq!(known(&judged("classic-7").to_string()), None);
}

#[test]
fn a_stored_note_may_have_idle_moves() {
    let notes = Notes::read(code("board-3x2-r0c0-122334").board(), "42:34:34:2:1:1:0");
    assert_eq!(notes.to_string(), "2:34:34:2:1:1:0");
}

#[test]
fn the_coach_thinks_on_and_a_move_along_its_line_needs_no_more_thought() {
    let unproved = |seed| {
        let mut notes = Notes::new(code(&format!("custom-28x28-c6-{seed}")).board());
        notes.run(&[], Task::Search, solver());
        notes.can_firm_up(&[]).then_some(notes)
    };
    let mut notes = (0..20).find_map(unproved).unwrap();
    let first = notes.settled(&[]).unwrap();
    while notes.can_firm_up(&[]) {
        notes.run(&[], Task::Search, solver());
    }
    let firm = notes.settled(&[]).unwrap();
    assert!(firm.is_proved() && (first.least..=first.line.len()).contains(&firm.least));
    assert_eq!(notes.settled(&firm.line[..1]).unwrap().estimate().proved(), Some(firm.least - 1));
}

#[test]
fn idle_moves_add_no_notes() {
    let game = code("classic-7");
    let start = Position::new(game.board());
    let is_idle = |&it: &_| after(&start, &[it]).flooded() == start.flooded();
    let idle = colours("123456").into_iter().filter(is_idle).cycle();
    let text = |count| {
        let mut notes = Notes::new(game.board());
        notes.run(&idle.clone().take(count).collect::<Vec<_>>(), Task::Judge(0), solver());
        notes.to_string()
    };
    assert_eq!(text(30_000), text(3));
}
