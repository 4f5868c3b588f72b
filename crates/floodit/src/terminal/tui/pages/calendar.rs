//! A month of Dailies, to play or review.

use crossterm::event::KeyCode;
use floodit_game::view::{CalendarDay, DailyState};

use super::{Command, Context, LEFT_RIGHT, Page, Sheet, Span, Tone, UP_DOWN};

const WEEK: usize = 7;
/// The columns of one day.
const PITCH: usize = 9;

pub(super) fn add_key(sheet: &mut Sheet, context: &Context) {
    let today = Page::Calendar { months_back: 0, day: None };
    sheet.key(KeyCode::Char('c'), context.text("calendar"), Command::Show(today));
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

pub(super) fn fill(sheet: &mut Sheet, context: &Context, months_back: usize, day: Option<isize>) {
    let month = |months_back| context.present().calendar(months_back);
    let calendar = month(months_back);
    let (days, length) = (&calendar.days, calendar.days.len() as isize);
    let chosen = match day {
        Some(day @ ..0) => {
            let day = day + month(months_back + 1).days.len() as isize;
            return fill(sheet, context, months_back + 1, Some(day));
        }
        Some(day) if day >= length && months_back > 0 => {
            return fill(sheet, context, months_back - 1, Some(day - length));
        }
        // Never past today.
        _ => {
            let last = days.iter().rposition(|day| day.action.is_some()).unwrap_or(0);
            day.map_or(last, |day| last.min(day as usize))
        }
    };

    let open = |day: &CalendarDay| day.action.clone().map(Command::Play);
    let cell = |(index, day): (usize, &CalendarDay)| {
        let star = if day.streak { '★' } else { ' ' };
        let mut cell = Span::new(format!(" {:>2}{star}{}", day.number, day.mark), tone(day));
        if day.today {
            cell.style = cell.style.bold().underlined();
        }
        if index == chosen { cell.reversed() } else { cell }.on_click(open(day))
    };
    let weekdays = calendar.weekdays.iter().map(|name| Span::new(format!(" {name}"), Tone::Muted));
    let mut cells: Vec<_> = weekdays.chain(vec![Span::space(0); calendar.blanks]).collect();
    cells.extend(days.iter().enumerate().map(cell));
    // A month lies in six weeks at most.
    cells.resize(7 * WEEK, Span::space(0));

    let text = &mut sheet.text;
    text.say(&calendar.title, Tone::Strong);
    text.gap();
    for week in cells.chunks(WEEK) {
        let cells: Vec<_> =
            week.iter().map(|cell| text.padded(vec![cell.clone()], PITCH)).collect();
        text.line(cells.concat());
    }
    text.gap();
    text.say(&days[chosen].label, Tone::Strong);
    text.gap();
    text.say(context.text("calendar-marks"), Tone::Muted);
    text.centre(0, &Span::space(0));

    let show = |months_back, day| Command::Show(Page::Calendar { months_back, day: Some(day) });
    let by_days = |step: isize| [-step, step].map(|step| show(months_back, chosen as isize + step));
    // Every month has a 28th.
    let by_months = [months_back + 1, months_back.saturating_sub(1)]
        .map(|it| show(it, chosen.min(27) as isize));
    sheet.pair(LEFT_RIGHT, context.text("key-day"), by_days(1));
    sheet.pair([KeyCode::PageUp, KeyCode::PageDown], context.text("key-month"), by_months);
    sheet.key(KeyCode::Enter, context.text("key-play-or-review"), open(&days[chosen]));
    sheet.unlisted_keys.extend(UP_DOWN.into_iter().zip(by_days(WEEK as isize)));
}
