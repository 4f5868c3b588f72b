//! The board's commands. None may use 1 to 9 or a to g, which are colours.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, Home, Left, Right, Tab, Up,
};
use floodit_core::Colour;
use floodit_game::{
    Action,
    view::{Offer, OfferKind, Scene, View},
};

use crate::terminal::tui::{
    command::{
        Command::{self, Act, Show, Watch},
        Effect, Page,
    },
    context::Context,
    key::Key,
};

/// The keys at the foot: those of the moment, and those that lead elsewhere.
pub(crate) fn listed(context: &Context) -> Vec<Vec<Key>> {
    let view = &context.view;
    let key = |letter, id, command| Key::new(Char(letter), context.text(id), command);
    let named = |code, id| Key::new(code, context.text(id), by_scene(code, view));
    let pair =
        |first, second, id| [Key { label: String::new(), ..named(first, id) }, named(second, id)];
    let (undo, review) =
        (key('u', "undo", Act(Action::Undo)), key('v', "review", Act(Action::Review)));
    let only_if =
        |is_possible: bool, key: Key| Key { command: key.command.filter(|_| is_possible), ..key };
    let mut keys = Vec::new();
    match &view.scene {
        Scene::Watch(watch) => {
            let (id, command) = match watch.at {
                at if context.next_step.is_some() => ("pause", Act(Action::Step(at))),
                at if at == watch.line.len() => ("play", Watch(Action::Step(0))),
                at => ("play", Watch(Action::Step(at + 1))),
            };
            keys.extend(pair(Left, Right, "moves"));
            keys.extend([key(' ', id, command), named(Esc, "back")]);
        }
        Scene::Review(review) => {
            keys.extend([pair(Left, Right, "moves"), pair(BackTab, Tab, "key-costly")].concat());
            let try_from = key('t', "try-from-here", Act(Action::TryFrom(review.at)));
            keys.extend([only_if(review.at < review.line.len(), try_from), named(Esc, "back")]);
        }
        Scene::Result(_) => keys.extend([review, key('r', "retry", Act(Action::Restart)), undo]),
        Scene::Play(play) => {
            keys.extend(pair(Left, Right, "colours"));
            keys.extend(view.board.preview.map(|_| named(Enter, "key-pick")));
            keys.extend([key('h', "hint", Act(Action::Hint)), only_if(play.can_undo, undo)]);
            keys.extend(play.can_redo.then(|| key('y', "redo", Act(Action::Redo))));
            keys.extend(play.can_review.then_some(review));
            keys.push(key('r', "restart", Act(Action::Restart)));
        }
    }
    let new = if view.header.level.is_some() { "key-next" } else { "key-new" };
    let elsewhere = vec![
        key('n', new, Act(Action::NewGame)),
        key('m', "modes", Show(Page::Modes)),
        key('o', "open", Show(Page::Open("".into()))),
        key('s', "share", Show(Page::Share { with_moves: false })),
        key('l', "records", Show(Page::Records)),
        key('p', "settings", Show(Page::Settings { colour: 0, field: None })),
        key('?', "help", Show(Page::Help { topic: 0 })),
        key('q', "key-quit", Command::Effect(Effect::Quit)),
    ];
    vec![keys, elsewhere]
}

pub(super) fn of_offer(Offer { kind, label, action }: &Offer) -> Key {
    let code = match kind {
        OfferKind::Watch => return Key::new(Char('w'), label.clone(), Watch(action.clone())),
        OfferKind::Close => Esc,
        OfferKind::TryAgain => Char('t'),
        OfferKind::Reveal => Char('j'),
        OfferKind::Learn => Char('k'),
        OfferKind::TakeBack => Char('z'),
        OfferKind::Friend => Char('x'),
        OfferKind::Daily => Char('i'),
        OfferKind::Yesterday => Char('0'),
    };
    Key::new(code, label.clone(), Act(action.clone()))
}

pub(crate) fn command(code: KeyCode, context: &Context) -> Option<Command> {
    match listed(context).concat().into_iter().find(|key| key.code == code) {
        Some(key) => key.command,
        None => by_scene(code, &context.view),
    }
}

/// What a key does whose meaning depends on what is on show.
fn by_scene(code: KeyCode, view: &View) -> Option<Command> {
    if let Some(offer) = view.offers().map(of_offer).find(|key| key.code == code) {
        return offer.command;
    }
    // How far into the watched finish or the review the board is.
    let (review, step) = match &view.scene {
        Scene::Review(review) => (Some(review), Some(review.at)),
        Scene::Watch(watch) => (None, Some(watch.at)),
        Scene::Play(_) | Scene::Result(_) => (None, None),
    };
    Some(Act(match (code, step) {
        // There is a finish to watch once the better move is on show.
        (Char('w'), _) => view.offer(OfferKind::Reveal)?.action.clone(),
        (Char(symbol), _) => Action::Pick(Colour::from_symbol(symbol)?),
        (Esc, _) if view.board.preview.is_some() => Action::Preview(None),
        (Esc, Some(at)) if view.board.tried.is_some() => Action::Step(at),
        (Esc, _) => Action::Back,
        (Tab, _) => Action::Step(review?.next_costly?),
        (BackTab, _) => Action::Step(review?.previous_costly?),
        (Home, Some(_)) => Action::Step(0),
        (End, Some(_)) => Action::Step(usize::MAX),
        (Left | Up, Some(at)) => Action::Step(at.saturating_sub(1)),
        (Right | Down, Some(at)) => Action::Step(at + 1),
        (Left | Up, None) => point(view, view.board.swatches.len() - 1)?,
        (Right | Down, None) => point(view, 1)?,
        (Enter, None) => Action::Pick(view.board.preview?),
        _ => return None,
    }))
}

/// Points at the colour `stride` places on, passing over the flood's own.
fn point(View { board, scene, .. }: &View, stride: usize) -> Option<Action> {
    let (count, from) = (board.swatches.len(), board.preview.unwrap_or(board.colour));
    let mut colours =
        (1..=2).filter_map(|steps| Colour::new((from.index() + steps * stride) % count));
    matches!(scene, Scene::Play(_)).then(|| Action::Preview(colours.find(|&it| it != board.colour)))
}
