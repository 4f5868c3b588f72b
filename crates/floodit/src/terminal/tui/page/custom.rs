//! The form for a Custom game. It stays open until a board is dealt, so a refusal loses nothing.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;
use floodit_core::{Code, Shape, Size};
use floodit_game::{Action, Deal, Limit, Recipe, say, view::MessageKind};
use ratatui::layout::Rect;

use super::{
    Command, Context, Input, Key, Page,
    form::{self, Focus},
};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_columns, take_rows},
};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Presets,
    /// An index into [`RANGES`].
    Number(usize),
    Origin,
    Limit,
}

/// The last is there only for a limit that is a number.
const ROWS: [(Row, &str); 7] = [
    (Row::Presets, "custom-size"),
    (Row::Number(0), "custom-width"),
    (Row::Number(1), "custom-height"),
    (Row::Number(2), "colours"),
    (Row::Origin, "custom-origin"),
    (Row::Limit, "custom-limit"),
    (Row::Number(3), "custom-moves"),
];
const RANGES: [RangeInclusive<usize>; 4] =
    [Shape::SIDES, Shape::SIDES, Shape::COLOURS, 1..=Code::HIGHEST_LIMIT];

/// Each kind of limit, its name, and a line about it.
fn limits(moves: usize) -> [(Limit, &'static str, &'static str); 6] {
    [
        (Limit::Gentle, "limit-gentle", "limit-gentle-about"),
        (Limit::Easy, "limit-easy", "limit-easy-about"),
        (Limit::Medium, "limit-medium", "limit-medium-about"),
        (Limit::Hard, "limit-hard", "limit-hard-about"),
        (Limit::Moves(moves), "limit-moves", "limit-moves-about"),
        (Limit::None, "limit-none", "limit-none-about"),
    ]
}

struct Custom {
    focus: Focus,
    /// The width, the height, the colours and the moves.
    numbers: [usize; RANGES.len()],
    is_centred: bool,
    /// An index into [`limits`].
    limit: usize,
    /// Whether the last key was a digit, which the next digit follows rather than replaces.
    typing: bool,
    /// The game behind the form.
    behind: String,
}

pub(super) fn page(context: &Context) -> Box<dyn Page> {
    let Recipe { shape, limit } = context.settings().custom;
    let moves = if let Limit::Moves(moves) = limit { moves } else { Code::STANDARD_LIMIT };
    Box::new(Custom {
        focus: Focus(0),
        numbers: [shape.size().width(), shape.size().height(), shape.colours(), moves],
        is_centred: shape.is_centred(),
        limit: limits(moves).iter().position(|known| known.0 == limit).unwrap_or(0),
        typing: false,
        behind: context.view.header.code.clone(),
    })
}

impl Custom {
    fn limit(&self) -> Limit {
        limits(self.numbers[3])[self.limit].0
    }

