//! Moves over par through the latest games.

use crossterm::event::KeyCode;
use floodit_game::{
    Action,
    view::{Point, Progress},
};
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_columns, take_rows},
};

const AXIS: u16 = 5;
const TALLEST: u16 = 10;
/// Room for a hundred games.
const WIDEST: u16 = 100 + AXIS;
/// The rows that all but the chart take.
const WORDS: u16 = 10;

struct Chart {
    progress: Progress,
    /// An index into its games.
    chosen: usize,
}

pub(super) fn key(context: &Context) -> Key {
    Key::letter('p', context.text("key-progress"), Command::Show(page))
}

fn page(context: &Context) -> Box<dyn Page> {
    let progress = context.present().records().progress;
    Box::new(Chart { chosen: progress.games.len().saturating_sub(1), progress })
}

impl Chart {
    /// Par is at the foot, as in a review.
    fn plot(&self, canvas: &mut Canvas, mut area: Rect) {
        let (games, mut axis) = (&self.progress.games, take_columns(&mut area, AXIS));
        let rows = usize::from(area.height);
        let worst = games.iter().map(|game| game.over_par).max().unwrap_or(0);
        let moves_a_row = worst.div_ceil(rows - 1).max(1);
        for row in (0..rows).rev() {
            let label = if row == 0 { "0".into() } else { format!("+{}", row * moves_a_row) };
            canvas.write(&mut take_rows(&mut axis, 1), &format!("{label:>4}"), Tone::Muted);
        }
        canvas.rule(Rect { y: area.bottom() - 1, height: 1, ..area }, '┄', Tone::Muted);
        let width = usize::from(area.width);
        let pitch = (width / games.len()).clamp(1, 3);
        let first = self.chosen.saturating_sub(width / 2).min(games.len().saturating_sub(width));
        for ((index, game), x) in
            games.iter().enumerate().skip(first).zip((area.x..area.right()).step_by(pitch))
        {
            let (glyph, tone) = match game {
                Point { won: false, .. } => ('×', Tone::Bad),
                Point { aided: true, .. } => ('□', Tone::Muted),
                Point { over_par: 0, .. } => ('★', Tone::Gold),
                _ => ('■', Tone::Good),
            };
            let y = area.bottom() - 1 - game.over_par.div_ceil(moves_a_row) as u16;
            canvas.put(x, y, glyph, canvas.appearance.tone(tone));
            if index == self.chosen {
                canvas.put(x, area.bottom(), '▲', canvas.appearance.tone(Tone::Accent));
            }
            canvas.offer(Rect { x, width: pitch as u16, ..area }, index, None);
        }
    }
}

impl Page for Chart {
    fn title(&self, context: &Context) -> String {
        context.text("key-progress")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let rows = area.height.saturating_sub(WORDS).clamp(2, TALLEST);
        let area = &mut centre(area, WIDEST.min(area.width - 2), rows + WORDS - 1);
        canvas.say(area, &context.text("progress-heading"), Tone::Strong);
        if let Some(game) = self.progress.games.get(self.chosen) {
            canvas.say(area, &context.text("progress-marks"), Tone::Muted);
            self.plot(canvas, take_rows(area, rows));
            take_rows(area, 1);
            canvas.say(area, &game.label, Tone::Accent);
        }
        take_rows(area, 1);
        canvas.say(area, &self.progress.summary, Tone::Text);
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let mut keys = Vec::new();
        if let Some(game) = self.progress.games.get(self.chosen) {
            let review = Command::Play(Action::Reopen(game.key.clone()));
            keys.extend(Key::pair([KeyCode::Left, KeyCode::Right], context.text("key-choose")));
            keys.push(Key::new(KeyCode::Enter, context.text("review"), review));
        }
        keys.push(context.back());
        vec![keys]
    }

    fn handle(&mut self, input: Input, _: &Context) -> Option<Command> {
        let chosen = match (&input, input.code()) {
            (Input::Choose(game, _), _) => *game,
            (_, Some(KeyCode::Left | KeyCode::Up)) => self.chosen.saturating_sub(1),
            (_, Some(KeyCode::Right | KeyCode::Down)) => self.chosen + 1,
            (_, Some(KeyCode::Home)) => 0,
            (_, Some(KeyCode::End)) => usize::MAX,
            _ => self.chosen,
        };
        self.chosen = chosen.min(self.progress.games.len().saturating_sub(1));
        None
    }
}
