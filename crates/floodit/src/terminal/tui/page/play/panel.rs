//! Beside the board: the counters, the colours, and whatever there is to say.

use crossterm::event::KeyCode;
use floodit_game::view::{ResultView, Swatch, View, Waiting};
use ratatui::{
    layout::{Margin, Rect},
    style::Style,
    widgets::{Block, BorderType, Widget},
};

use super::{keys, line::Line};
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_rows},
    look::{Depth, Tone},
    page::Key,
};

/// With this few moves left, the counter is a warning.
const LAST_FEW: usize = 3;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, view: &View) {
    let area = &mut area;
    counters(canvas, area, view);
    if let Some(watch) = &view.watch {
        take_rows(area, 1);
        canvas.say(area, &watch.text, Tone::Strong);
        take_rows(area, 1);
        let line = Line::new(take_rows(area, 1), watch.line.len(), watch.shown);
        line.draw(canvas, view, &watch.line);
        line.point(canvas, take_rows(area, 1));
        take_rows(area, 1);
        return canvas.say(area, "Your own game is as you left it.", Tone::Muted);
    }
    match &view.result {
        Some(result) => self::result(canvas, area, result),
        None => buttons(canvas, area, view),
    }
    take_rows(area, 1);
    if let Some(waiting) = view.waiting {
        canvas.say(area, patience(waiting), Tone::Accent);
    } else if let Some(hint) = &view.hint {
        let mut row = take_rows(area, 1);
        canvas.write(&mut row, "Hint  ", Tone::Strong);
        let swatch = &view.board.swatches[hint.colour.index()];
        let chip = canvas.chip(&mut row, swatch);
        canvas.press(chip, KeyCode::Char(swatch.symbol));
        canvas.say(area, &hint.text, if hint.fits { Tone::Text } else { Tone::Bad });
    } else if view.result.is_some() {
        invite(canvas, area, keys::review(), "shows what each move cost.");
    } else if view.can.take_back {
        invite(canvas, area, keys::take_back(), "returns to your game.");
    } else if view.newcomer {
        let origin = if view.board.origin == 0 { "top-left" } else { "marked" };
        let goal = format!(
            "Make the board one colour. Each colour you pick repaints the flood, \
             which grows from the {origin} cell."
        );
        canvas.say(area, &goal, Tone::Text);
    }
    if let Some(remark) = &view.remark {
        canvas.say(area, remark, Tone::Gold);
    }
}

/// The panel in two rows.
pub(super) fn draw_briefly(canvas: &mut Canvas, mut area: Rect, view: &View) {
    let mut row = take_rows(&mut area, 1);
    for swatch in &view.board.swatches {
        let text = format!("{} ", swatch.symbol);
        let button = canvas.styled(&mut row, &text, canvas.look.swatch(swatch));
        canvas.press(button, KeyCode::Char(swatch.symbol));
    }
    let counters = format!("Moves {}  Flooded {}%", moves(view), view.percent);
    canvas.write_right(row, &counters, Tone::Strong);
    let remark = view.remark.as_deref().filter(|_| view.moves == 0 && view.hint.is_none());
    let text = view.waiting.map(patience).or(remark).unwrap_or(&view.announcement);
    canvas.write(&mut area, text, Tone::Text);
}

fn patience(waiting: Waiting) -> &'static str {
    match waiting {
        Waiting::Deal => "Dealing… Esc gives up.",
        Waiting::Review => "Reviewing your game…",
        _ => "Thinking…",
    }
}

fn moves(view: &View) -> String {
    view.limit.map_or_else(|| view.moves.to_string(), |limit| format!("{}/{limit}", view.moves))
}

fn counters(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let is_tight = view.can.pick && view.limit.is_some_and(|limit| view.moves + LAST_FEW >= limit);
    let used = view.limit.map(|limit| (view.moves, limit));
    let tone = if is_tight { Tone::Bad } else { Tone::Accent };
    gauge(canvas, area, ("Moves", &moves(view)), used, tone);
    let flooded = format!("{}%", view.percent);
    gauge(canvas, area, ("Flooded", &flooded), Some((view.percent, 100)), Tone::Good);
    let mut row = take_rows(area, 1);
    canvas.write(&mut row, "Best ", Tone::Muted);
    canvas.write(&mut row, view.best.as_deref().unwrap_or("–"), Tone::Strong);
    if let Some(par) = &view.par {
        let value = canvas.write_right(row, par, Tone::Strong);
        canvas.write_right(Rect { width: row.width - value.width, ..row }, "Par ", Tone::Muted);
    }
}

