//! How a game ended.

use floodit_game::view::ResultView;
use ratatui::layout::Rect;

use crate::terminal::tui::{appearance::Tone, canvas::Canvas};

pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, result: &ResultView) {
    let (tone, star) = match result {
        ResultView { at_par: true, .. } => (Tone::Gold, " ★ "),
        ResultView { won: true, .. } => (Tone::Good, ""),
        _ => (Tone::Bad, ""),
    };
    let banner = format!("{star}{}{star}", result.lead);
    canvas.say_centred(area, banner.trim(), canvas.appearance.tone(tone).reversed().bold());
    let facts = result.facts.iter().map(|fact| format!("{} {}", fact.label, fact.value));
    let parts: Vec<_> = result.badges.iter().cloned().chain(facts).collect();
    if !parts.is_empty() {
        canvas.say_centred(area, &parts.join(" · "), canvas.appearance.tone(Tone::Strong));
    }
}
