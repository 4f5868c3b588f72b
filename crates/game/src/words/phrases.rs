//! Phrases that are built from values in the same way wherever they stand.

use floodit_core::{Code, Day, Mode, Size};

use crate::{Words, modes::Rules, say};

impl Words {
    /// `25 December 2026`.
    pub fn date(self, day: Day) -> String {
        let (year, month) = (day.year().to_string(), day.month() as usize);
        say!(self, "date", day = day.day() as usize, month = month, year = year)
    }

    /// `Red`, `Red or Blue`, `Red, Green or Blue`.
    pub fn any_of(self, names: &[&str]) -> String {
        match names.split_last() {
            Some((&last, rest @ [_, ..])) => {
                say!(self, "list-or", rest = self.list(rest), last = last)
            }
            _ => names.concat(),
        }
    }

    /// `Red, Green, Blue`.
    pub fn list(self, names: &[&str]) -> String {
        let join = |rest, last| say!(self, "list", rest = rest, last = last);
        names.iter().map(|&name| name.to_owned()).reduce(join).unwrap_or_default()
    }

    /// Sentences, one after another.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |first, next| say!(self, "sentences", first = first, next = next);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }

    /// The games whose bests are compared: a mode, and in some a shape too.
    pub(crate) fn league(self, code: &Code) -> String {
        let (rules, shape) = (Rules::of(code), code.shape());
        let mode = self.plain(rules.name);
        if !rules.has_shapes {
            return mode.into();
        }
        let id = if shape.is_centred() { "title-centred" } else { "title-shape" };
        say!(self, id, mode = mode, size = size(shape.size()), colours = shape.colours())
    }

    /// The league, with the date of a Daily or the level of a drill.
    pub(crate) fn title(self, code: &Code) -> String {
        if code.mode() == Mode::Drill {
            return self.drill_title(code);
        }
        let dated = |day| say!(self, "title-daily", date = self.date(day));
        code.day().map_or_else(|| self.league(code), dated)
    }
}

/// `20×12`.
pub(crate) fn size(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// `0:07`, `12:34`, `1:02:03`.
pub(crate) fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