/// A counter, over a bar that is `share` full.
fn gauge(
    canvas: &mut Canvas,
    area: &mut Rect,
    (name, value): (&str, &str),
    share: Option<(usize, usize)>,
    tone: Tone,
) {
    let mut row = take_rows(area, 1);
    canvas.write(&mut row, &format!("{name} "), Tone::Muted);
    canvas.write(&mut row, value, Tone::Strong);
    let (mut bar, width) = (take_rows(area, 1), usize::from(area.width));
    let full = share.map_or(0, |(part, whole)| width * part / whole);
    canvas.write(&mut bar, &"━".repeat(full), tone);
    canvas.write(&mut bar, &"─".repeat(width), Tone::Muted);
}

/// Neighbours share the space between them, which is where the ring goes.
fn buttons(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let swatches = &view.board.swatches;
    let (in_a_row, width, height) = if swatches.len() <= 6 { (6, 5, 3) } else { (8, 3, 1) };
    let flood = &swatches[view.board.colour.index()];
    for swatches in swatches.chunks(in_a_row) {
        take_rows(area, 1);
        let mut row = take_rows(area, height);
        for swatch in swatches {
            button(canvas, take_columns(&mut row, width), swatch, swatch == flood);
            take_columns(&mut row, 1);
        }
    }
}

fn button(canvas: &mut Canvas, face: Rect, swatch: &Swatch, is_ringed: bool) {
    if is_ringed {
        let ring = Block::bordered().border_type(BorderType::Thick);
        ring.render(face.outer(Margin::new(1, 1)), canvas.buffer);
    }
    let style = match canvas.look.depth {
        Depth::None => Style::new().reversed(),
        _ => canvas.look.swatch(swatch),
    };
    canvas.buffer.set_style(face, style);
    canvas.put(face.x + face.width / 2, face.y + face.height / 2, swatch.symbol, style.bold());
    canvas.press(face, KeyCode::Char(swatch.symbol));
}

fn result(canvas: &mut Canvas, area: &mut Rect, result: &ResultView) {
    let (tone, star) = match result {
        ResultView { at_par: true, .. } => (Tone::Gold, " ★ "),
        ResultView { won: true, .. } => (Tone::Good, ""),
        _ => (Tone::Bad, ""),
    };
    let width = usize::from(area.width);
    take_rows(area, 1);
    let banner = format!("{:^width$}", format!("{star}{}{star}", result.headline));
    canvas.styled(&mut take_rows(area, 1), &banner, canvas.look.tone(tone).reversed().bold());
    take_rows(area, 1);
    let facts = [
        result.score.map(|score| format!("Score {score}")),
        result
            .over_par
            .map(|over| if over == 0 { "At par".into() } else { format!("Par +{over}") }),
        (!result.won).then(|| format!("{}% flooded", result.percent)),
        result.time.as_ref().map(|time| format!("Time {time}")),
    ];
    let news = [
        result.new_best.then(|| "A new best!".to_owned()),
        result.streak.map(|days| format!("Streak {days}")),
    ];
    for (parts, tone) in [(&facts[..], Tone::Strong), (&news[..], Tone::Gold)] {
        let text = parts.iter().flatten().cloned().collect::<Vec<_>>().join(" · ");
        canvas.write(&mut take_rows(area, 1), &format!("{text:^width$}"), tone);
    }
}

fn invite(canvas: &mut Canvas, area: &mut Rect, key: Key, reason: &str) {
    let mut row = take_rows(area, 1);
    key.draw(canvas, &mut row);
    (row.x, row.width) = (row.x - 1, row.width + 1);
    canvas.write(&mut row, reason, Tone::Muted);
}
