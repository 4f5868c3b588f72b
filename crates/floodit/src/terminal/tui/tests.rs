//! Screens drawn into a buffer. Colour is the game, so it is asserted as well as text.

mod board;
mod coach;
mod languages;
mod pages;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use floodit_game::{Action, Game, Moment, Palette, Rgb, view::View};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Color,
};

use super::{app::App, appearance::Depth, command::Effect};
use crate::terminal::locale::Charset;

/// Won by 2 and then 3, which is par.
const TINY: &str = "board-3x2-r0c0-l4-122333";

struct Player {
    app: App,
    window: (u16, u16),
    effect: Option<Effect>,
}

fn now() -> Moment {
    Moment::new(0, "2026-12-25".parse().unwrap())
}

/// The default palette's colour for the key `1` and so on.
fn fill(key: usize) -> Color {
    let Rgb(red, green, blue) = Palette::Default.fills()[key - 1];
    Color::Rgb(red, green, blue)
}

impl Player {
    fn at(code: &str) -> Player {
        Player::with(code, Depth::True)
    }

    fn with(code: &str, depth: Depth) -> Player {
        let mut game = Game::new(&mut None, 1, now());
        game.act(Action::Open(code.into()), now()).unwrap();
        Player::of(game, depth)
    }

    fn of(game: Game, depth: Depth) -> Player {
        let app = App::new(game, depth, Charset::Unicode);
        Player { app, window: (80, 24), effect: None }
    }

    fn examining(game: &str, depth: Depth) -> Player {
        let mut player = Game::new(&mut None, 1, now());
        player.act(Action::Examine(game.parse().unwrap()), now()).unwrap();
        Player::of(player, depth)
    }

    fn view(&self) -> View {
        self.app.game().view()
    }

    fn paste(&mut self, text: &str) -> &mut Player {
        self.send(Event::Paste(text.into()))
    }

    fn send(&mut self, event: Event) -> &mut Player {
        self.effect = self.app.handle(event, now());
        self
    }

    fn press(&mut self, code: KeyCode) -> &mut Player {
        self.send(Event::Key(code.into()))
    }

    fn keys(&mut self, keys: &str) -> &mut Player {
        keys.chars().fold(self, |player, key| player.press(KeyCode::Char(key)))
    }

    fn think(&mut self) -> &mut Player {
        while let Some(question) = self.app.game().question() {
            let effect = self.app.take_answer(question.answer(&|| false).unwrap());
            self.effect = effect.or(self.effect.take());
        }
        self
    }

    fn click_at(&mut self, (column, row): (u16, u16)) -> &mut Player {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Player {
        let place = self.find(text);
        self.click_at(place)
    }

    fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.window.0, self.window.1));
        self.app.draw(&mut buffer);
        buffer
    }

    /// The screen once any ripple is over.
    fn screen(&mut self) -> Buffer {
        self.app.animate(Instant::now() + Duration::from_secs(60), now());
        self.draw()
    }

    fn text(&mut self) -> String {
        let screen = self.screen();
        let rows = screen.content.chunks(self.window.0.into());
        rows.flat_map(|row| row.iter().map(Cell::symbol).chain(["\n"])).collect()
    }

    #[track_caller]
    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count() as u16, row));
        let Some(place) = (0..).zip(screen.lines()).find_map(place) else {
            panic!("no {text:?} on\n{screen}")
        };
        place
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Player {
        self.find(text);
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Player {
        let screen = self.text();
        assert!(!screen.contains(text), "{text:?} on\n{screen}");
        self
    }

    #[track_caller]
    fn cell(&mut self, text: &str) -> Cell {
        let place = self.find(text);
        self.screen()[place].clone()
    }
}
