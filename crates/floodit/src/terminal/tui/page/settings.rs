//! The settings, which apply as soon as they are chosen.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{Action, Language, Palette, Settings, Switch, Theme, say};
use ratatui::layout::Rect;

use super::{
    Command, Context, Input, Key, Page,
    form::{self, Field, Focus},
};
use crate::terminal::tui::{
    appearance::{Depth, Tone},
    canvas::{Canvas, centre, take_columns, take_rows},
};

/// One setting. Each choice has its name, and the settings that it would leave.
struct Row {
    label: String,
    about: String,
    choices: Vec<(String, Settings)>,
}

impl Row {
    /// `ids` are those of its label and of a line about it.
    fn new<T>(
        context: &Context,
        ids: [&str; 2],
        set: fn(&mut Settings, T),
        choices: impl IntoIterator<Item = (String, T)>,
    ) -> Row {
        let choice = |(name, value)| {
            let mut settings = context.settings().clone();
            set(&mut settings, value);
            (name, settings)
        };
        let [label, about] = ids.map(|id| context.text(id));
        Row { label, about, choices: choices.into_iter().map(choice).collect() }
    }

    /// The choice that is in force is the one that would change nothing.
    fn chosen(&self, settings: &Settings) -> Option<usize> {
        self.choices.iter().position(|choice| choice.1 == *settings)
    }
}

fn rows(context: &Context) -> [Row; COLOURS] {
    let text = |id| context.text(id);
    let (auto, on, off) = (|| text("choice-auto"), || text("choice-on"), || text("choice-off"));
    let switches = [(auto(), Switch::Auto), (on(), Switch::On), (off(), Switch::Off)];
    let themes = [
        (auto(), Theme::Auto),
        (text("theme-light"), Theme::Light),
        (text("theme-dark"), Theme::Dark),
    ];
    let palettes = [
        (auto(), Palette::Auto),
        (text("palette-default"), Palette::Default),
        (text("palette-soft"), Palette::Soft),
        (text("palette-bbc"), Palette::Bbc),
        (text("palette-own"), Palette::Own),
    ];
    let legible = Language::ALL.iter().filter(|&&language| context.charset.can_spell(language));
    let languages =
        [(auto(), None)].into_iter().chain(legible.map(|&it| (it.name().into(), Some(it))));
    [
        Row::new(context, ["setting-language", "locale-about"], |s, v| s.language = v, languages),
        Row::new(context, ["setting-theme", "theme-about"], |s, v| s.theme = v, themes),
        Row::new(
            context,
            ["setting-symbols", "setting-symbols-about"],
            |s, v| s.symbols = v,
            switches.clone(),
        ),
        Row::new(
            context,
            ["setting-outline", "setting-outline-about"],
            |s, v| s.outline = v,
            switches,
        ),
        Row::new(
            context,
            ["setting-show-par", "help-par"],
            |s, v| s.show_par = v,
            [(off(), false), (on(), true)],
        ),
        Row::new(
            context,
            ["setting-palette", "setting-palette-about"],
            |s, v| s.palette = v,
            palettes,
        ),
    ]
}

/// The row after those, which shows the palette and edits the player's own.
const COLOURS: usize = 6;

#[derive(Default)]
struct Choices {
    focus: Focus,
    colour: usize,
    /// The new value of that colour, while it is being typed.
    editing: Option<Field>,
}

pub(super) fn page(_: &Context) -> Box<dyn Page> {
    Box::new(Choices::default())
}

