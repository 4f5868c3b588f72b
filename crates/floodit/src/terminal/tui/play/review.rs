//! The coach's review, beside the position that it is open at.

use floodit_game::{say, view::ReviewView};

use super::{notes, panel};
use crate::terminal::tui::{
    appearance::Tone,
    chart::{AXIS, Bar, Strip},
    context::Context,
    text::{Span, Text},
};

/// Between the chart and the notes: the costs, the moves, the pointer, the colours.
const MIDDLE: usize = 4;
/// Kept for the notes whatever they need, so that the chart holds still from move to move.
const NOTES: usize = 7;
const TALLEST_CHART: usize = 8;
/// What stands for a friend's total.
const FRIEND: char = '◆';
/// A limit that is this far beyond every bar would only flatten them.
const OUT_OF_SIGHT: usize = 12;

pub(super) fn write(text: &mut Text, rows: usize, context: &Context, review: &ReviewView) {
    let is_at_par = review.totals.first() == review.totals.last();
    let headline = Span::new(&review.headline, if is_at_par { Tone::Good } else { Tone::Text });
    let par = say!(context.words(), "chart-par", par = review.totals[0]);
    text.label(headline.bold(), Span::new(par, Tone::Gold));
    text.say(&review.summary, Tone::Text);

    let end = rows.saturating_sub(MIDDLE + notes::height(context, text.width).max(NOTES));
    if end > text.height() + 3 {
        let friend = Span::new(format!("{FRIEND} {}", context.text("friend")), Tone::Gold);
        let friend = (!review.friends_totals.is_empty()).then(|| vec![friend]);
        let caption = vec![Span::new(context.text("chart-caption"), Tone::Muted)];
        text.flow([caption].into_iter().chain(friend), 2);
    }
    let strip = panel::strip(AXIS..text.width, review.line.len(), review.at);
    let rows = end.saturating_sub(text.height()).min(TALLEST_CHART);
    chart(text, rows, &strip, review, context.view.header.limit);
    text.line(strip.line(|index| match review.costs.get(index)? {
        _ if review.slip == Some(index) => Some(Span::new('!', Tone::Bad).reversed().bold()),
        Some(0) => None,
        Some(_) => Some(Span::new('×', Tone::Bad)),
        None => Some(Span::new('?', Tone::Muted)),
    }));
    text.lines.extend([panel::symbols(&strip, context, &review.line), strip.pointer()]);

    if review.at < review.line.len() {
        let is_roomy = 3 * context.view.board.swatches.len() <= text.width;
        let mut line: Vec<_> = panel::chips(context, is_roomy).collect();
        let has_star = line.iter().any(|chip| chip.text.contains('★'));
        line.push(Span::new(format!("  ★ {}", context.text("badge-perfect")), Tone::Muted));
        if !has_star || text.measure(&line) > text.width {
            line.pop();
        }
        text.line(line);
    }
}

/// The best total still possible after each move. The bars start at par, rise with each costly
/// move, and turn red past the limit.
fn chart(text: &mut Text, rows: usize, strip: &Strip, review: &ReviewView, limit: Option<usize>) {
    let totals = || review.totals.iter().chain(&review.friends_totals).map(|total| total.most);
    let (Some(par), Some(worst)) = (totals().min(), totals().max()) else { return };
    let bar = |index: usize| {
        let (total, theirs) = (review.totals[index + 1], review.friends_totals.get(index + 1));
        let tone = match total.proved() {
            _ if index == review.at => Tone::Accent,
            _ if limit.is_some_and(|limit| total.least > limit) => Tone::Bad,
            None => Tone::Muted,
            Some(_) => Tone::Good,
        };
        Bar { value: total.most, tone, mark: theirs.map(|total| (total.most, FRIEND)) }
    };
    let bars: Vec<_> = (0..review.line.len()).map(bar).collect();
    let limit = limit.filter(|limit| (par..=worst + OUT_OF_SIGHT).contains(limit));
    strip.chart(text, rows, &bars, [par, worst], limit, |total| total.to_string());
}
