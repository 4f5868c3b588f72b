//! The board's commands. None may use 1 to 9 or a to g, which are colours.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{
    Action,
    view::{OfferKind, Scene, View},
};

use crate::terminal::tui::page::{
    Command::{Act, Quit, Roll, Show},
    Context, Key, help, modes, open, records, settings, share,
};

pub(super) fn of_the_moment(context: &Context) -> Vec<Key> {
    let act = |letter, id, action| Key::letter(letter, context.text(id), Act(action));
    let arrows = |id| Key::pair([KeyCode::Left, KeyCode::Right], context.text(id));
    let (view, back) = (context.view, Key::own(KeyCode::Esc, context.text("back")));
    let (undo, review) = (act('u', "undo", Action::Undo), act('v', "review", Action::Review));
    let mut keys = Vec::new();
    match &view.scene {
        Scene::Watch(watch) => {
            let (id, command) = match watch.at {
                at if context.rolling => ("pause", Act(Action::Step(at))),
                at if at == watch.line.len() => ("play", Roll(Action::Step(0))),
                at => ("play", Roll(Action::Step(at + 1))),
            };
            keys.extend(arrows("moves"));
            keys.extend([Key::letter(' ', context.text(id), command), back]);
        }
        Scene::Review(review) => {
            let [previous, next] =
                Key::pair([KeyCode::BackTab, KeyCode::Tab], context.text("key-costly"));
            keys.extend(arrows("moves"));
            keys.push(previous.only_if(review.previous_costly.is_some()));
            keys.push(next.only_if(review.next_costly.is_some()));
            let try_from = act('t', "try-from-here", Action::TryFrom(review.at));
            keys.extend([try_from.only_if(review.at < review.line.len()), back]);
        }
        Scene::Result(_) => keys.extend([review, act('r', "retry", Action::Restart), undo]),
        Scene::Play(play) => {
            keys.extend(arrows("colours"));
            keys.extend(
                view.board.preview.map(|_| Key::own(KeyCode::Enter, context.text("key-pick"))),
            );
            keys.extend([act('h', "hint", Action::Hint), undo.only_if(play.can_undo)]);
            keys.extend(play.can_redo.then(|| act('y', "redo", Action::Redo)));
            keys.extend(play.can_review.then_some(review));
            keys.push(act('r', "restart", Action::Restart));
        }
    }
    keys
}

pub(super) fn elsewhere(context: &Context) -> Vec<Key> {
    let key = |letter, id, command| Key::letter(letter, context.text(id), command);
    vec![
        key(
            'n',
            if context.view.header.level.is_some() { "key-next" } else { "key-new" },
            Act(Action::NewGame),
        ),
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
    // How far into the watched finish or the review the board is.
    let (review, step) = match &view.scene {
        Scene::Review(review) => (Some(review), Some(review.at)),
        Scene::Watch(watch) => (None, Some(watch.at)),
        Scene::Play(_) | Scene::Result(_) => (None, None),
    };
    Some(match (code, step) {
        // There is a finish to watch once the better move is on show.
        (KeyCode::Char('w'), _) => view.offer(OfferKind::Reveal)?.action.clone(),
        (KeyCode::Char(symbol), _) => Action::Pick(Colour::from_symbol(symbol)?),
        (KeyCode::Esc, _) if view.board.preview.is_some() => Action::Preview(None),
        (KeyCode::Esc, Some(at)) if view.board.tried.is_some() => Action::Step(at),
        (KeyCode::Esc, _) => Action::Back,
        (KeyCode::Tab, _) => Action::Step(review?.next_costly?),
        (KeyCode::BackTab, _) => Action::Step(review?.previous_costly?),
        (KeyCode::Home, Some(_)) => Action::Step(0),
        (KeyCode::End, Some(_)) => Action::Step(usize::MAX),
        (KeyCode::Left | KeyCode::Up, Some(at)) => Action::Step(at.saturating_sub(1)),
        (KeyCode::Right | KeyCode::Down, Some(at)) => Action::Step(at + 1),
        (KeyCode::Left | KeyCode::Up, None) => point(view, view.board.swatches.len() - 1)?,
        (KeyCode::Right | KeyCode::Down, None) => point(view, 1)?,
        (KeyCode::Enter, None) => Action::Pick(view.board.preview?),
        _ => return None,
    })
}

/// Points at the colour `stride` places on, passing over the flood's own.
fn point(View { board, scene, .. }: &View, stride: usize) -> Option<Action> {
    let (count, from) = (board.swatches.len(), board.preview.unwrap_or(board.colour));
    let mut colours =
        (1..=2).filter_map(|steps| Colour::new((from.index() + steps * stride) % count));
    matches!(scene, Scene::Play(_)).then(|| Action::Preview(colours.find(|&it| it != board.colour)))
}
