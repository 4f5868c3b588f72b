//! How to play, and where the game comes from.

use crossterm::event::KeyCode;
use floodit_game::say;
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page, form};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_rows},
    look::Tone,
};

/// A paragraph's heading, or nothing, and its text.
type Paragraph = (Option<&'static str>, &'static str);

const TOPICS: [(&str, &[Paragraph]); 5] = [
    (
        "help-rules",
        &[
            (None, "help-goal"),
            (None, "help-flood"),
            (None, "help-picking"),
            (Some("score"), "help-score"),
            (Some("par"), "help-par"),
            (Some("streak"), "help-streak"),
        ],
    ),
    (
        "help-coach",
        &[
            (Some("hint"), "help-hint"),
            (Some("review"), "help-review"),
            (Some("help-chart"), "help-chart-about"),
            (None, "help-chart-marks"),
            (Some("aided"), "help-aided"),
        ],
    ),
    (
        "help-tips",
        &[
            (Some("kind-clear"), "tip-clear"),
            (Some("kind-far"), "tip-far"),
            (Some("kind-nearer"), "tip-nearer"),
            (Some("kind-opens"), "tip-opens"),
            (Some("kind-idle"), "tip-idle"),
            (Some("kind-border"), "tip-border"),
        ],
    ),
    (
        "help-questions",
        &[
            (Some("help-winnable"), "help-winnable-about"),
            (Some("help-kept"), "help-kept-file"),
            (Some("help-stray"), "help-stray-about"),
            (Some("help-reader"), "help-reader-about"),
        ],
    ),
    (
        "help-about",
        &[
            (None, "help-version"),
            (None, "help-bbc"),
            (None, "help-tatham"),
            (None, "help-hardness"),
            (None, "help-licence"),
        ],
    ),
];
const WIDTH: u16 = 76;

#[derive(Default)]
struct Help {
    topic: usize,
    /// The lines scrolled out of view above.
    top: usize,
}

pub(super) fn page(_: &Context) -> Box<dyn Page> {
    Box::new(Help::default())
}

impl Help {
    fn lines(&self, canvas: &Canvas, width: u16, context: &Context) -> Vec<(String, Tone)> {
        let wrapped = |id: &str, tone| {
            let text = say!(context.words(), id, version = env!("CARGO_PKG_VERSION"));
            canvas.wrap(&text, width).into_iter().map(move |line| (line, tone))
        };
        let paragraph = |&(heading, text): &Paragraph| {
            let heading = heading.into_iter().flat_map(|id| wrapped(id, Tone::Strong));
            heading.chain(wrapped(text, Tone::Text)).collect::<Vec<_>>()
        };
        let paragraphs: Vec<_> = TOPICS[self.topic].1.iter().map(paragraph).collect();
        paragraphs.join(&(String::new(), Tone::Text))
    }
}

impl Page for Help {
    fn title(&self, context: &Context) -> String {
        context.text("help").into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let area = &mut centre(area, WIDTH, 30);
        form::options(canvas, area, 0, TOPICS.map(|topic| context.text(topic.0)), Some(self.topic));
        canvas.rule(take_rows(area, 1), '─', Tone::Muted);
        let (lines, room) = (self.lines(canvas, area.width - 2, context), usize::from(area.height));
        self.top = self.top.min(lines.len().saturating_sub(room));
        for (mut row, (line, tone)) in area.rows().zip(&lines[self.top..]) {
            canvas.write(&mut row, &format!(" {line}"), *tone);
        }
        let (x, accent) = (area.right() - 1, canvas.look.tone(Tone::Accent).bold());
        if self.top > 0 {
            canvas.put(x, area.y, '↑', accent);
        }
        if self.top + room < lines.len() {
            canvas.put(x, area.bottom() - 1, '↓', accent);
        }
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let topics = Key::pair([KeyCode::Left, KeyCode::Right], context.text("key-topic"));
        let scroll = Key::pair([KeyCode::Up, KeyCode::Down], context.text("key-scroll"));
        vec![[&topics[..], &scroll, &[context.back()]].concat()]
    }

    fn handle(&mut self, input: Input, _: &Context) -> Option<Command> {
        if let Some(topic) = form::choose(&input, self.topic, TOPICS.len()) {
            *self = Help { topic, top: 0 };
        } else {
            // Drawing knows how many lines there are.
            let mut top = form::Focus(self.top);
            top.follow(&input, u16::MAX.into());
            self.top = top.0;
        }
        None
    }
}
