//! The best total still possible after each move. The bars start at par, rise with each costly
//! move, and turn red past the limit.

use floodit_game::view::{ReviewView, View};
use ratatui::layout::Rect;

use super::line::Line;
use crate::terminal::tui::{appearance::Tone, canvas::Canvas};

/// The columns to the left of the bars, for their labels.
pub(super) const AXIS: u16 = 4;
/// What stands for a friend's total.
pub(super) const FRIEND: char = '◆';
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A limit that is this far beyond every bar would only flatten them.
const OUT_OF_SIGHT: usize = 12;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, line: &Line, review: &ReviewView, view: &View) {
    let (theirs, limit) = (&review.friends_totals, view.header.limit);
    let totals = || review.totals.iter().chain(theirs).map(|total| total.most);
    let (Some(par), Some(worst), 1..) = (totals().min(), totals().max(), area.height) else {
        return;
    };
    let shown = limit.filter(|limit| (par..=worst + OUT_OF_SIGHT).contains(limit));
    let ceiling = worst.max(shown.unwrap_or(0)) + 1;
    let eighths = |total: usize| {
        (8 * usize::from(area.height) * (total + 1 - par)).div_ceil(ceiling - par) as u16
    };
    let top = |total: usize| area.bottom() - eighths(total).div_ceil(8);

    if let Some(limit) = shown {
        let (x, width) = (area.x + AXIS, area.width.saturating_sub(AXIS));
        canvas.rule(Rect::new(x, top(limit), width, 1), '┄', Tone::Bad);
    }
    for (total, tone) in [(Some(worst), Tone::Muted), (shown, Tone::Bad), (Some(par), Tone::Muted)]
    {
        let Some(total) = total else { continue };
        canvas.write(&mut Rect::new(area.x, top(total), AXIS, 1), &format!("{total:>3}"), tone);
    }
    for (index, column) in line.moves(area) {
        let total = review.totals[index + 1];
        let tone = match total.proved() {
            _ if index == review.at => Tone::Accent,
            _ if limit.is_some_and(|limit| total.least > limit) => Tone::Bad,
            None => Tone::Muted,
            Some(_) => Tone::Good,
        };
        for y in top(total.most)..area.bottom() {
            let block =
                EIGHTHS[usize::from(eighths(total.most) - 8 * (area.bottom() - 1 - y)).min(8)];
            canvas.rule(Rect { y, height: 1, ..column }, block, tone);
        }
        if let Some(theirs) = theirs.get(index + 1) {
            let (y, gold) = (top(theirs.most), canvas.appearance.tone(Tone::Gold));
            let style =
                if y >= top(total.most) { canvas.appearance.tone(tone).reversed() } else { gold };
            canvas.put(column.x, y, FRIEND, style);
        }
        canvas.offer(column, index, None);
    }
}