impl Choices {
    fn colours(&self, canvas: &mut Canvas, area: &mut Rect, context: &Context) {
        let settings = context.settings();
        let is_own = settings.palette == Palette::Own;
        let fills = canvas.appearance.depth.fills(if is_own {
            settings.own
        } else {
            settings.palette.fills()
        });
        let pitch = if area.width < 3 * Colour::PLAYABLE as u16 { 2 } else { 3 };
        let (mut row, mut below) = (take_rows(area, 1), take_rows(area, 1));
        for (index, (colour, fill)) in Colour::first(Colour::PLAYABLE).zip(fills).enumerate() {
            let swatch =
                canvas.styled(&mut row, &format!("{:^pitch$}", Colour::spell(&[colour])), fill);
            canvas.offer(swatch, COLOURS, Some(index));
            let pointer = if (self.focus.0, index) == (COLOURS, self.colour) { '▲' } else { ' ' };
            canvas.write(&mut below, &format!("{pointer:^pitch$}"), Tone::Accent);
        }
        if self.focus.0 == COLOURS {
            let mut row = take_rows(area, 1);
            let name = say!(context.words(), "palette-colour", number = self.colour + 1);
            canvas.write(&mut row, &format!("{name}  "), Tone::Text);
            match &self.editing {
                Some(field) => field.draw(canvas, row),
                None => {
                    _ = canvas.write(&mut row, &settings.own[self.colour].to_string(), Tone::Strong)
                }
            }
        }
    }

    fn edit(&mut self, input: Input, context: &Context) -> Option<Command> {
        match (input.code(), self.editing.as_mut()?) {
            (Some(KeyCode::Esc), _) => self.editing = None,
            (Some(KeyCode::Enter), field) => {
                let mut settings = context.settings().clone();
                match format!("#{}", field.text().trim().trim_start_matches('#')).parse() {
                    Ok(fill) => settings.own[self.colour] = fill,
                    Err(_) => {
                        return Some(Command::Refuse(context.text("own-not-a-colour")));
                    }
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
    fn title(&self, context: &Context) -> String {
        context.text("settings")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (area, rows) = (&mut centre(area, 78, 21), rows(context));
        take_rows(area, 1);
        let labels = rows.iter().map(|row| row.label.clone()).chain([context.text("own-colours")]);
        let warning = match context.present().alike_warning() {
            _ if self.focus.0 + 1 < COLOURS => None,
            _ if canvas.appearance.depth < Depth::Indexed => Some(context.text("own-too-few")),
            alike => alike,
        };
        self.focus.rows(canvas, area, &labels.collect::<Vec<_>>(), 6, |canvas, area, index| {
            let Some(row) = rows.get(index) else { return self.colours(canvas, area, context) };
            let names = row.choices.iter().map(|choice| &choice.0);
            form::options(canvas, area, index, names, row.chosen(context.settings()));
        });
        take_columns(area, 2);
        match (warning, rows.get(self.focus.0)) {
            (Some(warning), _) => canvas.say(area, &warning, Tone::Gold),
            (_, Some(row)) => canvas.say(area, &row.about, Tone::Muted),
            _ => canvas.say(area, &context.text("own-about"), Tone::Muted),
        }
    }

    fn keys(&self, context: &Context) -> Vec<Vec<Key>> {
        let own = |code, id| Key::own(code, context.text(id));
        if self.editing.is_some() {
            return vec![vec![own(KeyCode::Enter, "key-keep"), own(KeyCode::Esc, "cancel")]];
        }
        let change = Key::pair([KeyCode::Left, KeyCode::Right], context.text("key-change"));
        let mut keys = [context.up_and_down(), change].concat();
        if self.focus.0 == COLOURS {
            let reset = Command::Act(Action::ResetOwnColours);
            let is_changed = context.settings().own != Palette::Default.fills();
            keys.push(own(KeyCode::Enter, "key-edit"));
            keys.push(Key::letter('r', context.text("palette-reset"), reset).only_if(is_changed));
        }
        keys.push(context.back());
        vec![keys]
    }

    fn handle(&mut self, input: Input, context: &Context) -> Option<Command> {
        if matches!(input, Input::Choose(..)) {
            self.editing = None;
        } else if self.editing.is_some() {
            return self.edit(input, context);
        }
        self.focus.follow(&input, COLOURS + 1);
        let Some(mut row) = rows(context).into_iter().nth(self.focus.0) else {
            self.colour =
                form::choose(&input, self.colour, Colour::PLAYABLE).unwrap_or(self.colour);
            self.editing = (input.code() == Some(KeyCode::Enter)).then(|| Field::new("#".into()));
            return None;
        };
        let chosen = row.chosen(context.settings()).unwrap_or(0);
        let choice = form::choose(&input, chosen, row.choices.len())?;
        Some(Command::Act(Action::Configure(row.choices.swap_remove(choice).1)))
    }
}
