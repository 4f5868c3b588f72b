//! The board's commands. None may use 1 to 9 or a to g, which are colours.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{
    Action,
    view::{Scene, View, Waiting},
};

use crate::terminal::tui::page::{
    Command::{Act, Quit, Roll, Show},
    Context, Key, help, modes, open, records, settings, share,
};

pub(super) fn of_the_moment(context: &Context) -> Vec<Key> {
    let (view, can) = (context.view, context.view.can);
    let act = |letter, id, action| Key::letter(letter, context.text(id), Act(action));
    let arrows = |id| Key::pair([KeyCode::Left, KeyCode::Right], context.text(id));
    let back = Key::own(KeyCode::Esc, context.text("back"));
    let undo = act('u', "undo", Action::Undo).only_if(can.undo);
    let watch = Key::letter('w', context.text("watch"), Roll(Action::Watch)).only_if(can.watch);
    let mut keys = Vec::new();
    match view {
        View { waiting: Some(Waiting::Deal | Waiting::Review), .. } => keys.push(back),
        View { watch: Some(watch), .. } => {
            let (id, command) = match watch.shown {
                shown if context.rolling => ("pause", Act(Action::Step(shown))),
                shown if shown == watch.line.len() => ("play", Roll(Action::Step(0))),
                _ => ("play", Roll(Action::Tick)),
            };
            keys.extend(arrows("moves"));
            keys.extend([Key::letter(' ', context.text(id), command), back]);
        }
        View { review: Some(review), .. } => {
            let [previous, next] =
                Key::pair([KeyCode::BackTab, KeyCode::Tab], context.text("key-costly"));
            keys.extend(arrows("moves"));
            keys.push(previous.only_if(review.previous_costly.is_some()));
            keys.push(next.only_if(review.next_costly.is_some()));
            keys.push(act('t', "try-from-here", Action::TryFromHere).only_if(can.try_from_here));
            keys.extend([watch, back]);
        }
        View { scene: Scene::Result, .. } => {
            keys.extend([
                act('v', "review", Action::Review),
                act('r', "retry", Action::Restart),
                undo,
            ]);
        }
        _ => {
            keys.extend(arrows("colours"));
            keys.extend(view.preview.map(|_| Key::own(KeyCode::Enter, context.text("key-pick"))));
            keys.push(act('h', "hint", Action::Hint));
            keys.extend(can.watch.then_some(watch));
            keys.push(undo);
            keys.extend(can.redo.then(|| act('y', "redo", Action::Redo)));
            keys.push(act('r', "restart", Action::Restart));
        }
    }
    keys
}

pub(super) fn elsewhere(context: &Context) -> Vec<Key> {
    let key = |letter, id, command| Key::letter(letter, context.text(id), command);
    vec![
        key('n', "key-new", Act(Action::NewGame)),
        key('m', "modes", Show(modes::page)),
        key('o', "open", Show(open::page)),
        key('s', "share", Show(share::page)),
        key('l', "records", Show(records::page)),
        key('p', "settings", Show(settings::page)),
        key('?', "help", Show(help::page)),
        key('q', "key-quit", Quit),
    ]
}

/// What a key does that has no command at the foot of the screen.
pub(super) fn unlisted(code: KeyCode, view: &View) -> Option<Action> {
    let review = view.review.as_ref().filter(|_| view.scene == Scene::Review);
    // How far into the watched finish or the review the board is.
    let step = view.watch.as_ref().map(|watch| watch.shown).or(review.map(|review| review.at));
    Some(match (code, step) {
        (KeyCode::Char(symbol), _) if review.is_some() => {
            let colour = Colour::from_symbol(symbol)?;
            Action::Preview(Some(colour).filter(|_| view.preview != Some(colour)))
        }
        (KeyCode::Char(symbol), _) => Action::Pick(Colour::from_symbol(symbol)?),
        (KeyCode::Esc, _) if view.preview.is_some() => Action::Preview(None),
        (KeyCode::Esc, _) => Action::Back,
        (KeyCode::Tab, _) => Action::Step(review?.next_costly?),
        (KeyCode::BackTab, _) => Action::Step(review?.previous_costly?),
        (KeyCode::Home, Some(_)) => Action::Step(0),
        (KeyCode::End, Some(_)) => Action::Step(usize::MAX),
        (KeyCode::Left | KeyCode::Up, Some(at)) => Action::Step(at.saturating_sub(1)),
        (KeyCode::Right | KeyCode::Down, Some(at)) => Action::Step(at + 1),
        (KeyCode::Left | KeyCode::Up, None) => point(view, view.board.swatches.len() - 1)?,
        (KeyCode::Right | KeyCode::Down, None) => point(view, 1)?,
        (KeyCode::Enter, None) => Action::Pick(view.preview?),
        _ => return None,
    })
}

/// Points at the colour `stride` places on, passing over the flood's own.
fn point(view: &View, stride: usize) -> Option<Action> {
    let (count, from) = (view.board.swatches.len(), view.preview.unwrap_or(view.board.colour));
    let mut colours =
        (1..=2).filter_map(|steps| Colour::new((from.index() + steps * stride) % count));
    view.can.pick.then(|| Action::Preview(colours.find(|&colour| colour != view.board.colour)))
}
