//! The rows of a page of choices, and a line to type in.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;
use tui_input::{InputRequest, backend::crossterm::EventHandler};

use super::Input;
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_rows},
    look::Tone,
};

const LABEL: u16 = 14;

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

    /// Starts row `index` at the top of `area` with its label, and returns the rest of the row.
    pub(super) fn row(
        self,
        canvas: &mut Canvas,
        area: &mut Rect,
        index: usize,
        label: &str,
    ) -> Rect {
        let mut row = take_rows(area, 1);
        canvas.offer(row, index, None);
        let mut head = take_columns(&mut row, LABEL);
        if index == self.0 {
            canvas.styled(&mut head, &format!("▸ {label}"), canvas.look.tone(Tone::Accent).bold());
        } else {
            canvas.write(&mut head, &format!("  {label}"), Tone::Text);
        }
        row
    }
}

/// Lays out the options of row `index`, with the `chosen` one lit.
pub(super) fn options<'a>(
    canvas: &mut Canvas,
    row: &mut Rect,
    index: usize,
    names: impl IntoIterator<Item = &'a str>,
    chosen: usize,
) {
    for (option, name) in names.into_iter().enumerate() {
        let lit = canvas.look.tone(Tone::Accent).reversed().bold();
        let style = if option == chosen { lit } else { canvas.look.tone(Tone::Text) };
        let area = canvas.styled(row, &format!(" {name} "), style);
        canvas.offer(area, index, Some(option));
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
