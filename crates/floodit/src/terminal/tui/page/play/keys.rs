//! The board's commands. None may use 1 to 9 or a to g, which are colours.

use crossterm::event::KeyCode;
use floodit_game::{
    Action,
    view::{ReviewView, View},
};

use crate::terminal::tui::page::{
    Command::{Act, Quit, Roll, Show},
    Key, Scene, help, modes, open, records, settings, share,
};

pub(super) fn of_the_moment(scene: &Scene) -> Vec<Key> {
    let (view, can) = (scene.view, scene.view.can);
    let back = Key::new(KeyCode::Esc, "Back", Act(Action::Back));
    let undo = Key::letter('u', "Undo", Act(Action::Undo)).only_if(can.undo);
    let mut keys = Vec::new();
    if let Some(at) = step(view) {
        keys.push(Key::new(KeyCode::Left, "Earlier", Act(Action::Step(at.saturating_sub(1)))));
        keys.push(Key::new(KeyCode::Right, "Later", Act(Action::Step(at + 1))));
    }
    if let Some(watch) = &view.watch {
        let (label, command) = match watch.shown {
            shown if scene.rolling => ("Pause", Act(Action::Step(shown))),
            shown if shown == watch.line.len() => ("Again", Roll(Action::Step(0))),
            _ => ("Play", Roll(Action::Tick)),
        };
        keys.extend([Key::letter(' ', label, command), back]);
    } else if let Some(review) = &view.review {
        let costly = next_costly(review);
        let command = Act(Action::Step(costly.unwrap_or(review.at)));
        keys.push(Key::new(KeyCode::Tab, "Next costly", command).only_if(costly.is_some()));
        keys.extend([try_from_here(view), watch(view), back]);
    } else if view.waiting.is_some() && !can.pick {
        keys.push(back);
    } else if view.result.is_some() {
        keys.extend([review(), Key::letter('r', "Retry", Act(Action::Restart)), undo]);
    } else {
        keys.push(Key::letter('h', "Hint", Act(Action::Hint)));
        keys.extend(can.watch.then(|| watch(view)));
        keys.push(undo);
        keys.push(Key::letter('y', "Redo", Act(Action::Redo)).only_if(can.redo));
        keys.push(Key::letter('r', "Restart", Act(Action::Restart)));
    }
    if step(view).is_none() {
        keys.extend(can.take_back.then(take_back));
    }
    keys
}

pub(super) fn elsewhere() -> Vec<Key> {
    vec![
        Key::letter('n', "New", Act(Action::NewGame)),
        Key::letter('m', "Modes", Show(modes::page)),
        Key::letter('o', "Open", Show(open::page)),
        Key::letter('s', "Share", Show(share::page)),
        Key::letter('l', "Records", Show(records::page)),
        Key::letter('p', "Settings", Show(settings::page)),
        Key::letter('?', "Help", Show(help::page)),
        Key::letter('q', "Quit", Quit),
    ]
}

pub(super) fn review() -> Key {
    Key::letter('v', "Review", Act(Action::Review))
}

pub(super) fn take_back() -> Key {
    Key::letter('z', "Take back", Act(Action::TakeBack))
}

fn try_from_here(view: &View) -> Key {
    Key::letter('t', "Try from here", Act(Action::TryFromHere)).only_if(view.can.try_from_here)
}

fn watch(view: &View) -> Key {
    Key::letter('w', "Watch", Roll(Action::Watch)).only_if(view.can.watch)
}

/// How far into the watched finish or the review the board is.
pub(super) fn step(view: &View) -> Option<usize> {
    view.watch.as_ref().map(|watch| watch.shown).or(view.review.as_ref().map(|review| review.at))
}

fn next_costly(review: &ReviewView) -> Option<usize> {
    let mut costly = (0..review.moves.len()).filter(|&at| review.moves[at].cost == Some(1));
    costly.clone().find(|&at| at > review.at).or(costly.next())
}
