//! The game with the state of its screen. Nothing here touches the terminal.

mod frame;

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use floodit_game::{
    Action, Answer, Game, Moment, Storage,
    view::{MessageKind, Scene},
};
use ratatui::layout::{Rect, Size};
use tui_input::{InputRequest, backend::crossterm::EventHandler};

use super::{
    appearance::Depth,
    command::{Command, Effect, Page},
    context::Context,
    key, pages, play,
    sheet::Sheet,
};
use crate::terminal::locale::Charset;

const FRAME: Duration = Duration::from_millis(16);
/// How long each move of a watched finish stays on show.
const WATCH_PACE: Duration = Duration::from_millis(600);
/// How often an idle game is told the time, for the Daily's sake.
const CLOCK: Duration = Duration::from_secs(10);

pub(super) struct App {
    context: Context,
    page: Page,
    /// Where on the page the player has moved to, if they have.
    focus: Option<usize>,
    /// What Share has sent to the clipboard since it was opened.
    copied: Option<String>,
    is_unsaved: bool,
    next_clock: Instant,
    /// The room that a sheet had in the last frame, what could be clicked, and what was cut short.
    room: Size,
    clicks: Vec<(Rect, Command)>,
    pub cut: Vec<String>,
}

impl App {
    pub(super) fn new(game: Game, depth: Depth, charset: Charset) -> App {
        App {
            context: Context::new(game, depth, charset),
            page: Page::Board,
            focus: None,
            copied: None,
            is_unsaved: true,
            next_clock: Instant::now() + CLOCK,
            room: frame::LEAST_SHEET,
            clicks: Vec::new(),
            cut: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.context.game
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub(super) fn save(&mut self, storage: &mut dyn Storage) {
        self.context.update(|game| game.save(storage));
        self.is_unsaved = false;
    }

    pub(super) fn take_answer(&mut self, answer: Answer) -> Option<Effect> {
        self.context.update(|game| game.take_answer(answer));
        self.is_unsaved = true;
        self.follow_game()
    }

    /// How soon the screen will change by itself.
    pub(super) fn next_frame(&self) -> Option<Duration> {
        let step = self.context.next_step.map(|it| it.saturating_duration_since(Instant::now()));
        self.context.ripple.as_ref().map(|_| FRAME).or(step)
    }

    /// Brings whatever moves by itself up to `instant`.
    pub(super) fn animate(&mut self, instant: Instant, now: Moment) {
        self.context.ripple = self.context.ripple.take().and_then(|ripple| ripple.at(instant));
        if let Scene::Watch(watch) = &self.context.view.scene
            && self.context.next_step.is_some_and(|step| step <= instant)
        {
            self.execute(Command::Watch(Action::Step(watch.at + 1)), now);
        }
        if instant >= self.next_clock {
            self.next_clock = instant + CLOCK;
            self.act(Action::Refresh, now);
        }
    }

    pub(super) fn handle(&mut self, event: Event, now: Moment) -> Option<Effect> {
        let command = match event {
            // Windows reports the release of every key as well as its press.
            Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => return None,
            Event::Key(key) => match (key.modifiers, key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Some(Effect::Quit),
                (KeyModifiers::CONTROL, KeyCode::Char('l')) => return Some(Effect::Redraw),
                (KeyModifiers::CONTROL, KeyCode::Char('z')) => return Some(Effect::Suspend),
                _ => self.press(key),
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    let place = (mouse.column, mouse.row).into();
                    Some(self.clicks.iter().rfind(|click| click.0.contains(place))?.1.clone())
                }
                MouseEventKind::ScrollUp => self.press(KeyCode::Up.into()),
                MouseEventKind::ScrollDown => self.press(KeyCode::Down.into()),
                _ => return None,
            },
            Event::Paste(text) => self.paste(text),
            _ => return None,
        };
        // A refusal is of what a form held, so it goes with the next key.
        if !matches!(self.page, Page::Board) && self.has_notice() {
            self.context.update(|game| game.notify(None));
        }
        command.and_then(|command| self.execute(command, now)).or_else(|| self.follow_game())
    }

    fn has_notice(&self) -> bool {
        self.context.view.message(MessageKind::Notice).is_some()
    }

    /// The page with its title, unless it is the board.
    fn sheet(&self) -> Option<(String, Sheet)> {
        let mut sheet = Sheet::new(&self.context, self.room, self.focus);
        Some((pages::fill(&mut sheet, &self.context, &self.page)?, sheet))
    }

    fn press(&mut self, key: KeyEvent) -> Option<Command> {
        let command = match (key::normalise(key.code), self.sheet()) {
            _ if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => None,
            (KeyCode::Esc, _) if self.has_notice() => Some(Command::Act(Action::Dismiss)),
            (code, Some((_, sheet))) => sheet.command(code),
            (code, None) => play::command(code, &self.context),
        };
        if let (None, Page::Open(field) | Page::Settings { field: Some(field), .. }) =
            (&command, &mut self.page)
        {
            field.handle_event(&Event::Key(key));
        }
        command
    }

    fn paste(&mut self, text: String) -> Option<Command> {
        match &mut self.page {
            Page::Board => return Some(Command::Play(Action::Open(text))),
            // A pasted board has many lines, so it skips the field.
            Page::Open(field) if field.value().is_empty() || text.trim().contains(['\n', '\r']) => {
                return Some(Command::Play(Action::Open(text)));
            }
            Page::Open(field) | Page::Settings { field: Some(field), .. } => {
                for letter in text.trim().chars().filter(|it| !it.is_control()).take(100) {
                    field.handle(InputRequest::InsertChar(letter));
                }
            }
            _ => {}
        }
        None
    }

    /// The Custom form closes once its board is dealt, and Share copies whatever it shows.
    fn follow_game(&mut self) -> Option<Effect> {
        let copied = self.copied.take();
        match self.page {
            Page::Custom(ref form) if form.behind != self.context.view.header.code => {
                self.page = Page::Board;
            }
            Page::Share { with_moves } => {
                self.copied = Some(self.context.present().share(None, with_moves).text);
            }
            _ => {}
        }
        self.copied.clone().filter(|_| self.copied != copied).map(Effect::Copy)
    }

    fn execute(&mut self, command: Command, now: Moment) -> Option<Effect> {
        // Saving also brings in what other terminals have stored.
        self.is_unsaved = true;
        self.context.next_step = None;
        match command {
            Command::Act(action) => _ = self.act(action, now),
            Command::Play(action) => {
                self.act(action, now)?;
                self.page = Page::Board;
            }
            Command::Watch(action) => {
                self.act(action, now)?;
                let Scene::Watch(watch) = &self.context.view.scene else { return None };
                self.context.next_step =
                    (watch.at < watch.line.len()).then(|| Instant::now() + WATCH_PACE);
            }
            Command::Show(page) => (self.page, self.focus) = (page, None),
            Command::Edit(page) => self.page = page,
            Command::Focus(place) => {
                self.focus = Some(place);
                self.page.stop_typing();
            }
            Command::Refuse(cause) => self.context.update(|game| game.notify(Some(cause))),
            Command::Effect(effect) => return Some(effect),
            Command::InTurn(all) => return all.into_iter().find_map(|it| self.execute(it, now)),
        }
        None
    }

    /// A refusal needs no answer here, since the game makes a notice of it.
    fn act(&mut self, action: Action, now: Moment) -> Option<()> {
        self.context.update(|game| game.act(action, now).ok())
    }
}