    fn rows(&self) -> &'static [(Row, &'static str)] {
        &ROWS[..ROWS.len() - usize::from(!matches!(self.limit(), Limit::Moves(_)))]
    }

    fn preset(&self) -> Option<usize> {
        Recipe::SIDES.iter().position(|&side| [side; 2] == self.numbers[..2])
    }

    fn deal(&self, context: &Context) -> Command {
        let [width, height, colours, _] = self.numbers;
        match Size::new(width, height).ok().and_then(|size| Shape::new(size, colours).ok()) {
            Some(shape) => {
                let shape = if self.is_centred { shape.centred() } else { shape };
                Command::Act(Action::Deal(Deal::Custom(Recipe { shape, limit: self.limit() })))
            }
            None => Command::Refuse(context.text("error-shape")),
        }
    }

    fn edit(&mut self, number: usize, input: &Input, was_typing: bool) {
        let (value, range) = (self.numbers[number], &RANGES[number]);
        let nudge = |by| value.saturating_add_signed(by).clamp(*range.start(), *range.end());
        let digit = input.code().and_then(|code| code.as_char()?.to_digit(10));
        self.numbers[number] = match (input, input.code(), digit) {
            (Input::Choose(_, Some(0)), ..) | (_, Some(KeyCode::Left), _) => nudge(-1),
            (Input::Choose(_, Some(_)), ..) | (_, Some(KeyCode::Right), _) => nudge(1),
            (_, Some(KeyCode::Backspace), _) => value / 10,
            (.., Some(digit)) if was_typing && value < 10_000 => 10 * value + digit as usize,
            (.., Some(digit)) => digit as usize,
            _ => value,
        };
        self.typing = digit.is_some() || input.code() == Some(KeyCode::Backspace);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: &mut Rect, index: usize, context: &Context) {
        match ROWS[index].0 {
            Row::Presets => {
                let sizes = Recipe::SIDES[1..].iter().map(|side| format!("{side}×{side}"));
                let names = [context.text("custom-small")].into_iter().chain(sizes);
                form::options(canvas, area, index, names, self.preset());
            }
            Row::Origin => {
                let names = ["custom-corner", "custom-centre"].map(|id| context.text(id));
                form::options(canvas, area, index, names, Some(self.is_centred.into()));
            }
            Row::Limit => {
                let names = limits(0).map(|limit| context.text(limit.1));
                form::options(canvas, area, index, names, Some(self.limit));
            }
            Row::Number(number) => {
                let (row, range) = (&mut take_rows(area, 1), &RANGES[number]);
                let less = canvas.write(row, " ◂ ", Tone::Accent);
                canvas.write(row, &format!("{:>2}", self.numbers[number]), Tone::Strong);
                let more = canvas.write(row, " ▸  ", Tone::Accent);
                let (least, most) = (*range.start(), *range.end());
                let range = say!(context.words(), "number-range", least = least, most = most);
                canvas.write(row, &range, Tone::Muted);
                canvas.offer(less, index, Some(0));
                canvas.offer(more, index, Some(1));
            }
        }
    }
}

impl Page for Custom {
    fn title(&self, context: &Context) -> String {
        context.text("mode-custom")
    }

    fn react(&mut self, context: &Context) -> Option<Command> {
        (context.view.header.code != self.behind).then_some(Command::BOARD)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let area = &mut centre(area, 72, 18);
        let labels: Vec<_> = self.rows().iter().map(|row| context.text(row.1)).collect();
        self.focus.rows(canvas, area, &labels, 4, |canvas, area, index| {
            self.draw_row(canvas, area, index, context);
        });
        take_columns(area, 2);
        match context.view.message(MessageKind::Waiting) {
            Some(text) => canvas.say(area, text, Tone::Accent),
            None => canvas.say(area, &context.text(limits(0)[self.limit].2), Tone::Muted),
        }
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let leave = match context.view.message(MessageKind::Waiting) {
            Some(_) => Key::new(KeyCode::Esc, context.text("cancel"), Command::Act(Action::Back)),
            _ => context.back(),
        };
        let change = Key::pair([KeyCode::Left, KeyCode::Right], context.text("key-change"));
        let deal = Key::new(KeyCode::Enter, context.text("deal"), self.deal(context));
        vec![[context.up_and_down(), change, [deal, leave]].concat()]
    }

    fn handle(&mut self, input: Input, _: &Context) -> Option<Command> {
        self.focus.follow(&input, self.rows().len());
        let was_typing = std::mem::take(&mut self.typing);
        match ROWS[self.focus.0].0 {
            Row::Presets => {
                let count = Recipe::SIDES.len();
                let preset = form::choose(&input, self.preset().unwrap_or(count - 1), count)?;
                self.numbers[..2].fill(Recipe::SIDES[preset]);
            }
            Row::Number(number) => self.edit(number, &input, was_typing),
            Row::Origin => self.is_centred = form::choose(&input, self.is_centred.into(), 2)? == 1,
            Row::Limit => self.limit = form::choose(&input, self.limit, limits(0).len())?,
        }
        None
    }
}
