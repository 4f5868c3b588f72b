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
struct Record {
    line: usize,
    key: String,
    length: usize,
    value: String,
}

impl Record {
    fn new(line: &Line) -> Result<Record> {
        let read = || {
            let (key, rest) = line.text.split_once(':')?;
            let (length, value) = rest.split_once(':')?;
            let (key, value) = (key.trim().into(), value.into());
            Some(Record { line: line.number, key, length: length.parse().ok()?, value })
        };
        read().ok_or_else(|| line.remark("a save file's lines are KEY:length:value"))
    }

    fn value(&self) -> Result<&str> {
        let (found, length) = (self.value.len(), self.length);
        if found != length {
            return Err(self.fault(format!("should have {length} characters, but has {found}")));
        }
        Ok(&self.value)
    }

    fn fault(&self, why: String) -> Diagnostic {
        Diagnostic::at(self.line, format!("{} {why}", self.key))
    }
}

/// Reads a save file up to the state that was on the screen, and says how many lines it took.
pub(crate) fn save(lines: &[Line]) -> Result<(Puzzle, usize)> {
    let first = &lines[0];
    if !opens_save(first) {
        return Err(first.remark(format!("a save file starts with {SAVE_OPENING}")));
    }
    let rest = lines[1..].iter().take_while(|line| !opens_save(line));
    let records = rest.map(Record::new).collect::<Result<Vec<_>>>()?;
    let find = |key: &str| {
        let record = records.iter().find(|record| record.key == key);
        record.ok_or_else(|| first.remark(format!("the save file has no {key} line")))
    };

    let name = find("GAME")?;
    if name.value()? != "Flood" {
        return Err(name.fault(format!("is {}, not Flood", quote(&name.value))));
    }
    let (parameters, description) = (find("CPARAMS").or_else(|_| find("PARAMS"))?, find("DESC")?);
    let mut puzzle = game(parameters.value()?, description.value()?)
        .map_err(|why| Diagnostic::at(description.line, why.text))?;

    // State 1 is the start, and each of these records makes one more.
    let is_step = |record: &&Record| ["MOVE", "SOLVE", "RESTART"].contains(&record.key.as_str());
    let steps: Vec<_> = records.iter().filter(is_step).collect();
    let state = find("STATEPOS")?;
    let made = state.value()?.parse::<usize>().ok().and_then(|n| steps.get(..n.checked_sub(1)?));
    let made = made.ok_or_else(|| {
        state.fault(format!(
            "is {}, but the states are 1 to {}",
            quote(&state.value),
            steps.len() + 1
        ))
    })?;
    for step in made {
        match (step.key.as_str(), step.value()?) {
            ("RESTART", _) => puzzle.moves.clear(),
            // Solve only shows the way. It leaves the board as it is.
            (_, value) if value.starts_with('S') => {}
            (_, value) => {
                let index = value.strip_prefix('M').and_then(|index| index.parse().ok());
                let colour = index.filter(|&index| index < puzzle.board.colours());
                let fault =
                    || step.fault(format!("{} is not a colour of this board", quote(value)));
                puzzle.moves.push(colour.and_then(Colour::new).ok_or_else(fault)?);
            }
        }
    }
    // His game plays on past its limit, and ours does not.
    if let Some(limit) = puzzle.limit.take_if(|limit| puzzle.moves.len() > *limit) {
        let note = format!("the game was played past its limit of {limit}, so it has none here");
        puzzle
            .notes
            .push(Diagnostic::at(description.line, note).of(DiagnosticKind::PastLimit { limit }));
    }
    Ok((puzzle, 1 + records.len()))
}
