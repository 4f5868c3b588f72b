//! A month of Dailies, to play or review.

use crossterm::event::KeyCode;
use floodit_game::view::{Calendar, CalendarDay, DailyState};
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_columns, take_rows},
};

const WEEK: usize = 7;
/// The columns of one day.
const PITCH: u16 = 9;

struct Month {
    months_back: usize,
    calendar: Calendar,
    /// An index into the calendar's days.
    day: usize,
}

pub(super) fn key(context: &Context) -> Key {
    Key::letter('c', context.text("calendar"), Command::Show(page))
}

fn page(context: &Context) -> Box<dyn Page> {
    let calendar = context.present().calendar(0);
    let day = calendar.days.iter().position(|day| day.today).unwrap_or(0);
    Box::new(Month { months_back: 0, calendar, day })
}

fn tone(day: &CalendarDay) -> Tone {
    match day.state {
        DailyState::Won if day.streak => Tone::Gold,
        DailyState::Won => Tone::Good,
        DailyState::Lost => Tone::Bad,
        DailyState::Playing => Tone::Accent,
        DailyState::Unplayed => Tone::Text,
        DailyState::Future => Tone::Muted,
    }
}

impl Month {
    fn turn_to(&mut self, months_back: usize, context: &Context) {
        (self.months_back, self.calendar) = (months_back, context.present().calendar(months_back));
    }

    /// Moves by so many days, into another month if need be, but never past today.
    fn go(&mut self, days: isize, context: &Context) {
        let (mut day, length) = (self.day as isize + days, self.calendar.days.len() as isize);
        if day < 0 {
            self.turn_to(self.months_back + 1, context);
            day += self.calendar.days.len() as isize;
        } else if day >= length && self.months_back > 0 {
            self.turn_to(self.months_back - 1, context);
            day -= length;
        }
        self.choose(day as usize);
    }

    fn choose(&mut self, day: usize) {
        let last = self.calendar.days.iter().rposition(|day| day.action.is_some());
        self.day = day.min(last.unwrap_or(0));
    }

    fn open(&self) -> Option<Command> {
        self.calendar.days[self.day].action.clone().map(Command::Play)
    }
}

impl Page for Month {
    fn title(&self, context: &Context) -> String {
        context.text("calendar")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        // The day may have changed, or another terminal played.
        self.turn_to(self.months_back, context);
        self.choose(self.day);
        let Calendar { title, weekdays, blanks, days, .. } = &self.calendar;
        let area = &mut centre(area, 72, 16);
        canvas.say_centred(area, title, canvas.appearance.tone(Tone::Strong));
        take_rows(area, 1);
        let grid = centre(take_rows(area, 7), PITCH * WEEK as u16, 7);
        let place = |index: usize| {
            let mut rest = grid;
            take_rows(&mut rest, (index / WEEK) as u16);
            take_columns(&mut rest, (index % WEEK) as u16 * PITCH);
            take_columns(&mut take_rows(&mut rest, 1), PITCH)
        };
        for (column, name) in weekdays.iter().enumerate() {
            canvas.write(&mut place(column), &format!(" {name}"), Tone::Muted);
        }
        for (index, day) in days.iter().enumerate() {
            let mut cell = place(WEEK + blanks + index);
            let mut style = canvas.appearance.tone(tone(day));
            if day.today {
                style = style.bold().underlined();
            }
            if index == self.day {
                style = style.reversed();
            }
            if day.action.is_some() {
                canvas.offer(cell, index, None);
            }
            let star = if day.streak { '★' } else { ' ' };
            canvas.styled(&mut cell, &format!(" {:>2}{star}{}", day.number, day.mark), style);
        }
        take_rows(area, 1);
        canvas.say_centred(area, &days[self.day].label, canvas.appearance.tone(Tone::Strong));
        take_rows(area, 1);
        canvas.say_centred(
            area,
            &context.text("calendar-marks"),
            canvas.appearance.tone(Tone::Muted),
        );
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let open = Key::own(KeyCode::Enter, context.text("key-play-or-review"));
        vec![
            [
                Key::pair([KeyCode::Left, KeyCode::Right], context.text("key-day")),
                Key::pair([KeyCode::PageUp, KeyCode::PageDown], context.text("key-month")),
                [open, context.back()],
            ]
            .concat(),
        ]
    }

    fn handle(&mut self, input: Input, context: &Context) -> Option<Command> {
        if let Input::Choose(day, _) = input {
            self.choose(day);
            return self.open();
        }
        match input.code()? {
            KeyCode::Enter => return self.open(),
            KeyCode::Left => self.go(-1, context),
            KeyCode::Right => self.go(1, context),
            KeyCode::Up => self.go(-(WEEK as isize), context),
            KeyCode::Down => self.go(WEEK as isize, context),
            KeyCode::PageUp => self.turn_to(self.months_back + 1, context),
            KeyCode::PageDown => self.turn_to(self.months_back.saturating_sub(1), context),
            _ => {}
        }
        self.choose(self.day);
        None
    }
}
