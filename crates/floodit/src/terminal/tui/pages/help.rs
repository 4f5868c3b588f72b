//! How to play, and where the game comes from.

use crossterm::event::KeyCode;
use floodit_game::say;

use super::{Command, Context, Page, Row, Sheet, Tone, UP_DOWN};
use crate::terminal::tui::{grid, key::Key};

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

pub(super) fn fill(sheet: &mut Sheet, context: &Context, topic: usize) {
    let names = TOPICS.map(|topic| context.text(topic.0));
    let show = |topic| Command::Show(Page::Help { topic });
    sheet.tabs(Row::choice(context.text("key-topic"), names, Some(topic), show));
    sheet.text.rule(Tone::Muted);

    let [mut body, _] = sheet.text.split(sheet.text.width.saturating_sub(2), 0);
    let tips = if topic == 0 { context.present().method() } else { Vec::new() };
    for (digit, tip) in ('1'..).zip(tips) {
        let [mut picture, mut words] = body.split(0, 0);
        if let Some(board) = &tip.board {
            [picture, words] = body.split(2 * board.width, 2);
            picture.lines = grid::lines(board, &context.appearance);
        }
        words.say(tip.name, Tone::Strong);
        words.say(tip.text, Tone::Text);
        if tip.board.is_some() {
            let (code, command) = (KeyCode::Char(digit), Command::Play(tip.offer.action));
            Key::new(code, tip.offer.label, command.clone()).write(&mut words);
            picture.on_click(0, &command);
            sheet.unlisted_keys.push((code, command));
        }
        body.join(picture, words);
        body.gap();
    }
    for &(heading, id) in TOPICS[topic].1 {
        heading.iter().for_each(|id| body.say(context.text(id), Tone::Strong));
        body.say(say!(context.words(), id, version = env!("CARGO_PKG_VERSION")), Tone::Text);
        body.gap();
    }
    body.lines.pop();

    let rows = sheet.height.saturating_sub(sheet.text.height());
    let tops = body.height().saturating_sub(rows) + 1;
    body.scroll(sheet.focus(UP_DOWN, context.text("key-scroll"), tops, 0), rows);
    sheet.text.lines.extend(body.lines);
}
