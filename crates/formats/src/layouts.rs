//! The ways to lay a board out in lines. Each is a pure function of a chunk, and only proposes.

pub(crate) mod flat;
mod grid;
mod header;

mod sized;
mod table;
mod title;

use super::{
    Diagnostic, Format, cells,
    chunks::Line,
    edges, named,
    reading::{Context, Finding, Proposal, Style},
    tatham,
};

/// A chunk is never empty.
type Layout = for<'a> fn(&'a [Line], &Context) -> Proposal<'a>;

/// The layouts to try, in order. The first whose reading stands up to the judge is taken.
pub(crate) fn of(format: Option<Format>) -> &'static [Layout] {
    match format {
        None => &[
            declared,
            header::closing,
            flat::among_lines,
            header::board,
            header::count,
            table::read,
            title::read,
            flat::parted,
            grid::read,
        ],
        Some(Format::Line) => &[header::count, title::read, grid::read],
        Some(Format::Grid) => &[title::read, grid::read],
        Some(Format::Sized | Format::Puchert) => &[header::closing, title::read, sized::given],
        Some(Format::Tatham | Format::Code | Format::TathamSave) => &[title::read, declared],
    }
}

/// How many lines the board that opens with `first` has, if that line alone shows it.
/// Such a board is answered without waiting for more. A save file has any number.
pub(crate) fn needed(first: &Line, context: &Context) -> Option<usize> {
    let is_run = context.follows(Style::Line) && !first.after_blank && !first.text.contains(' ');
    if is_run || named::identify(&first.text).is_some() {
        return Some(1);
    }
    if tatham::opens_save(first) {
        return Some(cells::TOO_MANY);
    }
    let row = first.row();
    let is_plain = matches!(context.format, None | Some(Format::Grid | Format::Line));

    match context.size {
        _ if !is_plain || row.is_prose() => None,
        Some(size) if row.width() == size.cells() => Some(1),
        Some(size) if row.width() == size.width() => {
            let could_be_header = first.numbers.starts_with(&[size.height(), size.width()]);
            (!edges::counts(&row.cells) && !could_be_header).then_some(size.height())
        }
        None if context.format == Some(Format::Line) => {
            (row.width() > 8 && row.side().is_some()).then_some(1)
        }
        None if context.format.is_none() => row.is_surely_a_board().then_some(1),
        _ => None,
    }
}

fn declared<'a>(lines: &'a [Line], context: &Context) -> Proposal<'a> {
    let first = &lines[0];
    let read = match context.format.or_else(|| named::declared(first))? {
        Format::TathamSave => tatham::save(lines),
        format => named::read(&first.text, format)
            .map(|puzzle| (puzzle, 1))
            .map_err(|why| Diagnostic { line: Some(first.number), ..why }),
    };
    Some(read.map(|(puzzle, taken)| Finding::Board(puzzle.into(), Style::Other, taken)))
}
