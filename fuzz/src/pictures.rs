//! The picture reader. Random pixels would never pass its first step, so the input is a small grid
//! of colours, which is drawn large.
#![no_main]

use floodit_core::Size;
use floodit_picture::{Picture, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((settings, cells)) = bytes.split_first_chunk::<8>() else { return };
    let [columns, across, down, gap, margin, hint_width, hint_height, colours] =
        settings.map(usize::from);
    let (columns, across, down) = (1 + columns % 24, 1 + across % 20, 1 + down % 20);
    let (rows, gap, margin) = ((cells.len() / columns).min(24), gap % 4, margin % 24);
    let (width, height) = (columns * across + 2 * margin, rows * down + 2 * margin);
    let pixel = |at: usize| {
        let (x, y) = ((at % width).wrapping_sub(margin), (at / width).wrapping_sub(margin));
        let is_cell = x / across < columns && y / down < rows && (x % across).min(y % down) >= gap;
        let cell = if is_cell { cells[y / down * columns + x / across] } else { 0 };
        [cell << 6, (cell << 4) & 0xc0, cell & 0xf0, 255 - (cell >> 7) * 99]
    };
    let pixels: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let picture = Picture::from_rgba(width, height, &pixels).unwrap();

    let size = Size::new(hint_width.saturating_sub(224), hint_height.saturating_sub(224)).ok();
    let colours = colours.checked_sub(186);
    let Ok(reading) = Reader::new().size(size).colours(colours).read(&picture) else { return };
    let (board, bounds) = (&reading.board, reading.bounds);
    assert!(size.is_none_or(|size| size == board.size()));
    assert!(colours.is_none_or(|colours| colours == board.colours()));
    assert_eq!(reading.fills.len(), board.colours());
    assert!(reading.doubtful_cells.is_sorted());
    assert!(reading.doubtful_cells.iter().all(|&cell| cell < board.size().cells()));
    assert!(bounds.width > 0.0 && bounds.left < width as f32 && bounds.left + bounds.width > 0.0);
    assert!(bounds.height > 0.0 && bounds.top < height as f32 && bounds.top + bounds.height > 0.0);
});
