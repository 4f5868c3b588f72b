//! Phrases that are built from values in the same way wherever they stand.

use floodit_core::{Day, Size};

use crate::{Words, say};

impl Words {
    /// `25 December 2026`.
    pub fn date(self, day: Day) -> String {
        let (year, month) = (day.year().to_string(), day.month() as usize);
        say!(self, "date", day = day.day() as usize, month = month, year = year)
    }

    /// `Red`, `Red or Blue`, `Red, Green or Blue`.
    pub fn any_of(self, names: impl IntoIterator<Item = impl Into<String>>) -> String {
        let mut rest: Vec<String> = names.into_iter().map(Into::into).collect();
        let last = rest.pop().unwrap_or_default();
        if rest.is_empty() {
            last
        } else {
            say!(self, "list-or", rest = self.list(rest), last = last)
        }
    }

    /// `Red, Green, Blue`.
    pub fn list(self, names: impl IntoIterator<Item = impl Into<String>>) -> String {
        self.join("list-separator", names.into_iter().map(Into::into).collect())
    }

    /// Sentences, one after another.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        self.join("sentence-separator", sentences.into_iter().collect())
    }

    /// Makes a sentence of a heading.
    pub fn sentence(self, heading: &str) -> String {
        say!(self, "announce-lead", lead = heading)
    }

    fn join(self, separator: &str, mut parts: Vec<String>) -> String {
        parts.retain(|part| !part.is_empty());
        parts.join(&self.text(separator))
    }
}

/// `20×12`.
pub fn size(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// `0:07`, `12:34`, `1:02:03`.
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
