//! The coach's review, beside the position that it is open at.

use floodit_game::view::{ReviewView, View};
use ratatui::layout::Rect;

use super::{chart, line::Line};
use crate::terminal::tui::{
    canvas::{Canvas, take_columns, take_rows},
    look::Tone,
};

/// The rows that all but the chart take.
const WORDS: u16 = 12;
const TALLEST_CHART: u16 = 10;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, view: &View, review: &ReviewView) {
    let chart_rows = area.height.saturating_sub(WORDS + 1).min(TALLEST_CHART);
    let area = &mut area;
    let mut row = take_rows(area, 1);
    canvas.write(&mut row, "Review", Tone::Strong);
    if let Some(accuracy) = review.accuracy {
        canvas.write(&mut row, &format!("  {accuracy}% perfect"), Tone::Good);
    }
    canvas.write_right(row, &format!("Par {}", review.totals[0]), Tone::Strong);
    canvas.say(&mut take_rows(area, 2), &review.summary, Tone::Text);
    let against = if view.limit.is_some() { ", and the limit" } else { "" };
    canvas.write(&mut take_rows(area, 1), &format!("Best possible total{against}"), Tone::Muted);

    let chart = take_rows(area, chart_rows);
    let (marks, mut row) = (take_rows(area, 1), take_rows(area, 1));
    take_columns(&mut row, chart::AXIS);
    let line = Line::new(row, review.moves.len(), review.at);
    chart::draw(canvas, chart, &line, review, view.limit);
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
    take_rows(area, 1);
    verdict(canvas, area, view, review);
}

fn verdict(canvas: &mut Canvas, area: &mut Rect, view: &View, review: &ReviewView) {
    let verdict = review.moves.get(review.at);
    let tone = match verdict.and_then(|verdict| verdict.cost) {
        Some(0) => Tone::Good,
        Some(_) => Tone::Bad,
        None => Tone::Text,
    };
    canvas.styled(&mut take_rows(area, 1), &review.heading, canvas.look.tone(tone).bold());
    canvas.say(area, &review.text, Tone::Text);
    if let Some(perfect) = verdict.and_then(|verdict| verdict.perfect.as_ref()) {
        let mut row = take_rows(area, 1);
        canvas.write(&mut row, "Perfect here ", Tone::Muted);
        for swatch in perfect.iter().map(|colour| &view.board.swatches[colour.index()]) {
            let text = format!("{:^1$}", swatch.symbol, if perfect.len() > 7 { 1 } else { 3 });
            canvas.styled(&mut row, &text, canvas.look.swatch(swatch));
        }
    }
}
