//! The reader, against pictures whose boards are known.

mod drawn;
mod refusals;
mod scene;

use floodit_picture::{Picture, PictureError, Reader, Reading};
use image::RgbImage;

fn read(reader: Reader, image: &RgbImage) -> Result<Reading, PictureError> {
    reader.read(&Picture::from_rgb(image.width() as usize, image.height() as usize, image)?)
}

/// Rows of letters given in order of first appearance, so that equal boards are equal texts.
fn letters<T: PartialEq>(cells: &[T], width: usize) -> String {
    let mut seen = Vec::new();
    let mut letter = |cell| {
        if !seen.contains(&cell) {
            seen.push(cell);
        }
        char::from(b'a' + seen.iter().position(|&other| other == cell).unwrap() as u8)
    };
    cells.chunks(width).map(|row| row.iter().map(&mut letter).collect::<String>() + "\n").collect()
}

fn spelt(reading: &Reading) -> String {
    letters(reading.board.cells(), reading.board.size().width())
}
