//! The coach's review, beside the position that it is open at.

use crossterm::event::KeyCode;
use floodit_game::{say, view::ReviewView};
use ratatui::layout::Rect;

use super::{chart, line::Line, notes, panel::badge};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, take_columns, take_rows},
    page::Context,
};

/// Between the chart and the notes: the costs, the moves, the pointer, the colours.
const MIDDLE: u16 = 4;
/// Kept for the notes whatever they need, so that the chart holds still from move to move.
const NOTES: u16 = 7;
const TALLEST_CHART: u16 = 8;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, context: &Context, review: &ReviewView) {
    let (view, area, notes) = (context.view, &mut area, notes::all(context));
    let mut row = take_rows(area, 1);
    let is_at_par = review.totals.first() == review.totals.last();
    let tone = canvas.appearance.tone(if is_at_par { Tone::Good } else { Tone::Text });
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
        caption(canvas, &mut chart, context, review);
    }
    let (marks, mut row) = (take_rows(area, 1), take_rows(area, 1));
    take_columns(&mut row, chart::AXIS);
    let line = Line::new(row, review.line.len(), review.at);
    chart::draw(canvas, chart, &line, review, view);
    line.draw(canvas, view, &review.line);
    for (index, area) in line.moves(marks) {
        let (mark, tone) = match review.costs[index] {
            _ if review.slip == Some(index) => ('!', Tone::Bad),
            Some(0) => (' ', Tone::Muted),
            Some(_) => ('×', Tone::Bad),
            None => ('?', Tone::Muted),
        };
        line.mark(canvas, area, mark, tone);
        if review.slip == Some(index) {
            canvas.buffer.set_style(area, canvas.appearance.tone(tone).reversed().bold());
        }
        canvas.offer(area, index, None);
    }
    line.point(canvas, take_rows(area, 1));

    if review.at < review.line.len() {
        colours(canvas, take_rows(area, 1), context);
    }
    notes::draw(canvas, *area, &notes);
}

fn caption(canvas: &mut Canvas, area: &mut Rect, context: &Context, review: &ReviewView) {
    let mut parts =
        vec![(format!("{}  ", context.text("chart-caption")), canvas.appearance.tone(Tone::Muted))];
    if !review.friends_totals.is_empty() {
        parts.push((
            format!("{} {}", chart::FRIEND, context.text("friend")),
            canvas.appearance.tone(Tone::Gold),
        ));
    }
    canvas.flow(area, parts);
}

/// Every colour, to be tried.
fn colours(canvas: &mut Canvas, mut row: Rect, context: &Context) {
    let board = &context.view.board;
    let is_roomy = 3 * board.swatches.len() <= row.width.into();
    for swatch in &board.swatches {
        let before = match board.tried {
            _ if !is_roomy => "",
            Some(tried) if tried == swatch.colour => "▸",
            _ => " ",
        };
        let text = format!("{before}{}{}", swatch.symbol, badge(board, swatch).unwrap_or(' '));
        let chip = canvas.styled(&mut row, &text, canvas.appearance.swatch(swatch));
        canvas.press(chip, KeyCode::Char(swatch.symbol));
    }
    let legend = format!("  ★ {}", context.text("badge-perfect"));
    let has_star = board.swatches.iter().any(|swatch| badge(board, swatch) == Some('★'));
    if has_star && canvas.width(&legend) <= row.width {
        canvas.write(&mut row, &legend, Tone::Muted);
    }
}
