//! The coach's review, beside the position that it is open at.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{say, view::ReviewView};
use ratatui::layout::Rect;

use super::{chart, line::Line, notes};
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_rows},
    look::Tone,
    page::Context,
};

/// Between the chart and the notes: the costs, the moves, the pointer, the heading, the colours.
const MIDDLE: u16 = 5;
/// Kept for the notes whatever they need, so that the chart holds still from move to move.
const NOTES: u16 = 6;
const TALLEST_CHART: u16 = 8;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, context: &Context, review: &ReviewView) {
    let (view, area, notes) = (context.view, &mut area, notes::all(context));
    let mut row = take_rows(area, 1);
    let is_at_par = review.totals.first() == review.totals.last();
    let tone = canvas.look.tone(if is_at_par { Tone::Good } else { Tone::Text });
    canvas.styled(&mut row, &review.headline, tone.bold());
    canvas.write_right(
        &mut row,
        &say!(context.words(), "chart-par", par = review.totals[0]),
        Tone::Gold,
    );
    canvas.say(area, &review.summary, Tone::Text);

    let reserved = MIDDLE + notes::height(canvas, &notes, area.width).max(NOTES);
    let mut chart = take_rows(area, area.height.saturating_sub(reserved).min(TALLEST_CHART + 1));
    if chart.height > 3 {
        caption(canvas, &mut chart, context);
    }
    let (marks, mut row) = (take_rows(area, 1), take_rows(area, 1));
    take_columns(&mut row, chart::AXIS);
    let line = Line::new(row, review.moves.len(), review.at);
    chart::draw(canvas, chart, &line, review, view);
    line.draw(canvas, view, &review.moves.iter().map(|v| v.colour).collect::<Vec<_>>());
    for (index, area) in line.moves(marks) {
        let (mark, tone) = match review.moves[index].cost {
            _ if review.slip == Some(index) => ('!', Tone::Bad),
            Some(0) => (' ', Tone::Muted),
            Some(_) => ('×', Tone::Bad),
            None => ('?', Tone::Muted),
        };
        line.mark(canvas, area, mark, tone);
        if review.slip == Some(index) {
            canvas.buffer.set_style(area, canvas.look.tone(tone).reversed().bold());
        }
        canvas.offer(area, index, None);
    }
    line.point(canvas, take_rows(area, 1));

    let verdict = review.moves.get(review.at);
    let tone = canvas.look.tone(notes::tone_of(verdict.and_then(|verdict| verdict.cost)));
    canvas.styled(&mut take_rows(area, 1), &review.heading, tone.bold());
    if let Some(verdict) = verdict {
        colours(
            canvas,
            take_rows(area, 1),
            context,
            verdict.perfect.as_deref().unwrap_or_default(),
        );
    }
    notes::draw(canvas, *area, &notes);
}

fn caption(canvas: &mut Canvas, area: &mut Rect, context: &Context) {
    let mut parts =
        vec![(format!("{}  ", context.text("chart-caption")), canvas.look.tone(Tone::Muted))];
    if context.view.challenge.as_ref().is_some_and(|challenge| challenge.totals.is_some()) {
        parts.push((
            format!("{} {}", chart::FRIEND, context.text("friend")),
            canvas.look.tone(Tone::Gold),
        ));
    }
    canvas.flow(area, parts);
}

/// Every colour, to be looked at. A star marks the `perfect` ones.
fn colours(canvas: &mut Canvas, mut row: Rect, context: &Context, perfect: &[Colour]) {
    let swatches = &context.view.board.swatches;
    let is_roomy = 3 * swatches.len() <= row.width.into();
    for (colour, swatch) in Colour::first(Colour::PLAYABLE).zip(swatches) {
        let before = match context.view.preview {
            _ if !is_roomy => "",
            Some(pointed) if pointed == colour => "▸",
            _ => " ",
        };
        let star = if perfect.contains(&colour) { '★' } else { ' ' };
        let chip = canvas.styled(
            &mut row,
            &format!("{before}{}{star}", swatch.symbol),
            canvas.look.swatch(swatch),
        );
        canvas.press(chip, KeyCode::Char(swatch.symbol));
    }
    let legend = format!("  ★ {}", context.text("badge-perfect"));
    if !perfect.is_empty() && canvas.width(&legend) <= row.width {
        canvas.write(&mut row, &legend, Tone::Muted);
    }
}
