//! How well a block of cells fits the picture, in three measures from 0 to 1.

use floodit_core::Size;

use crate::{
    face::{Patch, patch},
    lattice::Block,
    palette::Palette,
    pixel::Pixel,
    tiles::{Cell, Tiles},
};

/// The share of the cells that are plain and clearly of one colour. A blank is that in any grid, and
/// so hardly counts.
pub(crate) fn clarity(cells: &[Cell], palette: &Palette) -> f32 {
    let is_clear = |at: &usize| {
        cells[*at].tile.is_plain() && palette.doubtful_cells.binary_search(at).is_err()
    };
    let (clear, unclear): (Vec<usize>, Vec<usize>) = (0..cells.len()).partition(is_clear);
    let clear: f32 = clear.iter().map(|&at| if cells[at].has_corner { 1.0 } else { 0.1 }).sum();
    clear / (clear + unclear.len() as f32)
}

/// The share of the border at which the cells' colours stop.
pub(crate) fn closure(cells: &[Cell], size: Size) -> f32 {
    let (width, rows) = (size.width(), cells.chunks(size.width()));
    let ends = rows.flat_map(|row| [row[0].open.left, row[width - 1].open.right]);
    let columns = cells.iter().zip(&cells[cells.len() - width..]);
    let border = ends.chain(columns.flat_map(|(first, last)| [first.open.top, last.open.bottom]));
    border.filter(|is_open| !is_open).count() as f32 / (2 * (width + size.height())) as f32
}

/// How far cells of one colour look alike all over, symbols and bevels included, from 0 to 1.
/// Cells at a wrong pitch do not, since they take in parts of their neighbours.
pub(crate) fn consistency(
    tiles: &Tiles,
    block: &Block,
    size: Size,
    cells: &[Cell],
    palette: &Palette,
) -> f32 {
    let mut last: Vec<Option<(Patch, Pixel)>> = vec![None; palette.fills.len()];
    let (mut alike, mut all) = (0, 0);
    for (cell, place) in block.places().enumerate() {
        let colour = palette.cells[cell];
        let own = patch(tiles.picture, tiles.lattice, place);
        // Each is taken against its own fill, since the light on them may differ.
        let (fill, face) = (cells[cell].tile.fill, &tiles.face);
        if let Some((other, its_fill)) = last[colour].replace((own, fill)) {
            let relit = |pixel: Pixel| {
                [0, 1, 2].map(|at| {
                    (i32::from(pixel[at]) + i32::from(fill[at]) - i32::from(its_fill[at]))
                        .clamp(0, 255) as u8
                })
            };
            let is_alike = |&(&own, other): &(&Pixel, Pixel)| {
                [other, relit(other), fill].into_iter().any(|like| face.matches(own, like))
            };
            let same = own.iter().zip(other).filter(is_alike).count();
            // A flood is consistent at any pitch, so it counts only where it is not.
            let unlike =
                size.neighbours(cell).filter(|&other| palette.cells[other] != colour).count();
            if unlike >= 2 || 10 * same < 9 * own.len() {
                (alike, all) = (alike + same, all + own.len());
            }
        }
    }
    (alike + 1) as f32 / (all + 1) as f32
}
