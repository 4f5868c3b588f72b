//! Choosing a mode, and the form for a Custom game.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;
use floodit_core::{Code, Shape, Size};
use floodit_game::{Action, Deal, Limit, Recipe};
use ratatui::layout::Rect;

use super::{
    Command, Input, Key, Page, Scene,
    form::{self, Focus},
};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_rows},
    look::Tone,
};

const MODES: [(&str, &str, &str); 4] = [
    ("classic", "Classic", "14×14, six colours, 25 moves"),
    ("daily", "Daily", "The same board for everyone today"),
    ("bbc", "BBC Micro", "15×15, as David Payne’s original dealt and drew it"),
    ("custom", "Custom", "A board of your own size:"),
];
const CUSTOM: usize = 3;
const LIMITS: [(&str, &str); 5] = [
    ("Easy", "par + 5"),
    ("Medium", "par + 2"),
    ("Hard", "par"),
    ("Chosen", "the moves below"),
    ("None", "no score"),
];
const CHOSEN: usize = 3;
/// The rows after the modes: three numbers, the kind of limit, and a last number.
const LIMIT_ROW: usize = MODES.len() + 3;
const NUMBERS: [(usize, &str, RangeInclusive<usize>); 4] = [
    (LIMIT_ROW - 3, "  Width", Shape::SIDES),
    (LIMIT_ROW - 2, "  Height", Shape::SIDES),
    (LIMIT_ROW - 1, "  Colours", Shape::COLOURS),
    (LIMIT_ROW + 1, "  Moves", 1..=Code::HIGHEST_LIMIT),
];

struct Modes {
    focus: Focus,
    numbers: [usize; NUMBERS.len()],
    limit: usize,
    /// Whether the last key was a digit, which the next digit follows rather than replaces.
    typing: bool,
}

pub(super) fn page(scene: &Scene) -> Box<dyn Page> {
    let Recipe { shape, limit } = scene.view.settings.custom;
    let moves = if let Limit::Moves(moves) = limit { moves } else { Code::STANDARD_LIMIT };
    Box::new(Modes {
        focus: Focus(MODES.iter().position(|mode| mode.0 == scene.view.mode).unwrap_or(0)),
        numbers: [shape.size().width(), shape.size().height(), shape.colours(), moves],
        limit: limits(moves).iter().position(|&known| known == limit).unwrap_or(0),
        typing: false,
    })
}

fn limits(moves: usize) -> [Limit; LIMITS.len()] {
    [Limit::Easy, Limit::Medium, Limit::Hard, Limit::Moves(moves), Limit::None]
}

impl Modes {
    fn play(&self) -> Command {
        let action = match [Deal::Classic, Deal::Daily, Deal::Bbc].get(self.focus.0) {
            Some(&deal) => Ok(Action::Switch(deal)),
            None => self.recipe().map(Deal::Custom).map(Action::Deal),
        };
        action.map_or_else(|cause| Command::Refuse(cause.to_string()), Command::Play)
    }

    fn recipe(&self) -> anyhow::Result<Recipe> {
        let [width, height, colours, moves] = self.numbers;
        for ((_, name, range), value) in
            NUMBERS.iter().zip(self.numbers).filter(|(n, _)| n.0 < self.rows())
        {
            let (name, least, most) = (name.trim(), range.start(), range.end());
            anyhow::ensure!(range.contains(&value), "{name} can be {least} to {most}, not {value}");
        }
        let shape = Shape::new(Size::new(width, height)?, colours)?;
        Ok(Recipe { shape, limit: limits(moves)[self.limit] })
    }

    fn rows(&self) -> usize {
        LIMIT_ROW + 1 + usize::from(self.limit == CHOSEN)
    }

    /// Which number is on `row`.
    fn number_on(row: usize) -> Option<usize> {
        NUMBERS.iter().position(|number| number.0 == row)
    }

    fn edit(&mut self, number: usize, input: &Input) {
        let (value, range) = (self.numbers[number], &NUMBERS[number].2);
        let nudge = |by| value.saturating_add_signed(by).clamp(*range.start(), *range.end());
        let digit = input.code().and_then(|code| code.as_char()?.to_digit(10));
        self.numbers[number] = match (input, input.code(), digit) {
            (Input::Choose(_, Some(0)), ..) | (_, Some(KeyCode::Left), _) => nudge(-1),
            (Input::Choose(_, Some(_)), ..) | (_, Some(KeyCode::Right), _) => nudge(1),
            (_, Some(KeyCode::Backspace), _) => value / 10,
            (.., Some(digit)) if self.typing && value < 10_000 => 10 * value + digit as usize,
            (.., Some(digit)) => digit as usize,
            _ => value,
        };
        self.typing = digit.is_some() || input.code() == Some(KeyCode::Backspace);
    }
}

impl Page for Modes {
    fn title(&self, _: &Scene) -> String {
        "Modes".into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Scene) {
        let area = &mut centre(area, 66, 14);
        for (index, (_, name, about)) in MODES.into_iter().enumerate() {
            let mut row = self.focus.row(canvas, area, index, name);
            canvas.write(&mut row, about, Tone::Muted);
            take_rows(area, 1);
        }
        for index in MODES.len()..self.rows() {
            let Some(number) = Modes::number_on(index) else {
                let row = &mut self.focus.row(canvas, area, index, "  Limit");
                form::options(canvas, row, index, LIMITS.map(|limit| limit.0), self.limit);
                canvas.write(row, &format!(" {}", LIMITS[self.limit].1), Tone::Muted);
                continue;
            };
            let (_, name, range) = &NUMBERS[number];
            let row = &mut self.focus.row(canvas, area, index, name);
            let less = canvas.write(row, " ◂ ", Tone::Accent);
            canvas.write(row, &format!("{:>2}", self.numbers[number]), Tone::Strong);
            let more = canvas.write(row, " ▸ ", Tone::Accent);
            canvas.write(row, &format!(" {} to {}", range.start(), range.end()), Tone::Muted);
            canvas.offer(less, index, Some(0));
            canvas.offer(more, index, Some(1));
        }
    }

    fn keys(&self, _: &Scene) -> Vec<Vec<Key>> {
        let in_form = self.focus.0 > CUSTOM;
        vec![vec![
            Key::own(KeyCode::Up, "Up"),
            Key::own(KeyCode::Down, "Down"),
            Key::own(KeyCode::Left, "Less").only_if(in_form),
            Key::own(KeyCode::Right, "More").only_if(in_form),
            Key::new(
                KeyCode::Enter,
                if self.focus.0 < CUSTOM { "Play" } else { "Deal" },
                self.play(),
            ),
            Key::back(),
        ]]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Option<Command> {
        self.focus.follow(&input, self.rows());
        match Modes::number_on(self.focus.0) {
            Some(number) => self.edit(number, &input),
            None if self.focus.0 == LIMIT_ROW => {
                self.limit = form::choose(&input, self.limit, LIMITS.len()).unwrap_or(self.limit);
            }
            None => return matches!(input, Input::Choose(..)).then(|| self.play()),
        }
        None
    }
}
