//! The game with the state of its screen. Nothing here touches the terminal.

mod frame;

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use floodit_game::{
    Action, Answer, Game, Moment, Storage,
    view::{MessageKind, Scene, View},
};
use ratatui::layout::Rect;

use super::{
    appearance::Depth,
    input::Input,
    page::{Command, Context, Page, Play},
    ripple::Ripple,
};
use crate::terminal::locale::Charset;

const FRAME: Duration = Duration::from_millis(16);
/// How long each move of a watched finish stays on show.
const WATCH_PACE: Duration = Duration::from_millis(600);
/// How often an idle game is told the time, for the Daily's sake.
const CLOCK: Duration = Duration::from_secs(10);

/// What only the real terminal can do.
#[derive(Debug, PartialEq)]
pub(super) enum Effect {
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

pub(super) struct App {
    state: State,
    page: Box<dyn Page>,
    depth: Depth,
    /// What can be clicked in the last frame.
    spots: Vec<(Rect, Input)>,
    unsaved: bool,
    told_time: Instant,
    #[cfg(test)]
    pub cut: Vec<String>,
}

struct State {
    game: Game,
    view: View,
    ripple: Option<Ripple>,
    next_step: Option<Instant>,
    charset: Charset,
}

impl State {
    fn context(&self) -> Context<'_> {
        let State { game, view, ripple, next_step, charset } = self;
        Context {
            game,
            view,
            ripple: ripple.as_ref(),
            rolling: next_step.is_some(),
            charset: *charset,
        }
    }

    fn refresh(&mut self) {
        let view = self.game.view();
        if view.board != self.view.board {
            self.ripple = Ripple::between(&self.view, &view);
        }
        self.view = view;
    }
}

impl App {
    pub(super) fn new(game: Game, depth: Depth, charset: Charset) -> App {
        let view = game.view();
        let state = State { game, view, ripple: None, next_step: None, charset };
        App {
            state,
            page: Box::new(Play),
            depth,
            spots: Vec::new(),
            unsaved: true,
            told_time: Instant::now(),
            #[cfg(test)]
            cut: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.state.game
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub(super) fn save(&mut self, storage: &mut dyn Storage) {
        self.state.game.save(storage);
        self.state.refresh();
        self.unsaved = false;
    }

    pub(super) fn take_answer(&mut self, answer: Answer, now: Moment) -> Option<Effect> {
        self.state.game.take_answer(answer);
        self.state.refresh();
        self.unsaved = true;
        self.react(now)
    }

    /// How soon the screen will change by itself.
    pub(super) fn next_frame(&self) -> Option<Duration> {
        let step = self.state.next_step.map(|step| step.saturating_duration_since(Instant::now()));
        self.state.ripple.as_ref().map(|_| FRAME).or(step)
    }

    /// Brings whatever moves by itself up to `instant`.
    pub(super) fn animate(&mut self, instant: Instant, now: Moment) {
        self.state.ripple = self.state.ripple.take().and_then(|ripple| ripple.at(instant));
        if let Scene::Watch(watch) = &self.state.view.scene
            && self.state.next_step.is_some_and(|step| step <= instant)
        {
            self.obey(Command::Roll(Action::Step(watch.at + 1)), now);
        }
        if instant >= self.told_time + CLOCK {
            self.told_time = instant;
            let _ = self.state.game.act(Action::Refresh, now);
            self.state.refresh();
        }
    }

    pub(super) fn handle(&mut self, event: Event, now: Moment) -> Option<Effect> {
        let input = match event {
            // Windows reports the release of every key as well as its press.
            Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => return None,
            Event::Key(key) => match (key.modifiers, key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Some(Effect::Quit),
                (KeyModifiers::CONTROL, KeyCode::Char('l')) => return Some(Effect::Redraw),
                (KeyModifiers::CONTROL, KeyCode::Char('z')) => return Some(Effect::Suspend),
                _ => Input::Key(key),
            },
            Event::Mouse(mouse) => self.point(mouse)?,
            Event::Paste(text) => Input::Paste(text),
            _ => return None,
        };
        // A refusal is of what a form held, so it goes with the next key.
        if self.page.is_form() && self.state.view.message(MessageKind::Notice).is_some() {
            self.state.game.notify(None);
            self.state.refresh();
        }
        let command = self.interpret(input);
        command.and_then(|command| self.obey(command, now)).or_else(|| self.react(now))
    }

    fn react(&mut self, now: Moment) -> Option<Effect> {
        let command = self.page.react(&self.state.context())?;
        self.obey(command, now)
    }

    fn point(&self, mouse: MouseEvent) -> Option<Input> {
        let place = (mouse.column, mouse.row).into();
        let spot = || self.spots.iter().rev().find(|(area, _)| area.contains(place));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => spot().map(|(_, input)| input.clone()),
            MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::Up.into())),
            MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::Down.into())),
            _ => None,
        }
    }

    fn interpret(&mut self, input: Input) -> Option<Command> {
        let context = self.state.context();
        if let Input::Key(key) = input
            && (key.modifiers - KeyModifiers::SHIFT).is_empty()
        {
            let is_noticed = context.view.message(MessageKind::Notice).is_some();
            let code = match key.code {
                KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
                KeyCode::Esc if is_noticed => return Some(Command::Act(Action::Dismiss)),
                code => code,
            };
            let mut keys = self.page.keys(&context).into_iter().flatten();
            if let Some(key) = keys.find(|key| key.code == code && key.command.is_some()) {
                return key.command.filter(|_| key.enabled);
            }
        }
        self.page.handle(input, &context)
    }

    fn obey(&mut self, command: Command, now: Moment) -> Option<Effect> {
        // Saving also brings in what other terminals have stored.
        self.unsaved = true;
        self.state.next_step = None;
        match command {
            Command::Act(action) => drop(self.act(action, now)),
            Command::Play(action) => {
                self.act(action, now)?;
                self.page = Box::new(Play);
            }
            Command::Roll(action) => {
                self.act(action, now)?;
                let Scene::Watch(watch) = &self.state.view.scene else { return None };
                self.state.next_step =
                    (watch.at < watch.line.len()).then(|| Instant::now() + WATCH_PACE);
            }
            Command::Show(page) => self.page = page(&self.state.context()),
            Command::Refuse(cause) => {
                self.state.game.notify(Some(cause));
                self.state.refresh();
            }
            Command::Copy(text) => return Some(Effect::Copy(text)),
            Command::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn act(&mut self, action: Action, now: Moment) -> Option<()> {
        let outcome = self.state.game.act(action, now);
        self.state.refresh();
        outcome.ok()
    }
}
