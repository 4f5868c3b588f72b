//! What a text calls its colours.

use super::{
    Diagnostic, Result,
    text::{self, key},
};
use floodit_core::{Colour, quote};

/// What a board's own text calls its colours, for spelling and reading moves.
///
/// ```
/// use floodit_formats::Reader;
///
/// let labels = Reader::new("07 10\n10 03".as_bytes()).next().unwrap()?.labels;
/// assert_eq!(labels.spell(&labels.read("10, 3")?), "10 03");
/// assert!(labels.read("4").is_err());
/// # Ok::<(), floodit_formats::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    /// By colour index. A colour that the board lacks has an empty label.
    labels: Vec<String>,
    run_together: bool,
}

impl Labels {
    pub(crate) fn new(pairs: impl Iterator<Item = (Colour, String)>) -> Labels {
        let mut labels = Vec::new();
        for (colour, label) in pairs {
            labels.resize(labels.len().max(colour.index() + 1), String::new());
            labels[colour.index()] = label;
        }
        let run_together = labels.iter().all(|label| text::is_character(label));
        Labels { labels, run_together }
    }

    /// The label of `colour`, or `?` if it has none.
    pub fn of(&self, colour: Colour) -> &str {
        self.labels.get(colour.index()).filter(|label| !label.is_empty()).map_or("?", |label| label)
    }

    /// Spells `moves`: run together if every label is one character, and otherwise with spaces.
    pub fn spell(&self, moves: &[Colour]) -> String {
        let labels: Vec<_> = moves.iter().map(|&colour| self.of(colour)).collect();
        labels.join(if self.run_together { "" } else { " " })
    }

    /// Reads moves as [`Labels::spell`] writes them, in either case and with any separators.
    pub fn read(&self, text: &str) -> Result<Vec<Colour>> {
        let keys: Vec<_> = self.labels.iter().cloned().map(key).collect();
        let colour = |symbol: &str| {
            let wanted = key(symbol.into());
            let exact = self.labels.iter().position(|label| label == symbol);
            exact
                .or_else(|| keys.iter().position(|key| *key == wanted))
                .and_then(Colour::new)
                .ok_or_else(|| {
                    let known: Vec<_> =
                        self.labels.iter().filter(|l| !l.is_empty()).cloned().collect();
                    let (symbol, known) = (quote(symbol), known.join(" "));
                    Diagnostic::new(format!("{symbol} is not one of the board's colours, {known}"))
                })
        };
        let text = text::plain(text.into());
        let words = text.split(text::is_separator).filter(|word| !word.is_empty());
        if self.run_together {
            words.flat_map(text::characters).map(colour).collect()
        } else {
            words.map(colour).collect()
        }
    }
}
