//! Notes as one string, for storage and for the worker. Spaces part the notes, and each is
//! `moves:line:perfect:least:searches:colour_searches:millions`, with `-` for perfect colours that
//! are not known.

use std::fmt;

use floodit_core::{Board, Colour};

use super::{Effort, Note, Notes};
use crate::{estimate::Finish, steps::Steps};

/// The bytes of notes that are worth storing at each move.
const STORED: usize = 16_000;

impl Notes {
    /// The stored notes in `text` if they hold together on `board`, and otherwise none: they can be found
    /// again. Every line is played out. A lower bound cannot be checked without a search, except
    /// against the lines.
    pub fn read(board: Board, text: &str) -> Notes {
        let (colours, mut notes) = (board.colours(), Notes::new(board));
        // Checking takes a time that grows with the square of the length.
        let text = if text.len() <= 2 * STORED { text } else { "" };
        for note in text.split(' ').filter_map(Note::read) {
            // An earlier release kept the idle moves.
            notes.add(Note { steps: notes.steps(&note.steps).moves, ..note });
        }
        let holds = |note: &Note| {
            Steps::new(&notes.steps(&note.steps).end, &note.finish.line).end.is_finished()
                && note.perfect.iter().flatten().all(|colour| colour.index() < colours)
                && notes.along(&note.steps).iter().flatten().all(|it| it.least <= it.line.len())
        };
        if !notes.notes.iter().all(holds) {
            notes.notes.clear();
        }
        notes
    }

    /// Takes in, on trust, the text of other notes on the same board.
    pub fn merge(&mut self, text: &str) {
        text.split(' ').filter_map(Note::read).for_each(|note| self.add(note));
    }

    /// The text of as many of these notes as are worth storing: par's, and then the latest.
    pub fn for_storage(&self) -> String {
        let mut room = STORED;
        let mut fits = |note: &&Note| {
            room = room.saturating_sub(note.steps.len() + note.finish.line.len() + 20);
            room > 0 || note.steps.is_empty()
        };
        let mut kept: Vec<_> = self.notes.iter().rev().filter(&mut fits).map(Note::write).collect();
        kept.reverse();
        kept.join(" ")
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.notes.iter().map(Note::write).collect::<Vec<_>>().join(" "))
    }
}

impl Note {
    fn write(&self) -> String {
        let (moves, line) = (Colour::spell(&self.steps), Colour::spell(&self.finish.line));
        let perfect = self.perfect.as_deref().map_or("-".into(), Colour::spell);
        let (least, Effort { searches, colour_searches, millions }) =
            (self.finish.least, self.effort);
        format!("{moves}:{line}:{perfect}:{least}:{searches}:{colour_searches}:{millions}")
    }

    fn read(text: &str) -> Option<Note> {
        let fields: Vec<_> = text.split(':').collect();
        let [moves, line, perfect, least, searches, colour_searches, millions] = fields[..] else {
            return None;
        };
        let colours =
            |text: &str| text.chars().map(Colour::from_symbol).collect::<Option<Vec<_>>>();
        // Small enough that no sum of them overflows.
        let number = |text: &str| text.parse::<u16>().ok().map(usize::from);
        Some(Note {
            steps: colours(moves)?,
            finish: Finish { line: colours(line)?, least: number(least)? },
            perfect: colours(perfect),
            effort: Effort {
                searches: number(searches)?,
                colour_searches: number(colour_searches)?,
                millions: number(millions)?,
            },
        })
    }
}
