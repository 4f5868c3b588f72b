//! Beside the board: the counters, the colours, and whatever there is to say.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{
    say,
    view::{Scene, Swatch, View},
};
use ratatui::{
    layout::{Margin, Rect},
    style::Style,
    symbols::border,
};

use super::{
    line::Line,
    notes::{self, Note},
    result,
};
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_rows},
    look::{Depth, Tone},
    page::Context,
};

/// With this few moves left, the counter is a warning.
const LAST_FEW: usize = 3;
/// The rows of tall buttons, with their ring.
const TALL: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, context: &Context) {
    let (view, notes) = (context.view, notes::all(context));
    let needed = notes::height(canvas, &notes, area.width);
    counters(canvas, &mut area, context);
    match (&view.watch, &view.result) {
        (Some(watch), _) => {
            take_rows(&mut area, 1);
            let line = Line::new(take_rows(&mut area, 1), watch.line.len(), watch.shown);
            line.draw(canvas, view, &watch.line);
            line.point(canvas, take_rows(&mut area, 1));
        }
        (_, Some(result)) => {
            take_rows(&mut area, 1);
            result::draw(canvas, &mut area, context, result);
        }
        _ => {
            let is_tall = view.board.swatches.len() <= 6 && area.height >= TALL + needed;
            buttons(canvas, &mut area, view, is_tall);
        }
    }
    let gap = u16::from(view.scene != Scene::Play && area.height > needed);
    take_rows(&mut area, gap);
    notes::draw(canvas, area, &notes);
}

/// The panel in as few as two rows.
pub(super) fn draw_briefly(canvas: &mut Canvas, mut area: Rect, context: &Context) {
    let (view, mut row) = (context.view, take_rows(&mut area, 1));
    for (colour, swatch) in Colour::first(Colour::PLAYABLE).zip(&view.board.swatches) {
        let text = format!("{}{}", swatch.symbol, badge(view, colour).unwrap_or(' '));
        let button = canvas.styled(&mut row, &text, canvas.look.swatch(swatch));
        canvas.press(button, KeyCode::Char(swatch.symbol));
    }
    let mut notes = notes::all(context);
    let lead = match (&view.review, &view.result) {
        (Some(review), _) if view.scene == Scene::Review => review.heading.clone(),
        _ => format!("{} {}  {}", context.text("moves"), moves(view), percent(context)),
    };
    canvas.write_right(&mut row, &lead, Tone::Strong);
    if view.scene == Scene::Result {
        notes.insert(0, Note::Text(view.announcement.clone(), Tone::Strong));
    }
    notes::draw(canvas, area, &notes);
}

fn moves(view: &View) -> String {
    view.limit.map_or_else(|| view.moves.to_string(), |limit| format!("{}/{limit}", view.moves))
}

fn percent(context: &Context) -> String {
    say!(context.words(), "percent", percent = context.view.percent)
}

/// The moves over their strip, and the flood over its bar.
fn counters(canvas: &mut Canvas, area: &mut Rect, context: &Context) {
    let view = context.view;
    let mut counter = |canvas: &mut Canvas, id, value: &str, tone, aside: Option<String>| {
        let mut row = take_rows(area, 1);
        canvas.write(&mut row, &format!("{} ", context.text(id)), Tone::Muted);
        canvas.write(&mut row, value, tone);
        aside.iter().for_each(|aside| canvas.write_right(&mut row, aside, Tone::Gold));
        take_rows(area, 1)
    };
    let labelled = |id, value: &String| format!("{} {value}", context.text(id));

    let is_tight = view.can.pick && view.limit.is_some_and(|limit| view.moves + LAST_FEW >= limit);
    let tone = if is_tight && view.drill.is_none() { Tone::Bad } else { Tone::Strong };
    let goal = view.challenge.as_ref().map(|challenge| challenge.goal.clone());
    let standing = view.drill.as_ref().map(|drill| {
        let level = say!(context.words(), "drill-level", level = drill.level);
        format!(
            "{level} {}{}",
            "■".repeat(drill.steps),
            "□".repeat(drill.steps_per_level - drill.steps)
        )
    });
    let aside = goal.or(standing).or_else(|| Some(labelled("best", view.best.as_ref()?)));
    let strip = counter(canvas, "moves", &moves(view), tone, aside);
    let places = view.limit.unwrap_or(0).max(view.moves);
    Line::new(strip, places, view.moves).draw(canvas, view, &view.line);

    let par = view.par.as_ref().map(|par| labelled("par", par));
    let mut bar = counter(canvas, "flooded", &percent(context), Tone::Strong, par);
    let full = (usize::from(bar.width) * view.percent / 100) as u16;
    canvas.rule(take_columns(&mut bar, full), '━', Tone::Good);
    canvas.rule(bar, '─', Tone::Muted);
}

/// What a colour's button carries: the player's pointer, or the hint.
fn badge(view: &View, colour: Colour) -> Option<char> {
    let is_hinted = view.hint.as_ref().is_some_and(|hint| hint.colour == colour);
    (view.preview == Some(colour)).then_some('▲').or(is_hinted.then_some('★'))
}

/// Neighbours share the space between them, which is where the ring and the badges go.
fn buttons(canvas: &mut Canvas, area: &mut Rect, view: &View, is_tall: bool) {
    let (width, height) = if is_tall { (5, 3) } else { (3, 1) };
    let colours: Vec<_> = Colour::first(view.board.swatches.len()).collect();
    let mut faces = Vec::new();
    for colours in colours.chunks(8) {
        take_rows(area, 1);
        let mut row = take_rows(area, height);
        for &colour in colours {
            faces.push((colour, take_columns(&mut row, width)));
            take_columns(&mut row, 1);
        }
    }
    take_rows(area, 1);
    let ring = faces[view.board.colour.index()].1.outer(Margin::new(1, 1));
    canvas.border(ring, border::THICK, Style::new());
    for (colour, face) in faces {
        button(canvas, face, &view.board.swatches[colour.index()]);
        if let Some(badge) = badge(view, colour) {
            canvas.put(
                face.x + face.width / 2,
                face.bottom(),
                badge,
                canvas.look.tone(Tone::Accent),
            );
        }
    }
}

fn button(canvas: &mut Canvas, face: Rect, swatch: &Swatch) {
    let style = match canvas.look.depth {
        Depth::None => Style::new().reversed(),
        _ => canvas.look.swatch(swatch),
    };
    canvas.buffer.set_style(face, style);
    canvas.put(face.x + face.width / 2, face.y + face.height / 2, swatch.symbol, style.bold());
    canvas.press(face, KeyCode::Char(swatch.symbol));
}
