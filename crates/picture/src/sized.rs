//! A board of the size that the caller gives, where the size found was another, or none.

use std::ops::Range;

use floodit_core::Size;

use crate::{
    Picture,
    axis::Axis,
    face::Face,
    grid::Grid,
    lattice::Lattice,
    picture::Way,
    pixel::{Pixel, alike},
    tiles::{Block, Tiles, changes},
};

/// The pitch was right and the extent wrong: the block of `size` most like the one `found`.
pub(crate) fn shifted(tiles: &Tiles, found: &Block, size: Size) -> Option<Grid> {
    let mut fills: Vec<Pixel> = Vec::new();
    for tile in tiles.within(found)? {
        if !fills.iter().any(|&fill| alike(fill, tile.fill)) {
            fills.push(tile.fill);
        }
    }
    let starts = |found: &Range<i32>, cells: usize| {
        let other = found.end - cells as i32;
        found.start.min(other)..found.start.max(other) + 1
    };
    let starts = Block {
        columns: starts(&found.columns, size.width()),
        rows: starts(&found.rows, size.height()),
    };
    let likeness = |block: &Block| {
        let tiles = tiles.within(block)?;
        let known = tiles
            .iter()
            .filter(|t| t.is_plain() && fills.iter().any(|&f| alike(f, t.fill)))
            .count();
        Some((known, changes(&tiles)))
    };
    // A size that is far out is not a line or two missed, and would take long to place.
    let blocks =
        starts.places().take(400).map(|place| Block::new(place, size.width(), size.height()));
    let ((known, _), block) = blocks
        .filter_map(|b| Some((likeness(&b)?, b)))
        .min_by_key(|&(likeness, _)| std::cmp::Reverse(likeness))?;
    Grid::new(tiles, &block).filter(|_| 2 * known > size.cells())
}

/// The extent was right and the pitch wrong: the area `found`, cut into `size`.
pub(crate) fn divided(tiles: &Tiles, found: &Block, size: Size) -> Option<Grid> {
    let Lattice { columns, rows } = &tiles.lattice;
    cut(tiles.picture, &columns.span(&found.columns), &rows.span(&found.rows), size)
}

/// The picture is all board, but for a margin of one colour.
pub(crate) fn whole(picture: &Picture, size: Size) -> impl Iterator<Item = Grid> {
    let margin = picture.pixel((0, 0));
    let inside = |way: Way| {
        let is_marked = |&along: &usize| {
            (0..picture.length(way.other()))
                .any(|aside| !alike(picture.pixel(way.place(along, aside)), margin))
        };
        let mut marked = (0..picture.length(way)).filter(is_marked);
        let first = marked.next().unwrap_or(0);
        first as f32..(marked.next_back().unwrap_or(first) + 1) as f32
    };
    let all = |way: Way| 0.0..picture.length(way) as f32;
    let areas = [(all(Way::Across), all(Way::Down)), (inside(Way::Across), inside(Way::Down))];
    areas.into_iter().filter_map(move |(across, down)| cut(picture, &across, &down, size))
}

fn cut(picture: &Picture, across: &Range<f32>, down: &Range<f32>, size: Size) -> Option<Grid> {
    let (columns, rows) =
        (Axis::dividing(across, size.width()), Axis::dividing(down, size.height()));
    if columns.pitch.min(rows.pitch) < 1.0 {
        return None;
    }
    let lattice = Lattice { columns, rows };
    let face = Face::learn(picture, &lattice).unwrap_or_else(Face::middle);
    Grid::new(&Tiles::new(picture, lattice, face), &Block::new((0, 0), size.width(), size.height()))
}
