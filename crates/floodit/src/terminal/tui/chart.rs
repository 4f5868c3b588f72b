//! Moves or games in a row, and a bar chart over them.

use std::ops::Range;

use super::{
    appearance::Tone,
    command::Command,
    text::{Line, Span, Text},
};

/// The columns to the left of a chart's bars, for their labels.
pub(super) const AXIS: usize = 4;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Places side by side, which scroll to keep the chosen one in view.
pub(super) struct Strip {
    in_view: Range<usize>,
    chosen: usize,
    /// The columns before the first place, and those of each.
    indent: usize,
    pitch: usize,
    choose: fn(usize) -> Command,
}

pub(super) struct Bar {
    pub value: usize,
    pub tone: Tone,
    /// A character to put at some height.
    pub mark: Option<(usize, char)>,
}

impl Strip {
    pub(super) fn new(
        columns: Range<usize>,
        places: usize,
        chosen: usize,
        choose: fn(usize) -> Command,
    ) -> Strip {
        let (indent, width) = (columns.start, columns.len());
        let first = chosen.saturating_sub(width / 2).min(places.saturating_sub(width));
        let (in_view, pitch) = (first..places.min(first + width), (width / places).clamp(1, 3));
        Strip { in_view, chosen, indent, pitch, choose }
    }

    /// A line with each place's `span` in the middle of its columns.
    pub(super) fn line(&self, span: impl Fn(usize) -> Option<Span>) -> Line {
        let place = |index| {
            let span = span(index).unwrap_or(Span::space(1));
            let text = format!("{:^1$}", span.text, self.pitch);
            Span { text, ..span }.on_click((self.choose)(index))
        };
        [Span::space(self.indent)].into_iter().chain(self.in_view.clone().map(place)).collect()
    }

    pub(super) fn pointer(&self) -> Line {
        self.line(|index| (index == self.chosen).then(|| Span::new('▲', Tone::Accent)))
    }

    /// Adds a chart of so many `rows` to `text`. Its values run from `floor` to `worst`.
    pub(super) fn chart(
        &self,
        text: &mut Text,
        rows: usize,
        bars: &[Bar],
        [floor, worst]: [usize; 2],
        limit: Option<usize>,
        label: fn(usize) -> String,
    ) {
        let levels = worst.max(limit.unwrap_or(0)) + 1 - floor;
        let eighths = |value: usize| (8 * rows * (value + 1 - floor)).div_ceil(levels);
        for row in (0..rows).rev() {
            let ends_here = |value: usize| eighths(value).div_ceil(8) == row + 1;
            let mut line = self.line(|index| {
                let bar = bars.get(index);
                let filled = bar.map_or(0, |it| eighths(it.value).saturating_sub(8 * row).min(8));
                Some(match (bar, bar.and_then(|it| it.mark).filter(|it| ends_here(it.0))) {
                    (Some(bar), Some((_, mark))) if filled > 0 => {
                        Span::new(mark, bar.tone).reversed()
                    }
                    (_, Some((_, mark))) => Span::new(mark, Tone::Gold),
                    (Some(bar), None) if filled > 0 => {
                        Span::new(EIGHTHS[filled].to_string().repeat(self.pitch), bar.tone)
                    }
                    _ if limit.is_some_and(ends_here) => {
                        Span::new("┄".repeat(self.pitch), Tone::Bad)
                    }
                    _ => return None,
                })
            });
            if let Some(value) =
                [floor].into_iter().chain(limit).chain([worst]).find(|&it| ends_here(it))
            {
                let tone = if Some(value) == limit { Tone::Bad } else { Tone::Muted };
                line[0] = Span::new(format!("{:>3} ", label(value)), tone);
            }
            text.line(line);
        }
    }
}
