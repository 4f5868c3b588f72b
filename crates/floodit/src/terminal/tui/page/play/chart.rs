//! The best total still possible after each move, as bars that turn red above the limit.

use floodit_game::view::ReviewView;
use ratatui::layout::Rect;

use super::line::Line;
use crate::terminal::tui::{canvas::Canvas, look::Tone};

/// The columns to the left of the bars, for their labels.
pub(super) const AXIS: u16 = 4;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A limit that is this far above every bar would only flatten them.
const OUT_OF_SIGHT: usize = 12;

/// Turns totals into heights, such that `level` lies exactly between two rows.
struct Ruler {
    level: usize,
    rows_below: u16,
    rows_a_move: f32,
}

impl Ruler {
    fn new(par: usize, worst: usize, level: usize, rows: u16) -> Ruler {
        let under = (level + 1).saturating_sub(par).max(1) as f32;
        let over = worst.saturating_sub(level) as f32;
        let rows_below = ((f32::from(rows) * under / (under + over)) as u16).clamp(1, rows - 1);
        let rows_a_move = (f32::from(rows_below) / under).min(f32::from(rows - rows_below) / over);
        Ruler { level, rows_below, rows_a_move }
    }

    /// A bar's height in eighths of a row. No bar is invisible, nor any excess over the level.
    fn eighths(&self, total: usize) -> u16 {
        let above = 8.0 * (total as f32 - self.level as f32) * self.rows_a_move;
        (8.0 * f32::from(self.rows_below) + above.ceil()).max(1.0) as u16
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    line: &Line,
    review: &ReviewView,
    limit: Option<usize>,
) {
    let totals: Vec<_> = review.totals.iter().map(|total| total.most).collect();
    let (Some(&par), Some(&worst), 3..) = (totals.first(), totals.last(), area.height) else {
        return;
    };
    let limit = limit.filter(|&limit| limit <= worst + OUT_OF_SIGHT);
    let ruler = Ruler::new(par, worst, limit.unwrap_or(worst), area.height);
    let row = |up: u16| Rect { y: area.bottom() - 1 - up.min(area.height - 1), height: 1, ..area };

    let label = |canvas: &mut Canvas, up: u16, total: usize| {
        let axis = Rect { width: AXIS, ..row(up) };
        canvas.write_right(axis, &format!("{total:>3} "), Tone::Muted);
    };
    for total in [worst, par] {
        label(canvas, (ruler.eighths(total) - 1) / 8, total);
    }
    if let Some(limit) = limit {
        let mut level = row(ruler.rows_below);
        let rule = format!("{limit:>3} {}", "▁".repeat(area.width.into()));
        canvas.write(&mut level, &rule, Tone::Bad);
    }

    for (index, column) in line.moves(area) {
        let height = ruler.eighths(totals[index + 1]);
        for up in 0..height.div_ceil(8).min(area.height) {
            let tone = match review.totals[index + 1].proved() {
                _ if index == review.at => Tone::Accent,
                None => Tone::Muted,
                Some(_) if up >= ruler.rows_below => Tone::Bad,
                Some(_) => Tone::Good,
            };
            let (block, style) =
                (EIGHTHS[usize::from(height - 8 * up).min(8)], canvas.look.tone(tone));
            (column.x..column.right()).for_each(|x| canvas.put(x, row(up).y, block, style));
        }
        canvas.offer(column, index, None);
    }
}
