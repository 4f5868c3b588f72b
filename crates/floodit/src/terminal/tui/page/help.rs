//! How to play, and where the game comes from.

use crossterm::event::KeyCode;
use floodit_game::{say, view::Tip};
use ratatui::layout::Rect;

use super::{Command, Context, Input, Key, Page, form};
use crate::terminal::tui::{
    appearance::Tone,
    canvas::{Canvas, centre, take_columns, take_rows},
    grid::{Grid, Scale},
};

/// A paragraph's heading, or nothing, and its text.
type Paragraph = (Option<&'static str>, &'static str);

/// The first is the method, whose habits come from the game.
const TOPICS: [(&str, &[Paragraph]); 5] = [
    ("help-method", &[(Some("kind-idle"), "tip-idle"), (Some("kind-border"), "tip-border")]),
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
            (Some("mode-practice"), "help-practice"),
            (Some("help-chart"), "help-chart-about"),
            (None, "help-chart-marks"),
            (Some("aided"), "help-aided"),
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
    /// The habits on the first topic's page, if that is open.
    fn tips(&self, context: &Context) -> Vec<Tip> {
        if self.topic == 0 { context.present().method() } else { Vec::new() }
    }

    fn lines(&self, canvas: &Canvas, width: u16, context: &Context) -> Vec<(String, Tone)> {
        let text = |id| say!(context.words(), id, version = env!("CARGO_PKG_VERSION"));
        let tips = self.tips(context).into_iter().filter(|tip| tip.board.is_none());
        let rest = TOPICS[self.topic].1.iter().map(|&(heading, id)| (heading.map(text), text(id)));
        let wrapped =
            |text: String, tone| canvas.wrap(&text, width).into_iter().map(move |it| (it, tone));
        let paragraph = |(heading, text): (Option<String>, String)| {
            let heading = heading.into_iter().flat_map(|it| wrapped(it, Tone::Strong));
            heading.chain(wrapped(text, Tone::Text)).collect::<Vec<_>>()
        };
        let paragraphs: Vec<_> =
            tips.map(|it| (Some(it.name), it.text)).chain(rest).map(paragraph).collect();
        paragraphs.join(&(String::new(), Tone::Text))
    }

    /// The keys that open the method's boards.
    fn tries(&self, context: &Context) -> impl Iterator<Item = (Key, Tip)> + use<> {
        let tips = self.tips(context).into_iter().filter(|tip| tip.board.is_some());
        ('1'..).zip(tips).map(|(key, tip)| {
            (Key::letter(key, &tip.offer.label, Command::Play(tip.offer.action.clone())), tip)
        })
    }

    /// Each of the method's boards, beside what it shows.
    fn pictures(&self, canvas: &mut Canvas, area: &mut Rect, context: &Context) {
        for (key, Tip { name, text, board, .. }) in self.tries(context) {
            let Some(board) = &board else { continue };
            let (scale, mut rest) = (Scale::Square(1), *area);
            let corner = take_columns(&mut rest, scale.size(board).width + 2).as_position();
            Grid { board, ripple: None, marks: board.marks.as_ref(), fades: false, scale, corner }
                .draw(canvas);
            canvas.say(&mut rest, &name, Tone::Strong);
            canvas.say(&mut rest, &text, Tone::Text);
            let mut row = take_rows(&mut rest, 1);
            key.draw_name(canvas, &mut row);
            canvas.write(&mut row, &key.label, Tone::Text);
            let rows = scale.size(board).height.max(rest.y - area.y);
            canvas.press(take_rows(area, rows + 1), key.code);
        }
    }
}

impl Page for Help {
    fn title(&self, context: &Context) -> String {
        context.text("help")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let area = &mut centre(area, WIDTH, 30);
        form::options(canvas, area, 0, TOPICS.map(|topic| context.text(topic.0)), Some(self.topic));
        canvas.rule(take_rows(area, 1), '─', Tone::Muted);
        self.pictures(canvas, area, context);
        let (lines, room) = (self.lines(canvas, area.width - 2, context), usize::from(area.height));
        self.top = self.top.min(lines.len().saturating_sub(room));
        for (mut row, (line, tone)) in area.rows().zip(&lines[self.top..]) {
            canvas.write(&mut row, &format!(" {line}"), *tone);
        }
        let (x, accent) = (area.right() - 1, canvas.appearance.tone(Tone::Accent).bold());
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

    fn handle(&mut self, input: Input, context: &Context) -> Option<Command> {
        if let Some((key, _)) = self.tries(context).find(|(key, _)| input.code() == Some(key.code))
        {
            return key.command;
        }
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
