//! Boards with heads over their columns or beside their rows, as pandas, R and spreadsheets write.

use super::grid;
use crate::{
    Diagnostic,
    cells::{self, Row},
    chunks::Line,
    edges::{self, Edge},
    reading::{Context, Proposal, Reading, Style, propose},
    text,
};

pub(super) fn read<'a>(chunk: &'a [Line], context: &Context) -> Proposal<'a> {
    let lines = grid::extent(chunk, context);
    let [first, second, rest @ ..] = lines else { return None };
    // Heads all differ, as cells seldom do.
    let differ =
        |heads: &[&str]| cells::distinct(heads).len() == heads.len().min(cells::MOST_KINDS);
    let starts: Option<Vec<_>> =
        lines[1..].iter().map(|it| Some(it.text.split_once(text::is_separator)?.0)).collect();
    let (has_side, top) = (differ(&starts?), cells::words(&first.text));
    let has_top = !rest.is_empty() && differ(top.get(1..)?) && !first.text.contains('[');
    // Markdown needs heads, so a board's top row is often put there.
    let is_underlined = second.after_rule && rest.first().is_some_and(|it| !it.after_rule);

    let read = |(with_top, with_side): (bool, bool)| {
        let mut rows = cells::rows(lines[with_top.into()..].iter().map(Line::numbered));
        let take_head = |row: &mut Row<'a>| {
            row.origin = row.origin.map(|at| at.saturating_sub(1));
            row.cells.drain(..1.min(row.width())).next().unwrap_or("")
        };
        let side: Vec<_> = rows.iter_mut().filter(|_| with_side).map(take_head).collect();
        let body = Reading::of_rows(rows)
            .ok()
            .filter(|it| context.size.is_none_or(|size| size == it.size))?;
        let (width, is_square) = (body.size.width(), body.size.width() == body.size.height());
        let weigh = |heads, is_column| edges::weigh(heads, &body.cells(), is_column);
        // With a size, heads are whatever counts along an edge and is too much for it.
        let is_sure = context.size.is_some() || (with_top && with_side);
        let are_heads = |heads, is_column| {
            weigh(heads, is_column) == Edge::Heads || (is_sure && edges::counts(heads))
        };
        // A cell has come away with such a head as `row1=3`, or `1 3` among commas.
        let is_joined = |head: &&str| {
            head.trim_end_matches(':').contains(|c| c == ' ' || text::is_sign(c) && c != '_')
        };
        let is_side = !with_side
            || (are_heads(&side, true) && (edges::counts(&side) || !side.iter().any(is_joined)));
        let (corner, heads) = if with_top {
            top.split_at(top.len().checked_sub(width)?)
        } else {
            (&[][..], &side[..])
        };
        let is_top = !with_top
            || are_heads(heads, false)
            || (is_underlined
                && (weigh(heads, false) > Edge::Cells || (is_square && edges::counts(heads))));
        // The more a corner is like a cell, the longer the heads must be to rule out chance.
        let is_cornered = corner.first().is_none_or(|it| {
            let is_colour = body.cells().concat().contains(it);
            let shortest = 3 + usize::from(is_colour) + usize::from(text::number(it).is_some());
            with_side
                && corner.len() < 3
                && width >= shortest
                && (is_square || !edges::counts(&top))
        });
        let note = Diagnostic::skipped(first.number, &heads.join(" "), "a table's heads");
        let notes = vec![note.advise("--format grid reads every cell")];
        (is_side && is_top && is_cornered).then_some(Reading {
            lines,
            notes,
            style: Style::Grid,
            ..body
        })
    };
    let ways = [(true, true), (false, true), (true, false)].into_iter();
    let reading = ways.filter(|way| way.0 <= has_top && way.1 <= has_side).find_map(read)?;
    propose(Ok(grid::with_gaps(reading, chunk, context)))
}
