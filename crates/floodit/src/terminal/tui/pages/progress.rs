//! Moves over par through the latest games.

use crossterm::event::KeyCode;
use floodit_game::{Action, view::Point};

use super::{Command, Context, LEFT_RIGHT, Sheet, Tone};
use crate::terminal::tui::chart::{AXIS, Bar, Strip};

const TALLEST: usize = 10;
/// The rows that all but the chart take.
const WORDS: usize = 10;

pub(super) fn fill(sheet: &mut Sheet, context: &Context) {
    let progress = context.present().records().progress;
    let games = &progress.games;
    sheet.text.say(context.text("progress-heading"), Tone::Strong);
    if let Some(worst) = games.iter().map(|game| game.over_par).max() {
        let chosen = sheet.focus(LEFT_RIGHT, context.text("key-choose"), games.len(), games.len());
        let review = Command::Play(Action::Reopen(games[chosen].key.clone()));
        sheet.key(KeyCode::Enter, context.text("review"), review);

        let (rows, text) = (sheet.height.saturating_sub(WORDS).clamp(2, TALLEST), &mut sheet.text);
        let strip = Strip::new(AXIS..text.width, games.len(), chosen, Command::Focus);
        let bars: Vec<_> = games.iter().map(bar).collect();
        let label = |over| if over == 0 { "0".into() } else { format!("+{over}") };
        text.say(context.text("progress-marks"), Tone::Muted);
        text.gap();
        strip.chart(text, rows, &bars, [0, worst], None, label);
        text.line(strip.pointer());
        text.say(&games[chosen].label, Tone::Accent);
    }
    sheet.text.gap();
    sheet.text.say(progress.summary, Tone::Text);
}

fn bar(game: &Point) -> Bar {
    let (mark, tone) = match game {
        Point { won: false, .. } => ('×', Tone::Bad),
        Point { aided: true, .. } => ('□', Tone::Muted),
        Point { over_par: 0, .. } => ('★', Tone::Gold),
        _ => ('■', Tone::Good),
    };
    Bar { value: game.over_par, tone, mark: Some((game.over_par, mark)) }
}
