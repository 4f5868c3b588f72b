//! The settings, which apply as soon as they are chosen.

use crossterm::event::KeyCode;
use floodit_core::Colour;
use floodit_game::{Action, Language, Palette, Settings, Switch, Theme, say};
use tui_input::Input;

use super::{Command, Context, Page, Row, Sheet, Tone};
use crate::terminal::tui::appearance::Depth;

/// A setting's row, and the id of a line about it. Each choice has its name and its value.
fn setting<T: Copy + PartialEq>(
    context: &Context,
    [label, about]: [&'static str; 2],
    field: fn(&mut Settings) -> &mut T,
    choices: &[(String, T)],
) -> (Row, &'static str) {
    let value = *field(&mut context.game.settings().clone());
    let chosen = choices.iter().position(|choice| choice.1 == value);
    let choose = |index: usize| {
        let mut settings = context.game.settings().clone();
        *field(&mut settings) = choices[index].1;
        Command::Act(Action::Configure(settings))
    };
    let names = choices.iter().map(|choice| choice.0.clone());
    (Row::choice(context.text(label), names, chosen, choose), about)
}

/// The row that shows the palette, and chooses one of the player's own colours to edit.
fn colours(context: &Context, chosen: usize) -> Row {
    let settings = context.game.settings();
    let is_own = settings.palette == Palette::Own;
    let fills = context.appearance.depth.fills(if is_own {
        settings.own
    } else {
        settings.palette.fills()
    });
    let keys = Colour::first(Colour::PLAYABLE).map(|colour| Colour::spell(&[colour]));
    let choose = |colour| Command::Edit(Page::Settings { colour, field: None });
    let mut row = Row::choice(context.text("own-colours"), keys, Some(chosen), choose);
    for (option, fill) in row.options.iter_mut().zip(fills) {
        option.style = fill;
    }
    row.options[chosen].text.replace_range(..1, "▸");
    row
}

pub(super) fn fill(sheet: &mut Sheet, context: &Context, colour: usize, field: Option<&Input>) {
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
    let legible = Language::ALL.iter().filter(|&&it| context.appearance.charset.can_spell(it));
    let mut languages = vec![(auto(), None)];
    languages.extend(legible.map(|&it| (it.name().into(), Some(it))));
    let off_or_on = [(off(), false), (on(), true)];
    let (rows, abouts): (Vec<_>, Vec<_>) = [
        setting(context, ["setting-language", "locale-about"], |it| &mut it.language, &languages),
        setting(context, ["setting-theme", "theme-about"], |it| &mut it.theme, &themes),
        setting(
            context,
            ["setting-symbols", "setting-symbols-about"],
            |it| &mut it.symbols,
            &switches,
        ),
        setting(
            context,
            ["setting-outline", "setting-outline-about"],
            |it| &mut it.outline,
            &switches,
        ),
        setting(context, ["setting-show-par", "help-par"], |it| &mut it.show_par, &off_or_on),
        setting(
            context,
            ["setting-palette", "setting-palette-about"],
            |it| &mut it.palette,
            &palettes,
        ),
        (colours(context, colour), "own-about"),
    ]
    .into_iter()
    .unzip();

    let (last, focus) = (rows.len() - 1, sheet.form(context, rows, 0, 5));
    if focus == last {
        own_colour(sheet, context, colour, field);
    }
    // The last two rows are about the palette.
    match context.present().alike_warning() {
        _ if focus + 1 >= last && context.appearance.depth < Depth::Indexed => {
            sheet.text.say(text("own-too-few"), Tone::Gold);
        }
        Some(warning) if focus + 1 >= last => sheet.text.say(warning, Tone::Gold),
        _ => sheet.text.say(text(abouts[focus]), Tone::Muted),
    }
}

/// Shows the value of one of the player's own colours, or the new one that is being typed.
fn own_colour(sheet: &mut Sheet, context: &Context, colour: usize, field: Option<&Input>) {
    let mut settings = context.game.settings().clone();
    let edit = |field| Command::Edit(Page::Settings { colour, field });
    let name = say!(context.words(), "palette-colour", number = colour + 1);
    sheet.text.say(format!("{name}  {}", settings.own[colour]), Tone::Strong);
    let Some(field) = field else {
        let is_changed = settings.own != Palette::Default.fills();
        let reset = is_changed.then_some(Command::Act(Action::ResetOwnColours));
        sheet.key(KeyCode::Enter, context.text("key-edit"), edit(Some("#".into())));
        return sheet.key(KeyCode::Char('r'), context.text("palette-reset"), reset);
    };
    sheet.field(field);
    let keep = match format!("#{}", field.value().trim().trim_start_matches('#')).parse() {
        Ok(fill) => {
            (settings.palette, settings.own[colour]) = (Palette::Own, fill);
            Command::InTurn(vec![Command::Act(Action::Configure(settings)), edit(None)])
        }
        Err(_) => Command::Refuse(context.text("own-not-a-colour")),
    };
    // Every other key goes to the field.
    (sheet.keys, sheet.unlisted_keys) = Default::default();
    sheet.key(KeyCode::Enter, context.text("key-keep"), keep);
    sheet.key(KeyCode::Esc, context.text("cancel"), edit(None));
}
