//! Notes as one string, for storage and for the worker. Spaces part the notes, and each is
//! `moves:line:perfect:least:searches:sifts:millions`, with `-` for perfect colours that are not known.

use floodit_core::Colour;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Effort, Finish, Note, Notes};

impl Note {
    fn write(&self) -> String {
        let (moves, line) = (Colour::spell(&self.moves), Colour::spell(&self.finish.line));
        let perfect = self.perfect.as_deref().map_or("-".into(), Colour::spell);
        let Effort { searches, sifts, millions } = self.effort;
        format!("{moves}:{line}:{perfect}:{}:{searches}:{sifts}:{millions}", self.finish.least)
    }

    fn read(text: &str) -> Option<Note> {
        let fields: Vec<_> = text.split(':').collect();
        let [moves, line, perfect, least, searches, sifts, millions] = fields[..] else {
            return None;
        };
        let colours =
            |text: &str| text.chars().map(Colour::from_symbol).collect::<Option<Vec<_>>>();
        // Small enough that no sum of them overflows.
        let number = |text: &str| text.parse::<u16>().ok().map(usize::from);
        Some(Note {
            moves: colours(moves)?,
            finish: Finish { line: colours(line)?, least: number(least)? },
            perfect: colours(perfect),
            effort: Effort {
                searches: number(searches)?,
                sifts: number(sifts)?,
                millions: number(millions)?,
            },
        })
    }
}

impl Serialize for Notes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.iter().map(Note::write).collect::<Vec<_>>().join(" ").serialize(serializer)
    }
}

/// A note that cannot be read is left out, since it can be found again.
impl<'de> Deserialize<'de> for Notes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Notes, D::Error> {
        let text = String::deserialize(deserializer)?;
        Ok(Notes(text.split(' ').filter_map(Note::read).collect()))
    }
}
