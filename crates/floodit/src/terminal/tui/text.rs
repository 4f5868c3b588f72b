//! A column of styled text whose parts can be clicked. All but the board's cells is laid out so.

use ratatui::style::Style;
use textwrap::{Options, WordSeparator, core::Word};

use super::{appearance::Tone, command::Command};
use crate::terminal::locale::Charset;

#[derive(Clone)]
pub(super) struct Span {
    pub text: String,
    pub tone: Tone,
    /// What lies over the tone's own style.
    pub style: Style,
    pub click: Option<Command>,
}

pub(super) type Line = Vec<Span>;

impl Span {
    pub(super) fn new(text: impl ToString, tone: Tone) -> Span {
        Span { text: text.to_string(), tone, style: Style::new(), click: None }
    }

    pub(super) fn styled(text: impl ToString, style: Style) -> Span {
        Span { style, ..Span::new(text, Tone::Text) }
    }

    pub(super) fn space(columns: usize) -> Span {
        Span::new(" ".repeat(columns), Tone::Text)
    }

    pub(super) fn bold(self) -> Span {
        Span { style: self.style.bold(), ..self }
    }

    pub(super) fn reversed(self) -> Span {
        Span { style: self.style.reversed(), ..self }
    }

    pub(super) fn on_click(self, command: impl Into<Option<Command>>) -> Span {
        Span { click: command.into(), ..self }
    }
}

pub(super) struct Text {
    pub charset: Charset,
    pub width: usize,
    pub lines: Vec<Line>,
}

impl Text {
    /// Two empty columns that share this one's width, to be filled and then [joined](Text::join).
    pub(super) fn split(&self, left: usize, gap: usize) -> [Text; 2] {
        let widths = [left.min(self.width), self.width.saturating_sub(left + gap)];
        widths.map(|width| Text { width, lines: Vec::new(), ..*self })
    }

    pub(super) fn join(&mut self, left: Text, right: Text) {
        let height = left.height().max(right.height());
        let (mut lefts, mut rights) = (left.lines.into_iter(), right.lines.into_iter());
        for _ in 0..height {
            let mut line = self.padded(lefts.next().unwrap_or_default(), self.width - right.width);
            line.extend(rights.next().unwrap_or_default());
            self.lines.push(line);
        }
    }

    pub(super) fn height(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn measure(&self, line: &[Span]) -> usize {
        line.iter().map(|span| self.charset.width(&span.text)).sum()
    }

    pub(super) fn padded(&self, mut line: Line, width: usize) -> Line {
        line.push(Span::space(width.saturating_sub(self.measure(&line))));
        line
    }

    pub(super) fn line(&mut self, spans: impl IntoIterator<Item = Span>) {
        self.lines.push(spans.into_iter().collect());
    }

    pub(super) fn gap(&mut self) {
        self.line([]);
    }

    pub(super) fn rule(&mut self, tone: Tone) {
        self.line([Span::new("─".repeat(self.width), tone)]);
    }

    /// Adds a paragraph.
    pub(super) fn say(&mut self, text: impl ToString, tone: Tone) {
        self.wrap(Span::new(text, tone));
    }

    pub(super) fn wrap(&mut self, span: Span) {
        let options = Options::new(self.width).word_separator(WordSeparator::Custom(words));
        for line in textwrap::wrap(&self.charset.spell(&span.text), options) {
            self.line([Span { text: line.into(), ..span.clone() }]);
        }
    }

    /// Adds a paragraph that hangs from `head`.
    pub(super) fn hang(&mut self, head: Span, body: Span) {
        let [mut left, mut right] = self.split(self.charset.width(&head.text), 1);
        left.line([head]);
        right.wrap(body);
        self.join(left, right);
    }

    /// Adds a label at the left, and its value at the right.
    pub(super) fn label(&mut self, label: Span, value: Span) {
        let room = self.width.saturating_sub(self.charset.width(&value.text) + 1);
        let [mut left, mut right] = self.split(room, 1);
        left.wrap(label);
        right.line([value]);
        self.join(left, right);
    }

    /// Lays `items` side by side, `gap` columns apart, in as many lines as they need.
    pub(super) fn flow(&mut self, items: impl IntoIterator<Item = Line>, gap: usize) {
        let mut used = None;
        for item in items {
            let width = self.measure(&item);
            used = used.map(|used| used + gap + width).filter(|&used| used <= self.width);
            match self.lines.last_mut().filter(|_| used.is_some()) {
                Some(line) => line.extend([Span::space(gap)].into_iter().chain(item)),
                None => self.line(item),
            }
            used = used.or(Some(width));
        }
    }

    /// Moves the lines from `first` on to the middle, between spaces that look `like` this.
    pub(super) fn centre(&mut self, first: usize, like: &Span) {
        for index in first..self.height() {
            let spare = self.width.saturating_sub(self.measure(&self.lines[index]));
            let space = |columns| Span { text: " ".repeat(columns), ..like.clone() };
            self.lines[index].insert(0, space(spare / 2));
            self.lines[index].push(space(spare - spare / 2));
        }
    }

    /// Adds a paragraph down the middle of lines that are all in its style.
    pub(super) fn banner(&mut self, span: Span) {
        let first = self.height();
        self.wrap(span.clone());
        self.centre(first, &span);
    }

    /// Makes a click on the lines from `first` on do `command`, before whatever else it does.
    pub(super) fn on_click(&mut self, first: usize, command: &Command) {
        for span in self.lines[first..].iter_mut().flatten() {
            let commands = [command.clone()].into_iter().chain(span.click.take());
            span.click = Some(Command::InTurn(commands.collect()));
        }
    }

    /// Keeps so many `rows` from `top`, with an arrow in the margin where there are more.
    pub(super) fn scroll(&mut self, top: usize, rows: usize) {
        let end = self.height().min(top + rows);
        let arrows = [(top > 0, top, " ↑"), (end < self.height(), end.saturating_sub(1), " ↓")];
        for (_, row, arrow) in arrows.into_iter().filter(|it| it.0 && top < end) {
            self.lines[row] = self.padded(self.lines[row].clone(), self.width);
            self.lines[row].push(Span::new(arrow, Tone::Accent).bold());
        }
        self.lines = self.lines.drain(top.min(end)..end).collect();
    }
}

/// Splits `line` wherever Unicode lets a line end, since Japanese has no spaces. textwrap can do
/// this itself, but only with the whole of ICU's segmenter.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let word =
        |start: &mut usize, (end, _)| Some(Word::from(&line[std::mem::replace(start, end)..end]));
    Box::new(unicode_linebreak::linebreaks(line).scan(0, word))
}
