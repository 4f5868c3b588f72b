//! How a game ended.

use floodit_game::view::{FloodPicture, ResultView, Scene, View};
use ratatui::layout::Rect;

use crate::terminal::tui::{canvas::Canvas, look::Tone, page::Context};

/// What stands in for the blank square that a win leaves. The BBC Micro's screen is as it was.
pub(super) fn picture(view: &View) -> Option<&FloodPicture> {
    let win = view.result.as_ref().filter(|result| result.won && view.scene == Scene::Result);
    win.filter(|_| view.bbc_line.is_none()).map(|win| &win.picture)
}

pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, context: &Context, result: &ResultView) {
    let (tone, star) = match result {
        ResultView { at_par: true, .. } => (Tone::Gold, " ★ "),
        ResultView { won: true, .. } => (Tone::Good, ""),
        _ => (Tone::Bad, ""),
    };
    let banner = format!("{star}{}{star}", result.lead);
    canvas.say_centred(area, banner.trim(), canvas.look.tone(tone).reversed().bold());

    let labelled = |id, value: String| format!("{} {value}", context.text(id));
    let facts = [
        (result.won && result.lead != result.headline).then(|| result.headline.into()),
        result.score.map(|score| labelled("score", score.to_string())),
        result.time.clone().map(|time| labelled("time", time)),
    ];
    let challenge = context.view.challenge.as_ref();
    let news = [
        result.new_best.then(|| context.text("new-best").into()),
        result.streak.filter(|&days| days > 0).map(|days| labelled("streak", days.to_string())),
        challenge.and_then(|it| Some(labelled("you", it.mine.clone()?))),
        challenge.map(|it| labelled("friend", it.theirs.clone())),
    ];
    for (parts, tone) in [(&facts[..], Tone::Strong), (&news[..], Tone::Gold)] {
        let parts: Vec<_> = parts.iter().flatten().map(String::as_str).collect();
        if !parts.is_empty() {
            canvas.say_centred(area, &parts.join(" · "), canvas.look.tone(tone));
        }
    }
    canvas.say_centred(area, &result.detail, canvas.look.tone(Tone::Text));
}
