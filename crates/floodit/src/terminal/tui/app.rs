//! The game with the state of its screen. Nothing here touches the terminal.

mod frame;

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use floodit_game::{Action, Answer, Game, Moment, Storage, view::View};
use ratatui::layout::Rect;

use super::{
    input::Input,
    look::Depth,
    page::{Command, Context, Page, Play},
    ripple::Ripple,
};
use crate::terminal::locale::Charset;

const FRAME: Duration = Duration::from_millis(16);
/// How long each move of a watched finish stays on show.
const BEAT: Duration = Duration::from_millis(600);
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
    /// Why the last input was refused.
    refusal: Option<String>,
    /// How the board that the program was given was read, until the player has dealt with that.
    note: Option<String>,
    unsaved: bool,
    told_time: Instant,
    #[cfg(test)]
    pub cut: Vec<String>,
}

struct State {
    game: Game,
    view: View,
    ripple: Option<Ripple>,
    next_beat: Option<Instant>,
    charset: Charset,
}

impl State {
    fn context(&self) -> Context<'_> {
        let State { game, view, ripple, next_beat, charset } = self;
        Context {
            game,
            view,
            ripple: ripple.as_ref(),
            rolling: next_beat.is_some(),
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
    pub(super) fn new(game: Game, note: Option<String>, depth: Depth, charset: Charset) -> App {
        let view = game.view();
        let state = State { game, view, ripple: None, next_beat: None, charset };
        App {
            state,
            page: Box::new(Play),
            depth,
            spots: Vec::new(),
            refusal: None,
            note,
            unsaved: true,
            told_time: Instant::now(),
            #[cfg(test)]
            cut: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.state.game
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.state.view.notice.as_deref().or(self.note.as_deref())
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub(super) fn save(&mut self, storage: &mut dyn Storage) {
        self.state.game.save(storage);
        self.state.refresh();
        self.unsaved = false;
    }

    pub(super) fn hear(&mut self, answer: Answer, now: Moment) -> Option<Effect> {
        self.state.game.hear(answer);
        self.state.refresh();
        self.unsaved = true;
        self.react(now)
    }

    /// How soon the screen will change by itself.
    pub(super) fn next_frame(&self) -> Option<Duration> {
        let beat = self.state.next_beat.map(|beat| beat.saturating_duration_since(Instant::now()));
        self.state.ripple.as_ref().map(|_| FRAME).or(beat)
    }

    /// Brings whatever moves by itself up to `instant`.
    pub(super) fn animate(&mut self, instant: Instant, now: Moment) {
        self.state.ripple = self.state.ripple.take().and_then(|ripple| ripple.at(instant));
        if self.state.next_beat.is_some_and(|beat| beat <= instant) {
            self.obey(Command::Roll(Action::Tick), now);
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
        let (context, was_refused) = (self.state.context(), self.refusal.take().is_some());
        if let Input::Key(key) = input
            && (key.modifiers - KeyModifiers::SHIFT).is_empty()
        {
            let code = match key.code {
                KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
                KeyCode::Esc if !was_refused && context.view.notice.is_some() => {
                    return Some(Command::Act(Action::Dismiss));
                }
                KeyCode::Esc if !was_refused && self.note.take().is_some() => return None,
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
        self.state.next_beat = None;
        match command {
            Command::Act(action) => drop(self.act(action, now)),
            Command::Play(action) => {
                self.act(action, now)?;
                self.page = Box::new(Play);
            }
            Command::Roll(action) => {
                self.act(action, now)?;
                let watch = self.state.view.watch.as_ref()?;
                self.state.next_beat =
                    (watch.shown < watch.line.len()).then(|| Instant::now() + BEAT);
            }
            Command::Show(page) => self.page = page(&self.state.context()),
            Command::Refuse(cause) => self.refusal = Some(cause),
            Command::Copy(text) => return Some(Effect::Copy(text)),
            Command::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn act(&mut self, action: Action, now: Moment) -> Option<()> {
        let game = &mut self.state.game;
        self.refusal = game.act(action, now).err().map(|cause| cause.words(game.words()));
        let before = (self.state.view.attempt.clone(), self.state.view.moves);
        self.state.refresh();
        self.note.take_if(|_| before != (self.state.view.attempt.clone(), self.state.view.moves));
        self.refusal.is_none().then_some(())
    }
}
