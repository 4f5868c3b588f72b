//! Beside the board: the counters, the colours, and whatever there is to say.

use crossterm::event::KeyCode;
use floodit_game::{
    say,
    view::{Badge, BoardView, Header, Scene, Swatch, View},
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
    appearance::{Depth, Tone},
    canvas::{Canvas, take_columns, take_rows},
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
    match &view.scene {
        Scene::Watch(watch) => {
            take_rows(&mut area, 1);
            let line = Line::new(take_rows(&mut area, 1), watch.line.len(), watch.at);
            line.draw(canvas, view, &watch.line);
            line.point(canvas, take_rows(&mut area, 1));
        }
        Scene::Result(result) => {
            take_rows(&mut area, 1);
            result::draw(canvas, &mut area, result);
        }
        _ => {
            let is_tall = view.board.swatches.len() <= 6 && area.height >= TALL + needed;
            buttons(canvas, &mut area, view, is_tall);
        }
    }
    let gap = u16::from(!matches!(view.scene, Scene::Play(_)) && area.height > needed);
    take_rows(&mut area, gap);
    notes::draw(canvas, area, &notes);
}

/// The panel in as few as two rows.
pub(super) fn draw_briefly(canvas: &mut Canvas, mut area: Rect, context: &Context) {
    let (view, mut row) = (context.view, take_rows(&mut area, 1));
    for swatch in &view.board.swatches {
        let text = format!("{}{}", swatch.symbol, badge(&view.board, swatch).unwrap_or(' '));
        let button = canvas.styled(&mut row, &text, canvas.appearance.swatch(swatch));
        canvas.press(button, KeyCode::Char(swatch.symbol));
    }
    let mut notes = notes::all(context);
    let lead = format!("{} {}  {}", context.text("moves"), moves(&view.header), percent(context));
    canvas.write_right(&mut row, &lead, Tone::Strong);
    if let Scene::Result(_) = view.scene {
        notes.insert(0, Note::Text(view.announcement.clone(), Tone::Strong));
    }
    notes::draw(canvas, area, &notes);
}

fn moves(&Header { moves, limit, .. }: &Header) -> String {
    limit.map_or_else(|| moves.to_string(), |limit| format!("{moves}/{limit}"))
}

fn percent(context: &Context) -> String {
    say!(context.words(), "percent", percent = context.view.header.percent)
}

/// The moves over their strip, and the flood over its bar.
fn counters(canvas: &mut Canvas, area: &mut Rect, context: &Context) {
    let (view, header) = (context.view, &context.view.header);
    let mut counter = |canvas: &mut Canvas, id, value: &str, tone, aside: Option<String>| {
        let mut row = take_rows(area, 1);
        canvas.write(&mut row, &format!("{} ", context.text(id)), Tone::Muted);
        canvas.write(&mut row, value, tone);
        aside.iter().for_each(|aside| canvas.write_right(&mut row, aside, Tone::Gold));
        take_rows(area, 1)
    };
    let labelled = |id, value: &String| format!("{} {value}", context.text(id));

    let is_tight = header.limit.is_some_and(|limit| header.moves + LAST_FEW >= limit);
    let is_warned = is_tight && matches!(view.scene, Scene::Play(_)) && header.level.is_none();
    let standing = header.level.as_ref().map(|level| {
        let steps: String =
            level.steps.iter().map(|&taken| if taken { '■' } else { '□' }).collect();
        format!("{} {steps}", level.name)
    });
    let aside = standing.or_else(|| Some(labelled("best", header.best.as_ref()?)));
    let tone = if is_warned { Tone::Bad } else { Tone::Strong };
    let strip = counter(canvas, "moves", &moves(header), tone, aside);
    let places = header.limit.unwrap_or(0).max(header.moves);
    Line::new(strip, places, header.moves).draw(canvas, view, &view.board.line);

    let par = header.par.as_ref().map(|par| labelled("par", par));
    let mut bar = counter(canvas, "flooded", &percent(context), Tone::Strong, par);
    let full = (usize::from(bar.width) * header.percent / 100) as u16;
    canvas.rule(take_columns(&mut bar, full), '━', Tone::Good);
    canvas.rule(bar, '─', Tone::Muted);
}

/// What a colour's button carries: the player's pointer, or the coach's mark.
pub(super) fn badge(board: &BoardView, swatch: &Swatch) -> Option<char> {
    let coachs = swatch.badge.map(|badge| match badge {
        Badge::Hint | Badge::Perfect => '★',
        Badge::Clears => '✓',
        Badge::Costly => '×',
    });
    (board.preview == Some(swatch.colour)).then_some('▲').or(coachs)
}

/// Neighbours share the space between them, which is where the ring and the badges go.
fn buttons(canvas: &mut Canvas, area: &mut Rect, view: &View, is_tall: bool) {
    let (width, height) = if is_tall { (5, 3) } else { (3, 1) };
    let mut faces = Vec::new();
    for swatches in view.board.swatches.chunks(8) {
        take_rows(area, 1);
        let mut row = take_rows(area, height);
        for swatch in swatches {
            faces.push((swatch, take_columns(&mut row, width)));
            take_columns(&mut row, 1);
        }
    }
    take_rows(area, 1);
    let ring = faces[view.board.colour.index()].1.outer(Margin::new(1, 1));
    canvas.border(ring, border::THICK, Style::new());
    for (swatch, face) in faces {
        button(canvas, face, swatch);
        if let Some(badge) = badge(&view.board, swatch) {
            canvas.put(
                face.x + face.width / 2,
                face.bottom(),
                badge,
                canvas.appearance.tone(Tone::Accent),
            );
        }
    }
}

fn button(canvas: &mut Canvas, face: Rect, swatch: &Swatch) {
    let style = match canvas.appearance.depth {
        Depth::None => Style::new().reversed(),
        _ => canvas.appearance.swatch(swatch),
    };
    canvas.buffer.set_style(face, style);
    canvas.put(face.x + face.width / 2, face.y + face.height / 2, swatch.symbol, style.bold());
    canvas.press(face, KeyCode::Char(swatch.symbol));
}
