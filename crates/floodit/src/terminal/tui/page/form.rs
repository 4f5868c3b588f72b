//! The rows of a page of choices, and a line to type in.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;
use tui_input::{InputRequest, backend::crossterm::EventHandler};

use super::Input;
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, take_columns, take_rows},
};

/// A longer label wraps.
const WIDEST_LABEL: u16 = 24;

/// Which of a page's rows the keys act on.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus(pub usize);

impl Focus {
    /// Moves among `rows` rows, if that is what `input` is for.
    pub(super) fn follow(&mut self, input: &Input, rows: usize) {
        self.0 = match (input, input.code()) {
            (Input::Choose(row, _), _) => *row,
            (_, Some(KeyCode::Up | KeyCode::BackTab)) => self.0.saturating_sub(1),
            (_, Some(KeyCode::Down | KeyCode::Tab)) => self.0 + 1,
            (_, Some(KeyCode::PageUp)) => self.0.saturating_sub(10),
            (_, Some(KeyCode::PageDown)) => self.0 + 10,
            (_, Some(KeyCode::Home)) => 0,
            (_, Some(KeyCode::End)) => rows,
            _ => self.0,
        }
        .min(rows.saturating_sub(1));
    }

    /// Draws a row for each of `labels` off the top of `area`, with a blank line after each while
    /// more than `reserve` lines are to spare. `body` takes what it needs beside a row's label.
    pub(super) fn rows(
        self,
        canvas: &mut Canvas,
        area: &mut Rect,
        labels: &[String],
        reserve: u16,
        mut body: impl FnMut(&mut Canvas, &mut Rect, usize),
    ) {
        let width = canvas.widest(labels).min(WIDEST_LABEL);
        let airy_lines = labels.iter().map(|label| canvas.height(label, width) + 1).sum::<u16>();
        let is_airy = area.height >= airy_lines + reserve;
        for (index, label) in labels.iter().enumerate() {
            canvas.offer(Rect { height: area.height.min(1), ..*area }, index, None);
            let mut rest = *area;
            let (mut margin, mut head) =
                (take_columns(&mut rest, 2), take_columns(&mut rest, width));
            take_columns(&mut rest, 2);
            if index == self.0 {
                canvas.write(&mut margin, "▸", Tone::Accent);
                canvas.say_styled(&mut head, label, canvas.appearance.tone(Tone::Accent).bold());
            } else {
                canvas.say(&mut head, label, Tone::Text);
            }
            body(canvas, &mut rest, index);
            take_rows(area, head.y.max(rest.y) - area.y + u16::from(is_airy));
        }
    }
}

/// Lays out the options of row `index` at the top of `area`, with the `chosen` one lit.
pub(super) fn options(
    canvas: &mut Canvas,
    area: &mut Rect,
    index: usize,
    names: impl IntoIterator<Item = impl AsRef<str>>,
    chosen: Option<usize>,
) {
    let (lit, plain) = (
        canvas.appearance.tone(Tone::Accent).reversed().bold(),
        canvas.appearance.tone(Tone::Text),
    );
    let pieces = names.into_iter().enumerate().map(|(option, name)| {
        (format!(" {} ", name.as_ref()), if Some(option) == chosen { lit } else { plain })
    });
    for (option, place) in canvas.flow(area, pieces).into_iter().enumerate() {
        canvas.offer(place, index, Some(option));
    }
}

/// The option that `input` chooses out of `count`, when `chosen` is the one before.
pub(super) fn choose(input: &Input, chosen: usize, count: usize) -> Option<usize> {
    match (input, input.code()) {
        (Input::Choose(_, option), _) => *option,
        (_, Some(KeyCode::Left)) => Some((chosen + count - 1) % count),
        (_, Some(KeyCode::Right | KeyCode::Char(' '))) => Some((chosen + 1) % count),
        _ => None,
    }
}

#[derive(Default)]
pub(super) struct Field(tui_input::Input);

impl Field {
    pub(super) fn new(text: String) -> Field {
        Field(text.into())
    }

    pub(super) fn text(&self) -> &str {
        self.0.value()
    }

    pub(super) fn edit(&mut self, input: &Input) {
        match input {
            Input::Key(key) => drop(self.0.handle_event(&Event::Key(*key))),
            Input::Paste(text) => {
                for letter in text.trim().chars().filter(|c| !c.is_control()).take(100) {
                    self.0.handle(InputRequest::InsertChar(letter));
                }
            }
            Input::Choose(..) => {}
        }
    }

    /// Draws the part of the text that holds the cursor.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut row: Rect) {
        let room = usize::from(row.width.saturating_sub(1));
        let hidden = self.0.cursor().saturating_sub(room);
        let before: String = self.text().chars().take(self.0.cursor()).skip(hidden).collect();
        let after: String = self.text().chars().skip(self.0.cursor()).collect();
        canvas.write(&mut row, &before, Tone::Strong);
        canvas.cursor = Some(row.as_position());
        canvas.write(&mut row, &after, Tone::Strong);
    }
}
