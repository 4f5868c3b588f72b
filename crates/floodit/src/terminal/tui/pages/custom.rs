//! The form for a Custom game. It stays open until a board is dealt, so a refusal loses nothing.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;
use floodit_core::{Code, Shape, Size};
use floodit_game::{Action, Deal, Limit, Recipe, say, view::MessageKind};

use super::{Command, Context, Page, Row, Sheet, Span, Tone};
use crate::terminal::tui::command::CustomForm;

/// Each of the form's numbers: its row, its label and its range.
const NUMBERS: [(usize, &str, RangeInclusive<usize>); 4] = [
    (1, "custom-width", Shape::SIDES),
    (2, "custom-height", Shape::SIDES),
    (3, "colours", Shape::COLOURS),
    (6, "custom-moves", 1..=Code::HIGHEST_LIMIT),
];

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

pub(super) fn open(context: &Context) -> Command {
    let Recipe { shape, limit } = context.game.settings().custom;
    let moves = if let Limit::Moves(moves) = limit { moves } else { Code::STANDARD_LIMIT };
    Command::Show(Page::Custom(CustomForm {
        numbers: [shape.size().width(), shape.size().height(), shape.colours(), moves],
        is_centred: shape.is_centred(),
        limit: limits(moves).iter().position(|known| known.0 == limit).unwrap_or(0),
        is_typing: false,
        behind: context.view.header.code.clone(),
    }))
}

pub(super) fn fill(sheet: &mut Sheet, context: &Context, form: &CustomForm) {
    let [width, height, colours, moves] = form.numbers;
    let (limit, _, about) = limits(moves)[form.limit];
    let edit = |change: &dyn Fn(&mut CustomForm)| {
        let mut form = CustomForm { is_typing: false, ..form.clone() };
        change(&mut form);
        Command::Edit(Page::Custom(form))
    };
    let number = |index: usize| {
        let (value, (_, id, range)) = (form.numbers[index], &NUMBERS[index]);
        let (least, most) = (*range.start(), *range.end());
        let arrows = [value.saturating_sub(1), value + 1]
            .map(|value| edit(&|it| it.numbers[index] = value.clamp(least, most)));
        let options = vec![
            Span::new(" ◂ ", Tone::Accent).on_click(arrows[0].clone()),
            Span::new(format!("{value:>2}"), Tone::Strong),
            Span::new(" ▸  ", Tone::Accent).on_click(arrows[1].clone()),
            Span::new(
                say!(context.words(), "number-range", least = least, most = most),
                Tone::Muted,
            ),
        ];
        Row { label: context.text(id), options, arrows: Some(arrows), ..Row::default() }
    };
    let sizes = Recipe::SIDES[1..].iter().map(|side| format!("{side}×{side}"));
    let mut rows = vec![
        Row::choice(
            context.text("custom-size"),
            [context.text("custom-small")].into_iter().chain(sizes),
            Recipe::SIDES.iter().position(|&side| [side; 2] == [width, height]),
            |preset| edit(&|it| it.numbers[..2].fill(Recipe::SIDES[preset])),
        ),
        number(0),
        number(1),
        number(2),
        Row::choice(
            context.text("custom-origin"),
            ["custom-corner", "custom-centre"].map(|id| context.text(id)),
            Some(form.is_centred.into()),
            |origin| edit(&|it| it.is_centred = origin == 1),
        ),
        Row::choice(
            context.text("custom-limit"),
            limits(moves).map(|limit| context.text(limit.1)),
            Some(form.limit),
            |limit| edit(&|it| it.limit = limit),
        ),
    ];
    rows.extend(matches!(limit, Limit::Moves(_)).then(|| number(3)));
    let focus = sheet.form(context, rows, 0, 4);

    if let Some(index) = NUMBERS.iter().position(|number| number.0 == focus) {
        let value = form.numbers[index];
        let typed = |value| edit(&|it| (it.numbers[index], it.is_typing) = (value, true));
        let tens = if form.is_typing && value < 10_000 { 10 * value } else { 0 };
        sheet.unlisted_keys.extend(('0'..='9').map(KeyCode::Char).zip((tens..).map(typed)));
        sheet.unlisted_keys.push((KeyCode::Backspace, typed(value / 10)));
    }
    let shape = Size::new(width, height).ok().and_then(|size| Shape::new(size, colours).ok());
    let deal = shape.map_or(Command::Refuse(context.text("error-shape")), |shape| {
        let shape = if form.is_centred { shape.centred() } else { shape };
        Command::Act(Action::Deal(Deal::Custom(Recipe { shape, limit })))
    });
    sheet.key(KeyCode::Enter, context.text("deal"), deal);
    match context.view.message(MessageKind::Waiting) {
        Some(waiting) => {
            sheet.text.say(waiting, Tone::Accent);
            sheet.key(KeyCode::Esc, context.text("cancel"), Command::Act(Action::Back));
        }
        None => sheet.text.say(context.text(about), Tone::Muted),
    }
}
