//! The game IDs and save files of Simon Tatham's Flood.

use super::{Diagnostic, DiagnosticKind, Labels, Puzzle, Result, chunks::Line};
use floodit_core::{Board, Colour, Size, quote};

const SAVE_OPENING: &str = "SAVEFILE:";

/// How a game ID spells `colour`.
pub(crate) fn symbol(colour: Colour) -> char {
    char::from_digit(colour.index() as u32, 36).unwrap_or('?').to_ascii_uppercase()
}

/// Whether `text` is meant as a game ID or a seed, be it well spelt or not.
pub(crate) fn resembles_id(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.split_once([':', '#']).is_some_and(|(parameters, rest)| {
            parameters.bytes().all(|byte| b"0123456789xXcm".contains(&byte))
                && (parameters.contains(['x', 'X']) || is_description(rest))
        })
}

/// Whether `text` is `cells,limit`, and not a numbered row's cells.
fn is_description(text: &str) -> bool {
    text.split_once(',')
        .is_some_and(|(cells, limit)| cells.trim().len() > 2 && !limit.contains(','))
}

/// Reads `WxH[cK][mS]:cells,limit`.
pub(crate) fn id(text: &str) -> Result<Puzzle> {
    match text.split_once(':') {
        Some((parameters, description)) if !parameters.contains('#') => {
            game(parameters, description)
        }
        _ if text.contains('#') => Err(Diagnostic::new(format!(
            "{} is a random seed, which only Tatham's own generator can deal. \
             Copy the game ID instead: it has a colon, and is under Game, Specific",
            quote(text)
        ))
        .of(DiagnosticKind::TathamSeed)),
        _ => Err(Diagnostic::new(format!("{} is not a game ID, WxH:cells,limit", quote(text)))),
    }
}

fn game(parameters: &str, description: &str) -> Result<Puzzle> {
    let size = parameters.split(['c', 'm']).next().unwrap_or_default();
    let size: Size = size.parse().map_err(Diagnostic::new)?;
    let (cells, limit) = description.split_once(',').ok_or_else(|| {
        Diagnostic::new("the game ID is cut short: it should end with a comma and its limit")
    })?;
    let limit = limit.trim().parse().map_err(|_| {
        Diagnostic::new(format!("the game ID's limit, {}, is not a whole number", quote(limit)))
    })?;
    let colour = |cell: char| {
        cell.to_digit(36).and_then(|index| Colour::new(index as usize)).ok_or_else(|| {
            Diagnostic::new(format!(
                "a game ID's cells are 0-9 and A-Z, not {}",
                quote(&cell.to_string())
            ))
        })
    };
    let cells = cells.trim().chars().map(colour).collect::<Result<_>>()?;
    let board = Board::new(size, cells).map_err(Diagnostic::new)?;
    let labels = Labels::new(Colour::first(board.colours()).map(|c| (c, symbol(c).into())));
    Ok(Puzzle { limit: Some(limit), is_tathams: true, ..Puzzle::new(board, labels) })
}

pub(crate) fn opens_save(line: &Line) -> bool {
    line.text.starts_with(SAVE_OPENING)
}

/// A line of a save file, `KEY:length:value`.
struct Record<'a> {
    line: usize,
    key: &'a str,
    length: usize,
    value: &'a str,
}

impl<'a> Record<'a> {
    fn new(line: &'a Line) -> Option<Record<'a>> {
        let (key, rest) = line.text.split_once(':')?;
        let (length, value) = rest.split_once(':')?;
        Some(Record { line: line.number, key: key.trim(), length: length.parse().ok()?, value })
    }

    /// What `read` makes of the value. If that is nothing, the error says `why`.
    fn read<T>(&self, why: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T> {
        let is_whole = self.value.len() == self.length;
        let why = if is_whole { why } else { "which is not of the length stated" };
        let fault =
            || Diagnostic::at(self.line, format!("{} is {}, {why}", self.key, quote(self.value)));
        read(self.value).filter(|_| is_whole).ok_or_else(fault)
    }
}

/// Reads a save file up to the state that was on the screen, and says how many lines it took.
pub(crate) fn save(lines: &[Line]) -> Result<(Puzzle, usize)> {
    let first = &lines[0];
    if !opens_save(first) {
        return Err(first.remark(format!("a save file starts with {SAVE_OPENING}")));
    }
    let rest = lines[1..].iter().take_while(|line| !opens_save(line));
    let record = |line| {
        Record::new(line).ok_or_else(|| line.remark("a save file's lines are KEY:length:value"))
    };
    let records = rest.map(record).collect::<Result<Vec<_>>>()?;
    let find = |key: &str| {
        let record = records.iter().find(|record| record.key == key);
        record.ok_or_else(|| first.remark(format!("the save file has no {key} line")))
    };

    find("GAME")?.read("not Flood", |name| (name == "Flood").then_some(()))?;
    let (parameters, description) = (find("CPARAMS").or_else(|_| find("PARAMS"))?, find("DESC")?);
    let mut puzzle = game(parameters.read("", Some)?, description.read("", Some)?)
        .map_err(|why| Diagnostic::at(description.line, why.text))?;

    // State 1 is the start, and each of these records makes one more.
    let is_step = |record: &&Record| ["MOVE", "SOLVE", "RESTART"].contains(&record.key);
    let steps: Vec<_> = records.iter().filter(is_step).collect();
    let states = format!("but the states are 1 to {}", steps.len() + 1);
    let made = |state: &str| steps.get(..state.parse::<usize>().ok()?.checked_sub(1)?);
    let colours = puzzle.board.colours();
    let colour = |value: &str| Colour::first(colours).nth(value.strip_prefix('M')?.parse().ok()?);
    for step in find("STATEPOS")?.read(&states, made)? {
        match step.key {
            "RESTART" => puzzle.moves.clear(),
            // Solve only shows the way. It leaves the board as it is.
            _ if step.value.starts_with('S') => {}
            _ => puzzle.moves.push(step.read("which is not a colour of this board", colour)?),
        }
    }
    // His game plays on past its limit, and ours does not.
    if let Some(limit) = puzzle.limit.take_if(|limit| puzzle.moves.len() > *limit) {
        let note = format!("the game was played past its limit of {limit}, so it has none here");
        let kind = DiagnosticKind::PastLimit { limit };
        puzzle.notes.push(Diagnostic::at(description.line, note).of(kind));
    }
    Ok((puzzle, 1 + records.len()))
}
