//! How to play, and where the game comes from.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Command, Input, Key, Page, Scene, form};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_columns, take_rows},
    look::Tone,
};

/// Each topic's name, and its paragraphs with their headings.
const TOPICS: [(&str, &[(&str, &str)]); 5] = [
    (
        "Rules",
        &[
            ("Goal", "Make the whole board one colour before your moves run out."),
            (
                "Flood",
                "It starts at the marked cell. Pick a colour, and the flood is repainted and \
          takes in every patch of that colour along its edge.",
            ),
            (
                "Moves",
                "Press a colour’s key, or click its button or any cell of it. The flood’s own \
          colour is free and does nothing.",
            ),
            ("Score", "A win scores one, and one more for each move left."),
            (
                "Par",
                "The fewest moves that finish the board. Where that is not proved, you see a range.",
            ),
        ],
    ),
    (
        "Coach",
        &[
            (
                "Hint",
                "Names a colour that starts a shortest finish. Watch plays all of that finish.",
            ),
            (
                "Review",
                "After a game, each move is either perfect or costs one move, marked ×. The \
          move that put a win out of reach is marked !.",
            ),
            (
                "Chart",
                "The shortest game still possible after each move. It climbs with every \
          costly move, and turns red past the limit.",
            ),
            (
                "Aided",
                "Undo, a hint or Try from here makes an attempt aided, as does having seen the \
          coach’s moves for that board. Aided wins set no best.",
            ),
        ],
    ),
    (
        "Tips",
        &[
            ("Go far", "Head for the opposite corner early: a long flood has a long edge."),
            ("Look ahead", "What a colour opens up matters as much as what it takes."),
            ("Finish off", "When all that is left of a colour touches the flood, pick it."),
            ("Count", "You need at least one move for each colour still outside the flood."),
            ("Keep pace", "In Classic, half the board by move 12 is about right."),
        ],
    ),
    (
        "Questions",
        &[
            (
                "Winnable?",
                "Every fresh deal can be won. A code that you open gives its true board, \
          and the game tells you if that one cannot be.",
            ),
            (
                "My best?",
                "Only wins score. Records are kept in a file on this computer, and \
          “floodit stats --export” carries them to the browser game.",
            ),
            (
                "Stray key?",
                "After New or Restart, Take back returns to your game. Unfinished games \
          are also in Records.",
            ),
            ("No screen?", "“floodit --plain” is the game line by line, for a screen reader."),
        ],
    ),
    (
        "About",
        &[
            (
                "Floodit",
                concat!(
                    "Version ",
                    env!("CARGO_PKG_VERSION"),
                    ", under the MIT or the Apache 2.0 licence."
                ),
            ),
            (
                "BBC Micro",
                "That mode is David Payne’s Floodit for the BBC Micro, with the boards \
          that it dealt and the screen that it drew.",
            ),
            (
                "Flood",
                "Simon Tatham’s puzzle collection has this game as Flood. Its game IDs open here.",
            ),
            (
                "Hardness",
                "Finding par is NP-hard from three colours on (Clifford, Jalsenius, \
          Montanaro and Sach, 2012).",
            ),
        ],
    ),
];

struct Help(usize);

pub(super) fn page(_: &Scene) -> Box<dyn Page> {
    Box::new(Help(0))
}

impl Page for Help {
    fn title(&self, _: &Scene) -> String {
        "Help".into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Scene) {
        let area = &mut centre(area, 72, 17);
        form::options(canvas, &mut take_rows(area, 1), 0, TOPICS.map(|topic| topic.0), self.0);
        canvas.write(&mut take_rows(area, 1), &"─".repeat(72), Tone::Muted);
        for (heading, text) in TOPICS[self.0].1 {
            let mut body = *area;
            canvas.write(&mut take_columns(&mut body, 13), &format!(" {heading}"), Tone::Strong);
            canvas.say(&mut body, text, Tone::Text);
            take_rows(area, body.y - area.y + 1);
        }
    }

    fn keys(&self, _: &Scene) -> Vec<Vec<Key>> {
        vec![vec![
            Key::own(KeyCode::Left, "Previous"),
            Key::own(KeyCode::Right, "Next"),
            Key::back(),
        ]]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Option<Command> {
        self.0 = form::choose(&input, self.0, TOPICS.len())?;
        None
    }
}
