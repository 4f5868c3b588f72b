//! The settings, which apply as soon as they are chosen.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{Action, Palette, Settings, Switch, Theme};
use ratatui::layout::Rect;

use super::{
    Command, Input, Key, Page, Scene,
    form::{self, Field, Focus},
};
use crate::terminal::tui::{
    canvas::{Canvas, centre, take_columns, take_rows},
    look::{Depth, Tone},
};

/// One way to set a setting: its name, and the change that it makes.
type Choice = (&'static str, fn(&mut Settings));

struct Row {
    label: &'static str,
    about: &'static str,
    choices: &'static [Choice],
}

const ROWS: [Row; 5] = [
    Row {
        label: "Theme",
        about: "Auto keeps your terminal’s own background.",
        choices: &[
            ("Auto", |s| s.theme = Theme::Auto),
            ("Light", |s| s.theme = Theme::Light),
            ("Dark", |s| s.theme = Theme::Dark),
        ],
    },
    Row {
        label: "Symbols",
        about: "Each cell shows its key. Auto does so above eight colours.",
        choices: &[
            ("Auto", |s| s.symbols = Switch::Auto),
            ("On", |s| s.symbols = Switch::On),
            ("Off", |s| s.symbols = Switch::Off),
        ],
    },
    Row {
        label: "Outline",
        about: "Marks the origin and the flood. Auto does so except in BBC Micro.",
        choices: &[
            ("Auto", |s| s.outline = Switch::Auto),
            ("On", |s| s.outline = Switch::On),
            ("Off", |s| s.outline = Switch::Off),
        ],
    },
    Row {
        label: "Par",
        about: "When to show the fewest moves that finish the board.",
        choices: &[("At the end", |s| s.show_par = false), ("Always", |s| s.show_par = true)],
    },
    Row {
        label: "Palette",
        about: "Default suits every kind of colour vision. Auto uses it except in BBC Micro.",
        choices: &[
            ("Auto", |s| s.palette = Palette::Auto),
            ("Default", |s| s.palette = Palette::Default),
            ("Soft", |s| s.palette = Palette::Soft),
            ("BBC", |s| s.palette = Palette::Bbc),
            ("My own", |s| s.palette = Palette::Own),
        ],
    },
];
/// The row after those, which shows the palette and edits the player's own.
const COLOURS: usize = ROWS.len();

impl Row {
    fn with(&self, settings: &Settings, choice: usize) -> Settings {
        let mut settings = settings.clone();
        (self.choices[choice].1)(&mut settings);
        settings
    }

    /// The choice that is in force is the one that would change nothing.
    fn chosen(&self, settings: &Settings) -> usize {
        (0..self.choices.len())
            .find(|&choice| self.with(settings, choice) == *settings)
            .unwrap_or(0)
    }
}

#[derive(Default)]
struct Choices {
    focus: Focus,
    colour: usize,
    /// The new value of that colour, while it is being typed.
    editing: Option<Field>,
}

pub(super) fn page(_: &Scene) -> Box<dyn Page> {
    Box::new(Choices::default())
}

impl Choices {
    fn colours(&self, canvas: &mut Canvas, area: &mut Rect, settings: &Settings) {
        let is_own = settings.palette == Palette::Own;
        let fills =
            canvas.look.depth.fills(if is_own { settings.own } else { settings.palette.fills() });
        let mut row = self.focus.row(canvas, area, COLOURS, "My colours");
        let mut below = Rect { x: row.x, width: row.width, ..take_rows(area, 1) };
        for (index, (colour, fill)) in Colour::first(Colour::PLAYABLE).zip(fills).enumerate() {
            let text = format!(" {} ", Colour::spell(&[colour]));
            let swatch = canvas.styled(&mut row, &text, fill);
            canvas.offer(swatch, COLOURS, Some(index));
            let is_chosen = self.focus.0 == COLOURS && index == self.colour;
            canvas.write(&mut below, if is_chosen { " ▲ " } else { "   " }, Tone::Accent);
        }
        let mut row = take_rows(area, 1);
        if self.focus.0 == COLOURS {
            take_columns(&mut row, 14);
            let name = Colour::new(self.colour).and_then(Colour::name).unwrap_or_default();
            canvas.write(&mut row, &format!("My {name} is "), Tone::Text);
            match &self.editing {
                Some(field) => field.draw(canvas, row),
                None => drop(canvas.write(
                    &mut row,
                    &settings.own[self.colour].to_string(),
                    Tone::Strong,
                )),
            }
        }
    }

    fn edit(&mut self, input: Input, settings: &Settings) -> Option<Command> {
        match (input.code(), self.editing.as_mut()?) {
            (Some(KeyCode::Esc), _) => self.editing = None,
            (Some(KeyCode::Enter), field) => {
                let mut settings = settings.clone();
                match format!("#{}", field.text().trim().trim_start_matches('#')).parse() {
                    Ok(fill) => settings.own[self.colour] = fill,
                    Err(cause) => return Some(Command::Refuse(cause)),
                }
                (settings.palette, self.editing) = (Palette::Own, None);
                return Some(Command::Act(Action::Configure(settings)));
            }
            (_, field) => field.edit(&input),
        }
        None
    }
}

impl Page for Choices {
    fn title(&self, _: &Scene) -> String {
        "Settings".into()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let (area, settings) = (&mut centre(area, 64, 17), &scene.view.settings);
        for (index, setting) in ROWS.iter().enumerate() {
            let row = &mut self.focus.row(canvas, area, index, setting.label);
            let names = setting.choices.iter().map(|choice| choice.0);
            form::options(canvas, row, index, names, setting.chosen(settings));
            take_rows(area, 1);
        }
        self.colours(canvas, area, settings);
        take_rows(area, 1);
        take_columns(area, 2);
        let own = "Type any colour as #rrggbb. The palette then becomes your own.";
        canvas.say(area, ROWS.get(self.focus.0).map_or(own, |row| row.about), Tone::Muted);
        if canvas.look.depth < Depth::Indexed && self.focus.0 + 1 >= COLOURS {
            canvas.say(area, "This terminal has too few colours to show a palette.", Tone::Gold);
        }
    }

    fn keys(&self, _: &Scene) -> Vec<Vec<Key>> {
        if self.editing.is_some() {
            return vec![vec![Key::own(KeyCode::Enter, "Keep"), Key::own(KeyCode::Esc, "Cancel")]];
        }
        vec![vec![
            Key::own(KeyCode::Up, "Up"),
            Key::own(KeyCode::Down, "Down"),
            Key::own(KeyCode::Left, "Previous"),
            Key::own(KeyCode::Right, "Next"),
            Key::own(KeyCode::Enter, "Change colour").only_if(self.focus.0 == COLOURS),
            Key::back(),
        ]]
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Option<Command> {
        let settings = &scene.view.settings;
        if matches!(input, Input::Choose(..)) {
            self.editing = None;
        } else if self.editing.is_some() {
            return self.edit(input, settings);
        }
        self.focus.follow(&input, COLOURS + 1);
        let Some(row) = ROWS.get(self.focus.0) else {
            self.colour =
                form::choose(&input, self.colour, Colour::PLAYABLE).unwrap_or(self.colour);
            self.editing = (input.code() == Some(KeyCode::Enter)).then(|| Field::new("#".into()));
            return None;
        };
        let choice = form::choose(&input, row.chosen(settings), row.choices.len())?;
        Some(Command::Act(Action::Configure(row.with(settings, choice))))
    }
}
