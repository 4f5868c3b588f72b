//! What every page but the board is made of: text, rows to choose among, and keys.

use crossterm::event::KeyCode;
use ratatui::layout::Size;
use tui_input::Input;

use super::{
    appearance::Tone,
    command::Command,
    context::Context,
    key::Key,
    text::{Line, Span, Text},
};

/// A longer label wraps.
const WIDEST_LABEL: usize = 24;
pub(super) const UP_DOWN: [KeyCode; 2] = [KeyCode::Up, KeyCode::Down];
pub(super) const LEFT_RIGHT: [KeyCode; 2] = [KeyCode::Left, KeyCode::Right];

pub(super) struct Sheet {
    pub text: Text,
    /// The lines that there is room for.
    pub height: usize,
    /// Those at the foot.
    pub keys: Vec<Key>,
    pub unlisted_keys: Vec<(KeyCode, Command)>,
    /// The place that the player has moved to, if they have.
    focus: Option<usize>,
}

/// One row of a form.
#[derive(Default)]
pub(super) struct Row {
    pub label: String,
    pub options: Line,
    /// Paragraphs under those.
    pub notes: Vec<Span>,
    /// What the left and the right arrow do.
    pub arrows: Option<[Command; 2]>,
    /// What a click does, in place of moving the focus here.
    pub click: Option<Command>,
}

impl Row {
    /// A choice among `names`, with the `chosen` one lit.
    pub(super) fn choice(
        label: String,
        names: impl IntoIterator<Item = String>,
        chosen: Option<usize>,
        choose: impl Fn(usize) -> Command,
    ) -> Row {
        let option = |(index, name)| {
            match format!(" {name} ") {
                name if Some(index) == chosen => Span::new(name, Tone::Accent).reversed().bold(),
                name => Span::new(name, Tone::Text),
            }
            .on_click(choose(index))
        };
        let options: Line = names.into_iter().enumerate().map(option).collect();
        let (count, from) = (options.len(), chosen.unwrap_or(options.len() - 1));
        let arrows = [from + count - 1, from + 1].map(|index| choose(index % count));
        Row { label, options, arrows: Some(arrows), ..Row::default() }
    }
}

impl Sheet {
    pub(super) fn new(context: &Context, room: Size, focus: Option<usize>) -> Sheet {
        let (text, height) = (context.column(room.width), room.height.into());
        Sheet { text, height, keys: Vec::new(), unlisted_keys: Vec::new(), focus }
    }

    pub(super) fn key(
        &mut self,
        code: KeyCode,
        label: String,
        command: impl Into<Option<Command>>,
    ) {
        self.keys.push(Key::new(code, label, command));
    }

    pub(super) fn command(self, code: KeyCode) -> Option<Command> {
        let listed = self.keys.into_iter().filter_map(|key| Some((key.code, key.command?)));
        listed.chain(self.unlisted_keys).find(|key| key.0 == code).map(|key| key.1)
    }

    /// Two keys that do one thing in opposite directions.
    pub(super) fn pair(&mut self, codes: [KeyCode; 2], label: String, [back, on]: [Command; 2]) {
        self.key(codes[0], String::new(), back);
        self.key(codes[1], label, on);
    }

    /// Lets the keys move among so many `places`, from the `first`. Returns the one in focus.
    pub(super) fn focus(
        &mut self,
        arrows: [KeyCode; 2],
        label: String,
        places: usize,
        first: usize,
    ) -> usize {
        use KeyCode::{BackTab, Down, End, Home, PageDown, PageUp, Tab, Up};
        let last = places.saturating_sub(1);
        let focus = self.focus.unwrap_or(first).min(last);
        let by = |step| [focus.saturating_sub(step), last.min(focus + step)].map(Command::Focus);
        self.pair(arrows, label, by(1));
        let codes = [Up, Down, BackTab, Tab, PageUp, PageDown, Home, End];
        self.unlisted_keys
            .extend(codes.into_iter().zip([1, 1, 10, places].into_iter().flat_map(by)));
        focus
    }

    /// Adds `rows`, a line apart if that leaves `reserve` lines to spare. Returns the one in focus.
    pub(super) fn form(
        &mut self,
        context: &Context,
        rows: Vec<Row>,
        first: usize,
        reserve: usize,
    ) -> usize {
        let focus = self.focus(UP_DOWN, context.text("key-choose"), rows.len(), first);
        let widest = rows.iter().map(|row| self.text.charset.width(&row.label)).max();
        let mut blocks = Vec::new();
        for (index, row) in rows.into_iter().enumerate() {
            let [mut left, mut right] =
                self.text.split(2 + widest.unwrap_or(0).min(WIDEST_LABEL), 2);
            row_label(&mut left, &row.label, index == focus);
            right.flow(row.options.into_iter().map(|option| vec![option]), 0);
            row.notes.into_iter().for_each(|note| right.wrap(note));
            if let Some(arrows) = row.arrows.filter(|_| index == focus) {
                self.unlisted_keys.push((KeyCode::Char(' '), arrows[1].clone()));
                self.pair(LEFT_RIGHT, context.text("key-change"), arrows);
            }
            blocks.push((left, right, row.click.unwrap_or(Command::Focus(index))));
        }
        let lines: usize =
            blocks.iter().map(|(left, right, _)| left.height().max(right.height())).sum();
        let is_airy = lines + blocks.len() + reserve <= self.height;
        for (left, right, click) in blocks {
            let top = self.text.height();
            self.text.join(left, right);
            self.text.on_click(top, &click);
            self.text.lines.extend(is_airy.then(Vec::new));
        }
        self.text.lines.extend((!is_airy).then(Vec::new));
        focus
    }

    /// Adds a choice that has no label, and that the left and right arrows always change.
    pub(super) fn tabs(&mut self, row: Row) {
        self.text.flow(row.options.into_iter().map(|option| vec![option]), 0);
        row.arrows.into_iter().for_each(|it| self.pair(LEFT_RIGHT, row.label.clone(), it));
    }

    /// Adds the part of a line being typed that holds the cursor, over a rule.
    pub(super) fn field(&mut self, field: &Input) {
        let hidden = field.visual_scroll(self.text.width.saturating_sub(1));
        let letters =
            field.value().chars().chain([' ']).enumerate().skip(hidden.min(field.cursor()));
        self.text.line(letters.map(|(place, letter)| {
            let letter = Span::new(letter, Tone::Strong);
            if place == field.cursor() { letter.reversed() } else { letter }
        }));
        self.text.rule(Tone::Accent);
    }
}

/// Adds a row's `label` to `text`, with room for the pointer that it has when in focus.
pub(super) fn row_label(text: &mut Text, label: &str, has_focus: bool) {
    if has_focus {
        text.hang(Span::new('▸', Tone::Accent), Span::new(label, Tone::Accent).bold());
    } else {
        text.hang(Span::space(1), Span::new(label, Tone::Text));
    }
}
